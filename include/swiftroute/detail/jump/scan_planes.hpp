// The scan lines of a grid's rows and, if it has diagonals, of its columns.
#pragma once

#include <swiftroute/detail/jump/scan_lines.hpp>
#include <swiftroute/detail/tile_flood/tiles.hpp>

#include <algorithm>
#include <cstddef>

namespace swiftroute::detail {

/// A plane with its rows and columns swapped.
[[nodiscard]] SWIFTROUTE_NOINLINE inline BitPlane swapped_plane(const BitPlane& plane, const Layout& layout,
                                                                const Layout& swapped) {
    BitPlane result(swapped.node_count());
    for_each_tile(layout, [&](Cell corner) {
        const Word tile = transposed(read_tile(plane, layout, corner));
        const auto height = static_cast<std::size_t>(std::min(layout.rows() - corner.row, 8));
        for (int col = 0; tile != 0 && col < std::min(layout.cols() - corner.col, 8); ++col) {
            result.write(swapped.node({corner.col + col, corner.row}), height, tile >> (8 * col));
        }
    });
    return result;
}

struct ScanPlanes {
    /// `rows.stops`, if there are any, must be set.
    SWIFTROUTE_NOINLINE void build(const BitPlane& open, const Layout& layout, bool diagonals) {
        rows.build(open, layout.node_count(), static_cast<std::size_t>(layout.stride()));
        if (diagonals) {
            swapped = Layout(layout.cols(), layout.rows(), false);
            swapped_open = swapped_plane(open, layout, swapped);
            if (!rows.stops.empty()) {
                columns.stops = swapped_plane(rows.stops, layout, swapped);
            }
            columns.build(swapped_open, swapped.node_count(), static_cast<std::size_t>(swapped.stride()));
        }
    }

    /// Catches up with a change to whether one cell is open, or is a stop.
    SWIFTROUTE_NOINLINE void update(const BitPlane& open, Cell cell, Node node) {
        rows.update(open, node);
        if (!swapped_open.empty()) {
            const Node twin = swapped.node({cell.col, cell.row});
            swapped_open.set(twin, open.test(node));
            if (!rows.stops.empty()) {
                columns.stops.set(twin, rows.stops.test(node));
            }
            columns.update(swapped_open, twin);
        }
    }

    /// How many turns the scans in one direction could meet.
    [[nodiscard]] std::size_t turn_count() const { return rows.turn_count(); }

    ScanLines rows;

    // With diagonals: the grid again, with its rows and columns swapped.
    Layout swapped;
    BitPlane swapped_open;
    ScanLines columns;
};

} // namespace swiftroute::detail
