// Drawing moves on cells: one-way arrows, thin walls, links, wrapped edges and routes.
#pragma once

#include <swiftroute/detail/picture/legend.hpp>
#include <swiftroute/moves.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// Where `to` would be if the map went on beyond its wrapped edges: next to `from`, after one move.
[[nodiscard]] inline Cell unwrapped(const Layout& layout, Cell from, Cell to) {
    return layout.neighbor(from, step_between(layout, from, to));
}

/// Whether only a link joins two cells.
[[nodiscard]] inline bool is_jump(const Scene& scene, Cell from, Cell to) {
    const Step step = step_between(scene.layout, from, to);
    return std::find(scene.steps.begin(), scene.steps.end(), step) == scene.steps.end() &&
           scene.has_link(from, to);
}

/// An arrowhead on the side between two cells or, for a wall, that side itself.
[[nodiscard]] inline Polyline side_mark(Spot from, Spot to, bool is_wall) {
    return is_wall
               ? Polyline{along(from, to, 0.5, -0.4), along(from, to, 0.5, 0.4)}
               : Polyline{along(from, to, 0.38, -0.22), along(from, to, 0.62), along(from, to, 0.38, 0.22)};
}

template <class = void>
void draw_sides(const CellBlock& block, bool is_wall, Drawing& drawing, Legend& legend) {
    const Scene& scene = *block.scene;
    const auto& moves = is_wall ? scene.walls : scene.one_ways;
    Stroke stroke{{},
                  std::max(block.size / (is_wall ? 7 : 12), 1.0),
                  is_wall || block.size >= 6 ? colors::ink : colors::one_way};
    // Where cells are too small to tell the marks apart, one in each few pixels is enough.
    std::vector<bool> is_marked(moves.empty() ? 0 : scene.cells.size());
    const int spacing = static_cast<int>(std::ceil(6 / block.size));
    for (const auto& [from, to] : moves) {
        auto marked =
            is_marked[row_major_index({from.row / spacing, from.col / spacing}, scene.layout.cols())];
        const Spot tail = block.spot_of(from);
        if ((spacing == 1 || !marked) && block.box().contains(tail)) {
            const Spot head = block.spot_of(unwrapped(scene.layout, from, to));
            stroke.lines.push_back(side_mark(tail, along(tail, head, spacing), is_wall));
        }
        marked = true;
    }
    if (!stroke.lines.empty()) {
        const Spot symbol = legend.add_key(is_wall ? "thin wall" : "one way");
        drawing.strokes.push_back(
            {{side_mark({symbol.x - 10, symbol.y}, {symbol.x + 10, symbol.y}, is_wall)}, 2, stroke.color});
        drawing.strokes.push_back(std::move(stroke));
    }
}

/// Each is a thin arc, with an arrowhead at each end that it leads to.
template <class = void>
void draw_links(const CellBlock& block, Drawing& drawing, Legend& legend) {
    constexpr std::size_t most = 2000; // More would hide the map, and one another.
    const Scene& scene = *block.scene;
    std::set<std::pair<Cell, Cell>> taken; // A route draws these itself.
    for (const Scene::Line& line : scene.lines) {
        for (std::size_t index = 1; index < line.points.size(); ++index) {
            const Cell from = line.points[index - 1];
            if (is_jump(scene, from, line.points[index])) {
                taken.insert(std::minmax(from, line.points[index]));
            }
        }
    }
    std::vector<std::pair<Cell, Cell>> shown;
    for (const auto& [from, to] : scene.links) {
        if (scene.shade_of(from) != Scene::roadblock && scene.shade_of(to) != Scene::roadblock &&
            (block.box().contains(block.spot_of(from)) || block.box().contains(block.spot_of(to))) &&
            (from < to || !scene.has_link(to, from)) && !taken.contains(std::minmax(from, to))) {
            shown.emplace_back(from, to);
        }
    }
    if (shown.empty()) {
        return;
    }
    Stroke stroke{{}, std::clamp(block.size / 14, 1.0, 2.5), colors::link};
    const std::size_t stride = (shown.size() + most - 1) / most;
    for (std::size_t index = 0; index < shown.size(); index += stride) {
        const auto [from, to] = shown[index];
        Polyline arc = arc_between(block.spot_of(from), block.spot_of(to), block.box());
        const double length = length_of(arc);
        const double head = std::min(std::clamp(block.size / 4, 5.0, 10.0), length / 3);
        stroke.lines.push_back(arc);
        stroke.lines.push_back(arrowhead(arc, length, head));
        if (scene.has_link(to, from)) {
            std::reverse(arc.begin(), arc.end());
            stroke.lines.push_back(arrowhead(arc, length, head));
        }
    }
    drawing.add_within(block.box(), stroke);
    legend.add_line(colors::link, 2, stride == 1 ? "link" : concat("link (1 in ", stride, " shown)"));
}

