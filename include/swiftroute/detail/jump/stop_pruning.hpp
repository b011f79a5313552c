// Which moves from a stop a cheapest route can need.
//
// One rule gives all the pruning of jump point search: a move is needless if the cell that it enters has a
// cheaper way in, or if it is a walk and a scan comes in at the same cost. Among plain cells the rival route
// comes from the parent. At a stop it can also come from any neighbor that the search has reached.
#pragma once

#include <swiftroute/detail/jump/query_moves.hpp>
#include <swiftroute/detail/jump/stop_tree.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace swiftroute::detail {

/// The moves from one point on a stop, sorted out.
template <SquareMoves Moves>
class StopNeighbors {
    using Rules = JumpRules<Moves>;
    using Costs = typename SquareGridView<Moves>::Costs;
    static constexpr Direction count = direction_count<Moves>;
    static constexpr MoveSet sides = only(Moves::sides) - 1;

public:
    StopNeighbors(const QueryMoves<Moves>& map, const BitPlane& stops, const StopTree<Moves>& tree,
                  const StopPoint& point, Node node)
        : map_(&map), tree_(&tree), point_(&point), node_(node), moves_(map.at(node)),
          stops_(neighbors_in<Moves>(stops, map.grid->layout(), node)) {
        map.grid->read_costs_around(node, rates_);
        const MoveSet reached = tree.reached_around(node);
        MoveSet improved = 0;
        for_each_direction<count>([&](auto direction) {
            known_[direction] = tree.cost(after(node, direction), has(reached, direction));
            offers_[direction] = point.cost + length_of<Moves>(direction, search_diagonal) *
                                                  (map.is_forward ? rates_[direction] : point.rate);
            improved |= MoveSet{offers_[direction] * (1 + tie_tolerance) < known_[direction]} << direction;
        });
        steps_ = moves_ & stops_ & improved;
        jumps_ = moves_ & ~stops_;
        if (jumps_ != 0) {
            const MoveSet needless = jumps_ & ruled_out_by_parent();
            beaten_ = needless & sides;
            jumps_ &= ~needless;
        }
        const MoveSet tied_walks = has_diagonals<Moves> ? compare_diagonals() : compare_verticals();
        beaten_ &= moves_;
        steps_ &= ~tied_walks;
        jumps_ &= ~(beaten_ | tied_walks);
    }

    [[nodiscard]] MoveSet moves() const { return moves_; }
    /// Those that improve on the way to another stop.
    [[nodiscard]] MoveSet steps() const { return steps_; }
    /// Those that lead onto plain ground, and may be needed.
    [[nodiscard]] MoveSet jumps() const { return jumps_; }
    /// The scans whose first cell has a cheaper route.
    [[nodiscard]] MoveSet beaten() const { return beaten_; }

    /// The cost of the route on to a neighbor, and that of the neighbor itself.
    [[nodiscard]] double cost(Direction direction) const { return offers_[direction]; }
    [[nodiscard]] double rate(Direction direction) const { return rates_[direction]; }

private:
    [[nodiscard]] Node after(Node node, Direction direction) const {
        return map_->grid->layout().after(node, Moves::steps[direction]);
    }
    [[nodiscard]] MoveSet exits(Node node) const { return map_->grid->passability->exits()[node]; }

    /// The first move of a route that does better than the moves `in` and `out`, or `count` if none does.
    static constexpr Direction rival_of(Direction in, Direction out) {
        const Step both = Moves::steps[in] + Moves::steps[out];
        if (const Direction direct = direction_of<Moves>(both); direct != count || !Rules::is_walk(out)) {
            return direct;
        }
        if (!Rules::is_walk(in)) {
            return out;
        }
        return in == out ? count : direction_of<Moves>({both.down / 2, both.right / 2});
    }

