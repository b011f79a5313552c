// Footprint: the outline of a vehicle, seen from above.
#pragma once

#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/footprint/plane.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

namespace swiftroute {

/// A polygon round the point that a vehicle turns about, which a route keeps on the centers of cells. Its
/// unit is the distance between two cells that share a side; `Frame::to_cells` converts one from meters.
class Footprint {
public:
    struct Corner {
        double forward = 0;
        double left = 0;

        friend bool operator==(const Corner&, const Corner&) = default;
    };

    static constexpr std::size_t most_corners = 256;

    /// A point, which fits on any open cell.
    Footprint() = default;

    /// The corners go round in either direction, and the polygon need not be convex. Throws
    /// `std::invalid_argument` if it has no area, or if its sides cross.
    explicit Footprint(std::span<const Corner> corners) : corners_(corners.begin(), corners.end()) {
        corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
        if (corners_.size() > 1 && corners_.front() == corners_.back()) {
            corners_.pop_back();
        }
        require_polygon();
    }
    Footprint(std::initializer_list<Corner> corners)
        : Footprint(std::span(corners.begin(), corners.size())) {}

    /// One that turns about its center. The length lies along the heading.
    [[nodiscard]] static Footprint rectangle(double length, double width) {
        if (!(length > 0 && width > 0 && std::isfinite(length + width))) {
            detail::refuse("a footprint of ", length, " x ", width, " needs a positive length and width");
        }
        const double front = length / 2;
        const double side = width / 2;
        return {{front, side}, {-front, side}, {-front, -side}, {front, -side}};
    }

    /// None for a point.
    [[nodiscard]] const std::vector<Corner>& corners() const { return corners_; }
    [[nodiscard]] bool is_point() const { return corners_.empty(); }

    friend bool operator==(const Footprint&, const Footprint&) = default;

private:
    SWIFTROUTE_COLD void require_polygon() const {
        const std::size_t count = corners_.size();
        if (count < 3 || count > most_corners) {
            detail::refuse("a footprint needs from 3 to ", most_corners, " different corners, but has ",
                           count);
        }
        const auto at = [&](std::size_t index) {
            return detail::Vector{corners_[index % count].forward, corners_[index % count].left};
        };
        double area = 0;
        for (std::size_t side = 0; side < count; ++side) {
            if (!std::isfinite(at(side).x + at(side).y)) {
                detail::refuse("corner ", side, " of the footprint is (", at(side).x, ", ", at(side).y,
                               "), but must be finite");
            }
            area += detail::cross(at(side), at(side + 1)) / 2;
            for (std::size_t other = side + 2; other < count - (side == 0 ? 1 : 0); ++other) {
                if (detail::touches({at(side), at(side + 1)}, {at(other), at(other + 1)})) {
                    detail::refuse("the footprint's sides from corner ", side, " and from corner ", other,
                                   " cross or touch: list the corners in order round the outline");
                }
            }
        }
        if (std::abs(area) <= detail::contact_gap) {
            detail::refuse("the footprint has no area: its corners lie on one line");
        }
    }

    std::vector<Corner> corners_;
};

namespace detail {

/// How far the furthest corner is from the center.
[[nodiscard]] inline double radius_of(const Footprint& footprint) {
    double radius = 0;
    for (const Footprint::Corner corner : footprint.corners()) {
        radius = std::max(radius, norm({corner.forward, corner.left}));
    }
    return radius;
}

} // namespace detail

} // namespace swiftroute
