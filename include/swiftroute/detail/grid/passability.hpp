// Which cells are open and which moves are allowed: all of a grid but its costs.
#pragma once

#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/layout.hpp>
#include <swiftroute/moves.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace swiftroute::detail {

/// For each byte, a word whose eight bytes in memory are that byte's eight bits.
inline constexpr auto bits_as_bytes = [] {
    std::array<Word, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        std::array<std::uint8_t, 8> bytes{};
        for (std::size_t bit = 0; bit < bytes.size(); ++bit) {
            bytes[bit] = has_bit(bits, bit) ? 1 : 0;
        }
        table[bits] = std::bit_cast<Word>(bytes);
    }
    return table;
}();

/// Keeps a bit a cell for "open" and derives from it a byte a cell, the cell's exits. Searches read
/// only the exits, so walls, borders, corners and one-way moves cost them one load in all.
template <MoveKind Moves>
class Passability {
public:
    /// Every cell closed.
    explicit Passability(const Layout& layout)
        : layout_(layout), open_(layout.node_count()), exits_(layout.node_count()) {}

    Passability(const Passability&) = default;
    Passability(Passability&& other) noexcept { *this = std::move(other); }
    Passability& operator=(const Passability&) = delete;
    ~Passability() = default;

    /// Leaves `other` with no cells, so that using it is an error with a message.
    Passability& operator=(Passability&& other) noexcept {
        layout_ = std::exchange(other.layout_, {});
        open_ = std::exchange(other.open_, {});
        exits_ = std::exchange(other.exits_, {});
        forbidden_ = std::exchange(other.forbidden_, {});
        open_count_ = std::exchange(other.open_count_, 0);
        forbidden_count_ = std::exchange(other.forbidden_count_, 0);
        return *this;
    }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const BitPlane& open() const { return open_; }
    [[nodiscard]] const std::uint8_t* exits() const { return exits_.begin(); }
    [[nodiscard]] std::int64_t open_count() const { return open_count_; }
    [[nodiscard]] bool has_forbidden_moves() const { return forbidden_count_ != 0; }

    [[nodiscard]] bool is_forbidden(Node node, Direction side) const {
        return has_forbidden_moves() && forbidden_[side].test(node);
    }

    /// For 64 nodes from `first` on: whether a side can be crossed in at least one direction.
    [[nodiscard]] Word joined(Node first, Direction side) const {
        const Node across = layout_.after(first, Moves::steps[side]);
        return open_.window(first) & open_.window(across) &
               ~(forbidden_from(first, side) & forbidden_from(across, opposite(side)));
    }

    /// For 64 nodes from `first` on: whether any move from it is forbidden.
    [[nodiscard]] Word forbidden_at(Node first) const {
        Word cells = 0;
        for (Direction side = 0; side < Moves::sides; ++side) {
            cells |= forbidden_from(first, side);
        }
        return cells;
    }

    void set_wrap(Wrap wrap) { layout_ = layout_.with(wrap); }

    /// Opens a closed cell, or closes an open one. `update_exits` must follow.
    void toggle_open(Node node) {
        open_count_ += open_.test(node) ? -1 : 1;
        open_.set(node, !open_.test(node));
    }

    /// Does the same for any of up to 64 cells in a row.
    void toggle_run(Node first, std::size_t count, Word cells) {
        const Word before = open_.window(first);
        open_count_ += std::int64_t{count_bits(cells & ~before)} - count_bits(cells & before);
        open_.write(first, count, before ^ cells);
    }

    /// Takes the memory that forbidding a move needs, so that doing so cannot fail.
    void prepare_to_forbid() {
        for (BitPlane& plane : forbidden_) {
            if (plane.empty()) {
                plane = BitPlane(layout_.node_count());
            }
        }
    }

    /// Says whether that changed anything. `update_exits` must follow.
    bool set_forbidden(Node node, Direction side, bool forbidden) {
        if (is_forbidden(node, side) == forbidden) {
            return false;
        }
        forbidden_[side].set(node, forbidden);
        forbidden_count_ += forbidden ? 1 : -1;
        return true;
    }

    /// Whether any of up to 64 cells differs in `other`, which is of the same size.
    [[nodiscard]] bool differs(const Passability& other, Node first, std::size_t count) const {
        Word differences = open_.window(first) ^ other.open_.window(first);
        for (Direction side = 0; side < Moves::sides; ++side) {
            differences |= forbidden_from(first, side) ^ other.forbidden_from(first, side);
        }
        return (differences & low_bits(count)) != 0;
    }

    /// Works out again the exits of every cell in `area` or next to it.
    void update_exits(const Area& area) {
        if (const Node node = layout_.node(area.corner);
            !has_diagonals<Moves> && area.rows == 1 && area.cols == 1 && !open_.test(node)) {
            cut_off(node); // The commonest edit by far, when a map is filled cell by cell.
            return;
        }
        const int last_row = std::min(area.corner.row + area.rows, layout_.rows() - 1);
        for (int row = std::max(area.corner.row - 1, 0); row <= last_row; ++row) {
            const Node first = layout_.node({row, area.corner.col - 1});
            const Node end = first + static_cast<Node>(area.cols) + 2;
            for (Node node = first; node < end; node += 8) {
                if (has_forbidden_moves()) {
                    update_eight<true>(node);
                } else {
                    update_eight<false>(node);
                }
            }
        }
    }

private:
    [[nodiscard]] Word forbidden_from(Node first, Direction side) const {
        return has_forbidden_moves() ? forbidden_[side].window(first) : 0;
    }

    void cut_off(Node node) {
        std::uint8_t* const exits = exits_.begin();
        exits[node] = 0;
        for (Direction side = 0; side < Moves::sides; ++side) {
            exits[layout_.after(node, Moves::steps[side])] &=
                static_cast<std::uint8_t>(~only(opposite(side)));
        }
    }

    /// Works out the exits of eight nodes at once.
    template <bool OneWay>
    void update_eight(Node first) {
        const auto crosses = [&](Step from, Direction side) {
            const Node node = layout_.after(first, from);
            const Word both = open_.window(node) & open_.window(layout_.after(node, Moves::steps[side]));
            return OneWay ? both & ~forbidden_[side].window(node) : both;
        };
        Word bytes = 0;
        for_each_direction<direction_count<Moves>>([&](auto direction) {
            bytes |= bits_as_bytes[can_move<Moves, direction()>(crosses) & 0xFFU] << direction();
        });
        std::memcpy(&exits_[first], &bytes, sizeof bytes);
    }

    Layout layout_;
    BitPlane open_;
    Buffer<std::uint8_t> exits_;
    std::array<BitPlane, Moves::sides> forbidden_; // Empty until a move is forbidden.
    std::int64_t open_count_ = 0;
    std::int64_t forbidden_count_ = 0;
};

} // namespace swiftroute::detail
