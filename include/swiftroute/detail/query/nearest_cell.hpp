// The cells that are nearest to a point in a straight line.
#pragma once

#include <swiftroute/detail/query/nearest.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace swiftroute::detail {

/// All the open cells that tie for nearest to `point`, in row-major order.
template <Map M>
[[nodiscard]] std::vector<Cell> nearest_open_cells(const M& map, Cell point) {
    const Geometry geometry{map.graph().layout, MovesOf<M>::distance};
    geometry.layout.require(point, "cell");
    std::vector<Cell> cells;
    double least = infinity;
    // Each box is twice as wide as the last, until one holds a cell and all that are as near.
    double radius = 0;
    while (true) {
        cells.clear();
        geometry.for_each_cell_around(point, radius, [&](Cell cell, Step offset) {
            if (const double squared = geometry.squared_length(offset);
                squared <= least && map.is_open(cell)) {
                if (squared < least) {
                    cells.clear();
                }
                cells.insert(std::upper_bound(cells.begin(), cells.end(), cell), cell);
                least = squared;
            }
        });
        if (least <= squared_radius(radius) || radius > std::max(map.rows(), map.cols())) {
            return cells;
        }
        radius = std::min(2 * radius + 1, std::sqrt(least));
    }
}

/// Where a partial route to `point` ends, if closeness is measured in a straight line.
template <Map M>
[[nodiscard]] Cell closest_reached_cell(const M& map, Cell start, Cell point) {
    const auto graph = map.graph();
    const auto work = map.pool().template lease<Workspace>();
    const Options options{.partial = true};
    Targets::Question question = question_for(graph, {&point, 1}, 1, options);
    question.geometry.distance = [](Step offset) { return std::sqrt(squared_length<MovesOf<M>>(offset)); };
    CheapestFirst search(graph, work->tree, work->open);
    Route summary;
    find_targets(map, graph, search.engine(), *work, {&start, 1}, question, options, summary);
    return graph.layout.cell(work->targets.closest().value_or(graph.layout.node(start)));
}

} // namespace swiftroute::detail
