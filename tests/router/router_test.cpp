#include "support/catch.hpp"
#include "support/routers.hpp"
#include "support/trial.hpp"

using namespace support;

static_assert(!std::constructible_from<Router<>, Grid<>&>, "a router takes its grid, not a copy");

TEST_CASE("A router agrees with the oracle through runs of mixed edits and queries") {
    for (const auto& kind : router_kinds()) {
        for (std::uint64_t seed = 0; seed < 45; ++seed) {
            Trial trial(kind, seed);
            const auto router = kind.make(trial.model());
            for (int round = 0; round < 16; ++round, trial.edit(*router, round % 8 == 0 ? 100 : 3)) {
                const Options options = round % 4 == 3 ? trial.any_options() : Options{};
                const Cell start = trial.open_cell();
                const Cell goal = options.partial ? trial.any_cell() : trial.open_cell();
                INFO(trial.name() << ", round " << round << ", " << start << " to " << goal);
                const Route route = router->search(Method::shortest_path, start, goal, options);
                REQUIRE(fault_in(route, trial.model(), Method::shortest_path, start, goal, options).empty());
            }
        }
    }
}

TEST_CASE("A router sees a diagonal that an opening beside it allows") {
    auto grid = drawn<Grid<Unit, Eight>>("S#/.G");
    Router router{std::move(grid)};
    router.open({0, 1});
    CHECK(same_cost(router.route({0, 0}, {1, 1}).cost, std::numbers::sqrt2));
}

TEST_CASE("A router does not take costs as symmetric") {
    const Router router{drawn<Bytes>("S19")};
    CHECK(router.route({0, 0}, {0, 2}).cost == 10);
    CHECK(router.route({0, 2}, {0, 0}).cost == 2);
}

TEST_CASE("A router chooses tables where cuts are narrow, and landmarks on open ground") {
    constexpr std::size_t megabyte = 1 << 20;
    CHECK(Router(with_hills<Bytes>(rooms(128, 16))).method() == RouterMethod::dissection);
    CHECK(Router(with_hills<Bytes>(Grid<>(128, 128)), 2 * megabyte).method() == RouterMethod::landmarks);
    CHECK(Router(with_hills<Bytes>(Grid<>(128, 128)), megabyte / 4).method() == RouterMethod::plain);
    // At equal costs, only where there is much for a jump point search to queue.
    CHECK(Router(maze<Grid<Unit, Eight>>(201, 1)).method() == RouterMethod::dissection);
    CHECK(Router(maze<Grid<Unit, Eight>>(201, 24)).method() == RouterMethod::landmarks);
    CHECK(Router(scattered(256, 256, 28)).method() == RouterMethod::landmarks);
    CHECK(Router(Grid<>(64, 64)).method() == RouterMethod::plain);
}

TEST_CASE("On hexes at equal costs a router jumps, and expands fewer than a plain search") {
    using Hexes = Grid<Unit, Hex>;
    const Router router(maze<Hexes>(201, 24));
    REQUIRE(router.method() == RouterMethod::landmarks);
    std::int64_t saved = 0;
    for (const Scenario& trip : random_trips(router.grid(), 30)) {
        const Route route = router.route(trip.start, trip.goal);
        REQUIRE(route.cost == bfs(router.grid(), trip.start, trip.goal).cost);
        saved += shortest_path(router.grid(), trip.start, trip.goal).expanded - route.expanded;
    }
    CHECK(saved > 0);
}

TEST_CASE("A router still jumps on a level with a few special cells, and expands fewer than a plain search") {
    const auto check = [](auto level) {
        Random random(1);
        for (int count = 0; count < 6; ++count) {
            const Cell cell = random.cell(Grid<>(190, 190));
            level.set_cost(Area{cell, 3, 3}, 5);
            level.forbid({cell.row + 6, cell.col}, {cell.row + 6, cell.col + 1});
            level.link(random.open_cell(level), {cell.row + 4, cell.col}, 400);
        }
        Router router(std::move(level));
        for (int round = 0; round < 2; ++round) {
            REQUIRE(router.method() == RouterMethod::landmarks);
            std::int64_t saved = 0;
            for (const Scenario& trip : random_trips(router.grid(), 30)) {
                const Route route = router.route(trip.start, trip.goal);
                REQUIRE(same_cost(route.cost, dijkstra(router.grid(), trip.start, trip.goal).cost));
                saved += shortest_path(router.grid(), trip.start, trip.goal).expanded - route.expanded;
            }
            CHECK(saved > 0);
            router.set_cost(random.open_cell(router.grid()), 0.5);
            router.close(Area{{100, 0}, 1, 15});
            router.prepare();
        }
    };
    check(maze<Grid<float, Four>>(201, 48));
    check(maze<Grid<float, Eight>>(201, 48));
}

