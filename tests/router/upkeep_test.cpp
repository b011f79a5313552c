// When a router's preparation is in use, and who brings it up to date.

#include "support/routers.hpp"

#include <chrono>

using namespace support;

namespace {

/// The expansions of a plain search over those of the router.
double lead_of(const Router<Bytes>& router) {
    double plain = 0;
    double routed = 0;
    for (const Scenario& trip : random_trips(router.grid(), 20)) {
        plain += static_cast<double>(shortest_path(router.grid(), trip.start, trip.goal).expanded);
        routed += static_cast<double>(router.route(trip.start, trip.goal).expanded);
    }
    return plain / routed;
}

Router<Bytes> on_open_ground() {
    return Router(with_hills<Bytes>(Grid<>(128, 128)), {}, {Tuning::Method::landmarks});
}

} // namespace

TEST_CASE("With one edit for each query, a router's tables stay in use") {
    // The plain search of the roads makes jumps, which are few but slow.
    const auto streets = Bytes::from_function(700, 700, [net = roads(700), hills = Hills(30)](Cell cell) {
        return net.is_open(cell) ? hills(cell) : blocked;
    });
    for (const Bytes& map : {with_hills<Bytes>(rooms(200, 10)), streets}) {
        Router router{Bytes(map)};
        Random random(1);
        int prepared = 0;
        for (const Scenario& trip : random_trips(router.grid(), 100)) {
            const Cell cell = random.open_cell(router.grid());
            router.set_cost(cell, static_cast<int>(router.grid().cost(cell)) % 9 + 1);
            REQUIRE(!router.is_prepared());
            const Route route = router.route(trip.start, trip.goal);
            prepared += router.is_prepared() ? 1 : 0;
            REQUIRE(route.cost == shortest_path(router.grid(), trip.start, trip.goal).cost);
        }
        CHECK(prepared > 90);
    }
}

TEST_CASE("No query takes on a whole new map, but enough of them do") {
    for (const Tuning::Method method : both_methods) {
        Router router(with_hills<Bytes>(rooms(64, 8)), {}, {method});
        Bytes next = Bytes::from_function(64, 64, Hills(20, 9));
        next.close_if([&](Cell cell) { return !router.grid().is_open(cell); });
        router.assign(next);
        const auto trips = random_trips(next, 50);
        std::size_t queries = 0;
        for (; !router.is_prepared() && queries < 100'000; ++queries) {
            const Scenario& trip = trips[queries % trips.size()];
            static_cast<void>(router.route(trip.start, trip.goal));
        }
        CHECK(queries > 50);
        CHECK(router.method() != RouterMethod::plain);
        check_against_astar(router, 1);
    }
}

TEST_CASE("Preparing up to a deadline carries on where it stopped, through edits") {
    for (const Tuning::Method method : both_methods) {
        Router router(Bytes::from_function(60, 60, [](Cell) { return blocked; }), {}, {method, 16});
        router.assign(with_hills<Bytes>(generate_city(60, 60)));
        Random random(1);
        int calls = 0;
        for (; !router.prepare(std::chrono::steady_clock::time_point()); ++calls) {
            REQUIRE(!router.is_prepared());
            if (calls % 16 == 0 && calls < 600) {
                const Cell cell = random.cell(router.grid());
                router.grid().is_open(cell) ? router.close(cell) : router.open(cell);
            }
        }
        CHECK(calls > 100);
        CHECK(router.method() != RouterMethod::plain);
        check_against_astar(router, 2);
    }
}

TEST_CASE("An edit in the middle of upkeep loses none of the squares that are not kept") {
    for (int steps = 1; steps < 60; steps += 3) {
        Router router(with_hills<Bytes>(Grid<>(24, 24)), {}, {Tuning::Method::dissection, 8, 1});
        Random random(static_cast<std::uint64_t>(steps));
        for (int edit = 0; edit < 4; ++edit) {
            router.set_cost(random.cell(router.grid()), 50);
            for (int step = 0; step < steps; ++step) {
                router.prepare(std::chrono::steady_clock::time_point());
            }
        }
        router.prepare();
        check_against_astar(router, 6);
    }
}

