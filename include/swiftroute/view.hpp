// View: a map that reads the caller's own data through a function, and copies none of it.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/containers/pool.hpp>
#include <swiftroute/detail/false_once_moved.hpp>
#include <swiftroute/detail/grid/cell_space.hpp>
#include <swiftroute/detail/grid/view_cells.hpp>
#include <swiftroute/map.hpp>

#include <algorithm>
#include <utility>

namespace swiftroute {

/// A function that gives either the cost of a cell, `f(cell)`, or the whole cost of a move between
/// neighbors, `f(from, to)`. Either may return `blocked`.
template <class F>
concept CostFunction = CellCostFunction<const F> || MoveCostFunction<const F>;

/// The function is called only for cells on the map, and only during a search, so the data may
/// change between searches. Threads that share a view call it at the same time. A cost that is not
/// positive, or is below `lowest_cost`, makes the search throw `std::invalid_argument`.
template <CostFunction CostOf, MoveKind Moves = Four>
class View : public detail::CellSpace<View<CostOf, Moves>> {
public:
    /// `lowest_cost` promises that nothing costs less for each unit of length. It makes searches
    /// faster; 0 promises nothing.
    View(int rows, int cols, CostOf cost_of, double lowest_cost = 0)
        : layout_(rows, cols, Moves::hexagonal), cost_of_(std::move(cost_of)), lowest_cost_(lowest_cost) {
        if (!(lowest_cost >= 0 && lowest_cost <= highest_cost<double>)) {
            detail::refuse("lowest_cost is ", lowest_cost, ", but must be a finite number of zero or more");
        }
        // A promise of 0.7 has to cover data of 0.7f, which is a little less.
        constexpr double within_float = 1e38;
        lowest_cost_ = std::min<double>(lowest_cost, static_cast<float>(std::min(lowest_cost, within_float)));
    }

    [[nodiscard]] int rows() const { return layout_.rows(); }
    [[nodiscard]] int cols() const { return layout_.cols(); }
    [[nodiscard]] bool contains(Cell cell) const { return layout_.contains(cell); }

    /// Where the function prices moves, every cell on the map counts as open.
    [[nodiscard]] bool is_open(Cell cell) const {
        if constexpr (CellCostFunction<const CostOf>) {
            return contains(cell) && cost(cell) != blocked;
        } else {
            return contains(cell);
        }
    }

    /// `blocked` for a roadblock. Refuses a cell off the map.
    [[nodiscard]] double cost(Cell cell) const
        requires CellCostFunction<const CostOf>
    {
        layout_.require(cell, "cell");
        return graph().cell_cost(cell);
    }

    // The rest is for the search engines.

    [[nodiscard]] detail::GridGraph<detail::ViewCells<CostOf, Moves>> graph() const {
        if (!is_valid_.value) {
            detail::refuse("the map was moved from");
        }
        return detail::GridGraph(detail::ViewCells<CostOf, Moves>(layout_, &cost_of_, lowest_cost_));
    }
    [[nodiscard]] const detail::Pool& pool() const { return pool_; }

private:
    detail::Layout layout_;
    CostOf cost_of_;
    double lowest_cost_;
    detail::Pool pool_;
    detail::FalseOnceMoved is_valid_{true};
};

/// A `View`, with the function's type deduced. Keep it between queries: it holds their scratch memory.
template <MoveKind Moves = Four, CostFunction CostOf>
[[nodiscard]] View<CostOf, Moves> make_view(int rows, int cols, CostOf cost_of, double lowest_cost = 0) {
    return {rows, cols, std::move(cost_of), lowest_cost};
}

} // namespace swiftroute
