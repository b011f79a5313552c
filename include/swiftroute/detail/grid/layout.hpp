// How cells are numbered in memory.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/grid/directions.hpp>
#include <swiftroute/detail/search/graph.hpp>
#include <swiftroute/wrap.hpp>

#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

[[nodiscard]] SWIFTROUTE_COLD inline std::string describe_bad_size(std::int64_t rows, std::int64_t cols) {
    return concat("a grid of ", rows, " x ", cols,
                  rows < 1 || cols < 1
                      ? " is empty: it needs at least one row and one column"
                      : " is too large: the limits are 2^24 a side and 2^31 for (rows + 64) x (cols + 64)");
}

/// Numbers the cells in row-major order, so that a step adds the same amount everywhere. Unused nodes
/// surround the grid, so every neighbor of a cell is a valid index and no loop has to check bounds.
class Layout {
public:
    /// Unused nodes before and after all that, for code that reads a word of nodes at a time.
    static constexpr Node slack = 128;

    Layout() = default;

    Layout(std::int64_t rows, std::int64_t cols, bool hexagonal)
        : slant_(static_cast<std::int16_t>(hexagonal)) {
        if (!is_valid_size(rows, cols)) {
            refuse(describe_bad_size(rows, cols));
        }
        rows_ = static_cast<int>(rows);
        cols_ = static_cast<int>(cols);
        stride_ = cols_ + 1 + slant_;
        while (cols_ >= least_padded_cols && is_bad_for_cache(stride_)) {
            ++stride_;
        }
    }

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cols() const { return cols_; }
    [[nodiscard]] int stride() const { return stride_; }
    [[nodiscard]] bool hexagonal() const { return slant_ != 0; }
    [[nodiscard]] std::size_t cell_count() const {
        return static_cast<std::size_t>(rows_) * static_cast<std::size_t>(cols_);
    }
    [[nodiscard]] std::size_t node_count() const { return node({rows_ + 1, 1}) + slack; }

    [[nodiscard]] bool contains(Cell cell) const { return is_in_bounds(cell, rows_, cols_); }

    /// Only a map that has been moved from has no cells.
    void require_cells() const {
        if (rows_ == 0) {
            refuse("the map was moved from");
        }
    }

    /// Refuses a cell that is off the grid, calling it by its `role`.
    void require(Cell cell, const char* role) const {
        if (!contains(cell)) {
            require_cells();
            refuse(role, " ", cell, " is outside the ", rows_, " x ", cols_, " grid");
        }
    }

    /// Refuses an area that does not lie wholly on the grid.
    void require(const Area& area) const {
        require(area.corner, "corner");
        if (area.rows < 0 || area.cols < 0 || area.rows > rows_ - area.corner.row ||
            area.cols > cols_ - area.corner.col) {
            refuse("the area of ", area.rows, " x ", area.cols, " at ", area.corner, " does not fit the ",
                   rows_, " x ", cols_, " grid");
        }
    }

    [[nodiscard]] Step position(Cell cell) const { return {cell.row, cell.col - shift(cell.row)}; }
    [[nodiscard]] Cell cell_at(Step position) const {
        return {position.down, position.right + shift(position.down)};
    }
    [[nodiscard]] Cell neighbor(Cell cell, Step step) const { return cell_at(position(cell) + step); }

    [[nodiscard]] Wrap wrapping() const { return wrap_; }
    [[nodiscard]] bool wraps() const { return wrap_ != Wrap::none; }

    /// Joining the edges of a map that is two squares across, or less, would add no move.
    [[nodiscard]] bool wraps_rows() const { return joins_rows(wrap_) && rows_ > 2; }
    [[nodiscard]] bool wraps_cols() const { return joins_columns(wrap_) && cols_ + slant_ > 2; }

    [[nodiscard]] Layout with(Wrap wrap) const {
        Layout changed = *this;
        changed.wrap_ = wrap;
        return changed;
    }

    /// A cell that is less than the map's size beyond a wrapped edge, brought back onto the map.
    [[nodiscard]] Cell wrapped(Cell cell) const {
        return {wraps_rows() ? (cell.row + rows_) % rows_ : cell.row,
                wraps_cols() ? (cell.col + cols_) % cols_ : cell.col};
    }

    /// From one position to another, the short way round if the map wraps.
    [[nodiscard]] Step offset(Step from, Step to) const {
        Step step = to - from;
        if (wraps()) [[unlikely]] {
            if (wraps_rows() && 2 * magnitude(step.down) > rows_) {
                step = step - Step{rows_, -shift(rows_)} * sign(step.down);
            }
            const int half_cells = 2 * step.right + slant_ * step.down;
            step.right -= wraps_cols() && magnitude(half_cells) > cols_ ? cols_ * sign(half_cells) : 0;
        }
        return step;
    }

    [[nodiscard]] Node node_at(Step position) const { return after(origin(), position); }
    [[nodiscard]] Node node(Cell cell) const { return node_at(position(cell)); }
    [[nodiscard]] Cell cell(Node node) const { return cell_at(position(node)); }

    [[nodiscard]] Step position(Node node) const {
        // Hex rows start half a node less than a stride apart, so count in halves.
        const PackedNode index = packed(node - origin());
        const PackedNode row = 2 * index / static_cast<PackedNode>(2 * stride_ - slant_);
        return {static_cast<int>(row), static_cast<int>(index - row * static_cast<PackedNode>(stride_))};
    }

    [[nodiscard]] Node after(Node node, Step step) const {
        return node + static_cast<Node>(step.down) * static_cast<Node>(stride_) +
               static_cast<Node>(step.right);
    }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    /// On a narrower map, longer rows would waste too large a share of the memory.
    static constexpr int least_padded_cols = 128;

    /// Near a multiple of a cache line, the cells of a column or a diagonal would share a few cache sets.
    static bool is_bad_for_cache(int stride) {
        constexpr int cache_line = 64;
        return stride % cache_line < cache_line / 4 || stride % cache_line > cache_line * 3 / 4;
    }

    [[nodiscard]] Node origin() const { return static_cast<Node>(stride_) + slack; }
    [[nodiscard]] int shift(int row) const { return (row >> 1) * slant_; }

    int rows_ = 0;
    int cols_ = 0;
    int stride_ = 1;
    std::int16_t slant_ = 0;
    Wrap wrap_ = Wrap::none;
};

/// From one cell to another, the short way round if the map wraps.
[[nodiscard]] inline Step step_between(const Layout& layout, Cell from, Cell to) {
    return layout.offset(layout.position(from), layout.position(to));
}

} // namespace swiftroute::detail
