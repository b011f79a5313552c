// Registering benchmarks, and the targets that they are held to.
#pragma once

#include "support/maps.hpp"

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace bench {

using namespace support;

/// One pass does `count` operations. Every benchmark reports the time of one, as the counter `each`.
struct Job {
    std::size_t count;
    std::function<void()> pass;
};

/// `prepare` runs only if the benchmark is selected, and is not timed. Nor is the first pass.
benchmark::internal::Benchmark* add(const std::string& name, std::function<Job()> prepare);

/// Sets the counter `each` of a benchmark that has its own loop.
void report_each(benchmark::State& state, std::size_t count);

/// After the run, prints the geometric mean of `slow`/X over `fast`/X, for each X that both ran on.
/// An empty X compares two single benchmarks.
void at_least(double target, const std::string& slow, const std::string& fast);
void at_most(double target, const std::string& slow, const std::string& fast);
/// The same for a time, in microseconds, which is only a guide: it depends on the machine.
void within(double microseconds, const std::string& name);

/// A map of roadblocks with its queries.
struct Site {
    std::string name;
    std::function<Grid<>()> grid;
    std::function<std::vector<Scenario>(const Grid<>&)> trips;
};

/// The seven real maps of the published comparisons if `SWIFTROUTE_DATA` is set, or else generated ones.
[[nodiscard]] std::vector<Site> main_sites();
/// Generated maps and, with `SWIFTROUTE_DATA`, the other real ones.
[[nodiscard]] std::vector<Site> other_sites();
/// Paris at 1024 x 1024, or a generated city of that size.
[[nodiscard]] Grid<> large_city();
/// Smooth costs from 1 to 9 at 512 x 512, and 200 queries.
[[nodiscard]] Grid<std::uint8_t> hills();
[[nodiscard]] std::vector<Scenario> hill_trips();

[[nodiscard]] std::vector<Cell> open_cells(const Grid<>& grid, std::size_t count, std::uint64_t seed);

/// A job that asks `ask(subject, start, goal)` for each trip.
template <class Subject, class Ask>
Job queries(Subject subject, std::vector<Scenario> trips, Ask ask) {
    const std::size_t count = trips.size();
    return {count, [held = std::make_shared<Subject>(std::move(subject)), all = std::move(trips), ask] {
                for (const Scenario& trip : all) {
                    benchmark::DoNotOptimize(ask(*held, trip.start, trip.goal));
                }
            }};
}

/// A job that calls `call(subject)` once.
template <class Subject, class Call>
Job once(Subject subject, Call call) {
    return {1, [held = std::make_shared<Subject>(std::move(subject)), call] {
                benchmark::DoNotOptimize(call(*held));
            }};
}

inline constexpr auto by_bfs = [](const auto& map, Cell start, Cell goal) { return bfs(map, start, goal); };
inline constexpr auto by_dfs = [](const auto& map, Cell start, Cell goal) { return dfs(map, start, goal); };
inline constexpr auto by_dijkstra = [](const auto& map, Cell start, Cell goal) {
    return dijkstra(map, start, goal);
};
inline constexpr auto by_astar = [](const auto& map, Cell start, Cell goal) {
    return astar(map, start, goal);
};
inline constexpr auto by_shortest_path = [](const auto& map, Cell start, Cell goal) {
    return shortest_path(map, start, goal);
};
inline constexpr auto by_router = [](const auto& router, Cell start, Cell goal) {
    return router.route(start, goal);
};

void add_experiments();
void add_scenarios();
void add_latency();
void add_hostile_maps();
void add_dispatch();
void add_router();
void add_games_and_files();

} // namespace bench
