// The walks and scans of a jump point search with stops.
//
// Many walks can leave a row of stops side by side, and their scans would cover the same ground. So a scan is
// *beaten* if its first cell has a cheaper route. While that route can walk alongside, so are the later scans
// on that side. This is the diagonal branch pruning of weighted jump point search.
//
//     x r . . .      The way to r through x is not the cheapest.
//     . w r . .      So no w needs to scan to the right,
//     . . w r .      until the walk from r meets a wall.
//     . . . w #
#pragma once

#include <swiftroute/detail/jump/query_moves.hpp>
#include <swiftroute/detail/jump/scan_planes.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// Where a jump has ended. All of its cells cost the same as the one that it left.
struct Landing {
    Step position;
    Node node;
    double length;
    Direction heading;
    MoveSet beaten = 0; ///< Not true of a stop, beside which the rival walk may be barred or cost more.
};

template <SquareMoves Moves>
class StopJumps {
    using Rules = JumpRules<Moves>;

public:
    StopJumps(const Passability<Moves>& passability, const ScanPlanes& planes)
        : layout_(passability.layout()), exits_(passability.exits()), planes_(&planes) {}

    /// Calls `land(landing)` if a scan from `position` meets a turn or a stop.
    template <class Land>
    void scan(Step position, Direction side, Land land) const {
        if (const Lines lines = lines_from(position, {}, side); lines.is_live(0) != 0) {
            land(landing_of(lines, position, {}, 0));
        }
    }

    /// Does the same for each of `moves`, which must be allowed and lead to no stop. `to_goal` only decides
    /// how soon a walk lands.
    template <class Land>
    void jump(Step position, MoveSet moves, MoveSet beaten, Step to_goal, Land land) const {
        for_each_of(moves & walks, [&](Direction heading) {
            walk(position, heading, moves, beaten, to_goal, land);
            moves &= ~Rules::scans_of(heading);
        });
        for_each_of(moves & ~walks, [&](Direction side) { scan(position, side, land); });
    }

private:
    static constexpr MoveSet walks = has_diagonals<Moves> ? 0xF0 : only(up) | only(down);

    /// Walks at least one step, and scans from each cell; from the first only as `moves` say.
    template <class Land>
    void walk(Step position, Direction heading, MoveSet moves, MoveSet beaten, Step to_goal,
              Land land) const {
        const Step step = Moves::steps[heading];
        const int rows = to_goal.down * step.down;
        const int to_line_up = has_diagonals<Moves> ? std::min(rows, to_goal.right * step.right) : rows;
        const int last = to_line_up > 0 ? std::min(to_line_up, longest_walk) : longest_stray;
        const std::array sides{lines_from(position, step, Rules::scans(heading)[0]),
                               lines_from(position, step, Rules::scans(heading)[1])};
        const Node from = layout_.node_at(position);
        const Node pitch = layout_.after(0, step);

        // Which cells are live cannot be predicted, so gather that for the whole walk with no branch.
        std::array live{sides[0].is_live(0) & moves >> sides[0].side,
                        sides[1].is_live(0) & moves >> sides[1].side};
        int steps = 1;
        Node node = from + pitch;
        bool meets_wall = false;
        for (; steps < last && !planes_->rows.stops.test(node) && !has_cut_corner(node, heading);
             ++steps, node += pitch) {
            live[0] |= sides[0].is_live(steps) << steps;
            live[1] |= sides[1].is_live(steps) << steps;
            if (meets_wall = !has(exits_[node], heading); meets_wall) {
                break;
            }
        }
        MoveSet still_beaten = 0;
        for (std::size_t which = 0; which < 2; ++which) {
            if (const Direction side = sides[which].side; has(beaten, side)) {
                const int alongside = free_steps(layout_.after(from, Moves::steps[side]), heading, steps);
                live[which] &= ~Word{1} << alongside;
                still_beaten |= alongside == steps ? only(side) : 0;
            }
        }
        if (!meets_wall) {
            land(Landing{position + step * steps, node, Rules::walk_length * steps, heading, still_beaten});
        }
        for (std::size_t which = 0; which < 2; ++which) {
            for (Word rest = live[which]; rest != 0; rest &= rest - 1) {
                land(landing_of(sides[which], position, step, std::countr_zero(rest)));
            }
        }
    }

    /// A walk lands after this many steps, so that it does not scan ground that the search will never come
    /// to. One that leads away from the goal lands sooner.
    static constexpr int longest_walk = 56;
    static constexpr int longest_stray = 20;

    /// The parallel lines that the scans to one side of a walk run along.
    struct Lines {
        const ScanLines* planes;
        std::size_t first; ///< Where the scan from the walk's first cell looks for turns.
        std::size_t pitch;
        Direction side;

        [[nodiscard]] std::size_t index(int walked) const {
            return first + static_cast<std::size_t>(walked) * pitch;
        }
        [[nodiscard]] Word is_live(int walked) const { return planes->is_live(index(walked), way_of(side)); }
    };

    [[nodiscard]] Lines lines_from(Step position, Step step, Direction side) const {
        const bool is_swapped = has_diagonals<Moves> && side <= down;
        const Layout& layout = is_swapped ? planes_->swapped : layout_;
        const auto turned = [&](Step any) { return is_swapped ? Step{any.right, any.down} : any; };
        const Step lookout = Rules::cuts_corners ? position + Moves::steps[side] : position;
        return {is_swapped ? &planes_->columns : &planes_->rows, layout.node_at(turned(lookout)),
                layout.after(0, turned(step)), side};
    }

    [[nodiscard]] Landing landing_of(const Lines& lines, Step position, Step step, int walked) const {
        const int scanned = way_of(lines.side) == Way::forth
                                ? lines.planes->template distance_to_turn<Way::forth>(lines.index(walked))
                                : lines.planes->template distance_to_turn<Way::back>(lines.index(walked));
        const Step end = position + step * walked + Moves::steps[lines.side] * scanned;
        return {end, layout_.node_at(end), Rules::walk_length * walked + scanned, lines.side};
    }

    /// Whether a route could now double back round a corner that the walk has just cut.
    [[nodiscard]] bool has_cut_corner(Node node, Direction heading) const {
        return Rules::cuts_corners &&
               (Rules::onward(heading, exits_[node], 0) & exits_[node] & walks & ~only(heading)) != 0;
    }

    /// How many moves in one direction can be made from `node`, up to `most`.
    [[nodiscard]] int free_steps(Node node, Direction heading, int most) const {
        int steps = 0;
        for (; steps < most && has(exits_[node], heading); ++steps) {
            node = layout_.after(node, Moves::steps[heading]);
        }
        return steps;
    }

    Layout layout_;
    const std::uint8_t* exits_;
    const ScanPlanes* planes_;
};

} // namespace swiftroute::detail
