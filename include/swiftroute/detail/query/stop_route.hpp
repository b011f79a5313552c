// Routes by jump point search on a grid of squares that is mostly plain, under any options.
#pragma once

#include <swiftroute/detail/grid/geometry.hpp>
#include <swiftroute/detail/jump/stop_search.hpp>
#include <swiftroute/detail/query/race.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace swiftroute::detail {

template <SquareMoves Moves>
class StopRoute {
public:
    /// Says whether it settled the query. If not, `route` holds only the expansions that it added.
    SWIFTROUTE_NOINLINE bool operator()(const SquareGridView<Moves>& grid, const Query& query,
                                        const StopGuide* guide, Route& route) {
        const Options& options = *query.options;
        const double limit = cost_limit(options.max_cost, grid.has_whole_costs);
        const Layout& layout = grid.layout();
        const Step offset = layout.offset(layout.position(query.start), layout.position(query.goal));
        double reach = first_detour * Moves::distance(offset) + least_reach;
        while (index_.prepare(grid)) {
            const double horizon = list_avoided(grid, query, reach * index_.usual_cost());
            if (cells_per_avoided * std::ssize(in_reach_) > grid.passability->open_count()) {
                return false;
            }
            const bool is_settled = search(grid, query, guide, std::min(limit, horizon), route);
            if (!is_settled || route.status != RouteStatus::limit_reached || limit <= horizon ||
                route.expanded == options.max_expanded || is_overdue(options)) {
                return is_settled;
            }
            reach *= growth;
        }
        return false;
    }

    /// How many turns and stops a scan could meet. Nothing, if it would settle no query.
    [[nodiscard]] std::optional<std::int64_t> turn_count(const SquareGridView<Moves>& grid) {
        return index_.prepare(grid) ? std::optional(index_.planes().turn_count()) : std::nullopt;
    }

private:
    /// An avoided cell makes nine stops, and they may be a third of the open cells.
    static constexpr std::int64_t cells_per_avoided = 27;
    /// Marking one takes time, so only those are marked that a route of this many times the distance, and a
    /// few cells more, could come to. If there is no such route, the reach grows.
    static constexpr double first_detour = 2;
    static constexpr double least_reach = 8;
    static constexpr double growth = 4;

    /// Lists at least the avoided cells that can bar a route that costs up to `horizon`. Returns the cost up
    /// to which the list is enough.
    double list_avoided(const SquareGridView<Moves>& grid, const Query& query, double horizon) {
        const Options& options = *query.options;
        const Layout& layout = grid.layout();
        // A diagonal can be barred by a cell beside it.
        const double longest =
            horizon / grid.lowest_rate() + longest_distance_within<Moves>(options.goal_radius) + 2;
        const auto distance = [&](Cell from, Cell to) {
            return Moves::distance(layout.offset({from.row, from.col}, {to.row, to.col}));
        };
        nearby_.resize(options.avoid.size());
        std::size_t count = 0;
        for (const Cell cell : options.avoid) {
            nearby_[count] = cell;
            count += distance(query.start, cell) + distance(cell, query.goal) <= longest ? 1U : 0U;
        }
        // To save half of the marking is not worth the risk of a second search.
        const bool takes_all = options.partial || 2 * count >= options.avoid.size();
        in_reach_ =
            takes_all ? std::span<const Cell>(options.avoid) : std::span<const Cell>(nearby_.begin(), count);
        return takes_all ? infinity : horizon;
    }

