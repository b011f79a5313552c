// Speeds and one-way streets change the ambulance's route.

#include <swiftroute/swiftroute.hpp>

#include <cstdint>
#include <iostream>

using namespace swiftroute;
using Town = Grid<std::uint8_t>; // A cost is the seconds that it takes to cross a cell.

namespace {

void drive(const char* title, const Town& town, Cell from, Cell to) {
    const Route route = shortest_path(town, from, to);
    std::cout << title << ": " << route.cost << " s, " << route.moves() << " moves\n"
              << to_text(town, route.path) << '\n';
}

} // namespace

int main() {
    // Three streets run from west to east, and four from north to south.
    Town town = Town::from_function(
        7, 10, [](Cell cell) { return cell.row % 3 == 0 || cell.col % 3 == 0 ? 6 : blocked; });
    const Cell station{3, 0};
    const Cell hospital{3, 9};
    drive("Empty streets", town, station, hospital);

    town.set_cost(Area{{3, 4}, 1, 2}, 60);
    town.set_cost(Area{{0, 0}, 1, 10}, 2);
    drive("A jam on the high street, and a fast road in the north", town, station, hospital);

    for (int col = 0; col < 9; ++col) {
        town.forbid({0, col}, {0, col + 1});
    }
    drive("The fast road becomes one-way, westward", town, station, hospital);
    drive("So the way back is quicker", town, hospital, station);
}
