// The promises about memory. This is a program of its own because it replaces the heap.

#include "standalone/counted_heap.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <optional>
#include <set>

using namespace support;
using Costs = Grid<std::uint8_t>;

namespace {

template <class Action>
std::int64_t growth_of(const std::int64_t& counter, Action action) {
    const std::int64_t before = counter;
    action();
    return counter - before;
}

/// Runs `action` on a new subject once for each allocation that it makes, with that one failing,
/// and gives the subject to `check` after each failure.
template <class Make, class Action, class Check>
void with_each_allocation_failing(Make make, Action action, Check check) {
    for (std::int64_t nth = 1;; ++nth) {
        auto subject = make();
        try {
            heap().failing_allocation = heap().allocations + nth;
            action(subject);
            heap().failing_allocation = 0;
            REQUIRE(nth > 1);
            return;
        } catch (const std::bad_alloc&) {
            check(subject);
        }
    }
}

/// The most bytes a cell that a grid keeps after one query, over two maps and a goal that may be walled in.
template <GridKind G, class Ask>
double working_bytes(Ask ask) {
    constexpr int side = 255;
    double most = 0;
    for (const int percent : {0, 20}) {
        const Grid<> streets = scattered(side, side, percent);
        G map = std::same_as<typename G::cost_type, Unit> ? G(streets) : with_hills<G>(streets);
        map.open(Area{{0, 0}, 3, 3});
        for (const bool is_walled_in : {false, true}) {
            const Area corner{{side - 3, side - 3}, 3, 3};
            is_walled_in ? map.close(corner) : map.open(corner);
            map.open({side - 1, side - 1});
            const G grid = map; // A copy has no working memory yet.
            const auto bytes =
                growth_of(heap().bytes_held, [&] { return ask(grid, {0, 0}, {side - 1, side - 1}, {}); });
            most = std::max(most, static_cast<double>(bytes) / (side * side));
        }
    }
    return most;
}

struct BytesPerCell {
    double bfs, dfs, dijkstra, astar, shortest_path;
};

template <GridKind G>
void check_working_memory(const char* kind, BytesPerCell most) {
    INFO(kind);
    CHECK(working_bytes<G>(bfs<G>) <= most.bfs);
    CHECK(working_bytes<G>(dfs<G>) <= most.dfs);
    CHECK(working_bytes<G>(dijkstra<G>) <= most.dijkstra);
    CHECK(working_bytes<G>(astar<G>) <= most.astar);
    CHECK(working_bytes<G>(shortest_path<G>) <= most.shortest_path);
}

} // namespace

TEST_CASE("The heap counts calloc, and can make it fail") {
    void* volatile memory = nullptr;
    // NOLINTBEGIN(*-no-malloc)
    const auto allocate = [&] { memory = std::calloc(1000, 8); };
    CHECK(growth_of(heap().bytes_held, allocate) >= 8000);
    CHECK(growth_of(heap().bytes_held, [&] { std::free(memory); }) <= -8000);
    // NOLINTEND(*-no-malloc)
    heap().failing_allocation = heap().allocations + 1;
    allocate();
    CHECK(memory == nullptr);
}

TEST_CASE("Each search keeps only so many bytes a cell of working memory") {
    check_working_memory<Grid<>>("Four", {6, 15, 15, 31, 3});
    check_working_memory<Grid<Unit, Eight>>("Eight", {6, 23, 15, 16, 12});
    check_working_memory<Grid<Unit, EightCutCorners>>("EightCutCorners", {6, 23, 15, 16, 6});
    check_working_memory<Grid<Unit, Hex>>("Hex", {6, 23, 15, 31, 28});
    check_working_memory<Costs>("Four, with costs", {6, 15, 15, 15, 31});
}

TEST_CASE("A router keeps to its memory budget, as it is built and as its map grows") {
    constexpr std::int64_t side = 128;
    const auto checkerboard = Grid<>::from_function(
        side, side, [](Cell cell) { return (cell.row + cell.col) % 2 == 0 ? 1 : blocked; });
    std::set<RouterMethod> methods;
    for (const Grid<>& walls : {generate_city(side, side), scattered(side, side, 35), checkerboard}) {
        for (const std::int64_t per_cell : {8, 40, 64, 150, 300, 600}) {
            const std::int64_t budget = per_cell * side * side;
            const std::int64_t before = heap().bytes_held;
            Router router(with_hills<Costs>(walls), static_cast<std::size_t>(budget));
            CHECK(heap().bytes_held - before <= budget);
            methods.insert(router.method());
            router.open(Area{{20, 20}, 40, 80});
            router.prepare();
            CHECK(heap().bytes_held - before <= budget);
        }
    }
    CHECK(methods.size() == 3);
}

