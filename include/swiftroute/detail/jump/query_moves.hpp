// The moves between neighbors that one search may make.
#pragma once

#include <swiftroute/detail/grid/avoided_cells.hpp>
#include <swiftroute/detail/grid/stored_cells.hpp>
#include <swiftroute/detail/jump/square_grid_view.hpp>

#include <bit>

namespace swiftroute::detail {

template <class Visit>
void for_each_of(MoveSet moves, Visit visit) {
    for (; moves != 0; moves &= moves - 1) {
        visit(static_cast<Direction>(std::countr_zero(moves)));
    }
}

/// Those of a grid that keep clear of the avoided cells. Unless `is_forward`, they are turned round.
template <SquareMoves Moves>
struct QueryMoves {
    const SquareGridView<Moves>* grid;
    const AvoidedCells* avoided;
    bool is_forward;

    [[nodiscard]] MoveSet at(Node node) const {
        const bool is_as_stored =
            !is_beside_avoided(node) && (is_forward || !grid->passability->has_forbidden_moves());
        return is_as_stored ? grid->passability->exits()[node] : work_out(node);
    }

private:
    [[nodiscard]] bool is_beside_avoided(Node node) const {
        return avoided != nullptr && avoided->may_affect(node);
    }

    [[nodiscard]] SWIFTROUTE_NOINLINE MoveSet work_out(Node node) const {
        const StoredCells<Unit, Moves> cells{grid->layout(), grid->passability->exits(), nullptr, 1,
                                             grid->passability->has_forbidden_moves()};
        const auto on_map = [&](Node at) {
            return is_forward ? cells.leaving(at).moves : cells.arriving(at).moves;
        };
        return is_beside_avoided(node)
                   ? on_map(node) & avoided->open_moves<Moves>(cells.layout, node, is_forward, on_map)
                   : on_map(node);
    }
};

} // namespace swiftroute::detail
