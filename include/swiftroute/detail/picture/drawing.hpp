// Laying pictures out as plain shapes, in pixels, for SVG and PNG alike.
#pragma once

#include <swiftroute/detail/picture/legend.hpp>
#include <swiftroute/detail/picture/move_marks.hpp>
#include <swiftroute/detail/picture/outlines.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace swiftroute::detail {

inline constexpr double panel_margin = 12; // Round each panel, in pixels.

/// Draws one scene: its title, then its map, then its legend.
template <class = void>
class Panel {
public:
    /// `extent` is how many pixels the longer side of the map should come to.
    Panel(const Scene& scene, Spot corner, double extent, Drawing& drawing)
        : scene_(&scene), drawing_(&drawing), corner_(corner),
          cells_{&scene,
                 {corner.x, corner.y + (scene.title.empty() ? 0 : line_height + 4)},
                 cell_size(scene, extent)},
          width_(std::max({cells_.width(), least_width, std::min(drawing.text_width(scene.title), 2 * extent),
                           std::min(drawing.text_width(scene.credit), 2 * extent)})),
          legend_({corner.x, cells_.corner.y + cells_.height() + 8}, width_, drawing) {}

    /// Returns the bottom right corner.
    Spot draw() {
        drawing_->labels.push_back({{corner_.x, corner_.y + line_height / 2}, scene_->title});
        draw_map();
        for (const Scene::Line& line : scene_->lines) {
            draw_line(line);
        }
        for (const Scene::Outlines& outlines : scene_->outlines) {
            draw_outlines(cells_, outlines, *drawing_, legend_);
        }
        draw_pins(false, colors::start, "start");
        draw_pins(true, colors::goal, "goal");
        if (scene_->backdrop) {
            scene_->backdrop->annotate(cells_, *drawing_);
            legend_.add_scale(scene_->cell_meters / cells_.size);
            legend_.add_key(scene_->credit, 0);
        }
        return {corner_.x + width_, legend_.bottom()};
    }

private:
    // In pixels.
    static constexpr double least_width = 280;
    static constexpr double largest_cell = 48;
    static constexpr double largest_map = 4096;
    /// A street map at more meters a pixel than this is drawn half as large again.
    static constexpr double coarse_scale = 5;

    /// A whole number of pixels, unless the map is so large that cells have to share them. Streets are
    /// lines, and take any scale.
    static double cell_size(const Scene& scene, double extent) {
        const double side = std::max(scene.window.rows, scene.window.cols);
        if (scene.backdrop) {
            const bool is_large = side * scene.cell_meters > coarse_scale * extent;
            return (is_large ? 1.5 : 1) * extent / side;
        }
        return std::min(std::clamp(std::floor(extent / side), 1.0, largest_cell), largest_map / side);
    }

    void draw_map() {
        drawing_->panels.push_back(cells_);
        std::vector<char> is_used(scene_->palette.size());
        if (scene_->backdrop) {
            scene_->backdrop->draw(cells_, *drawing_, is_used);
        } else {
            drawing_->maps.push_back(cells_);
            for_each_cell_in(scene_->window, [&](Cell cell) { is_used[scene_->shade_of(cell)] = 1; });
        }
        for (std::size_t shade = 0; shade < is_used.size(); ++shade) {
            if (is_used[shade] != 0) {
                legend_.add_shade(scene_->palette[shade].color, scene_->palette[shade].label);
            }
        }
        draw_sides(cells_, false, *drawing_, legend_);
        draw_sides(cells_, true, *drawing_, legend_);
        draw_links(cells_, *drawing_, legend_);
        draw_wrapped_edges(cells_, *drawing_, legend_);
    }

    void draw_line(const Scene::Line& line) {
        const RouteLines lines = scene_->backdrop
                                     ? RouteLines{{scene_->backdrop->course_of(cells_, line.points)}, {}}
                                     : route_lines(cells_, line.points);
        const double width = scene_->backdrop ? 5 : std::clamp(cells_.size / 4, 2.5, 7.0);
        routes_.insert(routes_.end(), lines.driven.begin(), lines.driven.end());
        // A pale edge sets the line off from any color beneath it.
        drawing_->add_within(cells_.box(), {lines.driven, width + 2, colors::paper});
        drawing_->add_within(cells_.box(), {lines.jumps, 0.6 * width + 2, colors::paper});
        drawing_->add_within(cells_.box(), {lines.driven, width, line.key.color});
        legend_.add_line(line.key.color, width, line.key.label);
        if (!lines.jumps.empty()) {
            Stroke dashes{{}, 0.6 * width, line.key.color};
            for (const Polyline& jump : lines.jumps) {
                add_dashes(jump, 3 * dashes.width + 2, dashes.lines);
                dashes.lines.push_back(arrowhead(jump, length_of(jump) / 2 + width, 2 * width));
            }
            drawing_->add_within(cells_.box(), dashes);
            legend_.add_line(line.key.color, dashes.width, "by a link", true);
        }
    }

