// Prints the two experiments as Markdown tables.
//
//   swiftroute_tables [PLOT.svg]    also plots experiment 1

#include "experiments.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using namespace swiftroute;

namespace {

std::string machine() {
    std::ifstream info("/proc/cpuinfo");
    std::string name = "Unnamed processor";
    for (std::string line; std::getline(info, line);) {
        name = line.starts_with("model name") ? line.substr(line.find(':') + 2) : name;
    }
    return name + ", " + std::to_string(benchmark::CPUInfo::Get().num_cpus) + " cores, " + SWIFTROUTE_BUILD;
}

/// The median of five runs, each of which repeats the query for at least 20 ms.
double microseconds(const bench::Contender& contender, const Grid<>& grid) {
    using Clock = std::chrono::steady_clock;
    std::array<double, 5> runs{};
    for (double& run : runs) {
        const auto began = Clock::now();
        int count = 0;
        for (; Clock::now() - began < std::chrono::milliseconds(20); ++count) {
            benchmark::DoNotOptimize(contender.run(grid));
        }
        run = std::chrono::duration<double, std::micro>(Clock::now() - began).count() / count;
    }
    std::sort(runs.begin(), runs.end());
    return runs[2];
}

struct Measurement {
    int side;
    double microseconds;
};

/// Time against cells, both on scales of powers of ten.
std::string plot(const std::vector<Measurement>& measurements) {
    const double lowest = std::floor(std::log10(measurements.front().microseconds));
    const auto x = [](double cells) { return std::round(90 + 160 * (std::log10(cells) - 3)); };
    const auto y = [&](double time) { return std::round(340 - 72 * (std::log10(time) - lowest)); };
    std::ostringstream svg;
    svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="390" font-family="sans-serif" font-size="13">)"
        << R"(<rect width="640" height="390" fill="#fff"/><text x="90" y="26" font-size="15">BFS across an open n x n grid</text>)";
    for (int power = 0; power <= 4; ++power) {
        const double time = std::pow(10, lowest + power);
        svg << "\n<path stroke=\"#ddd\" d=\"M90 " << y(time) << R"(H570"/><text text-anchor="end" x="82" y=")"
            << y(time) + 4 << "\">" << time << " &#181;s</text>";
    }
    for (const int cells : {1000, 10'000, 100'000, 1'000'000}) {
        svg << "\n<path stroke=\"#ddd\" d=\"M" << x(cells)
            << R"( 52V340"/><text text-anchor="middle" y="360" x=")" << x(cells) << "\">" << cells
            << " cells</text>";
    }
    std::ostringstream line;
    for (const auto [side, time] : measurements) {
        const double cells = side * side;
        line << x(cells) << ',' << y(time) << ' ';
        svg << "\n<circle r=\"4\" fill=\"#0072b2\" cx=\"" << x(cells) << "\" cy=\"" << y(time)
            << R"("/><text text-anchor="end" x=")" << x(cells) - 4 << "\" y=\"" << y(time) - 10
            << "\">n = " << side << "</text>";
    }
    svg << "\n<polyline fill=\"none\" stroke=\"#0072b2\" stroke-width=\"2\" points=\"" << line.str()
        << "\"/></svg>\n";
    return svg.str();
}

} // namespace

int main(int argc, char** argv) try {
    std::cout
        << machine()
        << "\n\n| Grid | Cells | Cells expanded | Time, µs | Time per cell, ns |\n|---|--:|--:|--:|--:|\n"
        << std::fixed << std::setprecision(1);
    std::vector<Measurement> measurements;
    for (const int side : bench::experiment_sides) {
        const Grid<> grid(side, side);
        const double time = microseconds(bench::contenders[0], grid);
        measurements.push_back({side, time});
        std::cout << "| " << side << " x " << side << " | " << side * side << " | "
                  << bench::contenders[0].run(grid).expanded << " | " << time << " | "
                  << time * 1000 / side / side << " |\n";
    }
    std::cout << "\n| Search | Moves | Expanded | Time, µs |\n|---|--:|--:|--:|\n";
    const Grid<> city = support::experiment_city();
    for (const bench::Contender& contender : bench::contenders) {
        const Route route = contender.run(city);
        std::cout << "| " << contender.label << " | " << route.moves() << " | " << route.expanded << " | "
                  << microseconds(contender, city) << " |\n";
    }
    if (argc > 1) {
        write_file(argv[1], plot(measurements));
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
