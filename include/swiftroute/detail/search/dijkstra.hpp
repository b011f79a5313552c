// Dijkstra's search ("A note on two problems in connexion with graphs", 1959), on Dial's ring of
// buckets ("Shortest-path forest with topological ordering", 1969).
//
// Nodes are expanded by rising cost. A bucket is no wider than the cheapest arc, so no node in it can
// improve another, and it needs no sorting. A whole bucket's arcs are first tested
// with no branch, and only those that pass are then relaxed.
#pragma once

#include <swiftroute/detail/search/engine.hpp>
#include <swiftroute/detail/search/frontier_setup.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace swiftroute::detail {

template <Graph G, class Tree>
class Dijkstra final : public Engine {
public:
    Dijkstra(const G& graph, Tree& tree, OpenLists& open)
        : graph_(&graph), tree_(&tree), frontier_(&open.frontier) {}

    void restart(const Setup& setup) override {
        tree_->restart(graph_->node_count(), true, graph_->has_links());
        restart_frontier(*frontier_, *graph_, setup.sample, setup.order);
    }

    void add_start(Node node) override { relax(node, from_nowhere, RouteCost(0)); }

    SWIFTROUTE_NOINLINE void relax(Node node, Via via, RouteCost cost) {
        relax(*tree_, *frontier_, node, via, cost);
    }

    SWIFTROUTE_FLATTEN Progress advance(StopRule& rule, std::int64_t& budget) override {
        // Locals can stay in registers.
        const G graph = *graph_;
        Tree& tree = *tree_;
        Frontier& frontier = *frontier_;
        std::int64_t unspent = budget;
        Verdict verdict = Verdict::skip;
        bool has_next = true;
        // NOLINTNEXTLINE(*-member-init): written before it is read.
        std::array<Candidate, batch_size + first_link> batch;
        while (verdict != Verdict::stop && (has_next = frontier.has_next()) && unspent > 0) {
            std::size_t count = 0;
            do {
                const Frontier::Entry entry = frontier.pop();
                const RouteCost so_far(entry.key);
                const bool is_outdated = tree.cost(entry.item) < so_far;
                verdict = is_outdated ? Verdict::skip : rule.verdict(entry.item, entry.key, entry.key);
                unspent -= verdict == Verdict::skip ? 0 : 1;
                if (verdict != Verdict::expand) [[unlikely]] {
                    continue;
                }
                // Each arc is written down, and the count moves past those that improve on their node.
                graph.for_each_possible_arc(entry.item, [&](const auto& arc, bool exists) {
                    const RouteCost cost = so_far + arc.cost;
                    if (arc.via >= first_link) { // A node may have any number of links, so they do not wait.
                        relax_link({batch.data(), std::exchange(count, 0)}, arc.to, arc.via, cost);
                        return;
                    }
                    batch[count] = Candidate(arc.to, arc.via, cost);
                    count += static_cast<std::size_t>(exists & (cost < tree.cost(arc.to)));
                });
            } while (frontier.has_peer() && count < batch_size && unspent > 0 && verdict != Verdict::stop);
            for (const Candidate& step : std::span(batch.data(), count)) {
                relax(tree, frontier, step.node(), step.via(), step.cost);
            }
        }
        budget = unspent;
        return progress_after(verdict, has_next);
    }

    [[nodiscard]] double lowest_key() override { return frontier_->lowest_key(); }

private:
    static constexpr std::size_t batch_size = 256;

    struct Candidate {
        Candidate() = default;
        Candidate(Node to, Via via, RouteCost so_far) : cost(so_far), arc{to + (std::uint64_t{via} << 32U)} {}

        [[nodiscard]] Node node() const { return static_cast<PackedNode>(arc); }
        [[nodiscard]] Via via() const {
            return static_cast<Via>(static_cast<std::uint64_t>(arc) >> 32U) % from_nowhere;
        }

        RouteCost cost;
        enum class Packed : std::uint64_t {} arc; ///< The node and the `Via`: one store instead of two.
    };

    /// Takes this route to `node` if it is the cheapest so far.
    static void relax(Tree& tree, Frontier& frontier, Node node, Via via, RouteCost cost) {
        if (cost < tree.cost_to_beat(node)) [[likely]] {
            tree.improve(node, via, cost);
            frontier.push<Frontier::Buckets::crowded>(cost.value(), packed(node));
        }
    }

    /// Earlier steps go first, so that ties do not depend on where a batch ends.
    SWIFTROUTE_NOINLINE void relax_link(std::span<const Candidate> earlier, Node node, Via via,
                                        RouteCost cost) {
        for (const Candidate& step : earlier) {
            relax(step.node(), step.via(), step.cost);
        }
        relax(node, via, cost);
    }

    const G* graph_;
    Tree* tree_;
    Frontier* frontier_;
};

} // namespace swiftroute::detail
