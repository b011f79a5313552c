// Maps that are plain but for a few cells, on which `shortest_path` must still jump.

#include "support/catch.hpp"
#include "support/subject_of.hpp"
#include "support/trial.hpp"

using namespace support;

namespace {

/// One special cell or a patch of them, of any kind that `seed` allows.
std::vector<Edit> special_edits(const Model& model, Random& random, std::uint64_t seed) {
    const Cell cell{random.below(model.rows() - 2), random.below(model.cols() - 2)};
    const Cell other{random.below(model.rows()), random.below(model.cols())};
    std::vector<Edit> edits;
    switch (const auto kind = static_cast<std::uint64_t>(random.below(5));
            (seed >> kind) % 2 == 0 ? kind : 5) {
    case 0:
        detail::for_each_cell_in({cell, random.between(1, 3), 3}, [&](Cell part) {
            edits.push_back({Edit::Verb::set_cost, part, {}, 2.0 + cell.row % 7});
        });
        return edits;
    case 1: return {{Edit::Verb::set_cost, cell, {}, 0.125 * random.between(1, 7)}};
    case 2: return {{Edit::Verb::forbid, cell, model.sides(cell)[static_cast<std::size_t>(random.below(2))]}};
    case 3:
        return {
            {cell == other ? Edit::Verb::open : Edit::Verb::link, cell, other, 0.75 * random.between(1, 60)}};
    case 4: return {{Edit::Verb::wrap, {}, {}, 1, static_cast<Wrap>(random.below(4))}};
    default: return {{model.is_open(cell) ? Edit::Verb::close : Edit::Verb::open, cell}};
    }
}

Options special_options(const Model& model, Random& random) {
    Options options;
    options.max_cost = random.percent(15) ? random.below(80) : blocked;
    options.goal_radius = random.percent(30) ? std::sqrt(random.below(60)) : 0;
    options.partial = random.percent(30);
    options.max_expanded = random.percent(50) ? 1'000'000 : options.max_expanded;
    for (int count = random.percent(40) ? random.below(25) : 0; count > 0; --count) {
        options.avoid.push_back({random.below(model.rows()), random.below(model.cols())});
    }
    return options;
}

template <MoveKind Moves>
void check_special_cells() {
    int queries = 0;
    int jumped = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Model model(random.between(30, 70), random.between(40, 135), shape_of<Moves>());
        const Grid<> walls = seed % 3 == 0 ? scattered(model.rows(), model.cols(), 6, seed)
                                           : generate_city(model.rows(), model.cols(), seed);
        walls.for_each_cell([&](Cell cell) {
            model.apply({walls.is_open(cell) ? Edit::Verb::open : Edit::Verb::close, cell});
        });
        auto grid = mirror<Grid<float, Moves>>(model);
        for (int round = 0; round < 12; ++round, ++queries) {
            for (int count = 0; count < 3; ++count) {
                for (const Edit& edit : special_edits(model, random, seed)) {
                    model.apply(edit);
                    apply_to(grid, edit);
                }
            }
            const Options options = special_options(model, random);
            const Cell start = random.open_cell(grid);
            const Cell goal =
                options.partial || options.goal_radius > 0 ? random.cell(grid) : random.open_cell(grid);
            INFO("seed " << seed << ", round " << round << ", " << start << " to " << goal);
            Route route;
            if (detail::try_stop_route(grid, {start, goal, &options}, route)) {
                ++jumped;
                REQUIRE(fault_in(route, model, Method::shortest_path, start, goal, options).empty());
            }
            route = shortest_path(grid, start, goal, options);
            REQUIRE(fault_in(route, model, Method::shortest_path, start, goal, options).empty());
            // A copy builds its stops afresh, as another thread would.
            REQUIRE(route == shortest_path(Grid<float, Moves>(grid), start, goal, options));
        }
    }
    CHECK(jumped * 10 > queries * 8);
}

