// What a search returns.
#pragma once

#include <swiftroute/cell.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace swiftroute {

enum class RouteStatus : std::uint8_t {
    found,
    unreachable,   ///< Proved: there is no route.
    limit_reached, ///< `max_cost`, `max_expanded` or `deadline` ended the search first.
    cancelled,
};

[[nodiscard]] inline std::string to_string(RouteStatus status) {
    switch (status) {
    case RouteStatus::found: return "found";
    case RouteStatus::unreachable: return "unreachable";
    case RouteStatus::limit_reached: return "limit_reached";
    case RouteStatus::cancelled: break;
    }
    return "cancelled";
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, RouteStatus status) {
    return out << to_string(status);
}

/// What a search of a `SearchSpace` returns.
template <class State>
struct BasicRoute {
    RouteStatus status = RouteStatus::unreachable;
    /// Every cell or state in driving order, both ends included. Empty when there is no route.
    std::vector<State> path{};
    /// Infinite when there is no route.
    double cost = std::numeric_limits<double>::infinity();
    /// How much work the search did: cells taken from the frontier, or a faster method's own steps.
    std::int64_t expanded = 0;

    [[nodiscard]] std::size_t moves() const { return path.empty() ? 0 : path.size() - 1; }

    /// Whether the goal was reached. A partial route is false.
    explicit operator bool() const { return status == RouteStatus::found; }

    friend bool operator==(const BasicRoute&, const BasicRoute&) = default;
};

using Route = BasicRoute<Cell>;

/// A route to or from one cell of a list.
struct NearestRoute : Route {
    /// That cell's index in the list. None if no cell was chosen.
    std::optional<std::size_t> index;
};

/// The routes to or from several cells of a list.
struct NearestRoutes {
    /// The cheapest first; among equals, the earlier in the list.
    std::vector<NearestRoute> routes;
    /// `found` if there are as many routes as were asked for; otherwise why there are fewer.
    RouteStatus status = RouteStatus::unreachable;
    std::int64_t expanded = 0;
};

} // namespace swiftroute
