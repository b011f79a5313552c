// Images as maps: PNG, PGM, PPM, BMP, JPEG and more. Link the CMake target `swiftroute::image`.
#pragma once

#include <swiftroute/detail/io/image_decoder.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/io/occupancy.hpp>

#include <filesystem>

namespace swiftroute {

/// One cell for each pixel. `cost_of` turns a gray level, from 0 for black to 255 for white, into a
/// cost or `blocked`. A color's gray is its luma. A pixel that is at all transparent is a roadblock.
/// Throws `FileError`.
template <GridKind G = Grid<>, ValueCostFunction CostOf>
[[nodiscard]] G read_image_map(const std::filesystem::path& path, CostOf cost_of) {
    const detail::Image image = detail::decode_image(path);
    return G::from_function(image.rows, image.cols, [&](Cell cell) -> double {
        const detail::Pixel pixel = image.at(cell);
        return pixel.is_opaque ? static_cast<double>(cost_of(pixel.gray)) : blocked;
    });
}

/// The same, with the lighter half of the gray levels open and the darker half roadblocks.
template <GridKind G = Grid<>>
[[nodiscard]] G read_image_map(const std::filesystem::path& path) {
    constexpr int middle_gray = 128;
    return read_image_map<G>(path, [](int gray) { return gray >= middle_gray ? 1 : blocked; });
}

} // namespace swiftroute
