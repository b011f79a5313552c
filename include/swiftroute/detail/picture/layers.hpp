// Adding each kind of layer to a scene.
#pragma once

#include <swiftroute/cell_list.hpp>
#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/detail/picture/bands.hpp>
#include <swiftroute/detail/picture/catchments.hpp>
#include <swiftroute/detail/picture/scene.hpp>
#include <swiftroute/field.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace swiftroute::detail {

/// Roadblocks, costs, one-way moves, thin walls and links.
template <Map M>
[[nodiscard]] Scene scene_of(const M& map, std::string title) {
    Scene scene(map.graph().layout, std::move(title));
    scene.steps = MovesOf<M>::steps;
    scene.palette = {{colors::roadblock, "roadblock"}, {colors::road, "open"}};
    scene.for_each_cell(
        [&](Cell cell) { scene.shade_of(cell) = map.is_open(cell) ? Scene::road : Scene::roadblock; });
    if constexpr (requires { map.cost(Cell{}); }) {
        shade_by_value(scene, colors::costs, "cost ", [&](Cell cell) { return map.cost(cell); }, false);
    }
    if constexpr (GridKind<M>) {
        map.for_each_forbidden_move([&](Cell from, Cell to) {
            if (map.is_open(from) && map.is_open(to) && (from < to || !map.is_forbidden(to, from))) {
                (map.is_forbidden(to, from) ? scene.walls : scene.one_ways).emplace_back(to, from);
            }
        });
        map.for_each_link([&](Cell from, Cell to, double /*cost*/) { scene.links.emplace_back(from, to); });
        std::sort(scene.links.begin(), scene.links.end());
    }
    return scene;
}

template <class = void>
void add_route(Scene& scene, std::span<const Cell> points, std::string label) {
    require_all(scene.layout, points, "path cell");
    if (!points.empty()) {
        const Color color = colors::routes[scene.lines.size() % colors::routes.size()];
        scene.lines.push_back({{color, std::move(label)}, {points.begin(), points.end()}});
    }
}

template <class = void>
void add_marker(Scene& scene, Cell cell, bool is_goal, std::string label) {
    scene.layout.require(cell, "marker");
    scene.pins.push_back({cell, is_goal, std::move(label)});
}

template <class = void>
void add_expanded(Scene& scene, std::span<const Cell> cells) {
    require_all(scene.layout, cells, "expanded cell");
    if (scene.palette.back().color != colors::expanded) {
        scene.palette.push_back({colors::expanded, "expanded"});
    }
    for (const Cell cell : cells) {
        scene.shade_of(cell) = static_cast<std::uint16_t>(scene.palette.size() - 1);
    }
}

/// Removes every shade but that of roadblocks.
template <class = void>
void clear_for_field(Scene& scene, const DistanceField& field) {
    if (field.rows() != scene.layout.rows() || field.cols() != scene.layout.cols()) {
        refuse("a field of ", field.rows(), " x ", field.cols(), " does not fit a picture of ",
               scene.layout.rows(), " x ", scene.layout.cols());
    }
    scene.palette.resize(Scene::road + 1);
    scene.palette[Scene::road].label = "out of reach";
    for (std::uint16_t& shade : scene.cells) {
        shade = shade == Scene::roadblock ? Scene::roadblock : Scene::road;
    }
}

template <class = void>
void add_heat_map(Scene& scene, const DistanceField& field, double scale) {
    require_scale(scale);
    clear_for_field(scene, field);
    shade_by_value(
        scene, scene.backdrop ? colors::street_heat : colors::heat, "",
        [&](Cell cell) { return field.distance(cell) * scale; }, true);
}

template <class = void>
void add_catchments(Scene& scene, const DistanceField& field) {
    clear_for_field(scene, field);
    shade_catchments(scene, field);
    for (std::size_t end = 0; end < field.ends().size(); ++end) {
        add_marker(scene, field.ends()[end], field.direction() == FieldDirection::to,
                   std::to_string(end + 1));
    }
}

template <class = void>
void crop(Scene& scene, const Area& area) {
    scene.layout.require(area);
    if (area.rows == 0 || area.cols == 0) {
        refuse("a picture cannot be cropped to an empty area");
    }
    const int added = scene.layout.hexagonal() ? area.corner.row % 2 : 0;
    scene.window = {{area.corner.row - added, area.corner.col}, area.rows + added, area.cols};
}

/// Round the routes, footprints and markers, with a margin, and no more than twice as long as it is wide.
template <class = void>
void crop_to_routes(Scene& scene) {
    Cell low{scene.layout.rows(), scene.layout.cols()};
    Cell high{-1, -1};
    const auto add = [&](Cell cell) {
        low = {std::min(low.row, cell.row), std::min(low.col, cell.col)};
        high = {std::max(high.row, cell.row), std::max(high.col, cell.col)};
    };
    for (const Scene::Line& line : scene.lines) {
        std::for_each(line.points.begin(), line.points.end(), add);
    }
    for (const Scene::Pin& pin : scene.pins) {
        add(pin.cell);
    }
    double overhang = 0;
    for (const Scene::Outlines& outlines : scene.outlines) {
        overhang = std::max(overhang, std::min(outlines.radius, 1e6));
        for (const auto& pose : outlines.poses) {
            add(pose.first);
        }
    }
    if (high.row < 0) {
        return;
    }
    constexpr double city_block = 150; // Meters.
    const int side = std::max(high.row - low.row, high.col - low.col) + 1;
    const int margin = std::max({side / 10, 3 + static_cast<int>(overhang),
                                 scene.backdrop ? static_cast<int>(city_block / scene.cell_meters) : 0});
    // Along one axis: the first index, and how many there are.
    const auto extent = [&](int first, int last, int size) {
        const int count = std::min(std::max(last - first + 1 + 2 * margin, side / 2 + margin), size);
        return std::pair(std::clamp((first + last + 1 - count) / 2, 0, size - count), count);
    };
    const auto [row, rows] = extent(low.row, high.row, scene.layout.rows());
    const auto [col, cols] = extent(low.col, high.col, scene.layout.cols());
    crop(scene, {{row, col}, rows, cols});
}

} // namespace swiftroute::detail
