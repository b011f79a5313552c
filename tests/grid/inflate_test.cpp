#include "support/catch.hpp"

#include <cmath>

using namespace support;

namespace {

double brute_clearance(const Grid<>& grid, Cell cell) {
    double nearest = blocked;
    for (int row = -1; row <= grid.rows(); ++row) {
        for (int col = -1; col <= grid.cols(); ++col) {
            const int squared = (row - cell.row) * (row - cell.row) + (col - cell.col) * (col - cell.col);
            nearest = grid.is_open({row, col}) ? nearest : std::min(nearest, std::sqrt(squared));
        }
    }
    return nearest;
}

Grid<> any_grid(Random& random, std::uint64_t seed) {
    const int rows = random.between(1, 24);
    const int cols = random.between(1, 70);
    return scattered(rows, cols, random.below(8), seed);
}

} // namespace

TEST_CASE("Clearance and inflation agree with brute force") {
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        Random random(seed);
        const Grid<> grid = any_grid(random, seed);
        std::vector<double> expected;
        grid.for_each_cell([&](Cell cell) { expected.push_back(brute_clearance(grid, cell)); });
        REQUIRE(clearance(grid) == expected);
        for (const double radius : {0.0, 0.99, 1.0, 2.5, std::sqrt(random.below(60)), 1e9, blocked}) {
            auto next = expected.begin();
            REQUIRE(inflate(grid, radius) == Grid<>::from_function(grid.rows(), grid.cols(), [&](Cell) {
                        return *next++ <= radius ? blocked : 1;
                    }));
        }
    }
}

TEST_CASE("A square agent fits, and may move, just where all its cells do") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Grid<> grid = any_grid(random, seed);
        forbid_at_random(grid, static_cast<int>(seed % 10), random);
        const int side = random.between(1, 4);
        const Grid<> wide = for_square_agent(grid, side);
        bool agrees = true;
        grid.for_each_cell([&](Cell place) {
            bool fits = true;
            bool is_barred = false;
            for (int part = 0; part < side * side; ++part) {
                const Cell cell{place.row + part / side, place.col + part % side};
                fits = fits && grid.is_open(cell);
                is_barred = is_barred || grid.is_forbidden(cell, {cell.row, cell.col + 1});
            }
            agrees = agrees && wide.is_open(place) == fits &&
                     wide.is_forbidden(place, {place.row, place.col + 1}) == is_barred;
        });
        REQUIRE(agrees);
    }
}

TEST_CASE("Inflation keeps costs and one-way moves") {
    Grid<std::uint8_t> room(5, 6);
    room.set_cost({2, 2}, 4);
    room.forbid({2, 2}, {2, 3});
    const auto inflated = inflate(room, 1);
    CHECK(inflated.cost({2, 2}) == 4);
    CHECK(inflated.is_forbidden({2, 2}, {2, 3}));
    CHECK(!inflated.is_open({0, 2}));
}

TEST_CASE("A wall penalty falls off with clearance, and draws a route to the middle of a corridor") {
    Grid<> corridor(7, 30);
    corridor.close({6, 29});
    corridor.forbid({3, 0}, {3, 1});
    const Grid<float> priced = with_wall_penalty(corridor, 2, 4);
    CHECK(std::vector{priced.cost({0, 10}), priced.cost({1, 10}), priced.cost({2, 10}),
                      priced.cost({6, 29})} == std::vector<double>{5, 3, 1, blocked});
    CHECK(priced.is_forbidden({3, 0}, {3, 1}));
    CHECK(astar(priced, {0, 5}, {0, 25}).path[12].row == 2);
}

TEST_CASE("A bad radius or size is an error that names it") {
    const Grid<> grid(2, 2);
    CHECK(error_of([&] { return inflate(grid, -1); }) == Mentioning{"radius is -1"});
    CHECK(error_of([&] { return inflate(grid, std::nan("")); }) == Mentioning{"radius is nan"});
    CHECK(error_of([&] { return for_square_agent(grid, 0); }) == Mentioning{"side of an agent is 0"});
    CHECK(error_of([&] { return with_wall_penalty(grid, -2, 1); }) == Mentioning{"margin is -2"});
    CHECK(error_of([&] { return with_wall_penalty(grid, 2, blocked); }) ==
          Mentioning{"penalty must be finite"});
}
