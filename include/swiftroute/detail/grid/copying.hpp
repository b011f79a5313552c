// Copying to one grid what another holds besides its roadblocks and the costs of its open cells.
//
// The target may be of another type, and refuses what it cannot hold. Row 0 goes to its row `first_row`.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/cost.hpp>

#include <concepts>

namespace swiftroute::detail {

[[nodiscard]] constexpr Cell moved_down(Cell cell, int rows) { return {cell.row + rows, cell.col}; }

/// The costs under roadblocks, and which of those another cost would reopen. They are closed in `target`.
template <class Source, class Target>
void copy_closed_costs(const Source& source, Target& target, [[maybe_unused]] int first_row = 0) {
    if constexpr (!std::same_as<typename Source::cost_type, Unit>) {
        source.for_each_cell([&](Cell cell) {
            if (source.is_open(cell)) {
                return;
            }
            const double cost = source.cost_when_open(cell);
            if constexpr (std::same_as<typename Target::cost_type, Unit>) {
                require_cost<Unit>(cell, cost);
            } else {
                const Cell copy = moved_down(cell, first_row);
                if (cost != 1) {
                    target.set_cost(copy, cost);
                }
                if (source.is_blocked_by_cost(cell)) {
                    target.open(copy);
                    target.set_cost(copy, blocked);
                }
            }
        });
    }
}

template <class Source, class Target>
void copy_links(const Source& source, Target& target, int first_row = 0) {
    source.for_each_link([&](Cell from, Cell to, double cost) {
        target.link(moved_down(from, first_row), moved_down(to, first_row), cost);
    });
}

/// `target` must already wrap as `source` does.
template <class Source, class Target>
void copy_forbidden_moves(const Source& source, Target& target, int first_row = 0) {
    source.for_each_forbidden_move(
        [&](Cell from, Cell to) { target.forbid(moved_down(from, first_row), moved_down(to, first_row)); });
}

} // namespace swiftroute::detail
