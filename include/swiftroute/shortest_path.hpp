// shortest_path: a cheapest route, by whichever exact method is fastest on the map.
#pragma once

#include <swiftroute/detail/query/fastest_route.hpp>
#include <swiftroute/map.hpp>
#include <swiftroute/options.hpp>
#include <swiftroute/route.hpp>

namespace swiftroute {

/// A cheapest route, by the fastest exact method for this map. It sees every edit at once; the first
/// query on a grid of equal costs builds a small index. `Route::expanded` counts the method's own steps.
///
/// No route is a status. An end that is off the map or on a roadblock throws `std::invalid_argument`.
template <Map M>
[[nodiscard]] SWIFTROUTE_ALWAYS_INLINE inline Route shortest_path(const M& map, Cell start, Cell goal,
                                                                  const Options& options = {}) {
    if (detail::is_plain(options)) {
        return detail::fastest_route(map, detail::checked_query(map, start, goal, options));
    }
    return detail::fastest_route_with_options(map, detail::checked_query(map, start, goal, options));
}

} // namespace swiftroute
