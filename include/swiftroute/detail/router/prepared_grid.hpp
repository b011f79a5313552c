// A router's grid and preparation, and a route between two cells by the best method that those allow.
#pragma once

#include <swiftroute/detail/dissection/dissection_route.hpp>
#include <swiftroute/detail/landmarks/guided_route.hpp>
#include <swiftroute/detail/query/cost_rows.hpp>
#include <swiftroute/detail/query/fastest_route.hpp>
#include <swiftroute/detail/router/upkeep.hpp>

#include <cstdint>

namespace swiftroute::detail {

/// A grid with its preparation as it stands. It changes nothing, so its answers do not depend on threads.
template <GridKind G>
class PreparedGrid {
    using Moves = MovesOf<G>;

public:
    PreparedGrid(const G& grid, const Upkeep<Moves>& upkeep)
        : grid_(&grid), upkeep_(&upkeep), preparation_(upkeep.preparation(grid.log())) {}

    [[nodiscard]] bool is_current() const { return preparation_ != nullptr; }

    [[nodiscard]] const G& grid() const { return *grid_; }
    [[nodiscard]] const Layout& layout() const { return grid_->passability().layout(); }

    /// At most one of these two is not null.
    [[nodiscard]] const Regions* regions() const {
        return is_current() && preparation_->dissection() ? &preparation_->dissection()->regions() : nullptr;
    }

    [[nodiscard]] const Landmarks<Moves>* landmarks() const {
        return is_current() && preparation_->landmarks() ? &*preparation_->landmarks() : nullptr;
    }

    /// About what the way from one end takes to work out. Only if it has `regions`.
    [[nodiscard]] double climb_work() const { return preparation_->dissection()->query_work() / 2; }

    [[nodiscard]] double jumping_work() const { return RouterMapOf(*grid_).jumping_work(); }

    /// How many cells Dijkstra's search expands in the time that a search with landmarks expands one.
    [[nodiscard]] std::int64_t cells_per_step() const {
        if (grid_->is_uniform()) {
            return cells_per_jump<Moves>;
        }
        return jumping_work() == infinity ? cells_per_guided_step : 2 * cells_per_jump<Moves>;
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

private:
    /// Beside a cost so many times the lowest, a sum no longer shows which of two ways is cheaper.
    static constexpr double widest_range = 0x1p40;

    const G* grid_;
    const Upkeep<Moves>* upkeep_;
    const Preparation<Moves>* preparation_;
};

} // namespace swiftroute::detail
