// The nearest of many, by one search that goes on until it has met enough of them.
#pragma once

#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/query/head_start_search.hpp>
#include <swiftroute/detail/query/one_by_one.hpp>
#include <swiftroute/detail/query/uniform_route.hpp>
#include <swiftroute/detail/query/weighted_route.hpp>
#include <swiftroute/end_list.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// A search runs out from the one cell, the *hub*: along the moves if routes are driven to the list, and
/// against them if they are driven from it.
template <Driving Way, Map M>
[[nodiscard]] auto graph_from_hub(const M& map) {
    if constexpr (Way == Driving::to_list) {
        return map.graph();
    } else {
        return map.graph().reversed();
    }
}

template <Driving Way, Map M>
void require_hub_and_list(const M& map, Cell hub, const EndList& list, const Options& options) {
    require_valid(options, map.graph().layout);
    require_all(map.graph().layout, list.cells(), Way == Driving::to_list ? "target" : "source");
    if constexpr (Way == Driving::to_list) {
        require_open(map, hub, "start");
    } else {
        require_goal(map, hub, options);
    }
}

template <Map M>
[[nodiscard]] std::vector<Cell> open_cells_within(const M& map, Cell center, double radius) {
    const Geometry geometry{map.graph().layout, MovesOf<M>::distance};
    std::vector<Cell> cells;
    geometry.for_each_cell_around(center, radius, [&](Cell cell, Step offset) {
        if (geometry.squared_length(offset) <= squared_radius(radius) && map.is_open(cell)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

/// `write(find, route)` writes the path to a target that was found or, given null, the partial route.
[[nodiscard]] SWIFTROUTE_NOINLINE inline NearestRoutes
routes_for(std::span<const Targets::Find> finds, const EndList& list, const Route& summary, bool partial,
           FunctionRef<void(const Targets::Find*, Route&)> write) {
    NearestRoutes result{std::vector<NearestRoute>(finds.empty() && partial ? 1 : finds.size()),
                         summary.status, summary.expanded};
    for (std::size_t rank = 0; rank < result.routes.size(); ++rank) {
        NearestRoute& route = result.routes[rank];
        route.status = finds.empty() ? summary.status : RouteStatus::found;
        route.expanded = summary.expanded;
        route.index = finds.empty() ? std::nullopt : std::optional(finds[rank].index);
        write(finds.empty() ? nullptr : &finds[rank], route);
        route.cost += finds.empty() ? 0 : list.head_start(finds[rank].index);
    }
    return result;
}

/// The routes for the `count` nearest listed cells, after `expanded` expansions by other methods. If
/// there is none, a partial route to a list stands in its place.
template <Driving Way, Map M>
[[nodiscard]] NearestRoutes search_from_hub(const M& map, Cell hub, const EndList& list, std::size_t count,
                                            const Options& options, std::int64_t expanded) {
    const auto work = map.pool().template lease<Workspace>();
    auto graph = graph_from_hub<Way>(map);
    graph.settings.avoided = work->avoided.assign(graph.layout, MovesOf<M>::steps, options.avoid);
    Targets::Question question = question_for(graph, list.cells(), count, options);
    question.head_starts = list.head_starts();
    question.limit = cost_limit(options.max_cost, graph.has_whole_costs() && list.head_starts().empty());
    if constexpr (Way == Driving::to_list) {
        question.steps = MovesOf<M>::steps;
        if constexpr (GridKind<M>) {
            question.links = graph.has_links() ? &graph.far_moves->links : nullptr;
        }
    }
    std::span<const Cell> starts(&hub, map.is_open(hub) ? 1 : 0);
    std::vector<Cell> around_goal;
    if constexpr (Way == Driving::from_list) {
        // The radius is round the hub, and routes begin just on the listed cells.
        if (std::exchange(question.radius, 0) > 0) {
            starts = around_goal = open_cells_within(map, hub, options.goal_radius);
        }
        question.partial = false;
    }
    CheapestFirst search(graph, work->tree, work->open);
    Route summary;
    summary.expanded = expanded;
    const auto finds = find_targets(map, graph, search.engine(), *work, starts, question, options, summary);

    return routes_for(finds, list, summary, question.partial && !list.cells().empty(),
                      [&](const Targets::Find* find, Route& route) {
                          if (find != nullptr) {
                              work->itinerary.write_branch(graph, work->tree, find->node, route);
                          } else {
                              write_partial_route(graph, work->tree, *work, hub, route);
                          }
                      });
}

/// The first in the list with this cell and head start. There must be one.
[[nodiscard]] inline std::size_t index_of_end(const EndList& list, Cell cell, double head_start) {
    std::size_t index = 0;
    while (list.cells()[index] != cell || list.head_start(index) != head_start) {
        ++index;
    }
    return index;
}

/// A partial route has to begin at a source, so this search runs forward from all of them.
template <Map M>
[[nodiscard]] NearestRoute approach_from_list(const M& map, Cell goal, const EndList& sources,
                                              const Options& options, std::int64_t expanded) {
    const std::span<const Cell> cells = sources.cells();
    std::vector<Cell> starts;
    Buffer<double> head_starts;
    bool is_any_over_limit = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (const double head_start = sources.head_start(index);
            map.is_open(cells[index]) && head_start != blocked) {
            is_any_over_limit = is_any_over_limit || head_start > options.max_cost;
            if (head_start <= options.max_cost) {
                starts.push_back(cells[index]);
                head_starts.push_back(head_start);
            }
        }
    }
    NearestRoute route{{RouteStatus::unreachable, {}, blocked, expanded}, {}};
    if (!starts.empty()) {
        const auto work = map.pool().template lease<Workspace>();
        auto graph = map.graph();
        graph.settings.avoided = work->avoided.assign(graph.layout, MovesOf<M>::steps, options.avoid);
        graph.aim_at(goal, options.goal_radius);
        Targets::Question question = question_for(graph, {&goal, 1}, 1, options);
        question.limit =
            cost_limit(options.max_cost, graph.has_whole_costs() && sources.head_starts().empty());
        HeadStartSearch search(graph, *work, {head_starts.begin(), head_starts.size()});
        const auto finds = find_targets(map, graph, search, *work, starts, question, options, route);
        const auto first = std::min_element(head_starts.begin(), head_starts.end()) - head_starts.begin();
        if (finds.empty()) {
            write_partial_route(graph, work->tree, *work, starts.begin()[first], route);
        } else {
            work->itinerary.write_branch(graph, work->tree, finds.front().node, route);
        }
        const double head_start = work->tree.cost(graph.layout.node(route.path.front())).value();
        route.index = index_of_end(sources, route.path.front(), head_start);
        route.cost += head_start;
    }
    if (is_any_over_limit && route.status == RouteStatus::unreachable) {
        route.status = RouteStatus::limit_reached;
    }
    return route;
}

/// One jump point search for each listed cell. False if that was given up.
template <MoveKind Moves>
bool try_jumping_to_each(const UniformGrid<Moves>& grid, Driving way, Cell hub, const EndList& list,
                         const Options& options, NearestRoute& best) {
    constexpr std::int64_t cells_per_step = 64; // Of the open cells, for each step that all tries may take.
    const std::span<const Cell> cells = list.cells();
    const Layout& layout = grid.passability->layout();
    const auto least_cost = [&](std::size_t index) {
        const Cell cell = cells[index];
        return grid.is_open(cell) ? grid.cost * Moves::distance(layout.position(hub) - layout.position(cell))
                                  : blocked;
    };
    const auto route = [&](std::size_t index, const Options& limits) {
        return uniform_route(grid, way == Driving::to_list ? Query{hub, cells[index], &limits}
                                                           : Query{cells[index], hub, &limits});
    };
    return try_one_by_one(
        {&list, least_cost, route, grid.passability->open_count() / cells_per_step, grid.has_whole_costs},
        *grid.pool, options, best);
}

[[nodiscard]] inline NearestRoute first_of(NearestRoutes found) {
    return found.routes.empty() ? NearestRoute{{found.status, {}, blocked, found.expanded}, {}}
                                : std::move(found.routes.front());
}

template <Driving Way, Map M>
[[nodiscard]] NearestRoute nearest(const M& map, Cell hub, const EndList& list, const Options& options) {
    require_hub_and_list<Way>(map, hub, list, options);
    NearestRoute best;
    if constexpr (GridKind<M>) {
        if (map.is_uniform() && !may_stop_short(options) && options.avoid.empty() &&
            try_jumping_to_each(UniformGrid(map), Way, hub, list, options, best)) {
            return best;
        }
    }
    const bool needs_approach = Way == Driving::from_list && options.partial;
    NearestRoutes found;
    if (!needs_approach || !may_be_interrupted(options)) {
        found = search_from_hub<Way>(map, hub, list, 1, options, best.expanded);
    }
    if constexpr (Way == Driving::from_list) {
        if (needs_approach && found.routes.empty()) {
            return approach_from_list(map, hub, list, options, found.expanded);
        }
    }
    return first_of(std::move(found));
}

template <Driving Way, Map M>
[[nodiscard]] NearestRoutes several_nearest(const M& map, Cell hub, const EndList& list, std::size_t count,
                                            const Options& options) {
    require_hub_and_list<Way>(map, hub, list, options);
    if (options.partial) {
        refuse("partial asks for one route, so it does not go with a count of routes");
    }
    return search_from_hub<Way>(map, hub, list, count, options, 0);
}

} // namespace swiftroute::detail
