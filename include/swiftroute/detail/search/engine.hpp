// What the four textbook searches have in common, so that any of them can answer any query.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/containers/frontier.hpp>
#include <swiftroute/detail/search/graph.hpp>
#include <swiftroute/detail/search/limits.hpp>
#include <swiftroute/detail/search/search_tree.hpp>
#include <swiftroute/detail/search/stop_rule.hpp>

#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// How strictly Dijkstra's search and A* must order their nodes.
enum class Order : std::uint8_t {
    loose,   ///< Each node's cost must be right when it is expanded, and no more.
    by_cost, ///< Nodes are expanded in order of cost, or of estimate.
    by_node, ///< The same, and among equals the lowest node comes first.
};

/// What a search needs to know before it starts.
struct Setup {
    Node sample; ///< A start, near which the costs are taken as typical.
    Order order = Order::loose;
    bool needs_costs = false; ///< Whether BFS and DFS must work out costs for their stop rule.
};

/// The nodes that are waiting to be expanded. Each search uses one of the three.
struct OpenLists {
    /// The tree lists nodes in the order reached, so BFS's queue is that list from `head` on.
    struct Queue {
        std::size_t head = 0;
        std::size_t layer_end = 0; ///< Where the nodes with more moves than `depth` begin.
        std::size_t depth = 0;
    };
    struct Stacked {
        PackedNode node;
        Via via;
    };

    Queue queue;
    Buffer<Stacked> stack;
    Frontier frontier;
};

/// A search. It keeps its progress in a tree and in open lists, so a new engine can carry it on.
/// It refers to those and to its graph, and must not outlive them.
class Engine {
public:
    /// Forgets the last search.
    virtual void restart(const Setup& setup) = 0;
    virtual void add_start(Node node) = 0;
    /// Makes at most `budget` expansions, and takes from it those that it made.
    virtual Progress advance(StopRule& rule, std::int64_t& budget) = 0;
    /// No node that is still waiting has a lower cost; for A*, estimate, and for BFS, number of moves.
    [[nodiscard]] virtual double lowest_key() = 0;

protected:
    Engine() = default;
    Engine(const Engine&) = default;
    Engine& operator=(const Engine&) = default;
    ~Engine() = default;
};

/// For BFS and DFS, which have no other use for costs: works out that of a node from its parent's.
template <Graph G, class Tree>
SWIFTROUTE_COLD double store_cost(const G& graph, Tree& tree, Node node) {
    double cost = 0;
    if (const Via via = tree.via(node); via != from_nowhere) {
        const Node parent = graph.parent(node, via);
        cost = tree.cost(parent).value() + arc_cost(graph, parent, node);
    }
    tree.set_cost(node, RouteCost(cost));
    return cost;
}

} // namespace swiftroute::detail
