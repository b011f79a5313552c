// The working memory of a search, in proportion to the nodes that it reaches.
#pragma once

#include <swiftroute/detail/search/engine.hpp>
#include <swiftroute/detail/search/growing_tree.hpp>
#include <swiftroute/detail/search/search_tree.hpp>

namespace swiftroute::detail {

struct GrowingMemory {
    GrowingTree<SearchTree> tree;
    OpenLists open;

    [[nodiscard]] RouteCost cost(Node node) const {
        return tree.visit([&](const auto& labels) { return labels.cost(node); });
    }
    [[nodiscard]] Via via(Node node) const {
        return tree.visit([&](const auto& labels) { return labels.via(node); });
    }
    [[nodiscard]] bool is_expanded(Node node) const {
        return tree.visit([&](const auto& labels) { return labels.is_expanded(node); });
    }
};

} // namespace swiftroute::detail