TEST_CASE("Landmarks guide a search with stops from either end to a cheapest route") {
    auto level = maze<Grid<float, Eight>>(201, 24);
    Random random(2);
    for (int count = 0; count < 150; ++count) {
        level.set_cost(Area{random.cell(Grid<>(190, 190)), 4, 4}, random.between(2, 5));
    }
    const Router router(std::move(level), {}, {Tuning::Method::landmarks});
    int from_both_ends = 0;
    for (const Scenario& trip : random_trips(router.grid(), 60)) {
        const Route route = router.route(trip.start, trip.goal);
        REQUIRE(same_cost(route.cost, dijkstra(router.grid(), trip.start, trip.goal).cost));
        from_both_ends += route.expanded > 2 * detail::jump_head_start ? 1 : 0;
    }
    CHECK(from_both_ends > 10);
}

TEST_CASE("Landmarks follow one of many equal routes where whole costs are held as floats") {
    auto steps = Grid<float, Hex>::from_function(100, 100, [](Cell cell) { return cell.row < 50 ? 2 : 3; });
    const Router router(std::move(steps), {}, {Tuning::Method::landmarks});
    const Route route = router.route({0, 0}, {99, 99});
    CHECK(route.expanded < 3 * std::ssize(route.path));
}

TEST_CASE("A router's cuts follow the walls of a maze") {
    // Straight cuts would need half as much again.
    const Router router(with_hills<Bytes>(maze(256, 4)));
    CHECK(regions_of(router).bytes() < 14 << 20);
}

TEST_CASE("A router that has no room for all that upkeep reads still has tables, and follows edits") {
    const auto city = with_hills<Bytes>(scattered(128, 128, 5));
    const std::size_t whole = regions_of(Router(Bytes(city))).bytes();
    Router router(Bytes(city), whole * 3 / 4);
    Random random(1);
    for (std::uint64_t round = 0; round < 6; ++round) {
        REQUIRE(regions_of(router).kept_depth < 7);
        check_against_astar(router, round);
        // So many edits are worth threads, and an opening needs more room than they can give.
        for (int edit = 0; edit < 100; ++edit) {
            router.set_cost(random.open_cell(city), random.between(1, 9));
        }
        router.open(Area{random.cell(Grid<>(120, 120)), 3, 3});
        router.prepare();
    }
}

TEST_CASE("A router answers for another component with little work, until the two are joined") {
    for (const Tuning::Method method : both_methods) {
        auto land = with_hills<Bytes>(Grid<>(80, 80));
        land.close(Area{{0, 40}, 80, 2});
        Router router(std::move(land), {}, {method});
        CHECK(router.route({0, 0}, {0, 79}).status == RouteStatus::unreachable);
        CHECK(router.route({0, 0}, {0, 79}).expanded < 500);
        router.open(Area{{70, 40}, 1, 2});
        router.prepare();
        CHECK(router.route({0, 0}, {0, 79}));
        check_against_astar(router, 1);
        router.open(Area{{5, 40}, 1, 2});
        router.set_cost(Area{{5, 0}, 1, 80}, 1);
        router.prepare();
        CHECK(router.route({5, 0}, {5, 79}).cost == 79);
        check_against_astar(router, 2);
    }
}

