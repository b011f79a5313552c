// Repairing a distance field after edits: dynamic shortest paths, as in Ramalingam and Reps, "An
// incremental algorithm for a generalization of the shortest-path problem", 1996.
//
// Each route that an edit has broken is forgotten, with all the routes that run through it. Those nodes
// and the edited ones are offered the best that their neighbors have, and Dijkstra's search does the rest.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/containers/node_list.hpp>
#include <swiftroute/detail/field/field_search.hpp>
#include <swiftroute/detail/grid/edit_log.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace swiftroute::detail {

/// How many steps a repair may take in a field of `reached` nodes: half the time of making the field anew.
[[nodiscard]] inline std::int64_t repair_budget(std::int64_t reached, bool is_by_bfs) {
    // How many nodes a new field reaches in the time of one step of a repair.
    constexpr std::int64_t by_bfs = 10;
    constexpr std::int64_t by_dijkstra = 3;
    constexpr std::int64_t always_allowed = 64;
    return reached / (2 * (is_by_bfs ? by_bfs : by_dijkstra)) + always_allowed;
}

template <CellGraph G, class Store>
class FieldRepair {
public:
    FieldRepair(const G& graph, const BitPlane& open, Store& forest, FieldScratch& scratch, double max_cost)
        : graph_(graph), open_(&open), forest_(&forest), scratch_(&scratch),
          writer_(graph_, forest, scratch, max_cost) {}

    /// Catches up with the edits since `revision`. `ends` are the nodes of the field's ends, which have
    /// `head_starts` unless that is empty. Gives up, leaving the field unusable, if that takes more than
    /// `budget` steps.
    SWIFTROUTE_FLATTEN bool run(const EditLog& log, std::uint64_t revision, const NodeList& ends,
                                std::span<const double> head_starts, std::int64_t budget) {
        Buffer<Node>& affected = scratch_->affected;
        affected.clear();
        forest_->cover(graph_.node_count(), true, graph_.has_links());
        log.for_each_since(revision, [&](Node edited) {
            affected.push_back(edited);
            for (const Step step : G::Moves::steps) {
                affected.push_back(graph_.layout.after(edited, step));
            }
        });
        const std::size_t touched = affected.size();
        if (!forget_broken_routes(budget)) {
            return false;
        }
        restart_for_field(scratch_->open.frontier, graph_, affected[0]);
        Dijkstra search(graph_, writer_, scratch_->open);
        for (std::size_t index = 0; index < affected.size(); ++index) {
            const Node node = affected[index];
            if (!open_->test(node)) {
                continue;
            }
            // With head starts, the best route for an end may be to another end.
            const bool is_end = (index < touched || !head_starts.empty()) && ends.contains(node);
            if (is_end) {
                const RouteCost cost = choose_root(node, ends, head_starts);
                search.relax(node, from_nowhere, cost);
            }
            if (!is_end || !head_starts.empty()) {
                const auto [cost, via] = best_way_into(node);
                search.relax(node, via, cost);
            }
        }
        // Rounding can hide a node's gain from its children, which must still follow it to its root.
        StopWhen rule(NodeFilter(), [&](Node node, double, double) {
            for_each_child(node, [&](Node child) { forest_->forget(child); });
            return Verdict::expand;
        });
        return search.advance(rule, budget) == Progress::exhausted;
    }

private:
    /// Of the ends on one node, takes that with the lowest head start, which it returns.
    RouteCost choose_root(Node node, const NodeList& ends, std::span<const double> head_starts) {
        double lowest = blocked;
        ends.find(node, [&](std::size_t end) { // The first in the list is visited last, and so wins a tie.
            if (const double head_start = head_starts.empty() ? 0 : head_starts[end]; head_start <= lowest) {
                lowest = head_start;
                writer_.set_root(static_cast<std::uint32_t>(end));
            }
        });
        return lowest == blocked ? RouteCost() : RouteCost(lowest);
    }

    template <class Visit>
    void for_each_child(Node node, Visit visit) const {
        graph_.for_each_possible_arc(node, [&](const Arc<Step>& arc, bool /*exists*/) {
            if (forest_->has_via(arc.to, arc.via)) {
                visit(arc.to);
            }
        });
    }

    /// Calls `visit(cost, via)` for each arc into `node` from a node that has a route.
    template <class Visit>
    void for_each_way_into(Node node, Visit visit) const {
        for_each_arc(graph_.reversed(), node, [&](const Arc<Step>& arc) {
            if (const RouteCost there = writer_.cost(arc.to); there.is_set()) {
                visit(there + arc.cost, arc.via < first_link ? opposite(arc.via) : link_from(arc.to));
            }
        });
    }

    /// Diagonals are listed last, and win ties as they do in a new field.
    [[nodiscard]] std::pair<RouteCost, Via> best_way_into(Node node) const {
        std::pair<RouteCost, Via> best{RouteCost(), from_nowhere};
        for_each_way_into(node, [&](RouteCost cost, Via via) {
            if ((via >= G::Moves::sides && via < first_link ? cost.less_rounding() : cost) < best.first) {
                best = {cost, via};
            }
        });
        return best;
    }

    /// Of the arcs between the two that are not steps; `blocked` if there is none.
    [[nodiscard]] SWIFTROUTE_COLD double link_cost(Node from, Node to) const {
        double cost = blocked;
        for_each_arc(graph_, from, [&](const Arc<Step>& arc) {
            cost = arc.to == to && arc.via >= first_link ? std::min(cost, arc.cost) : cost;
        });
        return cost;
    }

    [[nodiscard]] bool is_broken(Node node) const {
        const Via own = writer_.via(node);
        if (own == from_nowhere) {
            return !open_->test(node);
        }
        const Node parent = graph_.parent(node, own);
        const RouteCost there = writer_.cost(parent);
        const double cost =
            own < first_link ? graph_.reversed().step_cost(node, opposite(own)) : link_cost(parent, node);
        return !there.is_set() || writer_.cost(node) < there + cost;
    }

    /// Forgets each touched node whose last move is gone or costs more, and all that lies beyond it.
    /// Those nodes are added to `affected`.
    bool forget_broken_routes(std::int64_t& budget) {
        Buffer<Node>& affected = scratch_->affected;
        const auto forget = [&](Node node) {
            forest_->forget(node);
            affected.push_back(node);
        };
        const std::size_t touched = affected.size();
        for (std::size_t index = 0; index < touched; ++index) {
            if (writer_.has_reached(affected[index]) && is_broken(affected[index])) {
                forget(affected[index]);
            }
        }
        // Each of these nodes is visited twice more.
        for (std::size_t index = touched; index < affected.size() && std::ssize(affected) * 2 < budget;
             ++index) {
            for_each_child(affected[index], forget);
        }
        budget -= std::ssize(affected);
        return std::ssize(affected) < budget;
    }

    G graph_;
    const BitPlane* open_;
    Store* forest_;
    FieldScratch* scratch_;
    ForestWriter<G, Store> writer_;
};

} // namespace swiftroute::detail
