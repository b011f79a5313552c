// The two searches that reach nodes with no branch: BFS on broken ground, and the search over cell costs.

#include "support/catch.hpp"

using namespace support;

namespace {

/// Checks the search from both ends against the oracle, with costs from 1 to `highest`.
template <MoveKind Moves>
void check_cell_cost_search(std::uint64_t seed, int highest) {
    Random random(seed * 0x9E37'79B9'7F4A'7C15);
    const int rows = random.between(1, 50);
    Grid<std::uint8_t, Moves> grid(rows, random.between(2, 50));
    Model model(grid.rows(), grid.cols(), Moves::hexagonal ? Shape::hex : Shape::four);
    const int walls = random.below(35);
    grid.for_each_cell([&](Cell cell) {
        const double cost = random.percent(10) ? highest : random.between(1, highest);
        grid.set_cost(cell, cost);
        model.apply({Edit::Verb::set_cost, cell, {}, cost});
        if (cell != Cell{0, 0} && random.percent(walls)) {
            grid.close(cell);
            model.apply({Edit::Verb::close, cell});
        }
        if (const Cell next = model.sides(cell).front(); seed % 2 == 0 && random.percent(20)) {
            grid.forbid(cell, next);
            model.apply({Edit::Verb::forbid, cell, next});
        }
    });
    const Cell start = random.open_cell(grid);
    const std::vector<double> costs = model.costs_from({start});
    for (int query = 0; query < 10; ++query) {
        const Cell goal = random.open_cell(grid);
        const auto within = [&](double max_cost) {
            const Options options{.max_cost = max_cost};
            Route route;
            detail::bidirectional_route(grid.graph(), grid.pool(),
                                        *grid.pool().template lease<detail::Workspace>(),
                                        {start, goal, &options}, route);
            return route;
        };
        INFO("seed " << seed << ", " << start << " to " << goal);
        const Route route = within(costs[model.index(goal)]);
        REQUIRE(route.cost == costs[model.index(goal)]);
        if (route) {
            REQUIRE((route.path.front() == start && route.path.back() == goal));
            REQUIRE(model.path_cost(route.path) == route.cost);
            REQUIRE(within(route.cost - 1).status == RouteStatus::limit_reached);
        }
    }
}

template <MoveKind Moves>
void check_order_of_bfs(const Grid<Unit, Moves>& grid) {
    const auto view = make_view<Moves>(grid.rows(), grid.cols(),
                                       [&](Cell cell) { return grid.is_open(cell) ? 1 : blocked; });
    for (const Scenario& trip : random_trips(grid, 20)) {
        const Route route = bfs(grid, trip.start, trip.goal);
        const Route expected = bfs(view, trip.start, trip.goal);
        REQUIRE(route.path == expected.path);
        REQUIRE(route.expanded == expected.expanded);
    }
}

} // namespace

TEST_CASE("The search over cell costs matches the oracle, with one-way moves and costs up to 255") {
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        check_cell_cost_search<Four>(seed, std::array{2, 9, 255}[seed % 3]);
        check_cell_cost_search<Hex>(seed, std::array{2, 9, 255}[seed % 3]);
    }
}

TEST_CASE("shortest_path over hills takes the search over cell costs, which stores no costs in its tree") {
    const auto hills = with_hills<Grid<std::uint8_t>>(Grid<>(300, 300));
    const double cost = dijkstra(hills, {5, 5}, {290, 280}).cost;
    CHECK(shortest_path(hills, {5, 5}, {290, 280}).cost == cost);
    CHECK_FALSE(hills.pool().lease<detail::Workspace>()->tree.has_costs());
}

TEST_CASE("BFS expands a maze or clutter in the same order on a grid as on a view, which always branches") {
    for (const Grid<>& grid : {maze(101, 1), scattered(100, 100, 30)}) {
        check_order_of_bfs(grid);
        check_order_of_bfs(Grid<Unit, Hex>(grid));
    }
}
