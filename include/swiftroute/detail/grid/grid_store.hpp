// What a grid holds, and the edits that keep its parts in step. Arguments are already checked.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/cost_layer.hpp>
#include <swiftroute/detail/grid/edit_log.hpp>
#include <swiftroute/detail/grid/far_move_store.hpp>
#include <swiftroute/detail/grid/passability.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <CostKind Cost, MoveKind Moves>
class GridStore {
public:
    /// Refuses a cost that `cost_of` gives, if `Cost` cannot hold it.
    template <class CostOf>
    GridStore(const Layout& shape, CostOf cost_of) : passability_(shape), costs_(shape), log_(shape) {
        for_each_run([&](Cell first, int count) {
            const Node node = shape.node(first);
            Word open_cells = 0;
            for (unsigned index = 0; index < static_cast<unsigned>(count); ++index) {
                const Cell cell{first.row, first.col + static_cast<int>(index)};
                const auto cost = static_cast<double>(cost_of(cell));
                require_cost<Cost>(cell, cost);
                open_cells |= Word{cost != blocked} << index;
                if (cost != blocked) {
                    costs_.store(node + index, cost);
                }
            }
            passability_.toggle_run(node, static_cast<std::size_t>(count), open_cells);
        });
        finish_edit(whole(), true);
    }

    [[nodiscard]] const Layout& layout() const { return passability_.layout(); }
    [[nodiscard]] Area whole() const { return {{0, 0}, layout().rows(), layout().cols()}; }
    [[nodiscard]] const Passability<Moves>& passability() const { return passability_; }
    [[nodiscard]] const CostLayer<Cost>& costs() const { return costs_; }
    [[nodiscard]] const EditLog& log() const { return log_; }

    /// Null unless there are links, or the grid wraps.
    [[nodiscard]] const FarMoves* far_moves() const { return far_.in_use(layout()); }
    [[nodiscard]] const FarMoveStore<Moves>& far_store() const { return far_; }

    /// A cost of `blocked` removes the link.
    void set_link(Cell from, Cell to, double cost) {
        if (far_.set_link(layout(), from, to, cost)) {
            record(from);
            record(to);
        }
    }

    /// Moves that were forbidden across an edge that no longer wraps are forgotten.
    void set_wrap(Wrap wrap) {
        if (wrap == layout().wrapping()) {
            return;
        }
        far_.set_wrap(layout().with(wrap));
        passability_.set_wrap(wrap);
        for_each_edge_cell(layout(), [&](Cell cell) {
            for (Direction side = 0; side < Moves::sides; ++side) {
                if (!layout().contains(layout().wrapped(layout().neighbor(cell, Moves::steps[side])))) {
                    passability_.set_forbidden(layout().node(cell), side, false);
                }
            }
            record(cell);
        });
    }

    void set_open(const Area& area, bool open) {
        edit(area, [&](Node node) {
            costs_.set_suspended(node, false);
            return set_open(node, open);
        });
    }

    /// A cost of `blocked` closes an open cell, until it is given another.
    void set_cost(const Area& area, double cost) {
        edit(area, [&](Node node) {
            const bool may_open = costs_.is_suspended(node) || passability_.open().test(node);
            costs_.set_suspended(node, may_open && cost == blocked);
            const bool is_repriced = cost != blocked && costs_.store(node, cost);
            return std::max(set_open(node, may_open && cost != blocked),
                            is_repriced ? Change::cost : Change::none);
        });
    }

    void set_forbidden(Cell from, Direction side, bool forbidden) {
        if (forbidden) {
            passability_.prepare_to_forbid();
        }
        edit({from, 1, 1}, [&](Node node) {
            return passability_.set_forbidden(node, side, forbidden) ? Change::moves : Change::none;
        });
    }

    template <class ShouldClose>
    void close_if(ShouldClose should_close) {
        Buffer<Word> chosen;
        for_each_run([&](Cell first, int count) {
            Word cells = 0;
            for (int index = 0; index < count; ++index) {
                cells |= Word{static_cast<bool>(should_close(Cell{first.row, first.col + index}))} << index;
            }
            chosen.push_back(cells);
        });
        const Word* next = chosen.begin();
        for_each_run([&](Cell first, int count) {
            const Node node = layout().node(first);
            const Word closing = *next & passability_.open().window(node);
            passability_.toggle_run(node, static_cast<std::size_t>(count), closing);
            for (Word cells = std::same_as<Cost, Unit> ? closing : *next; cells != 0; cells &= cells - 1) {
                const int offset = std::countr_zero(cells);
                costs_.set_suspended(node + static_cast<Node>(offset), false);
                if (has_bit(closing, static_cast<Node>(offset))) {
                    record({first.row, first.col + offset});
                    record_far_neighbors({{first.row, first.col + offset}, 1, 1});
                }
            }
            ++next;
        });
        finish_edit(whole(), true);
    }

    void assign(const GridStore& other) {
        if (other.passability_.has_forbidden_moves()) {
            passability_.prepare_to_forbid();
        }
        set_wrap(other.layout().wrapping());
        far_.for_each_difference(other.far_, [&](Node from, Node to, double cost) {
            set_link(layout().cell(from), layout().cell(to), cost);
        });
        for_each_differing_run(other, [&](const Area& run) {
            const Node first = layout().node(run.corner);
            if (passability_.differs(other.passability_, first, static_cast<std::size_t>(run.cols))) {
                edit(run, [&](Node node) { return copy_cell(other, node); });
            } else {
                edit(run, [&](Node node) { return copy_cost(other, node); });
            }
        });
        costs_.copy_suspended(other.costs_);
    }

