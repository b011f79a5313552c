// Drives across a city, from corner to corner, with each of the searches.
//
//   city [MAP]          a map file, or else a generated city
//   city --save FILE    writes a generated city as a Moving AI map

#include "generated_city.hpp"
#include "stopwatch.hpp"

#include <swiftroute/swiftroute.hpp>

#include <algorithm>
#include <exception>
#include <iomanip>
#include <iostream>
#include <string_view>
#include <vector>

using namespace swiftroute;

namespace {

/// The first and the last cell of the largest connected part: a real map has many courtyards.
Trip longest_trip(const Grid<>& city) {
    const Components components(city);
    std::vector<std::pair<int, Trip>> parts(components.count());
    city.for_each_cell([&](Cell cell) {
        if (const auto component = components.component(cell)) {
            auto& [size, trip] = parts[*component];
            trip = {size++ == 0 ? cell : trip.start, cell};
        }
    });
    const auto largest = std::max_element(parts.begin(), parts.end(),
                                          [](const auto& a, const auto& b) { return a.first < b.first; });
    return largest == parts.end() ? Trip{} : largest->second;
}

template <class Search>
void report(std::string_view name, Search search, const Grid<>& city, Trip trip) {
    static_cast<void>(search(city, trip.start, trip.goal, {})); // The first query sets up working memory.
    const demo::Stopwatch watch;
    const Route route = search(city, trip.start, trip.goal, {});
    std::cout << std::setw(14) << name << std::setw(9) << route.moves() << std::setw(10) << route.expanded
              << std::setw(10) << watch.microseconds() << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    if (argc == 3 && std::string_view(argv[1]) == "--save") {
        write_map(argv[2], demo::generate_city(160, 256, 4), MapFormat::moving_ai);
        return 0;
    }
    const Grid<> city = argc > 1 ? read_map(argv[1]) : demo::generate_city(512, 512);
    const Trip trip = longest_trip(city);
    std::cout << "A city of " << city.rows() << " x " << city.cols() << ", from " << trip.start << " to "
              << trip.goal << '\n'
              << "        search    moves  expanded        us\n";
    report("bfs", bfs<Grid<>>, city, trip);
    report("dfs", dfs<Grid<>>, city, trip);
    report("dijkstra", dijkstra<Grid<>>, city, trip);
    report("astar", astar<Grid<>>, city, trip);
    report("shortest_path", shortest_path<Grid<>>, city, trip);
} catch (const std::exception& error) {
    std::cerr << "city: " << error.what() << '\n';
    return 2;
}
