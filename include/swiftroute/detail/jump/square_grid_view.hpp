// A grid of squares, whatever its type of cost, so that a search is compiled once for all of those.
#pragma once

#include <swiftroute/detail/jump/jump_rules.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// The directions from `node` in which the next cell's bit of `plane` is set.
template <SquareMoves Moves>
[[nodiscard]] MoveSet neighbors_in(const BitPlane& plane, const Layout& layout, Node node) {
    static constexpr auto by_row = [] {
        std::array<std::array<std::uint8_t, 8>, 3> table{};
        for (Direction direction = 0; direction < direction_count<Moves>; ++direction) {
            const Step place = Moves::steps[direction] + Step{1, 1};
            for (std::size_t bits = 0; bits < 8; ++bits) {
                table[static_cast<std::size_t>(place.down)][bits] |=
                    static_cast<std::uint8_t>((bits >> place.right & 1U) << direction);
            }
        }
        return table;
    }();
    const auto row = [&](int offset) {
        return static_cast<std::size_t>(plane.window(layout.after(node, {offset, -1})) & 7U);
    };
    return MoveSet{by_row[0][row(-1)]} | by_row[1][row(0)] | by_row[2][row(1)];
}

template <SquareMoves Moves>
class SquareGridView {
public:
    /// One for each direction.
    using Costs = std::array<double, direction_count<Moves>>;

    template <CostKind Cost>
    explicit SquareGridView(const Grid<Cost, Moves>& grid)
        : passability(&grid.passability()), log(&grid.log()), pool(&grid.pool()),
          far_moves(grid.graph().far_moves), lowest_cost(grid.graph().lowest_cost),
          has_whole_costs(grid.graph().has_whole_costs()), costs_(grid.graph().costs), cost_(read<Cost>),
          costs_around_(read_around<Cost>), compare_(compare<Cost>) {}

    [[nodiscard]] const Layout& layout() const { return passability->layout(); }
    [[nodiscard]] bool is_open(Node node) const { return passability->open().test(node); }
    [[nodiscard]] double cost(Node node) const { return cost_(costs_, node); }

    /// Links, or moves across a wrapped edge.
    [[nodiscard]] bool has_far_moves(Node node) const {
        return far_moves != nullptr && far_moves->ends.test(node);
    }

    /// Whether any of them, from the cell or to it, is open.
    [[nodiscard]] bool has_open_far_moves(Node node) const {
        const auto exists = [&](bool leaving) {
            return next_far_move(*passability, far_moves->links, nullptr, node, leaving, {}).exists;
        };
        return has_far_moves(node) && (exists(true) || exists(false));
    }

    /// The cell must have far moves.
    [[nodiscard]] bool has_links(Node node) const {
        return far_moves->links.next(node, true, Links::none) != Links::none ||
               far_moves->links.next(node, false, Links::none) != Links::none;
    }

    /// Whether an open cell has another cost, or a cell with a forbidden move, within its 3 x 3.
    [[nodiscard]] SWIFTROUTE_NOINLINE bool is_uneven(Node node) const {
        const double own = cost(node);
        for (int place = 0; place < 9; ++place) {
            const Node other = layout().after(node, {place / 3 - 1, place % 3 - 1});
            if (is_open(other) && (cost(other) != own || has_bit(passability->forbidden_at(other), 0))) {
                return true;
            }
        }
        return false;
    }

    /// The least that any move costs for each unit of its length.
    [[nodiscard]] double lowest_rate() const {
        return far_moves != nullptr ? std::min(lowest_cost, far_moves->links.lowest_rate()) : lowest_cost;
    }

    void read_costs_around(Node node, Costs& costs) const { costs_around_(costs_, layout(), node, costs); }

    /// For 64 nodes from `first` on: whether its cost differs from that of the node `step` away.
    [[nodiscard]] Word cost_changes(Node first, Step step) const {
        Flags flags{};
        compare_(costs_, first, layout().after(first, step), flags);
        Word bits = 0;
        for (std::size_t group = 0; group < word_bits; group += 8) {
            Word bytes = 0;
            for (std::size_t index = 0; index < 8; ++index) {
                bytes |= Word{flags[group + index]} << (8 * index);
            }
            constexpr Word gather_low_bits = 0x0102'0408'1020'4080; // Into the product's top byte.
            bits |= bytes * gather_low_bits >> 56U << group;
        }
        return bits;
    }

    const Passability<Moves>* passability;
    const EditLog* log;
    const Pool* pool;
    const FarMoves* far_moves;
    double lowest_cost;
    bool has_whole_costs;

private:
    using Flags = std::array<std::uint8_t, word_bits>;

    template <CostKind Cost>
    static double read([[maybe_unused]] const void* costs, [[maybe_unused]] Node node) {
        if constexpr (std::same_as<Cost, Unit>) {
            return 1;
        } else {
            return static_cast<const Cost*>(costs)[node];
        }
    }

    template <CostKind Cost>
    static void read_around(const void* costs, const Layout& layout, Node node, Costs& around) {
        for (Direction direction = 0; direction < direction_count<Moves>; ++direction) {
            around[direction] = read<Cost>(costs, layout.after(node, Moves::steps[direction]));
        }
    }

    template <CostKind Cost>
    static void compare([[maybe_unused]] const void* costs, [[maybe_unused]] Node first,
                        [[maybe_unused]] Node other, [[maybe_unused]] Flags& differs) {
        if constexpr (!std::same_as<Cost, Unit>) {
            const Cost* const cells = static_cast<const Cost*>(costs);
            Flags flags; // A local cannot overlap the costs, so the loop is vectorized.
            SWIFTROUTE_KEEP_LOOP
            for (std::size_t index = 0; index < word_bits; ++index) {
                flags[index] = cells[first + index] != cells[other + index];
            }
            differs = flags;
        }
    }

    const void* costs_;
    double (*cost_)(const void*, Node);
    void (*costs_around_)(const void*, const Layout&, Node, Costs&);
    void (*compare_)(const void*, Node, Node, Flags&);
};

} // namespace swiftroute::detail
