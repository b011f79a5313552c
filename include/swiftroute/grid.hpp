// Grid: a map that owns its cells and can be edited.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/cost.hpp>
#include <swiftroute/detail/containers/pool.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/grid/cell_space.hpp>
#include <swiftroute/detail/grid/copying.hpp>
#include <swiftroute/detail/grid/edit_checks.hpp>
#include <swiftroute/detail/grid/grid_graph.hpp>
#include <swiftroute/detail/grid/grid_store.hpp>
#include <swiftroute/detail/grid/matrix.hpp>
#include <swiftroute/detail/grid/stored_cells.hpp>
#include <swiftroute/map.hpp>
#include <swiftroute/moves.hpp>
#include <swiftroute/wrap.hpp>

#include <concepts>
#include <initializer_list>
#include <utility>

namespace swiftroute {

/// A rectangle of cells, each open or blocked and each with a cost. A move costs the cell that it
/// enters, times its length.
///
/// A cell off the grid or a cost that `is_valid_cost` rejects throws `std::invalid_argument`, and a
/// refused edit changes nothing. An edit takes constant time for each cell. Const calls, searches
/// included, are safe from any number of threads; an edit needs the grid to itself.
template <CostKind Cost = Unit, MoveKind Moves = Four>
class Grid : public detail::CellSpace<Grid<Cost, Moves>> {
    static constexpr bool unit = std::same_as<Cost, Unit>;

public:
    using cost_type = Cost;
    using moves_type = Moves;

    /// Every cell open, at cost 1. Refuses a size that `is_valid_size` rejects.
    Grid(int rows, int cols) : Grid(from_function(rows, cols, [](Cell) { return 1.0; })) {}

    /// From rows of 0 (open road) and 1 (roadblock).
    Grid(std::initializer_list<std::initializer_list<int>> rows)
        requires unit
        : Grid(from_roadblocks(rows)) {}

    template <Matrix Rows>
        requires unit
    Grid(const Rows& rows) : Grid(from_roadblocks(rows)) {} // NOLINT(*-explicit-*): as the list above

    /// From a grid of another type. What this type cannot hold is refused, never dropped.
    template <CostKind OtherCost, MoveKind OtherMoves>
    explicit Grid(const Grid<OtherCost, OtherMoves>& other)
        : Grid(from_function(other.graph().layout.rows(), other.cols(),
                             [&](Cell cell) { return other.cost(cell); })) {
        detail::copy_closed_costs(other, *this);
        wrap(other.wrapping());
        detail::copy_links(other, *this);
        detail::copy_forbidden_moves(other, *this);
    }

    Grid(const Grid&) = default;
    Grid(Grid&&) noexcept = default;
    Grid& operator=(const Grid& other) {
        *this = Grid(other);
        return *this;
    }
    Grid& operator=(Grid&& other) noexcept {
        if (this != &other) {
            store_ = std::move(other.store_);
            pool_ = std::move(other.pool_);
        }
        return *this;
    }
    ~Grid() = default;

    /// From rows of costs. A `blocked` cell costs 1 if it is opened later.
    template <Matrix Rows = std::initializer_list<std::initializer_list<double>>>
    [[nodiscard]] static Grid from_costs(const Rows& rows) {
        return Grid(Store(detail::layout_of(rows, Moves::hexagonal),
                          [&](Cell cell) { return detail::value_at(rows, cell); }));
    }

    /// From `rows` x `cols` costs in one buffer, row after row.
    template <NumberRow Buffer = std::initializer_list<double>>
    [[nodiscard]] static Grid from_costs(int rows, int cols, const Buffer& costs) {
        detail::require_buffer_size(rows, cols, std::size(costs));
        return from_function(rows, cols,
                             [&](Cell cell) { return std::begin(costs)[cell.row * cols + cell.col]; });
    }

    /// Calls `cost_of` once for each cell, row by row.
    template <CellCostFunction CostOf>
    [[nodiscard]] static Grid from_function(int rows, int cols, CostOf cost_of) {
        return Grid(Store(detail::Layout(rows, cols, Moves::hexagonal), cost_of));
    }

