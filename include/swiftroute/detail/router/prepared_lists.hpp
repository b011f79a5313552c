// The nearest of many, and a matrix of costs, from a router's preparation.
#pragma once

#include <swiftroute/detail/dissection/dissection_costs.hpp>
#include <swiftroute/detail/router/prepared_grid.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute::detail {

template <GridKind G>
[[nodiscard]] Route route_for(const PreparedGrid<G>& prepared, Driving way, Cell hub, Cell listed,
                              const Options& limits) {
    return prepared.fast_route(way == Driving::to_list ? Query{hub, listed, &limits}
                                                       : Query{listed, hub, &limits});
}

/// Says whether it settled the query. It does not look at `options.avoid`.
template <GridKind G>
bool nearest_by_tables(const PreparedGrid<G>& prepared, Driving way, Cell hub, const EndList& list,
                       std::size_t count, const Options& options, NearestRoutes& found) {
    const G& grid = prepared.grid();
    if (interruption(options)) {
        return false;
    }
    const auto search = grid.pool().template lease<DissectionCosts>();
    const auto finds = search->nearest(*prepared.regions(), grid.passability().open(), hub, list,
                                       way == Driving::from_list, count, found.expanded);
    found.status = finds.size() == count ? RouteStatus::found : RouteStatus::unreachable;
    for (const DissectionCosts::Find& find : finds) {
        if (find.cost >
            cost_limit(options.max_cost, grid.graph().has_whole_costs() && list.head_starts().empty())) {
            found.status = RouteStatus::limit_reached;
            break;
        }
        found.routes.push_back({route_for(prepared, way, hub, list.cells()[find.index], {}), find.index});
        found.routes.back().cost = find.cost; // So that rounding cannot put them out of order.
        found.routes.back().expanded = found.expanded;
    }
    return found.expanded <= options.max_expanded &&
           (finds.empty() || prepared.is_precise(finds.back().cost));
}

/// The same, for the one nearest.
template <GridKind G>
bool nearest_by_landmarks(const PreparedGrid<G>& prepared, Driving way, Cell hub, const EndList& list,
                          const Options& options, NearestRoutes& found) {
    const G& grid = prepared.grid();
    const auto between = [&](std::size_t index, const Options& limits) {
        return route_for(prepared, way, hub, list.cells()[index], limits);
    };
    const auto least_cost = [&](std::size_t index) {
        const Cell cell = list.cells()[index];
        if (!grid.is_open(cell) || prepared.landmarks()->connectivity().are_apart(hub, cell)) {
            return blocked;
        }
        const auto [from, to] = way == Driving::to_list ? std::pair(hub, cell) : std::pair(cell, hub);
        return prepared.are_ordinary(from, to) ? LandmarkGraph(grid.graph(), *prepared.landmarks(), to)
                                                     .estimate(0, prepared.layout().node(from), {})
                                               : 0;
    };
    NearestRoute& best = found.routes.emplace_back();
    const bool is_settled = try_one_by_one({&list, least_cost, between,
                                            grid.passability().open_count() / (2 * prepared.cells_per_step()),
                                            grid.graph().has_whole_costs()},
                                           grid.pool(), options, best);
    found = {best ? std::move(found.routes) : std::vector<NearestRoute>(), best.status, best.expanded};
    return is_settled;
}

/// The expansions that a plain search gets first, if it would meet `count` of a list that is spread evenly
/// before the preparation could answer. Otherwise 0.
template <GridKind G>
[[nodiscard]] std::int64_t plain_allowance(const PreparedGrid<G>& prepared, std::size_t listed,
                                           std::size_t count) {
    constexpr double per_cell_searched = 30;
    constexpr double per_cell_listed = 60;
    constexpr double climbs = 6;   // Of the hub, and of the listed cells that are not passed over.
    constexpr double bad_luck = 4; // An even list seldom takes so many times as long as on average.
    const auto size = static_cast<double>(listed);
    const double climbing = prepared.regions() != nullptr ? climbs * prepared.climb_work() : 0;
    const double affordable = (per_cell_listed * size + climbing) / per_cell_searched;
    const auto cells = static_cast<double>(prepared.grid().passability().open_count());
    return count < listed && cells * static_cast<double>(count) < affordable * size
               ? static_cast<std::int64_t>(bad_luck * affordable)
               : 0;
}

/// The `count` nearest, by the preparation or else by `plain(options)`. The arguments have been checked.
template <GridKind G>
[[nodiscard]] NearestRoutes prepared_nearest(const PreparedGrid<G>& prepared, Driving way, Cell hub,
                                             const EndList& list, std::size_t count, const Options& options,
                                             FunctionRef<NearestRoutes(const Options&)> plain) {
    const G& grid = prepared.grid();
    const bool has_landmarks = prepared.landmarks() != nullptr && !grid.is_uniform() && count == 1 &&
                               prepared.are_ordinary(hub, hub);
    if (may_stop_short(options) || count == 0 || (prepared.regions() == nullptr && !has_landmarks)) {
        return plain(options);
    }
    // A limit on expansions is not spent on a try that may fail.
    const std::int64_t allowance =
        options.max_expanded == endless ? plain_allowance(prepared, list.cells().size(), count) : 0;
    if (allowance > 0) {
        Options brief = options;
        brief.max_expanded = allowance;
        if (NearestRoutes found = plain(brief);
            found.status != RouteStatus::limit_reached || found.expanded < allowance) {
            return found;
        }
    }
    NearestRoutes found;
    bool is_settled = has_landmarks ? nearest_by_landmarks(prepared, way, hub, list, options, found)
                                    : nearest_by_tables(prepared, way, hub, list, count, options, found);
    // The nearest with nothing avoided are still the nearest, if their routes keep clear.
    for (const NearestRoute& route : found.routes) {
        is_settled = is_settled && (options.avoid.empty() || avoids(grid, options.avoid, route.path));
    }
    if (!is_settled) {
        found = plain(options);
    }
    found.expanded += allowance;
    for (NearestRoute& route : found.routes) {
        route.expanded += allowance;
    }
    return found;
}

/// Calls `store(hub, other, cost)` for at least each pair that has a route, and returns the expansions.
template <Driving Way, GridKind G>
std::int64_t prepared_costs(const PreparedGrid<G>& prepared, std::span<const Cell> hubs,
                            std::span<const Cell> others, StoreCost store) {
    const G& grid = prepared.grid();
    if (prepared.regions() != nullptr) {
        grid.pool().template lease<DissectionCosts>()->matrix(*prepared.regions(), grid.passability().open(),
                                                              hubs, others, Way == Driving::from_list, store);
        return 0;
    }
    if (prepared.landmarks() == nullptr) {
        return find_costs<Way>(grid, hubs, others, store);
    }
    const Options options;
    const auto guided = [&](Cell hub, Cell other) {
        return prepared.fast_route(Way == Driving::to_list ? Query{hub, other, &options, false}
                                                           : Query{other, hub, &options, false});
    };
    const PairSearch by_pair{guided, prepared.cells_per_step()};
    return find_costs<Way>(grid, hubs, others, store, &by_pair, grid.passability().open_count());
}

} // namespace swiftroute::detail
