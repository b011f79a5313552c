// A* under a strong bound, with an eye on whether the goal has been walled in.
#pragma once

#include <swiftroute/grid/grid.hpp>
#include <swiftroute/search/weighted_route.hpp>

#include <cstdint>

namespace swiftroute::detail {

struct PocketScratch {
    FlatTrail trail;
};

/// A bound cannot see a wall that is newer than it, so A* would search the whole map for a goal
/// that has been shut in. If `may_be_walled_in`, a cheap flood from the goal therefore runs
/// alongside, and proves that there is no route by running dry.
template <GridKind G, Bound B>
[[nodiscard]] Route guided_route(const G& grid, const Query& query, const B& bound, bool may_be_walled_in) {
    const auto graph = grid.graph();
    const auto pocket = grid.pool().template lease<PocketScratch>();
    BreadthFirst::Memory queue;
    ReachGoal reach_start(graph.layout, {query.goal, query.start, query.options});
    const auto is_walled_in = [&] {
        if (may_be_walled_in && queue.head == 0) {
            begin_search(BreadthFirst{}, graph, query, {&query.goal, 1}, pocket->trail, queue, reach_start);
        }
        std::int64_t budget = slice_length;
        const Progress flood = may_be_walled_in ? BreadthFirst::advance(Reversed(graph), pocket->trail, queue,
                                                                        reach_start, budget)
                                                : Progress::found;
        may_be_walled_in = flood == Progress::paused;
        return flood == Progress::exhausted;
    };
    Route route;
    ReachGoalWithin rule = goal_and_limit(graph, query);
    search_within(grid, query, MostPromisingFirst(bound), rule, is_walled_in, route);
    return route;
}

} // namespace swiftroute::detail
