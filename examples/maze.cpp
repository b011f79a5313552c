// Solves a maze that is drawn as text.

#include <swiftroute/swiftroute.hpp>

#include <iostream>
#include <sstream>

using namespace swiftroute;

int main() {
    std::istringstream drawing(R"(
        .#...
        .#.#.
        ...#.
        .###.
        .....)");
    const Grid<> maze = read_map(drawing);
    const Route route = bfs(maze, {0, 0}, {4, 4});
    std::cout << to_text(maze, route.path, ascii_glyphs) << route.moves() << " moves, " << route.expanded
              << " cells expanded\n";
}
