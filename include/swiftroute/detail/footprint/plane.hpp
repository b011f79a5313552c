// Whether shapes in the plane touch, at rest or while one of them slides or turns.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace swiftroute::detail {

/// Shapes that come this close touch, so that rounding cannot decide.
inline constexpr double contact_gap = 1e-9;

/// With x to the right and y up.
struct Vector {
    double x = 0;
    double y = 0;

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] constexpr double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] constexpr double cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] inline double norm(Vector a) { return std::sqrt(dot(a, a)); }

/// Turned about the origin by the angle of the unit vector `by`.
[[nodiscard]] constexpr Vector rotated(Vector a, Vector by) {
    return {a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

struct Segment {
    Vector from;
    Vector to;
};

using Polygon = std::span<const Vector>;

template <class Test>
[[nodiscard]] bool any_edge(Polygon polygon, Test test) {
    for (std::size_t index = 0, last = polygon.size() - 1; index < polygon.size(); last = index++) {
        if (test(Segment{polygon[last], polygon[index]})) {
            return true;
        }
    }
    return false;
}

[[nodiscard]] inline double squared_distance(Vector point, Segment edge) {
    const Vector along = edge.to - edge.from;
    const Vector gap =
        edge.from + along * std::clamp(dot(point - edge.from, along) / dot(along, along), 0.0, 1.0) - point;
    return dot(gap, gap);
}

[[nodiscard]] inline bool touches(Segment a, Segment b) {
    // Negative if the other edge's ends lie on different sides of an edge's line.
    const auto sides = [](Segment edge, Segment other) {
        return cross(edge.to - edge.from, other.from - edge.from) *
               cross(edge.to - edge.from, other.to - edge.from);
    };
    const double across_a = sides(a, b);
    constexpr double clearly_apart = 1e-4; // As most pairs are.
    if (across_a > clearly_apart) {
        return false;
    }
    constexpr double gap = contact_gap * contact_gap;
    return (across_a < -gap && sides(b, a) < -gap) || squared_distance(a.from, b) <= gap ||
           squared_distance(a.to, b) <= gap || squared_distance(b.from, a) <= gap ||
           squared_distance(b.to, a) <= gap;
}

/// By the even-odd rule.
[[nodiscard]] inline bool is_inside(Vector point, Polygon polygon) {
    bool inside = false;
    static_cast<void>(any_edge(polygon, [&](Segment edge) {
        const bool rises = edge.to.y > point.y;
        inside ^=
            rises != (edge.from.y > point.y) && rises == (cross(edge.to - edge.from, point - edge.from) > 0);
        return false;
    }));
    return inside;
}

[[nodiscard]] inline bool touches(Polygon a, Polygon b) {
    return is_inside(b[0], a) || is_inside(a[0], b) || any_edge(a, [&](Segment one) {
               return any_edge(b, [&](Segment other) { return touches(one, other); });
           });
}

/// Polygons that are apart can only meet where a corner of one reaches an edge of the other.
/// `reaches(corner, edge, way)` is given a `way` of 1 for a corner that moves, and -1 for an edge that does.
template <class Reaches>
[[nodiscard]] bool runs_into(Polygon moving, Polygon fixed, Reaches reaches) {
    const auto any_corner = [&](Polygon corners, Polygon edges, double way) {
        return std::any_of(corners.begin(), corners.end(), [&](Vector corner) {
            return any_edge(edges, [&](Segment edge) { return reaches(corner, edge, way); });
        });
    };
    return any_corner(fixed, moving, -1) || any_corner(moving, fixed, 1);
}

/// Whether a polygon that is apart from another touches it while it slides by `shift`.
[[nodiscard]] inline bool slides_into(Polygon moving, Vector shift, Polygon fixed) {
    return runs_into(moving, fixed, [&](Vector corner, Segment edge, double way) {
        return touches(edge, {corner, corner + shift * way});
    });
}

/// The same while it turns counterclockwise about the origin, by the angle of `turn`: less than 180°.
[[nodiscard]] inline bool turns_into(Polygon moving, Vector turn, Polygon fixed) {
    return runs_into(moving, fixed, [&](Vector corner, Segment edge, double way) {
        // The corner's circle meets the edge's line on either side of the point nearest to the origin.
        const Vector along = edge.to - edge.from;
        const double squared_length = dot(along, along);
        const double middle = -dot(edge.from, along);
        const double room =
            middle * middle + (dot(corner, corner) - dot(edge.from, edge.from)) * squared_length;
        if (room < -contact_gap) {
            return false;
        }
        const Vector end = rotated(corner, {turn.x, turn.y * way});
        const auto is_met = [&](double share) {
            const Vector point = edge.from + along * share;
            return share >= -contact_gap && share <= 1 + contact_gap &&
                   cross(corner, point) * way >= -contact_gap && cross(point, end) * way >= -contact_gap;
        };
        const double half = std::sqrt(std::max(room, 0.0));
        return is_met((middle - half) / squared_length) || is_met((middle + half) / squared_length);
    });
}

} // namespace swiftroute::detail