    /// The same as the call, for routes that cost up to `limit`.
    bool search(const SquareGridView<Moves>& grid, const Query& query, const StopGuide* guide, double limit,
                Route& route) {
        const Options& options = *query.options;
        const AvoidedCells* avoided = avoided_.assign(grid.layout(), Moves::steps, in_reach_);
        const bool has_goal = list_goals(grid, query, avoided);
        route = {.expanded = route.expanded};
        if (goals_.empty()) {
            return !options.partial;
        }
        for (const Cell cell : in_reach_) {
            index_.add_stops(grid, cell, 1);
        }
        for (const Cell cell : goals_) {
            index_.add_stops(grid, cell, 0);
        }
        index_.add_stops(grid, query.start, 0);

        const std::span<const Cell> goals(goals_.begin(), goals_.size());
        const std::span<const Cell> start(&query.start, 1);
        bool is_forward = false;
        bool gave_up = false;
        const auto make = [&](StopScratch<Moves>& scratch, Cell /*from*/, Cell to) {
            is_forward = !is_forward;
            return StopSearch<Moves>({{&grid, avoided, is_forward},
                                      &index_,
                                      is_forward ? start : goals,
                                      is_forward ? goals : start,
                                      to,
                                      cost_limit(limit, false),
                                      is_forward && options.partial && may_be_interrupted(options),
                                      &gave_up,
                                      guide},
                                     scratch);
        };
        race<StopScratch<Moves>>(
            *grid.pool, {query.start, query.goal, &options}, make, jump_head_start,
            [](const auto&, std::int64_t) { return false; }, route);
        const bool is_over = !route.path.empty() && route.cost > limit;
        if (gave_up || is_over || route.path.empty()) {
            route = {
                route && is_over ? RouteStatus::limit_reached : route.status, {}, blocked, route.expanded};
            return !gave_up && !options.partial;
        }
        route.status = route && !has_goal ? RouteStatus::unreachable : route.status;
        return true;
    }

    /// Lists the cells on which the route can end, and returns true. If there are none, lists those on which
    /// a partial route would best end.
    bool list_goals(const SquareGridView<Moves>& grid, const Query& query, const AvoidedCells* avoided) {
        const Layout& layout = grid.layout();
        const Geometry geometry{layout, Moves::distance};
        const double radius = query.options->goal_radius;
        const auto is_usable = [&](Cell cell) {
            return grid.is_open(layout.node(cell)) &&
                   (avoided == nullptr || cell == query.start || !avoided->contains(layout.node(cell)));
        };
        const auto is_within = [&](Step offset) {
            return squared_length<Moves>(offset) <= squared_radius(radius);
        };
        goals_.clear();
        if (is_within(layout.offset(layout.position(query.start), layout.position(query.goal)))) {
            goals_.push_back(query.start);
            return true;
        }
        bool has_goal = false;
        geometry.for_each_cell_around(query.goal, radius, [&](Cell cell, Step offset) {
            // A route enters the area on its rim, or by a link.
            const bool is_entry = !is_within({magnitude(offset.down) + 1, magnitude(offset.right) + 1}) ||
                                  index_.stops().test(layout.node(cell));
            if (is_within(offset) && is_usable(cell)) {
                has_goal = true;
                if (is_entry) {
                    goals_.push_back(cell);
                }
            }
        });
        constexpr int widest = 64; // How far to look for an open cell.
        for (int reach = 1; !has_goal && query.options->partial && reach <= widest && goals_.empty();
             reach *= 2) {
            double least = reach;
            geometry.for_each_cell_around(query.goal, reach, [&](Cell cell, Step offset) {
                if (const double distance = Moves::distance(offset); distance <= least && is_usable(cell)) {
                    goals_.resize(distance < least ? 0 : goals_.size());
                    goals_.push_back(cell);
                    least = distance;
                }
            });
        }
        std::make_heap(goals_.begin(), goals_.end());
        std::sort_heap(goals_.begin(), goals_.end());
        return has_goal;
    }

    StopIndex<Moves> index_;
    std::span<const Cell> in_reach_; // Of the avoided cells: all, or some in `nearby_`.
    Buffer<Cell> nearby_;
    AvoidedCells avoided_;
    Buffer<Cell> goals_;
};

/// Says whether it settled the query, and adds to `route.expanded`. It settles none on a view or on hexes.
template <Map M>
bool try_stop_route([[maybe_unused]] const M& map, [[maybe_unused]] const Query& query,
                    [[maybe_unused]] Route& route, [[maybe_unused]] const StopGuide* guide = nullptr) {
    if constexpr (GridKind<M> && SquareMoves<MovesOf<M>>) {
        return (*map.pool().template lease<StopRoute<MovesOf<M>>>())(SquareGridView(map), query, guide,
                                                                     route);
    } else {
        return false;
    }
}

} // namespace swiftroute::detail
