// The quickest walk across hills. A view prices each move by its slope, straight from the heights.
//
//   terrain [HEIGHTS.asc [PICTURE.svg]]    an ESRI ASCII grid, or else generated hills

#include <swiftroute/swiftroute.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <exception>
#include <fstream>
#include <iostream>
#include <map>
#include <numbers>
#include <stdexcept>
#include <string>
#include <vector>

using namespace swiftroute;

namespace {

struct Terrain {
    int rows = 0;
    int cols = 0;
    double row_meters = 30;
    double col_meters = 30;
    std::vector<double> heights; ///< NaN where there is no data.

    [[nodiscard]] double height(Cell cell) const {
        return heights[static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(cols) +
                       static_cast<std::size_t>(cell.col)];
    }
};

Terrain generate_hills() {
    Terrain land{200, 200, 30, 30, {}};
    for (int row = 0; row < land.rows; ++row) {
        for (int col = 0; col < land.cols; ++col) {
            land.heights.push_back(500 + 250 * std::sin(row / 17.0) * std::sin(col / 23.0) +
                                   40 * std::cos((row + 2 * col) / 13.0));
        }
    }
    return land;
}

Terrain read_terrain(const std::string& path) {
    std::ifstream in(path);
    std::map<std::string, double> header{{"nodata_value", -9999}};
    for (std::string key; std::isalpha((in >> std::ws).peek()) != 0 && in >> key;) {
        std::transform(key.begin(), key.end(), key.begin(),
                       [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
        in >> header[key];
    }
    const auto side = [&](const char* key) { return static_cast<int>(std::clamp(header[key], 0.0, 1e9)); };
    const double size = header["cellsize"];
    Terrain land{side("nrows"), side("ncols"), size, size, {}};
    if (!in || !is_valid_size(land.rows, land.cols) || !(size > 0)) {
        throw std::runtime_error(path + ": cannot read a header with ncols, nrows and cellsize");
    }
    if (size < 0.01) { // Nobody surveys hills by the centimeter: these are degrees.
        const double latitude = header["yllcorner"] + header["yllcenter"] + size * land.rows / 2;
        land.row_meters = size * 111'195;
        land.col_meters = land.row_meters * std::cos(latitude * std::numbers::pi / 180);
    }
    for (double height = 0; in >> height;) {
        land.heights.push_back(height == header["nodata_value"] ? std::nan("") : height);
    }
    if (!in.eof() || std::ssize(land.heights) != std::int64_t{land.rows} * land.cols) {
        throw std::runtime_error(path + ": read " + std::to_string(land.heights.size()) +
                                 " heights, which is not nrows x ncols");
    }
    return land;
}

constexpr double top_speed = 6 / 3.6; // Meters a second, on a slight descent.

/// Tobler's hiking function. Nobody walks a slope of more than 45 degrees.
double walking_seconds(const Terrain& land, Cell from, Cell to) {
    const double meters =
        std::hypot((to.row - from.row) * land.row_meters, (to.col - from.col) * land.col_meters);
    const double slope = (land.height(to) - land.height(from)) / meters;
    return std::abs(slope) <= 1 ? meters / (top_speed * std::exp(-3.5 * std::abs(slope + 0.05))) : blocked;
}

void describe(const char* title, const Terrain& land, const Route& route) {
    double climb = 0;
    for (std::size_t step = 1; step < route.path.size(); ++step) {
        climb += std::max(land.height(route.path[step]) - land.height(route.path[step - 1]), 0.0);
    }
    std::cout << title << ": " << to_string(route.status) << ", " << std::round(route.cost / 360) / 10
              << " hours, " << route.moves() << " moves, " << std::round(climb) << " m of climbing\n";
}

} // namespace

int main(int argc, char** argv) try {
    const Terrain land = argc > 1 ? read_terrain(argv[1]) : generate_hills();
    const auto walker = make_view<Eight>(
        land.rows, land.cols, [&](Cell from, Cell to) { return walking_seconds(land, from, to); },
        std::min(land.row_meters, land.col_meters) / top_speed);

    const Cell camp{land.rows / 10, land.cols / 10};
    const Cell hut{land.rows * 9 / 10, land.cols * 9 / 10};
    const Route out = shortest_path(walker, camp, hut);
    const Route back = shortest_path(walker, hut, camp);
    describe("Fewest moves", land, bfs(walker, camp, hut));
    describe("Quickest", land, out);
    describe("Quickest way back", land, back);
    if (argc > 2) {
        const auto heights = make_view(land.rows, land.cols, [&](Cell cell) {
            return std::isnan(land.height(cell)) ? blocked : std::max(land.height(cell), 1.0);
        });
        write_file(argv[2], to_svg(Picture(heights, "Shaded by height")
                                       .add_route(out.path, "out")
                                       .add_route(back.path, "back")));
    }
} catch (const std::exception& error) {
    std::cerr << "terrain: " << error.what() << '\n';
    return 2;
}
