// Time and peak memory as maps grow, as a Markdown table. Each figure comes from a process of its
// own, so that the peak is that call's alone.
//
//   swiftroute_scale [LARGEST_SIDE]

#include "support/maps.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <functional>
#include <iomanip>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

using namespace support;

namespace {

double peak_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss);
#else
    return static_cast<double>(usage.ru_maxrss) * 1024; // NOLINT(*-union-access)
#endif
}

struct Call {
    const char* name;
    double bytes_per_cell; ///< About; to stay within 16 GB.
    std::function<bool(Grid<>&, Cell)> run;
};

/// What the machine itself allows: a loop with no search in it, which writes eight new bytes a cell in the
/// order of a search's front, one diagonal after another.
bool sweep_diagonals(const Grid<>& grid, Cell last) {
    const auto stride = static_cast<std::size_t>(grid.graph().layout.stride());
    detail::Buffer<std::uint64_t> moves(stride * static_cast<std::size_t>(last.row + 2));
    std::size_t at = 0;
    for (int diagonal = 0; diagonal <= last.row + last.col; ++diagonal) {
        for (int row = std::max(diagonal - last.col, 0); row <= std::min(diagonal, last.row); ++row) {
            at = static_cast<std::size_t>(row + 1) * stride + static_cast<std::size_t>(diagonal - row);
            moves[at] = std::max(moves[at - 1], moves[at - stride]) + 1;
        }
    }
    return moves[at] > 0;
}

template <class Action>
double seconds_for(Action action) {
    const auto began = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// What `measure` returns in a process of its own.
template <class Measure>
auto in_own_process(Measure measure) {
    std::array<int, 2> ends{};
    decltype(measure()) result{};
    if (pipe(ends.data()) == 0 && fork() == 0) {
        result = measure();
        _exit(write(ends[1], &result, sizeof result) > 0 ? 0 : 1);
    }
    close(ends[1]);
    const bool is_read = read(ends[0], &result, sizeof result) == sizeof result;
    close(ends[0]);
    wait(nullptr);
    if (!is_read) {
        throw std::runtime_error("a measurement did not finish");
    }
    return result;
}

void require_route(bool is_found) {
    if (!is_found) {
        throw std::logic_error("no route was found");
    }
}

/// The first call on a new grid: a city or, if it is one cell wide, an open road. It is the best of three
/// processes, since a virtual machine is slow to supply memory that none has used lately.
void measure(const Call& call, int rows, int cols) {
    const double cells = static_cast<double>(rows) * cols;
    if (cells * call.bytes_per_cell > 16e9) {
        std::cout << " over 16 GB |" << std::flush;
        return;
    }
    const auto once = [&] {
        const double before = peak_bytes();
        Grid<> city = rows == 1 || cols == 1 ? Grid<>(rows, cols) : generate_city(rows, cols);
        const double seconds = seconds_for([&] { require_route(call.run(city, {rows - 1, cols - 1})); });
        return std::array{seconds, peak_bytes() - before};
    };
    const auto [seconds, bytes] =
        std::min({in_own_process(once), in_own_process(once), in_own_process(once)});
    std::cout << ' ' << 1e3 * seconds << " ms, " << bytes / cells << " B |" << std::flush;
}

/// The time to construct a router on a square map with costs, all that it then takes, and the mean time of a
/// route between random cells.
void measure_router(Grid<> (*make)(int), int side) {
    struct Figures {
        RouterMethod method;
        double building;
        double bytes;
        double asking;
    };
    const Figures figures = in_own_process([&] {
        const double before = peak_bytes();
        auto city = with_hills<Grid<std::uint8_t>>(make(side));
        std::optional<Router<Grid<std::uint8_t>>> router;
        const double building = seconds_for([&] { router.emplace(std::move(city)); });
        const double bytes = peak_bytes() - before;
        const std::vector<Scenario> trips = random_trips(router->grid(), 50);
        const auto ask = [&] {
            for (const Scenario& trip : trips) {
                static_cast<void>(router->route(trip.start, trip.goal));
            }
        };
        ask();
        return Figures{router->method(), building, bytes,
                       seconds_for(ask) / static_cast<double>(trips.size())};
    });
    std::cout << (figures.method == RouterMethod::dissection ? " dissection: " : " landmarks: ")
              << std::setprecision(2) << figures.building << " s, " << std::setprecision(0)
              << figures.bytes / side / side << " B, " << 1e6 * figures.asking << " us |" << std::flush;
}

void measure_routers(int longest_side) {
    std::cout << "\n| `Router` on | 512 | 1024 | 2048 | 4096 | 8192 |\n|---|--:|--:|--:|--:|--:|";
    for (const bool is_thin : {true, false}) {
        std::cout << (is_thin ? "\n| Roads one cell wide |" : "\n| A city of wide streets |") << std::flush;
        for (int side = 512; side <= std::min(longest_side, 8192); side *= 2) {
            measure_router(
                is_thin ? +[](int size) { return roads(size); }
                        : +[](int size) { return generate_city(size, size); },
                side);
        }
    }
    std::cout << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<Call> calls{
        {"`shortest_path`", 3,
         [](Grid<>& city, Cell goal) { return bool{shortest_path(city, {0, 0}, goal)}; }},
        {"`bfs`", 7, [](Grid<>& city, Cell goal) { return bool{bfs(city, {0, 0}, goal)}; }},
        {"`dfs`", 7, [](Grid<>& city, Cell goal) { return bool{dfs(city, {0, 0}, goal)}; }},
        {"`dijkstra`", 15, [](Grid<>& city, Cell goal) { return bool{dijkstra(city, {0, 0}, goal)}; }},
        {"`astar`", 15, [](Grid<>& city, Cell goal) { return bool{astar(city, {0, 0}, goal)}; }},
        {"`field_to`", 19, [](Grid<>& city, Cell goal) { return bool{field_to(city, goal).route({0, 0})}; }},
        {"A plain loop", 9, sweep_diagonals}};
    std::vector<Cell> sizes;
    const int longest_side = argc > 1 ? std::stoi(argv[1]) : 16'384;
    for (int side = 256; side <= longest_side; side *= 4) {
        sizes.push_back({side, side});
    }
    sizes.insert(sizes.end(), {{1, 10'000'000}, {10'000'000, 1}});

    std::string rule = "\n|---|";
    std::cout << "| Call |" << std::fixed << std::setprecision(1);
    for (const Cell size : sizes) {
        std::cout << ' ' << size.row << " x " << size.col << " |";
        rule += "--:|";
    }
    std::cout << rule << '\n';
    for (const Call& call : calls) {
        std::cout << "| " << call.name << " |" << std::flush;
        for (const Cell size : sizes) {
            measure(call, size.row, size.col);
        }
        std::cout << '\n';
    }
    measure_routers(longest_side);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
