// The searches of experiment 2, for the benchmarks and the tables alike.
#pragma once

#include "support/reference.hpp"

#include <array>

namespace bench {

inline constexpr std::array experiment_sides{50, 100, 200, 400, 800};

struct Contender {
    const char* name;
    const char* label;
    swiftroute::Route (*search)(const swiftroute::Grid<>&, swiftroute::Cell, swiftroute::Cell,
                                const swiftroute::Options&);
    swiftroute::TieBreak tie_break = swiftroute::TieBreak::toward_goal;

    /// From corner to corner.
    [[nodiscard]] swiftroute::Route run(const swiftroute::Grid<>& grid) const {
        return search(grid, {0, 0}, {grid.rows() - 1, grid.cols() - 1}, {.tie_break = tie_break});
    }
};

inline constexpr std::array<Contender, 6> contenders{{
    {"bfs", "`bfs`", swiftroute::bfs},
    {"dfs", "`dfs`", swiftroute::dfs},
    {"dijkstra_row_major", "`dijkstra`, row-major ties", swiftroute::dijkstra,
     swiftroute::TieBreak::row_major},
    {"astar_row_major", "`astar`, row-major ties", swiftroute::astar, swiftroute::TieBreak::row_major},
    {"astar", "`astar`, ties toward the goal", swiftroute::astar},
    {"shortest_path", "`shortest_path`", swiftroute::shortest_path},
}};

} // namespace bench
