// Many ends, where a fast search for each beats one search for all.
#pragma once

#include <swiftroute/detail/function_ref.hpp>
#include <swiftroute/detail/query/query.hpp>
#include <swiftroute/end_list.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace swiftroute::detail {

/// A route is driven either from the one cell, the hub, to a listed cell, or the other way.
enum class Driving : std::uint8_t { to_list, from_list };

/// The cells of a list, by their indices. Neither function counts their head starts.
struct Candidates {
    const EndList* list;
    FunctionRef<double(std::size_t)> least_cost; ///< `blocked` for one that drops out.
    FunctionRef<Route(std::size_t, const Options&)> route;
    std::int64_t allowance; ///< The expansions that take a good part of the time of one search for all.
    bool has_whole_costs;
};

/// The route for one candidate, with its head start in its cost, and so within `limits`.
[[nodiscard]] inline Route with_head_start(const Candidates& candidates, std::size_t index,
                                           const Options& limits) {
    if (candidates.list->head_starts().empty()) {
        return candidates.route(index, limits);
    }
    const double limit = cost_limit(limits.max_cost, false);
    Options rest = limits;
    rest.max_cost = std::max(limit - candidates.list->head_start(index), 0.0);
    Route route = candidates.route(index, rest);
    route.cost += candidates.list->head_start(index);
    drop_if_over(limit, route);
    return route;
}

/// Finds the nearest: the lowest bound first, and each search limited to the best cost so far. Gives up, and
/// returns false, when it has used its allowance.
SWIFTROUTE_NOINLINE inline bool try_one_by_one(const Candidates& candidates, const Pool& pool,
                                               const Options& options, NearestRoute& best) {
    struct Untried {
        double least;
        std::size_t index;
    };
    constexpr int most_tries = 64; // Each reads the whole list.

    const EndList& list = *candidates.list;
    const auto untried = pool.lease<Buffer<Untried>>();
    untried->resize(list.cells().size());
    for (std::size_t index = 0; index < untried->size(); ++index) {
        (*untried)[index] = {candidates.least_cost(index), index};
    }
    for (std::size_t index = 0; index < list.head_starts().size(); ++index) {
        (*untried)[index].least += list.head_starts()[index];
    }
    const std::int64_t allowance = std::min(candidates.allowance + most_tries, options.max_expanded / 2);
    Options capped = limits_of(options);
    for (int tries = 0; !untried->empty(); ++tries) {
        Untried* const next =
            std::min_element(untried->begin(), untried->end(),
                             [](const Untried& a, const Untried& b) { return a.least < b.least; });
        const auto [least, index] = std::exchange(*next, {blocked, 0});
        if (least == blocked || tries == most_tries) {
            return least == blocked;
        }
        capped.max_expanded = allowance - best.expanded;
        Route route = with_head_start(candidates, index, capped);
        const bool too_costly = route.status == RouteStatus::limit_reached &&
                                route.expanded < capped.max_expanded && !is_overdue(options);
        route.expanded = best.expanded += route.expanded;
        if (route && (!best || std::pair(route.cost, index) < std::pair(best.cost, best.index.value_or(0)))) {
            capped.max_cost = route.cost;
            best = {std::move(route), index};
            const double limit =
                cost_limit(best.cost, candidates.has_whole_costs && list.head_starts().empty());
            untried->erase_if([&](const Untried& other) { return other.least > limit; });
        } else if (too_costly && !best) {
            best.status = RouteStatus::limit_reached;
        } else if (!route && !too_costly && route.status != RouteStatus::unreachable) {
            return false;
        }
    }
    return true;
}

/// A fast search between a hub and another cell, both open. It need give no path.
struct PairSearch {
    FunctionRef<Route(Cell, Cell)> route;
    /// How many cells one search for all expands in the time of one of its steps.
    std::int64_t cells_per_step;
};

} // namespace swiftroute::detail
