// The cheapest ways inside a sparse leaf, by Bellman and Ford's method with a queue. For so few cells
// that is quicker than Dijkstra's search.
#pragma once

#include <swiftroute/detail/dissection/regions.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

class LeafSearch {
public:
    /// A walk's hops and its number of moves must each fit in seven bits.
    static constexpr std::size_t most_nodes = 127;
    static constexpr std::size_t most_prices = 256;
    static constexpr std::size_t most_edges = 16; ///< At one cell.

    /// Begins with no node reached. `costs` has room for the leaf's padded nodes.
    void restart(const Region& leaf, double* costs) {
        costs_ = costs;
        std::fill_n(costs, leaf.width(), infinity);
        // The rim counts as waiting for good, so it is never queued.
        std::fill(std::fill_n(is_waiting_.begin(), leaf.own, 0), is_waiting_.end(), 1);
        tail_ = 0;
    }

    void reach(std::size_t node, std::size_t parent, double cost) {
        reach(node, parent, cost, costs_, tail_);
    }

    /// Follows the moves from the own cells that have been reached, or if `is_backward` those into them.
    /// Returns how many cells it expanded.
    std::int64_t run(const Regions& regions, const Region& leaf, bool is_backward) {
        const double* prices = regions.prices.at(leaf.prices);
        const LeafEdge* edges = regions.edges.at(leaf.edges);
        const std::size_t degree = leaf.degree;
        // Locals can stay in registers, where members might be changed by any store of a byte.
        double* const costs = costs_;
        std::size_t tail = tail_;
        std::size_t head = 0;
        for (; head != tail; ++head) {
            const std::size_t node = queue_[head % ring_size];
            const double cost = costs[node];
            is_waiting_[node] = 0;
            // A cell's list ends with an edge to itself.
            for (const LeafEdge* edge = edges + node * degree; edge->other != node; ++edge) {
                reach(edge->other, node, cost + prices[edge->prices[is_backward ? 1 : 0]], costs, tail);
            }
        }
        return static_cast<std::int64_t>(head);
    }

    [[nodiscard]] std::size_t parent(std::size_t node) const { return parents_[node]; }

private:
    static constexpr std::size_t ring_size = most_nodes + 1;

    void reach(std::size_t node, std::size_t parent, double cost, double* costs, std::size_t& tail) {
        // Whether it is an improvement cannot be predicted, so there is no branch.
        const double known = costs[node];
        const auto improves = static_cast<std::uint8_t>(cost < known);
        const std::uint8_t is_waiting = is_waiting_[node];
        costs[node] = known < cost ? known : cost;
        parents_[improves != 0 ? node : most_nodes] = static_cast<std::uint8_t>(parent);
        queue_[tail % ring_size] = static_cast<std::uint8_t>(node);
        tail += static_cast<std::size_t>(improves > is_waiting);
        is_waiting_[node] = is_waiting | improves;
    }

    double* costs_ = nullptr;
    std::array<std::uint8_t, most_nodes + 1> parents_{};
    std::array<std::uint8_t, most_nodes + 1> is_waiting_{};
    std::array<std::uint8_t, ring_size> queue_{};
    std::size_t tail_ = 0;
};

} // namespace swiftroute::detail
