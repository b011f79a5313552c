// A router's route under any options.
#pragma once

#include <swiftroute/detail/grid/geometry.hpp>
#include <swiftroute/detail/router/prepared_lists.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// From tables, the route to the nearest cell within `goal_radius`. None, if a plain search is quicker.
template <GridKind G>
[[nodiscard]] Route route_to_area(const PreparedGrid<G>& prepared, const Query& query) {
    constexpr double per_cell_searched = 20;
    constexpr double without_landmarks = 5; // A jump point search takes this many times as long.
    const G& grid = prepared.grid();
    const double radius = query.options->goal_radius;
    const Geometry geometry{prepared.layout(), MovesOf<G>::distance};
    const double by_tables = geometry.cells_around(radius) * prepared.climb_work();
    if (by_tables > per_cell_searched * bidirectional_area(grid.graph(), query) ||
        by_tables > without_landmarks * prepared.jumping_work()) {
        return {};
    }
    std::vector<Cell> ends;
    geometry.for_each_cell_around(query.goal, radius, [&](Cell cell, Step offset) {
        if (geometry.squared_length(offset) <= squared_radius(radius)) {
            ends.push_back(cell);
        }
    });
    NearestRoutes found;
    const bool is_settled =
        nearest_by_tables(prepared, Driving::to_list, query.start, ends, 1, *query.options, found);
    const std::int64_t expanded = found.expanded;
    NearestRoute best = is_settled ? first_of(std::move(found)) : NearestRoute{};
    return {best.status, std::move(best.path), best.cost, expanded};
}

/// Tries the quickest method, in the cases where `with_every_option` would not. A route that it finds is a
/// cheapest one if it keeps clear of `options.avoid`. Any other result says nothing but the work done.
template <GridKind G>
[[nodiscard]] Route first_try(const PreparedGrid<G>& prepared, const Query& query) {
    // In cells, and in expansions: a jump point search ends such a route before tables have left their
    // leaves.
    constexpr int short_route = 32;
    const G& grid = prepared.grid();
    const Options& options = *query.options;
    if (options.goal_radius > 0) {
        return prepared.regions() != nullptr ? route_to_area(prepared, query) : Route{};
    }
    Options limits = limits_of(options);
    if (options.partial) {
        if (!may_be_interrupted(options) || !grid.is_open(query.goal)) {
            return {};
        }
        // The other half of the time is for a partial route.
        const auto now = std::chrono::steady_clock::now();
        limits.deadline = now + (std::max(options.deadline, now) - now) / 2;
        return prepared.fast_route({query.start, query.goal, &limits});
    }
    if (prepared.regions() != nullptr && grid.is_uniform() &&
        MovesOf<G>::distance(step_between(prepared.layout(), query.start, query.goal)) <= short_route) {
        limits.max_expanded = short_route;
        return fastest_route(grid, {query.start, query.goal, &limits});
    }
    return {};
}

template <GridKind G>
[[nodiscard]] Route prepared_route(const PreparedGrid<G>& prepared, Cell start, Cell goal,
                                   const Options& options) {
    const G& grid = prepared.grid();
    const Query query = checked_query(grid, start, goal, options);
    const auto* landmarks = prepared.landmarks();
    const bool is_prepared = prepared.regions() != nullptr || landmarks != nullptr;
    // A limit on expansions is not spent on a try that may fail.
    Route first = is_prepared && options.max_expanded == endless ? first_try(prepared, query) : Route{};
    if (first && (options.avoid.empty() || avoids(grid, options.avoid, first.path))) {
        return first;
    }
    const auto by_astar = [&](std::int64_t expanded) {
        const auto over = [&](const auto& graph) {
            return route_with_options<AStar>(grid, graph, {&start, 1}, goal, options, expanded);
        };
        // Landmarks bound the way to the goal itself, which says nothing of a route that ends elsewhere.
        return landmarks != nullptr && !may_stop_short(options) && prepared.are_ordinary(start, goal)
                   ? over(LandmarkGraph(grid.graph(), *landmarks, goal))
                   : over(grid.graph());
    };
    Route route =
        with_every_option(grid, query, is_prepared, [&] { return prepared.fast_route(query); }, by_astar);
    route.expanded += first.expanded;
    return route;
}

} // namespace swiftroute::detail
