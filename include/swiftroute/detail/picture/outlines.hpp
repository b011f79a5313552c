// A vehicle's outline at poses along its route.
#pragma once

#include <swiftroute/detail/picture/legend.hpp>
#include <swiftroute/detail/turning/compass.hpp>
#include <swiftroute/footprint.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// Takes the first pose and the last, those of each turn, and between them about one for each of its lengths.
template <class = void>
void add_footprints(Scene& scene, std::span<const CellPose> poses, const Footprint& footprint,
                    std::string label) {
    Scene::Outlines outlines{
        {colors::footprint, std::move(label)}, footprint.corners(), radius_of(footprint), {}};
    double driven = 0; // Since the last one taken.
    for (std::size_t index = 0; index < poses.size(); ++index) {
        const auto [cell, heading] = poses[index];
        scene.layout.require(cell, "pose");
        const double angle =
            scene.layout.hexagonal()
                ? Compass<Hex>::bearing_of(heading, "a pose's heading") * std::numbers::pi / 3
                : Compass<Eight>::bearing_of(heading, "a pose's heading") * std::numbers::pi / 4;
        const CellPose last = poses[index > 0 ? index - 1 : 0];
        driven += std::hypot(cell.row - last.cell.row, cell.col - last.cell.col);
        if (last.cell == cell || index + 1 == poses.size() || poses[index + 1].cell == cell ||
            driven > 2 * outlines.radius) {
            outlines.poses.emplace_back(cell, Vector{std::cos(angle), std::sin(angle)});
            driven = 0;
        }
    }
    if (!poses.empty() && !footprint.is_point()) {
        scene.outlines.push_back(std::move(outlines));
    }
}

/// Each has an arrowhead at its front.
template <class = void>
void draw_outlines(const CellBlock& block, const Scene::Outlines& outlines, Drawing& drawing,
                   Legend& legend) {
    double front = 0;
    for (const Footprint::Corner corner : outlines.corners) {
        front = std::max(front, corner.forward);
    }
    const double tip = outlines.radius / 5;
    const std::vector<Footprint::Corner> arrow{
        {front - 2 * tip, tip}, {front - tip / 2, 0}, {front - 2 * tip, -tip}};
    Stroke stroke{{}, std::clamp(block.size * outlines.radius / 30, 1.0, 2.0), outlines.key.color};
    for (const auto& [cell, facing] : outlines.poses) {
        const Spot center = block.spot_of(cell);
        for (const auto* corners : {&arrow, &outlines.corners}) {
            Polyline& line = stroke.lines.emplace_back();
            for (const Footprint::Corner corner : *corners) {
                const Vector offset = rotated({corner.forward, corner.left}, facing) * block.size;
                line.push_back({center.x + offset.x, center.y - offset.y});
            }
        }
        stroke.lines.back().push_back(stroke.lines.back().front());
    }
    drawing.add_within(block.box(), stroke);
    legend.add_line(stroke.color, stroke.width, outlines.key.label);
}

} // namespace swiftroute::detail
