// Grid: a map that owns its cells and can be edited.
#pragma once

#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/pool.hpp>
#include <swiftroute/grid/cell.hpp>
#include <swiftroute/grid/cost.hpp>
#include <swiftroute/grid/cost_layer.hpp>
#include <swiftroute/grid/edit_log.hpp>
#include <swiftroute/grid/grid_graph.hpp>
#include <swiftroute/grid/map.hpp>
#include <swiftroute/grid/matrix.hpp>
#include <swiftroute/grid/moves.hpp>
#include <swiftroute/grid/streets.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace swiftroute {

/// A rectangle of cells, each open or blocked and each with a cost. A move costs the cell that it
/// enters, times its length.
///
/// A cell off the grid or a cost that `is_valid_cost` rejects throws `std::invalid_argument`, and a
/// refused edit changes nothing. An edit takes constant time for each cell. Const calls, searches
/// included, are safe from any number of threads; an edit needs the grid to itself.
template <CostKind Cost = Unit, MoveKind Moves = Four>
class Grid {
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
        : Grid(from_function(other.rows(), other.cols(), [&](Cell cell) { return other.cost(cell); })) {
        if constexpr (!std::same_as<OtherCost, Unit>) {
            for_each_cell([&](Cell cell) {
                if (!is_open(cell)) {
                    detail::require_cost<Cost>(cell, other.cost_when_open(cell));
                    costs_.store(layout().node(cell), other.cost_when_open(cell));
                }
            });
        }
        other.for_each_forbidden_move([&](Cell from, Cell to) { forbid(from, to); });
    }

    Grid(const Grid&) = default;
    Grid(Grid&&) noexcept = default;
    Grid& operator=(const Grid& other) {
        *this = Grid(other);
        return *this;
    }
    Grid& operator=(Grid&& other) noexcept {
        if (this != &other) {
            streets_ = std::move(other.streets_);
            costs_ = std::move(other.costs_);
            log_ = std::move(other.log_);
            pool_ = std::move(other.pool_);
        }
        return *this;
    }
    ~Grid() = default;

    /// From rows of costs. A `blocked` cell costs 1 if it is opened later.
    template <Matrix Rows = std::initializer_list<std::initializer_list<double>>>
    [[nodiscard]] static Grid from_costs(const Rows& rows) {
        return Grid(
            detail::layout_of(rows, Moves::hexagonal),
            [&](Cell cell) { return detail::value_at(rows, cell); }, Building{});
    }

    /// From `rows` x `cols` costs in one buffer, row after row.
    template <RowOf<double> Buffer = std::initializer_list<double>>
    [[nodiscard]] static Grid from_costs(int rows, int cols, const Buffer& costs) {
        detail::require_buffer_size(rows, cols, std::size(costs));
        return from_function(rows, cols,
                             [&](Cell cell) { return std::begin(costs)[cell.row * cols + cell.col]; });
    }

    /// Calls `cost_of` once for each cell, row by row.
    template <CellCostFunction CostOf>
    [[nodiscard]] static Grid from_function(int rows, int cols, CostOf cost_of) {
        return Grid(detail::Layout(rows, cols, Moves::hexagonal), cost_of, Building{});
    }

    [[nodiscard]] int rows() const { return layout().rows(); }
    [[nodiscard]] int cols() const { return layout().cols(); }
    [[nodiscard]] bool contains(Cell cell) const { return layout().contains(cell); }

    /// False for a roadblock, and for any cell off the grid.
    [[nodiscard]] bool is_open(Cell cell) const {
        return contains(cell) && streets_.open().test(layout().node(cell));
    }

    /// `blocked` for a roadblock.
    [[nodiscard]] double cost(Cell cell) const {
        const detail::Node node = node_of(cell);
        return streets_.open().test(node) ? costs_[node] : blocked;
    }

    /// The cost that the cell has, or will have again once it is opened.
    [[nodiscard]] double cost_when_open(Cell cell) const { return costs_[node_of(cell)]; }

    /// Whether both cells are on the grid and share a side, as `forbid` and `allow` require.
    [[nodiscard]] bool share_side(Cell a, Cell b) const {
        return contains(a) && contains(b) && direction(a, b) < Moves::sides;
    }

    [[nodiscard]] bool is_forbidden(Cell from, Cell to) const {
        return share_side(from, to) && streets_.is_forbidden(layout().node(from), direction(from, to));
    }

    [[nodiscard]] bool has_forbidden_moves() const { return streets_.has_forbidden_moves(); }