TEST_CASE("A router that keeps only some of its squares has counted the memory for filling the rest") {
    const auto field = with_hills<Costs>(Grid<>(160, 160));
    for (const std::int64_t budget : {28'000'000, 31'000'000}) {
        const std::int64_t before = heap().bytes_held;
        Router router(Costs(field), budget);
        REQUIRE(router.method() == RouterMethod::dissection);
        for (const Scenario& trip : random_trips(field, 60)) {
            router.set_cost(trip.start, 50);
        }
        // With a deadline, the filler that stays does all the work.
        REQUIRE(router.prepare(std::chrono::steady_clock::now() + std::chrono::hours(1)));
        CHECK(heap().bytes_held - before <= budget);
    }
}

TEST_CASE("A repeated query allocates only its path") {
    const auto check = [](auto ask) {
        ask();
        CHECK(growth_of(heap().allocations, ask) == 1);
    };
    const Grid<> city = generate_city(200, 200);
    for (const auto search :
         {bfs<Grid<>>, dfs<Grid<>>, dijkstra<Grid<>>, astar<Grid<>>, shortest_path<Grid<>>}) {
        check([&] { return search(city, {0, 0}, {199, 199}, {}); });
    }
    const Router router(with_hills<Costs>(city));
    const Options options{.avoid = {{0, 1}}};
    check([&] { return shortest_path(router.grid(), {0, 0}, {199, 199}); });
    check([&] { return router.route({0, 0}, {199, 199}); });
    check([&] { return astar(city, {0, 0}, {199, 199}, options); });
}

TEST_CASE("A search object is reused with no allocation, and its memory follows the cells touched") {
    const Grid<> field(4096, 4096);
    Search<> search;
    const auto run = [&] {
        search.start(field, {2000, 2000}, {2020, 2020});
        search.advance(field, 1000);
    };
    CHECK(growth_of(heap().bytes_allocated, run) < 50'000);
    CHECK(growth_of(heap().allocations, run) == 0);
    CHECK(search.route().cost == 40);
}

TEST_CASE("A field with a small range takes little memory") {
    const Grid<> plain(4096, 4096);
    CHECK(growth_of(heap().bytes_allocated, [&] { return field_from(plain, {2000, 2000}, 10); }) < 100'000);
}

TEST_CASE("A unit grid holds at most 2 bytes a cell, with all that shortest_path derives from it") {
    for (const int side : {256, 304, 1000}) {
        const std::int64_t bytes = growth_of(heap().bytes_allocated, [&] {
            static_cast<void>(detail::wall_index_of(detail::UniformGrid(Grid<>(side, side))));
        });
        CHECK(bytes <= std::int64_t{2} * side * side);
    }
}

TEST_CASE("Running out of memory in a query changes nothing") {
    const auto check = [](const auto& grid) {
        const auto ask = [](const auto& map) {
            return std::pair(shortest_path(map, {0, 0}, {39, 39}),
                             astar(map, {0, 0}, {39, 39}, {.avoid = {{0, 1}}}));
        };
        const auto expected = ask(grid);
        with_each_allocation_failing([&] { return grid; }, ask,
                                     [&](const auto& map) { REQUIRE(ask(map) == expected); });
    };
    check(generate_city(40, 40));
    check(with_hills<Costs>(generate_city(40, 40)));
}

TEST_CASE("Running out of memory in upkeep never leaves a router that gives wrong routes") {
    using Method = detail::RouterTuning::Method;
    const auto city = with_hills<Costs>(generate_city(16, 16));
    for (const Method method : {Method::dissection, Method::landmarks}) {
        const Router fresh(Costs(city), {}, {method, 16});
        const auto edit = [&](Router<Costs>& router) {
            router.open(Area{{3, 3}, 8, 8});
            router.forbid({0, 0}, {0, 1});
            for (int query = 0; query < 3; ++query) {
                static_cast<void>(router.route({3, 3}, {10, 10}));
            }
            router.prepare();
        };
        with_each_allocation_failing([&] { return Router(fresh); }, edit,
                                     [](Router<Costs>& router) {
                                         for (int round = 0; round < 2; ++round, router.prepare()) {
                                             for (const Scenario& trip : random_trips(router.grid(), 3)) {
                                                 REQUIRE(router.route(trip.start, trip.goal).cost ==
                                                         dijkstra(router.grid(), trip.start, trip.goal).cost);
                                             }
                                         }
                                     });
    }
}

TEST_CASE("A field whose update ran out of memory refuses to answer, until it is updated again") {
    const auto make = [] {
        Grid<> grid(60, 60);
        DistanceField field = field_from(grid, {0, 0});
        grid.close({0, 50});
        return std::pair(std::move(grid), std::move(field));
    };
    with_each_allocation_failing(
        make, [](auto& both) { both.second.update(both.first); },
        [](auto& both) {
            REQUIRE(error_of([&] { return both.second.distance({0, 59}); }) ==
                    Mentioning{"ran out of memory"});
            both.second.update(both.first);
            REQUIRE(both.second.distance({0, 59}) == 61);
        });
}
