// Routes with turns, against the oracle on random maps.

#include "support/catch.hpp"
#include "support/subject_of.hpp"
#include "support/trial.hpp"
#include "turning/vehicle.hpp"
#include "turning/yard.hpp"

#include <algorithm>
#include <complex>
#include <functional>
#include <numbers>

using namespace support;

namespace {

using TurningPlanner = std::function<TurningRoute(Cell, Cell, const Turning&, const Options&)>;

struct TurningKind : Traits {
    TurningPlanner (*make)(const Model&);
};

template <Map M>
TurningKind turning_kind(const std::string& name) {
    return {traits_of<M>(name), [](const Model& model) -> TurningPlanner {
                return [map = mirror<M>(model)](Cell start, Cell goal, const Turning& turning,
                                                const Options& options) {
                    return route_with_turns(map, start, goal, turning, options);
                };
            }};
}

std::vector<TurningKind> turning_kinds() {
    const auto view_of = [](const Model& model) -> TurningPlanner {
        return [view = YardView(model.rows(), model.cols(), [&model](Cell cell) {
                    return model.is_open(cell) ? model.cost_when_open(cell) : blocked;
                })](Cell start, Cell goal, const Turning& turning, const Options& options) {
            return route_with_turns(view, start, goal, turning, options);
        };
    };
    return {turning_kind<Grid<>>("Four"),
            turning_kind<Yard>("float, Eight"),
            turning_kind<Grid<std::uint8_t, Hex>>("uint8_t, Hex"),
            {{"a view", Shape::cut_corners, 1e6, true, false}, view_of}};
}

Turning any_turning(const Model& model, Random& random) {
    const auto headings = Vehicle(model, {}, 0).headings();
    const auto any_heading = [&] {
        const Heading heading =
            headings[static_cast<std::size_t>(random.below(static_cast<int>(headings.size())))];
        return random.percent(40) ? std::optional(heading) : std::nullopt;
    };
    const auto pick = [&](std::array<double, 5> values) {
        return values[static_cast<std::size_t>(random.below(5))];
    };
    return {pick({0, 0, 0.3, 2, 10}), any_heading(), any_heading(),
            pick({blocked, blocked, blocked, 0, 1.5})};
}

/// The best of `best` among the poses that count as the goal.
std::pair<double, int> at_goal_pose(const Vehicle::Best& best, const Model& model, Cell goal,
                                    const Turning& turning, const Options& options) {
    std::pair<double, int> lowest{blocked, 0};
    for (const auto& [pose, value] : best) {
        if (model.straight_line(pose.first, goal) <= options.goal_radius + 1e-12 &&
            turning.goal_heading.value_or(pose.second) == pose.second && Vehicle::is_better(value, lowest)) {
            lowest = value;
        }
    }
    return lowest;
}

void check_poses(const TurningRoute& route, Vehicle& vehicle, Cell start, const Turning& turning) {
    REQUIRE(!route.poses.empty());
    REQUIRE(same_cost(route.cost, vehicle.cost_of(route.poses)));
    REQUIRE(route.poses[0] == CellPose{start, turning.start_heading.value_or(route.poses[0].heading)});
    std::vector<CellPose> arrivals = route.poses;
    arrivals.erase(std::unique(arrivals.begin(), arrivals.end(),
                               [](CellPose a, CellPose b) { return a.cell == b.cell; }),
                   arrivals.end());
    std::vector<CellPose> listed;
    listed.reserve(route.path.size());
    for (std::size_t index = 0; index < route.path.size(); ++index) {
        listed.push_back({route.path[index], route.headings.at(index)});
    }
    REQUIRE(arrivals == listed);
    REQUIRE(
        (!route || route.poses.back().heading == turning.goal_heading.value_or(route.poses.back().heading)));
}

void check_closest(const TurningRoute& route, const Vehicle::Best& best, const Model& model, Cell goal,
                   double limit) {
    const double distance = model.open_distance(route.path.back(), goal);
    REQUIRE(route.cost <= limit * (1 + 1e-9));
    REQUIRE(std::none_of(best.begin(), best.end(), [&](const auto& entry) {
        const double cost = entry.second.first;
        const double other = model.open_distance(entry.first.first, goal);
        return cost < limit &&
               (other < distance - 1e-9 || (other < distance + 1e-9 && cost < route.cost * (1 - 1e-9)));
    }));
}

bool is_for_turning(const Model& model) {
    // On a narrow map that wraps, two headings lead to the same cell.
    return model.rows() * model.cols() < 1500 &&
           (model.wrapping() == Wrap::none || std::min(model.rows(), model.cols()) > 2);
}

Cell any_cell_of(const Model& model, Random& random) {
    return {random.below(model.rows()), random.below(model.cols())};
}

Footprint any_footprint(Random& random) {
    if (random.percent(50)) {
        return Footprint::rectangle(0.43 + random.below(30) / 10.0, 0.43 + random.below(12) / 10.0);
    }
    std::vector<Footprint::Corner> star;
    for (int corner = 0, count = random.between(3, 7); corner < count; ++corner) {
        const std::complex<double> spot =
            std::polar(0.2 + random.below(170) / 101.0, 0.1 + corner * 2 * std::numbers::pi / count);
        star.push_back({spot.real(), spot.imag()});
    }
    return Footprint(star);
}

/// Few roadblocks and thin walls, so that a footprint has room. Tiles meet at column 32.
Model any_yard(const Traits& traits, Random& random) {
    Model model(random.percent(25) ? 36 : 12, random.between(20, 40), traits.shape);
    if (traits.has_links && random.percent(30)) {
        model.apply({Edit::Verb::wrap, {}, {}, 1, static_cast<Wrap>(random.between(1, 3))});
    }
    const bool has_thin_walls = traits.has_one_ways && random.percent(40);
    for (const Cell cell : model.cells()) {
        model.apply({random.percent(3) ? Edit::Verb::close : Edit::Verb::open, cell});
        const Cell other = model.sides(
            cell)[static_cast<std::size_t>(random.below(static_cast<int>(model.sides(cell).size())))];
        if (has_thin_walls && random.percent(3)) {
            model.apply({Edit::Verb::forbid, cell, other});
            model.apply({random.percent(50) ? Edit::Verb::forbid : Edit::Verb::allow, other, cell});
        }
        if (const Cell to = any_cell_of(model, random);
            traits.has_links && random.below(300) == 0 && to != cell) {
            model.apply({Edit::Verb::link, cell, to, 4});
        }
    }
    return model;
}

} // namespace

