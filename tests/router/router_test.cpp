#include "support/catch.hpp"
#include "support/trial.hpp"

using namespace support;

namespace {

using Bytes = Grid<std::uint8_t>;

template <GridKind G>
void check_against_astar(const Router<G>& router, std::uint64_t seed) {
    Random random(seed);
    for (int query = 0; query < 20; ++query) {
        const Cell start = random.open_cell(router.grid());
        const Cell goal = random.open_cell(router.grid());
        REQUIRE(same_cost(router.route(start, goal).cost, astar(router.grid(), start, goal).cost));
    }
}

template <class Ask>
std::int64_t work_for(const std::vector<Scenario>& trips, Ask ask) {
    std::int64_t expanded = 0;
    for (const Scenario& trip : trips) {
        expanded += ask(trip.start, trip.goal).expanded;
    }
    return expanded;
}

} // namespace

static_assert(!std::constructible_from<Router<>, Grid<>&>, "a router takes its grid, not a copy");

TEST_CASE("A router agrees with the oracle through runs of mixed edits and queries") {
    for (const auto& kind : router_kinds()) {
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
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

TEST_CASE("A router answers for another component with no search, until the two are joined") {
    auto land = with_hills<Bytes>(Grid<>(80, 80));
    land.close(Area{{0, 40}, 80, 2});
    Router router{std::move(land)};
    CHECK(router.route({0, 0}, {0, 79}) == Route{});
    router.open(Area{{70, 40}, 1, 2});
    CHECK(router.route({0, 0}, {0, 79}));
    check_against_astar(router, 1);
    router.open({5, 41});
    router.open({5, 40});
    router.set_cost(Area{{5, 0}, 1, 80}, 1);
    CHECK(router.route({5, 0}, {5, 79}).cost == 79);
    check_against_astar(router, 2);
}

TEST_CASE("A goal that has just been walled in costs about its pocket, not the map") {
    const auto wall_in = [](auto router) {
        router.open(Area{{150, 150}, 5, 5});
        router.open({0, 0});
        router.prepare();
        router.close(Area{{150, 150}, 5, 5});
        router.open(Area{{151, 151}, 3, 3});
        const Route route = router.route({0, 0}, {152, 152});
        CHECK(route.status == RouteStatus::unreachable);
        CHECK(route.expanded < 500);
    };
    wall_in(Router(with_hills<Bytes>(Grid<>(300, 300))));
    wall_in(Router(generate_city<Grid<Unit, Eight>>(300, 300)));
    wall_in(Router(scattered(300, 300, 10)));
}

TEST_CASE("A router is exact where distances do not fit in 16 bits") {
    Grid<> snake(401, 400);
    for (int row = 1; row < 401; row += 2) {
        snake.close(Area{{row, row % 4 == 1 ? 0 : 1}, 1, 399});
    }
    Router router{std::move(snake)};
    CHECK(router.route({0, 0}, {400, 399}).cost == 201 * 399 + 400);
    check_against_astar(router, 3);
    router.open({201, 200});
    check_against_astar(router, 4);
}

TEST_CASE("A router does far less work than a search with no preparation, and keeps that up through change") {
    const auto hills = with_hills<Bytes>(Grid<>(128, 128));
    const auto trips = random_trips(hills, 20);
    Router router{Bytes(hills)};
    const auto routed = [&] {
        return work_for(trips, [&](Cell start, Cell goal) { return router.route(start, goal); });
    };
    const auto plain = [&] {
        return work_for(trips,
                        [&](Cell start, Cell goal) { return shortest_path(router.grid(), start, goal); });
    };
    CHECK(routed() * 5 < plain());

    router.assign(Bytes::from_function(128, 128, Hills(20, 9)));
    CHECK(router.is_prepared());
    CHECK(routed() * 5 < plain());

    // Reports and queries take turns, as they would in a day's dispatching.
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        for (int report = 0; report < 4; ++report) {
            router.set_cost(random.cell(hills), random.between(1, 9));
        }
        routed();
    }
    check_against_astar(router, 5);
    CHECK(routed() * 3 < plain());
}

TEST_CASE("A router renews landmarks that closures have made stale") {
    const auto hills = with_hills<Bytes>(Grid<>(128, 128));
    Router router{Bytes(hills)};
    for (int row = 16; row < 128; row += 16) {
        router.close(Area{{row, row % 32 == 0 ? 0 : 8}, 1, 120});
    }
    const Router fresh{Bytes(router.grid())};
    const auto trips = random_trips(router.grid(), 40);
    const auto work = [&](const Router<Bytes>& which) {
        return work_for(trips, [&](Cell start, Cell goal) { return which.route(start, goal); });
    };
    CHECK(work(router) > 2 * work(fresh));
    router.close({0, 0});
    CHECK(work(router) * 2 < 3 * work(fresh));
}

TEST_CASE(
    "A burst of speed-ups costs a router its landmarks, and the next edit after some queries restores them") {
    Router router{with_hills<Bytes>(Grid<>(128, 128))};
    Random random(1);
    for (int report = 0; report < 5000 && router.is_prepared(); ++report) {
        router.set_cost(random.cell(router.grid()), 1);
    }
    CHECK(!router.is_prepared());
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        check_against_astar(router, seed);
    }
    router.close({0, 0});
    CHECK(router.is_prepared());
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

TEST_CASE("A router stops rebuilding for map after map that nobody asks about") {
    Router router{with_hills<Bytes>(Grid<>(64, 64))};
    for (std::uint64_t frame = 2; frame < 8; ++frame) {
        router.assign(Bytes::from_function(64, 64, Hills(20, frame)));
        CHECK(router.is_prepared() == (frame < 5));
    }
    check_against_astar(router, 9);
}

TEST_CASE("A router is exact with any memory budget, and can be copied") {
    for (const std::size_t budget : {0U, 120'000U, 200'000U}) {
        const Router router(with_hills<Bytes>(generate_city(64, 64)), budget);
        Router copy = router;
        copy.open(Area{{20, 20}, 3, 30});
        check_against_astar(router, 7);
        check_against_astar(copy, 8);
    }
}
