// The jump search and the tile flood, against the oracle.

#include "support/catch.hpp"
#include "support/subject_of.hpp"

#include <atomic>

using namespace support;

namespace {

template <MoveKind Moves>
const detail::WallIndex<Moves>& index_of_walls(const Grid<Unit, Moves>& grid) {
    return detail::wall_index_of(detail::UniformGrid(grid));
}

/// `search(start, goal, longest)` must find each cheapest route, and none within a limit just below it.
template <MoveKind Moves, class Search>
void check_uniform_routes(const Grid<Unit, Moves>& grid, Random& random, Search search) {
    Model model(grid.rows(), grid.cols(), shape_of<Moves>());
    grid.for_each_cell([&](Cell cell) {
        if (!grid.is_open(cell)) {
            model.apply({Edit::Verb::close, cell});
        }
    });
    const Cell start = random.open_cell(grid);
    const std::vector<double> costs = model.costs_from({start});
    for (int query = 0; query < 12; ++query) {
        const Cell goal = random.open_cell(grid);
        const double cost = costs[model.index(goal)];
        INFO(grid.rows() << " x " << grid.cols() << ", " << start << " to " << goal);
        const Route route = search(start, goal, cost + 1e-4);
        REQUIRE(same_cost(route.cost, cost));
        if (route && start != goal) {
            REQUIRE((route.path.front() == start && route.path.back() == goal));
            REQUIRE(same_cost(model.path_cost(route.path), cost));
            REQUIRE(search(start, goal, cost - 1e-4).status == RouteStatus::limit_reached);
        }
    }
}

template <class Search>
Route run_alone(Search&& search) {
    Route route;
    route.status =
        detail::run([&](std::int64_t& budget) { return search.advance(budget); }, {}, route.expanded);
    if (route) {
        search.write(route);
    }
    return route;
}

template <MoveKind Moves>
void check_each_engine() {
    detail::JumpScratch<Moves> jump_scratch;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed * 0x9E37'79B9'7F4A'7C15);
        const int rows = random.between(1, 80);
        Grid<Unit, Moves> grid(
            scattered(rows, random.between(1, 80), random.below(seed % 2 == 0 ? 50 : 6), seed));
        jump_scratch = {}; // It belongs to one layout.
        for (int round = 0; round < 2; ++round) {
            for (int edit = 0; edit < 10; ++edit) {
                random.percent(50) ? grid.close(random.cell(grid)) : grid.open(random.cell(grid));
            }
            grid.open({0, 0});
            const auto& index = index_of_walls(grid);
            const Grid<Unit, Moves> copy = grid;
            REQUIRE(index.turns_per_tile() == index_of_walls(copy).turns_per_tile());
            REQUIRE(index.specks_per_tile() == index_of_walls(copy).specks_per_tile());
            check_uniform_routes(grid, random, [&](Cell start, Cell goal, double longest) {
                const detail::OpenGridDistance<Moves> bound{grid.graph().layout.position(goal)};
                return run_alone(
                    detail::JumpSearch(grid.passability(), index, jump_scratch, start, goal, bound, longest));
            });
            if constexpr (!detail::has_diagonals<Moves>) {
                detail::FloodScratch<Moves> scratch;
                check_uniform_routes(grid, random, [&](Cell start, Cell goal, double longest) {
                    return run_alone(detail::TileFlood<Moves>(index.tiles(), scratch, start, goal, longest));
                });
            }
        }
    }
}

template <MoveKind Moves>
void check_each_kind_of_map() {
    Random random(1);
    for (const Grid<>& map : {generate_city(150, 250), scattered(200, 130, 1), scattered(130, 130, 38),
                              rooms(130, 8), maze(100, 1), maze(200, 30), Grid<>(3, 1000), Grid<>(1000, 3)}) {
        const Grid<Unit, Moves> grid(map); // NOLINT(*-copy-initialization): it is a copy only with `Four`.
        check_uniform_routes(grid, random, [&](Cell start, Cell goal, double longest) {
            return shortest_path(grid, start, goal, {.max_cost = longest});
        });
    }
}