TEST_CASE("A route with turns is the oracle's cheapest, on every kind of map and with every option") {
    int found = 0;
    for (const TurningKind& kind : turning_kinds()) {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Trial trial(kind, seed);
            if (!is_for_turning(trial.model())) {
                continue;
            }
            const TurningPlanner plan = kind.make(trial.model());
            const Turning turning = any_turning(trial.model(), trial.random());
            const Options options = seed % 2 == 0 ? trial.any_options() : Options{};
            const Cell start = trial.open_cell();
            Vehicle vehicle(with_avoided(trial.model(), options, {start}), turning, 0);
            const Vehicle::Best best = vehicle.best_from(start);
            for (int query = 0; query < 5; ++query) {
                const Cell goal = options.partial ? trial.any_cell() : trial.open_cell();
                INFO(trial.name() << ", " << start << " to " << goal << ", turn cost " << turning.turn_cost);
                const TurningRoute route = plan(start, goal, turning, options);
                const auto [cost, turns] = at_goal_pose(best, trial.model(), goal, turning, options);
                if (route) {
                    ++found;
                    check_poses(route, vehicle, start, turning);
                    REQUIRE(same_cost(route.cost, cost));
                    REQUIRE(route.cost <= options.max_cost * (1 + 1e-9));
                    REQUIRE(trial.model().straight_line(route.path.back(), goal) <=
                            options.goal_radius + 1e-12);
                    REQUIRE((turning.turn_cost > 0 || static_cast<int>(route.turns()) <= turns));
                } else {
                    REQUIRE((cost == blocked ||
                             (cost > options.max_cost && route.status == RouteStatus::limit_reached)));
                    REQUIRE(route.path.empty() == !options.partial);
                }
                if (!route && options.partial) {
                    check_poses(route, vehicle, start, turning);
                    check_closest(route, best, trial.model(), goal, options.max_cost);
                }
            }
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("A footprint touches nothing at any moment, and no route with room to spare is cheaper") {
    int found = 0;
    int exact = 0;
    for (const TurningKind& kind : turning_kinds()) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Random random(seed + 100 * kind.name.size());
            const Model model = any_yard(kind, random);
            const TurningPlanner plan = kind.make(model);
            Turning turning = any_turning(model, random);
            turning.footprint = any_footprint(random);
            const Options options{
                .avoid = seed % 3 == 0 ? std::vector{any_cell_of(model, random), any_cell_of(model, random)}
                                       : std::vector<Cell>{}};
            Vehicle real(with_avoided(model, options, {}), turning, 0);
            Vehicle wider(with_avoided(model, options, {}), turning, 0.03); // Further than a moment takes it.
            const auto any_end = [&](std::optional<Heading> heading) {
                Cell cell = any_cell_of(model, random);
                while (!wider.fits({cell, heading.value_or(Heading::right)})) {
                    cell = any_cell_of(model, random);
                }
                return cell;
            };
            const Cell start = any_end(turning.start_heading);
            const Vehicle::Best best = wider.best_from(start);
            for (int query = 0; query < 12; ++query) {
                const Cell goal = any_end(turning.goal_heading);
                INFO(kind.name << ", seed " << seed << ", " << start << " to " << goal);
                const TurningRoute route = plan(start, goal, turning, options);
                const auto [cost, turns] = at_goal_pose(best, model, goal, turning, options);
                REQUIRE(route.cost <= cost * (1 + 1e-9));
                if (route) {
                    ++found;
                    exact += same_cost(route.cost, cost) ? 1 : 0;
                    check_poses(route, real, start, turning);
                    REQUIRE((turning.turn_cost > 0 || !same_cost(route.cost, cost) ||
                             static_cast<int>(route.turns()) <= turns));
                }
            }
        }
    }
    CHECK(found > 300);
    CHECK(exact > found * 3 / 4);
}