/// A dashed line just outside each edge that wraps.
template <class = void>
void draw_wrapped_edges(const CellBlock& block, Drawing& drawing, Legend& legend) {
    const Layout& layout = block.scene->layout;
    const Cell first = block.scene->window.corner;
    const auto [low, high] = block.box();
    Stroke stroke{{}, 2, colors::link};
    const auto add_if = [&](bool is_shown, Spot from, Spot to) {
        if (is_shown) {
            add_dashes({from, to}, 10, stroke.lines);
        }
    };
    add_if(layout.wraps_rows() && first.row == 0, {low.x, low.y - 3}, {high.x, low.y - 3});
    add_if(layout.wraps_rows() && first.row + block.rows() == layout.rows(), {low.x, high.y + 3},
           {high.x, high.y + 3});
    add_if(layout.wraps_cols() && first.col == 0, {low.x - 3, low.y}, {low.x - 3, high.y});
    add_if(layout.wraps_cols() && first.col + block.cols() == layout.cols(), {high.x + 3, low.y},
           {high.x + 3, high.y});
    if (!stroke.lines.empty()) {
        drawing.strokes.push_back(std::move(stroke));
        legend.add_line(colors::link, 2, "wraps", true);
    }
}

/// What is driven of a route, and the links that it takes.
struct RouteLines {
    std::vector<Polyline> driven;
    std::vector<Polyline> jumps;
};

/// Where the map wraps, a line goes the short way round: off at one side, and back on at the other.
template <class = void>
[[nodiscard]] RouteLines route_lines(const CellBlock& block, std::span<const Cell> points) {
    const Layout& layout = block.scene->layout;
    RouteLines lines{{{block.spot_of(points.front())}}, {}};
    Step heading{};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Cell from = points[index - 1];
        const Cell to = points[index];
        const Step step = layout.position(to) - layout.position(from);
        const Step before = std::exchange(heading, Step{});
        if (is_jump(*block.scene, from, to)) {
            lines.jumps.push_back(arc_between(block.spot_of(from), block.spot_of(to), block.box()));
            lines.driven.emplace_back();
        } else if (unwrapped(layout, from, to) != to) {
            const Cell ahead = unwrapped(layout, from, to);
            const Cell behind = unwrapped(layout, to, from);
            lines.driven.back().push_back(block.spot_of(ahead));
            if (ahead.row != to.row && ahead.col != to.col) { // It may cut through a third corner of the map.
                lines.driven.push_back(
                    {block.spot_of({from.row, behind.col}), block.spot_of({ahead.row, to.col})});
                lines.driven.push_back(
                    {block.spot_of({behind.row, from.col}), block.spot_of({to.row, ahead.col})});
            }
            lines.driven.push_back({block.spot_of(behind)});
        } else {
            heading = step;
            if (step == before && step != Step{}) {
                lines.driven.back().pop_back();
            }
        }
        lines.driven.back().push_back(block.spot_of(to));
    }
    return lines;
}

} // namespace swiftroute::detail
