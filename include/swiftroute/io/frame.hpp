// Frame: where a grid lies in the world, for converting between meters and cells, and between
// radians and headings.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/grid/layout.hpp>
#include <swiftroute/footprint.hpp>
#include <swiftroute/heading.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

namespace swiftroute {

/// A place in the world, in meters.
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(const Point&, const Point&) = default;
};

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Point point) {
    return out << detail::concat("(", point.x, ", ", point.y, ")");
}

/// A place, and a direction in radians, counterclockwise from the x axis.
struct Pose {
    Point position;
    double yaw = 0;

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// Which way row numbers run along the map's y axis.
enum class RowOrder : std::uint8_t {
    top_down,  ///< Row 0 has the highest y, as in an image.
    bottom_up, ///< Row 0 has the lowest y, as in a ROS message.
};

/// Converts between the world and a grid of squares. Mistakes throw `std::invalid_argument`.
class Frame {
public:
    /// `origin` is the outer corner of the cell with the lowest x and y, and the map is turned about
    /// it by `yaw` radians, counterclockwise. `resolution` is the side of a cell in meters.
    Frame(int rows, int cols, double resolution, Point origin = {}, double yaw = 0,
          RowOrder order = RowOrder::top_down)
        : layout_(rows, cols, false), resolution_(resolution), origin_(origin), yaw_(yaw), order_(order) {
        if (!(resolution > 0) || !std::isfinite(resolution)) {
            detail::refuse("resolution is ", resolution, ", but must be a positive number of meters");
        }
        if (!std::isfinite(origin.x + origin.y + yaw)) {
            detail::refuse("the origin (", origin.x, ", ", origin.y, ") and yaw ", yaw, " must be finite");
        }
    }

    [[nodiscard]] int rows() const { return layout_.rows(); }
    [[nodiscard]] int cols() const { return layout_.cols(); }
    [[nodiscard]] double resolution() const { return resolution_; }
    [[nodiscard]] Point origin() const { return origin_; }
    [[nodiscard]] double yaw() const { return yaw_; }
    [[nodiscard]] RowOrder row_order() const { return order_; }

    /// A length or radius. One that is a whole number of cells but for rounding becomes that number,
    /// so that 0.15 m is 3 cells of 0.05 m. That holds for a resolution that was sent as a `float`.
    [[nodiscard]] double to_cells(double meters) const {
        return snapped(meters / resolution_, float_rounding);
    }
    [[nodiscard]] double to_meters(double cells) const { return cells * resolution_; }

    /// A footprint in meters, for a route on this map. Where rows run bottom up the grid is a mirror image
    /// of the world, and so is the result.
    [[nodiscard]] Footprint to_cells(const Footprint& meters) const {
        std::vector<Footprint::Corner> corners = meters.corners();
        for (Footprint::Corner& corner : corners) {
            corner = {to_cells(corner.forward), to_cells(corner.left) * handedness()};
        }
        return meters.is_point() ? meters : Footprint(corners);
    }

    /// Of the headings that `Moves` has, the nearest to a yaw in the world.
    template <MoveKind Moves>
        requires(!Moves::hexagonal)
    [[nodiscard]] Heading to_heading(double yaw) const {
        if (!std::isfinite(yaw)) {
            detail::refuse("the yaw ", yaw, " must be finite");
        }
        constexpr int count = detail::direction_count<Moves>;
        const double turns = std::remainder(yaw - yaw_, full_turn) * handedness() / full_turn;
        return static_cast<Heading>((std::lround(turns * count) + count) % count * (heading_count / count));
    }

    /// Its yaw is from -π to π.
    [[nodiscard]] Pose to_pose(CellPose pose) const {
        const double turns = static_cast<int>(pose.heading) * handedness() / heading_count;
        return {to_point(pose.cell), std::remainder(yaw_ + turns * full_turn, full_turn)};
    }

    /// The center of a cell on the map.
    [[nodiscard]] Point to_point(Cell cell) const {
        layout_.require(cell, "cell");
        const double along = to_meters(cell.col + 0.5);
        const double across = to_meters(flipped(cell.row) + 0.5);
        return {origin_.x + along * cos_ - across * sin_, origin_.y + along * sin_ + across * cos_};
    }

    [[nodiscard]] bool contains(Point point) const { return find(point).has_value(); }

    /// The cell that holds `point`; a border belongs to the cell on its higher side. Throws
    /// `std::invalid_argument` for a point off the map.
    [[nodiscard]] Cell to_cell(Point point) const {
        const auto cell = find(point);
        if (!cell) {
            detail::refuse("the point (", point.x, ", ", point.y, ") is outside the map, which is ",
                           to_meters(layout_.cols()), " x ", to_meters(layout_.rows()), " m from (",
                           origin_.x, ", ", origin_.y, ")");
        }
        return *cell;
    }

private:
    static constexpr double full_turn = 2 * std::numbers::pi;
    static constexpr int heading_count = 8;
    /// Relative errors that are put down to rounding.
    static constexpr double float_rounding = 1e-7;
    static constexpr double double_rounding = 1e-12;

    [[nodiscard]] double handedness() const { return order_ == RowOrder::top_down ? 1 : -1; }

    static double snapped(double cells, double tolerance) {
        return std::abs(cells - std::round(cells)) <= tolerance * std::abs(cells) ? std::round(cells) : cells;
    }

    [[nodiscard]] int flipped(int row) const {
        return order_ == RowOrder::top_down ? layout_.rows() - 1 - row : row;
    }

    [[nodiscard]] std::optional<Cell> find(Point point) const {
        const double x = point.x - origin_.x;
        const double y = point.y - origin_.y;
        const double col = std::floor(snapped((x * cos_ + y * sin_) / resolution_, double_rounding));
        const double row = std::floor(snapped((y * cos_ - x * sin_) / resolution_, double_rounding));
        if (col >= 0 && col < layout_.cols() && row >= 0 && row < layout_.rows()) {
            return Cell{flipped(static_cast<int>(row)), static_cast<int>(col)};
        }
        return std::nullopt;
    }

    detail::Layout layout_;
    double resolution_;
    Point origin_;
    double yaw_;
    RowOrder order_;
    double cos_ = std::cos(yaw_);
    double sin_ = std::sin(yaw_);
};

namespace detail {

inline void require_frame_fits(const Frame& frame, const char* what, int rows, int cols) {
    if (rows != frame.rows() || cols != frame.cols()) {
        refuse("a ", what, " of ", rows, " x ", cols, " does not fit a frame of ", frame.rows(), " x ",
               frame.cols());
    }
}

} // namespace detail
} // namespace swiftroute
