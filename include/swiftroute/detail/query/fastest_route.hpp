// Choosing the fastest exact method for a map and a query.
#pragma once

#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/query/hex_route.hpp>
#include <swiftroute/detail/query/stop_route.hpp>
#include <swiftroute/detail/query/uniform_route.hpp>
#include <swiftroute/detail/query/weighted_route.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <concepts>
#include <vector>

namespace swiftroute::detail {

/// Honors the limits of the query, but not its other options.
template <Map M>
[[nodiscard]] Route fastest_route(const M& map, const Query& query) {
    if (const auto graph = map.graph(); query.start != query.goal && !graph.has_links() &&
                                        graph.leaving(graph.layout.node(query.start)).moves == 0) {
        return {};
    }
    if constexpr (std::same_as<M, Grid<Unit, Hex>>) {
        if (map.is_uniform()) {
            return hex_route(map, query);
        }
    } else if constexpr (GridKind<M>) {
        if (map.is_uniform()) {
            return uniform_route(UniformGrid(map), query);
        }
    }
    const Options limits = limits_of(*query.options);
    Route route;
    return try_stop_route(map, {query.start, query.goal, &limits}, route)
               ? std::move(route)
               : weighted_route(map.graph(), map.pool(), query, route.expanded);
}

/// Whether every move of `path` is still allowed once `cells` are avoided.
template <Map M>
[[nodiscard]] bool avoids(const M& map, const std::vector<Cell>& cells, const std::vector<Cell>& path) {
    const auto work = map.pool().template lease<Workspace>();
    auto graph = map.graph();
    graph.settings.avoided = work->avoided.assign(graph.layout, MovesOf<M>::steps, cells);
    return graph.first_barred_move(path) == path.size();
}

/// Honors every option. `fast()` knows only about limits, so it answers where the rest make no difference.
/// Otherwise a jump point search with stops does, or else `by_astar(expanded)`.
template <Map M, class Fast, class ByAStar>
[[nodiscard]] Route with_every_option(const M& map, const Query& query, bool is_prepared, Fast fast,
                                      ByAStar by_astar) {
    const Options& options = *query.options;
    const bool may_be_fast =
        options.goal_radius == 0 &&
        std::find(options.avoid.begin(), options.avoid.end(), query.goal) == options.avoid.end() &&
        (!options.partial || (!may_be_interrupted(options) && map.is_open(query.goal)));
    const bool jumps_first = !may_be_fast || (!is_prepared && !options.avoid.empty());
    Route route;
    if (jumps_first && try_stop_route(map, query, route)) {
        return route;
    }
    if (may_be_fast && route.expanded == 0) {
        route = fast();
        if (route ? options.avoid.empty() || avoids(map, options.avoid, route.path) : !options.partial) {
            return route;
        }
        if (route && !jumps_first) {
            route = {.expanded = route.expanded};
            if (try_stop_route(map, query, route)) {
                return route;
            }
        }
    }
    return by_astar(route.expanded);
}

template <Map M>
[[nodiscard]] Route fastest_route_with_options(const M& map, const Query& query) {
    return with_every_option(
        map, query, false, [&] { return fastest_route(map, query); },
        [&](std::int64_t expanded) {
            return route_with_options<AStar>(map, map.graph(), {&query.start, 1}, query.goal, *query.options,
                                             expanded);
        });
}

} // namespace swiftroute::detail
