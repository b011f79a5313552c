// The fastest exact method where only roadblocks matter: a tile flood or a jump search.
#pragma once

#include <swiftroute/detail/jump/jump_search.hpp>
#include <swiftroute/detail/jump/wall_index.hpp>
#include <swiftroute/detail/query/flood_route.hpp>
#include <swiftroute/detail/query/race.hpp>
#include <swiftroute/detail/search/limits.hpp>

#include <cstdint>

namespace swiftroute::detail {

/// `bound_to(cell)` makes a bound, in cells, on the way to that cell. Honors the limits of the query, but not
/// its other options.
template <MoveKind Moves, class BoundTo>
[[nodiscard]] Route uniform_route(const UniformGrid<Moves>& grid, const Query& query, BoundTo bound_to) {
    const WallIndex<Moves>& index = wall_index_of(grid);
    const double longest = cost_limit(query.options->max_cost, grid.has_whole_costs) / grid.cost;
    Route route;
    bool is_settled = false;
    if constexpr (!has_diagonals<Moves>) {
        is_settled =
            index.specks_per_tile() >= least_specks_to_flood &&
            try_flood<Moves>(index.tiles(), index.turns_per_tile(), *grid.pool, query, longest, route);
    }
    if (!is_settled) {
        const auto make = [&](JumpScratch<Moves>& scratch, Cell from, Cell to) {
            return JumpSearch(*grid.passability, index, scratch, from, to, bound_to(to), longest);
        };
        race<JumpScratch<Moves>>(
            *grid.pool, query, make, jump_head_start, [](const auto&, std::int64_t) { return false; }, route);
    }
    route.cost *= grid.cost;
    return route;
}

template <MoveKind Moves>
[[nodiscard]] Route uniform_route(const UniformGrid<Moves>& grid, const Query& query) {
    return uniform_route(grid, query, [&](Cell cell) {
        return OpenGridDistance<Moves>{grid.passability->layout().position(cell)};
    });
}

} // namespace swiftroute::detail
