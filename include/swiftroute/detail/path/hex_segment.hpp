// The hexes that a straight line passes through, in whole-number arithmetic.
#pragma once

#include <swiftroute/detail/path/path_moves.hpp>

#include <cstdint>

namespace swiftroute::detail {

/// How a segment leaves a hex.
struct HexExit {
    Direction side;    ///< Toward the hex that it enters.
    Direction grazed;  ///< If it leaves through a corner, toward the third hex there. Otherwise `side`.
    bool runs_between; ///< From that corner it runs along the border of those two.
    double progress;   ///< The share of the segment that lies behind.
};

/// Follows a segment between the centers of two hexes that are `span` apart, and calls `cross(exit)` as it
/// leaves each. Stops, and returns false, as soon as `cross` does. `cross` may swap the two sides of an
/// exit that runs between them.
template <class Cross>
bool follow_hex_segment(Step span, Cross cross) {
    // Twice the projection of a step onto the direction of a side.
    const auto along = [](Step step, Direction side) {
        const Step axis = Hex::steps[side];
        return std::int64_t{step.down} * (2 * axis.down + axis.right) +
               std::int64_t{step.right} * (2 * axis.right + axis.down);
    };
    for (Step at; at != span;) {
        // The line of a side is crossed at `distance / speed`. The first such side is the way out.
        HexExit exit{};
        std::int64_t distance = 1;
        std::int64_t speed = 0;
        for (Direction side = 0; side < Hex::sides; ++side) {
            const std::int64_t other_distance = along(at, side) + 1;
            const std::int64_t other_speed = along(span, side);
            const std::int64_t lead = distance * other_speed - other_distance * speed;
            if (other_speed > 0 && lead == 0 && other_speed <= speed) {
                exit = {exit.side, side, other_speed == speed, 0};
            } else if (other_speed > 0 && lead >= 0) {
                exit = {side, lead == 0 ? exit.side : side, false, 0};
                distance = other_distance;
                speed = other_speed;
            }
        }
        exit.progress = static_cast<double>(distance) / static_cast<double>(speed);
        if (!cross(exit)) {
            return false;
        }
        at = at + Hex::steps[exit.side];
    }
    return true;
}

/// Whether `is_open` is true of every hex on the map that a segment touches, even at an edge or a corner.
template <class IsOpen>
[[nodiscard]] bool touches_only_hexes(const Layout& layout, Cell from, Cell to, IsOpen is_open) {
    Step position = layout.position(from);
    const auto is_clear = [&](Direction side) {
        const Cell cell = layout.wrapped(layout.cell_at(position + Hex::steps[side]));
        return !layout.contains(cell) || is_open(cell);
    };
    return is_open(from) && follow_hex_segment(step_between(layout, from, to), [&](const HexExit& exit) {
               const bool goes_on =
                   is_clear(exit.side) && (exit.grazed == exit.side || is_clear(exit.grazed));
               position = position + Hex::steps[exit.side];
               return goes_on;
           });
}

} // namespace swiftroute::detail
