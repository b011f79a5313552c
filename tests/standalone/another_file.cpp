// The second of two files that include everything, and must link.

#include <swiftroute/swiftroute.hpp>

swiftroute::Route route_in_another_file(const swiftroute::Grid<>& grid, swiftroute::Cell start,
                                        swiftroute::Cell goal) {
    return swiftroute::astar(grid, start, goal);
}
