// An ambulance finds its way to the hospital as the city changes round it.
//
//   ambulance [--ascii]

#include <swiftroute/swiftroute.hpp>

#include <iostream>
#include <stdexcept>
#include <string_view>

using namespace swiftroute;

namespace {

constexpr Cell hospital{0, 4};

void show(std::string_view title, const Grid<>& city, Cell ambulance, const Glyphs& glyphs) {
    std::cout << title << '\n';
    try {
        const Route route = bfs(city, ambulance, hospital);
        std::cout << to_text(city, ambulance, hospital, route.path, glyphs);
        if (route) {
            std::cout << "Route: " << route.moves() << " moves\n";
        } else {
            std::cout << "ALERT: No valid road route to the hospital\n";
        }
        std::cout << "Cells expanded: " << route.expanded << '\n' << (route ? "Path:" : "");
        for (const Cell cell : route.path) {
            std::cout << ' ' << cell << (cell == hospital ? "\n" : "");
        }
    } catch (const std::invalid_argument& error) {
        std::cout << to_text(city, ambulance, hospital, {}, glyphs) << "Input error: " << error.what()
                  << '\n';
    }
    std::cout << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const Glyphs glyphs = argc > 1 && std::string_view(argv[1]) == "--ascii" ? ascii_glyphs : emoji_glyphs;
    // clang-format off
    const Grid<> normal{{0, 1, 0, 0, 0},
                        {0, 1, 0, 1, 0},
                        {0, 0, 0, 1, 0},
                        {0, 1, 1, 1, 0},
                        {0, 0, 0, 0, 0}};
    // clang-format on
    Grid<> city = normal;
    show("Case 1: the normal route", city, {0, 0}, glyphs);

    city.close({2, 1});
    show("Case 2: an accident at (2, 1)", city, {0, 0}, glyphs);

    city.close({4, 2});
    show("Case 3: another at (4, 2) cuts the hospital off", city, {0, 0}, glyphs);

    show("Case 4: the ambulance is placed on a roadblock", normal, {0, 1}, glyphs);
}
