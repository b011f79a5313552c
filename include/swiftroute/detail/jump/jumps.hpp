// The jumps from one cell: walks, and the scans that branch off them.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/grid/passability.hpp>
#include <swiftroute/detail/jump/hex_lines.hpp>
#include <swiftroute/detail/jump/jump_rules.hpp>
#include <swiftroute/detail/jump/scan_planes.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace swiftroute::detail {

template <MoveKind Moves>
using JumpLines = std::conditional_t<Moves::hexagonal, HexLines<Moves>, ScanPlanes>;

/// Each jump ends in a call of `offer(position, length, heading)`, with an `ExactLength`.
template <MoveKind Moves>
class Jumps {
    using Rules = JumpRules<Moves>;

public:
    Jumps(const Passability<Moves>& passability, const JumpLines<Moves>& planes)
        : layout_(passability.layout()), exits_(passability.exits()), open_(&passability.open()),
          planes_(&planes) {}

    [[nodiscard]] const Layout& layout() const { return layout_; }

    /// The walks and scans to try from a cell that was reached by `heading`.
    [[nodiscard]] MoveSet onward(Node node, Direction heading) const {
        const Node behind = layout_.after(node, Moves::steps[opposite(heading) % direction_count<Moves>]);
        return Rules::onward(heading, exits_[node], exits_[behind]);
    }

    /// Walks up to `last` steps, and scans to both sides from each cell; from the first only as `moves` say.
    /// Returns how many steps it made.
    template <Direction Heading, class Offer>
    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE int walk(Step position, MoveSet moves, int last,
                                                    Offer offer) const {
        constexpr Step step = Moves::steps[Heading];
        constexpr Direction first = Rules::scans(Heading)[0];
        constexpr Direction second = Rules::scans(Heading)[1];

        // Which cells are live cannot be predicted, so gather that for the whole walk with no branch.
        std::size_t node = layout_.node_at(position);
        std::size_t index = index_for<first>(position);
        const std::size_t node_step = layout_.node_at(position + step) - node;
        const std::size_t index_step = index_for<first>(position + step) - index;
        Word first_live = 0;
        Word second_live = 0;
        int steps = 0;
        for (; steps < last; ++steps, node += node_step, index += index_step) {
            if (Rules::template has_cut_corner<Heading>(exits_[node]) && steps > 0) {
                last = steps;
                break;
            }
            first_live |= is_live<first>(index) << steps;
            second_live |= is_live<second>(node) << steps;
            if (!has(exits_[node], Heading)) {
                break;
            }
        }
        if (steps == last) {
            offer(position + step * last, Rules::length(last, 0), Heading);
        }
        scan<first>(position, step, first_live & ~Word{!has(moves, first)}, offer);
        scan<second>(position, step, second_live & ~Word{!has(moves, second)}, offer);
        return steps;
    }

    /// How many open cells lie in a line from `position`, which is at least `known`. It stops counting once
    /// there are `enough`.
    [[nodiscard]] int open_run(Step position, Direction side, int known, int enough) const {
        for (bool goes_on = true; goes_on && known < enough;) {
            const Step from = position + Moves::steps[side] * known;
            if constexpr (Moves::hexagonal) {
                goes_on = has(exits_[layout_.node_at(from)], side);
                known += goes_on ? 1 : 0;
            } else {
                const BitPlane& open = side <= down ? planes_->swapped_open : *open_;
                const std::size_t index = side <= down ? index_for<up>(from) : layout_.node_at(from);
                const int run = way_of(side) == Way::forth ? open.run_after(index) : open.run_before(index);
                goes_on = run == word_bits;
                known += run;
            }
        }
        return known;
    }

private:
    /// On squares, vertical scans run along the rows of the grid with its axes swapped.
    template <Direction Scan>
    [[nodiscard]] std::size_t index_for(Step position) const {
        if constexpr (!Moves::hexagonal && Scan <= down) {
            return planes_->swapped.node_at({position.right, position.down});
        } else {
            return layout_.node_at(position);
        }
    }

    template <Direction Scan>
    [[nodiscard]] const ScanLines& lines_for() const {
        return Scan <= down ? planes_->columns : planes_->rows;
    }

    /// Where a scan from `index` looks for turns: one cell on if corners are cut, since it then
    /// stops one cell short of them.
    template <Direction Scan>
    [[nodiscard]] static std::size_t lookout(std::size_t index) {
        constexpr std::size_t lead = Rules::cuts_corners ? 1 : 0;
        return way_of(Scan) == Way::forth ? index + lead : index - lead;
    }

    template <Direction Scan>
    [[nodiscard]] Word is_live(std::size_t index) const {
        if constexpr (Moves::hexagonal) {
            return planes_->is_live(axis_of(Scan), index);
        } else {
            return lines_for<Scan>().is_live(lookout<Scan>(index), way_of(Scan));
        }
    }

    template <Direction Scan>
    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE int distance_to_turn(std::size_t index) const {
        if constexpr (Moves::hexagonal) {
            return planes_->distance_to_turn(axis_of(Scan), index);
        } else {
            return lines_for<Scan>().template distance_to_turn<way_of(Scan)>(lookout<Scan>(index));
        }
    }

    /// Offers the turn that each `live` cell of a walk leads to.
    template <Direction Scan, class Offer>
    SWIFTROUTE_ALWAYS_INLINE void scan(Step position, Step step, Word live, Offer offer) const {
        for (; live != 0; live &= live - 1) {
            const int walked = std::countr_zero(live);
            const Step from = position + step * walked;
            const int scanned = distance_to_turn<Scan>(index_for<Scan>(from));
            offer(from + Moves::steps[Scan] * scanned, Rules::length(walked, scanned), Scan);
        }
    }

    Layout layout_;
    const std::uint8_t* exits_;
    const BitPlane* open_;
    const JumpLines<Moves>* planes_;
};

} // namespace swiftroute::detail
