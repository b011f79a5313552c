// The fastest exact method where costs or one-way moves rule out jump point search: A* for as long as
// its bound pays, and then bidirectional search.
#pragma once

#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/query/cheapest_first.hpp>
#include <swiftroute/detail/search/astar.hpp>
#include <swiftroute/detail/search/bidirectional.hpp>
#include <swiftroute/detail/search/cell_cost_search.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace swiftroute::detail {

struct AStarTrial {
    Node goal;
    double limit;
    double first_estimate;
    double allowance; ///< How many expansions take as long as bidirectional search would.
    bool may_stretch; ///< Whether costs can be far above those that the bound assumes.
};

/// About how many cells bidirectional search covers, for a route that has at least `least_moves`.
template <CellGraph G>
[[nodiscard]] double bidirectional_area(const G& graph, const Query& query, double least_moves = 0) {
    const double distance =
        std::max(least_moves, G::Moves::distance(graph.layout.offset(graph.layout.position(query.start),
                                                                     graph.layout.position(query.goal))));
    return std::min(2 * distance * distance, static_cast<double>(graph.layout.cell_count()));
}

/// Runs A*, which has been started. Gives up, and returns nothing, if at its rate so far it would
/// expand more than its allowance, or if routes cost so much more than its bound that it hardly steers.
SWIFTROUTE_NOINLINE inline std::optional<RouteStatus>
try_astar(Engine& astar, const AStarTrial& trial, const Options& options, std::int64_t& expanded) {
    constexpr std::size_t sampling_period = 32; // One node in so many is looked at, to see how far it got.
    constexpr double worst_stretch = 1.8;       // The cost of a route over its bound.

    double least_remaining = trial.first_estimate;
    StopWhen rule(NodeFilter::around(trial.goal, sampling_period),
                  [&](Node node, double cost, double estimate) {
                      least_remaining = std::min(least_remaining, estimate - cost);
                      return node == trial.goal ? Verdict::stop : Verdict::expand;
                  });
    const std::int64_t before = expanded;
    const auto is_failing = [&] {
        const double head_start = trial.first_estimate / 16; // Steadies both ratios while little is known.
        const double gained = trial.first_estimate - least_remaining + head_start;
        const double spent = astar.lowest_key() - least_remaining + head_start;
        const double share_done =
            gained > 0 ? std::min(gained / (trial.first_estimate + head_start), 1.0) : 1;
        return (trial.may_stretch && spent > worst_stretch * gained) ||
               static_cast<double>(expanded - before) > trial.allowance * share_done;
    };
    bool failed = false;
    const auto advance = [&](std::int64_t& budget) {
        if (trial.limit != infinity && astar.lowest_key() > trial.limit) {
            return Progress::too_costly;
        }
        failed = expanded > before && is_failing();
        return failed ? Progress::exhausted : astar.advance(rule, budget);
    };
    const RouteStatus status = run(advance, options, expanded);
    return failed ? std::nullopt : std::optional(status);
}

struct LowBytes {
    ZeroedArray<std::uint8_t> ahead;
    ZeroedArray<std::uint8_t> behind;
};

/// Runs the quickest bidirectional search that suits the graph.
template <CellGraph G>
Meeting meet(const G& graph, const Pool& pool, Workspace& ahead, Workspace& behind, const Query& query,
             std::int64_t& expanded) {
    const auto reversed = graph.reversed();
    const double limit = cost_limit(query.options->max_cost, graph.has_whole_costs());
    if constexpr (ByteCostGraph<G>) {
        if (!graph.has_links() && graph.cheapest_arc() > 0) {
            const auto bytes = pool.lease<LowBytes>();
            bytes->ahead.cover(graph.node_count());
            bytes->behind.cover(graph.node_count());
            CellCostSearch search(graph, reversed, {&ahead.tree, &ahead.open.frontier, bytes->ahead.data()},
                                  {&behind.tree, &behind.open.frontier, bytes->behind.data()},
                                  graph.layout.node(query.start), graph.layout.node(query.goal), limit);
            const RouteStatus status =
                run([&](std::int64_t& budget) { return search.advance(budget); }, *query.options, expanded);
            return {status, search.meeting()};
        }
    }
    CheapestFirst forward(graph, ahead.tree, ahead.open);
    CheapestFirst backward(reversed, behind.tree, behind.open);
    start_search(forward.engine(), graph.layout, {&query.start, 1}, Order::loose, false);
    start_search(backward.engine(), graph.layout, {&query.goal, 1}, Order::loose, false);
    const std::array<Half, 2> halves{
        {{&forward.engine(), &ahead.tree, &ahead.open}, {&backward.engine(), &behind.tree, &behind.open}}};
    return graph.counts_moves() ? meet_by_moves(halves, limit, *query.options, expanded)
                                : meet_by_cost(halves, limit, *query.options, expanded);
}

template <CellGraph G>
void bidirectional_route(const G& graph, const Pool& pool, Workspace& ahead, const Query& query,
                         Route& route) {
    const auto behind = pool.lease<Workspace>();
    const Meeting meeting = meet(graph, pool, ahead, *behind, query, route.expanded);
    route.status = meeting.status;
    if (route) {
        Itinerary& itinerary = ahead.itinerary;
        itinerary.clear();
        const Node start = itinerary.retrace<typename G::Moves>(graph.layout, ahead.tree, meeting.node);
        itinerary.turn_round();
        itinerary.retrace<typename G::Moves>(graph.layout, behind->tree, meeting.node);
        itinerary.write(graph, start, route);
    }
}

/// Honors the limits of the query, but not its other options. Other methods have made `expanded` expansions.
template <CellGraph G>
[[nodiscard]] Route weighted_route(G graph, const Pool& pool, const Query& query, std::int64_t expanded) {
    const auto work = pool.lease<Workspace>();
    graph.aim_at(query.goal);
    AStar astar(graph, work->tree, work->open);
    start_search(astar, graph.layout, {&query.start, 1}, Order::by_cost, true);
    constexpr double cells_per_step = 3; // That bidirectional search expands while A* expands one.
    const AStarTrial trial{graph.layout.node(query.goal),
                           cost_limit(query.options->max_cost, graph.has_whole_costs()),
                           graph.estimate(0, 0, graph.layout.position(query.start)),
                           bidirectional_area(graph, query) / cells_per_step, !G::unit_costs};
    Route route;
    route.expanded = expanded;
    if (const auto status = try_astar(astar, trial, *query.options, route.expanded); !status) {
        bidirectional_route(graph, pool, *work, query, route);
    } else if (route.status = *status; route) {
        work->itinerary.write_branch(graph, work->tree, trial.goal, route);
    }
    drop_if_over(trial.limit, route);
    return route;
}

} // namespace swiftroute::detail
