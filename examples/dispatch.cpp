// A call comes in: which unit goes, to which hospital, and which streets does no unit reach in time?

#include "generated_city.hpp"

#include <swiftroute/swiftroute.hpp>

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

using namespace swiftroute;
using City = Grid<std::uint8_t>; // A cost is the seconds that it takes to cross a cell.

namespace {

std::string clock_time(double seconds) {
    const int whole = static_cast<int>(seconds);
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

/// The cells of streets that are joined to the rest, nearest to where things are said to be.
std::vector<Cell> on_streets(const City& city, std::vector<Cell> places) {
    for (Cell& place : places) {
        place = nearest_reachable(city, {0, 0}, place);
    }
    return places;
}

void show_coverage(const City& city, const DistanceField& coverage) {
    std::string map = to_text(city, coverage.ends(), {}, {}, {"A", "", "#", "", "."});
    int late = 0;
    city.for_each_cell([&](Cell cell) {
        if (city.is_open(cell) && coverage.distance(cell) == blocked) {
            map[2 * static_cast<std::size_t>(cell.row * city.cols() + cell.col)] = '!';
            ++late;
        }
    });
    std::cout << map << late << " street cells (!) are more than " << clock_time(coverage.max_cost())
              << " from every unit (A)\n";
}

} // namespace

int main() {
    City city = demo::generate_city<City>(30, 48, 3);
    city.set_cost(Area{{0, 0}, 30, 48}, 18);
    city.set_cost(Area{{8, 14}, 14, 20}, 30); // The center is slow.
    const std::vector<Cell> stations = on_streets(city, {{3, 6}, {26, 10}, {8, 40}});
    const std::vector<Cell> hospitals = on_streets(city, {{2, 24}, {28, 30}});
    const Cell patient = on_streets(city, {{20, 22}}).front();

    std::cout << "A call from " << patient << '\n';
    const NearestRoutes units = routes_from_nearest(city, stations, patient, stations.size());
    for (const NearestRoute& unit : units.routes) {
        std::cout << "  the unit at " << unit.path.front() << " would arrive in " << clock_time(unit.cost)
                  << '\n';
    }
    const NearestRoute onward = route_to_nearest(city, patient, hospitals);
    if (units.routes.empty() || !onward) {
        std::cout << "No unit can bring this patient to a hospital\n";
        return 1;
    }
    const NearestRoute& chosen = units.routes.front();
    std::cout << "Sending the unit at " << chosen.path.front() << ". It reaches the hospital at "
              << onward.path.back() << " after " << clock_time(chosen.cost + onward.cost)
              << " of driving.\n\n";

    show_coverage(city, field_from(city, stations, 8 * 60));
}
