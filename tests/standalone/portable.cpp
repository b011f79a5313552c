// The whole core, with no test framework and no exceptions, for any compiler and processor. Routes
// are pinned by a fingerprint: where sums are whole numbers, they must be the same everywhere.

#ifdef _WIN32
#include <windows.h> // First, so that its macros have every chance to get in the way.
#endif

#include "../../examples/generated_city.hpp"

#include <swiftroute/swiftroute.hpp>

#include <cstdint>
#include <cstdio>
#include <sstream>
#include <string_view>
#include <vector>

using namespace swiftroute;

/// Defined in a second file that includes everything too, to show that the two link.
Route route_in_another_file(const Grid<>& grid, Cell start, Cell goal);

namespace {

class Fingerprint {
public:
    void add(std::int64_t value) { state_ = (state_ ^ static_cast<std::uint64_t>(value)) * 0x100'0000'01B3; }

    void add(const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            add(cell.row);
            add(cell.col);
        }
    }

    void add(const Route& route) {
        add(route.path);
        add(route.expanded);
        add(route ? static_cast<std::int64_t>(route.cost * 1000) : -1);
    }

    /// Prints the outcome, and starts afresh.
    [[nodiscard]] int differs(const char* name, std::uint64_t expected) {
        const bool is_right = state_ == expected;
        std::printf("%s %s: 0x%016llX\n", is_right ? "ok    " : "FAILED", name,
                    static_cast<unsigned long long>(state_));
        state_ = 0;
        return is_right ? 0 : 1;
    }

private:
    std::uint64_t state_ = 0;
};

template <Map M, class Ask>
void add_routes(Fingerprint& print, const M& map, Ask ask) {
    demo::Random random(3);
    for (int query = 0; query < 30; ++query) {
        const Cell start = random.open_cell(map);
        print.add(ask(map, start, random.open_cell(map)));
    }
}

void add_the_rest(Fingerprint& print, Grid<> city) {
    const Cell corner{city.rows() - 1, city.cols() - 1};
    DistanceField field = field_to(city, corner);
    city.close({0, 9});
    field.update(city);
    const Route route = field.route({0, 0});
    print.add(route);
    print.add(smooth(city, route.path));
    print.add(straighten(city, route.path));
    print.add(route_to_nearest(city, {0, 0}, {corner, {0, corner.col}}));
    print.add(route_all(city, std::vector<Trip>(3, {{0, 0}, corner}), {}, 2).back());
    print.add(static_cast<std::int64_t>(Components(inflate(city, 1)).count()));

    Search<Algorithm::bfs> search(city, {0, 0}, corner, {.max_cost = 100, .partial = true});
    while (!search.advance(city, 100)) {
    }
    print.add(search.route());

    std::stringstream file;
    write_map(file, city, MapFormat::matrix);
    print.add(static_cast<std::int64_t>(read_map(file) == city));
    print.add(static_cast<std::int64_t>(to_svg(Picture(city)).ends_with("</svg>\n")));
}

} // namespace

int main(int argc, char** argv) {
    const Grid<> city = demo::generate_city(120, 150);
    if (argc > 1 && std::string_view(argv[1]) == "--make-a-mistake") {
        return bfs(city, {-1, 0}, {0, 0}) ? 0 : 1;
    }
    const auto fastest = [](const auto& map, Cell start, Cell goal) {
        return shortest_path(map, start, goal);
    };
    Fingerprint print;
    int failures = 0;

    add_routes(print, city, route_in_another_file);
    add_routes(print, city, [](const Grid<>& map, Cell start, Cell goal) { return dfs(map, start, goal); });
    add_routes(print, city,
               [](const Grid<>& map, Cell start, Cell goal) { return dijkstra(map, start, goal); });
    failures += print.differs("textbook searches", 0x66D0E742E8AA7656);

    demo::Random random(1);
    add_routes(print, city, fastest);
    add_routes(print, Grid<>::from_function(90, 90, [&](Cell) { return random.percent(25) ? blocked : 1; }),
               fastest);
    add_routes(print, Grid<Unit, Eight>(city), fastest);
    failures += print.differs("jumps and floods", 0x3F22AE0E6A3C63A2);

    const auto past_stops = [](const auto& map, Cell start, Cell goal) {
        return shortest_path(map, start, goal, {.avoid = {{60, 70}, {30, 41}, {100, 9}}});
    };
    Grid<> world = city;
    world.wrap(Wrap::both);
    world.link({0, 0}, {119, 149}, 7);
    add_routes(print, world, past_stops);
    add_routes(print, Grid<Unit, Eight>(world), past_stops);
    failures += print.differs("jumps with stops", 0x9DADD19CD06AC528);

    const Router router(
        Grid<std::uint8_t, Hex>::from_function(60, 70, [&](Cell) { return random.between(1, 9); }));
    add_routes(print, router.grid(), fastest);
    add_routes(print, router.grid(),
               [&](const auto&, Cell start, Cell goal) { return router.route(start, goal); });
    failures += print.differs("costs and the router", 0x7FF2B9362170D240);

    add_the_rest(print, city);
    failures += print.differs("the rest", 0xBDAFA17B6C34F148);
    return failures;
}
