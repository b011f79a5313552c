// Checking and reading a caller's rows of numbers.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/grid/layout.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace swiftroute::detail {

inline void require_buffer_size(int rows, int cols, std::size_t size) {
    if (const std::size_t needed = Layout(rows, cols, false).cell_count(); size != needed) {
        refuse("a grid of ", rows, " x ", cols, " needs ", needed, " values, not ", size);
    }
}

template <Matrix Rows>
[[nodiscard]] Layout layout_of(const Rows& rows, bool hexagonal) {
    const auto height = static_cast<std::int64_t>(std::size(rows));
    const auto width = height == 0 ? 0 : static_cast<std::int64_t>(std::size(*std::begin(rows)));
    std::int64_t index = 0;
    for (const auto& row : rows) {
        if (static_cast<std::int64_t>(std::size(row)) != width) {
            refuse("the matrix is ragged: row ", index, " has ", std::size(row), " cells, but row 0 has ",
                   width);
        }
        ++index;
    }
    return {height, width, hexagonal};
}

template <class Rows>
[[nodiscard]] auto value_at(const Rows& rows, Cell cell) {
    return std::begin(std::begin(rows)[cell.row])[cell.col];
}

/// In a matrix of 0 (open) and 1 (roadblock). Refuses any other value.
template <class Rows>
[[nodiscard]] double unit_cost_at(const Rows& rows, Cell cell) {
    const auto value = static_cast<double>(value_at(rows, cell));
    // One test in place of two, since a branch on 0 or 1 would be mispredicted.
    if (value * (value - 1) != 0) {
        refuse("cell ", cell, " is ", value, ", but must be 0 (open) or 1 (roadblock)");
    }
    return value == 0 ? 1 : blocked;
}

} // namespace swiftroute::detail
