// Dijkstra's search from both ends at once, for maps on which A*'s bound says little.
#pragma once

#include <swiftroute/search/cell_search.hpp>
#include <swiftroute/search/spread.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace swiftroute::detail {

/// The cheapest route seen so far that joins the two searches.
struct Meeting {
    double cost = blocked;
    Node node = 0;
};

/// A stop rule that never stops, but notes where its search touches the other.
struct WatchForMeeting {
    static constexpr bool needs_costs = true;

    [[nodiscard]] Verdict judge(Node node, double cost, double /*estimate*/) const {
        if (other->has_reached(node) && cost + other->cost(node) < meeting->cost) [[unlikely]] {
            *meeting = {cost + other->cost(node), node};
        }
        return Verdict::expand;
    }

    const FlatTrail* other;
    Meeting* meeting;
};

template <Map M>
void search_from_both_ends(const M& map, const Query& query, Route& route) {
    using G = decltype(map.graph());
    const G graph = map.graph();
    const auto ahead = map.pool().template lease<CellScratch>();
    const auto behind = map.pool().template lease<CellScratch>();
    const auto ahead_frontier = map.pool().template lease<Frontier>();
    const auto behind_frontier = map.pool().template lease<Frontier>();

    Meeting meeting;
    WatchForMeeting ahead_rule{&behind->trail, &meeting};
    WatchForMeeting behind_rule{&ahead->trail, &meeting};
    Spread forward(graph, ahead->trail, *ahead_frontier, ahead_rule);
    Spread backward(Reversed<G>{graph}, behind->trail, *behind_frontier, behind_rule);
    const Node start = graph.layout.node(query.start);
    ahead->trail.restart(graph.layout.node_count(), true);
    behind->trail.restart(graph.layout.node_count(), true);
    restart_unsorted(*ahead_frontier, graph, start);
    restart_unsorted(*behind_frontier, graph, start);
    forward.start_at(start);
    backward.start_at(graph.layout.node(query.goal));

    const double limit = cost_limit<G>(query.options->max_cost);
    EngineOf engine{[&](std::int64_t& budget) {
        // A route that has not been seen passes through a cell that neither search has settled.
        const double unseen = ahead_frontier->lowest_key() + behind_frontier->lowest_key();
        if (meeting.cost == blocked && unseen == blocked) {
            return Progress::exhausted;
        }
        if (std::min(meeting.cost, unseen) > limit) {
            return Progress::too_costly;
        }
        if (meeting.cost <= unseen) {
            return Progress::found;
        }
        ahead->trail.count() <= behind->trail.count() ? forward.advance(budget) : backward.advance(budget);
        return Progress::paused;
    }};
    run(engine, *query.options, route);
    if (route) {
        Itinerary& itinerary = ahead->itinerary;
        itinerary.clear();
        itinerary.retrace(graph, ahead->trail, meeting.node);
        itinerary.turn_round();
        itinerary.retrace(graph, behind->trail, meeting.node);
        itinerary.write(graph, start, route);
    }
}

} // namespace swiftroute::detail
