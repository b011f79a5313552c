// Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps", 2011):
// A* that queues only the cells where a shortest route can have to turn. What is new here is that bit
// planes say which scans are worth making, so that a walk gathers them with no branch, and that it runs on
// hexes too.
//
// Where all moves cost the same, most shortest routes are reorderings of each other, and it is
// enough to look at one: the one that *walks* before it *scans*. Walks are the diagonal moves and
// scans the straight ones; with four directions, walks are vertical and scans horizontal; round a hex, they
// alternate. Such a route goes back from scanning to walking only at a turn, just past the end of a wall.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/jump/jump_path.hpp>
#include <swiftroute/detail/jump/jump_queue.hpp>
#include <swiftroute/detail/jump/jumps.hpp>
#include <swiftroute/detail/jump/wall_index.hpp>
#include <swiftroute/detail/search/limits.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

namespace swiftroute::detail {

template <MoveKind Moves>
struct JumpScratch {
    JumpQueue<Moves> queue;
    ZeroedArray<Word> expanded; // A bit for each node.
};

/// Given a cell, as a node and as a position, returns no more than its distance from the goal, in cells.
/// Over any move it falls by no more than the move's length.
template <class B>
concept LengthBound = requires(const B& bound, Node node, Step position) {
    { bound(node, position) } -> std::same_as<double>;
};

template <MoveKind Moves>
struct OpenGridDistance {
    Step goal;

    double operator()(Node /*node*/, Step position) const { return Moves::distance(goal - position); }
};

template <MoveKind Moves, LengthBound B>
class JumpSearch {
    using Rules = JumpRules<Moves>;
    using Queue = JumpQueue<Moves>;
    using Point = typename Queue::Point;

public:
    SWIFTROUTE_NOINLINE JumpSearch(const Passability<Moves>& passability, const WallIndex<Moves>& index,
                                   JumpScratch<Moves>& scratch, Cell start, Cell goal, const B& bound,
                                   double longest)
        : jumps_(passability, index.lines()), scratch_(&scratch), goal_(layout().position(goal)),
          bound_(bound), longest_(Rules::exact(std::min(longest, 0x1p32))) {
        for (const Point& point : scratch.queue.points()) {
            scratch.expanded[layout().node_at(point.position()) / word_bits] = 0;
        }
        scratch.expanded.cover(layout().node_count() / word_bits + 1);
        key_ = rest_from(layout().node(start), layout().position(start));
        scratch.queue.restart(key_, exact_places - bucket_places(index.turns_per_tile()));
        offer(layout().position(start), 0, from_nowhere);
    }

    SWIFTROUTE_FLATTEN Progress advance(std::int64_t& budget) {
        std::int64_t unspent = budget; // A local can stay in a register.
        Progress progress = Progress::paused;
        while (unspent > 0) {
            const std::uint32_t number = scratch_->queue.pop();
            if (number == Queue::none) {
                progress = Progress::exhausted;
                break;
            }
            const Point& point = scratch_->queue.points()[number];
            const Step position = point.position();
            const Node node = layout().node_at(position);
            if (is_expanded(node)) {
                continue;
            }
            scratch_->expanded[node / word_bits] |= bit_at(node);
            current_ = number;
            key_ = point.key;
            --unspent;
            if (key_ > longest_ || position == goal_) {
                progress = key_ > longest_ ? Progress::too_costly : Progress::found;
                break;
            }
            expand(position, key_ - rest_from(node, position), point.onward());
        }
        budget = unspent;
        return progress;
    }

    /// No route is shorter than this.
    [[nodiscard]] double lower_bound() const { return Rules::in_cells(key_); }

    /// Writes the path that was found, and its length as its cost.
    void write(Route& route) const {
        const Buffer<Point>& points = scratch_->queue.points();
        const auto point_at = [&](std::uint32_t number) {
            return PathPoint{points[number].position(), points[number].parent};
        };
        write_jump_path<Moves>(point_at, current_, route);
        if constexpr (Moves::hexagonal) {
            for (Cell& cell : route.path) {
                cell = layout().cell_at({cell.row, cell.col});
            }
        }
    }

private:
    /// A walk is queued after this many steps, so that it does not run across the whole of an open map. One
    /// toward the goal is queued as soon as it has passed it, and one away from it after `longest_stray`.
    static constexpr int longest_walk = 63;
    static constexpr int longest_stray = 32;

