// The members that make a grid or a view a SearchSpace.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/grid/grid_graph.hpp>
#include <swiftroute/detail/unsigned.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <numbers>
#include <utility>

namespace swiftroute::detail {

/// `Self` has `graph()` and `is_open(cell)`. Cells are numbered row by row.
template <class Self>
class CellSpace {
public:
    using State = Cell;

    [[nodiscard]] std::size_t size() const { return layout().cell_count(); }

    [[nodiscard]] std::size_t index(Cell cell) const {
        layout().require(cell, "cell");
        return row_major_index(cell, layout().cols());
    }

    [[nodiscard]] Cell state(Unsigned number) const {
        const std::size_t index = number.checked("the index of a cell");
        if (index >= size()) {
            refuse("index ", index, " is outside the ", layout().rows(), " x ", layout().cols(), " grid");
        }
        const auto cols = static_cast<std::size_t>(layout().cols());
        return {static_cast<int>(index / cols), static_cast<int>(index % cols)};
    }

    /// Calls `visit(to, cost)` for each move from a cell. A roadblock has none.
    template <std::invocable<Cell, double> Visit>
    void for_each_move(Cell from, Visit visit) const {
        auto graph = self().graph();
        graph.layout.require(from, "cell");
        graph.settings.diagonal = std::numbers::sqrt2;
        if (!self().is_open(from)) {
            return;
        }
        const Node node = graph.layout.node(from);
        MoveSet listed = 0;
        for_each_arc(graph, node, [&](const Arc<Step>& arc) {
            // Where a link joins two neighbors, they have one move between them, at the lower cost.
            const Step offset = graph.layout.offset(graph.place(node), arc.place);
            const Direction direction = direction_of<typename decltype(graph)::Moves>(offset);
            if (direction == detail::direction_count<typename decltype(graph)::Moves>) {
                visit(graph.layout.cell_at(arc.place), arc.cost);
            } else if (!has(std::exchange(listed, listed | only(direction)), direction)) {
                visit(graph.layout.cell_at(arc.place),
                      graph.has_links_at(node) ? graph.far_cost(graph, node, arc.to) : arc.cost);
            }
        });
    }

    /// No route between the two cells costs less.
    [[nodiscard]] double lower_bound(Cell from, Cell to) const {
        auto graph = self().graph();
        graph.layout.require(from, "cell");
        graph.layout.require(to, "cell");
        graph.aim_at(to);
        const Step offset = step_between(graph.layout, from, to);
        const double rate = std::min(graph.lowest_cost, graph.settings.bound.link_rate);
        return rate * exact_distance<typename decltype(graph)::Moves>(offset);
    }

private:
    friend Self;
    CellSpace() = default;

    [[nodiscard]] const Self& self() const { return static_cast<const Self&>(*this); }
    [[nodiscard]] Layout layout() const { return self().graph().layout; }
};

} // namespace swiftroute::detail
