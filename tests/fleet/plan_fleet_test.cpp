#include "fleet/board.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <list>

using namespace support;

namespace {

template <GridKind G>
void compare_tiny_plans(std::uint64_t seed) {
    Random random(seed);
    std::array<int, 3> outcomes{}; // A plan, an agent with no route, and agents in each other's way.
    while (outcomes[0] + outcomes[1] + outcomes[2] < 1000) {
        const int rows = random.between(1, 4);
        G grid = scattered<G>(rows, random.between(2, 8 - rows), 25, seed += 10);
        add_odd_moves(grid, random);
        const Board board(grid);
        const std::size_t cells = board.open_cells().size();
        const std::size_t count = 2 + Board::pick(cells <= 6 ? 3 : 2, random);
        if (cells < count || cells > 9) {
            continue;
        }
        const Positions starts = board.draw(count, random);
        const Positions goals = board.draw(count, random);
        const auto trips = trips_between(starts, goals);
        const FleetPlan plan = plan_fleet(grid, trips, {.effort = both_efforts[Board::pick(2, random)]});
        INFO("seed " << seed);
        if (board.can_reach(starts, goals)) {
            REQUIRE(board.fault(trips, plan).empty());
            REQUIRE(!check_plan(grid, trips, plan.paths));
            std::size_t moves = 0;
            for (const Trip& trip : trips) {
                moves += bfs(grid, trip.start, trip.goal).moves();
            }
            REQUIRE(plan.lower_bound == static_cast<std::int64_t>(moves));
            ++outcomes[0];
        } else {
            REQUIRE(plan.status == RouteStatus::unreachable);
            REQUIRE(!plan.stuck_agents.empty());
            const Trip stuck = trips[plan.stuck_agents.front()];
            ++outcomes[bfs(grid, stuck.start, stuck.goal) ? 2 : 1];
        }
    }
    CHECK(*std::min_element(outcomes.begin(), outcomes.end()) > 50);
}

template <Map M>
std::vector<Trip> crowd_on(const M& map, std::size_t count) {
    Random random(3);
    const Board board(map);
    const Positions starts = board.draw(count, random);
    return trips_between(starts, board.draw(count, random));
}

/// Returns the sum of costs with normal effort over that with quick.
template <Map M>
double check_crowd(const M& map, std::size_t count) {
    const auto trips = crowd_on(map, count);
    const FleetPlan normal = plan_fleet(map, trips);
    const FleetPlan quick = plan_fleet(map, trips, {.effort = Effort::quick});
    CHECK(Board(map).fault(trips, normal).empty());
    CHECK(Board(map).fault(trips, quick).empty());
    CHECK(plan_fleet(map, trips) == normal);
    return static_cast<double>(normal.sum_of_costs) / static_cast<double>(quick.sum_of_costs);
}

/// Two agents must pass in a closed corridor, and `idle` others have a hall to wander in.
std::pair<Grid<>, std::vector<Trip>> hopeless_fleet(int idle) {
    Grid<> grid(12, 10);
    grid.close(Area{{1, 0}, 1, 10});
    std::vector<Trip> trips{{{0, 0}, {0, 9}}, {{0, 9}, {0, 0}}};
    for (int agent = 0; agent < idle; ++agent) {
        const Cell cell{2 + agent / 10, agent % 10};
        trips.push_back({cell, cell});
    }
    return {grid, trips};
}

} // namespace

TEST_CASE("A fleet has a plan exactly when exhaustive search finds one") {
    compare_tiny_plans<Grid<>>(1);
    compare_tiny_plans<Grid<Unit, Eight>>(2);
    compare_tiny_plans<Grid<Unit, EightCutCorners>>(3);
    compare_tiny_plans<Grid<Unit, Hex>>(4);
}

TEST_CASE("Crowds get valid and repeatable plans, and on average arrive sooner with more effort") {
    double sum = check_crowd(part_around(scattered(24, 24, 15), {12, 12}), 180);
    sum += check_crowd(part_around(rooms<Grid<Unit, Eight>>(25, 6), {3, 3}), 120);
    sum += check_crowd(Grid<Unit, Hex>(16, 16), 150);
    sum += check_crowd(with_hills<Grid<double>>(Grid<>(20, 20)), 150);
    sum += check_crowd(
        make_view(16, 16, [](Cell cell) { return cell.row % 4 + cell.col % 4 == 0 ? blocked : 1; }), 100);
    CHECK(sum / 5 < 0.95);
}

TEST_CASE("Agents pass each other in a maze whose corridors are one cell wide") {
    const auto grid = maze(31, 1);
    const auto trips = crowd_on(grid, 20);
    for (const Effort effort : both_efforts) {
        const FleetPlan plan = plan_fleet(grid, trips, {.effort = effort});
        CHECK(Board(grid).fault(trips, plan).empty());
        CHECK(plan.sum_of_costs < 4 * plan.lower_bound);
    }
}