    [[nodiscard]] const Layout& layout() const { return jumps_.layout(); }

    /// By how many binary places the queue's buckets are narrower than a cell. The keys lie closer together
    /// the more turns a line across the map has.
    [[nodiscard]] int bucket_places(double turns_per_tile) const {
        constexpr int fewest = 5; // Beyond these, too many points lie in one bucket,
        constexpr int most = 10;  // or past the end of the ring.
        const auto side = static_cast<unsigned>(layout().rows() + layout().cols()) / 2;
        const unsigned turns = static_cast<unsigned>(turns_per_tile) * side / 64;
        return std::clamp(static_cast<int>(std::bit_width(turns)), fewest, most);
    }

    [[nodiscard]] bool is_expanded(Node node) const {
        return has_bit(scratch_->expanded[node / word_bits], node);
    }

    /// The bound on the rest of the way.
    [[nodiscard]] ExactLength rest_from([[maybe_unused]] Node node, Step position) const {
        if constexpr (std::same_as<B, OpenGridDistance<Moves>>) {
            return Rules::exact_distance(goal_ - position);
        } else {
            return Rules::exact(bound_(node, position));
        }
    }

    void expand(Step from, ExactLength so_far, MoveSet moves) {
        const auto jump = [&](Step position, ExactLength length, Direction heading)
                              SWIFTROUTE_ALWAYS_INLINE { offer(position, so_far + length, heading); };
        for_each_direction<direction_count<Moves>>([&](auto heading) SWIFTROUTE_ALWAYS_INLINE {
            if constexpr (Rules::is_walk(heading())) {
                if (has(moves, heading)) {
                    const int aligned = Rules::template steps_to_line_up<heading()>(goal_ - from);
                    const int last = aligned > 0 ? std::min(aligned + 1, longest_walk) : longest_stray;
                    const int walked = jumps_.template walk<heading()>(from, moves, last, jump);
                    moves &= ~Rules::scans_of(heading);
                    if (static_cast<unsigned>(aligned) <= static_cast<unsigned>(walked)) [[unlikely]] {
                        look_for_goal(from + Moves::steps[heading] * aligned,
                                      so_far + Rules::length(aligned, 0));
                    }
                }
            }
        });
    }

    SWIFTROUTE_ALWAYS_INLINE void offer(Step position, ExactLength length, Direction heading) {
        if (const Node node = layout().node_at(position); !is_expanded(node)) {
            scratch_->queue.push(length + rest_from(node, position), position, jumps_.onward(node, heading),
                                 current_);
        }
    }

    /// The goal is no turn, so scans pass it by. Instead a walk looks for it from the cell in line with it.
    SWIFTROUTE_NOINLINE void look_for_goal(Step position, ExactLength length) {
        const Step offset = position - goal_;
        const int distance = std::max(magnitude(offset.down), magnitude(offset.right));
        if (distance > 0) {
            const Direction side = direction_of<Moves>({sign(offset.down), sign(offset.right)});
            clear_of_goal_[side] = jumps_.open_run(goal_, side, clear_of_goal_[side], distance);
            if (clear_of_goal_[side] < distance) {
                return;
            }
        }
        offer(goal_, length + Rules::length(0, distance), from_nowhere);
    }

    Jumps<Moves> jumps_;
    JumpScratch<Moves>* scratch_;
    Step goal_;
    B bound_;
    ExactLength longest_;
    ExactLength key_ = 0;                           // That of the point taken last,
    std::uint32_t current_ = 1;                     // and its number. The start is its own parent.
    std::array<int, Moves::sides> clear_of_goal_{}; // How many open cells are known to lie each way from it.
};

} // namespace swiftroute::detail
