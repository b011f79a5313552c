// Telling a path's moves from its links, and following a move across a wrapped edge.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/grid/grid_graph.hpp>

#include <cstddef>
#include <span>

namespace swiftroute::detail {

struct Move {
    Node to;
    double cost; ///< `blocked` if the move cannot be made.
};

/// The move from an open cell, as if no edge wrapped and there were no links.
template <CellGraph G>
[[nodiscard]] Move inner_move(const G& graph, Node node, Direction direction) {
    using Moves = typename G::Moves;
    const auto junction = graph.leaving(node);
    return {graph.layout.after(node, Moves::steps[direction]),
            has(junction.moves, direction) ? junction.cost(direction, length_of<Moves>(direction)) : blocked};
}

/// The same, but it may cross a wrapped edge. The graph is copied, so that a caller's can stay in registers.
template <CellGraph G>
[[nodiscard]] SWIFTROUTE_NOINLINE Move wrapping_move(const G graph, Node node, Direction direction) {
    using Moves = typename G::Moves;
    if constexpr (G::may_have_links) {
        if (graph.has_links_at(node)) {
            const Cell from = graph.layout.cell(node);
            if (const Cell to = across_edge<Moves>(graph.layout, from, direction);
                graph.layout.contains(to)) {
                return {graph.layout.node(to),
                        can_move_across(*graph.passability, nullptr, from, direction)
                            ? length_of<Moves>(direction) * graph.cost_of(graph.layout.node(to))
                            : blocked};
            }
        }
    }
    return inner_move(graph, node, direction);
}

/// Whether a link joins the same two cells as `move`, for less.
template <CellGraph G>
[[nodiscard]] bool has_cheaper_link(const G& graph, [[maybe_unused]] Node from, [[maybe_unused]] Move move) {
    if constexpr (G::may_have_links) {
        const Links::Number number =
            graph.has_links() ? graph.far_moves->links.find(from, move.to) : Links::none;
        return number != Links::none && graph.far_moves->links[number].cost < move.cost;
    } else {
        return false;
    }
}

/// Whether a path that lists these two open cells, one after the other, takes a link between them.
template <CellGraph G>
[[nodiscard]] bool is_link_step(const G& graph, Cell from, Cell to) {
    using Moves = typename G::Moves;
    const Node node = graph.layout.node(from);
    if (!graph.has_links_at(node)) {
        return false;
    }
    const Direction direction = direction_of<Moves>(step_between(graph.layout, from, to));
    return has_cheaper_link(graph, node,
                            direction < direction_count<Moves> ? wrapping_move(graph, node, direction)
                                                               : Move{graph.layout.node(to), blocked});
}

/// Cuts a path that can be driven at each link, and calls `visit` with each piece. None is empty.
template <CellGraph G, class Visit>
void for_each_stretch(const G& graph, std::span<const Cell> path, Visit visit) {
    while (!path.empty()) {
        std::size_t size = graph.has_links() ? 1 : path.size();
        while (size < path.size() && !is_link_step(graph, path[size - 1], path[size])) {
            ++size;
        }
        visit(path.first(size));
        path = path.subspan(size);
    }
}

} // namespace swiftroute::detail
