// Pictures as SVG.
// `template <class = void>` marks code that is compiled only in the files that use it.
#pragma once

#include <swiftroute/detail/picture/drawing.hpp>
#include <swiftroute/detail/picture/svg_writer.hpp>
#include <swiftroute/io/picture.hpp>

#include <span>
#include <string>

namespace swiftroute {

/// The text of an SVG file with the pictures side by side. `write_file` saves it.
template <class = void>
[[nodiscard]] std::string to_svg(std::span<const Picture> pictures) {
    return detail::svg_of(detail::lay_out(pictures, detail::svg_letter_width));
}

template <class = void>
[[nodiscard]] std::string to_svg(const Picture& picture) {
    return to_svg({&picture, 1});
}

} // namespace swiftroute
