// What a caller can ask of a search besides its two ends.
#pragma once

#include <swiftroute/cell.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <vector>

namespace swiftroute {

/// Which of several equally promising cells `dijkstra` and `astar` take first. Either gives a
/// cheapest route.
enum class TieBreak : std::uint8_t {
    toward_goal, ///< The one found last, which lets A* run straight at the goal.
    row_major,   ///< Lowest row, then lowest column. In a `SearchSpace`, lowest index.
};

/// A search throws `std::invalid_argument` for a negative or NaN number here, or an avoided cell off the map.
struct Options {
    TieBreak tie_break = TieBreak::toward_goal;
    /// Routes that cost more are not followed.
    double max_cost = std::numeric_limits<double>::infinity();
    /// The most that `Route::expanded` may reach.
    std::int64_t max_expanded = std::numeric_limits<std::int64_t>::max();
    /// The clock is read every 256 expansions.
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    /// A flag that another thread sets to end the search.
    const std::atomic<bool>* cancel = nullptr;

    // The rest are for grids and views only.

    /// Any cell within this straight-line distance of the goal will do, walls ignored.
    double goal_radius = 0;
    /// If the goal is not reached, return the way to the reached cell that is closest to it.
    bool partial = false;
    /// Cells that are closed for this query alone. The start is never closed.
    std::vector<Cell> avoid{};
};

} // namespace swiftroute
