// Laying floors one below another in a grid.
#pragma once

#include <swiftroute/detail/grid/copying.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace swiftroute::detail {

[[nodiscard]] inline Cell on_floor(const Area& floor, Cell cell) {
    return moved_down(cell, -floor.corner.row);
}

[[nodiscard]] inline std::optional<std::size_t> floor_of(std::span<const Area> floors, Cell cell) {
    const auto floor = std::partition_point(floors.begin(), floors.end(), [&](const Area& area) {
        return area.corner.row + area.rows <= cell.row;
    });
    if (floor == floors.end() || cell.row < floor->corner.row || cell.col < 0 || cell.col >= floor->cols) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(floor - floors.begin());
}

/// A closed row parts each floor from the next. Hexes begin on an even row, or their neighbors would change.
template <GridKind G>
[[nodiscard]] std::vector<Area> stacked_areas(std::span<const G> floors) {
    if (floors.empty()) {
        refuse("there are no floors to join");
    }
    std::vector<Area> areas;
    int top = 0;
    for (const G& floor : floors) {
        const Layout layout = floor.graph().layout;
        if (joins_rows(layout.wrapping())) {
            refuse("floor ", areas.size(), " wraps its rows, which a floor cannot: join them by links");
        }
        if (layout.wrapping() != floors[0].wrapping() ||
            (layout.wraps() && floor.cols() != floors[0].cols())) {
            refuse("floors 0 and ", areas.size(),
                   " must both wrap their columns and be equally wide, or neither wrap");
        }
        if (!is_valid_size(top + floor.rows(), floor.cols())) {
            refuse(describe_bad_size(top + floor.rows(), floor.cols()));
        }
        areas.emplace_back(Cell{top, 0}, floor.rows(), floor.cols());
        top += floor.rows() + 1;
        top += layout.hexagonal() ? top % 2 : 0;
    }
    return areas;
}

template <GridKind G>
[[nodiscard]] G stacked_grid(std::span<const G> floors, std::span<const Area> areas) {
    int cols = 0;
    for (const Area& area : areas) {
        cols = std::max(cols, area.cols);
    }
    G grid = G::from_function(areas.back().corner.row + areas.back().rows, cols, [&](Cell cell) {
        const auto index = floor_of(areas, cell);
        return index ? floors[*index].cost(on_floor(areas[*index], cell)) : blocked;
    });
    grid.wrap(floors[0].wrapping());
    for (std::size_t index = 0; index < floors.size(); ++index) {
        const int first_row = areas[index].corner.row;
        copy_closed_costs(floors[index], grid, first_row);
        copy_links(floors[index], grid, first_row);
        copy_forbidden_moves(floors[index], grid, first_row);
    }
    return grid;
}

} // namespace swiftroute::detail
