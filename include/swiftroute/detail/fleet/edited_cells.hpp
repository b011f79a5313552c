// Which cells of a map must be read again since a Fleet last saw it.
#pragma once

#include <swiftroute/detail/function_ref.hpp>
#include <swiftroute/grid.hpp>

namespace swiftroute::detail {

/// Visits each cell whose moves may have changed since `version`, some more than once. For a view, or
/// another grid, that is every cell.
template <Map M>
void for_each_cell_edited_since(const M& map, [[maybe_unused]] const Version& version,
                                FunctionRef<void(Cell)> visit) {
    if constexpr (GridKind<M>) {
        if (map.log().knows(version)) {
            const Layout layout = map.graph().layout;
            map.log().for_each_area_since(version.revision, layout, [&](const Area& area) {
                for_each_cell_in(with_border(area), [&](Cell beyond) {
                    if (const Cell cell = layout.wrapped(beyond); layout.contains(cell)) {
                        visit(cell);
                    }
                });
            });
            return;
        }
    }
    for_each_cell_in({{0, 0}, map.rows(), map.cols()}, visit);
}

} // namespace swiftroute::detail
