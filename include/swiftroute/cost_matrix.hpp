// The costs from each of many cells to each of many others.
#pragma once

#include <swiftroute/cell_list.hpp>
#include <swiftroute/detail/query/cost_rows.hpp>
#include <swiftroute/detail/unsigned.hpp>

#include <cstddef>
#include <vector>

namespace swiftroute {

/// What `cost_matrix` returns.
struct CostMatrix {
    std::size_t sources = 0;
    std::size_t targets = 0;
    /// One row for each source.
    std::vector<double> costs;

    /// Infinite where there is no route, or either cell is closed. Refuses an index that is out of range.
    [[nodiscard]] double operator()(detail::Unsigned source_index, detail::Unsigned target_index) const {
        const std::size_t source = source_index.checked("the source's index");
        const std::size_t target = target_index.checked("the target's index");
        if (source >= sources || target >= targets) {
            detail::refuse("source ", source, ", target ", target, " is outside the ", sources, " x ",
                           targets, " matrix");
        }
        return costs[source * targets + target];
    }
};

/// The cost of a cheapest route from each source to each target. It takes at most one search for
/// each cell of the shorter list. A cell off the map throws `std::invalid_argument`.
template <Map M>
[[nodiscard]] CostMatrix cost_matrix(const M& map, CellList sources, CellList targets) {
    return detail::fill_matrix<CostMatrix>(map, sources.cells(), targets.cells(),
                                           [&](auto way, auto hubs, auto others, auto store) {
                                               detail::find_costs<way()>(map, hubs, others, store);
                                           });
}

} // namespace swiftroute
