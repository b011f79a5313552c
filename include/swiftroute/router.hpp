// Router: a grid prepared for many queries, which stays exact as it is edited.
#pragma once

#include <swiftroute/batch.hpp>
#include <swiftroute/cost_matrix.hpp>
#include <swiftroute/detail/router/routed_grid.hpp>
#include <swiftroute/detail/unsigned.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/nearest.hpp>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace swiftroute {

enum class RouterMethod : std::uint8_t {
    plain,      ///< As `shortest_path`: nothing fits the budget or would help, or it is out of date.
    dissection, ///< Tables of costs between the cells of narrow cuts.
    landmarks,  ///< Each cell's distances to a few others, which guide a search.
};

/// Owns a grid, and answers as `shortest_path` would, but faster. Edits are those of `Grid`, take no longer,
/// and need the router to themselves. Const calls are safe from any number of threads.
///
/// An edit only leaves the preparation out of date. A query first brings it up to date if that is likely to
/// be less work than doing without, and otherwise does without and spends a sixteenth of its time on it.
/// `prepare` does all that is left.
template <GridKind G = Grid<>>
class Router {
    static constexpr bool has_costs = !std::same_as<typename G::cost_type, Unit>;

public:
    /// Takes the grid itself, so that no copy is left to be edited by mistake, and prepares it. It keeps to a
    /// `memory_budget`, in bytes and grid included; the default is 64 bytes a cell or 128 MB, whichever is
    /// more.
    explicit Router(G&& grid, std::optional<detail::Unsigned> memory_budget = std::nullopt,
                    detail::RouterTuning tuning = {})
        : routed_(std::move(grid),
                  memory_budget ? std::optional(memory_budget->checked("memory_budget")) : std::nullopt,
                  tuning) {
        prepare();
    }

    [[nodiscard]] const G& grid() const& { return routed_.grid; }
    [[nodiscard]] G grid() const&& { return routed_.grid; }

    /// A cheapest route. It is checked, and takes options, as `shortest_path`.
    [[nodiscard]] Route route(Cell start, Cell goal, const Options& options = {}) const {
        return routed_.route(start, goal, options);
    }

    void close(Cell cell) { routed_.grid.close(cell); }
    void close(const Area& area) { routed_.grid.close(area); }
    void open(Cell cell) { routed_.grid.open(cell); }
    void open(const Area& area) { routed_.grid.open(area); }

    void set_cost(Cell cell, double cost)
        requires has_costs
    {
        routed_.grid.set_cost(cell, cost);
    }

    void set_cost(const Area& area, double cost)
        requires has_costs
    {
        routed_.grid.set_cost(area, cost);
    }

    void forbid(Cell from, Cell to) { routed_.grid.forbid(from, to); }
    void allow(Cell from, Cell to) { routed_.grid.allow(from, to); }
    void link(Cell from, Cell to, double cost) { routed_.grid.link(from, to, cost); }
    void unlink(Cell from, Cell to) { routed_.grid.unlink(from, to); }
    void wrap(Wrap edges) { routed_.grid.wrap(edges); }

    /// Takes on a whole new map of the same size. Only what differs counts as edited.
    void assign(const G& map) { routed_.grid.assign(map); }

    /// Whether `prepare` has nothing to do. Right answers never depend on it.
    [[nodiscard]] bool is_prepared() const { return routed_.is_prepared(); }

    /// Does all that is left to do, on all cores. Like an edit, it needs the router to itself.
    void prepare() { routed_.prepare({}); }

    /// The same on one core, until `deadline`. The next call carries on. Returns `is_prepared()`.
    bool prepare(std::chrono::steady_clock::time_point deadline) {
        return routed_.prepare({.deadline = deadline});
    }

    /// What it has prepared, if that is up to date.
    [[nodiscard]] RouterMethod method() const {
        const auto* preparation = routed_.upkeep.preparation(routed_.grid.log());
        if (preparation != nullptr && preparation->dissection()) {
            return RouterMethod::dissection;
        }
        return preparation != nullptr && preparation->landmarks() ? RouterMethod::landmarks
                                                                  : RouterMethod::plain;
    }

    /// For the calls below.
    [[nodiscard]] const detail::RoutedGrid<G>& routed() const { return routed_; }

private:
    detail::RoutedGrid<G> routed_;
};

// Each of these is as for a map, and uses the router's preparation.

template <GridKind G>
[[nodiscard]] NearestRoute route_to_nearest(const Router<G>& router, Cell start, EndList targets,
                                            const Options& options = {}) {
    return router.routed().template nearest<detail::Driving::to_list>(start, targets, options);
}

template <GridKind G>
[[nodiscard]] NearestRoute route_from_nearest(const Router<G>& router, EndList sources, Cell goal,
                                              const Options& options = {}) {
    return router.routed().template nearest<detail::Driving::from_list>(goal, sources, options);
}

template <GridKind G>
[[nodiscard]] NearestRoutes routes_to_nearest(const Router<G>& router, Cell start, EndList targets,
                                              detail::Unsigned count, const Options& options = {}) {
    return router.routed().template several_nearest<detail::Driving::to_list>(
        start, targets, count.checked("count"), options);
}

template <GridKind G>
[[nodiscard]] NearestRoutes routes_from_nearest(const Router<G>& router, EndList sources, Cell goal,
                                                detail::Unsigned count, const Options& options = {}) {
    return router.routed().template several_nearest<detail::Driving::from_list>(
        goal, sources, count.checked("count"), options);
}

template <GridKind G>
[[nodiscard]] CostMatrix cost_matrix(const Router<G>& router, CellList sources, CellList targets) {
    return router.routed().cost_matrix(sources.cells(), targets.cells());
}

/// Upkeep comes before or after the whole batch, so the routes are the same for any number of threads.
template <GridKind G>
[[nodiscard]] std::vector<Route> route_all(const Router<G>& router, std::span<const Trip> trips,
                                           const Options& options = {}, detail::Unsigned threads = 0) {
    return router.routed().route_all(trips, options, threads.checked("threads"));
}

} // namespace swiftroute
