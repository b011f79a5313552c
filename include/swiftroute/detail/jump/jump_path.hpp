// Writing out the cells between jump points.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/grid/directions.hpp>
#include <swiftroute/detail/jump/hex_axes.hpp>
#include <swiftroute/route.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace swiftroute::detail {

/// What a path needs to know of a jump point.
struct PathPoint {
    Step position;
    std::uint32_t parent;
    bool is_far = false; ///< It was reached by a link, or across a wrapped edge.
};

/// A jump, split into its walk and its scan.
template <MoveKind Moves>
struct JumpLegs {
    explicit JumpLegs(Step jump) {
        if constexpr (Moves::hexagonal) {
            // The jump as steps of each axis's scan. One step of all three comes to nothing.
            const std::array counts{-jump.down, jump.right, 0};
            const int least = std::min(std::min(counts[0], counts[1]), 0);
            const int most = std::max(std::max(counts[0], counts[1]), 0);
            const auto axis_with = [&](int count) {
                return Axis{counts[0] != count} << Axis{counts[1] != count};
            };
            walk = opposite(scan_along(axis_with(least)));
            scan = scan_along(axis_with(most));
            walked = counts[0] + counts[1] - most - 2 * least;
            scanned = most - least - walked;
        } else {
            const int rows = magnitude(jump.down);
            const int cols = magnitude(jump.right);
            const Direction vertical = up + Direction{jump.down > 0};
            const Direction horizontal = left + Direction{jump.right > 0};
            walk = has_diagonals<Moves> ? vertical + 4 + 2 * ((vertical ^ horizontal) & 1U) : vertical;
            scan = has_diagonals<Moves> && rows > cols ? vertical : horizontal;
            walked = has_diagonals<Moves> ? std::min(rows, cols) : rows;
            scanned = has_diagonals<Moves> ? magnitude(rows - cols) : cols;
        }
    }

    Direction walk;
    Direction scan;
    int walked;
    int scanned;
};

/// Writes the `count` cells that lead to `position` by `heading`, backward from `end`. Where a leg ends
/// cannot be predicted, so it writes whole blocks, and the next leg overwrites the excess.
template <MoveKind Moves>
SWIFTROUTE_ALWAYS_INLINE inline void write_leg(const Cell* path, Cell* end, Step position, Direction heading,
                                               int count) {
    constexpr int block = 8;
    static constexpr auto offsets = [] {
        std::array<std::array<Step, block>, direction_count<Moves>> table{};
        for (Direction direction = 0; direction < table.size(); ++direction) {
            for (std::size_t index = 0; index < block; ++index) {
                table[direction][index] = Moves::steps[direction] * (static_cast<int>(index) - block);
            }
        }
        return table;
    }();
    Cell* const first = end - count;
    while (end - path >= block) {
        end -= block;
        for (std::size_t index = 0; index < block; ++index) {
            end[index] = {position.down + offsets[heading][index].down,
                          position.right + offsets[heading][index].right};
        }
        if (end <= first) {
            return;
        }
        position = position + offsets[heading][0];
    }
    while (end > first) {
        position = position - Moves::steps[heading];
        *--end = {position.down, position.right};
    }
}

/// Writes every position from a start, which is its own parent, to point `end`, and the path's length as its
/// cost. `point_at(number)` has the members of a `PathPoint`.
template <MoveKind Moves, class PointAt>
SWIFTROUTE_NOINLINE void write_jump_path(PointAt point_at, std::uint32_t end, Route& route) {
    const auto legs_to = [&](std::uint32_t at) {
        // A far move counts as one step, and its parent overwrites the cell that it writes.
        return JumpLegs<Moves>(point_at(at).is_far
                                   ? Step{0, 1}
                                   : point_at(at).position - point_at(point_at(at).parent).position);
    };
    int walked = 0;
    int scanned = 0;
    for (std::uint32_t at = end; at != point_at(at).parent; at = point_at(at).parent) {
        const JumpLegs<Moves> legs = legs_to(at);
        walked += legs.walked;
        scanned += legs.scanned;
    }
    route.cost = scanned + walked * (has_diagonals<Moves> ? std::numbers::sqrt2 : 1);
    route.path.resize(static_cast<std::size_t>(walked + scanned) + 1);
    Cell* cell = &route.path.back();
    for (std::uint32_t at = end;; at = point_at(at).parent) {
        const Step position = point_at(at).position;
        *cell = {position.down, position.right};
        if (at == point_at(at).parent) {
            return;
        }
        const JumpLegs<Moves> legs = legs_to(at);
        write_leg<Moves>(route.path.data(), cell, position, legs.scan, legs.scanned);
        cell -= legs.scanned;
        write_leg<Moves>(route.path.data(), cell, position - Moves::steps[legs.scan] * legs.scanned,
                         legs.walk, legs.walked);
        cell -= legs.walked;
    }
}

} // namespace swiftroute::detail
