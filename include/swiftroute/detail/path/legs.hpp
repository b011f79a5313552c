// A path as straight legs, and driving along one.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/path/path_moves.hpp>
#include <swiftroute/detail/turning/compass.hpp>

#include <array>
#include <cmath>

namespace swiftroute::detail {

/// So many moves in one direction.
struct Stride {
    Direction direction;
    int moves;
};

/// A shortest way across open ground: two directions that are next to each other, and how far to go in each.
template <MoveKind Moves>
[[nodiscard]] std::array<Stride, 2> strides_across(Step span) {
    for (Bearing bearing = 0;; ++bearing) {
        // Any two such steps span an area of 1, so the solution is whole.
        const auto& one = Compass<Moves>::points[bearing];
        const auto& other = Compass<Moves>::points[Compass<Moves>::turned(bearing, 1)];
        const int first = span.down * other.step.right - span.right * other.step.down;
        const int second = span.right * one.step.down - span.down * one.step.right;
        if (first >= 0 && second >= 0) {
            return {{{one.direction, first}, {other.direction, second}}};
        }
    }
}

template <CellGraph G>
[[nodiscard]] SWIFTROUTE_COLD Move far_move_of_path(const G graph, Node node, Direction direction) {
    const Move move = wrapping_move(graph, node, direction);
    return {move.to, has_cheaper_link(graph, node, move) ? blocked : move.cost};
}

/// A move for a new path. Its cost is `blocked` if it cannot be made, or if a link would take its place.
template <CellGraph G>
[[nodiscard]] Move move_of_path(const G& graph, Node node, Direction direction) {
    return graph.has_links_at(node) ? far_move_of_path(graph, node, direction)
                                    : inner_move(graph, node, direction);
}

/// Whether two costs are equal but for rounding. `cost` is finite.
template <CellGraph G>
[[nodiscard]] bool is_same_cost(double other, double cost) {
    constexpr double rounding = 1e-12;
    return std::abs(other - cost) <= (G::whole_costs ? 0 : cost * rounding);
}

} // namespace swiftroute::detail