TEST_CASE("A goal that has just been walled in costs a router little, not the map") {
    const auto wall_in = [](auto grid, Tuning::Method method) {
        grid.open(Area{{150, 150}, 5, 5});
        grid.open({140, 140});
        Router router(std::move(grid), {}, {method});
        router.close(Area{{150, 150}, 5, 5});
        router.open(Area{{151, 151}, 3, 3});
        for (int round = 0; round < 2; ++round, router.prepare()) {
            const Route route = router.route({140, 140}, {152, 152});
            CHECK(route.status == RouteStatus::unreachable);
            CHECK(route.expanded < 4000);
        }
    };
    wall_in(with_hills<Bytes>(Grid<>(300, 300)), Tuning::Method::landmarks);
    wall_in(with_hills<Bytes>(rooms(300, 12)), Tuning::Method::dissection);
    wall_in(generate_city<Grid<Unit, Eight>>(300, 300), Tuning::Method::best);
    wall_in(scattered(300, 300, 10), Tuning::Method::best);
}

TEST_CASE("Landmarks are exact where distances do not fit in 16 bits") {
    Grid<> snake(401, 400);
    for (int row = 1; row < 401; row += 2) {
        snake.close(Area{{row, row % 4 == 1 ? 0 : 1}, 1, 399});
    }
    Router router(std::move(snake), {}, {Tuning::Method::landmarks});
    CHECK(router.route({0, 0}, {400, 399}).cost == 201 * 399 + 400);
    check_against_astar(router, 3);
}

TEST_CASE("Landmarks are exact where keys rise by more than the ring of buckets holds") {
    Router router(with_hills<Grid<float>>(Grid<>(60, 60)), {}, {Tuning::Method::landmarks});
    for (int col = 0; col < 60; ++col) {
        router.set_cost({30, col}, 5000 + 300 * (col * 7 % 60));
    }
    router.prepare();
    REQUIRE(router.method() == RouterMethod::landmarks);
    check_against_astar(router, 10);
}

TEST_CASE("One huge cost does not hide the cheapest way to it from a router") {
    for (const Tuning::Method method : both_methods) {
        auto land = with_hills<Grid<float>>(Grid<>(30, 30));
        land.set_cost({29, 29}, 1e20);
        const Router router(Grid<float>(land), {}, {method, 8});
        CHECK(router.route({0, 0}, {29, 29}).path == shortest_path(land, {0, 0}, {29, 29}).path);
        CHECK(router.route({29, 29}, {0, 0}).cost == dijkstra(land, {29, 29}, {0, 0}).cost);
    }
}

TEST_CASE("A router takes a hub with very many links") {
    auto city = with_hills<Bytes>(rooms(64, 8));
    Router router{Bytes(city)};
    Random random(1);
    for (int link = 0; link < 300; ++link) {
        const Cell cell = random.open_cell(city);
        cell == Cell{3, 3} ? void()
        : link % 2 == 0    ? router.link(cell, {3, 3}, 20)
                           : router.link({3, 3}, cell, 20);
    }
    router.prepare();
    CHECK(router.method() == RouterMethod::dissection);
    check_against_astar(router, 4);
    check_against_astar(Router(Bytes(router.grid())), 5);
}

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

TEST_CASE("A router takes a whole new map, of which a patch differs") {
    auto city = with_hills<Bytes>(generate_city(100, 100));
    Router router{Bytes(city)};
    city.open(Area{{30, 30}, 10, 10});
    city.set_cost(Area{{30, 30}, 10, 10}, 1);
    city.close(Area{{60, 0}, 1, 90});
    city.forbid({35, 35}, {35, 36});
    router.assign(city);
    CHECK(router.grid() == city);
    check_against_astar(router, 6);
    CHECK(error_of([&] { router.assign(Bytes(3, 3)); }) == Mentioning{"3 x 3 cannot be assigned"});
    CHECK(error_of([&] { router.set_cost({0, 0}, 0); }) == Mentioning{"(0, 0)"});
    CHECK(router.grid() == city);
}

TEST_CASE("A router is exact with any memory budget, and can be copied and moved") {
    for (const std::size_t budget : {0U, 150'000U, 300'000U, 3'000'000U}) {
        Router router(with_hills<Bytes>(generate_city(64, 64)), budget);
        router.close({1, 1});
        router.prepare();
        Router copy = router;
        CHECK(copy.is_prepared());
        CHECK(copy.method() == router.method());
        copy.open(Area{{20, 20}, 3, 30});
        Router unprepared = copy;
        unprepared.prepare();
        const Router moved = std::move(copy);
        check_against_astar(router, 7);
        check_against_astar(moved, 8);
        check_against_astar(unprepared, 9);
    }
}
