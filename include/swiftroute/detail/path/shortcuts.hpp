// What a straight line across a map costs.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/path/hex_segment.hpp>
#include <swiftroute/detail/path/path_moves.hpp>
#include <swiftroute/detail/path/segment.hpp>
#include <swiftroute/map.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace swiftroute::detail {

/// A cell from which lines are tried.
struct Viewpoint {
    Cell cell;
    MoveSet ways_out; ///< Holds each direction in which a line can leave.
    /// From there to the last roadblock that stopped one. It will probably stop the next as well.
    Step roadblock = out_of_sight;

    static constexpr Step out_of_sight{1 << 30, 0};
};

template <Map M>
class Shortcuts {
    using Graph = decltype(std::declval<const M&>().graph());
    static constexpr bool is_stored = requires(Graph graph) { graph.costs; }; // A grid, and not a view.

public:
    explicit Shortcuts(const M& map) : map_(&map), graph_(map.graph()) {}

    [[nodiscard]] double cost_of(Cell cell) const {
        if constexpr (is_stored) {
            return graph_.cost_of(node_of(cell));
        } else {
            return map_->cost(cell);
        }
    }

    /// The short way round, if the map wraps.
    [[nodiscard]] Step span(Cell from, Cell to) const {
        const Step direct = position(to) - position(from);
        return graph_.layout.wraps() ? graph_.layout.offset({}, direct) : direct;
    }

    [[nodiscard]] Viewpoint viewpoint(Cell cell) const {
        const Node node = node_of(cell);
        return {cell, graph_.has_links_at(node) ? ~MoveSet{0} : graph_.leaving(node).moves};
    }

    /// Holds each direction in which a line can enter a cell.
    [[nodiscard]] MoveSet ways_into(Cell cell) const {
        const Node node = node_of(cell);
        const MoveSet sides = graph_.has_links_at(node) ? ~MoveSet{0} : graph_.arriving(node).moves;
        return (sides & (only(up) | only(left))) << 1U | (sides & (only(down) | only(right))) >> 1U;
    }

    /// The cost of the straight line between two cells: its length inside each cell times that cell's cost.
    /// `blocked` if that is more than `replaced`, or if the line touches a roadblock or crosses a side that
    /// cannot be crossed. At a corner both ways round must be open.
    [[nodiscard]] double cost(Viewpoint& from, Cell to, double replaced) const {
        const Step line = span(from.cell, to);
        if constexpr (!SquareMap<M>) {
            return follow_hexes(from.cell, line, replaced);
        }
        if constexpr (Graph::may_have_links) {
            if (line != Step{to.row - from.cell.row, to.col - from.cell.col}) {
                return follow<true>(from, line, replaced);
            }
        }
        return follow<false>(from, line, replaced);
    }

    /// The same, but quicker for a line that will probably cost too much.
    [[nodiscard]] double cost_of_unlikely(Viewpoint& from, Cell to, double replaced) const {
        if constexpr (is_stored && !Graph::unit_costs && SquareMap<M>) {
            if (!graph_.layout.wraps() && lower_bound(from.cell, to) > replaced * loose_allowance) {
                return blocked;
            }
        }
        return cost(from, to, replaced);
    }

private:
    /// So that rounding cannot keep a needless waypoint on a straight line.
    static constexpr double allowance = 1 + 1e-12;
    /// The same for `lower_bound`, whose sum is rounded differently.
    static constexpr double loose_allowance = 1 + 1e-6;

    [[nodiscard]] Step position(Cell cell) const {
        return SquareMap<M> ? Step{cell.row, cell.col} : graph_.layout.position(cell);
    }
    [[nodiscard]] Node node_of(Cell cell) const { return graph_.layout.node_at(position(cell)); }

    /// Bresenham's line. Each step along its longer axis lies in one or two cells, and costs at least the
    /// cheaper. It has no branch to mispredict, and gives up at a roadblock.
    [[nodiscard]] double lower_bound(Cell from, Cell to) const {
        const Step line{to.row - from.row, to.col - from.col};
        const bool is_steep = magnitude(line.down) > magnitude(line.right);
        const int longer = magnitude(is_steep ? line.down : line.right);
        const int shorter = magnitude(is_steep ? line.right : line.down);
        const Node along =
            graph_.layout.after(0, is_steep ? Step{sign(line.down), 0} : Step{0, sign(line.right)});
        const Node across = graph_.layout.after(0, {sign(line.down), sign(line.right)}) - along;

        Node node = node_of(from);
        double sum = 0;
        for (int step = 0, error = longer - shorter; step < longer && graph_.exits[node] != 0; ++step) {
            error += 2 * shorter;
            const int if_across = -int{error >= 2 * longer};
            error -= 2 * longer & if_across;
            const Node next = node + (across & static_cast<Node>(if_across));
            sum += std::min(graph_.costs[node], graph_.costs[next]);
            node = next + along;
        }
        // Only half of the first step is on the line.
        return (sum - cost_of(from) / 2) * std::sqrt(squared_length<Four>(line)) / std::max(longer, 1);
    }

