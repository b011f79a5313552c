#include "world.hpp"

#include <swiftroute/io/image_map.hpp>
#include <swiftroute/io/ros_map.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <filesystem>
#include <sstream>
#include <stdexcept>

namespace cli {
namespace {

bool is_ros_map(const std::string& path) {
    return extension_of(path) == ".yaml" || extension_of(path) == ".yml";
}
bool is_image(const std::string& path) {
    return extension_of(path) == ".png" || extension_of(path) == ".pgm";
}

std::string as_given(const std::string& option, const Place& place) {
    std::ostringstream text;
    text.precision(10);
    text << option << ' ' << place[0] << ',' << place[1];
    return text.str();
}

} // namespace

std::string extension_of(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension().string();
    std::transform(extension.begin(), extension.end(), extension.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return extension;
}

World::World(const Request& request)
    : is_inflated_(request.radius != 0), hides_unknown_(is_ros_map(request.map) && !request.unknown_is_open) {
    if ((request.meters || request.unknown_is_open) && !is_ros_map(request.map)) {
        throw std::invalid_argument("--meters and --unknown-open need a ROS map, whose name ends in .yaml");
    }
    if (request.costs && (is_ros_map(request.map) || is_image(request.map))) {
        throw std::invalid_argument("--costs needs a text matrix: the grays of an image have no one meaning");
    }
    if (request.moves == "hex" && (is_inflated_ || request.meters)) {
        throw std::invalid_argument("--radius and --meters are for square cells, not --moves hex");
    }
    request.costs ? prepare(read_map<Grid<double>>(request.map), request)
                  : prepare(read_roadblocks(request), request);
}

Grid<> World::read_roadblocks(const Request& request) {
    if (!is_ros_map(request.map)) {
        return is_image(request.map) ? read_image_map(request.map) : read_map(request.map);
    }
    const RosMap map = read_ros_map(request.map);
    frame_ = request.meters ? std::optional(map.frame) : std::nullopt;
    return map.to_grid([&](int value) {
        if (value > free_space && value < occupied_space) {
            throw std::invalid_argument(request.map +
                                        " has grades between free and occupied, which only a program can "
                                        "give a meaning; set 'mode: trinary' to route on it");
        }
        return value == free_space || (value == unknown_space && request.unknown_is_open) ? 1 : blocked;
    });
}

template <GridKind G>
void World::prepare(G grid, const Request& request) {
    rows_ = grid.rows();
    cols_ = grid.cols();
    for (const Cell cell : cells(request.roadblocks, "--block")) {
        grid.close(cell);
    }
    if (is_inflated_) {
        grid = inflate(grid, request.radius > 0 ? from_user(request.radius) : request.radius);
    }
    if (request.moves == "hex") {
        grid_ = any_grid(Grid<double, Hex>(grid));
    } else if (request.moves == "cut-corners") {
        grid_ = any_grid(Grid<double, EightCutCorners>(grid));
    } else if (request.moves == "eight" || (request.moves.empty() && request.command == Command::check)) {
        grid_ = any_grid(Grid<double, Eight>(grid));
    } else {
        grid_ = any_grid(Grid<double, Four>(std::move(grid)));
    }
}

std::vector<Cell> World::cells(const std::vector<Place>& places, const std::string& option) const {
    std::vector<Cell> found;
    for (const Place& place : places) {
        const auto [row, col] = place;
        if (frame_) {
            found.push_back(frame_->to_cell({place[0], place[1]}));
        } else if (row != std::floor(row) || col != std::floor(col)) {
            throw std::invalid_argument(
                as_given(option, place) +
                " is not a whole row and column; for meters on a ROS map, add --meters");
        } else if (row < 0 || row >= rows_ || col < 0 || col >= cols_) {
            throw std::invalid_argument(as_given(option, place) +
                                        " is outside the map, whose last row and column are " +
                                        std::to_string(rows_ - 1) + "," + std::to_string(cols_ - 1));
        } else {
            found.push_back({static_cast<int>(row), static_cast<int>(col)});
        }
    }
    return found;
}

Cell World::open_cell(const std::vector<Place>& places, const std::string& option) const {
    if (places.size() != 1) {
        throw std::invalid_argument("this command takes only one " + option);
    }
    const Cell cell = cells(places, option).front();
    if (!grid_->is_open(cell)) {
        throw std::invalid_argument(as_given(option, places.front()) + " is on a roadblock" +
                                    (hides_unknown_ ? " or in unknown space (see --unknown-open)" : "") +
                                    (is_inflated_ ? ", or within --radius of one or of the map's edge" : ""));
    }
    return cell;
}

Place World::place(Cell cell) const {
    if (!frame_) {
        return {static_cast<double>(cell.row), static_cast<double>(cell.col)};
    }
    const Point point = frame_->to_point(cell);
    return {std::round(point.x * 1e6) / 1e6, std::round(point.y * 1e6) / 1e6};
}

} // namespace cli