template <MoveKind Moves>
void check_choice_of_engine(const Grid<Unit, Moves>& grid, bool should_flood) {
    const Options options;
    std::int64_t fast = 0;
    std::int64_t by_flood = 0;
    std::int64_t by_astar = 0;
    for (const Scenario& trip : random_trips(grid, 20)) {
        Route flooded;
        REQUIRE(detail::try_flood<Moves>(index_of_walls(grid).tiles(), detail::infinity, grid.pool(),
                                         {trip.start, trip.goal, &options}, blocked, flooded));
        by_flood += flooded.expanded;
        fast += shortest_path(grid, trip.start, trip.goal).expanded;
        by_astar += astar(grid, trip.start, trip.goal).expanded;
    }
    CHECK((fast == by_flood) == should_flood);
    CHECK(3 * fast < by_astar);
}

} // namespace

TEST_CASE("The jump search and the flood each match the oracle, before and after edits") {
    check_each_engine<Four>();
    check_each_engine<Eight>();
    check_each_engine<EightCutCorners>();
    check_each_engine<Hex>();
}

TEST_CASE("shortest_path matches the oracle on cities, mazes, rooms and clutter") {
    check_each_kind_of_map<Four>();
    check_each_kind_of_map<Eight>();
    check_each_kind_of_map<EightCutCorners>();
    check_each_kind_of_map<Hex>();
}

TEST_CASE("shortest_path floods among clutter, and jumps elsewhere") {
    for (const bool is_cluttered : {true, false}) {
        const Grid<> map = is_cluttered ? scattered(300, 300, 15) : generate_city(300, 300);
        check_choice_of_engine(map, is_cluttered);
        check_choice_of_engine(Grid<Unit, Hex>(map), is_cluttered);
    }
    check_choice_of_engine(maze(120, 3), false);
}

TEST_CASE("On hexes BFS from both ends takes over in a narrow maze, under the same limits") {
    for (const int width : {1, 6}) {
        const Grid<Unit, Hex> grid(maze(120, width));
        const Cell start{0, 0};
        const Cell goal = Random(1).open_cell(grid);
        const Route route = shortest_path(grid, start, goal);
        CHECK((grid.pool().lease<detail::Workspace>()->tree.size() > 0) == (width == 1));
        CHECK(route.cost == bfs(grid, start, goal).cost);
        for (const std::int64_t most : {std::int64_t{5}, route.expanded - 5}) {
            const Route cut_short = shortest_path(grid, start, goal, {.max_expanded = most});
            CHECK((cut_short.status == RouteStatus::limit_reached && cut_short.expanded == most));
        }
    }
}

TEST_CASE("Specks are obstacles of up to 2 x 2 cells that are off the edge, wherever they lie in a tile") {
    for (int offset = 1; offset <= 9; ++offset) {
        for (const Area& wall :
             {Area{{offset, offset}, 1, 1}, Area{{offset, offset}, 2, 2}, Area{{offset, offset}, 1, 3},
              Area{{offset, offset}, 3, 2}, Area{{0, offset}, 1, 1}, Area{{offset, 14}, 2, 2}}) {
            Grid<> grid(16, 16);
            grid.close(wall);
            const bool is_speck = wall.rows < 3 && wall.cols < 3 && wall.corner.row == wall.corner.col;
            CHECK(index_of_walls(grid).tiles().speck_count() == (is_speck ? 1 : 0));
        }
    }
}

TEST_CASE("On hexes a walled-in goal stays local, and limits and a uniform cost are honored") {
    for (const int percent : {1, 20}) {
        Grid<std::uint8_t, Hex> grid(scattered(600, 600, percent));
        grid.set_cost(Area{{0, 0}, 600, 600}, 3);
        grid.close(Area{{499, 499}, 3, 3});
        grid.open({500, 500});
        grid.open(Area{{10, 10}, 3, 3});
        grid.open(Area{{400, 300}, 3, 3});
        const Route shut_out = shortest_path(grid, {11, 11}, {500, 500});
        CHECK(shut_out.status == RouteStatus::unreachable);
        CHECK(shut_out.expanded < 500);

        const auto within = [&](const Options& options) {
            return shortest_path(grid, {11, 11}, {401, 301}, options);
        };
        const double cost = dijkstra(grid, {11, 11}, {401, 301}).cost;
        CHECK(within({.max_cost = cost}).cost == cost);
        CHECK(within({.max_cost = cost - 1}).status == RouteStatus::limit_reached);
        CHECK(within({.max_expanded = 3}).expanded == 3);
        const std::atomic<bool> cancel = true;
        CHECK(within({.cancel = &cancel}).status == RouteStatus::cancelled);
    }
}
