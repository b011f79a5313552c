// The promises about memory. This is a program of its own because it replaces `operator new`.

#include "support/catch.hpp"

#include <cstdlib>
#include <new>

namespace {

// NOLINTBEGIN(*-non-const-global-variables): `operator new` has nowhere else to count.
std::size_t allocations = 0;
std::size_t bytes_allocated = 0;
std::size_t failing_allocation = 0; // 0 for none.
// NOLINTEND(*-non-const-global-variables)

} // namespace

// NOLINTBEGIN(*-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    bytes_allocated += size;
    const auto unit = static_cast<std::size_t>(alignment);
    void* memory =
        ++allocations == failing_allocation ? nullptr : std::aligned_alloc(unit, (size / unit + 1) * unit);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    return operator new(size, std::align_val_t{alignof(std::max_align_t)});
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc)

using namespace support;
using Costs = Grid<std::uint8_t>;

namespace {

template <class Action>
std::size_t growth_of(const std::size_t& counter, Action action) {
    const std::size_t before = counter;
    action();
    return counter - before;
}

/// Runs `action` on a new subject once for each allocation that it makes, with that one failing,
/// and gives the subject to `check` after each failure.
template <class Make, class Action, class Check>
void with_each_allocation_failing(Make make, Action action, Check check) {
    for (std::size_t nth = 1;; ++nth) {
        auto subject = make();
        try {
            failing_allocation = allocations + nth;
            action(subject);
            failing_allocation = 0;
            REQUIRE(nth > 1);
            return;
        } catch (const std::bad_alloc&) {
            check(subject);
        }
    }
}

} // namespace

TEST_CASE("A repeated query allocates only its path") {
    const auto check = [](auto ask) {
        ask();
        CHECK(growth_of(allocations, ask) == 1);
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
    CHECK(growth_of(bytes_allocated, run) < 50'000);
    CHECK(growth_of(allocations, run) == 0);
    CHECK(search.route().cost == 40);
    CHECK(growth_of(bytes_allocated, [&] { return field_from(field, {2000, 2000}, 10); }) < 100'000);
}

TEST_CASE("A unit grid holds at most 2 bytes a cell, with all that shortest_path derives from it") {
    for (const int side : {256, 304, 1000}) {
        const std::size_t bytes =
            growth_of(bytes_allocated, [&] { static_cast<void>(detail::WallIndex::of(Grid<>(side, side))); });
        CHECK(bytes <= static_cast<std::size_t>(2 * side * side));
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

TEST_CASE("Running out of memory in an edit never leaves a router that gives wrong routes") {
    const auto city = with_hills<Costs>(generate_city(30, 30));
    for (const int size : {3, 20}) {
        const auto edit = [&](Router<Costs>& router) {
            router.open(Area{{5, 5}, size, size});
            router.forbid({0, 0}, {0, 1});
        };
        with_each_allocation_failing([&] { return Router(Costs(city)); }, edit,
                                     [](Router<Costs>& router) {
                                         for (int round = 0; round < 2; ++round, router.open({15, 15})) {
                                             for (const Scenario& trip : random_trips(router.grid(), 5)) {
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
