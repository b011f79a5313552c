// Many routes at once, across threads.
#pragma once

#include <swiftroute/detail/parallel.hpp>
#include <swiftroute/detail/query/numbered_errors.hpp>
#include <swiftroute/detail/unsigned.hpp>
#include <swiftroute/shortest_path.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

namespace swiftroute {

/// One query of a batch, or one agent of a fleet.
struct Trip {
    Cell start;
    Cell goal;
};

/// Something that answers queries by itself, as a `Router` does.
template <class P>
concept Planner = requires(const P& planner, Cell cell, const Options& options) {
    { planner.route(cell, cell, options) } -> std::same_as<Route>;
};

/// A cheapest route for each trip, in order, from a map or a `Router`. The routes are the same for
/// any number of `threads`; 0 means one for each core.
///
/// If queries fail, the error of the first is thrown, with "query N: " in front of its message: as
/// `std::invalid_argument` if it was one, otherwise as `std::runtime_error` with the original nested.
template <class P>
    requires Map<P> || Planner<P>
[[nodiscard]] std::vector<Route> route_all(const P& planner, std::span<const Trip> trips,
                                           const Options& options = {}, detail::Unsigned threads = 0) {
    std::vector<Route> routes(trips.size());
    detail::in_parallel(trips.size(), threads.checked("threads"), [&](std::size_t index) {
        routes[index] = detail::numbering_errors(index, [&, trip = trips[index]] {
            if constexpr (Planner<P>) {
                return planner.route(trip.start, trip.goal, options);
            } else {
                return shortest_path(planner, trip.start, trip.goal, options);
            }
        });
    });
    return routes;
}

template <class P>
    requires Map<P> || Planner<P>
[[nodiscard]] std::vector<Route> route_all(const P& planner, std::initializer_list<Trip> trips,
                                           const Options& options = {}, detail::Unsigned threads = 0) {
    return route_all(planner, std::span<const Trip>(trips.begin(), trips.size()), options, threads);
}

} // namespace swiftroute