    /// True only of moves onto plain ground.
    [[nodiscard]] MoveSet ruled_out_by_parent() const {
        // By the heading, and by each half of the parent's moves.
        static constexpr auto table = [] {
            std::array<std::array<std::array<std::uint8_t, sides + 1>, 2>, from_nowhere + 1> moves{};
            for (Direction in = 0; in < count; ++in) {
                for (Direction out = 0; out < count; ++out) {
                    const Direction rival = rival_of(in, out);
                    for (MoveSet half = 0; half <= sides; ++half) {
                        const bool is_out = out == opposite(in) || (rival != count && has(half, rival % 4));
                        moves[in][rival / 4 % 2][half] |= static_cast<std::uint8_t>(is_out ? only(out) : 0);
                    }
                }
            }
            return moves;
        }();
        const Direction heading = point_->arrival.is_far() ? from_nowhere : point_->arrival.heading();
        // Backward, a move costs the cell that it leaves, so a diagonal from the parent may be no rival.
        const bool has_cheap_diagonals =
            map_->is_forward || rates_[opposite(heading) % count] <= point_->rate;
        return MoveSet{table[heading][0][point_->arrival.behind() & sides]} |
               table[heading][1][has_cheap_diagonals ? point_->arrival.behind() >> Moves::sides : 0];
    }

    void note_rival(Direction scan, double cost) {
        beaten_ |= MoveSet{cost * (1 + clear_margin) < offers_[scan]} << scan;
    }

    [[nodiscard]] MoveSet if_tied(Direction walk, double rival) const {
        return MoveSet{rival <= offers_[walk] * (1 + tie_tolerance)} << walk;
    }

    /// Notes the scans that are beaten, and returns the walks that a scan does as well as.
    MoveSet compare_diagonals() {
        MoveSet tied = 0;
        if constexpr (has_diagonals<Moves>) {
            std::array<double, Moves::sides> best{};
            for_each_direction<Moves::sides>(
                [&](auto side) { best[side] = std::min(known_[side], offers_[side]); });
            if (jumps_ != 0) {
                for_each_direction<Moves::sides>([&](auto side) {
                    // Round a plain cell, all moves go both ways and cost the same.
                    const MoveSet ways_in = has(stops_, side) ? 0 : exits(after(node_, side));
                    for_each_direction<2>([&](auto which) {
                        constexpr Direction flank = (side() <= down ? left : up) + which();
                        constexpr Direction way =
                            direction_of<Moves>(Moves::steps[flank] - Moves::steps[side()]);
                        const double by_flank = known_[flank] + search_diagonal * point_->rate;
                        best[side] = std::min(best[side], has(ways_in, way) ? by_flank : infinity);
                    });
                    note_rival(side, best[side]);
                });
            }
            for_each_direction<2 * Moves::sides>([&](auto each) {
                constexpr Direction walk = Moves::sides + each() / 2;
                constexpr Direction first = Rules::scans(walk)[each() % 2];
                constexpr Direction second = Rules::scans(walk)[1 - each() % 2];
                if (!Rules::cuts_corners ||
                    (has(moves_, first) && has(map_->at(after(node_, first)), second))) {
                    tied |= if_tied(walk, best[first] + rates_[map_->is_forward ? walk : first]);
                }
            });
        }
        return tied;
    }

    /// The same with four directions.
    MoveSet compare_verticals() {
        MoveSet tied = 0;
        if (jumps_ != 0) {
            for (const Direction side : {left, right}) {
                const Node beside = after(node_, side);
                note_rival(side, known_[side]);
                for (const Direction walk : {up, down}) {
                    if (has(exits(beside), walk)) {
                        const double corner = tree_->cost(after(beside, walk));
                        tied |= if_tied(walk, std::min(corner, known_[side] + point_->rate) + point_->rate);
                        note_rival(side, has(stops_, side) ? infinity : corner + point_->rate);
                    }
                }
            }
        }
        return tied & ~stops_;
    }

    const QueryMoves<Moves>* map_;
    const StopTree<Moves>* tree_;
    const StopPoint* point_;
    Node node_;
    MoveSet moves_;
    MoveSet stops_;
    MoveSet steps_;
    MoveSet jumps_;
    MoveSet beaten_ = 0;
    Costs rates_;  // Of the neighbors themselves.
    Costs known_;  // Of the cheapest routes to them so far.
    Costs offers_; // Of the routes to them through this point.
};

} // namespace swiftroute::detail