TEST_CASE("An agent that is alone takes a cheapest route, and each move takes a tick") {
    const auto grid = drawn<Grid<double>>(".9./.9./...");
    const auto hills = with_hills<Grid<double>>(Grid<>(70, 70));
    for (const Effort effort : both_efforts) {
        const FleetPlan plan = plan_fleet(grid, {{{0, 0}, {0, 2}}}, {.effort = effort});
        CHECK(plan.paths.at(0) == shortest_path(grid, {0, 0}, {0, 2}).path);
        CHECK(plan.sum_of_costs == 6);
        CHECK(plan.lower_bound == 2);
        CHECK(plan.position(0, 100) == Cell{0, 2});
        const FleetPlan longer = plan_fleet(hills, {{{0, 0}, {69, 60}}}, {.effort = effort});
        double cost = -hills.cost({0, 0});
        for (const Cell cell : longer.paths.at(0)) {
            cost += hills.cost(cell);
        }
        CHECK(cost <= 1.02 * shortest_path(hills, {0, 0}, {69, 60}).cost);
        const FleetPlan level = plan_fleet(Grid<Unit, Eight>(9, 30), {{{4, 0}, {4, 29}}}, {.effort = effort});
        CHECK(level.paths.at(0) == shortest_path(Grid<Unit, Eight>(9, 30), {4, 0}, {4, 29}).path);
    }
}

TEST_CASE("The lower bound counts moves on a map where few cells have any") {
    auto grid =
        Grid<float>::from_function(1, 2000, [](Cell cell) { return cell.col % 2 == 0 ? 5 : blocked; });
    grid.link({0, 2}, {0, 4}, 5);
    CHECK(plan_fleet(grid, {{{0, 2}, {0, 4}}}).lower_bound == 1);
}

TEST_CASE("A fleet may be empty, there already, or any range of trips") {
    const Grid<> grid(2, 2);
    CHECK(plan_fleet(grid, std::vector<Trip>{}));
    const FleetPlan plan = plan_fleet(grid, std::list<Trip>{{{1, 1}, {1, 1}}});
    CHECK(plan.paths == std::vector<Positions>{{{1, 1}}});
    CHECK(plan.makespan == 0);
    CHECK(error_of([&] { return plan.position(1, 0); }) == "the plan has no path for agent 1");
}

TEST_CASE("Agents that cannot reach their goals are named") {
    const FleetPlan walled =
        plan_fleet(drawn("..#./..#."), {{{0, 0}, {0, 3}}, {{0, 1}, {1, 0}}, {{1, 3}, {1, 1}}});
    CHECK(walled.status == RouteStatus::unreachable);
    CHECK(walled.stuck_agents == std::vector<std::size_t>{0, 2});
    CHECK(walled.paths.empty());
    const auto [grid, trips] = hopeless_fleet(1);
    const FleetPlan jammed = plan_fleet(grid, trips);
    CHECK(jammed.status == RouteStatus::unreachable);
    CHECK(!jammed.stuck_agents.empty());
    CHECK(jammed.stuck_agents.back() < 2);
}

