// A* from starts whose costs begin above 0.
#pragma once

#include <swiftroute/detail/query/workspace.hpp>
#include <swiftroute/detail/search/astar.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

namespace swiftroute::detail {

/// Each start that is added takes the next of `costs`.
template <Graph G>
class HeadStartSearch final : public Engine {
public:
    HeadStartSearch(const G& graph, Workspace& work, std::span<const double> costs)
        : graph_(&graph), work_(&work), search_(graph, work.tree, work.open), costs_(costs) {}

    void restart(const Setup& setup) override {
        // On a map of whole costs, the quicker orders count on every key being whole.
        const auto is_whole = [](double cost) { return std::floor(cost) == cost; };
        search_.restart({setup.sample,
                         std::all_of(costs_.begin(), costs_.end(), is_whole) ? setup.order : Order::by_node});
        added_ = 0;
    }

    void add_start(Node node) override {
        if (const RouteCost cost(costs_[added_++]); cost < work_->tree.cost(node)) {
            work_->tree.improve(node, from_nowhere, cost);
            work_->open.frontier.push(graph_->estimate(cost.value(), node, graph_->place(node)),
                                      packed(node));
        }
    }

    Progress advance(StopRule& rule, std::int64_t& budget) override { return search_.advance(rule, budget); }
    [[nodiscard]] double lowest_key() override { return search_.lowest_key(); }

private:
    const G* graph_;
    Workspace* work_;
    AStar<G, FlatTree> search_;
    std::span<const double> costs_;
    std::size_t added_ = 0;
};

} // namespace swiftroute::detail
