#include "path/sight.hpp"
#include "support/catch.hpp"
#include "support/trial.hpp"

#include <algorithm>
#include <cmath>

using namespace support;
using Cells = std::vector<Cell>;
using Land = Grid<float, EightCutCorners>;

template <class G>
concept Inflates = requires(G grid) { inflate(grid, 1); };
static_assert(Inflates<Grid<>> && !Inflates<Grid<Unit, Hex>>);

namespace {

/// The share of the segment from `a` to `b` that lies in `cell`; negative if it does not even touch.
double share_inside(Cell a, Cell b, Cell cell) {
    double enter = 0;
    double leave = 1;
    for (const auto& [from, to, center] :
         {std::array{a.row, b.row, cell.row}, std::array{a.col, b.col, cell.col}}) {
        if (from == to && from != center) {
            return -1;
        }
        if (from != to) {
            const double one = (center - 0.5 - from) / (to - from);
            const double other = (center + 0.5 - from) / (to - from);
            enter = std::max(enter, std::min(one, other));
            leave = std::min(leave, std::max(one, other));
        }
    }
    return leave - enter;
}

/// Infinite if the segment touches a roadblock, or could cross a forbidden move.
double brute_cost(const Land& land, Cell a, Cell b, bool is_own_step) {
    double cost = 0;
    land.for_each_cell([&](Cell cell) {
        const double share = share_inside(a, b, cell);
        cost += share > 0 || (share == 0 && !is_own_step)
                    ? (land.is_open(cell) ? share * land.cost(cell) : blocked)
                    : 0;
        for (const Cell next : {Cell{cell.row + (b.row > a.row ? 1 : -1), cell.col},
                                Cell{cell.row, cell.col + (b.col > a.col ? 1 : -1)}}) {
            cost +=
                !is_own_step && share >= 0 && land.is_forbidden(cell, next) && share_inside(a, b, next) >= 0
                    ? blocked
                    : 0;
        }
    });
    return cost * std::hypot(a.row - b.row, a.col - b.col);
}

Land any_land(std::uint64_t seed, Random& random) {
    Land land = Land::from_function(12, 17, [&](Cell) {
        return random.percent(12) ? blocked : random.between(1, 1 + static_cast<int>(seed % 3));
    });
    forbid_at_random(land, static_cast<int>(seed % 4) * 15, random);
    return land;
}

Cells any_path(const Land& land, std::uint64_t seed, Random& random) {
    const Cell start = random.open_cell(land);
    return (seed % 5 == 0 ? dfs<Land> : astar<Land>)(land, start, random.open_cell(land), {}).path;
}

} // namespace

TEST_CASE("Sight agrees with brute force, in both directions") {
    check_sight<Land>(9, 14, [](const Land& land, Cell a, Cell b) { return brute_cost(land, a, b, false); });
}

TEST_CASE("A line that clips a wall is blocked") {
    for (const char* picture : {"S.#../....G", "S..../..#.G"}) {
        CHECK(!line_of_sight(drawn(picture), {0, 0}, {1, 4}));
        CHECK(!line_of_sight(drawn(picture), {1, 4}, {0, 0}));
        CHECK(smooth(drawn(picture), bfs(drawn(picture), {0, 0}, {1, 4}).path).size() > 2);
    }
}

TEST_CASE("Each smoothed leg is clear, and costs no more than the stretch that it replaces") {
    std::size_t saved = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const Land land = any_land(seed, random);
        const Cells path = any_path(land, seed, random);
        const Cells points = smooth(land, path);
        REQUIRE(points.empty() == path.empty());
        auto at = path.begin();
        for (const Cell point : points) {
            const Cell from = *at;
            double stretch = 0;
            int steps = 0;
            for (; *at != point; ++at, ++steps) {
                REQUIRE(at + 1 != path.end());
                stretch += brute_cost(land, at[0], at[1], true);
            }
            REQUIRE((steps <= 1 || brute_cost(land, from, point, false) <= stretch * (1 + 1e-9)));
        }
        REQUIRE((path.empty() || (points.front() == path.front() && points.back() == path.back())));
        saved += path.size() - points.size();
    }
    CHECK(saved > 1000);
}

TEST_CASE("Smoothing drops two bends that can only go together") {
    const Grid<> grid = drawn("..../...#/##..");
    CHECK(smooth(grid, {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 3}}) == Cells{{0, 0}, {2, 3}});
    CHECK(smooth(grid, {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 3}}) == Cells{{0, 0}, {2, 3}});
}

TEST_CASE("After smoothing, no run of waypoints can be left out") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const Land land = any_land(seed, random);
        const Cells points = smooth(land, any_path(land, seed, random));
        for (std::size_t from = 0; from + 2 < points.size(); ++from) {
            double run = brute_cost(land, points[from], points[from + 1], true);
            for (std::size_t to = from + 2; to < points.size(); ++to) {
                run += brute_cost(land, points[to - 1], points[to], true);
                INFO("seed " << seed << ", " << points[from] << " to " << points[to]);
                REQUIRE(brute_cost(land, points[from], points[to], false) > run);
            }
        }
    }
}

