// A router under options and limits, and with lists of cells.

#include "support/routers.hpp"

#include <atomic>
#include <chrono>

using namespace support;

TEST_CASE("A router keeps to the limits of a query") {
    for (const Tuning::Method method : both_methods) {
        const Router router(with_hills<Bytes>(Grid<>(60, 60)), {}, {method});
        const Route whole = router.route({0, 0}, {59, 59});
        const std::atomic<bool> cancel = true;
        CHECK(router.route({0, 0}, {59, 59}, {.max_cost = whole.cost}) == whole);
        CHECK(router.route({0, 0}, {59, 59}, {.max_cost = whole.cost - 1}).status ==
              RouteStatus::limit_reached);
        CHECK(router.route({0, 0}, {59, 59}, {.max_expanded = 9}) ==
              Route{RouteStatus::limit_reached, {}, blocked, 9});
        CHECK(router.route({0, 0}, {59, 59}, {.deadline = {}}).status == RouteStatus::limit_reached);
        CHECK(router.route({0, 0}, {59, 59}, {.cancel = &cancel}).status == RouteStatus::cancelled);
    }
}

TEST_CASE("The calls for many cells give on a router what they give on its grid, for less work") {
    for (const Tuning::Method method : both_methods) {
        auto city = with_hills<Bytes>(generate_city(90, 90));
        Random random(2);
        forbid_at_random(city, 400, random);
        const Router router(Bytes(city), {}, {method, 16});
        std::int64_t saved = 0;
        for (std::size_t round = 0; round < 60; ++round) {
            std::vector<Cell> list(round % 12);
            std::generate(list.begin(), list.end(), [&] { return random.cell(city); });
            list.insert(list.end(), round % 3, list.empty() ? Cell{} : list.front());
            const Cell hub = random.open_cell(city);
            const Options options{.max_cost = round % 4 == 0 ? 150 : blocked,
                                  .avoid = std::vector(round % 5 == 0 ? 1 : 0, random.open_cell(city))};
            const auto same = [](const NearestRoute& a, const NearestRoute& b) {
                return bool(a) == bool(b) && a.index == b.index && a.cost == b.cost &&
                       a.path.empty() == b.path.empty() &&
                       (a.path.empty() ||
                        (a.path.front() == b.path.front() && a.path.back() == b.path.back()));
            };
            const auto all_same = [&](const NearestRoutes& a, const NearestRoutes& b) {
                return (a.status == RouteStatus::found) == (b.status == RouteStatus::found) &&
                       std::equal(a.routes.begin(), a.routes.end(), b.routes.begin(), b.routes.end(), same);
            };
            INFO("round " << round);
            REQUIRE(same(route_to_nearest(router, hub, list, options),
                         route_to_nearest(city, hub, list, options)));
            REQUIRE(same(route_from_nearest(router, list, hub, options),
                         route_from_nearest(city, list, hub, options)));
            REQUIRE(all_same(routes_to_nearest(router, hub, list, 3, options),
                             routes_to_nearest(city, hub, list, 3, options)));
            REQUIRE(all_same(routes_from_nearest(router, list, hub, 3, options),
                             routes_from_nearest(city, list, hub, 3, options)));
            const std::vector<Cell> hubs{hub, random.cell(city), random.cell(city), hub};
            REQUIRE(cost_matrix(router, hubs, list).costs == cost_matrix(city, hubs, list).costs);
            saved +=
                route_to_nearest(city, hub, list).expanded - 2 * route_to_nearest(router, hub, list).expanded;
        }
        CHECK(saved > 0);
        CHECK(error_of([&] { return cost_matrix(router, {0, 0}, {90, 0}); }) ==
              Mentioning{"target 0 at (90, 0)"});
        CHECK(error_of([&] { return routes_to_nearest(router, {0, 0}, {1, 1}, 1, {.partial = true}); }) ==
              Mentioning{"partial"});
    }
}

TEST_CASE("A router uses its preparation for a route that may be partial") {
    for (const Tuning::Method method : both_methods) {
        Router router(with_hills<Bytes>(Grid<>(100, 100)), {}, {method});
        std::atomic<bool> cancel = false;
        const Options options{.deadline = std::chrono::steady_clock::now() + std::chrono::hours(1),
                              .cancel = &cancel,
                              .partial = true};
        CHECK(router.route({0, 0}, {99, 99}, options) == router.route({0, 0}, {99, 99}));
        router.close(Area{{90, 0}, 1, 100});
        router.prepare();
        const Route cut_off = router.route({0, 0}, {99, 99}, options);
        CHECK(cut_off.status == RouteStatus::unreachable);
        CHECK(cut_off.path.back() == Cell{89, 99});
        cancel = true;
        CHECK(router.route({0, 0}, {50, 50}, options).status == RouteStatus::cancelled);
        CHECK(router.route({0, 0}, {50, 50}, options).path == std::vector<Cell>{{0, 0}});
    }
}

TEST_CASE("A router uses its tables for a goal with a radius") {
    auto city = with_hills<Grid<std::uint8_t, Hex>>(rooms(200, 10));
    city.wrap(Wrap::columns);
    const Router router(std::move(city));
    Random random(3);
    std::int64_t saved = 0;
    for (int round = 0; round < 40; ++round) {
        const Cell start = random.open_cell(router.grid());
        const Cell goal{random.below(200), round % 2 == 0 ? 0 : random.below(200)};
        const Options options{.goal_radius = 0.5 + round % 3};
        const Route route = router.route(start, goal, options);
        const Route plain = astar(router.grid(), start, goal, options);
        REQUIRE(route.status == plain.status);
        REQUIRE(route.cost == plain.cost);
        saved += plain.expanded - 2 * route.expanded;
    }
    CHECK(saved > 0);
}

TEST_CASE("A router goes back to its tables for a long list that is all far away") {
    const Router router(with_hills<Bytes>(rooms(300, 10)));
    std::vector<Cell> units(500, Cell{295, 295});
    units[7] = {5, 295};
    const NearestRoute plain = route_from_nearest(router.grid(), units, {2, 2});
    const NearestRoute route = route_from_nearest(router, units, {2, 2});
    CHECK(route.index == 7);
    CHECK(route.cost == plain.cost);
    CHECK(route.expanded != plain.expanded);
}

TEST_CASE("A router leaves a short route at equal costs, and a crowded list, to a plain search") {
    const Router router(rooms(200, 10), {}, {Tuning::Method::dissection});
    CHECK(router.route({2, 2}, {7, 7}) == shortest_path(router.grid(), {2, 2}, {7, 7}));
    Random random(4);
    std::vector<Cell> units(2000);
    std::generate(units.begin(), units.end(), [&] { return random.open_cell(router.grid()); });
    CHECK(route_from_nearest(router, units, {2, 2}) == route_from_nearest(router.grid(), units, {2, 2}));
}
