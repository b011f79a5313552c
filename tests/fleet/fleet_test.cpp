// A Fleet follows changes to its agents, their goals and its map, and refuses mistakes.

#include "fleet/stepping.hpp"

using namespace support;

namespace {

template <GridKind G>
void change_map(G& grid, Random& random) {
    const Cell cell = random.cell(grid);
    const Cell other = random.cell(grid);
    switch (random.below(10)) {
    case 0: grid.close(cell); break;
    case 1: grid.close(Area{{cell.row / 2, cell.col / 2}, 2, 2}); break;
    case 2: forbid_at_random(grid, 1, random); break;
    case 3: cell != other ? grid.link(cell, other, 2) : grid.wrap(Wrap::both); break;
    case 4: grid.wrap(random.percent(50) ? Wrap::none : Wrap::both); break;
    default: grid.open(cell);
    }
}

void change_agent(Fleet& fleet, Cell cell, Random& random) {
    const std::size_t agent = Board::pick(fleet.positions().size(), random);
    if (!fleet.contains(agent)) {
        if (!fleet.agent_at(cell)) {
            REQUIRE(fleet.position(fleet.add(cell)) == cell);
        }
        return;
    }
    switch (random.below(12)) {
    case 0: fleet.remove(agent); break;
    case 1: fleet.hold(agent); break;
    case 2: fleet.clear_goal(agent); break;
    case 3:
    case 4:
    case 5: fleet.release(agent); break;
    default: fleet.set_goal(agent, cell);
    }
}

template <GridKind G>
void survive_changes(std::uint64_t seed) {
    Random random(seed);
    G grid = scattered<G>(8, 9, 20, seed);
    Fleet fleet(grid, Board(grid).draw(24, random), both_efforts[seed % 2]);
    for (int tick = 0; tick < 200; ++tick) {
        if (tick % 50 < 10) {
            change_map(grid, random);
            fleet.update(grid);
        }
        change_agent(fleet, random.open_cell(grid), random);
        const Positions before = fleet.positions();
        fleet.step(grid);
        INFO("seed " << seed << ", tick " << tick);
        REQUIRE(Board(grid).fault(before, fleet.positions()).empty());
        for (std::size_t agent = 0; agent < before.size(); ++agent) {
            if (!fleet.contains(agent)) {
                continue;
            }
            REQUIRE(fleet.agent_at(fleet.position(agent)) == agent);
            if (fleet.is_held(agent)) {
                REQUIRE(fleet.position(agent) == before[agent]);
            } else if (fleet.goal(agent) && grid.is_open(before[agent])) {
                REQUIRE((fleet.status(agent) != AgentStatus::unreachable) ==
                        (grid.is_open(*fleet.goal(agent)) && bfs(grid, before[agent], *fleet.goal(agent))));
            }
        }
    }
}

} // namespace

TEST_CASE("A fleet keeps the rules through every kind of change") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        survive_changes<Grid<>>(seed);
        survive_changes<Grid<Unit, EightCutCorners>>(seed);
        survive_changes<Grid<Unit, Hex>>(seed);
    }
}

TEST_CASE("Agents that share a goal gather round it and come to rest") {
    const Grid<> grid(30, 30);
    for (const Effort effort : both_efforts) {
        Fleet fleet(grid, {}, effort);
        fleet.add({20, 20});
        for (int index = 0; index < 60; ++index) {
            fleet.set_goal(fleet.add({index / 10, index % 10}), {20, 20});
        }
        step_until(fleet, grid, 150, [] { return false; });
        const Positions settled = fleet.positions();
        fleet.step(grid);
        CHECK(fleet.positions() == settled);
        CHECK(fleet.agent_at({20, 20}) > 0U);
        for (std::size_t agent = 1; agent < fleet.size(); ++agent) {
            CHECK(fleet.status(agent) == AgentStatus::arrived);
            CHECK(bfs(grid, settled[agent], {20, 20}).moves() <= 8);
        }
        fleet.set_goal(*fleet.agent_at({20, 20}), {0, 0});
        CHECK(step_until(fleet, grid, 60, [&] { return fleet.agent_at({0, 0}).has_value(); }));
    }
}

TEST_CASE("Others go round a held agent, or wait behind it") {
    const auto ring = drawn("...../.###./.....");
    const auto lane = drawn("...../###.#");
    for (const Effort effort : both_efforts) {
        Fleet fleet(ring, {{0, 0}, {0, 3}}, effort);
        fleet.hold(1);
        fleet.set_goal(0, {0, 4});
        CHECK(arrives(fleet, ring, 0, 8));

        Fleet queue(lane, {{0, 0}, {0, 3}}, effort);
        queue.hold(1);
        queue.set_goal(0, {0, 4});
        CHECK(!arrives(queue, lane, 0, 50));
        CHECK(queue.positions() == Positions{{0, 2}, {0, 3}});
        CHECK(queue.status(0) == AgentStatus::traveling);
        queue.release(1);
        CHECK(arrives(queue, lane, 0, 2));
    }
}

