#include "path/sight.hpp"
#include "support/catch.hpp"
#include "support/subject_of.hpp"
#include "support/trial.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

using namespace support;

namespace {

using Comb = Grid<std::uint8_t, Hex>;
using Center = std::complex<double>;

template <Map M>
Center center_on(Cell cell) {
    return SquareMap<M> ? Center(cell.col, cell.row)
                        : Center(cell.col + cell.row % 2 / 2.0, cell.row * std::sqrt(0.75));
}

/// How far a path strays from the straight lines through some corners.
template <Map M>
double furthest_from(const std::vector<Cell>& corners, const std::vector<Cell>& path) {
    double furthest = 0;
    for (const Cell cell : path) {
        double nearest = blocked;
        for (std::size_t index = 1; index < corners.size(); ++index) {
            const Center line = center_on<M>(corners[index]) - center_on<M>(corners[index - 1]);
            const Center place = (center_on<M>(cell) - center_on<M>(corners[index - 1])) / line;
            nearest =
                std::min(nearest, std::abs(place - std::clamp(place.real(), 0.0, 1.0)) * std::abs(line));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

template <GridKind G>
void check_open_ground(double most) {
    const G ground(23, 31);
    Random random(1);
    for (int query = 0; query < 200; ++query) {
        const Cell a = random.cell(ground);
        const Cell b = random.cell(ground);
        REQUIRE((a == b ||
                 furthest_from<G>({a, b}, follow_line(ground, astar(ground, a, b).path)) <= most + 1e-9));
    }
}

template <GridKind G>
void check_same_cost() {
    int changed = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Trial trial(traits_of<G>("grid"), seed);
        const G grid = mirror<G>(trial.model());
        const Cell start = trial.open_cell();
        const std::vector<Cell> path = astar(grid, start, trial.open_cell()).path;
        const std::vector<Cell> natural = follow_line(grid, path);
        REQUIRE(natural.size() == path.size());
        REQUIRE(same_cost(trial.model().path_cost(natural), trial.model().path_cost(path)));
        REQUIRE((path.empty() || (natural.front() == start && natural.back() == path.back())));
        changed += natural != path ? 1 : 0;
    }
    CHECK(changed > 10);
}

/// From where to where along a segment it is in a hex that is grown by `margin`. Empty if it misses it.
std::pair<double, double> part_in_hex(Cell a, Cell b, Cell cell, double margin) {
    std::pair part{0.0, 1.0};
    for (int side = 0; side < 6; ++side) {
        const Center outward = std::polar(1.0, side * std::numbers::pi / 3);
        const double room = 0.5 + margin - ((center_on<Comb>(a) - center_on<Comb>(cell)) / outward).real();
        const double speed = ((center_on<Comb>(b) - center_on<Comb>(a)) / outward).real();
        if (std::abs(speed) < 1e-9) {
            part.second = room < 0 ? -1 : part.second;
        } else if (speed > 0) {
            part.second = std::min(part.second, room / speed);
        } else {
            part.first = std::max(part.first, room / speed);
        }
    }
    return part;
}

/// Infinite if the segment touches a roadblock. Along a border it costs as the more expensive hex.
double hex_line_cost(const Comb& comb, Cell a, Cell b) {
    std::vector<std::pair<std::pair<double, double>, double>> parts;
    std::vector<double> borders;
    comb.for_each_cell([&](Cell cell) {
        if (const auto part = part_in_hex(a, b, cell, 1e-10); part.first <= part.second) {
            parts.emplace_back(part, comb.cost(cell));
            borders.insert(borders.end(), {part.first, part.second});
        }
    });
    std::sort(borders.begin(), borders.end());
    double sum = 0;
    for (std::size_t index = 1; index < borders.size(); ++index) {
        double highest = 0;
        for (const auto& [part, cost] : parts) {
            if (cost == blocked) {
                return blocked;
            }
            highest = part.first <= borders[index - 1] && borders[index] <= part.second
                          ? std::max(highest, cost)
                          : highest;
        }
        sum += highest * (borders[index] - borders[index - 1]);
    }
    return sum * std::abs(center_on<Comb>(b) - center_on<Comb>(a));
}

} // namespace

TEST_CASE("On open ground, follow_line keeps to the cells nearest the straight line") {
    check_open_ground<Grid<>>(std::numbers::sqrt2 / 2);
    check_open_ground<Grid<float, Eight>>(0.5);
    check_open_ground<Comb>(0.5);
    const Comb comb(11, 11);
    CHECK(furthest_from<Comb>({{0, 5}, {10, 5}}, follow_line(comb, astar(comb, {0, 5}, {10, 5}).path)) <
          0.5 + 1e-9);
}

TEST_CASE("follow_line bends at the corner of an obstacle, and not where the path did") {
    Grid<> grid(41, 61);
    grid.close(Area{{11, 0}, 30, 40});
    std::vector<Cell> elbow;
    for (int step = 0; step <= 100; ++step) {
        elbow.push_back({std::max(step - 60, 0), std::min(step, 60)});
    }
    CHECK(furthest_from<Grid<>>({{0, 0}, {10, 40}, {40, 60}}, follow_line(grid, elbow)) < 1.2);
}

TEST_CASE("follow_line keeps the ends and the cost, with costs, one-way moves, links and wrapping") {
    check_same_cost<Grid<>>();
    check_same_cost<Grid<float, Eight>>();
    check_same_cost<Comb>();
}

TEST_CASE("Straightening removes zigzags where diagonals cost no more") {
    const auto view = make_view<Eight>(7, 15, [](Cell, Cell) { return 1.0; });
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed);
        std::vector<Cell> path{{3, 0}};
        for (int col = 1; col < 15; ++col) {
            const int room = std::min(3, 14 - col);
            const int step = seed == 0 ? (col % 6 < 4 ? 1 : -1) : random.between(-1, 1);
            path.push_back({std::clamp(path.back().row + step, 3 - room, 3 + room), col});
        }
        REQUIRE(turning_points(view, straighten(view, path)) == std::vector<Cell>{{3, 0}, {3, 14}});
    }
    const std::vector<Cell> vee{{0, 0}, {1, 1}, {0, 2}};
    CHECK(straighten(view, vee) == std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}});
    CHECK(straighten(Grid<float, Eight>(2, 3), vee) == vee);
}

