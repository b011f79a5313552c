// A grid's open cells in tiles of 8 x 8, one word each.
#pragma once

#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/layout.hpp>

#include <algorithm>
#include <cstddef>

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
    }

    void set(Cell cell, bool open) {
        const Step position = layout_.position(cell);
        Word& tile = words_[index(position)];
        tile = (tile & ~bit(position)) | (open ? bit(position) : 0);
    }

    [[nodiscard]] bool is_open(Cell cell) const {
        return layout_.contains(cell) &&
               (words_[index(layout_.position(cell))] & bit(layout_.position(cell))) != 0;
    }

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
    Layout layout_;
    Buffer<Word> words_;
    std::size_t stride_ = 0;
};

} // namespace swiftroute::detail
