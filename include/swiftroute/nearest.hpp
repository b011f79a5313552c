// The nearest of many: which hospital, which ambulance, and the runners-up.
#pragma once

#include <swiftroute/detail/query/nearest.hpp>
#include <swiftroute/detail/unsigned.hpp>
#include <swiftroute/end_list.hpp>

namespace swiftroute {

/// A cheapest route from `start` to whichever target is cheapest to reach; a tie goes to the
/// earlier in the list. A closed target drops out, and with none left the route is `unreachable`.
/// A target off the map throws `std::invalid_argument`. Each call here takes its list `with_head_starts` too.
template <Map M>
[[nodiscard]] NearestRoute route_to_nearest(const M& map, Cell start, EndList targets,
                                            const Options& options = {}) {
    return detail::nearest<detail::Driving::to_list>(map, start, targets, options);
}

/// A cheapest route to `goal` from whichever source reaches it most cheaply. Sources are treated as
/// `route_to_nearest` treats targets.
template <Map M>
[[nodiscard]] NearestRoute route_from_nearest(const M& map, EndList sources, Cell goal,
                                              const Options& options = {}) {
    return detail::nearest<detail::Driving::from_list>(map, goal, sources, options);
}

/// The routes to the `count` nearest targets, in one search. A cell that is listed twice counts twice.
/// A negative count, or `partial`, throws `std::invalid_argument`.
template <Map M>
[[nodiscard]] NearestRoutes routes_to_nearest(const M& map, Cell start, EndList targets,
                                              detail::Unsigned count, const Options& options = {}) {
    return detail::several_nearest<detail::Driving::to_list>(map, start, targets, count.checked("count"),
                                                             options);
}

/// The routes from the `count` nearest sources, in one search.
template <Map M>
[[nodiscard]] NearestRoutes routes_from_nearest(const M& map, EndList sources, Cell goal,
                                                detail::Unsigned count, const Options& options = {}) {
    return detail::several_nearest<detail::Driving::from_list>(map, goal, sources, count.checked("count"),
                                                               options);
}

} // namespace swiftroute
