// A router's queries, each by the best method that its preparation allows.
#pragma once

#include <swiftroute/detail/dissection/dissection_costs.hpp>
#include <swiftroute/detail/landmarks/guided_route.hpp>
#include <swiftroute/detail/query/cost_rows.hpp>
#include <swiftroute/detail/query/fastest_route.hpp>
#include <swiftroute/detail/router/upkeep.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace swiftroute::detail {

/// A grid with its preparation as it stands. It changes nothing, so its answers do not depend on threads.
template <GridKind G>
class PreparedGrid {
    using Moves = MovesOf<G>;

public:
    PreparedGrid(const G& grid, const Upkeep<Moves>& upkeep)
        : grid_(&grid), upkeep_(&upkeep), preparation_(upkeep.preparation(grid.log())) {}

    [[nodiscard]] bool is_current() const { return preparation_ != nullptr; }

    [[nodiscard]] Route route(Cell start, Cell goal, const Options& options) const {
        const Query query = checked_query(*grid_, start, goal, options);
        const auto by_astar = [&](std::int64_t expanded) {
            const auto over = [&](const auto& graph) {
                return route_with_options<AStar>(*grid_, graph, {&start, 1}, goal, options, expanded);
            };
            // Landmarks bound the way to the goal itself, which says nothing of a route that ends elsewhere.
            return landmarks() != nullptr && !may_stop_short(options) && are_ordinary(start, goal)
                       ? over(LandmarkGraph(grid_->graph(), *landmarks(), goal))
                       : over(grid_->graph());
        };
        return with_every_option(
            *grid_, query, regions() != nullptr || landmarks() != nullptr, [&] { return fast_route(query); },
            by_astar);
    }

    /// Nothing, if the preparation is of no use for this. The arguments have been checked.
    [[nodiscard]] std::optional<NearestRoutes> nearest(Driving way, Cell hub, const EndList& list,
                                                       std::size_t count, const Options& options) const {
        if (may_stop_short(options) || count == 0) {
            return std::nullopt;
        }
        const auto between = [&](std::size_t index, const Options& limits) {
            return fast_route(way == Driving::to_list ? Query{hub, list.cells()[index], &limits}
                                                      : Query{list.cells()[index], hub, &limits});
        };
        NearestRoutes found;
        bool is_settled = false;
        if (regions() != nullptr) {
            is_settled = nearest_by_tables(way, hub, list, count, options, between, found);
        } else if (landmarks() != nullptr && !grid_->is_uniform() && count == 1 && are_ordinary(hub, hub)) {
            const auto least_cost = [&](std::size_t index) {
                const Cell cell = list.cells()[index];
                if (!grid_->is_open(cell) || landmarks()->connectivity().are_apart(hub, cell)) {
                    return blocked;
                }
                const auto [from, to] = way == Driving::to_list ? std::pair(hub, cell) : std::pair(cell, hub);
                return are_ordinary(from, to) ? LandmarkGraph(grid_->graph(), *landmarks(), to)
                                                    .estimate(0, layout().node(from), {})
                                              : 0;
            };
            NearestRoute& best = found.routes.emplace_back();
            is_settled = try_one_by_one({&list, least_cost, between,
                                         grid_->passability().open_count() / (2 * cells_per_step()),
                                         grid_->graph().has_whole_costs()},
                                        grid_->pool(), options, best);
            found = {best ? std::move(found.routes) : std::vector<NearestRoute>(), best.status,
                     best.expanded};
        }
        // The nearest with nothing avoided are still the nearest, if their routes keep clear.
        for (const NearestRoute& route : found.routes) {
            is_settled = is_settled && (options.avoid.empty() || avoids(*grid_, options.avoid, route.path));
        }
        return is_settled ? std::optional(std::move(found)) : std::nullopt;
    }

    /// Calls `store(hub, other, cost)` for at least each pair that has a route, and returns the expansions.
    template <Driving Way>
    // NOLINTNEXTLINE(modernize-use-nodiscard): a matrix reports no expansions.
    std::int64_t costs(std::span<const Cell> hubs, std::span<const Cell> others, StoreCost store) const {
        if (regions() != nullptr) {
            grid_->pool().template lease<DissectionCosts>()->matrix(
                *regions(), grid_->passability().open(), hubs, others, Way == Driving::from_list, store);
            return 0;
        }
        if (landmarks() == nullptr) {
            return find_costs<Way>(*grid_, hubs, others, store);
        }
        const Options options;
        const auto guided = [&](Cell hub, Cell other) {
            return fast_route(Way == Driving::to_list ? Query{hub, other, &options, false}
                                                      : Query{other, hub, &options, false});
        };
        const PairSearch by_pair{guided, cells_per_step()};
        return find_costs<Way>(*grid_, hubs, others, store, &by_pair, grid_->passability().open_count());
    }

private:
    /// Beside a cost so many times the lowest, a sum no longer shows which of two ways is cheaper.
    static constexpr double widest_range = 0x1p40;

