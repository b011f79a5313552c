// The geometry of jump point search: all that differs between the kinds of move.
#pragma once

#include <swiftroute/detail/grid/directions.hpp>
#include <swiftroute/detail/jump/hex_axes.hpp>
#include <swiftroute/detail/search/graph.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>

namespace swiftroute::detail {

template <class Moves>
concept SquareMoves = MoveKind<Moves> && !Moves::hexagonal;

/// A length as a whole number: of cells or, with diagonals, of the last binary place of `search_diagonal`.
using ExactLength = std::int64_t;
inline constexpr int exact_places = 29;

template <MoveKind Moves>
class JumpRules {
public:
    static constexpr bool diagonals = has_diagonals<Moves>;
    /// A route that cuts corners turns one cell sooner, beside the wall's end rather than past it.
    static constexpr bool cuts_corners = std::same_as<Moves, EightCutCorners>;
    static constexpr double walk_length = diagonals ? search_diagonal : 1;

    /// Rounded down.
    static constexpr ExactLength exact(double cells) { return static_cast<ExactLength>(cells * exact_cell); }
    static constexpr double in_cells(ExactLength length) { return static_cast<double>(length) / exact_cell; }

    /// That of a jump.
    static constexpr ExactLength length(int walked, int scanned) {
        return exact(walk_length) * walked + exact(1) * scanned;
    }

    /// `Moves::distance`.
    static ExactLength exact_distance(Step step) {
        const int rows = magnitude(step.down);
        const int cols = magnitude(step.right);
        return diagonals ? exact(1) * std::max(rows, cols) + exact(walk_length - 1) * std::min(rows, cols)
                         : exact(Moves::distance(step));
    }

    static constexpr bool is_walk(Direction direction) {
        if constexpr (Moves::hexagonal) {
            return direction != scan_along(axis_of(direction));
        }
        return diagonals ? direction >= Moves::sides : direction <= down;
    }

    /// The two scans that branch off a walk. On squares, the second is horizontal.
    static constexpr std::array<Direction, 2> scans(Direction walk) {
        if constexpr (Moves::hexagonal) {
            return {scan_along(next_axis(axis_of(walk))), scan_along(next_axis(axis_of(walk), 2))};
        }
        const Step step = Moves::steps[walk];
        return diagonals ? std::array{vertical_part(step), horizontal_part(step)} : std::array{left, right};
    }

    static constexpr MoveSet scans_of(Direction walk) { return only(scans(walk)[0]) | only(scans(walk)[1]); }

    /// The walks and scans to try from a point reached by `heading`, given its exits and those of
    /// the cell behind it.
    static MoveSet onward(Direction heading, MoveSet exits, MoveSet exits_behind) {
        static constexpr auto table = [] {
            std::array<std::array<std::uint8_t, all_sides + 1>, from_nowhere + 1> moves{};
            moves[from_nowhere].fill(0xFF);
            for (Direction direction = 0; direction < direction_count<Moves>; ++direction) {
                for (MoveSet sides = 0; sides <= all_sides; ++sides) {
                    moves[direction][sides] = static_cast<std::uint8_t>(work_out_onward(direction, sides));
                }
            }
            return moves;
        }();
        return table[heading][(cuts_corners ? ~exits : exits & ~exits_behind) & all_sides];
    }

    /// Whether a walk has just cut a corner, round which a route could now double back.
    template <Direction Heading>
    static bool has_cut_corner([[maybe_unused]] MoveSet exits) {
        if constexpr (cuts_corners) {
            constexpr Step step = Moves::steps[Heading];
            constexpr Direction round_one = direction_of<Moves>({-step.down, step.right});
            constexpr Direction round_other = direction_of<Moves>({step.down, -step.right});
            return (((~exits >> opposite(scans(Heading)[0]) & exits >> round_one) |
                     (~exits >> opposite(scans(Heading)[1]) & exits >> round_other)) &
                    1U) != 0;
        } else {
            return false;
        }
    }

    /// After how many steps of a walk a scan points at a goal at `offset`; less than 0 if none ever does.
    template <Direction Heading>
    static int steps_to_line_up(Step offset) {
        const auto steps_for = [&](Step scan) {
            const auto across = [&](Step step) { return step.down * scan.right - step.right * scan.down; };
            return across(offset) * across(Moves::steps[Heading]);
        };
        constexpr std::array<Direction, 2> sides = scans(Heading);
        return std::min(steps_for(Moves::steps[sides[0]]), steps_for(Moves::steps[sides[1]]));
    }

private:
    static constexpr double exact_cell = diagonals ? 1 << exact_places : 1;
    static constexpr MoveSet all_sides = only(Moves::sides) - 1;

    /// `sides` are where walls matter: those that have just opened up or, where corners are cut,
    /// those that are closed.
    static constexpr MoveSet work_out_onward(Direction heading, MoveSet sides) {
        const Step step = Moves::steps[heading];
        MoveSet moves = only(heading) | (is_walk(heading) ? scans_of(heading) : 0);
        for (Direction side = 0; side < Moves::sides; ++side) {
            if (!has(sides, side)) {
                continue;
            }
            if (!is_walk(heading) && side != heading && side != opposite(heading) &&
                (diagonals || is_walk(side))) {
                moves |= only(side) | (diagonals ? only(direction_of<Moves>(step + Moves::steps[side])) : 0);
            } else if (cuts_corners && is_walk(heading) && has(scans_of(heading), opposite(side))) {
                moves |= only(direction_of<Moves>(step + Moves::steps[side] * 2));
            }
        }
        return moves;
    }
};

} // namespace swiftroute::detail
