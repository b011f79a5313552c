// What a Router holds, and the upkeep that goes before and after each of its queries.
#pragma once

#include <swiftroute/batch.hpp>
#include <swiftroute/cost_matrix.hpp>
#include <swiftroute/detail/router/prepared_route.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute::detail {

template <GridKind G>
class RoutedGrid {
public:
    RoutedGrid(G&& taken, std::optional<std::size_t> budget, RouterTuning tuning)
        : grid(std::move(taken)), upkeep({budget.value_or(default_budget(grid.size())), tuning}) {}

    RoutedGrid(const RoutedGrid& other) : grid(other.grid), upkeep(other.upkeep, other.grid.log()) {}
    RoutedGrid(RoutedGrid&&) noexcept = default;
    RoutedGrid& operator=(const RoutedGrid& other) {
        *this = RoutedGrid(other);
        return *this;
    }
    RoutedGrid& operator=(RoutedGrid&&) noexcept = default;
    ~RoutedGrid() = default;

    [[nodiscard]] bool is_prepared() const {
        return upkeep.is_current(grid.log()) &&
               !upkeep.are_landmarks_failing(grid.passability().open_count());
    }

    bool prepare(const Options& limits) { return upkeep.prepare(RouterMapOf(grid), limits); }

    [[nodiscard]] Route route(Cell start, Cell goal, const Options& options) const {
        Route route;
        with_upkeep([&] { return distance(start, goal); }, options,
                    [&](const PreparedGrid<G>& prepared) {
                        route = prepared_route(prepared, start, goal, options);
                        return route.expanded;
                    });
        return route;
    }

    template <Driving Way>
    [[nodiscard]] NearestRoute nearest(Cell hub, const EndList& list, const Options& options) const {
        require_hub_and_list<Way>(grid, hub, list, options);
        const auto plain = [&](const Options& limits) {
            NearestRoutes found;
            const NearestRoute& best =
                found.routes.emplace_back(detail::nearest<Way>(grid, hub, list, limits));
            found.status = best.status;
            found.expanded = best.expanded;
            return found;
        };
        NearestRoute route;
        with_upkeep([&] { return least_distance(hub, list.cells()); }, options,
                    [&](const PreparedGrid<G>& prepared) {
                        route = first_of(prepared_nearest(prepared, Way, hub, list, 1, options, plain));
                        return route.expanded;
                    });
        return route;
    }

    template <Driving Way>
    [[nodiscard]] NearestRoutes several_nearest(Cell hub, const EndList& list, std::size_t count,
                                                const Options& options) const {
        require_hub_and_list<Way>(grid, hub, list, options);
        const auto plain = [&](const Options& limits) {
            return detail::several_nearest<Way>(grid, hub, list, count, limits);
        };
        NearestRoutes routes;
        with_upkeep([&] { return least_distance(hub, list.cells()); }, options,
                    [&](const PreparedGrid<G>& prepared) {
                        routes = prepared_nearest(prepared, Way, hub, list, count, options, plain);
                        return routes.expanded;
                    });
        return routes;
    }

    [[nodiscard]] CostMatrix cost_matrix(std::span<const Cell> sources, std::span<const Cell> targets) const {
        const auto across = [&] {
            return static_cast<double>(std::min(sources.size(), targets.size())) *
                   (grid.rows() + grid.cols());
        };
        return fill_matrix<CostMatrix>(grid, sources, targets,
                                       [&](auto way, auto hubs, auto others, auto store) {
                                           with_upkeep(across, {}, [&](const PreparedGrid<G>& prepared) {
                                               return prepared_costs<way()>(prepared, hubs, others, store);
                                           });
                                       });
    }

    [[nodiscard]] std::vector<Route> route_all(std::span<const Trip> trips, const Options& options,
                                               std::size_t threads) const {
        const auto total_distance = [&] {
            double total = 0;
            for (const Trip trip : trips) {
                total += distance(trip.start, trip.goal);
            }
            return total;
        };
        std::vector<Route> routes;
        with_upkeep(total_distance, options, [&](const PreparedGrid<G>& prepared) {
            routes = swiftroute::route_all(Snapshot{&prepared}, trips, options, threads);
            std::int64_t expanded = 0;
            for (const Route& route : routes) {
                expanded += route.expanded;
            }
            return expanded;
        });
        return routes;
    }

    G grid;
    Upkeep<MovesOf<G>> upkeep;

private:
    /// A `Planner` that does no upkeep.
    struct Snapshot {
        const PreparedGrid<G>* prepared;

        [[nodiscard]] Route route(Cell start, Cell goal, const Options& options) const {
            return prepared_route(*prepared, start, goal, options);
        }
    };

    static std::size_t default_budget(std::uint64_t cells) {
        return static_cast<std::size_t>(
            std::clamp<std::uint64_t>(64 * cells, 128U << 20U, std::numeric_limits<std::size_t>::max()));
    }

    /// 0 if either is off the map, which the query then refuses.
    [[nodiscard]] double distance(Cell a, Cell b) const {
        const Layout& layout = grid.passability().layout();
        return layout.contains(a) && layout.contains(b)
                   ? MovesOf<G>::distance(layout.offset(layout.position(a), layout.position(b)))
                   : 0;
    }

    [[nodiscard]] double least_distance(Cell hub, std::span<const Cell> list) const {
        double least = grid.rows() + grid.cols();
        for (const Cell cell : list) {
            least = std::min(least, distance(hub, cell));
        }
        return least;
    }

    /// `answer` returns its expansions. `span()` is the distance that the query covers.
    void with_upkeep(FunctionRef<double()> span, const Options& options,
                     FunctionRef<std::int64_t(const PreparedGrid<G>&)> answer) const {
        if (upkeep.is_current(grid.log())) {
            answer({grid, upkeep});
            return;
        }
        const RouterMapOf map(grid);
        const double covered = span();
        upkeep.before_query(map, covered, options);
        const PreparedGrid<G> prepared(grid, upkeep);
        const std::int64_t expanded = answer(prepared);
        if (!prepared.is_current()) {
            constexpr Work per_jump = 30;
            constexpr Work per_cell = 4 + direction_count<MovesOf<G>>;
            constexpr std::int64_t setup = 10; // Takes as long as this many expansions.
            const Work each = map.jumping_work() != infinity ? per_jump : per_cell;
            upkeep.after_plain_query(map, covered, each * (expanded + setup), options);
        }
    }
};

} // namespace swiftroute::detail
