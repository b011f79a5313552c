// Run-based connected-component labeling (He, Chao and Suzuki, "A run-based two-scan labeling
// algorithm", 2008), on 64 cells at a time.
//
// A diagonal always has a way round, so only sides matter. Cells are grouped into runs along their
// rows, and only the runs are joined and numbered.
#pragma once

#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/disjoint_sets.hpp>
#include <swiftroute/grid.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace swiftroute::detail {

class ComponentLabels {
public:
    template <Map M>
    explicit ComponentLabels(const M& map) : layout_(map.graph().layout) {
        if constexpr (GridKind<M>) {
            build(map.passability(), map.graph().far_moves);
        } else {
            build(passability_of(map), nullptr);
        }
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    [[nodiscard]] std::optional<std::size_t> operator()(Cell cell) const {
        layout_.require(cell, "cell");
        if (words_.empty()) {
            refuse("the components were moved from");
        }
        return of_node(layout_.node(cell));
    }

    [[nodiscard]] std::optional<std::size_t> of_node(Node node) const {
        if (!has_bit(words_[node / word_bits].open, node)) {
            return std::nullopt;
        }
        return labels_[run_of(node)];
    }

    [[nodiscard]] std::size_t bytes() const {
        return words_.size() * sizeof(Cells) + labels_.size() * sizeof(std::uint32_t);
    }

private:
    struct Cells {
        Word open;
        Word starts; // The first cells of runs.
        std::uint32_t runs_before;
    };

    template <Map M>
    static Passability<MovesOf<M>> passability_of(const M& map) {
        const auto graph = map.graph();
        Passability<MovesOf<M>> passability(graph.layout);
        passability.prepare_to_forbid();
        for_each_cell_in({{0, 0}, map.rows(), map.cols()}, [&](Cell cell) {
            if (map.is_open(cell)) {
                const Node node = graph.layout.node(cell);
                const MoveSet moves = graph.leaving(node).moves;
                passability.toggle_open(node);
                for (Direction side = 0; side < MovesOf<M>::sides; ++side) {
                    passability.set_forbidden(node, side, !has(moves, side));
                }
            }
        });
        return passability;
    }

    [[nodiscard]] std::uint32_t run_of(Node node) const {
        const Cells& cells = words_[node / word_bits];
        return cells.runs_before + count_bits(cells.starts << (word_bits - 1 - node % word_bits)) - 1;
    }

    template <MoveKind Moves>
    void build(const Passability<Moves>& passability, const FarMoves* far_moves) {
        const Node begin = layout_.node({0, 0}) / word_bits * word_bits;
        const Node end = layout_.node({layout_.rows() - 1, layout_.cols()});
        words_.resize(end / word_bits + 1);
        std::uint32_t runs = 0;
        for (Node first = begin; first < end; first += word_bits) {
            const Word open = passability.open().window(first);
            const Word starts = open & ~passability.joined(first, left);
            words_[first / word_bits] = {open, starts, runs};
            runs += count_bits(starts);
        }
        DisjointSets sets(runs);
        for (Direction side = 0; side < Moves::sides; ++side) {
            for (Node first = begin; Moves::steps[side].down < 0 && first < end; first += word_bits) {
                // Where a side stands beside another between the same two runs, one is enough.
                const Node above = layout_.after(first, Moves::steps[side]);
                const Word repeats = passability.joined(first - 1, side) & passability.joined(first, left) &
                                     passability.joined(above, left);
                for (Word sides = passability.joined(first, side) & ~repeats; sides != 0;
                     sides &= sides - 1) {
                    const auto offset = static_cast<Node>(std::countr_zero(sides));
                    sets.merge(run_of(first + offset), run_of(above + offset));
                }
            }
        }
        for (Node first = begin; far_moves != nullptr && first < end; first += word_bits) {
            for (Word ends = far_moves->ends.window(first); ends != 0; ends &= ends - 1) {
                const Node node = first + static_cast<Node>(std::countr_zero(ends));
                for (FarMove move;
                     (move = next_far_move(passability, far_moves->links, nullptr, node, true, move))
                         .exists;) {
                    sets.merge(run_of(node), run_of(move.other));
                }
            }
        }
        std::tie(labels_, count_) = std::move(sets).numbered();
    }

    Layout layout_;
    std::vector<Cells> words_;
    std::vector<std::uint32_t> labels_; // For each run.
    std::uint32_t count_ = 0;
};

} // namespace swiftroute::detail
