// Filling a distance field: one search from all its ends at once, by BFS or Dijkstra's search.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/field/forest.hpp>
#include <swiftroute/detail/grid/grid_graph.hpp>
#include <swiftroute/detail/query/cheapest_first.hpp>
#include <swiftroute/detail/search/growing_tree.hpp>
#include <swiftroute/end_list.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

namespace swiftroute::detail {

/// A field's target or source, with its index in the caller's list.
struct Root {
    Node node;
    std::uint32_t index;
    double head_start;
};

struct FieldScratch {
    SWIFTROUTE_NOINLINE std::span<const Root> roots_among(const EndList& list, const Layout& layout,
                                                          FunctionRef<bool(Cell)> is_open) {
        const std::span<const Cell> ends = list.cells();
        has_head_starts = !list.head_starts().empty();
        roots.clear();
        for (std::uint32_t index = 0; index < ends.size(); ++index) {
            if (is_open(ends[index]) && list.head_start(index) != blocked) {
                roots.push_back({layout.node(ends[index]), index, list.head_start(index)});
            }
        }
        return {roots.begin(), roots.size()};
    }

    Buffer<Root> roots;
    bool has_head_starts = false; // If so, BFS would not take nodes in order of cost.
    OpenLists open;
    Buffer<PackedNode> queue; // For BFS.
    std::size_t queued = 0;
    Buffer<Node> affected; // Nodes that an edit has touched, or whose route it has broken.
};

/// Stands in for a search's tree, and writes into a forest. The graph's arcs lead away from the roots.
template <CellGraph G, class Store>
class ForestWriter {
public:
    ForestWriter(const G& graph, Store& forest, FieldScratch& scratch, double max_cost)
        : graph_(&graph), forest_(&forest), scratch_(&scratch),
          ceiling_(std::nextafter(cost_limit(max_cost, graph.has_whole_costs()), infinity)) {}

    /// The root that the next start stands for.
    void set_root(std::uint32_t index) { root_ = index; }

    static void restart(std::size_t /*node_count*/, bool /*with_costs*/, bool /*with_links*/) {}
    [[nodiscard]] static bool has_costs() { return false; }
    [[nodiscard]] bool has_reached(Node node) const { return forest_->has_reached(node); }
    [[nodiscard]] Via via(Node node) const { return forest_->via(node); }
    [[nodiscard]] RouteCost cost(Node node) const { return forest_->cost(node); }
    void set_cost(Node node, RouteCost cost) { forest_->set_cost(node, cost); }

    /// For BFS, whose nodes cost one more than the node that was taken last, and have its root.
    class Visitor {
    public:
        explicit Visitor(ForestWriter& writer)
            : forest_(writer.forest_), scratch_(writer.scratch_), queue_(scratch_->queue.begin()),
              size_(scratch_->queued), root_(writer.root_) {}
        Visitor(const Visitor&) = delete;
        Visitor& operator=(const Visitor&) = delete;
        ~Visitor() { scratch_->queued = size_; }

        [[nodiscard]] std::size_t size() const { return size_; }
        [[nodiscard]] bool is_new(Node node, bool exists = true) const {
            return exists && !forest_->has_reached(node);
        }

        [[nodiscard]] Node take(std::size_t index, std::size_t depth) {
            const Node node = queue_[index];
            cost_ = RouteCost(static_cast<double>(static_cast<std::int64_t>(depth) + 1));
            root_ = forest_->root(node);
            return node;
        }

        void reach(Node node, Via via) {
            queue_[size_++] = packed(node);
            forest_->set(node, via, cost_, root_);
        }

    private:
        Store* forest_;
        FieldScratch* scratch_;
        PackedNode* queue_;
        std::size_t size_;
        std::uint32_t root_;
        RouteCost cost_{0};
    };

    /// A route with diagonals must gain more than rounding can, so that of equal routes the first stays.
    [[nodiscard]] RouteCost cost_to_beat(Node node) const {
        return std::min(has_diagonals<typename G::Moves> ? cost(node).less_rounding() : cost(node), ceiling_);
    }

