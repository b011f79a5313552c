// The tile flood, for as long as it beats jump point search.
#pragma once

#include <swiftroute/detail/query/race.hpp>
#include <swiftroute/detail/tile_flood/tile_flood.hpp>

#include <cstdint>

namespace swiftroute::detail {

/// With fewer specks than this for every 64 open cells, jump point search beats the flood.
inline constexpr double least_specks_to_flood = 0.5;

/// Says whether the flood settled the query, with a route no longer than `longest`. It wins among clutter,
/// unless detours, as in a maze, make it flood each tile many times.
template <MoveKind Moves>
bool try_flood(const Tiles& tiles, double turns_per_tile, const Pool& pool, const Query& query,
               double longest, Route& route) {
    const auto make = [&](FloodScratch<Moves>& scratch, Cell from, Cell to) {
        return TileFlood<Moves>(tiles, scratch, from, to, longest);
    };
    bool failed = false;
    const auto is_failing = [&](const TileFlood<Moves>& flood, std::int64_t work) {
        const double turns = turns_per_tile * static_cast<double>(flood.tiles_touched());
        constexpr std::int64_t least_judged = 128; // Below this, the rate says too little.
        // In the time that a jump point search spends on one turn.
        constexpr double floods_per_turn = 1.5;
        return failed = work >= least_judged && static_cast<double>(work) > floods_per_turn * turns;
    };
    constexpr std::int64_t head_start = 384; // The expansions before a flood from the goal joins in.
    race<FloodScratch<Moves>>(pool, query, make, head_start, is_failing, route);
    return !failed;
}

} // namespace swiftroute::detail
