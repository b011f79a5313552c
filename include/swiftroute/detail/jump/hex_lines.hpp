// Bit planes that answer "where does a straight scan from here end?" on hexes.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/grid/layout.hpp>
#include <swiftroute/detail/jump/hex_axes.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// A cell is a *turn* for a scan if the scan has just passed the end of a wall beside it, and is *live*
/// if a scan from it meets a turn before a wall.
///
///      # # . . .      a scan going right along the middle line
///     L L T . . #     T is a turn, and each L is live
///      . . . . .
template <MoveKind Moves>
class HexLines {
public:
    SWIFTROUTE_NOINLINE void build(const BitPlane& open, const Layout& layout, bool /*diagonals*/) {
        for (Axis axis = 0; axis < axis_count; ++axis) {
            steps_[axis] = layout.after(0, Moves::steps[scan_along(axis)]);
        }
        turn_count_ = 0;
        const std::size_t first = layout.node({0, 0}) / word_bits;
        const std::size_t last = layout.node({layout.rows() - 1, layout.cols() - 1}) / word_bits;
        for (Axis axis = 0; axis < axis_count; ++axis) {
            turns_[axis] = BitPlane(layout.node_count());
            live_[axis] = BitPlane(layout.node_count());
            // Liveness spreads against the scan.
            const bool is_rising = scan_along(axis) != up;
            const std::size_t pitch = is_rising ? steps_[axis] : 0 - steps_[axis];
            for (std::size_t count = 0; count <= last - first; ++count) {
                const Node node = (is_rising ? last - count : first + count) * word_bits;
                turns_[axis].write(node, word_bits, find_turns(open, axis, node));
                turn_count_ += count_bits(turns_[axis].window(node));
                Word live = find_live(open, axis, node);
                Word road = open.window(node);
                for (std::size_t distance = pitch; distance < word_bits; distance *= 2) {
                    live |= road & (is_rising ? live >> distance : live << distance);
                    road &= is_rising ? road >> distance : road << distance;
                }
                live_[axis].write(node, word_bits, live);
            }
        }
    }

    /// Catches up with a change to one bit of `open`.
    SWIFTROUTE_NOINLINE void update(const BitPlane& open, Cell /*cell*/, Node edited) {
        for (Axis axis = 0; axis < axis_count; ++axis) {
            update_line(open, axis, edited);
            for (const Node step : steps_) {
                for (const Node node : {edited + step, edited - step}) {
                    if (open.test(node)) {
                        update_line(open, axis, node);
                    }
                }
            }
        }
    }

    /// How many turns the scans in one direction could meet, on average.
    [[nodiscard]] std::int64_t turn_count() const { return turn_count_ / axis_count; }

    [[nodiscard]] bool is_live(Axis axis, Node node) const { return live_[axis].test(node); }

    /// How far it is from a live cell to its turn.
    [[nodiscard]] int distance_to_turn(Axis axis, Node node) const {
        int distance = 1;
        if (axis == axis_of(right)) { // Along a row, the cells' bits lie side by side.
            for (; turns_[axis].window(node + 1) == 0; node += word_bits) {
                distance += 64;
            }
            return distance + std::countr_zero(turns_[axis].window(node + 1));
        }
        for (const Node step = steps_[axis]; !turns_[axis].test(node += step);) {
            ++distance;
        }
        return distance;
    }

private:
    /// For 64 nodes from `first` on, whether each is a turn.
    [[nodiscard]] Word find_turns(const BitPlane& open, Axis axis, Node first) const {
        const Node one = steps_[next_axis(axis)];
        const Node other = steps_[next_axis(axis, 2)];
        return open.window(first) & open.window(first - steps_[axis]) &
               ((open.window(first - one) & ~open.window(first + other)) |
                (open.window(first - other) & ~open.window(first + one)));
    }

    /// The same for whether each is live, going by the node ahead of it.
    [[nodiscard]] Word find_live(const BitPlane& open, Axis axis, Node first) const {
        const Node ahead = first + steps_[axis];
        return open.window(first) & (turns_[axis].window(ahead) | live_[axis].window(ahead));
    }

    /// Works out one cell again, and those behind it for as long as they change.
    void update_line(const BitPlane& open, Axis axis, Node node) {
        const bool is_turn = has_bit(find_turns(open, axis, node), 0);
        turn_count_ += int{is_turn} - int{turns_[axis].test(node)};
        turns_[axis].set(node, is_turn);
        live_[axis].set(node, has_bit(find_live(open, axis, node), 0));
        for (node -= steps_[axis];
             open.test(node) && is_live(axis, node) != has_bit(find_live(open, axis, node), 0);
             node -= steps_[axis]) {
            live_[axis].set(node, !is_live(axis, node));
        }
    }

    std::array<Node, axis_count> steps_{}; // What each scan's step adds to a node.
    std::array<BitPlane, axis_count> turns_;
    std::array<BitPlane, axis_count> live_;
    std::int64_t turn_count_ = 0;
};

} // namespace swiftroute::detail