    /// Calls `visit(from, to)` for each forbidden move.
    template <std::invocable<Cell, Cell> Visit>
    void for_each_forbidden_move(Visit visit) const {
        if (has_forbidden_moves()) {
            for_each_cell([&](Cell cell) {
                for (detail::Direction side = 0; side < Moves::sides; ++side) {
                    if (streets_.is_forbidden(layout().node(cell), side)) {
                        visit(cell, layout().neighbor(cell, Moves::steps[side]));
                    }
                }
            });
        }
    }

    /// Calls `visit` for each cell, row by row.
    template <std::invocable<Cell> Visit>
    void for_each_cell(Visit visit) const {
        detail::for_each_cell_in(whole(), visit);
    }

    void close(Cell cell) { close(single(cell)); }
    void close(const Area& area) {
        edit(area, [&](detail::Node node) { return set_open(node, false); });
    }

    /// Closes each cell for which `should_close` is true. It is asked about all before any is closed.
    template <std::predicate<Cell> ShouldClose>
    void close_if(ShouldClose should_close) {
        std::vector<detail::Word> chosen;
        for_each_word([&](Cell first, int count) {
            detail::Word cells = 0;
            for (int index = 0; index < count; ++index) {
                cells |= detail::Word{static_cast<bool>(should_close(Cell{first.row, first.col + index}))}
                         << index;
            }
            chosen.push_back(cells & streets_.open().window(layout().node(first)));
        });
        auto next = chosen.begin();
        for_each_word([&](Cell first, int count) {
            streets_.toggle_run(layout().node(first), static_cast<std::size_t>(count), *next);
            for (detail::Word cells = *next++; cells != 0; cells &= cells - 1) {
                const detail::Node node =
                    layout().node(first) + static_cast<detail::Node>(std::countr_zero(cells));
                costs_.exclude(node);
                log_.record(node);
            }
        });
        streets_.relink(whole());
        costs_.tighten(streets_.open());
    }

    /// A reopened cell has the cost that it had before.
    void open(Cell cell) { open(single(cell)); }
    void open(const Area& area) {
        edit(area, [&](detail::Node node) { return set_open(node, true); });
    }

    /// Leaves a closed cell closed. A cost of `blocked` closes the cell.
    void set_cost(Cell cell, double cost)
        requires(!unit)
    {
        set_cost(single(cell), cost);
    }

    void set_cost(const Area& area, double cost)
        requires(!unit)
    {
        detail::require_cost<Cost>(area.corner, cost);
        edit(area, [&](detail::Node node) {
            return cost == blocked ? set_open(node, false) : reprice(node, cost);
        });
    }

    /// Forbids the move from one cell to the next, in that direction only.
    void forbid(Cell from, Cell to) { set_forbidden(from, to, true); }
    void allow(Cell from, Cell to) { set_forbidden(from, to, false); }

    /// Takes on the roadblocks, costs and forbidden moves of a grid of the same size. Only the
    /// differences count as edits, so whatever is derived from this grid catches up cheaply.
    void assign(const Grid& other) {
        require_same_size(other);
        if (other.has_forbidden_moves()) {
            streets_.prepare_to_forbid();
        }
        for_each_word([&](Cell first, int count) {
            if (differs(other, layout().node(first), count)) {
                edit({first, 1, count}, [&](detail::Node node) { return copy_cell(other, node); });
            }
        });
    }

    /// Calls `visit` for each cell that `assign(other)` would change.
    template <std::invocable<Cell> Visit>
    void for_each_difference(const Grid& other, Visit visit) const {
        require_same_size(other);
        for_each_word([&](Cell first, int count) {
            detail::for_each_cell_in({first, 1, differs(other, layout().node(first), count) ? count : 0},
                                     [&](Cell cell) {
                                         if (differs(other, layout().node(cell), 1)) {
                                             visit(cell);
                                         }
                                     });
        });
    }

    /// Equal in size, roadblocks, costs (those under roadblocks too) and forbidden moves.
    friend bool operator==(const Grid& a, const Grid& b) {
        bool same = a.layout() == b.layout();
        a.for_each_word(
            [&](Cell first, int count) { same = same && !a.differs(b, a.layout().node(first), count); });
        return same;
    }

    // The rest is for the search engines.

    [[nodiscard]] detail::GridGraph<Cost, Moves> graph() const {
        return {layout(), streets_.exits(), costs_.data(), costs_.lowest(), has_forbidden_moves()};
    }
    [[nodiscard]] const detail::Pool& pool() const { return pool_; }
    [[nodiscard]] const detail::EditLog& log() const { return log_; }
    [[nodiscard]] const detail::Streets<Moves>& streets() const { return streets_; }

    /// Whether only roadblocks matter: all open cells cost the same, and no move is forbidden.
    [[nodiscard]] bool is_uniform() const { return costs_.is_uniform() && !has_forbidden_moves(); }

private:
    struct Building {};

