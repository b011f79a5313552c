// No agent of a Fleet starves, in corridors, in dead ends or at a busy station.

#include "fleet/stepping.hpp"

#include <algorithm>
#include <set>

using namespace support;

namespace {

/// Whether every agent does `rounds` goals, with a new one among `goals` on each arrival.
template <Map M>
bool all_keep_working(const M& map, std::size_t count, const Positions& goals, Effort effort, int rounds,
                      int most) {
    Random random(count);
    Fleet fleet(map, Board(map).draw(count, random), effort);
    std::vector<int> done(count, -1);
    return step_until(fleet, map, most, [&] {
        for (std::size_t agent = 0; agent < count; ++agent) {
            if (!fleet.goal(agent) || fleet.position(agent) == fleet.goal(agent)) {
                ++done[agent];
                fleet.set_goal(agent, goals[Board::pick(goals.size(), random)]);
            }
        }
        return *std::min_element(done.begin(), done.end()) >= rounds;
    });
}

/// Whether the first agent can get to `goal` if one agent moves at a time. For grids of up to 32 cells.
bool first_can_reach(const Grid<>& grid, const Positions& starts, Cell goal) {
    // The first agent's cell, and a bit for each full cell.
    using State = std::pair<std::size_t, std::uint32_t>;
    State start{grid.index(starts[0]), 0};
    for (const Cell cell : starts) {
        start.second |= 1U << grid.index(cell);
    }
    std::vector<std::pair<std::size_t, std::size_t>> moves;
    grid.for_each_cell([&](Cell from) {
        grid.for_each_move(from,
                           [&](Cell to, double) { moves.emplace_back(grid.index(from), grid.index(to)); });
    });
    std::set<State> seen{start};
    for (std::vector<State> open{start}; !open.empty();) {
        const auto [first, full] = open.back();
        open.pop_back();
        if (first == grid.index(goal)) {
            return true;
        }
        for (const auto& [from, to] : moves) {
            const State next{from == first ? to : first, full ^ 1U << from ^ 1U << to};
            if ((full >> from & 1U) > (full >> to & 1U) && seen.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("An agent gets past idle ones whenever exhaustive search says that it can") {
    Random random(1);
    int possible = 0;
    for (std::uint64_t seed = 0; possible < 600; ++seed) {
        const auto grid = seed % 2 == 0 ? maze(5, 1, seed) : scattered(4, 4, 30, seed);
        const Board board(grid);
        const std::size_t cells = board.open_cells().size();
        if (cells < 6) {
            continue;
        }
        const Positions starts =
            board.draw(cells - 1 - Board::pick(seed % 32 == 0 ? cells - 2 : 4, random), random);
        const Cell goal = random.open_cell(grid);
        if (first_can_reach(grid, starts, goal)) {
            ++possible;
            Fleet fleet(grid, starts, both_efforts[seed / 2 % 2]);
            fleet.set_goal(0, goal);
            INFO("seed " << seed);
            REQUIRE(arrives(fleet, grid, 0, 500));
        }
    }
}

TEST_CASE("An agent reaches the end of a long dead end that is full of others") {
    Grid<> grid(7, 30);
    grid.close(Area{{0, 7}, 3, 23});
    grid.close(Area{{4, 7}, 3, 23});
    for (const Effort effort : both_efforts) {
        for (const bool are_at_home : {false, true}) {
            Fleet fleet(grid, Cell{0, 0}, effort);
            for (int col = 7; col < 30; ++col) {
                const std::size_t agent = fleet.add({3, col});
                are_at_home ? fleet.set_goal(agent, {3, col}) : fleet.clear_goal(agent);
            }
            fleet.set_goal(0, {3, 29});
            CHECK(arrives(fleet, grid, 0, 1200));
        }
    }
}

TEST_CASE("No agent starves in corridors and dead ends") {
    const auto comb = drawn("........./.#.#.#.#./.#.#.#.#./.#.#.#.#.");
    const auto halls = drawn("...#######.../............./...#######...");
    for (const Effort effort : both_efforts) {
        CHECK(all_keep_working(comb, 8, Board(comb).open_cells(), effort, 10, 8000));
        CHECK(all_keep_working(comb, 6, {{3, 0}, {3, 8}, {3, 4}}, effort, 10, 8000));
        CHECK(all_keep_working(halls, 10, Board(halls).open_cells(), effort, 10, 8000));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const auto tree = maze(15, 1, seed);
            CHECK(all_keep_working(tree, 8, Board(tree).open_cells(), effort, 5, 20000));
        }
    }
}

TEST_CASE("An agent that can never arrive does not hold up the others") {
    const auto grid = drawn("......");
    Fleet fleet(grid, {{0, 0}, {0, 3}});
    fleet.set_goal(0, {0, 5});
    CHECK(!arrives(fleet, grid, 0, 10));
    fleet.set_goal(1, {0, 1});
    CHECK(arrives(fleet, grid, 1, 100));
}

TEST_CASE("An agent whose goal keeps moving does not keep another in a jam") {
    const auto grid = drawn("........./...######/...######/#########/.........");
    Fleet fleet(grid, {{4, 4}, {1, 1}, {0, 5}, {0, 6}, {0, 7}, {0, 8}}, Effort::quick);
    fleet.set_goal(1, {0, 7});
    CHECK(step_until(fleet, grid, 300, [&] {
        fleet.set_goal(0, {4, fleet.tick() % 2 == 0 ? 0 : 8});
        return fleet.position(1) == Cell{0, 7};
    }));
}

TEST_CASE("Every agent gets its turn at a busy station") {
    const Grid<> grid(12, 12);
    const Positions stations{{2, 3}, {8, 7}};
    for (const Effort effort : both_efforts) {
        Random random(1);
        Fleet fleet(grid, Board(grid).draw(30, random), effort);
        std::vector<std::size_t> visits(30);
        const auto serve = [&] {
            for (std::size_t agent = 0; agent < 30; ++agent) {
                if (fleet.position(agent) == fleet.goal(agent)) {
                    ++visits[agent];
                    fleet.hold(agent);
                } else if (fleet.tick() % 3 == 0) {
                    fleet.release(agent);
                }
                fleet.set_goal(agent, stations[visits[agent] % 2]);
            }
            return *std::min_element(visits.begin(), visits.end()) >= 10;
        };
        CHECK(step_until(fleet, grid, 1500, serve));
    }
}