    [[nodiscard]] bool holds_same(const GridStore& other) const {
        bool same = layout() == other.layout();
        if (same) {
            for_each_differing_run(other, [&](const Area&) { same = false; });
            far_.for_each_difference(other.far_, [&](Node, Node, double) { same = false; });
        }
        return same;
    }

    /// Calls `visit`, row by row, for each cell that differs in `other`, is an end of a link that does,
    /// or is on an edge if the two wrap differently.
    template <class Visit>
    void for_each_difference(const GridStore& other, Visit visit) const {
        const bool may_be_rejoined = far_.has_been_used() || other.far_.has_been_used();
        BitPlane rejoined(may_be_rejoined ? layout().node_count() : 0);
        far_.for_each_difference(other.far_, [&](Node from, Node to, double) {
            rejoined.set(from, true);
            rejoined.set(to, true);
        });
        if (layout() != other.layout()) {
            for_each_edge_cell(layout(), [&](Cell cell) { rejoined.set(layout().node(cell), true); });
        }
        for_each_run([&](Cell first, int count) {
            const Word cells = may_be_rejoined ? rejoined.window(layout().node(first)) &
                                                     low_bits(static_cast<std::size_t>(count))
                                               : 0;
            if (cells != 0 || differs(other, first, count)) {
                for (int index = 0; index < count; ++index) {
                    if (has_bit(cells, static_cast<std::size_t>(index)) ||
                        differs(other, {first.row, first.col + index}, 1)) {
                        visit(Cell{first.row, first.col + index});
                    }
                }
            }
        });
    }

private:
    static constexpr int longest_run = word_bits;

    /// What an edit did to a cell. Each includes those before it.
    enum class Change : std::uint8_t { none, cost, moves };

    /// Calls `visit(first, count)` for each run of up to 64 cells in a row.
    template <class Visit>
    void for_each_run(Visit visit) const {
        for (int row = 0; row < layout().rows(); ++row) {
            for (int col = 0; col < layout().cols(); col += longest_run) {
                visit(Cell{row, col}, std::min(layout().cols() - col, longest_run));
            }
        }
    }

    /// Whether any of up to 64 cells in a row differs from the same cell of a store of the same size.
    [[nodiscard]] bool differs(const GridStore& other, Cell first, int count) const {
        const Node node = layout().node(first);
        const auto size = static_cast<std::size_t>(count);
        return passability_.differs(other.passability_, node, size) ||
               costs_.differs(other.costs_, node, size);
    }

    template <class Visit>
    void for_each_differing_run(const GridStore& other, Visit visit) const {
        for_each_run([&](Cell first, int count) {
            if (differs(other, first, count)) {
                visit(Area{first, 1, count});
            }
        });
    }

    /// `change(node)` says what it changed. Nothing here can fail.
    template <class Edit>
    void edit(const Area& area, Edit change) {
        const std::uint64_t before = log_.revision();
        Change most = Change::none;
        for_each_cell_in(area, [&](Cell cell) {
            if (const Change made = change(layout().node(cell)); made != Change::none) {
                record(cell);
                most = std::max(most, made);
            }
        });
        if (most != Change::none) {
            record_far_neighbors(area);
            finish_edit(area, most == Change::moves);
        }
        if (most == Change::cost) {
            log_.record_only_costs_since(before);
        }
    }

    void record(Cell cell) { log_.record(cell, layout().node(cell)); }

    /// An edit also changes the moves of the cells that a link or a wrapped edge joins to it.
    void record_far_neighbors(const Area& area) {
        if (far_moves() != nullptr) [[unlikely]] {
            far_.for_each_neighbor(layout(), area, [&](Cell cell) { record(cell); });
        }
    }

    void finish_edit(const Area& area, bool changes_moves) {
        if (changes_moves) {
            passability_.update_exits(area);
        }
        for (int row = area.corner.row; !std::same_as<Cost, Unit> && row < area.corner.row + area.rows;
             ++row) {
            const Node first = layout().node({row, area.corner.col});
            costs_.refresh(passability_.open(), first, first + static_cast<Node>(area.cols) - 1);
        }
    }

    Change set_open(Node node, bool open) {
        if (passability_.open().test(node) == open) {
            return Change::none;
        }
        passability_.toggle_open(node);
        return Change::moves;
    }

    Change copy_cost(const GridStore& other, Node node) {
        return costs_.store(node, other.costs_[node]) ? Change::cost : Change::none;
    }

    Change copy_cell(const GridStore& other, Node node) {
        Change change = copy_cost(other, node);
        change = std::max(change, set_open(node, other.passability_.open().test(node)));
        for (Direction side = 0; side < Moves::sides; ++side) {
            change = passability_.set_forbidden(node, side, other.passability_.is_forbidden(node, side))
                         ? Change::moves
                         : change;
        }
        return change;
    }

    Passability<Moves> passability_;
    CostLayer<Cost> costs_;
    EditLog log_;
    FarMoveStore<Moves> far_;
};

} // namespace swiftroute::detail