TEST_CASE("A fleet follows the edits to its map, even beneath an agent") {
    auto grid = drawn("..#../..#../..#..");
    const auto view = make_view(3, 5, [&](Cell cell) { return grid.cost(cell); });
    Fleet fleet(grid, {{0, 0}, {2, 4}});
    Fleet on_view(view, Cell{0, 0});
    fleet.set_goal(0, {0, 4});
    on_view.set_goal(0, {0, 4});
    CHECK(!arrives(fleet, grid, 0, 3));
    CHECK(fleet.status(0) == AgentStatus::unreachable);
    CHECK(fleet.status(1) == AgentStatus::idle);

    grid.open({2, 2});
    grid.close({0, 0});
    grid.close({2, 4});
    CHECK(step_until(fleet, grid, 1,
                     [&] { return grid.is_open(fleet.position(0)) && grid.is_open(fleet.position(1)); }));
    CHECK(arrives(fleet, grid, 0, 8));
    CHECK(arrives(on_view, view, 0, 8));
    CHECK(fleet.status(0) == AgentStatus::arrived);

    Fleet copy = fleet;
    copy.set_goal(0, {1, 0});
    CHECK(arrives(copy, Grid<>(3, 5), 0, 5));
    CHECK(fleet.position(0) == Cell{0, 4});
}

TEST_CASE("On a large map agents take cheapest routes, and find others when those are cut") {
    Grid<> grid(400, 400);
    grid.close(Area{{0, 200}, 400, 1});
    grid.open({10, 200});
    grid.open({100, 200});
    Fleet fleet(grid, {{10, 150}, {12, 150}, {10, 199}, {300, 0}}, Effort::quick);
    fleet.set_goal(0, {10, 250});
    CHECK(arrives(fleet, grid, 0, 101));
    const std::size_t guard = fleet.add({10, 200});
    fleet.hold(guard);
    fleet.set_goal(1, {10, 260});
    CHECK(arrives(fleet, grid, 1, 290));
    fleet.remove(guard);
    fleet.set_goal(0, {10, 150});
    fleet.step(grid);
    grid.close({10, 200});
    CHECK(arrives(fleet, grid, 0, 282));
    grid.close({100, 200});
    fleet.set_goal(0, {10, 250});
    fleet.set_goal(3, {10, 250});
    fleet.step(grid);
    CHECK(fleet.status(0) == AgentStatus::unreachable);
    grid.open({300, 200});
    CHECK(step_until(fleet, grid, 700, [&] { return fleet.status(0) == AgentStatus::arrived; }));
}

TEST_CASE("Agents keep their numbers as others come and go") {
    Fleet fleet(Grid<>(2, 2), {{0, 0}, {0, 1}, {1, 1}});
    fleet.remove(1);
    CHECK(fleet.positions() == Positions{{0, 0}, Fleet::nowhere, {1, 1}});
    CHECK(fleet.size() == 2);
    CHECK(error_of([&] { fleet.hold(1); }) == "the fleet has no agent 1");
    CHECK(fleet.add({1, 0}) == 1);
    CHECK(fleet.add({0, 1}) == 3);
}

TEST_CASE("A fleet refuses mistakes, and names the agents") {
    const auto grid = drawn("..#");
    CHECK(error_of([&] { return Fleet(grid, {{0, 1}, {0, 1}}); }) ==
          "agents 0 and 1 have the same start (0, 1)");
    CHECK(error_of([&] { return Fleet(grid, {{0, 1}, {0, 2}}); }) == "agent 1's start (0, 2) is a roadblock");
    Fleet fleet(grid, Cell{0, 0});
    CHECK(error_of([&] { fleet.set_goal(1, {0, 1}); }) == "the fleet has no agent 1");
    CHECK(error_of([&] { fleet.set_goal(0, {0, 2}); }) == Mentioning{"agent 0's goal (0, 2) is a roadblock"});
    CHECK(error_of([&] { fleet.set_goal(0, {0, 3}); }) == "agent 0's goal (0, 3) is outside the 1 x 3 grid");
    CHECK(error_of([&] { return fleet.add({0, 0}); }) == "agent 1 cannot start in (0, 0), where agent 0 is");
    CHECK(error_of([&] { fleet.step(Grid<>(3, 1)); }) ==
          "the fleet is on a map of 1 x 3, but was given one of 3 x 1");
    CHECK(error_of([&] { fleet.update(Grid<Unit, Hex>(1, 3)); }) == Mentioning{"another kind of move"});
    CHECK(fleet.size() == 1);
    CHECK(!fleet.goal(0));
    const Fleet taken = std::move(fleet);
    CHECK(error_of([&] { fleet.step(grid); }) == "the fleet was moved from"); // NOLINT(*-use-after-move)
}
