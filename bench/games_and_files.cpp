// Stepping, options, inflation, paths, files and pictures.

#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>

namespace bench {
namespace {

using Octile = Grid<Unit, Eight>;

/// On the first main map.
template <GridKind G = Grid<>, class Ask>
void add_queries(const std::string& name, Ask ask) {
    add(name, [ask] {
        const Site site = main_sites().front();
        return queries(G(site.grid()), site.trips(site.grid()), ask);
    });
}

template <Algorithm Which, class Ask>
void add_stepping(const std::string& name, Ask one_call) {
    const auto finish = [](Search<Which>& search, const Grid<>& grid, Cell start, Cell goal) {
        search.start(grid, start, goal);
        while (!search.advance(grid, 256)) {
        }
        return search.route().cost;
    };
    add_queries("stepping/one_call_" + name, one_call);
    add_queries("stepping/reused_" + name,
                [=, search = std::make_shared<Search<Which>>()](const Grid<>& grid, Cell start, Cell goal) {
                    return finish(*search, grid, start, goal);
                });
    add_queries("stepping/new_" + name, [=](const Grid<>& grid, Cell start, Cell goal) {
        Search<Which> search;
        return finish(search, grid, start, goal);
    });
    at_most(1.1, "stepping/reused_" + name, "stepping/one_call_" + name);
    at_most(1.1, "stepping/new_" + name, "stepping/one_call_" + name);
}

/// The 99th percentile of how late a search returns.
void overshoot(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const auto land = Grid<float, Eight>::from_function(1024, 1024, Hills());
    benchmark::DoNotOptimize(shortest_path(land, {0, 0}, {1023, 1023}));
    while (state.KeepRunning()) {
        std::vector<std::chrono::duration<double>> delays;
        for (int query = 0; query < 200; ++query) {
            const Options options{.deadline = Clock::now() +
                                              std::chrono::microseconds(query % 2 == 0 ? 3000 : query)};
            benchmark::DoNotOptimize(shortest_path(land, {0, 0}, {1023, 1023}, options));
            delays.emplace_back(Clock::now() - options.deadline);
        }
        std::sort(delays.begin(), delays.end());
        state.SetIterationTime(delays[197].count());
    }
    report_each(state, 1);
}

template <class Use>
void add_path_call(const std::string& name, Use use) {
    add("path/" + name, [use] {
        const Site site = main_sites().front();
        const Octile grid(site.grid());
        std::vector<std::vector<Cell>> paths;
        for (const Scenario& trip : site.trips(site.grid())) {
            paths.push_back(astar(grid, trip.start, trip.goal).path);
        }
        return Job{paths.size(), [=] {
                       for (const auto& path : paths) {
                           benchmark::DoNotOptimize(use(grid, path));
                       }
                   }};
    });
}

void add_paths() {
    using Path = const std::vector<Cell>&;
    add_queries<Octile>("path/astar", by_astar);
    add_path_call("smooth", [](const Octile& grid, Path path) { return smooth(grid, path); });
    add_path_call("straighten", [](const Octile& grid, Path path) { return straighten(grid, path); });
    add_path_call("turning_points", [](const Octile& grid, Path path) { return turning_points(grid, path); });
    add_path_call("first_obstruction",
                  [](const Octile& grid, Path path) { return first_obstruction(grid, path); });
    add_path_call("line_of_sight", [](const Octile& grid, Path path) {
        return line_of_sight(grid, path.front(), path.back());
    });
    at_least(1, "path/astar", "path/smooth");
}

void add_options() {
    add_queries("options/goal_radius", [](const Grid<>& grid, Cell start, Cell goal) {
        return shortest_path(grid, start, goal, {.goal_radius = 3});
    });
    add_queries("options/partial", [](const Grid<>& grid, Cell start, Cell goal) {
        return shortest_path(grid, start, goal, {.partial = true});
    });
    for (const std::size_t count : {0U, 500U}) {
        add("options/router_avoiding_" + std::to_string(count), [count] {
            const Site site = main_sites().front();
            const Options options{.avoid = open_cells(site.grid(), count, 1)};
            return queries(Router(site.grid()), site.trips(site.grid()),
                           [options](const Router<>& router, Cell start, Cell goal) {
                               return router.route(start, goal, options);
                           });
        });
    }
    benchmark::RegisterBenchmark("options/deadline_overshoot", overshoot)
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMicrosecond);
    within(100, "options/deadline_overshoot");
}

template <class Call>
void add_whole_map(const std::string& name, int side, Call call) {
    add(name, [=] { return once(generate_city(side, side), call); });
}

void add_whole_maps() {
    for (const int radius : {2, 300}) {
        add_whole_map("inflate/radius_" + std::to_string(radius), 2048,
                      [radius](const Grid<>& grid) { return inflate(grid, radius); });
        within(30'000, "inflate/radius_" + std::to_string(radius));
    }
    add_whole_map("whole_map/clearance", 1024, [](const Grid<>& grid) { return clearance(grid); });
    add_whole_map("whole_map/for_square_agent", 1024,
                  [](const Grid<>& grid) { return for_square_agent(grid, 2); });
    add_whole_map("whole_map/with_wall_penalty", 1024,
                  [](const Grid<>& grid) { return with_wall_penalty(grid, 4, 2); });
    add_whole_map("whole_map/convert", 1024, [](const Grid<>& grid) { return Grid<float, Eight>(grid); });
    add_whole_map("whole_map/fill", 1024, [](Grid<>& grid) {
        grid.close(Area{{0, 0}, 1024, 512});
        grid.open(Area{{0, 0}, 1024, 512});
        return grid.rows();
    });
    add_whole_map("whole_map/to_text", 1024, [](const Grid<>& grid) { return to_text(grid); });
    add_whole_map("whole_map/to_svg", 1024, [](const Grid<>& grid) { return to_svg(Picture(grid)); });
}

template <GridKind G>
void add_reading(const std::string& name, int side, MapFormat format) {
    add("read/" + name, [=] {
        std::stringstream file;
        const Grid<> city = generate_city(side, side);
        write_map(file,
                  G::from_function(side, side,
                                   [&, hills = Hills()](Cell cell) {
                                       return city.cost(cell) * (std::same_as<G, Grid<>> ? 1 : hills(cell));
                                   }),
                  format);
        return once(std::move(file), [](std::stringstream& in) { return read_map<G>(in.seekg(0)); });
    });
}

} // namespace

void add_games_and_files() {
    add_stepping<Algorithm::astar>("astar", by_astar);
    add_stepping<Algorithm::bfs>("bfs", by_bfs);
    add_options();
    add_paths();
    add_whole_maps();
    add_reading<Grid<>>("moving_ai_1024", 1024, MapFormat::moving_ai);
    add_reading<Grid<>>("moving_ai_3238", 3238, MapFormat::moving_ai);
    add_reading<Grid<>>("matrix_1024", 1024, MapFormat::matrix);
    add_reading<Grid<std::uint8_t>>("costs_1024", 1024, MapFormat::matrix);
    within(5000, "read/moving_ai_1024");
    within(5000, "read/matrix_1024");
    at_most(12, "read/moving_ai_3238", "read/moving_ai_1024");
}

} // namespace bench
