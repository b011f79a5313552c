// Bidirectional Dijkstra's search for a map on which every move costs just what the cell it enters does.
//
// All ways into a cell then cost the same, so the first to reach it is the best. No cell is queued twice
// and no costs are compared, as in BFS. Each search counts the cells at both ends of a route, which makes
// the one from the goal just like the one from the start.
#pragma once

#include <swiftroute/detail/search/bidirectional.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// A graph of stored cells whose costs are bytes, and whose steps are all of one length.
template <class G>
concept ByteCostGraph = G::whole_costs && std::same_as<decltype(G::costs), const std::uint8_t*>;

/// What one of the two searches shows to the other.
struct CellCostFront {
    FlatTree* tree;
    Frontier* frontier;
    std::uint8_t* low_bytes; ///< For each node reached, the lowest byte of its cost.
    double key = 0;          ///< No node that is waiting costs less, or over 255 more.

    /// Exact for a node that is waiting. That of any other is too high, which does no harm: the searches
    /// have then already met one move further on.
    [[nodiscard]] double cost(Node node) const {
        return key + static_cast<std::uint8_t>(low_bytes[node] - static_cast<std::int64_t>(key));
    }
};

/// The graphs must have no links, and no cell that costs 0.
template <ByteCostGraph Forward, ByteCostGraph Backward>
class CellCostSearch {
public:
    CellCostSearch(const Forward& forward, const Backward& backward, CellCostFront ahead,
                   CellCostFront behind, Node start, Node goal, double limit)
        : forward_(&forward), backward_(&backward), ahead_(ahead), behind_(behind),
          limit_(limit + forward.costs[start]) {
        for (const CellCostFront& front : {ahead, behind}) {
            front.tree->restart(forward.node_count(), false, false);
            front.frontier->restart(Frontier::Order::by_bucket, 1);
        }
        FlatTree::Visitor(*ahead.tree).reach(start, from_nowhere);
        queue_from(0, ahead_, behind_);
        FlatTree::Visitor(*behind.tree).reach(goal, from_nowhere);
        queue_from(0, behind_, ahead_);
    }

    Progress advance(std::int64_t& budget) {
        // No route that has not been seen costs less.
        const double unseen = ahead_.frontier->lowest_key() + behind_.frontier->lowest_key();
        if (const auto end = end_of_meeting(best_, unseen, limit_)) {
            return *end;
        }
        if (ahead_.tree->size() <= behind_.tree->size()) {
            expand(*forward_, ahead_, behind_, budget);
        } else {
            expand(*backward_, behind_, ahead_, budget);
        }
        return Progress::paused;
    }

    /// A node of a cheapest route, which both trees have reached.
    [[nodiscard]] Node meeting() const { return meeting_; }

private:
    template <class G>
    SWIFTROUTE_FLATTEN void expand(const G& arcs, CellCostFront& front, const CellCostFront& other,
                                   std::int64_t& budget) {
        // Locals can stay in registers.
        const G graph = arcs;
        Frontier& frontier = *front.frontier;
        std::int64_t unspent = budget;
        while (unspent > 0 && frontier.has_next()) {
            const std::size_t first = front.tree->size();
            {
                FlatTree::Visitor tree(*front.tree);
                do {
                    const Frontier::Entry entry = frontier.pop();
                    front.key = entry.key;
                    graph.for_each_possible_arc(entry.item, [&](const auto& arc, bool exists) {
                        tree.reach_if_new(arc.to, arc.via, exists);
                    });
                } while (--unspent > 0 && frontier.has_peer());
            }
            queue_from(first, front, other);
        }
        budget = unspent;
    }

    /// Queues the nodes of a tree from the `first` on, which were reached from those that cost its key.
    void queue_from(std::size_t first, const CellCostFront front, const CellCostFront& other) {
        const std::uint8_t* const costs = forward_->costs;
        const NodeFilter is_shared = other.tree->filter();
        const auto key = static_cast<std::int64_t>(front.key);
        const FlatTree::Visitor tree(*front.tree);
        for (std::size_t index = first; index < tree.size(); ++index) {
            const Node node = tree.take(index, 0);
            const std::int64_t cost = key + costs[node];
            front.low_bytes[node] = static_cast<std::uint8_t>(cost);
            front.frontier->push<Frontier::Buckets::crowded>(static_cast<double>(cost), packed(node));
            if (is_shared.admits(node) && front.key + other.cost(node) < best_) [[unlikely]] {
                best_ = front.key + other.cost(node);
                meeting_ = node;
            }
        }
    }

    const Forward* forward_;
    const Backward* backward_;
    CellCostFront ahead_;
    CellCostFront behind_;
    double limit_;
    double best_ = infinity;
    Node meeting_ = 0;
};

} // namespace swiftroute::detail