/// A rectangle, a road or a disc of one cost, or a wall.
std::vector<Edit> area_edits(const Model& model, Random& random, float step) {
    const Cell center{random.below(model.rows()), random.below(model.cols())};
    const int kind = random.below(5);
    const int rows = kind == 0 ? 0 : random.between(1, 16);
    const int cols = kind == 1 ? 0 : random.between(1, 16);
    const double cost = step * static_cast<float>(random.between(1, 9));
    std::vector<Edit> edits;
    for (const Cell cell : model.cells()) {
        const int down = std::abs(cell.row - center.row);
        const int across = std::abs(cell.col - center.col);
        if (kind == 2 ? down * down + across * across < rows * rows
                      : down <= (kind == 1 ? 50 : rows) && across <= (kind == 0 ? 50 : cols) &&
                            (kind != 3 || down == rows || across == 0)) {
            edits.push_back({kind == 3 ? Edit::Verb::close : Edit::Verb::set_cost, cell, {}, cost});
        }
    }
    return edits;
}

/// Large areas of other costs, some of whose sums are not exact, on maps that may wrap.
template <MoveKind Moves>
void check_areas() {
    int jumped = 0;
    int raced = 0;
    constexpr int seeds = 24;
    constexpr int rounds = 10;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        Model model(random.between(50, 80), random.between(60, 100), shape_of<Moves>());
        const float step = seed % 2 == 0 ? 1 : 0.1F;
        for (const Cell cell : model.cells()) {
            model.apply({Edit::Verb::set_cost, cell, {}, 3 * step});
        }
        model.apply({Edit::Verb::wrap, {}, {}, 1, static_cast<Wrap>(seed % 3 == 0 ? random.below(4) : 0)});
        auto grid = mirror<Grid<float, Moves>>(model);
        for (int round = 0; round < rounds; ++round) {
            for (const Edit& edit :
                 round % 3 == 2 ? special_edits(model, random, seed) : area_edits(model, random, step)) {
                model.apply(edit);
                apply_to(grid, edit);
            }
            Options options;
            for (int count = random.percent(50) ? 50 : 0; count > 0; --count) {
                options.avoid.push_back(random.cell(grid));
            }
            const detail::Query query{random.open_cell(grid), random.open_cell(grid), &options};
            INFO("seed " << seed << ", round " << round << ", " << query.start << " to " << query.goal);
            if (Route route; detail::try_stop_route(grid, query, route)) {
                ++jumped;
                raced += route.expanded > detail::jump_head_start ? 1 : 0;
                REQUIRE(
                    fault_in(route, model, Method::shortest_path, query.start, query.goal, options).empty());
                Route afresh;
                detail::try_stop_route(Grid<float, Moves>(grid), query, afresh);
                REQUIRE(route == afresh);
            }
        }
    }
    CHECK(jumped * 10 > seeds * rounds * 8);
    CHECK(raced * 10 > seeds * rounds);
}

/// The route that the search with stops settles on, which must cost what Dijkstra's does.
template <GridKind G>
Route checked_stop_route(const G& grid, Cell start, Cell goal, const Options& options = {}) {
    Route route;
    REQUIRE(detail::try_stop_route(grid, {start, goal, &options}, route));
    REQUIRE(same_cost(route.cost, dijkstra(grid, start, goal, options).cost));
    REQUIRE(!first_obstruction(grid, route.path));
    return route;
}

} // namespace

TEST_CASE("Jumping past special cells agrees with the oracle, with four directions") {
    check_special_cells<Four>();
}
TEST_CASE("Jumping past special cells agrees with the oracle, with eight directions") {
    check_special_cells<Eight>();
}
TEST_CASE("Jumping past special cells agrees with the oracle, where corners are cut") {
    check_special_cells<EightCutCorners>();
}

TEST_CASE("Jumping across areas of other costs agrees with the oracle") {
    check_areas<Four>();
    check_areas<Eight>();
    check_areas<EightCutCorners>();
}

TEST_CASE("Grass, roads and swamps take a fraction of the expansions of A*") {
    auto land = Grid<float, Eight>::from_function(
        256, 256, [hills = Hills(64)](Cell cell) { return hills(cell) > 6 ? 8 : 3; });
    land.set_cost(Area{{100, 0}, 2, 256}, 1);
    land.set_cost(Area{{0, 60}, 256, 2}, 1);
    for (const Cell goal : {Cell{250, 250}, Cell{10, 240}}) {
        CHECK(8 * checked_stop_route(land, {5, 5}, goal).expanded < astar(land, {5, 5}, goal).expanded);
    }
}

TEST_CASE("Scans cross a wrapped edge without an expansion for each row") {
    Grid<float, Eight> world(400, 800);
    world.wrap(Wrap::columns);
    world.close(Area{{100, 680}, 200, 1});
    const Route route = checked_stop_route(world, {200, 150}, {200, 670});
    CHECK(route.moves() < 400);
    CHECK(route.expanded < 50);
}