TEST_CASE("A view smooths a path as a grid with the same costs does") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Land land = Land::from_function(70, 90, [&](Cell) {
            return random.percent(static_cast<int>(seed % 3)) ? blocked : 1 + random.below(100) / 200.0;
        });
        const auto view = make_view<EightCutCorners>(70, 90, [&](Cell cell) { return land.cost(cell); });
        const Cells path = any_path(land, seed, random);
        REQUIRE(smooth(view, path) == smooth(land, path));
    }
}

TEST_CASE("Smoothing drops a loop, and keeps both ends of a round trip") {
    const auto land = drawn<Land>("..#/...");
    CHECK(smooth(land, {{0, 1}, {0, 0}, {0, 1}, {1, 2}}) == Cells{{0, 1}, {1, 2}});
    CHECK(smooth(land, {{0, 1}, {0, 0}, {0, 1}}) == Cells{{0, 1}, {0, 1}});
}

TEST_CASE("On an open grid a route smooths to its ends, and straightens to one turn") {
    const Grid<> field(40, 60);
    Cells staircase{{0, 0}};
    for (Random random(1); staircase.back() != Cell{39, 59};) {
        const Cell cell = staircase.back();
        staircase.push_back(cell.col == 59 || (cell.row < 39 && random.percent(40))
                                ? Cell{cell.row + 1, cell.col}
                                : Cell{cell.row, cell.col + 1});
    }
    CHECK(smooth(field, staircase) == Cells{{0, 0}, {39, 59}});
    CHECK(turning_points(field, straighten(field, staircase)).size() == 3);
}

TEST_CASE("Straightening keeps the ends and the cost, and adds no turn") {
    const auto turns = [](const Model& model, const Cells& path) {
        int count = 0;
        for (std::size_t index = 2; index < path.size(); ++index) {
            const double round_the_corner = model.straight_line(path[index - 2], path[index - 1]) +
                                            model.straight_line(path[index - 1], path[index]);
            count +=
                static_cast<int>(model.straight_line(path[index - 2], path[index]) < round_the_corner - 1e-9);
        }
        return count;
    };
    for (const auto& kind : full_kinds()) {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Trial trial(kind, seed);
            const auto subject = kind.make(trial.model());
            const Route route =
                subject->field(FieldDirection::to, trial.open_cell(), blocked).route(trial.open_cell());
            const Cells straight = subject->straighten(route.path);
            REQUIRE(same_cost(trial.model().path_cost(straight), route.cost));
            REQUIRE(
                (!route || (straight.front() == route.path.front() && straight.back() == route.path.back())));
            REQUIRE(turns(trial.model(), straight) <= turns(trial.model(), route.path));
        }
    }
}

TEST_CASE("A staircase becomes whichever elbow is open") {
    const Cells staircase{{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}};
    CHECK(straighten(drawn(".../.../#.."), staircase) == Cells{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}});
    CHECK(straighten(drawn("..#/.../..."), staircase) == Cells{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}});
}

TEST_CASE("Turning points are where the direction changes, on hexes too") {
    CHECK(turning_points(Grid<>(3, 3), Cells{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}}) ==
          Cells{{0, 0}, {0, 2}, {2, 2}});
    CHECK(turning_points(Grid<Unit, Hex>(4, 4), Cells{{0, 0}, {1, 0}, {2, 1}, {3, 1}}) ==
          Cells{{0, 0}, {3, 1}});
    CHECK(path_length(Grid<>(9, 9), {{0, 0}, {3, 4}, {3, 5}}) == 6);
    CHECK(path_length(Grid<Unit, Hex>(4, 4), {{0, 0}, {3, 1}}) == 3);
    CHECK(turning_points(Grid<>(1, 1), {{0, 0}}) == Cells{{0, 0}});
}

TEST_CASE("A route being driven says where it is first obstructed") {
    Grid<Unit, Eight> grid(3, 4);
    const Cells path{{0, 0}, {0, 1}, {1, 2}, {1, 3}};
    CHECK(!first_obstruction(grid, path));
    grid.forbid({1, 2}, {1, 3});
    CHECK(first_obstruction(grid, path) == 3);
    grid.close({0, 2});
    CHECK(first_obstruction(grid, path) == 2);
    grid.close({0, 0});
    CHECK(first_obstruction(grid, path) == 0);
    CHECK(!first_obstruction(grid, {}));
}

TEST_CASE("A path that is not one on this grid is an error that names the cause") {
    Grid<> street = drawn("...#");
    street.forbid({0, 1}, {0, 0});
    CHECK(error_of([&] { return smooth(street, Cells{{0, 0}, {0, 2}}); }) ==
          Mentioning{"path cell 1 at (0, 2) is not a neighbor"});
    CHECK(error_of([&] { return straighten(street, Cells{{0, 2}, {0, 3}}); }) ==
          "path cell 1 at (0, 3) is on a roadblock");
    CHECK(error_of([&] { return turning_points(street, Cells{{0, 1}, {0, 0}}); }) ==
          Mentioning{"a move that is not allowed"});
    CHECK(error_of([&] { return first_obstruction(street, Cells{{0, 0}, {1, 0}}); }) ==
          Mentioning{"path cell 1 at (1, 0) is outside"});
    CHECK(error_of([&] { return line_of_sight(street, {0, 0}, {0, 4}); }) == Mentioning{"(0, 4) is outside"});
}