    [[nodiscard]] const Layout& layout() const { return grid_->passability().layout(); }

    [[nodiscard]] const Regions* regions() const {
        return is_current() && preparation_->dissection() ? &preparation_->dissection()->regions() : nullptr;
    }

    [[nodiscard]] const Landmarks<Moves>* landmarks() const {
        return is_current() && preparation_->landmarks() ? &*preparation_->landmarks() : nullptr;
    }

    /// How many cells Dijkstra's search expands in the time that a search with landmarks expands one.
    [[nodiscard]] std::int64_t cells_per_step() const {
        if (grid_->is_uniform()) {
            return cells_per_jump<Moves>;
        }
        return RouterMapOf(*grid_).jumping_work() != infinity ? 2 * cells_per_jump<Moves>
                                                              : cells_per_guided_step;
    }

    [[nodiscard]] bool is_precise(double cost) const {
        return cost < widest_range * grid_->graph().cheapest_arc();
    }
    [[nodiscard]] bool are_ordinary(Cell a, Cell b) const {
        return is_precise(grid_->cost(a) + grid_->cost(b));
    }

    /// Honors the limits of the query, but not its other options.
    [[nodiscard]] Route fast_route(const Query& query) const {
        const Options& options = *query.options;
        Route route;
        if (regions() != nullptr) {
            if (const auto status = interruption(options)) {
                return {*status, {}, blocked, 0};
            }
            const auto search = grid_->pool().template lease<DissectionRoute>();
            route = search->cost(*regions(), query.start, query.goal);
            if (route.expanded > options.max_expanded) {
                return {RouteStatus::limit_reached, {}, blocked, options.max_expanded};
            }
            if (!route || is_precise(route.cost)) {
                drop_if_over(cost_limit(options.max_cost, grid_->graph().has_whole_costs()), route);
                if (route) {
                    search->write_path(*regions(), route.path);
                }
                return route;
            }
        } else if (landmarks() != nullptr && are_ordinary(query.start, query.goal)) {
            if (try_landmark_route(*grid_, *landmarks(), query, route)) {
                return route;
            }
            upkeep_->note_waste(preparation_->has_read_edits() ? route.expanded : 0);
        }
        if (route.expanded == 0) {
            return fastest_route(*grid_, query);
        }
        Options rest = limits_of(options);
        rest.max_expanded -= route.expanded;
        Route plain = fastest_route(*grid_, {query.start, query.goal, &rest, query.wants_path});
        plain.expanded += route.expanded;
        return plain;
    }

    bool nearest_by_tables(Driving way, Cell hub, const EndList& list, std::size_t count,
                           const Options& options, FunctionRef<Route(std::size_t, const Options&)> between,
                           NearestRoutes& found) const {
        if (interruption(options)) {
            return false;
        }
        const auto search = grid_->pool().template lease<DissectionCosts>();
        const auto finds = search->nearest(*regions(), grid_->passability().open(), hub, list,
                                           way == Driving::from_list, count, found.expanded);
        found.status = finds.size() == count ? RouteStatus::found : RouteStatus::unreachable;
        for (const DissectionCosts::Find& find : finds) {
            if (find.cost > cost_limit(options.max_cost,
                                       grid_->graph().has_whole_costs() && list.head_starts().empty())) {
                found.status = RouteStatus::limit_reached;
                break;
            }
            found.routes.push_back({between(find.index, {}), find.index});
            found.routes.back().cost = find.cost; // So that rounding cannot put them out of order.
            found.routes.back().expanded = found.expanded;
        }
        return found.expanded <= options.max_expanded && (finds.empty() || is_precise(finds.back().cost));
    }

    const G* grid_;
    const Upkeep<Moves>* upkeep_;
    const Preparation<Moves>* preparation_;
};

} // namespace swiftroute::detail
