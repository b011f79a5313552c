// A route through a caller's SearchSpace, by any of the four textbook searches.
#pragma once

#include <swiftroute/detail/containers/pool.hpp>
#include <swiftroute/detail/query/query.hpp>
#include <swiftroute/detail/query/space_graph.hpp>
#include <swiftroute/detail/search/engine.hpp>
#include <swiftroute/detail/search/growing_memory.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace swiftroute::detail {

/// A space has nowhere to keep working memory, and fresh pages take longer than a search of a small one. So
/// spaces of up to this many states share a pool, which lasts as long as the program.
inline constexpr std::size_t most_pooled_states = std::size_t{1} << 20U;

[[nodiscard]] inline const Pool& pool_for_spaces() {
    static const Pool* const pool = new Pool();
    return *pool;
}

/// In a large space, each query's memory starts small and grows as it does.
template <template <class, class> class Method, SearchSpace S>
[[nodiscard]] BasicRoute<StateOf<S>> textbook_route(const S& space, const StateOf<S>& start,
                                                    const StateOf<S>& goal, const Options& options) {
    require_valid_limits(options);
    if (may_stop_short(options) || !options.avoid.empty()) {
        refuse("goal_radius, partial and avoid are about cells, so they need a grid or a view");
    }
    const SpaceGraph<S> graph(space, goal);
    const Node first = graph.node(start, "start");
    const Node last = graph.node(goal, "goal");
    const double limit = cost_limit(options.max_cost, false);

    bool is_limited = false;
    StopWhen rule(limit == infinity ? NodeFilter::around(last) : NodeFilter(),
                  [&](Node node, double, double estimate) {
                      is_limited = is_limited || estimate > limit;
                      if (estimate > limit) {
                          return Verdict::skip;
                      }
                      return node == last ? Verdict::stop : Verdict::expand;
                  });

    const Pool own;
    const bool is_small = graph.node_count() <= most_pooled_states;
    const auto memory = (is_small ? pool_for_spaces() : own).template lease<GrowingMemory>();
    GrowingTree<SearchTree>& tree = memory->tree;
    if (is_small) {
        tree.flatten(graph.node_count());
    }
    const auto with_engine = [&](auto use) {
        return tree.visit([&](auto& labels) {
            Method<SpaceGraph<S>, std::remove_reference_t<decltype(labels)>> engine(graph, labels,
                                                                                    memory->open);
            return use(engine);
        });
    };
    with_engine([&](Engine& engine) {
        engine.restart({first, order_for(options), limit != infinity});
        engine.add_start(first);
    });
    const auto advance = [&](std::int64_t& budget) {
        tree.flatten_if_large(graph.node_count());
        return with_engine([&](Engine& engine) { return engine.advance(rule, budget); });
    };

    BasicRoute<StateOf<S>> route;
    route.status = run(advance, options, route.expanded);
    if (!route) {
        if (is_limited && route.status == RouteStatus::unreachable) {
            route.status = RouteStatus::limit_reached;
        }
        return route;
    }
    std::vector<Node> nodes{last};
    while (nodes.back() != first) {
        nodes.push_back(graph.parent(nodes.back(), memory->via(nodes.back())));
    }
    route.cost = 0;
    route.path.reserve(nodes.size());
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        route.cost += node == nodes.rbegin() ? 0 : arc_cost(graph, node[-1], *node);
        route.path.push_back(graph.place(*node));
    }
    return route;
}

} // namespace swiftroute::detail
