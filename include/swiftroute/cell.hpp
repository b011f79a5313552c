// Places on a grid: one cell, a rectangle of cells, and how large a grid may be.
#pragma once

#include <swiftroute/detail/concat.hpp>
#include <swiftroute/detail/hashing.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>

namespace swiftroute {

/// Row 0 is the top and column 0 the left. Cells are ordered row by row.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// `rows` x `cols` cells, with `corner` at the top left.
struct Area {
    constexpr Area(Cell top_left, int height, int width) : corner(top_left), rows(height), cols(width) {}

    Cell corner;
    int rows;
    int cols;
};

/// Whether a grid may have this size: each side from 1 to 2^24, (rows + 64) x (cols + 64) at most
/// 2^31.
[[nodiscard]] constexpr bool is_valid_size(std::int64_t rows, std::int64_t cols) {
    constexpr std::int64_t longest_side = std::int64_t{1} << 24U;
    constexpr std::int64_t most_cells = std::int64_t{1} << 31U;
    constexpr std::int64_t padding = 64; // Covers the unused cells that a grid keeps round its own.
    return rows >= 1 && cols >= 1 && rows <= longest_side && cols <= longest_side &&
           (rows + padding) * (cols + padding) <= most_cells;
}

namespace detail {

/// A cell's place in a plain array of rows that are `cols` long.
[[nodiscard]] constexpr std::size_t row_major_index(Cell cell, int cols) {
    return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(cols) +
           static_cast<std::size_t>(cell.col);
}

/// Whether a cell is among `rows` x `cols` that are counted from (0, 0).
[[nodiscard]] constexpr bool is_in_bounds(Cell cell, int rows, int cols) {
    return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
           static_cast<unsigned>(cell.col) < static_cast<unsigned>(cols);
}

/// An area, and the cells next to it on every side.
[[nodiscard]] constexpr Area with_border(const Area& area) {
    return {{area.corner.row - 1, area.corner.col - 1}, area.rows + 2, area.cols + 2};
}

/// Calls `visit` for each cell of `area`, row by row.
template <class Visit>
void for_each_cell_in(const Area& area, Visit visit) {
    for (int row = area.corner.row; row < area.corner.row + area.rows; ++row) {
        for (int col = area.corner.col; col < area.corner.col + area.cols; ++col) {
            visit(Cell{row, col});
        }
    }
}

} // namespace detail

/// "(row, col)".
[[nodiscard]] inline std::string to_string(Cell cell) {
    return detail::concat("(", cell.row, ", ", cell.col, ")");
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Cell cell) {
    return out << to_string(cell);
}

} // namespace swiftroute

template <>
struct std::hash<swiftroute::Cell> {
    std::size_t operator()(swiftroute::Cell cell) const noexcept {
        const std::uint64_t both =
            std::uint64_t{static_cast<std::uint32_t>(cell.row)} << 32U | static_cast<std::uint32_t>(cell.col);
        return static_cast<std::size_t>(swiftroute::detail::folded_hash(both));
    }
};
