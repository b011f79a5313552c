// The costs between each of a few cells, the hubs, and each of many others.
#pragma once

#include <swiftroute/detail/query/nearest.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace swiftroute::detail {

/// Is given the indices of a hub and another cell, and the cost between them.
using StoreCost = FunctionRef<void(std::size_t, std::size_t, double)>;

/// Stores the cost of at least each pair that has a route, and returns the expansions. It goes pair by
/// pair for as long as that has taken less time than one search for each hub would have.
template <Driving Way, Map M>
std::int64_t find_costs(const M& map, std::span<const Cell> hubs, std::span<const Cell> others,
                        StoreCost store, const PairSearch* by_pair, std::int64_t open_cells) {
    constexpr std::int64_t steps_to_start = 4; // A search for a pair takes as long as these to set up.
    const auto graph = graph_from_hub<Way>(map);
    const Options options;
    Route summary;
    std::int64_t saved = 0;
    for (std::size_t hub = 0; hub < hubs.size(); ++hub) {
        if (!map.is_open(hubs[hub])) {
            continue;
        }
        saved += by_pair != nullptr && saved >= 0 ? open_cells / by_pair->cells_per_step : 0;
        for (std::size_t other = 0; other < others.size() && saved > 0; ++other) {
            if (map.is_open(others[other])) {
                const Route route = by_pair->route(hubs[hub], others[other]);
                store(hub, other, route.cost);
                saved -= route.expanded + steps_to_start;
                summary.expanded += route.expanded;
            }
        }
        if (saved <= 0) {
            const auto work = map.pool().template lease<Workspace>();
            CheapestFirst search(graph, work->tree, work->open);
            for (const Targets::Find& find :
                 find_targets(map, graph, search.engine(), *work, hubs.subspan(hub, 1),
                              question_for(graph, others, others.size(), options), options, summary)) {
                store(hub, find.index, find.cost);
            }
        }
    }
    return summary.expanded;
}

/// How many cells a search of a grid of equal costs expands in the time of one step of a jump point search.
template <MoveKind Moves>
inline constexpr std::int64_t cells_per_jump = has_diagonals<Moves> ? 8 : 12;

template <Driving Way, Map M>
std::int64_t find_costs(const M& map, std::span<const Cell> hubs, std::span<const Cell> others,
                        StoreCost store) {
    if constexpr (GridKind<M>) {
        if (map.is_uniform()) {
            const Options options;
            const auto jump = [&](Cell hub, Cell other) {
                return uniform_route(UniformGrid(map), {hub, other, &options, false});
            };
            const PairSearch by_pair{jump, cells_per_jump<MovesOf<M>>};
            return find_costs<Way>(map, hubs, others, store, &by_pair, map.passability().open_count());
        }
    }
    return find_costs<Way>(map, hubs, others, store, nullptr, 0);
}

/// Checks the lists, and calls `find(way, hubs, others, store)` with the shorter of them as the hubs.
template <class Matrix, Map M, class Find>
[[nodiscard]] Matrix fill_matrix(const M& map, std::span<const Cell> sources, std::span<const Cell> targets,
                                 Find find) {
    require_all(map.graph().layout, sources, "source");
    require_all(map.graph().layout, targets, "target");
    Matrix matrix{sources.size(), targets.size(), {}};
    matrix.costs.assign(sources.size() * targets.size(), blocked);
    const auto store = [&](std::size_t source, std::size_t target, double cost) {
        matrix.costs[source * targets.size() + target] = cost;
    };
    if (sources.size() <= targets.size()) {
        find(std::integral_constant<Driving, Driving::to_list>(), sources, targets, store);
    } else {
        find(std::integral_constant<Driving, Driving::from_list>(), targets, sources,
             [&](std::size_t target, std::size_t source, double cost) { store(source, target, cost); });
    }
    return matrix;
}

} // namespace swiftroute::detail
