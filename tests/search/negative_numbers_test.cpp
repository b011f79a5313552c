// A negative count or index is refused as the number that it is.

#include "support/catch.hpp"

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

using namespace support;

TEST_CASE("A negative count is an error that names it, and the highest count is not") {
    const Grid<> grid(2, 3);
    const std::vector<Cell> ends{{0, 2}, {1, 2}};
    const std::vector<Trip> trips{{{0, 0}, {1, 2}}};
    const std::string bad_count = "count is -1, but must be zero or more";
    CHECK(error_of([&] { return routes_to_nearest(grid, {0, 0}, ends, -1); }) == bad_count);
    CHECK(error_of([&] { return routes_from_nearest(grid, ends, {0, 0}, -1); }) == bad_count);
    CHECK(routes_to_nearest(grid, {0, 0}, ends, std::numeric_limits<std::size_t>::max()).routes.size() == 2);
    CHECK(error_of([&] { return route_all(grid, trips, {}, -2); }) == Mentioning{"threads is -2"});
    CHECK(error_of([&] { return route_all(grid, {trips[0]}, {}, -2); }) == Mentioning{"threads is -2"});

    FleetOptions options;
    options.memory_budget = -5;
    CHECK(error_of([&] { return plan_fleet(grid, trips, options); }) == Mentioning{"memory_budget is -5"});
}

TEST_CASE("A router refuses a negative count too") {
    const Router router(Grid<>(2, 3));
    const std::vector<Cell> ends{{0, 2}, {1, 2}};
    CHECK(error_of([&] { return routes_to_nearest(router, {0, 0}, ends, -1); }) == Mentioning{"count is -1"});
    CHECK(error_of([&] { return routes_from_nearest(router, ends, {0, 0}, -1); }) ==
          Mentioning{"count is -1"});
    CHECK(error_of([&] { return route_all(router, {{{0, 0}, {1, 2}}}, {}, -2); }) ==
          Mentioning{"threads is -2"});
    CHECK(error_of([] { return Router(Grid<>(2, 3), -5); }) == Mentioning{"memory_budget is -5"});
}

TEST_CASE("A negative index is an error that names it") {
    const Grid<> grid(2, 3);
    const CostMatrix matrix = cost_matrix(grid, Cell{0, 0}, Cell{1, 2});
    CHECK(error_of([&] { return matrix(-1, 0); }) == Mentioning{"the source's index is -1"});
    CHECK(error_of([&] { return matrix(0, -3); }) == Mentioning{"the target's index is -3"});
    CHECK(error_of([&] { return grid.state(-1); }) == Mentioning{"the index of a cell is -1"});
}

TEST_CASE("A negative agent's number or tick is an error that names it") {
    const Grid<> grid(2, 3);
    const Mentioning bad_agent{"the agent's number is -1"};
    const FleetPlan plan = plan_fleet(grid, {{{0, 0}, {1, 2}}});
    CHECK(error_of([&] { return plan.position(-1, 0); }) == bad_agent);
    CHECK(error_of([&] { return plan.position(0, -1); }) == Mentioning{"the tick is -1"});

    Fleet fleet(grid, Cell{0, 0});
    CHECK(!fleet.contains(-1));
    CHECK(error_of([&] { fleet.set_goal(-1, {1, 1}); }) == bad_agent);
    CHECK(error_of([&] { fleet.clear_goal(-1); }) == bad_agent);
    CHECK(error_of([&] { fleet.hold(-1); }) == bad_agent);
    CHECK(error_of([&] { fleet.release(-1); }) == bad_agent);
    CHECK(error_of([&] { fleet.remove(-1); }) == bad_agent);
    CHECK(error_of([&] { return fleet.position(-1); }) == bad_agent);
    CHECK(error_of([&] { return fleet.goal(-1); }) == bad_agent);
    CHECK(error_of([&] { return fleet.is_held(-1); }) == bad_agent);
    CHECK(error_of([&] { return fleet.status(-1); }) == bad_agent);
}
