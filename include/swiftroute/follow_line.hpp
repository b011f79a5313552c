// Making a path keep close to straight lines, at the same cost.
#pragma once

#include <swiftroute/detail/path/line_follower.hpp>
#include <swiftroute/path.hpp>

#include <span>
#include <vector>

namespace swiftroute {

/// A path with the same ends, cost and number of moves, which bends only where it must go round something,
/// and between such corners keeps to the cells nearest the straight line. It takes the same links, and a
/// line may cross a wrapped edge. Throws as `turning_points` does.
template <Map M>
[[nodiscard]] std::vector<Cell> follow_line(const M& map, CellList path) {
    detail::require_path(map, path.cells());
    const auto graph = map.graph();
    std::vector<Cell> cells;
    cells.reserve(path.cells().size());
    detail::for_each_stretch(graph, path.cells(), [&](std::span<const Cell> stretch) {
        detail::LineFollower follower(graph, stretch);
        follower.pull_tight();
        follower.append_to(cells);
    });
    return cells;
}

} // namespace swiftroute
