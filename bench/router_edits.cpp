// How a router stands up to edits.

#include "suites.hpp"
#include "support/replay.hpp"

#include <swiftroute/io/ros_map.hpp>

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

/// Keeps the time of a map's longest call, as the counter `worst`.
class Longest {
public:
    template <class Call>
    void time(Call call) {
        const auto began = Clock::now();
        call();
        longest_ = std::max(longest_, Clock::now() - began);
    }

    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(longest_).count(); }

private:
    Clock::duration longest_{};
};

template <GridKind G>
Route ask(const G& grid, Cell start, Cell goal) {
    return shortest_path(grid, start, goal);
}

template <GridKind G>
Route ask(const Router<G>& router, Cell start, Cell goal) {
    return router.route(start, goal);
}

/// Registers `play(subject, longest)` on a grid and on a router. It makes `count` queries. Each is run once,
/// from a fresh start, since upkeep carries over from query to query.
template <GridKind G>
void add_both(const std::string& name, std::function<G()> make, std::size_t count, double target, auto play) {
    const auto add_one = [&](const std::string& kind, auto subject_for) {
        const auto run = [=](benchmark::State& state) {
            const G grid = make();
            auto subject = subject_for(G(grid));
            auto replay = play(grid);
            Longest longest;
            while (state.KeepRunning()) {
                replay(subject, longest);
            }
            report_each(state, count);
            state.counters["worst"] = longest.seconds();
        };
        benchmark::RegisterBenchmark((name + kind).c_str(), run)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    };
    add_one("/grid", [](G grid) { return grid; });
    add_one("/router", [](G grid) { return Router(std::move(grid)); });
    at_most(target, name + "/router", name + "/grid");
}

/// Before every `period` queries, `edits` cells get a random cost, higher or lower.
template <MoveKind Moves>
void add_traffic(const CostSite& site, const std::string& name, int edits, std::size_t period,
                 double target) {
    using G = Grid<std::uint8_t, Moves>;
    constexpr std::size_t count = 400;
    const auto play = [=](const G& grid) {
        std::vector<Cell> open;
        grid.for_each_cell([&](Cell cell) { grid.is_open(cell) ? open.push_back(cell) : void(); });
        return [=, trips = site.trips(site.grid())](auto& subject, Longest& longest) {
            Random random(1);
            for (std::size_t query = 0; query < count; ++query) {
                for (int edit = 0; edit < (query % period == 0 ? edits : 0); ++edit) {
                    const Cell cell =
                        open[static_cast<std::size_t>(random.below(static_cast<int>(open.size())))];
                    subject.set_cost(cell, random.between(1, 9));
                }
                const Scenario& trip = trips[query * 77 % trips.size()];
                longest.time([&] { benchmark::DoNotOptimize(ask(subject, trip.start, trip.goal)); });
            }
        };
    };
    add_both<G>(name + "/" + site.name, [=] { return G(site.grid()); }, count, target, play);
}

using Costmap = Grid<float, Eight>;

Costmap inflated_depot() {
    const auto floor = read_ros_map(*data_folder() / "ros/depot.yaml").to_grid<Grid<Unit, Eight>>();
    return with_wall_penalty(inflate(floor, 6), 10, 4);
}

/// A warehouse's costmap, in which 20 people walk at 5 frames a second. Each frame has one query.
void add_costmap(const std::string& name, Costmap (*make)()) {
    constexpr std::size_t frames = 100;
    const auto play = [](const Costmap& still) {
        return [&still, trips = random_trips(still, frames + 20)](auto& subject, Longest& longest) {
            Costmap frame = still;
            for (std::size_t tick = 0; tick < frames; ++tick) {
                frame.assign(still);
                for (const Scenario& person : std::span(trips).last(20)) {
                    const int col = (person.start.col + 4 * static_cast<int>(tick)) % (still.cols() - 24);
                    detail::for_each_cell_in(
                        {{std::min(person.start.row, still.rows() - 24), col}, 24, 24},
                        [&](Cell cell) { frame.set_cost(cell, still.cost_when_open(cell) + 4); });
                }
                longest.time([&] { subject.assign(frame); });
                longest.time(
                    [&] { benchmark::DoNotOptimize(ask(subject, trips[tick].start, trips[tick].goal)); });
            }
        };
    };
    add_both<Costmap>("costmap/" + name, make, frames, 1.15, play);
}

void add_replay(const std::filesystem::path& file) {
    const std::string name = "dynamic/" + file.stem().string().substr(0, 10);
    add(name + "/grid", [file] {
        return once(Replay(file), [](const Replay& replay) {
            auto grid = replay.open_grid();
            replay.play(grid, [&](Cell start, Cell goal, double) {
                benchmark::DoNotOptimize(grid.is_open(start) && grid.is_open(goal) &&
                                         shortest_path(grid, start, goal));
            });
            return grid.rows();
        });
    });
    add(name + "/router", [file] {
        return once(Replay(file), [](const Replay& replay) {
            Router router(replay.open_grid());
            const auto& grid = router.grid();
            replay.play(router, [&](Cell start, Cell goal, double) {
                benchmark::DoNotOptimize(grid.is_open(start) && grid.is_open(goal) &&
                                         router.route(start, goal));
            });
            return grid.rows();
        });
    });
    at_most(1.15, name + "/router", name + "/grid");
}

} // namespace

void add_router_edits() {
    for (const CostSite& site : cost_sites()) {
        const bool is_roads =
            site.name == "baltimore" || site.name == "harrisburg" || site.name == "roads1024";
        add_traffic<Four>(site, "traffic_1", 1, 1, is_roads ? 0.15 : 1.15);
        add_traffic<Four>(site, "traffic_100", 100, 1, 1.15);
        add_traffic<Four>(site, "traffic_20000", 20'000, 200, 1.15);
        add_traffic<Eight>(site, "traffic_eight_1", 1, 1, is_roads ? 0.15 : 1.15);
        add_traffic<Eight>(site, "traffic_eight_100", 100, 1, 1.15);
        add_traffic<Eight>(site, "traffic_eight_20000", 20'000, 200, 1.15);
    }
    add_costmap("warehouse", inflated_warehouse);
    if (const auto data = data_folder()) {
        add_costmap("depot", inflated_depot);
        add_replay(*data / "dynamic/dao_arena2.scen");
        add_replay(*data / "dynamic/switch_sc1_Aurora_TheFrozenSea.scen");
    }
}

} // namespace bench
