// What `route_with_turns` returns, how much work it does, and what it refuses.

#include "support/catch.hpp"
#include "turning/yard.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

using namespace support;

TEST_CASE("Turning costs what it is said to, and if it is free the route turns least") {
    CHECK(route_with_turns(drawn("S..#/.#.#/...G"), {0, 0}, {2, 3}, {.turn_cost = 10}).cost == 15);
    const TurningRoute route = route_with_turns(drawn("...#./....#/#...."), {0, 0}, {2, 4});
    CHECK(route.moves() == 6);
    CHECK(route.turns() == 2);
}

TEST_CASE("A link keeps the heading, and the last turn is among the poses") {
    Grid<> grid = drawn("..#..");
    grid.link({0, 1}, {0, 3}, 5);
    const TurningRoute route =
        route_with_turns(grid, {0, 0}, {0, 4}, {.turn_cost = 2, .goal_heading = Heading::up});
    CHECK(route.cost == 9);
    CHECK(route.headings == std::vector(4, Heading::right));
    CHECK(route.poses.back() == CellPose{{0, 4}, Heading::up});
    CHECK(route.stops == route.poses);
    CHECK(route_with_turns(Grid<>(4, 4), {0, 0}, {3, 3}, {.start_heading = Heading::down}).stops ==
          std::vector<CellPose>{{{0, 0}, Heading::down},
                                {{3, 0}, Heading::down},
                                {{3, 0}, Heading::right},
                                {{3, 3}, Heading::right}});
}

TEST_CASE("The work for a short route with turns does not depend on the size of the map") {
    const auto work_on = [](int side, Cell goal, const Options& options) {
        std::int64_t looks = 0;
        const auto view = YardView(
            side, side,
            [&](Cell cell) {
                ++looks;
                return std::max(std::abs(cell.row - 130), std::abs(cell.col - 130)) == 4 ? blocked : 1.0;
            },
            1);
        const TurningRoute route = route_with_turns(
            view, {130, 120}, goal, {.turn_cost = 2, .footprint = Footprint::rectangle(2, 1)}, options);
        CHECK(static_cast<bool>(route) == (goal.col == 140));
        return std::pair(route.expanded, looks);
    };
    for (const Cell goal : {Cell{130, 140}, Cell{130, 130}}) { // Beyond a sealed room, and inside it.
        CHECK(work_on(20'000, goal, {}) == work_on(1000, goal, {}));
        CHECK(work_on(20'000, goal, {.partial = true}) == work_on(1000, goal, {.partial = true}));
    }
}

TEST_CASE("A bay that a vehicle could only back into does not make the search flood the map") {
    Yard yard(600, 600);
    yard.close(Area{{297, 300}, 7, 20});
    yard.open(Area{{299, 300}, 3, 18});
    Turning turning{
        .turn_cost = 2, .goal_heading = Heading::left, .footprint = Footprint::rectangle(4.2, 2.2)};
    const TurningRoute none = route_with_turns(yard, {280, 280}, {300, 314}, turning);
    CHECK(none.status == RouteStatus::unreachable);
    CHECK(none.expanded < 5000);
    CHECK(route_with_turns(yard, {280, 280}, {300, 314}, turning, {.partial = true}).path.back() ==
          Cell{300, 314});
    turning.reverse_cost = 40; // So much that the search looks for a pocket several times.
    CHECK(route_with_turns(yard, {280, 280}, {300, 314}, turning).expanded > 20'000);
    CHECK(route_with_turns(yard, {280, 280}, {300, 314}, turning));
    turning.reverse_cost = blocked;
    yard.link({10, 10}, {300, 315}, 1);
    CHECK(route_with_turns(yard, {280, 280}, {300, 314}, turning));
}

TEST_CASE("A route with turns keeps to the limits on work") {
    const auto grid = maze<Yard>(60, 3);
    for (const double turn_cost : {0, 2}) {
        const Turning turning{.turn_cost = turn_cost};
        const TurningRoute whole = route_with_turns(grid, {0, 0}, {57, 57}, turning);
        CHECK(route_with_turns(grid, {0, 0}, {57, 57}, turning, {.max_expanded = whole.expanded}) == whole);
        for (const std::int64_t most : {std::int64_t{0}, std::int64_t{300}, whole.expanded - 1}) {
            const TurningRoute cut =
                route_with_turns(grid, {0, 0}, {57, 57}, turning, {.max_expanded = most, .partial = true});
            CHECK(cut.status == RouteStatus::limit_reached);
            CHECK(cut.expanded == most);
            CHECK((cut.moves() > 0) == (most > 0));
            CHECK(!first_obstruction(grid, cut.path));
        }
    }
    const std::atomic<bool> cancel = true;
    CHECK(route_with_turns(grid, {0, 0}, {57, 57}, {}, {.cancel = &cancel}).status == RouteStatus::cancelled);
    CHECK(route_with_turns(grid, {0, 0}, {57, 57}, {}, {.deadline = {}}).status ==
          RouteStatus::limit_reached);
}

TEST_CASE("Bad turning options are errors that name the cause and the place") {
    Grid<> grid = drawn("...../...../...#./...../.....");
    const auto error = [&](const Turning& turning, Cell goal = {2, 1}) {
        return error_of([&] { return route_with_turns(grid, {1, 1}, goal, turning); });
    };
    CHECK(error({.turn_cost = -1}) == Mentioning{"turn_cost is -1"});
    CHECK(error({.turn_cost = NAN}) == Mentioning{"turn_cost is nan"});
    CHECK(error({.reverse_cost = -2}) == Mentioning{"reverse_cost is -2"});
    CHECK(error({.reverse_cost = NAN}) == Mentioning{"reverse_cost is nan"});
    CHECK(error({.start_heading = Heading::up_left}) ==
          Mentioning{"start_heading is up_left, but a cell with four"});
    CHECK(error_of([] {
              return route_with_turns(Grid<std::uint8_t, Hex>(2, 2), {}, {}, {.goal_heading = Heading::up});
          }) == "goal_heading is up, but a hex has no such heading");
    CHECK(error({.goal_heading = Heading::right, .footprint = Footprint::rectangle(2, 0.5)}, {2, 2}) ==
          "the footprint does not fit at the goal (2, 2): facing right it touches the closed cell (2, 3)");
    CHECK(error({.footprint = Footprint::rectangle(3, 1)}) ==
          "the footprint does not fit at the start (1, 1) with any heading: facing right it touches the edge "
          "of the map");
    CHECK(error({.footprint = Footprint::rectangle(600, 1)}) == Mentioning{"the limit is 256"});
    grid.forbid({1, 1}, {1, 2});
    grid.forbid({1, 2}, {1, 1});
    CHECK(error({.footprint = Footprint::rectangle(1.2, 1.2)}) ==
          Mentioning{"the thin wall between (1, 1) and (1, 2)"});
    CHECK(error_of([] {
              return route_with_turns(YardView(30'000, 30'000, [](Cell) { return 1.0; }), {}, {});
          }) == Mentioning{"too large for route_with_turns"});
}
