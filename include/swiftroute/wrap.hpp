// Wrap: which edges of a grid are joined.
#pragma once

#include <cstdint>

namespace swiftroute {

/// For `Grid::wrap`.
enum class Wrap : std::uint8_t {
    none,
    columns, ///< The last column is beside the first, as on a map of the world.
    rows,    ///< The last row is beside the first.
    both,
};

namespace detail {

[[nodiscard]] constexpr bool joins_rows(Wrap wrap) { return wrap == Wrap::rows || wrap == Wrap::both; }
[[nodiscard]] constexpr bool joins_columns(Wrap wrap) { return wrap == Wrap::columns || wrap == Wrap::both; }

} // namespace detail

} // namespace swiftroute
