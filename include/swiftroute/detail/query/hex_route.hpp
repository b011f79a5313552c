// Routes on hexes of unit cost. An upright corridor of hexes zigzags, so in a narrow maze a jump is hardly
// longer than a move, and BFS is quicker.
#pragma once

#include <swiftroute/detail/query/uniform_route.hpp>
#include <swiftroute/detail/query/weighted_route.hpp>

#include <algorithm>

namespace swiftroute::detail {

/// `uniform_route`, unless the map has a turn in every eight cells and the route proves to be over twice the
/// direct distance. Then the bound is of little use, and BFS from both ends takes over.
template <MoveKind Moves>
[[nodiscard]] Route hex_route(const Grid<Unit, Moves>& grid, const Query& query) {
    constexpr double many_turns_per_tile = 8;
    constexpr double long_way_round = 2;
    const UniformGrid uniform(grid);
    const Layout& layout = grid.passability().layout();
    const double max_cost = query.options->max_cost;
    Options trial = limits_of(*query.options);
    if (wall_index_of(uniform).turns_per_tile() >= many_turns_per_tile) {
        const double direct = Moves::distance(layout.position(query.goal) - layout.position(query.start));
        trial.max_cost = std::min(max_cost, long_way_round * direct);
    }
    Route route = uniform_route(uniform, {query.start, query.goal, &trial, query.wants_path});
    if (route.status == RouteStatus::limit_reached && trial.max_cost < max_cost) {
        // If it was another limit that ended the trial, it ends this at once.
        bidirectional_route(grid.graph(), grid.pool(), *grid.pool().template lease<Workspace>(), query,
                            route);
        drop_if_over(max_cost, route);
    }
    return route;
}

} // namespace swiftroute::detail