    /// To the right of a marker or else its left, and raised or lowered if that keeps it off the routes.
    [[nodiscard]] Label label_beside(Spot center, double radius, const std::string& text) const {
        const double room = drawing_->text_width(text);
        const double after = center.x + radius + 5;
        const double before = center.x - radius - 5 - room;
        const bool fits_after = after + room <= corner_.x + width_;
        for (const double y : {center.y, center.y - radius - 9, center.y + radius + 9}) {
            for (const Label& label : {Label{{after, y}, text}, Label{{before, y}, text, room}}) {
                std::vector<Polyline> hidden;
                for (const Polyline& line : routes_) {
                    add_clipped(line, {{label.anchor.x, y - 10}, {label.anchor.x + room, y + 10}}, hidden);
                }
                if (hidden.empty() && (label.room > 0 ? before >= corner_.x : fits_after) &&
                    cells_.box().contains({center.x, y})) {
                    return label;
                }
            }
        }
        return fits_after ? Label{{after, center.y}, text}
                          : Label{{std::max(before, 0.0), center.y}, text, before > 0 ? room : 0};
    }

    void draw_pins(bool is_goal, Color color, const std::string& name) {
        const double radius = scene_->backdrop ? 7 : std::clamp(cells_.size * 0.35, 6.0, 14.0);
        bool is_listed = false;
        for (const Scene::Pin& pin : scene_->pins) {
            if (pin.is_goal == is_goal && cells_.box().contains(cells_.spot_of(pin.cell))) {
                const Spot center = scene_->backdrop
                                        ? scene_->backdrop->course_of(cells_, {&pin.cell, 1}).front()
                                        : cells_.spot_of(pin.cell);
                drawing_->dots.push_back({center, radius + 2, is_goal, colors::paper});
                drawing_->dots.push_back({center, radius, is_goal, color});
                if (!pin.label.empty()) {
                    drawing_->labels.push_back(label_beside(center, radius, pin.label));
                }
                if (!std::exchange(is_listed, true)) {
                    drawing_->dots.push_back({legend_.add_key(name), 6, is_goal, color});
                }
            }
        }
    }

    const Scene* scene_;
    Drawing* drawing_;
    Spot corner_;
    CellBlock cells_;
    double width_;
    Legend legend_;
    std::vector<Polyline> routes_;
};

/// In bytes. The rest of a label would be far outside the picture.
inline constexpr std::size_t longest_label = 2000;

/// Up to three pictures stand in a row; more make a square.
template <class Picture>
[[nodiscard]] Drawing lay_out(std::span<const Picture> pictures, double letter_width) {
    if (pictures.empty()) {
        refuse("there is no picture to draw");
    }
    const auto count = static_cast<double>(pictures.size());
    const auto across = static_cast<std::size_t>(count <= 3 ? count : std::ceil(std::sqrt(count)));
    constexpr double extent_alone = 1024; // In pixels.
    constexpr double extent_of_several = 640;
    const double extent = across == 1 ? extent_alone : extent_of_several;
    Drawing drawing;
    drawing.letter_width = letter_width;
    Spot corner{panel_margin, panel_margin};
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const Spot end = Panel(pictures[index].scene(), corner, extent, drawing).draw();
        drawing.width = std::max(drawing.width, static_cast<int>(std::ceil(end.x + panel_margin)));
        drawing.height = std::max(drawing.height, static_cast<int>(std::ceil(end.y + panel_margin)));
        corner = (index + 1) % across == 0 ? Spot{panel_margin, static_cast<double>(drawing.height)}
                                           : Spot{std::ceil(end.x) + 2 * panel_margin, corner.y};
    }
    std::erase_if(drawing.labels, [](const Label& label) { return label.text.empty(); });
    for (Label& label : drawing.labels) {
        label.text.resize(std::min(label.text.size(), longest_label));
    }
    return drawing;
}

} // namespace swiftroute::detail