    [[nodiscard]] int rows() const { return layout().rows(); }
    [[nodiscard]] int cols() const { return layout().cols(); }
    [[nodiscard]] bool contains(Cell cell) const { return layout().contains(cell); }

    /// False for a roadblock, and for any cell off the grid.
    [[nodiscard]] bool is_open(Cell cell) const {
        return contains(cell) && passability().open().test(layout().node(cell));
    }

    /// `blocked` for a roadblock.
    [[nodiscard]] double cost(Cell cell) const {
        const detail::Node node = node_of(cell);
        return passability().open().test(node) ? store_.costs()[node] : blocked;
    }

    /// The cost that the cell has, or will have again once it is opened.
    [[nodiscard]] double cost_when_open(Cell cell) const { return store_.costs()[node_of(cell)]; }

    /// Whether the cell is closed only by `set_cost(cell, blocked)`, so that another cost reopens it.
    [[nodiscard]] bool is_blocked_by_cost(Cell cell) const {
        return store_.costs().is_suspended(node_of(cell));
    }

    /// Whether both cells are on the grid and share a side, as `forbid` and `allow` require.
    [[nodiscard]] bool share_side(Cell a, Cell b) const {
        return contains(a) && contains(b) && detail::direction_between<Moves>(layout(), a, b) < Moves::sides;
    }

    /// False for cells that share no side.
    [[nodiscard]] bool is_forbidden(Cell from, Cell to) const {
        return share_side(from, to) &&
               passability().is_forbidden(layout().node(from),
                                          detail::direction_between<Moves>(layout(), from, to));
    }

    [[nodiscard]] bool has_forbidden_moves() const { return passability().has_forbidden_moves(); }

    /// Calls `visit(from, to)` for each forbidden move.
    template <std::invocable<Cell, Cell> Visit>
    void for_each_forbidden_move(Visit visit) const {
        if (has_forbidden_moves()) {
            for_each_cell([&](Cell cell) {
                for (detail::Direction side = 0; side < Moves::sides; ++side) {
                    if (passability().is_forbidden(layout().node(cell), side)) {
                        visit(cell, layout().wrapped(layout().neighbor(cell, Moves::steps[side])));
                    }
                }
            });
        }
    }

    [[nodiscard]] bool has_links() const { return store_.far_store().has_links(); }
    [[nodiscard]] Wrap wrapping() const { return layout().wrapping(); }

    /// `blocked` if there is no such link.
    [[nodiscard]] double link_cost(Cell from, Cell to) const {
        return store_.far_store().link_cost(node_of(from), node_of(to));
    }

    /// Calls `visit(from, to, cost)` for each link, in no stated order.
    template <std::invocable<Cell, Cell, double> Visit>
    void for_each_link(Visit visit) const {
        store_.far_store().for_each_link([&](const detail::Links::Link& link) {
            visit(layout().cell(link.from), layout().cell(link.to), link.cost);
        });
    }

    /// Calls `visit` for each cell, row by row.
    template <std::invocable<Cell> Visit>
    void for_each_cell(Visit visit) const {
        layout().require_cells();
        detail::for_each_cell_in(store_.whole(), visit);
    }

    /// Makes roadblocks, which keep their costs. An area must lie wholly on the grid.
    void close(Cell cell) { store_.set_open(single(cell), false); }
    void close(const Area& area) { store_.set_open(checked(area), false); }

    /// Closes each cell for which `should_close` is true. It is asked about all before any is closed.
    template <std::predicate<Cell> ShouldClose>
    void close_if(ShouldClose should_close) {
        layout().require_cells();
        store_.close_if(should_close);
    }

    /// A reopened cell has the cost that it had before.
    void open(Cell cell) { store_.set_open(single(cell), true); }
    void open(const Area& area) { store_.set_open(checked(area), true); }

    /// A cost of `blocked` closes an open cell until it is given another cost, or is opened. A cell that
    /// is closed in any other way stays closed.
    void set_cost(Cell cell, double cost)
        requires(!unit)
    {
        set_cost(single(cell), cost);
    }

    void set_cost(const Area& area, double cost)
        requires(!unit)
    {
        detail::require_cost<Cost>(area.corner, cost);
        store_.set_cost(checked(area), cost);
    }