TEST_CASE("Planning a fleet always ends") {
    const auto [grid, trips] = hopeless_fleet(60);
    const auto now = std::chrono::steady_clock::now();
    const std::atomic<bool> cancel = true;
    CHECK(plan_fleet(grid, trips).status == RouteStatus::limit_reached);
    CHECK(plan_fleet(grid, trips, {.deadline = now}).status == RouteStatus::limit_reached);
    CHECK(plan_fleet(grid, trips, {.cancel = &cancel}).status == RouteStatus::cancelled);
    const FleetOptions little_memory{.deadline = now + std::chrono::hours(1), .memory_budget = 100'000};
    CHECK(plan_fleet(grid, trips, little_memory).status == RouteStatus::limit_reached);
    const Grid<> wide(100, 100);
    CHECK(plan_fleet(wide, {{{0, 0}, {99, 99}}}, little_memory).status == RouteStatus::limit_reached);
    CHECK(plan_fleet(wide, {{{0, 0}, {99, 99}}}, {.deadline = now}).status == RouteStatus::limit_reached);
}

TEST_CASE("Bad trips are refused with their agents named") {
    const auto refusal = [](Trip trip) {
        return error_of(
            [&] { return plan_fleet(drawn("..#/..."), {{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}, trip}); });
    };
    CHECK(refusal({{0, 0}, {1, 2}}) == "agents 0 and 2 have the same start (0, 0)");
    CHECK(refusal({{1, 2}, {1, 1}}) == "agents 1 and 2 have the same goal (1, 1)");
    CHECK(refusal({{0, 2}, {1, 2}}) == "agent 2's start (0, 2) is a roadblock");
    CHECK(refusal({{1, 2}, {0, 2}}) == "agent 2's goal (0, 2) is a roadblock");
    CHECK(refusal({{1, 2}, {2, 0}}) == "agent 2's goal (2, 0) is outside the 2 x 3 grid");
}

TEST_CASE("check_plan names the first conflict") {
    auto grid = drawn<Grid<Unit, Eight>>("..../...#");
    grid.forbid({0, 2}, {0, 3});
    const auto verdict = [&](const std::vector<Positions>& paths) {
        const auto conflict = check_plan(grid, paths);
        return conflict ? to_string(*conflict) : "none";
    };
    CHECK(verdict({{{0, 0}, {0, 1}}, {{0, 1}, {0, 2}}}) == "none");
    CHECK(verdict({{{0, 2}}, {{0, 0}, {0, 1}, {0, 2}, {9, 9}}}) ==
          "agents 0 and 1 are both in (0, 2) at tick 2");
    CHECK(verdict({{{1, 2}}, {{0, 0}, {0, 1}}, {{0, 1}, {0, 0}}}) ==
          "agents 1 and 2 swap places at (0, 1) at tick 1");
    CHECK(verdict({{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}}) ==
          "agents 0 and 1 cross diagonally at (1, 1) at tick 1");
    CHECK(verdict({{{0, 2}, {0, 3}}}) ==
          Mentioning{"agent 0 makes a move that the map does not have, to (0, 3)"});
    CHECK(verdict({{{1, 2}, {1, 3}}}) == "agent 0 is on a roadblock or off the map, in (1, 3) at tick 1");
    CHECK(verdict({{{-1, 2}, {0, 2}}}) == Mentioning{"off the map, in (-1, 2) at tick 0"});
    CHECK(verdict({{{0, 0}}, {}}) == "agent 1 has no path");

    const std::vector<Trip> trips{{{0, 0}, {0, 1}}};
    const auto kind = [&](const std::vector<Positions>& paths) {
        return check_plan(grid, trips, paths).value().kind;
    };
    CHECK(kind({{{1, 0}, {0, 1}}}) == Conflict::Kind::wrong_start);
    CHECK(kind({{{0, 0}, {1, 1}}}) == Conflict::Kind::wrong_goal);
    CHECK(kind({}) == Conflict::Kind::no_path);
    CHECK(error_of([&] { return kind({{}, {}}); }) == "there are 2 paths for 1 trips");
}

TEST_CASE("check_plan agrees with the rules on random ticks") {
    Random random(5);
    int faults = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        auto grid = scattered<Grid<Unit, EightCutCorners>>(4, 4, 5, seed);
        add_odd_moves(grid, random);
        const Board board(grid);
        const Positions from = board.draw(4, random);
        Positions to;
        std::vector<Positions> paths;
        for (const Cell cell : from) {
            Positions steps = neighbors(grid, cell);
            steps.push_back(random.percent(50) ? cell : random.open_cell(grid));
            to.push_back(steps[Board::pick(steps.size(), random)]);
            paths.push_back({cell, to.back()});
        }
        const bool is_faulty = !board.fault(from, to).empty();
        REQUIRE(check_plan(grid, paths).has_value() == is_faulty);
        faults += is_faulty ? 1 : 0;
    }
    CHECK(faults > 500);
    CHECK(faults < 1500);
}

TEST_CASE("Benchmark fleets get valid plans", "[data]") {
    if (!data_folder()) {
        WARN("SWIFTROUTE_DATA is not set, so the real fleets were not tried");
        return;
    }
    for (const std::string name : {"random-32-32-20", "room-64-64-8", "den520d"}) {
        const auto grid = read_map(*data_folder() / "fleet" / (name + ".map"));
        std::vector<Trip> trips;
        for (const Scenario& row : read_scenarios(*data_folder() / "fleet" / (name + ".scen"))) {
            trips.push_back({row.start, row.goal});
        }
        trips.resize(400);
        for (const Effort effort : both_efforts) {
            CHECK(Board(grid).fault(trips, plan_fleet(grid, trips, {.effort = effort})).empty());
        }
    }
}

TEST_CASE("An animation has a disc for each agent, and a place for each tick") {
    const Picture picture(Grid<>(2, 5), "<b>");
    const std::vector<Positions> paths{{{0, 0}, {0, 1}, {0, 4}}, {{1, 1}}};
    const std::string svg = to_animated_svg(picture, paths);
    const std::size_t places = svg.find("values=");
    const std::string list = svg.substr(places, svg.find("/>", places) - places);
    CHECK(std::count(list.begin(), list.end(), ';') == 2);
    CHECK(svg == Mentioning{R"(dur="0.5s" values="1;.3")"});
    CHECK(svg == Mentioning{"<title>agent 1</title></circle>\n</svg>"});
    CHECK(svg.find("<b>") == std::string::npos);
    const std::vector<Positions> astray{{{0, 0}, {2, 0}}};
    CHECK(error_of([&] { return to_animated_svg(picture, astray); }) ==
          Mentioning{"agent 0's tick 1 at (2, 0) is outside"});
}

TEST_CASE("An animation over a cropped picture hides the agents that are outside it") {
    const std::vector<Positions> paths{{{0, 0}, {1, 0}, {2, 0}}};
    const std::string svg = to_animated_svg(Picture(Grid<>(3, 3)).crop({{0, 0}, 1, 2}), paths);
    CHECK(svg == Mentioning{R"(<clipPath id="map"><rect x="12" y="12" width="96" height="48"/>)"});
    CHECK(svg == Mentioning{"</circle>\n</g>\n</svg>"});
}