TEST_CASE("On hexes, sight agrees with brute force, in both directions") {
    check_sight<Comb>(9, 10, hex_line_cost);
}

TEST_CASE("On hexes, each smoothed leg is clear and no more expensive, and no waypoint can be left out") {
    std::size_t saved = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const Comb comb = Comb::from_function(12, 13, [&](Cell) {
            return random.percent(12) ? blocked : random.between(1, 1 + static_cast<int>(seed % 3));
        });
        const Cell start = random.open_cell(comb);
        const std::vector<Cell> path = astar(comb, start, random.open_cell(comb)).path;
        const std::vector<Cell> points = smooth(comb, path);
        auto at = path.begin();
        for (std::size_t index = 1; index < points.size(); ++index) {
            double stretch = 0;
            for (; *at != points[index]; ++at) {
                stretch += hex_line_cost(comb, at[0], at[1]);
            }
            const double leg = hex_line_cost(comb, points[index - 1], points[index]);
            REQUIRE(leg <= stretch + 1e-6);
            REQUIRE(
                (index < 2 || hex_line_cost(comb, points[index - 2], points[index]) >
                                  hex_line_cost(comb, points[index - 2], points[index - 1]) + leg - 1e-6));
        }
        saved += path.size() - points.size();
    }
    CHECK(saved > 400);
}

TEST_CASE("On hexes a line may run along the edge of the map or cross a wrapped one, but not a thin wall") {
    Comb comb(7, 8);
    const auto waypoints = [&](Cell a, Cell b) { return smooth(comb, astar(comb, a, b).path).size(); };
    CHECK(waypoints({0, 0}, {6, 0}) == 2);
    CHECK(waypoints({5, 7}, {1, 7}) == 2);
    comb.forbid({1, 2}, {1, 3});
    CHECK(waypoints({0, 3}, {2, 3}) == 2);
    comb.forbid({1, 3}, {1, 2});
    CHECK(waypoints({0, 3}, {2, 3}) == 3);
    comb.wrap(Wrap::columns);
    comb.close(Area{{0, 4}, 7, 1});
    CHECK(line_of_sight(comb, {3, 6}, {4, 1}));
    CHECK(waypoints({3, 6}, {4, 1}) == 2);
    comb.close({1, 7});
    CHECK(!line_of_sight(comb, {0, 0}, {6, 0}));
    CHECK(waypoints({0, 0}, {6, 0}) > 2);
}
