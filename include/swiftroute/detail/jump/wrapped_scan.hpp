// Where a scan can go on across a wrapped edge as if there were none.
#pragma once

#include <swiftroute/detail/jump/stop_index.hpp>

#include <optional>

namespace swiftroute::detail {

/// The cell on the other edge, unless a route could need to turn there or at `position`, which is a bare
/// edge. The cell before that has the moves `behind`.
template <SquareMoves Moves>
[[nodiscard]] std::optional<Step> scan_resumes_at(const SquareGridView<Moves>& grid,
                                                  const StopIndex<Moves>& index, Step position,
                                                  Direction heading, MoveSet behind) {
    const Layout& layout = grid.layout();
    const Step step = Moves::steps[heading];
    const bool is_vertical = heading <= down;
    if (JumpRules<Moves>::is_walk(heading) || layout.contains(layout.cell_at(position + step)) ||
        !(is_vertical ? layout.wraps_rows() : layout.wraps_cols())) {
        return std::nullopt;
    }
    const Step across = position - step * ((is_vertical ? layout.rows() : layout.cols()) - 1);
    const Node here = layout.node_at(position);
    const Node there = layout.node_at(across);
    const MoveSet flanks = is_vertical ? only(left) | only(right) : only(up) | only(down);
    const MoveSet common = behind & grid.passability->exits()[here] & grid.passability->exits()[there];
    const bool is_plain =
        index.is_bare_edge(there) && (common & flanks) == flanks && grid.cost(here) == grid.cost(there);
    return is_plain ? std::optional(across) : std::nullopt;
}

} // namespace swiftroute::detail
