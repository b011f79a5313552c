// The few shapes of which a laid-out picture is made. All measures are in pixels.
#pragma once

#include <swiftroute/detail/picture/lines.hpp>
#include <swiftroute/detail/picture/scene.hpp>

#include <cstdint>
#include <numbers>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// The cells in a scene's window, counted from its corner. Hexes stand on a point.
struct CellBlock {
    const Scene* scene;
    Spot corner;
    double size; ///< From the center of a cell to that of the next in its row.

    [[nodiscard]] int rows() const { return scene->window.rows; }
    [[nodiscard]] int cols() const { return scene->window.cols; }
    [[nodiscard]] bool contains(Cell cell) const { return is_in_bounds(cell, rows(), cols()); }

    [[nodiscard]] bool is_hexagonal() const { return scene->layout.hexagonal(); }
    [[nodiscard]] double row_height() const { return is_hexagonal() ? size * std::numbers::sqrt3 / 2 : size; }
    [[nodiscard]] double width() const { return size * (cols() + (is_hexagonal() ? 0.5 : 0)); }
    [[nodiscard]] double height() const { return row_height() * (rows() + (is_hexagonal() ? 1.0 / 3 : 0)); }
    [[nodiscard]] Box box() const { return {corner, {corner.x + width(), corner.y + height()}}; }

    [[nodiscard]] Spot center(Cell cell) const {
        return {corner.x + size * (cell.col + (is_hexagonal() && cell.row % 2 != 0 ? 1 : 0.5)),
                corner.y + row_height() * (cell.row + (is_hexagonal() ? 2.0 / 3 : 0.5))};
    }

    /// The center of a cell that is counted from the corner of the whole map.
    [[nodiscard]] Spot spot_of(Cell cell) const {
        return center({cell.row - scene->window.corner.row, cell.col - scene->window.corner.col});
    }

    /// Whether cells are large enough to be drawn one by one, with a gap between.
    [[nodiscard]] bool shows_outlines() const { return size >= (is_hexagonal() ? 6 : 12); }

    [[nodiscard]] std::uint16_t shade(Cell cell) const {
        return scene->shade_of({cell.row + scene->window.corner.row, cell.col + scene->window.corner.col});
    }
    [[nodiscard]] Color color(Cell cell) const { return scene->palette[shade(cell)].color; }
};

/// Lines with round ends and joints.
struct Stroke {
    std::vector<Polyline> lines;
    double width;
    Color color;
};

struct Dot {
    Spot center;
    double radius;
    bool is_square;
    Color color;
};

/// One line of text, which begins at `anchor` and is centered on its height.
struct Label {
    Spot anchor;
    std::string text;
    double room = 0; ///< If it is set, the text ends this far after the anchor, however wide it turns out.
};

/// Smaller text, centered on a spot and turned clockwise by `angle` radians.
struct Caption {
    static constexpr double scale = 0.75; ///< Of a label.

    Spot center;
    double angle;
    std::string text;
};

/// Drawn on white, in the order of the members from `maps` on.
struct Drawing {
    int width = 0;
    int height = 0;
    double letter_width = 0;       ///< What the layout allows for each byte of a label.
    std::vector<CellBlock> panels; ///< Where each picture has its cells, even if it shows streets instead.
    std::vector<CellBlock> maps;
    std::vector<Stroke> strokes;
    std::vector<Caption> captions;
    std::vector<Dot> dots;
    std::vector<Label> labels;

    [[nodiscard]] double text_width(const std::string& text) const {
        return letter_width * static_cast<double>(text.size());
    }

    /// Adds what there is of a stroke within a box.
    void add_within(const Box& box, const Stroke& stroke) {
        Stroke clipped{{}, stroke.width, stroke.color};
        for (const Polyline& line : stroke.lines) {
            add_clipped(line, box, clipped.lines);
        }
        strokes.push_back(std::move(clipped));
    }
};

/// What a scene shows in place of its cells: the streets of a city.
class Backdrop {
public:
    Backdrop() = default;
    Backdrop(const Backdrop&) = delete;
    Backdrop& operator=(const Backdrop&) = delete;
    virtual ~Backdrop() = default;

    /// Sets `is_used` for each shade that it shows.
    virtual void draw(const CellBlock& block, Drawing& drawing, std::vector<char>& is_used) const = 0;
    /// Adds names, clear of the routes and of the dots and labels that are there.
    virtual void annotate(const CellBlock& block, Drawing& drawing) const = 0;
    [[nodiscard]] virtual Polyline course_of(const CellBlock& block, std::span<const Cell> path) const = 0;
};

} // namespace swiftroute::detail
