#include <swiftroute/swiftroute.hpp>

int main() {
    const swiftroute::Grid<> city{{0, 1, 0}, {0, 0, 0}};
    return swiftroute::shortest_path(city, {0, 0}, {0, 2}).moves() == 4 ? 0 : 1;
}
