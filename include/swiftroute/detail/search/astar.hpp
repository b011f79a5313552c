// A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
// paths", 1968).
//
// Nodes are expanded by rising estimate: the cost of reaching them, plus a lower bound on the rest of
// the way. Among equal estimates the newest comes first, which follows one route to the goal rather
// than all that are equally good.
#pragma once

#include <swiftroute/detail/search/engine.hpp>
#include <swiftroute/detail/search/frontier_setup.hpp>

#include <algorithm>
#include <cstdint>

namespace swiftroute::detail {

template <Graph G, class Tree>
class AStar final : public Engine {
public:
    AStar(const G& graph, Tree& tree, OpenLists& open)
        : graph_(&graph), tree_(&tree), frontier_(&open.frontier) {}

    void restart(const Setup& setup) override {
        tree_->restart(graph_->node_count(), true, graph_->has_links());
        restart_frontier(*frontier_, *graph_, setup.sample, std::max(setup.order, Order::by_cost));
    }

    void add_start(Node node) override {
        relax(*graph_, {node, 0, from_nowhere, graph_->place(node)}, RouteCost(0));
    }

    SWIFTROUTE_FLATTEN Progress advance(StopRule& rule, std::int64_t& budget) override {
        const G& graph = *graph_;
        Tree& tree = *tree_;
        Frontier& frontier = *frontier_;
        std::int64_t unspent = budget;
        Verdict verdict = Verdict::skip;
        bool has_next = true;
        while (verdict != Verdict::stop && (has_next = frontier.has_next()) && unspent > 0) {
            do {
                const Frontier::Entry entry = frontier.pop();
                if (tree.is_expanded(entry.item)) {
                    continue;
                }
                tree.mark_expanded(entry.item);
                const RouteCost so_far = tree.cost(entry.item);
                verdict = rule.verdict(entry.item, so_far.value(), entry.key);
                unspent -= verdict == Verdict::skip ? 0 : 1;
                if (verdict == Verdict::expand) [[likely]] {
                    for_each_arc(graph, entry.item,
                                 [&](const auto& arc) { relax(graph, arc, so_far + arc.cost); });
                }
            } while (frontier.has_peer() && verdict != Verdict::stop && unspent > 0);
        }
        budget = unspent;
        return progress_after(verdict, has_next);
    }

    [[nodiscard]] double lowest_key() override { return frontier_->lowest_key(); }

private:
    /// Takes the route along `arc` if it is the cheapest so far. That can happen to a node that has
    /// been expanded only by rounding, which is ignored, or if the bound is not consistent.
    void relax(const G& graph, const Arc<typename G::Place>& arc, RouteCost cost) {
        const RouteCost known = tree_->cost(arc.to);
        if (cost < known && (cost < known.less_rounding() || !tree_->is_expanded(arc.to))) {
            tree_->improve(arc.to, arc.via, cost);
            frontier_->push(graph.estimate(cost.value(), arc.to, arc.place), packed(arc.to));
        }
    }

    const G* graph_;
    Tree* tree_;
    Frontier* frontier_;
};

} // namespace swiftroute::detail
