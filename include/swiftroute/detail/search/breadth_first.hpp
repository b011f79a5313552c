// Breadth-first search (Moore, "The shortest path through a maze", 1959).
//
// Nodes are expanded in the order in which they were reached, and so by rising number of moves.
// The queue takes no memory of its own: it is the tree's list of the nodes reached.
#pragma once

#include <swiftroute/detail/search/engine.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace swiftroute::detail {

template <Graph G, class Tree>
class BreadthFirst final : public Engine {
public:
    BreadthFirst(const G& graph, Tree& tree, OpenLists& open)
        : graph_(&graph), tree_(&tree), queue_(&open.queue) {}

    void restart(const Setup& setup) override {
        tree_->restart(graph_->node_count(), setup.needs_costs, graph_->has_links());
        *queue_ = {};
    }

    void add_start(Node node) override {
        if (typename Tree::Visitor tree(*tree_); tree.is_new(node)) {
            tree.reach(node, from_nowhere);
            ++queue_->layer_end;
        }
    }

    Progress advance(StopRule& rule, std::int64_t& budget) override {
        if constexpr (can_avoid_branches) {
            if (is_on_broken_ground()) {
                return expand<false>(rule, budget);
            }
        }
        return expand<true>(rule, budget);
    }

    [[nodiscard]] double lowest_key() override {
        return static_cast<double>(queue_->depth) + (queue_->head == queue_->layer_end ? 1 : 0);
    }

private:
    /// Whether a neighbor is new is easily predicted on open ground, but not in a maze or among clutter.
    /// There it is quicker to write down all the neighbors than to branch. The order is the same.
    static constexpr bool can_avoid_branches = std::same_as<Tree, FlatTree> && requires(const G graph) {
        graph.exits;
        requires G::Moves::steps.size() == G::Moves::sides;
    };

    /// Whether, in a sample of the nodes expanded last, half have other moves than their parents.
    [[nodiscard]] bool is_on_broken_ground() const {
        constexpr std::size_t samples = 8;
        constexpr std::size_t spacing = 31;
        if (queue_->head < samples * spacing) {
            return false;
        }
        const typename Tree::Visitor tree(*tree_);
        std::size_t changes = 0;
        for (std::size_t sample = 1; sample <= samples; ++sample) {
            const Node node = tree.take(queue_->head - sample * spacing, 0);
            if (const Via via = tree_->via(node); via != from_nowhere) {
                changes +=
                    static_cast<std::size_t>(graph_->exits[node] != graph_->exits[graph_->parent(node, via)]);
            }
        }
        return 2 * changes >= samples;
    }

    template <bool Branches>
    SWIFTROUTE_FLATTEN Progress expand(StopRule& rule, std::int64_t& budget) {
        // Locals can stay in registers.
        const G graph = *graph_;
        typename Tree::Visitor tree(*tree_);
        std::size_t head = queue_->head;
        const auto allowed =
            static_cast<std::size_t>(std::min<std::int64_t>(budget, std::numeric_limits<int>::max()));
        std::size_t last = head + allowed; // Where the budget runs out.
        Verdict verdict = Verdict::expand;
        while (verdict != Verdict::stop && head < std::min(tree.size(), last)) {
            if (head == queue_->layer_end) {
                queue_->layer_end = tree.size();
                ++queue_->depth;
            }
            const std::size_t depth = queue_->depth;
            const NodeFilter watched = rule.filter();
            for (std::size_t end = std::min(queue_->layer_end, last); head < end;) {
                const Node node = tree.take(head++, depth);
                if (watched.admits(node)) [[unlikely]] {
                    verdict = ask(rule, node);
                    last += verdict == Verdict::skip ? 1 : 0;
                    if (verdict != Verdict::expand) {
                        break;
                    }
                    end = head; // The rule may now watch other nodes.
                }
                graph.for_each_possible_arc(node, [&](const auto& arc, bool exists) {
                    if constexpr (!Branches) {
                        tree.reach_if_new(arc.to, arc.via, exists);
                    } else if (tree.is_new(arc.to, exists)) {
                        tree.reach(arc.to, arc.via);
                    }
                });
            }
        }
        queue_->head = head;
        budget -= static_cast<std::int64_t>(allowed - (last - head));
        return progress_after(verdict, head < tree.size());
    }

    SWIFTROUTE_NOINLINE Verdict ask(StopRule& rule, Node node) {
        const double cost =
            tree_->has_costs() ? store_cost(*graph_, *tree_, node) : static_cast<double>(queue_->depth);
        return rule.judge(node, cost, cost);
    }

    const G* graph_;
    Tree* tree_;
    OpenLists::Queue* queue_;
};

} // namespace swiftroute::detail