    void improve(Node node, Via via, RouteCost cost) {
        forest_->set(node, via, cost, via == from_nowhere ? root_ : forest_->root(graph_->parent(node, via)));
    }

private:
    const G* graph_;
    Store* forest_;
    FieldScratch* scratch_;
    RouteCost ceiling_; // The least cost that is over the limit.
    std::uint32_t root_ = 0;
};

/// Of two ways into a cell that cost the same, the diagonal one comes from the cheaper neighbor. Buckets
/// this narrow make sure that it is offered first, so that routes over open ground turn only once.
template <CellGraph G>
void restart_for_field(Frontier& frontier, const G& graph, Node sample) {
    constexpr double share = has_diagonals<typename G::Moves> ? std::numbers::sqrt2 - 1 : 1;
    restart_frontier(frontier, Order::loose, share * graph.cheapest_arc(), graph.typical_arc(sample),
                     graph.has_whole_costs());
}

[[nodiscard]] inline auto stop_beyond(double last_cost, bool is_needed) {
    return StopWhen(is_needed ? NodeFilter() : NodeFilter::none(), [last_cost](Node, double cost, double) {
        return cost > last_cost ? Verdict::stop : Verdict::expand;
    });
}

/// Starts a search from `roots`, or with none carries one on, and takes its expansions from `budget`.
template <CellGraph G, class Store>
Progress grow_forest(const G& graph, Store& forest, std::span<const Root> roots, double max_cost,
                     FieldScratch& scratch, std::int64_t& budget) {
    if (!roots.empty()) {
        scratch.open.queue = {};
        scratch.queued = 0;
        restart_for_field(scratch.open.frontier, graph, roots.front().node);
    }
    const bool is_by_moves = graph.counts_moves() && !scratch.has_head_starts;
    if (is_by_moves) {
        constexpr std::size_t most_queued_per_slice = slice_length * first_link;
        const std::size_t most = scratch.queued + roots.size() + most_queued_per_slice;
        scratch.queue.resize(budget == endless ? graph.node_count() : most);
    }
    forest.cover(graph.node_count(), true, graph.has_links());
    ForestWriter writer(graph, forest, scratch, max_cost);
    CheapestFirst quickest(graph, writer, scratch.open);
    Dijkstra by_cost(graph, writer, scratch.open);
    Engine& search = is_by_moves ? quickest.engine() : by_cost;
    for (const Root& root : roots) {
        writer.set_root(root.index);
        if (is_by_moves) {
            search.add_start(root.node);
        } else {
            by_cost.relax(root.node, from_nowhere, RouteCost(root.head_start));
        }
    }
    // BFS does not compare costs, so it is stopped at the first node whose neighbors are too far.
    auto rule = stop_beyond(max_cost - 1, is_by_moves && max_cost != infinity);
    return search.advance(rule, budget);
}

/// Fills an empty forest from open roots, of which there are some, and returns how many nodes it reached.
/// The code for a forest that starts in pages is compiled only for a field that `MayBeLimited`.
template <bool MayBeLimited, CellGraph G>
std::int64_t fill_field(const G& graph, std::span<const Root> roots, double max_cost,
                        GrowingTree<Forest>& forest, FieldScratch& scratch) {
    std::int64_t reached = 0;
    if constexpr (MayBeLimited) {
        for (; max_cost != infinity && !forest.is_flat(); forest.flatten_if_large(graph.node_count())) {
            std::int64_t budget = slice_length;
            const Progress progress =
                grow_forest(graph, forest.paged(), std::exchange(roots, {}), max_cost, scratch, budget);
            reached += slice_length - budget;
            if (progress != Progress::paused) {
                return reached;
            }
        }
    }
    std::int64_t budget = endless;
    grow_forest(graph, forest.flatten(graph.node_count()), roots, max_cost, scratch, budget);
    return reached + (endless - budget);
}

} // namespace swiftroute::detail