TEST_CASE("An avoided cell far from both ends is still avoided by a long detour") {
    Grid<float, Eight> hall(120, 120);
    hall.close(Area{{0, 60}, 119, 1});
    hall.open({80, 60});
    const Options options{.avoid = {{80, 60}, {119, 0}, {119, 1}, {119, 2}}};
    CHECK(checked_stop_route(hall, {0, 59}, {0, 61}, options).moves() == 2 * 119 + 2);
    CHECK(checked_stop_route(hall, {0, 59}, {0, 61}, {.avoid = {{80, 60}, {119, 60}}}).status ==
          RouteStatus::unreachable);
    CHECK(checked_stop_route(hall, {0, 59}, {0, 61}, {.max_cost = 200, .avoid = options.avoid}).status ==
          RouteStatus::limit_reached);
}

TEST_CASE("The search with stops leaves a route to others where it would be slower or imprecise") {
    const Options options;
    const auto is_jumped = [&](const Grid<float, Eight>& grid) {
        const Cell goal{grid.rows() - 1, grid.cols() - 1};
        CHECK(same_cost(shortest_path(grid, {0, 0}, goal).cost, dijkstra(grid, {0, 0}, goal).cost));
        Route route;
        return detail::try_stop_route(grid, {{0, 0}, goal, &options}, route);
    };
    const auto with_road = [](int percent) {
        auto grid = scattered<Grid<float, Eight>>(200, 200, percent);
        grid.open(Area{{0, 0}, 3, 200});
        grid.open(Area{{197, 197}, 3, 3});
        grid.set_cost(Area{{0, 0}, 1, 200}, 0.25);
        return grid;
    };
    CHECK(is_jumped(with_road(0)));
    CHECK(!is_jumped(with_road(1)));
    CHECK(!is_jumped(with_road(15)));
    auto moated = with_road(0);
    moated.set_cost(Area{{100, 0}, 1, 200}, 1e18);
    CHECK(!is_jumped(moated));
}

TEST_CASE("A few special cells or any option leave shortest_path far ahead of A*") {
    using City = Grid<float, Eight>;
    const City plain = generate_city<City>(300, 300);
    const auto trips = random_trips(plain, 10);
    const auto lead = [&](const City& city, const Options& options = {}) {
        std::int64_t jumps = 0;
        std::int64_t cells = 0;
        for (const Scenario& trip : trips) {
            jumps += shortest_path(city, trip.start, trip.goal, options).expanded;
            cells += astar(city, trip.start, trip.goal, options).expanded;
        }
        return cells / jumps;
    };
    const auto edited = [&](auto edit) {
        City city = plain;
        Random random(1);
        for (int count = 0; count < 20; ++count) {
            edit(city, random.open_cell(plain));
        }
        return city;
    };
    const std::atomic<bool> cancel = false;
    CHECK(lead(edited([](City& city, Cell cell) { city.set_cost(cell, 5); })) >= 8);
    CHECK(lead(edited([](City& city, Cell cell) { city.set_cost(cell, 0.5); })) >= 8);
    CHECK(lead(edited([](City& city, Cell cell) { city.forbid(cell, neighbors(city, cell).front()); })) >= 8);
    CHECK(lead(edited([](City& city, Cell cell) { city.link(cell, {0, 0}, 150); })) >= 8);
    CHECK(lead(edited([](City& city, Cell) { city.wrap(Wrap::columns); })) >= 5);
    CHECK(lead(plain, {.goal_radius = 5}) >= 8);
    CHECK(lead(plain, {.cancel = &cancel, .partial = true}) >= 8);
    CHECK(lead(plain, {.avoid = {shortest_path(plain, trips[0].start, trips[0].goal).path[9]}}) >= 8);
}

TEST_CASE("A jump point search that is cut short gives a partial route toward the goal") {
    const auto city = generate_city<Grid<Unit, Eight>>(300, 300);
    const Route route = shortest_path(city, {0, 0}, {299, 299}, {.max_expanded = 20, .partial = true});
    CHECK(route.status == RouteStatus::limit_reached);
    CHECK(route.expanded == 20);
    CHECK(route.moves() > 40);
    CHECK(!first_obstruction(city, route.path));
    CHECK(same_cost(route.cost, path_length(city, route.path)));
}