    /// Forbids the move from one cell to the next, in that direction only. The two must share a side.
    void forbid(Cell from, Cell to) { set_forbidden(from, to, true); }
    void allow(Cell from, Cell to) { set_forbidden(from, to, false); }

    /// Adds a move from one cell to any other, in that direction only, or changes its cost. That is the
    /// whole cost of the move, whatever the cells cost. It works while both cells are open.
    void link(Cell from, Cell to, double cost) {
        detail::require_link(layout(), from, to, cost);
        store_.set_link(from, to, cost);
    }

    /// Does nothing if there is no such link.
    void unlink(Cell from, Cell to) {
        detail::require_link_ends(layout(), from, to);
        store_.set_link(from, to, blocked);
    }

    /// Joins opposite edges, or parts them. A move across such an edge is like any other. Hexes can wrap
    /// their rows only if they have an even number. It takes time for each cell on the edge, and each link.
    void wrap(Wrap edges) {
        detail::require_can_wrap(layout(), edges);
        store_.set_wrap(edges);
    }

    /// Takes on all that a grid of the same size holds. Only the differences count as edits, so whatever
    /// is derived from this grid catches up cheaply.
    void assign(const Grid& other) {
        detail::require_assignable(layout(), other.layout());
        store_.assign(other.store_);
    }

    /// Calls `visit` for each cell that `assign(other)` would change.
    template <std::invocable<Cell> Visit>
    void for_each_difference(const Grid& other, Visit visit) const {
        detail::require_assignable(layout(), other.layout());
        store_.for_each_difference(other.store_, visit);
    }

    /// Equal in size, roadblocks, costs (those under roadblocks too), forbidden moves, links and wrapping.
    friend bool operator==(const Grid& a, const Grid& b) { return a.store_.holds_same(b.store_); }

    // The rest is for the search engines.

    [[nodiscard]] detail::GridGraph<detail::StoredCells<Cost, Moves>> graph() const {
        layout().require_cells();
        return detail::GridGraph(detail::StoredCells<Cost, Moves>{
            layout(), passability().exits(), store_.costs().data(), store_.costs().lowest(),
            has_forbidden_moves(), store_.far_moves(), &passability()});
    }
    [[nodiscard]] const detail::Pool& pool() const { return pool_; }
    [[nodiscard]] const detail::EditLog& log() const { return store_.log(); }
    [[nodiscard]] const detail::Passability<Moves>& passability() const { return store_.passability(); }

    /// Whether only roadblocks matter: all open cells cost the same, and no move is forbidden or added.
    [[nodiscard]] bool is_uniform() const {
        return store_.costs().is_uniform() && !has_forbidden_moves() && store_.far_moves() == nullptr;
    }

    /// Whether it has ever had a link or wrapped, so that a path may jump between cells no longer joined.
    [[nodiscard]] bool has_had_far_moves() const { return store_.far_store().has_been_used(); }

private:
    using Store = detail::GridStore<Cost, Moves>;

    explicit Grid(Store&& store) : store_(std::move(store)) {}

    template <Matrix Rows>
    static Grid from_roadblocks(const Rows& rows) {
        return Grid(Store(detail::layout_of(rows, Moves::hexagonal),
                          [&](Cell cell) { return detail::unit_cost_at(rows, cell); }));
    }

    [[nodiscard]] const detail::Layout& layout() const { return store_.layout(); }
    [[nodiscard]] Area checked(const Area& area) const {
        layout().require(area);
        return area;
    }

    [[nodiscard]] Area single(Cell cell) const {
        layout().require(cell, "cell");
        return {cell, 1, 1};
    }

    [[nodiscard]] detail::Node node_of(Cell cell) const { return layout().node(single(cell).corner); }

    void set_forbidden(Cell from, Cell to, bool forbidden) {
        store_.set_forbidden(from, detail::checked_side<Moves>(layout(), from, to), forbidden);
    }

    Store store_;
    detail::Pool pool_;
};

namespace detail {

template <class M>
inline constexpr bool is_grid = false;

template <class Cost, class Moves>
inline constexpr bool is_grid<Grid<Cost, Moves>> = true;

} // namespace detail

/// Any `Grid<Cost, Moves>`.
template <class G>
concept GridKind = detail::is_grid<G>;

} // namespace swiftroute