    template <class CostOf>
    Grid(const detail::Layout& shape, CostOf cost_of, Building /*tag*/)
        : streets_(shape), costs_(shape), log_(shape.cell_count()) {
        for_each_word([&](Cell first, int count) {
            const detail::Node node = shape.node(first);
            detail::Word open_cells = 0;
            for (unsigned index = 0; index < static_cast<unsigned>(count); ++index) {
                const Cell cell{first.row, first.col + static_cast<int>(index)};
                const auto cost = static_cast<double>(cost_of(cell));
                detail::require_cost<Cost>(cell, cost);
                open_cells |= detail::Word{cost != blocked} << index;
                if (cost != blocked) {
                    costs_.store(node + index, cost);
                    costs_.include(node + index);
                }
            }
            streets_.toggle_run(node, static_cast<std::size_t>(count), open_cells);
        });
        streets_.relink(whole());
    }

    template <Matrix Rows>
    static Grid from_roadblocks(const Rows& rows) {
        const auto cost_of = [&](Cell cell) {
            const auto value = static_cast<double>(detail::value_at(rows, cell));
            if (value * (value - 1) != 0) {
                detail::refuse("cell ", cell, " is ", value, ", but must be 0 (open) or 1 (roadblock)");
            }
            return value == 0 ? 1 : blocked;
        };
        return Grid(detail::layout_of(rows, Moves::hexagonal), cost_of, Building{});
    }

    [[nodiscard]] const detail::Layout& layout() const { return streets_.layout(); }
    [[nodiscard]] Area whole() const { return {{0, 0}, rows(), cols()}; }

    [[nodiscard]] Area single(Cell cell) const {
        layout().require(cell, "cell");
        return {cell, 1, 1};
    }

    [[nodiscard]] detail::Node node_of(Cell cell) const { return layout().node(single(cell).corner); }

    [[nodiscard]] detail::Direction direction(Cell from, Cell to) const {
        return detail::direction_of<Moves>(layout().position(to) - layout().position(from));
    }

    /// Calls `visit(first, count)` for each run of up to 64 cells.
    template <class Visit>
    void for_each_word(Visit visit) const {
        for (int row = 0; row < rows(); ++row) {
            for (int col = 0; col < cols(); col += 64) {
                visit(Cell{row, col}, std::min(cols() - col, 64));
            }
        }
    }

    /// Every edit comes through here. `change(node)` says whether it changed anything.
    template <class Change>
    void edit(const Area& area, Change change) {
        layout().require(area);
        const std::uint64_t before = log_.revision();
        detail::for_each_cell_in(area, [&](Cell cell) {
            if (change(layout().node(cell))) {
                log_.record(layout().node(cell));
            }
        });
        if (log_.revision() != before) {
            streets_.relink(area);
            costs_.tighten(streets_.open());
        }
    }

    bool set_open(detail::Node node, bool open_now) {
        if (streets_.open().test(node) == open_now) {
            return false;
        }
        streets_.toggle_open(node);
        open_now ? costs_.include(node) : costs_.exclude(node);
        return true;
    }

    bool reprice(detail::Node node, double cost) {
        const bool was_open = set_open(node, false);
        const bool changed = costs_.store(node, cost);
        set_open(node, was_open);
        return changed;
    }

    void set_forbidden(Cell from, Cell to, bool forbidden) {
        layout().require(from, "cell");
        layout().require(to, "cell");
        if (!share_side(from, to)) {
            detail::refuse("cells ", from, " and ", to, " share no side, so that move cannot be ",
                           forbidden ? "forbidden" : "allowed");
        }
        if (forbidden) {
            streets_.prepare_to_forbid();
        }
        edit(single(from),
             [&](detail::Node node) { return streets_.set_forbidden(node, direction(from, to), forbidden); });
    }

    void require_same_size(const Grid& other) const {
        if (other.layout() != layout()) {
            detail::refuse("a grid of ", other.rows(), " x ", other.cols(), " cannot be assigned to one of ",
                           rows(), " x ", cols());
        }
    }

    [[nodiscard]] bool differs(const Grid& other, detail::Node first, int count) const {
        const auto size = static_cast<std::size_t>(count);
        return streets_.differs(other.streets_, first, size) || costs_.differs(other.costs_, first, size);
    }

    bool copy_cell(const Grid& other, detail::Node node) {
        bool changed = reprice(node, other.costs_[node]);
        changed |= set_open(node, other.streets_.open().test(node));
        for (detail::Direction side = 0; side < Moves::sides; ++side) {
            changed |= streets_.set_forbidden(node, side, other.streets_.is_forbidden(node, side));
        }
        return changed;
    }

    detail::Streets<Moves> streets_;
    detail::CostLayer<Cost> costs_;
    detail::EditLog log_;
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
