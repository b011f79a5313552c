// A route by a search that landmarks guide.
#pragma once

#include <swiftroute/detail/landmarks/landmark_search.hpp>
#include <swiftroute/detail/query/stop_route.hpp>
#include <swiftroute/detail/query/weighted_route.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace swiftroute::detail {

/// How many cells Dijkstra's search expands in the time that one guided by landmarks expands one.
inline constexpr std::int64_t cells_per_guided_step = 4;

/// A* from `query.start`, over arcs that may be the moves turned round. Gives up, and returns false, once it
/// has taken as long as bidirectional search would.
template <CellGraph G>
bool try_guided_astar(const G& graph, const Landmarks<typename G::Moves>& landmarks, const Pool& pool,
                      const Query& query, Route& route) {
    // Narrower buckets put fewer cells out of order, but more are empty.
    constexpr double buckets_per_move = 4;
    // Buckets are sized for a move at the lowest cost, but the ring must still hold several typical moves.
    constexpr double widest_spread = 16;
    constexpr std::int64_t least_allowance = 8 * slice_length;
    const double typical = landmarks.scale().typical_cost;
    const double width = graph.has_whole_costs() && typical <= widest_spread * buckets_per_move
                             ? 1
                             : std::max(graph.lowest_cost, typical / widest_spread) / buckets_per_move;
    const double limit = cost_limit(query.options->max_cost, graph.has_whole_costs());
    const Node start = graph.layout.node(query.start);
    const LandmarkBound bound(graph, landmarks, query.goal);
    const auto area =
        static_cast<std::int64_t>(bidirectional_area(graph, query, bound.from(graph, start) / typical));

    const auto tree = pool.lease<LandmarkTree>();
    LandmarkSearch search(graph, bound, start, width, limit, *tree);
    const std::optional<RouteStatus> status =
        run_for([&](std::int64_t& budget) { return search.advance(budget); }, *query.options,
                area / cells_per_guided_step + least_allowance, route.expanded);
    if (route.status = status.value_or(RouteStatus::limit_reached); route) {
        pool.lease<Itinerary>()->write_branch(graph, *tree, bound.goal, route);
        drop_if_over(limit, route);
    }
    return status.has_value();
}

/// Honors the limits of the query. Returns false if the landmarks are of too little use for it.
///
/// A landmark beyond the goal narrows a search to one corridor. One behind the start gives many cells the
/// same estimate. So this searches toward the best one, from whichever end.
template <GridKind G>
bool try_landmark_route(const G& grid, const Landmarks<MovesOf<G>>& landmarks, const Query& query,
                        Route& route) {
    if (landmarks.connectivity().are_apart(query.start, query.goal)) {
        return true;
    }
    const auto graph = grid.graph();
    const bool backward =
        !landmarks.table().leads_past(graph.layout.node(query.start), graph.layout.node(query.goal));
    const Query turned = backward ? Query{query.goal, query.start, query.options, query.wants_path} : query;
    if (grid.is_uniform()) {
        if (landmarks.slack() > 0) {
            return false;
        }
        const UniformGrid uniform(grid);
        route = uniform_route(uniform, turned,
                              [&](Cell cell) { return LandmarkLengthBound(uniform, landmarks, cell); });
        if (backward) {
            std::reverse(route.path.begin(), route.path.end());
        }
        return true;
    }
    const LandmarkBound ahead(graph, landmarks, query.goal);
    const LandmarkBound behind(graph.reversed(), landmarks, query.start);
    const auto to_goal = [&](Node node) { return ahead.from(graph, node); };
    const auto from_start = [&, reversed = graph.reversed()](Node node) {
        return behind.from(reversed, node);
    };
    const StopGuide guide{to_goal, from_start};
    const Options limits = limits_of(*query.options);
    if (try_stop_route(grid, {query.start, query.goal, &limits}, route, &guide)) {
        return true;
    }
    return backward ? try_guided_astar(graph.reversed(), landmarks, grid.pool(), turned, route)
                    : try_guided_astar(graph, landmarks, grid.pool(), turned, route);
}

} // namespace swiftroute::detail
