// Checking a caller's ends and options, and what follows from them.
#pragma once

#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/search/engine.hpp>
#include <swiftroute/map.hpp>
#include <swiftroute/options.hpp>

namespace swiftroute::detail {

/// One question for a search, already checked.
struct Query {
    Cell start;
    Cell goal;
    const Options* options;
    bool wants_path = true; ///< If not, a method may give only the cost.
};

/// Whether a route may end somewhere other than on the goal itself.
[[nodiscard]] inline bool may_stop_short(const Options& options) {
    return options.partial || options.goal_radius > 0;
}

/// Whether the search has only to run until it takes the goal.
[[nodiscard]] SWIFTROUTE_ALWAYS_INLINE inline bool is_plain(const Options& options) {
    return !may_stop_short(options) && options.avoid.empty() && options.max_cost == infinity;
}

/// Whether a limit may end the search, so that a first try could leave no time for a partial route.
[[nodiscard]] inline bool may_be_interrupted(const Options& options) {
    return options.max_expanded != endless || options.deadline != Options{}.deadline ||
           options.cancel != nullptr;
}

/// The same limits, and no other option.
[[nodiscard]] inline Options limits_of(const Options& options) {
    return {.max_cost = options.max_cost,
            .max_expanded = options.max_expanded,
            .deadline = options.deadline,
            .cancel = options.cancel};
}

/// Where a route may end on any of several cells, the first of them to be expanded must be the cheapest.
[[nodiscard]] inline Order order_for(const Options& options) {
    if (options.tie_break == TieBreak::row_major) {
        return Order::by_node;
    }
    return may_stop_short(options) ? Order::by_cost : Order::loose;
}

inline void require_valid_limits(const Options& options) {
    require_not_negative(options.max_cost, "max_cost");
    require_not_negative(static_cast<double>(options.max_expanded), "max_expanded");
    require_not_negative(options.goal_radius, "goal_radius");
}

inline void require_valid(const Options& options, const Layout& layout) {
    require_valid_limits(options);
    for (const Cell cell : options.avoid) {
        layout.require(cell, "avoided cell");
    }
}

template <Map M>
void require_open(const M& map, Cell cell, const char* role) {
    if (!map.is_open(cell)) {
        map.graph().layout.require(cell, role);
        refuse(role, " ", cell, " is on a roadblock");
    }
}

template <Map M>
void require_goal(const M& map, Cell goal, const Options& options) {
    if (may_stop_short(options)) {
        map.graph().layout.require(goal, "goal");
    } else {
        require_open(map, goal, "goal");
    }
}

template <Map M>
[[nodiscard]] SWIFTROUTE_NOINLINE Query checked_query(const M& map, Cell start, Cell goal,
                                                      const Options& options) {
    require_valid(options, map.graph().layout);
    require_open(map, start, "start");
    require_goal(map, goal, options);
    return {start, goal, &options};
}

inline void drop_if_over(double limit, Route& route) {
    if (route && route.cost > limit) {
        route = {RouteStatus::limit_reached, {}, blocked, route.expanded};
    }
}

} // namespace swiftroute::detail
