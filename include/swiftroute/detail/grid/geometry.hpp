// Distances between cells, for code that is compiled once for all kinds of move.
#pragma once

#include <swiftroute/detail/grid/layout.hpp>
#include <swiftroute/moves.hpp>

#include <algorithm>
#include <utility>

namespace swiftroute::detail {

struct Geometry {
    Layout layout;
    /// What "closest" means for a partial route. It is never less than the straight line.
    double (*distance)(Step);

    [[nodiscard]] double squared_length(Step offset) const {
        return layout.hexagonal() ? detail::squared_length<Hex>(offset)
                                  : detail::squared_length<Four>(offset);
    }

    /// At most how many cells `for_each_cell_around` visits.
    [[nodiscard]] double cells_around(double radius) const {
        const int side = 2 * half_side(radius) + 1;
        return static_cast<double>(std::min(side, layout.rows())) * std::min(side, layout.cols());
    }

    /// Calls `visit(cell, offset)` for a box that holds every cell within `radius` of `center`.
    template <class Visit>
    void for_each_cell_around(Cell center, double radius, Visit visit) const {
        const int half = half_side(radius);
        // Along one axis: the first index, which may be before a wrapped edge, and how many there are.
        const auto extent = [half](int middle, int size, bool wraps) {
            const int first =
                wraps && 2 * half < size ? middle - half : (wraps ? 0 : std::max(middle - half, 0));
            return std::pair(first, wraps ? std::min(2 * half + 1, size)
                                          : std::min(middle + half + 1, size) - first);
        };
        const auto [top, rows] = extent(center.row, layout.rows(), layout.wraps_rows());
        const auto [left_edge, cols] = extent(center.col, layout.cols(), layout.wraps_cols());
        for_each_cell_in({{top, left_edge}, rows, cols}, [&](Cell beyond) {
            const Cell cell = layout.wrapped(beyond);
            visit(cell, step_between(layout, center, cell));
        });
    }

    /// Rows of hexes lie closer together than their centers, and are shifted by half a cell.
    [[nodiscard]] int half_side(double radius) const {
        constexpr double rounding = 1e-6;
        constexpr double beyond_any_map = 1e8;
        return static_cast<int>(std::min(
            layout.hexagonal() ? radius * Hex::longest_detour + 0.5 : radius + rounding, beyond_any_map));
    }
};

} // namespace swiftroute::detail
