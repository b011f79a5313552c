// Bidirectional search (Nicholson, "Finding the shortest route between two points in a network", 1966).
//
// One search runs from the start, and one from the goal against the arcs. The one that has reached
// fewer nodes goes next, so if an end is shut in, the work is in proportion to the area round it.
#pragma once

#include <swiftroute/detail/search/engine.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace swiftroute::detail {

/// One of the two searches, already started.
struct Half {
    Engine* engine;
    const FlatTree* tree;
    const OpenLists* open;
};

struct Meeting {
    RouteStatus status = RouteStatus::unreachable;
    Node node = 0; ///< A node of a cheapest route, which both trees have reached.
};

/// A rule that stops at the first node that `tree` has reached, and notes it in `meeting`.
template <class Tree>
[[nodiscard]] auto stop_at_tree(const Tree& tree, Node& meeting) {
    return StopWhen(tree.filter(), [&tree, &meeting](Node node, double, double) {
        meeting = node;
        return tree.has_reached(node) ? Verdict::stop : Verdict::expand;
    });
}

[[nodiscard]] inline std::size_t smaller_of(const std::array<Half, 2>& halves) {
    return halves[0].tree->size() <= halves[1].tree->size() ? 0 : 1;
}

/// How two searches by cost end, if they can, given the `best` route that joins them and the least that
/// an `unseen` one can cost.
[[nodiscard]] inline std::optional<Progress> end_of_meeting(double best, double unseen, double limit) {
    if (best == infinity && unseen == infinity) {
        return Progress::exhausted;
    }
    if (std::min(best, unseen) > limit) {
        return Progress::too_costly;
    }
    return best <= unseen ? std::optional(Progress::found) : std::nullopt;
}

/// For two of Dijkstra's searches. They go on until no route can beat the best that joins them.
[[nodiscard]] SWIFTROUTE_NOINLINE inline Meeting meet_by_cost(const std::array<Half, 2>& halves, double limit,
                                                              const Options& options,
                                                              std::int64_t& expanded) {
    Meeting meeting;
    double best = infinity;
    const auto advance = [&](std::int64_t& budget) {
        // A route that has not been seen passes through a node that neither search has expanded.
        const double unseen = halves[0].engine->lowest_key() + halves[1].engine->lowest_key();
        if (const auto end = end_of_meeting(best, unseen, limit)) {
            return *end;
        }
        const std::size_t turn = smaller_of(halves);
        const FlatTree& other = *halves[1 - turn].tree;
        StopWhen note_meetings(other.filter(), [&](Node node, double cost, double) {
            if (const double whole = cost + other.cost(node).value(); whole < best) {
                best = whole;
                meeting.node = node;
            }
            return Verdict::expand;
        });
        halves[turn].engine->advance(note_meetings, budget);
        return Progress::paused;
    };
    meeting.status = run(advance, options, expanded);
    return meeting;
}

/// For two breadth-first searches. They change turns only between layers, so their first meeting is
/// on a shortest route, which may still be a move or two over `limit`.
[[nodiscard]] SWIFTROUTE_NOINLINE inline Meeting meet_by_moves(const std::array<Half, 2>& halves,
                                                               double limit, const Options& options,
                                                               std::int64_t& expanded) {
    Meeting meeting;
    std::size_t turn = 0;
    const auto advance = [&](std::int64_t& budget) {
        if (static_cast<double>(halves[0].open->queue.depth + halves[1].open->queue.depth) > limit + 1) {
            return Progress::too_costly;
        }
        const OpenLists::Queue& queue = halves[turn].open->queue;
        std::int64_t share = std::min(budget, static_cast<std::int64_t>(queue.layer_end - queue.head));
        if (share == 0) {
            turn = smaller_of(halves);
            share = budget;
        }
        budget -= share;
        auto rule = stop_at_tree(*halves[1 - turn].tree, meeting.node);
        const Progress progress = halves[turn].engine->advance(rule, share);
        budget += share;
        return progress;
    };
    meeting.status = run(advance, options, expanded);
    return meeting;
}

} // namespace swiftroute::detail
