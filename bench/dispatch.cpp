// Fields, the nearest of many, matrices, batches and components.

#include "peers.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using Bytes = Grid<std::uint8_t>;

std::vector<Cell> stations(const Grid<>& city) { return open_cells(city, 10, 1); }

template <class Make>
void add_field(const std::string& name, Make make, PeerSearch peer, double target) {
    add("field/" + name, [make] {
        return once(make(), [sources = stations(large_city())](const auto& grid) {
            return field_from(grid, sources);
        });
    });
    add_boost("field/boost_" + name, peer,
              [make] { return PeerProblem{MoveList(make()), {}, stations(large_city())}; });
    at_least(target, "field/boost_" + name, "field/" + name);
}

/// The median time of `update` after one random cell is closed. The mean is ruled by a few.
void median_update(benchmark::State& state) {
    Grid<> city = large_city();
    DistanceField field = field_from(city, stations(city));
    Random random(2);
    while (state.KeepRunning()) {
        std::vector<std::chrono::duration<double>> times;
        for (int edit = 0; edit < 501; ++edit) {
            city.close(random.open_cell(city));
            const auto began = std::chrono::steady_clock::now();
            field.update(city);
            times.emplace_back(std::chrono::steady_clock::now() - began);
        }
        std::sort(times.begin(), times.end());
        state.SetIterationTime(times[250].count());
    }
    report_each(state, 1);
}

void add_fields() {
    add_field("unit", large_city, PeerSearch::bfs, 3);
    add_field("costs", [] { return with_hills<Bytes>(large_city()); }, PeerSearch::dijkstra, 5);
    add_field("diagonals", [] { return Grid<Unit, Eight>(large_city()); }, PeerSearch::dijkstra, 5);
    add_libtcod_field("field/libtcod", large_city, stations);
    at_least(15, "field/libtcod", "field/unit");

    benchmark::RegisterBenchmark("field/median_update", median_update)
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMicrosecond);
    at_least(200, "field/unit", "field/median_update");
    // The worst that an edit can do is to close or reopen a station, and start a repair that is given up.
    add("field/worst_update", [] {
        Grid<> city = large_city();
        DistanceField field = field_from(city, stations(city));
        return once(std::pair(std::move(city), std::move(field)), [](auto& state) {
            auto& [grid, distances] = state;
            for (const Cell station : distances.ends().first(5)) {
                grid.is_open(station) ? grid.close(station) : grid.open(station);
            }
            distances.update(grid);
            return distances.distance({0, 0});
        });
    });
    at_most(1.5, "field/worst_update", "field/unit");
    for (const int side : {128, 4096}) {
        add("field/range_10_on_" + std::to_string(side), [side] {
            return once(Grid<>(side, side),
                        [](const Grid<>& grid) { return field_from(grid, {64, 64}, 10); });
        });
    }
    at_most(2, "field/range_10_on_4096", "field/range_10_on_128");
}

void add_nearest() {
    for (const std::size_t count : {10U, 100U, 1000U}) {
        add("nearest/of_" + std::to_string(count), [count] {
            const Grid<> city = large_city();
            return queries(city, random_trips(city, 50),
                           [targets = open_cells(city, count, 3)](const Grid<>& grid, Cell start, Cell) {
                               return route_to_nearest(grid, start, targets);
                           });
        });
    }
    at_most(1, "nearest/of_1000", "nearest/of_10");
}

/// A 100 x 100 matrix, against the same pairs one by one: all of them or, with costs, one in 50.
template <class Make>
void add_matrix(const std::string& name, Make make, std::size_t stride, double target) {
    const auto ends = [make](std::uint64_t seed) {
        const auto grid = make();
        std::vector<Cell> cells;
        for (const Scenario& trip : random_trips(grid, 100, seed)) {
            cells.push_back(trip.start);
        }
        return cells;
    };
    add("matrix/" + name, [=] {
        Job job = once(make(), [sources = ends(1), targets = ends(2)](const auto& grid) {
            return cost_matrix(grid, sources, targets);
        });
        job.count = 10'000;
        return job;
    });
    add("matrix/pairs_" + name, [=] {
        const std::vector<Cell> sources = ends(1);
        const std::vector<Cell> targets = ends(2);
        std::vector<Scenario> trips(10'000 / stride);
        for (std::size_t index = 0; index < trips.size(); ++index) {
            trips[index].start = sources[index % 100];
            trips[index].goal = targets[(index + index / 100) % 100];
        }
        return queries(make(), trips, by_shortest_path);
    });
    at_least(target, "matrix/pairs_" + name, "matrix/" + name);
}

void add_batches() {
    for (const unsigned threads : {1U, 2U}) {
        add("batch/threads_" + std::to_string(threads), [threads] {
            std::vector<Trip> trips;
            for (const Scenario& trip : hill_trips()) {
                trips.push_back({trip.start, trip.goal});
            }
            return once(hills(),
                        [trips, threads](const Bytes& grid) { return route_all(grid, trips, {}, threads); });
        })->UseRealTime();
    }
    at_least(1.8, "batch/threads_1", "batch/threads_2");
}

} // namespace

void add_dispatch() {
    add_fields();
    add_nearest();
    add_matrix("unit", large_city, 1, 1);
    add_matrix("costs", hills, 50, 20);
    add_batches();
    add("components/city",
        [] { return once(large_city(), [](const Grid<>& grid) { return Components(grid); }); });
    add("components/clutter",
        [] { return once(scattered(1024, 1024, 25), [](const Grid<>& grid) { return Components(grid); }); });
    within(2000, "components/city");
    within(2000, "components/clutter");
}

} // namespace bench
