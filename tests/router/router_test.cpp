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
