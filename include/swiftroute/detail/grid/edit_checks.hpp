// Checking the arguments of a grid's edits.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/grid/directions.hpp>
#include <swiftroute/detail/grid/layout.hpp>
#include <swiftroute/wrap.hpp>

namespace swiftroute::detail {

/// The direction of the move between two cells of the grid, or `direction_count` if there is none. On a
/// narrow map that wraps, the move that crosses no edge is preferred.
template <MoveKind Moves>
[[nodiscard]] Direction direction_between(const Layout& layout, Cell from, Cell to) {
    const Direction direct = direction_of<Moves>(layout.position(to) - layout.position(from));
    return direct < direction_count<Moves> ? direct : direction_of<Moves>(step_between(layout, from, to));
}

/// The side of `from` that it shares with `to`. Refuses cells that share none.
template <MoveKind Moves>
[[nodiscard]] Direction checked_side(const Layout& layout, Cell from, Cell to) {
    layout.require(from, "cell");
    layout.require(to, "cell");
    const Direction side = direction_between<Moves>(layout, from, to);
    if (side >= Moves::sides) {
        refuse("cells ", from, " and ", to, " share no side, so there is no such move to forbid or allow");
    }
    return side;
}

inline void require_link_ends(const Layout& layout, Cell from, Cell to) {
    layout.require(from, "a link's start");
    layout.require(to, "a link's end");
    if (from == to) {
        refuse("a link must join two different cells, but both its ends are ", from);
    }
}

inline void require_link(const Layout& layout, Cell from, Cell to, double cost) {
    require_link_ends(layout, from, to);
    if (cost == blocked || !is_valid_cost<double>(cost)) {
        refuse("the link from ", from, " to ", to, " costs ", cost,
               ", but must cost more than 0 and at most 1e298",
               cost == blocked ? ": use unlink to remove it" : "");
    }
}

inline void require_can_wrap(const Layout& layout, Wrap edges) {
    layout.require_cells();
    if (layout.hexagonal() && layout.rows() % 2 != 0 && joins_rows(edges)) {
        refuse("a grid of hexes with ", layout.rows(), " rows cannot wrap them: it needs an even number");
    }
}

inline void require_assignable(const Layout& target, const Layout& source) {
    target.require_cells();
    source.require_cells();
    if (source.rows() != target.rows() || source.cols() != target.cols()) {
        refuse("a grid of ", source.rows(), " x ", source.cols(), " cannot be assigned to one of ",
               target.rows(), " x ", target.cols());
    }
}

} // namespace swiftroute::detail
