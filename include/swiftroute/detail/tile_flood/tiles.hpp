// A grid's open cells in tiles of 8 x 8, one word each.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/layout.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

// In a tile, bit 8 x row + column stands for a cell.
inline constexpr Word top_row = 0xFF;
inline constexpr Word left_column = 0x0101'0101'0101'0101;

/// The tile whose top left cell is `corner`.
[[nodiscard]] inline Word read_tile(const BitPlane& open, const Layout& layout, Cell corner) {
    const Word columns = low_bits(static_cast<std::size_t>(std::min(layout.cols() - corner.col, 8)));
    Word tile = 0;
    for (int row = 0; row < std::min(layout.rows() - corner.row, 8); ++row) {
        tile |= (open.window(layout.node({corner.row + row, corner.col})) & columns) << (8 * row);
    }
    return tile;
}

/// Swaps a tile's rows for its columns: first within squares of 2, then of 4, then of 8.
[[nodiscard]] constexpr Word transposed(Word tile) {
    const auto swap = [&](Word chosen, unsigned distance) {
        const Word differences = (tile ^ (tile >> distance)) & chosen;
        tile ^= differences | (differences << distance);
    };
    swap(0x00AA'00AA'00AA'00AA, 7);
    swap(0x0000'CCCC'0000'CCCC, 14);
    swap(0x0000'0000'F0F0'F0F0, 28);
    return tile;
}

/// Calls `visit` with the top left cell of each tile.
template <class Visit>
void for_each_tile(const Layout& layout, Visit visit) {
    for (int row = 0; row < layout.rows(); row += 8) {
        for (int col = 0; col < layout.cols(); col += 8) {
            visit(Cell{row, col});
        }
    }
}

/// All the tiles, with closed ones round the edge. They follow the two axes of a position, so on hexes
/// they are slanted, and each row of them begins half a tile sooner than the one above.
class Tiles {
public:
    void build(const BitPlane& open, const Layout& layout) {
        layout_ = layout;
        stride_ = static_cast<std::size_t>(layout.cols() + (layout.hexagonal() ? 13 : 7)) / 8 + 1;
        words_.assign(stride_ * (static_cast<std::size_t>(layout.rows() + 7) / 8 + 2) + 1, 0);
        for (int row = 0; row < layout.rows(); ++row) {
            const int first = layout.position({row, 0}).right;
            const int end = first + layout.cols();
            for (Step at{row, first & ~7}; at.right < end; at.right += 8) {
                const Word on_grid = low_bits(static_cast<std::size_t>(std::min(end - at.right, 8))) &
                                     ~low_bits(static_cast<std::size_t>(std::max(first - at.right, 0)));
                words_[index(at)] |= (open.window(layout.node_at(at)) & on_grid) << (8 * (row & 7));
            }
        }
        speck_count_ = 0;
        for (std::size_t at = 0; at < size(); ++at) {
            speck_count_ += specks_in(at);
        }
    }

    void set(Cell cell, bool open) {
        const Step position = layout_.position(cell);
        speck_count_ -= specks_near(position);
        Word& tile = words_[index(position)];
        tile = (tile & ~bit(position)) | (open ? bit(position) : 0);
        speck_count_ += specks_near(position);
    }

    /// A measure of clutter: the number of *specks*, which are obstacles of up to 2 x 2 cells.
    [[nodiscard]] std::int64_t speck_count() const { return speck_count_; }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] Word operator[](std::size_t index) const { return words_[index]; }

    /// Which tile holds a position, counted in tiles.
    [[nodiscard]] static Step place(Step position) { return {position.down >> 3, position.right >> 3}; }

    /// The same as an index. The position may be just off the grid.
    [[nodiscard]] std::size_t index(Step position) const { return after(stride_ + 1, place(position)); }

    [[nodiscard]] std::size_t after(std::size_t index, Step tiles) const {
        return index + static_cast<std::size_t>(tiles.down) * stride_ + static_cast<std::size_t>(tiles.right);
    }

    [[nodiscard]] static Word bit(Step position) {
        return Word{1} << ((position.down & 7) * 8 + (position.right & 7));
    }

private:
    /// Which cells of a tile have an open cell `step` away. That is less than a tile.
    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE Word open_at(std::size_t at, Step step) const {
        const std::size_t first = after(at, place(step));
        const auto rows = static_cast<std::size_t>(step.down & 7);
        const auto cols = static_cast<std::size_t>(step.right & 7);
        const auto moved_up = [&](std::size_t upper) {
            return funnel(words_[upper], words_[upper + stride_], 8 * rows);
        };
        const Word from_first = left_column * low_bits(8 - cols);
        return ((moved_up(first) >> cols) & from_first) | ((moved_up(first + 1) << (8 - cols)) & ~from_first);
    }

    /// A speck is counted at its top left cell:
    ///
    ///       . .        Each . is open, and so is one ? of each two. On hexes, those that are not in line
    ///     . # ? ?      with the cell rule out an upright wall, which is slanted here.
    ///       ?
    ///     . ?
    [[nodiscard]] SWIFTROUTE_NOINLINE std::int64_t specks_in(std::size_t at) const {
        if (at <= stride_ || at + stride_ + 1 >= size() || words_[at] == ~Word{0}) {
            return 0;
        }
        return count_bits(~words_[at] & open_at(at, {-1, 0}) & open_at(at, {-1, 1}) & open_at(at, {0, -1}) &
                          open_at(at, {2, -1}) & (open_at(at, {0, 1}) | open_at(at, {0, 2})) &
                          (open_at(at, {1, 0}) | open_at(at, {2, 0})));
    }

    /// Those in the tiles whose count depends on one cell.
    [[nodiscard]] std::int64_t specks_near(Step position) const {
        const Step first = place(position - Step{2, 2});
        const Step last = place(position + Step{1, 1});
        std::int64_t count = 0;
        for (Step tile = first; tile.down <= last.down; ++tile.down) {
            for (tile.right = first.right; tile.right <= last.right; ++tile.right) {
                count += specks_in(after(stride_ + 1, tile));
            }
        }
        return count;
    }

    Layout layout_;
    Buffer<Word> words_;
    std::size_t stride_ = 0;
    std::int64_t speck_count_ = 0;
};

} // namespace swiftroute::detail
