// How the nearest of many is found.
#pragma once

#include <swiftroute/grid/cell_list.hpp>
#include <swiftroute/search/many_ends.hpp>
#include <swiftroute/search/shortest_path.hpp>

#include <algorithm>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// A route is driven either from the one cell, the hub, to a listed cell, or the other way.
enum class Driving : std::uint8_t { to_list, from_list };

template <Driving Way, Map M>
void require_hub_and_list(const M& map, Cell hub, std::span<const Cell> list, const Options& options) {
    const Layout layout = map.graph().layout;
    require_valid(options, layout);
    require_all(layout, list, Way == Driving::to_list ? "target" : "source");
    if (Way == Driving::from_list && may_stop_short(options)) {
        layout.require(hub, "goal");
    } else {
        require_open(map, hub, Way == Driving::to_list ? "start" : "goal");
    }
}

/// The open cells within `radius` of `center`.
template <Map M>
[[nodiscard]] std::vector<Cell> open_cells_around(const M& map, Cell center, double radius) {
    const Layout layout = map.graph().layout;
    const int reach = static_cast<int>(std::min(radius * 1.2, 1e8)) + 1;
    std::vector<Cell> cells;
    for (int row = std::max(center.row - reach, 0); row <= std::min(center.row + reach, map.rows() - 1);
         ++row) {
        for (int col = std::max(center.col - reach, 0); col <= std::min(center.col + reach, map.cols() - 1);
             ++col) {
            const Step offset = layout.position(Cell{row, col}) - layout.position(center);
            if (squared_length<MovesOf<M>>(offset) <= squared_radius(radius) && map.is_open({row, col})) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

/// Spreads forward from the start until it has met `count` targets.
template <Map M>
[[nodiscard]] NearestRoutes spread_to_list(const M& map, Cell start, std::span<const Cell> targets,
                                           std::size_t count, const Options& options, Route summary) {
    const auto scratch = map.pool().template lease<CellScratch>();
    const auto ends = map.pool().template lease<EndScratch>();
    const Avoiding graph(map.graph(), scratch->avoided);
    scratch->avoided.assign(graph, options.avoid, {&start, 1});
    const auto is_usable = [&](Cell cell) {
        return may_stop_short(options) ||
               (map.is_open(cell) && !scratch->avoided.contains(graph.layout.node(cell)));
    };
    CollectEnds rule(graph, options, targets, is_usable, count, *ends);
    if (rule.has_ends() && count > 0) {
        run_search(ByRisingCost<decltype(graph)>{}, graph, {start, start, &options}, {&start, 1}, map.pool(),
                   scratch->trail, rule, summary);
    }
    NearestRoutes result;
    const auto finds = rule.conclude(summary.status);
    for (const Find& find : finds) {
        NearestRoute& route = result.routes.emplace_back(
            NearestRoute{{RouteStatus::found, {}, 0, summary.expanded}, find.index});
        scratch->itinerary.write_path_to(graph, scratch->trail, find.node, route);
    }
    if (finds.empty() && options.partial && rule.has_ends()) {
        const Node end = summary.expanded > 0 ? rule.approach().end : graph.layout.node(start);
        scratch->itinerary.write_path_to(graph, scratch->trail, end,
                                         result.routes.emplace_back(NearestRoute{summary, {}}));
    }
    result.status = summary.status;
    result.expanded = summary.expanded;
    return result;
}

/// Spreads backward from the goal until it has met `count` sources.
template <Map M>
[[nodiscard]] NearestRoutes spread_from_list(const M& map, Cell goal, std::span<const Cell> sources,
                                             std::size_t count, const Options& options, Route summary) {
    const auto scratch = map.pool().template lease<CellScratch>();
    const auto ends = map.pool().template lease<EndScratch>();
    const Reversed graph(Avoiding(map.graph(), scratch->avoided));
    scratch->avoided.assign(graph, options.avoid, sources);
    const std::vector<Cell> around =
        options.goal_radius > 0 ? open_cells_around(map, goal, options.goal_radius) : std::vector<Cell>();
    std::vector<Cell> goals;
    for (const Cell cell :
         options.goal_radius > 0 ? std::span<const Cell>(around) : std::span<const Cell>(&goal, 1)) {
        if (map.is_open(cell) && !scratch->avoided.contains(graph.layout.node(cell))) {
            goals.push_back(cell);
        }
    }
    const Options limits = limits_of(options);
    CollectEnds rule(graph, limits, sources, [&](Cell cell) { return map.is_open(cell); }, count, *ends);
    if (rule.has_ends() && count > 0) {
        run_search(ByRisingCost<decltype(graph)>{}, graph, {goal, goal, &limits}, goals, map.pool(),
                   scratch->trail, rule, summary);
    }
    NearestRoutes result;
    for (const Find& find : rule.conclude(summary.status)) {
        NearestRoute& route = result.routes.emplace_back(
            NearestRoute{{RouteStatus::found, {}, 0, summary.expanded}, find.index});
        scratch->itinerary.clear();
        scratch->itinerary.retrace(graph, scratch->trail, find.node);
        scratch->itinerary.write(map.graph(), find.node, route);
    }
    result.status = summary.status;
    result.expanded = summary.expanded;
    return result;
}

/// A partial route has to begin at a source, so this search spreads forward from all of them.
template <Map M>
[[nodiscard]] NearestRoute approach_from_list(const M& map, Cell goal, std::span<const Cell> sources,
                                              const Options& options) {
    std::vector<Cell> starts;
    std::copy_if(sources.begin(), sources.end(), std::back_inserter(starts),
                 [&](Cell cell) { return map.is_open(cell); });
    if (starts.empty()) {
        return {};
    }
    const Query query{starts.front(), goal, &options};
    NearestRoute route{
        search_with_options(map, query, MostPromisingFirst(open_grid_bound(map.graph(), goal)), starts, 0),
        {}};
    route.index = static_cast<std::size_t>(std::find(sources.begin(), sources.end(), route.path.front()) -
                                           sources.begin());
    return route;
}

/// The nearest sources by a search from each, so that each avoids all the others.
template <Map M>
[[nodiscard]] NearestRoutes route_each_source(const M& map, Cell goal, std::span<const Cell> sources,
                                              std::size_t count, Options options, std::int64_t expanded) {
    NearestRoutes result{{}, RouteStatus::unreachable, expanded};
    const std::int64_t allowance = options.max_expanded;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        options.max_expanded = allowance - result.expanded;
        Route route =
            map.is_open(sources[index]) ? shortest_path(map, sources[index], goal, options) : Route{};
        result.expanded += route.expanded;
        if (route) {
            result.routes.push_back({std::move(route), index});
        } else if (route.status == RouteStatus::cancelled || result.expanded == allowance ||
                   is_overdue(options)) {
            return {{},
                    route.status == RouteStatus::cancelled ? route.status : RouteStatus::limit_reached,
                    result.expanded};
        } else if (route.status == RouteStatus::limit_reached) {
            result.status = route.status;
        }
    }
    std::sort(result.routes.begin(), result.routes.end(), [](const NearestRoute& a, const NearestRoute& b) {
        return a.cost < b.cost || (a.cost == b.cost && a.index < b.index);
    });
    result.status = result.routes.size() >= count ? RouteStatus::found : result.status;
    result.routes.resize(std::min(result.routes.size(), count));
    return result;
}

/// A listed cell, and the least that a route to it could cost.
struct Prospect {
    double least;
    std::size_t index;
};

/// On a uniform grid a few fast searches, the likeliest first and each capped by the best so far,
/// beat one that spreads. Gives up, and says so, once they have done a good part of its work.
template <Driving Way, GridKind G>
bool try_one_by_one(const G& grid, Cell hub, std::span<const Cell> list, const Options& options,
                    NearestRoute& best) {
    if (!grid.is_uniform() || may_stop_short(options) || !options.avoid.empty()) {
        return false;
    }
    const auto likeliest = grid.pool().template lease<std::vector<Prospect>>();
    const auto bound = open_grid_bound(grid.graph(), hub);
    likeliest->resize(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) {
        (*likeliest)[index] = {
            grid.is_open(list[index]) ? bound(0, {list[index].row, list[index].col}) : blocked, index};
    }
    const std::int64_t allowance = std::min(grid.streets().open_count() / 64 + 64, options.max_expanded / 2);
    Options capped = limits_of(options);
    for (int tries = 0; !likeliest->empty(); ++tries) {
        const auto next =
            std::min_element(likeliest->begin(), likeliest->end(),
                             [](const Prospect& a, const Prospect& b) { return a.least < b.least; });
        const auto [least, index] = std::exchange(*next, {blocked, 0});
        if (least == blocked || tries == 64) {
            return least == blocked;
        }
        capped.max_expanded = allowance - best.expanded;
        Route route = uniform_route(grid, Way == Driving::to_list ? Query{hub, list[index], &capped}
                                                                  : Query{list[index], hub, &capped});
        const bool too_costly = route.status == RouteStatus::limit_reached &&
                                route.expanded < capped.max_expanded && !is_overdue(options);
        route.expanded = best.expanded += route.expanded;
        if (route && (!best || std::pair(route.cost, index) < std::pair(best.cost, best.index.value_or(0)))) {
            capped.max_cost = route.cost;
            best = {std::move(route), index};
            const double limit = cost_limit<decltype(grid.graph())>(best.cost);
            std::erase_if(*likeliest, [&](const Prospect& prospect) { return prospect.least > limit; });
        } else if (too_costly && !best) {
            best.status = RouteStatus::limit_reached;
        } else if (!route && !too_costly && route.status != RouteStatus::unreachable) {
            return false;
        }
    }
    return true;
}

template <Driving Way, Map M>
[[nodiscard]] NearestRoutes spread(const M& map, Cell hub, std::span<const Cell> list, std::size_t count,
                                   const Options& options, std::int64_t expanded) {
    const Route so_far{RouteStatus::unreachable, {}, blocked, expanded};
    if constexpr (Way == Driving::to_list) {
        return spread_to_list(map, hub, list, count, options, so_far);
    } else {
        return spread_from_list(map, hub, list, count, options, so_far);
    }
}

template <Driving Way, Map M>
[[nodiscard]] NearestRoute nearest(const M& map, Cell hub, std::span<const Cell> list,
                                   const Options& options) {
    require_hub_and_list<Way>(map, hub, list, options);
    if (Way == Driving::from_list && options.partial) {
        NearestRoutes whole =
            may_be_interrupted(options) ? NearestRoutes{} : spread<Way>(map, hub, list, 1, options, 0);
        return whole.routes.empty() ? approach_from_list(map, hub, list, options)
                                    : std::move(whole.routes.front());
    }
    NearestRoute best;
    if constexpr (GridKind<M> && Jumpable<MovesOf<M>>) {
        if (try_one_by_one<Way>(map, hub, list, options, best)) {
            return best;
        }
    }
    NearestRoutes found = spread<Way>(map, hub, list, 1, options, best.expanded);
    return found.routes.empty() ? NearestRoute{{found.status, {}, blocked, found.expanded}, {}}
                                : std::move(found.routes.front());
}

template <Driving Way, Map M>
[[nodiscard]] NearestRoutes several_nearest(const M& map, Cell hub, std::span<const Cell> list,
                                            std::size_t count, const Options& options) {
    require_hub_and_list<Way>(map, hub, list, options);
    if (options.partial) {
        refuse("partial asks for one route, so it does not go with a count of routes");
    }
    NearestRoutes found = spread<Way>(map, hub, list, count, options, 0);
    // That search leaves every source open, which can take one unit's route through another unit.
    const auto is_sound = [&](const Route& route) {
        return avoids(map, {route.path.front(), hub, &options}, route.path);
    };
    if (Way == Driving::from_list && !options.avoid.empty() &&
        !std::all_of(found.routes.begin(), found.routes.end(), is_sound)) {
        return route_each_source(map, hub, list, count, options, found.expanded);
    }
    return found;
}

} // namespace swiftroute::detail
