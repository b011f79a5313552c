// Grids for agents that are wider than a cell.
//
// Each keeps the grid's wrapping, and a wrapped edge is no wall. Each keeps every link at its own cost. A
// link has no width, so it works for any agent that fits at both its ends.
#pragma once

#include <swiftroute/clearance.hpp>
#include <swiftroute/detail/grid/copying.hpp>
#include <swiftroute/detail/grid/distance_transform.hpp>
#include <swiftroute/detail/grid/max_filter.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace swiftroute {

/// A `Grid` of square cells.
template <class G>
concept SquareGrid = GridKind<G> && SquareMap<G>;

/// A copy of `grid` for a round agent: each cell whose `clearance` is at most `radius` is closed, and
/// costs stay as they are. The time does not depend on the radius.
template <SquareGrid G>
[[nodiscard]] G inflate(const G& grid, double radius) {
    detail::require_not_negative(radius, "radius");
    const std::vector<std::uint8_t> covered = detail::within_radius(grid, radius);
    G inflated = grid;
    inflated.close_if(
        [&, cols = grid.cols()](Cell cell) { return covered[detail::row_major_index(cell, cols)] != 0; });
    return inflated;
}

/// A copy of `grid` for an agent of `side` x `side` cells, whose place is its top left cell. A place is
/// open if the agent covers no roadblock and straddles no thin wall, and it costs as much as its most
/// expensive cell. A move is forbidden if any part of the agent would make a forbidden move. The agent
/// may lie across a wrapped edge, but not overlap itself. The time does not depend on the side.
template <SquareGrid G>
[[nodiscard]] G for_square_agent(const G& grid, int side) {
    using Any = detail::MaxFilter<std::uint8_t>;
    if (side < 1) {
        detail::refuse("the side of an agent is ", side, ", but must be 1 or more");
    }
    const detail::Layout layout = grid.graph().layout;
    G result = [&] {
        if constexpr (std::same_as<typename G::cost_type, Unit>) {
            return grid;
        } else {
            const detail::MaxFilter<typename G::cost_type> highest(
                layout, side, side, [&](Cell cell) { return grid.cost_when_open(cell); });
            return G::from_function(grid.rows(), grid.cols(), [&](Cell place) { return highest(place); });
        }
    }();
    result.wrap(grid.wrapping());
    detail::copy_links(grid, result);
    const Any roadblock(layout, side, side, [&](Cell cell) { return !grid.is_open(cell); });
    const auto last_fit = [side](int size, bool wraps) { return wraps && side <= size ? size : size - side; };
    const Cell last{last_fit(grid.rows(), layout.wraps_rows()), last_fit(grid.cols(), layout.wraps_cols())};
    result.close_if(
        [&](Cell place) { return roadblock(place) != 0 || place.row > last.row || place.col > last.col; });
    if (!grid.has_forbidden_moves()) {
        return result;
    }
    if (side > 1) {
        const Any between_rows(layout, side - 1, side,
                               [&](Cell cell) { return detail::is_walled(grid, cell, detail::down); });
        const Any between_cols(layout, side, side - 1,
                               [&](Cell cell) { return detail::is_walled(grid, cell, detail::right); });
        result.close_if([&](Cell place) { return between_rows(place) != 0 || between_cols(place) != 0; });
    }
    for (const detail::Step step : Four::steps) {
        const auto next = [&](Cell cell) { return layout.wrapped(layout.neighbor(cell, step)); };
        const Any forbidden(layout, side, side,
                            [&](Cell cell) { return grid.is_forbidden(cell, next(cell)); });
        grid.for_each_cell([&](Cell place) {
            if (forbidden(place) != 0 && grid.contains(next(place))) {
                result.forbid(place, next(place));
            }
        });
    }
    return result;
}

/// A copy of `grid` on which routes keep away from walls. A cell beside a roadblock, a thin wall or the edge
/// costs 1 + `penalty` times as much as it did, and the extra falls off evenly to none at `margin`
/// cells further out. Its costs are `float`, or `double` if they were.
template <CostKind Cost, MoveKind Moves>
    requires SquareMap<Grid<Cost, Moves>>
[[nodiscard]] auto with_wall_penalty(const Grid<Cost, Moves>& grid, double margin, double penalty) {
    detail::require_not_negative(margin, "margin");
    detail::require_not_negative(penalty, "penalty");
    if (penalty == blocked) {
        detail::refuse("penalty must be finite: use inflate to close the cells near walls");
    }
    const std::vector<double> room = clearance(grid);
    const auto graph = grid.graph();
    auto result = Grid<std::conditional_t<std::same_as<Cost, double>, double, float>, Moves>::from_function(
        grid.rows(), grid.cols(), [&](Cell cell) {
            const double further_out = std::max(room[detail::row_major_index(cell, grid.cols())] - 1, 0.0);
            return graph.cost_of(graph.layout.node(cell)) *
                   (1 + (further_out < margin ? penalty * (1 - further_out / margin) : 0));
        });
    result.close_if([&](Cell cell) { return room[detail::row_major_index(cell, grid.cols())] == 0; });
    result.wrap(grid.wrapping());
    detail::copy_links(grid, result);
    detail::copy_forbidden_moves(grid, result);
    return result;
}

} // namespace swiftroute
