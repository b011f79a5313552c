// The searches that a router's landmarks guide.

#include "support/routers.hpp"

using namespace support;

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

TEST_CASE("A router does without landmarks where costs are below every float") {
    const Router router(
        Grid<double>::from_function(20, 20, [](Cell cell) { return 1e-300 * (1 + cell.row); }), {},
        {Tuning::Method::landmarks});
    CHECK(router.method() == RouterMethod::plain);
    check_against_astar(router, 11);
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
