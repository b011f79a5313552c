#include "support/catch.hpp"
#include "support/reference.hpp"
#include "support/trial.hpp"

using namespace support;

namespace {

constexpr std::array steppable{Method::bfs, Method::dfs, Method::dijkstra, Method::astar};

Route finish(const SteppedSubject::Stepper& advance, std::int64_t step) {
    for (std::int64_t before = 0;;) {
        const auto [done, route] = advance(step);
        REQUIRE(route.expanded - std::exchange(before, route.expanded) <= step);
        if (done) {
            return route;
        }
    }
}

} // namespace

TEST_CASE("A stepped search ends with the result of one call, whatever the size of its steps") {
    for (const auto& kind : stepped_kinds()) {
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Trial trial(kind, seed);
            const auto subject = kind.make(trial.model());
            const Cell start = trial.open_cell();
            const Cell goal = trial.open_cell();
            Options options = seed % 2 == 0 ? Options{} : trial.any_options();
            options.max_expanded = seed % 7 == 0 ? 40 : options.max_expanded;
            for (const Method method : steppable) {
                const Route whole = subject->search(method, start, goal, options);
                for (const std::int64_t step : {std::int64_t{1} + static_cast<std::int64_t>(seed % 30),
                                                whole.expanded + 1, std::int64_t{257}}) {
                    INFO(trial.name() << ", method " << static_cast<int>(method) << ", steps of " << step);
                    REQUIRE(finish(subject->stepper(method, start, goal, options), step) == whole);
                }
            }
        }
    }
}

TEST_CASE("Every step size up to the whole search gives the same result") {
    const Grid<> city = ambulance_city();
    for (std::int64_t step = 1; step <= 16; ++step) {
        Search<Algorithm::bfs> search(city, {0, 0}, {0, 4});
        std::int64_t calls = 1;
        for (; !search.advance(city, step); ++calls) {
            REQUIRE(search.route().status == RouteStatus::limit_reached);
        }
        REQUIRE(search.route() == bfs(city, {0, 0}, {0, 4}));
        REQUIRE(calls == (15 + step - 1) / step);
    }
}

TEST_CASE("A search that is edited under ends with the result of one call on the edited map") {
    for (const auto& kind : stepped_kinds()) {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Trial trial(kind, seed);
            INFO(trial.name());
            const auto subject = kind.make(trial.model());
            const Cell start = trial.open_cell();
            const Cell goal = trial.open_cell();
            const Method method = steppable[seed % 4];
            const auto advance = subject->stepper(method, start, goal, {});
            for (int round = 0; round < 4; ++round) {
                advance(trial.random().below(30));
                trial.edit(*subject, 2);
            }
            const bool has_ends = trial.model().is_open(start) && trial.model().is_open(goal);
            REQUIRE(advance(100'000).second ==
                    (has_ends ? subject->search(method, start, goal, {}) : Route{}));
        }
    }
}

TEST_CASE("A search carries on through a distant edit, and restarts after a near one") {
    Grid<> field(100, 100);
    Search<Algorithm::bfs> search(field, {0, 0}, {30, 30});
    search.advance(field, 100);
    field.close({90, 90});
    search.advance(field, 100);
    CHECK(search.route().expanded == 200);
    CHECK(search.restarts() == 0);
    field.close({1, 1});
    search.advance(field, 100);
    CHECK(search.route().expanded == 100);
    CHECK(search.restarts() == 1);

    const Grid<> copy = field;
    search.advance(copy, 10);
    CHECK(search.restarts() == 2);
}

TEST_CASE("An observer sees each expansion in order, and may throw") {
    const Grid<> street = drawn(".....");
    std::vector<Cell> seen;
    bool is_grumpy = true;
    const auto watch = [&](Cell cell) {
        if (cell.col == 3 && std::exchange(is_grumpy, false)) {
            seen.clear();
            throw std::invalid_argument("enough");
        }
        seen.push_back(cell);
    };
    Search<Algorithm::bfs> search(street, {0, 2}, {0, 4});
    CHECK(error_of([&] { return search.advance(street, 100, watch); }) == "enough");
    CHECK(search.advance(street, 100, watch));
    CHECK(seen == std::vector<Cell>{{0, 2}, {0, 1}, {0, 3}, {0, 0}, {0, 4}});
}

TEST_CASE("A search refuses to advance with no query, and keeps its query when a new one is refused") {
    const Grid<> street = drawn("..#");
    Search<Algorithm::bfs> search;
    CHECK(error_of([&] { return search.advance(street, 1); }) == Mentioning{"call start first"});
    search.start(street, {0, 0}, {0, 1});
    CHECK(error_of([&] { return search.advance(street, -1); }) == Mentioning{"expansions is -1"});
    CHECK(error_of([&] { search.start(street, {0, 0}, {0, 2}); }) == "goal (0, 2) is on a roadblock");
    CHECK(search.advance(street, 5));
    CHECK(search.route().cost == 1);
}
