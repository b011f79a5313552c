// Comparing `line_of_sight` with brute force.
#pragma once

#include "support/catch.hpp"

#include <cstdint>

namespace support {

/// `line_cost(grid, a, b)` is `blocked` if the line between two cells touches a roadblock.
template <GridKind G, class LineCost>
void check_sight(int rows, int cols, LineCost line_cost) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const auto grid = scattered<G>(rows, cols, 10, seed);
        Random random(seed);
        for (int query = 0; query < 60; ++query) {
            const Cell a = random.open_cell(grid);
            const Cell b = random.cell(grid);
            REQUIRE(line_of_sight(grid, a, b) == (line_cost(grid, a, b) != blocked));
            REQUIRE(line_of_sight(grid, a, b) == line_of_sight(grid, b, a));
        }
    }
}

} // namespace support