TEST_CASE("A router leaves a closed cell for another way that costs the same") {
    Router router(Grid<>(32, 32), {}, {Tuning::Method::dissection, 8});
    for (const Scenario& trip : random_trips(router.grid(), 60)) {
        const std::vector<Cell> path = router.route(trip.start, trip.goal).path;
        for (std::size_t index = 1; index + 1 < path.size(); ++index) {
            router.close(path[index]);
            router.prepare();
            const Route route = router.route(trip.start, trip.goal);
            REQUIRE(!first_obstruction(router.grid(), route.path));
            REQUIRE(std::ssize(route.path) == static_cast<int>(route.cost) + 1);
            router.open(path[index]);
        }
    }
}

TEST_CASE("A router sees a new move among edits that change only costs") {
    for (int turn = 0; turn < 3; ++turn) {
        auto land = with_hills<Bytes>(Grid<>(24, 24));
        land.close(Area{{0, 12}, 24, 2});
        Router router(std::move(land), {}, {Tuning::Method::dissection, 8});
        for (int edit = 0; edit < 3; ++edit) {
            edit == turn ? router.open(Area{{5, 12}, 1, 2}) : router.set_cost({20, edit}, 50);
        }
        router.prepare();
        CHECK(router.route({0, 0}, {0, 23}).cost == dijkstra(router.grid(), {0, 0}, {0, 23}).cost);
    }
}

TEST_CASE("A router that began with an open or a closed map prepares what is drawn on it") {
    const Bytes city = with_hills<Bytes>(rooms(100, 10));
    Bytes seed =
        Bytes::from_function(100, 100, [](Cell cell) { return cell.row > 8 ? blocked : 1 + cell.col % 2; });
    for (Bytes& first : std::array{Bytes(100, 100), std::move(seed)}) {
        Router router{std::move(first)};
        router.assign(city);
        router.prepare();
        CHECK(router.method() == RouterMethod::dissection);
        CHECK(lead_of(router) > 8);
        check_against_astar(router, 3);
    }
}

TEST_CASE("Landmarks stay in use through closures, their undoing and a few cheaper cells") {
    Router router = on_open_ground();
    const double fresh = lead_of(router);
    CHECK(fresh > 10);
    const auto needs_only_reading = [&] {
        int steps = 0;
        while (!router.prepare(std::chrono::steady_clock::time_point())) {
            ++steps;
        }
        return steps < 20;
    };
    router.close(Area{{60, 60}, 3, 3});
    CHECK(needs_only_reading());
    router.open(Area{{60, 60}, 3, 3});
    CHECK(needs_only_reading());
    CHECK(lead_of(router) == fresh);
    router.set_cost({60, 60}, 1);
    CHECK(needs_only_reading());
    CHECK(lead_of(router) > 3);
    check_against_astar(router, 4);

    router.set_cost(Area{{64, 0}, 1, 128}, 1);
    router.prepare();
    CHECK(lead_of(router) > 10);
    check_against_astar(router, 5);
}

TEST_CASE("A router learns of a dead end that opens at any step of measuring its landmarks") {
    auto land = with_hills<Bytes>(Grid<>(16, 16));
    land.close(Area{{7, 7}, 2, 3});
    const Router fresh(std::move(land), {}, {Tuning::Method::landmarks});
    for (int steps = 0; steps < 110; ++steps) {
        Router router = fresh;
        router.set_cost(Area{{0, 0}, 5, 16}, 1);
        for (int step = 0; step < steps; ++step) {
            REQUIRE(!router.prepare(std::chrono::steady_clock::time_point()));
        }
        router.open({8, 8});
        router.prepare();
        REQUIRE(router.route({0, 0}, {8, 8}).cost == dijkstra(router.grid(), {0, 0}, {8, 8}).cost);
    }
}

TEST_CASE("A router measures its landmarks again once a few walls have made them fail") {
    Router router = on_open_ground();
    for (int row = 32; row < 128; row += 32) {
        router.close(Area{{row, row % 64 == 0 ? 0 : 4}, 1, 124});
    }
    router.prepare();
    CHECK(lead_of(router) < 2);
    for (int round = 0; round < 50 && router.is_prepared(); ++round) {
        lead_of(router);
    }
    CHECK(!router.is_prepared());
    router.prepare();
    CHECK(lead_of(router) > 5);
}
