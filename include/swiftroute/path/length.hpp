// How long a path is, whatever it costs.
#pragma once

#include <swiftroute/grid/cell_list.hpp>
#include <swiftroute/grid/map.hpp>

#include <cmath>
#include <cstddef>

namespace swiftroute {

/// The length, in cells, of the straight lines that join a path's cells or a list of waypoints.
template <Map M>
[[nodiscard]] double path_length(const M& map, CellList points) {
    const detail::Layout layout = map.graph().layout;
    const auto cells = points.cells();
    detail::require_all(layout, cells, "path cell");
    double length = 0;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        length += std::sqrt(detail::squared_length<MovesOf<M>>(layout.position(cells[index]) -
                                                               layout.position(cells[index - 1])));
    }
    return length;
}

} // namespace swiftroute