    template <bool Wraps>
    [[nodiscard]] double follow(Viewpoint& from, Step line, double replaced) const {
        const Direction vertical = vertical_part(line);
        const Direction horizontal = horizontal_part(line);
        const Node row_offset = graph_.layout.after(0, {sign(line.down), 0});
        const Node col_offset = graph_.layout.after(0, {0, sign(line.right)});
        const double length = std::sqrt(squared_length<Four>(line));
        const double limit = replaced * allowance;
        // Only what cells cost above the lowest is added up, so that an expensive line is given up early.
        const double lowest = graph_.lowest_cost;
        const double most_extra = limit / length - lowest;

        Node node = node_of(from.cell);
        double cell_cost = cost_of(from.cell);
        double entered_at = 0;
        double extra = 0;
        const auto enter = [&](Direction side, Node offset) {
            if constexpr (Wraps) {
                const Move move = wrapping_move(graph_, node, side);
                node = move.to;
                cell_cost = move.cost;
                return move.cost != blocked;
            } else {
                const auto junction = graph_.leaving(std::exchange(node, node + offset));
                cell_cost = junction.cost(side, 1);
                return has(junction.moves, side);
            }
        };
        const bool is_clear = follow_segment(line, [&](Exit exit, double progress) SWIFTROUTE_ALWAYS_INLINE {
            if constexpr (!Graph::unit_costs) {
                extra += (progress - std::exchange(entered_at, progress)) * (cell_cost - lowest);
                if (extra > most_extra) {
                    return false;
                }
            }
            if (exit == Exit::corner) {
                const Node before = node;
                if (!enter(horizontal, col_offset) || !enter(vertical, row_offset)) {
                    return false;
                }
                node = before;
                return enter(vertical, row_offset) && enter(horizontal, col_offset);
            }
            return exit == Exit::row ? enter(vertical, row_offset) : enter(horizontal, col_offset);
        });
        if (!is_clear) {
            const Step stop = graph_.layout.position(node);
            if (const Cell cell{stop.down, stop.right}; !map_->is_open(cell)) {
                from.roadblock = span(from.cell, cell);
            }
            return blocked;
        }
        const double whole = (lowest + extra + (1 - entered_at) * (cell_cost - lowest)) * length;
        return whole <= limit ? whole : blocked;
    }

    [[nodiscard]] Move move_from(Node node, Direction side) const {
        return graph_.has_links_at(node) ? wrapping_move(graph_, node, side) : inner_move(graph_, node, side);
    }

    /// The move past a corner of three hexes, with the cost of the line from there on. A line can graze a
    /// hex that is off the map, and so may leave by the other side of `exit`.
    [[nodiscard]] Move round_corner(Node node, HexExit& exit) const {
        const Layout& layout = graph_.layout;
        const auto is_on_map = [&](Direction side) {
            return layout.contains(layout.wrapped(layout.neighbor(layout.cell(node), Hex::steps[side])));
        };
        if (!is_on_map(exit.side)) {
            std::swap(exit.side, exit.grazed);
        }
        const Move move = move_from(node, exit.side);
        if (!is_on_map(exit.grazed) || move.cost == blocked) {
            return move;
        }
        const Move grazing = move_from(node, exit.grazed);
        const Direction across = direction_of<Hex>(Hex::steps[exit.side] - Hex::steps[exit.grazed]);
        const auto is_allowed = [&](Node from, Direction side) {
            return move_from(from, side).cost != blocked;
        };
        if (grazing.cost == blocked || !exit.runs_between) {
            return {move.to, grazing.cost != blocked && is_allowed(grazing.to, across) ? move.cost : blocked};
        }
        const bool is_clear = is_allowed(grazing.to, exit.side) &&
                              (is_allowed(grazing.to, across) || is_allowed(move.to, opposite(across)));
        return {move.to, is_clear ? std::max(move.cost, grazing.cost) : blocked};
    }

    [[nodiscard]] double follow_hexes(Cell from, Step line, double replaced) const {
        const double length = std::sqrt(squared_length<Hex>(line));
        Move last{node_of(from), cost_of(from)};
        double entered_at = 0;
        double sum = 0;
        const auto is_affordable = [&](double progress) {
            sum += (progress - std::exchange(entered_at, progress)) * last.cost * length;
            return sum <= replaced * allowance;
        };
        const bool is_clear = follow_hex_segment(line, [&](HexExit& exit) {
            if (!is_affordable(exit.progress)) {
                return false;
            }
            last = exit.grazed == exit.side ? move_from(last.to, exit.side) : round_corner(last.to, exit);
            return last.cost != blocked;
        });
        return is_clear && is_affordable(1) ? sum : blocked;
    }

    const M* map_;
    Graph graph_;
};

} // namespace swiftroute::detail
