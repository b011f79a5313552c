// Where a jump point search must go cell by cell: its *stops*.
//
// Jumping is sound wherever the 3 x 3 cells round a cell are all alike. So a stop is a cell beside another
// cost or a forbidden move, or one with an open link or move across an edge. A query adds its own: its goals,
// and the cells beside those that it avoids.
#pragma once

#include <swiftroute/detail/containers/undo_log.hpp>
#include <swiftroute/detail/jump/map_sample.hpp>
#include <swiftroute/detail/jump/scan_planes.hpp>
#include <swiftroute/detail/jump/square_grid_view.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

/// Each thread has its own, since a query writes to it. It depends only on the grid as it is now, so that all
/// threads choose the same routes.
template <SquareMoves Moves>
class StopIndex {
public:
    /// A bound allows for up to this many cells that cost less than most.
    static constexpr std::size_t most_listed = 128;

    /// Takes away the last query's stops, and catches up with edits. Says whether jumping would pay.
    SWIFTROUTE_NOINLINE bool prepare(const SquareGridView<Moves>& grid) {
        added_.undo();
        const std::uint64_t revision = std::exchange(revision_, never); // In case memory runs out.
        if (revision == never || !grid.log->reaches(revision)) {
            sample_.take(grid);
            build(grid);
        } else if (revision != grid.log->revision()) {
            catch_up(grid, revision);
        }
        revision_ = grid.log->revision();
        // Among clutter jumps are so short that A* is as fast, unless its bound is worse.
        const bool has_better_bound = lists_cheap_cells() && grid.lowest_rate() < usual_cost();
        // With a bound that hardly steers, its rival is bidirectional search, which covers half as much.
        const std::int64_t cells_needed = stop_count_ * cells_per_stop * (lists_cheap_cells() ? 1 : 2);
        return sample_.is_mostly_even() && cells_needed <= grid.passability->open_count() &&
               (!sample_.is_cluttered() || has_better_bound);
    }

    [[nodiscard]] const ScanPlanes& planes() const { return planes_; }
    [[nodiscard]] const BitPlane& stops() const { return planes_.rows.stops; }

    /// Whether the cell is a stop only for being on a wrapped edge.
    [[nodiscard]] bool is_bare_edge(Node node) const { return bare_edges_.test(node); }

    [[nodiscard]] double usual_cost() const { return sample_.usual_cost(); }
    [[nodiscard]] bool lists_cheap_cells() const { return cheap_count_ <= std::int64_t{most_listed}; }
    [[nodiscard]] const Buffer<Node>& cheap_cells() const { return cheap_cells_; }

    /// Makes stops of the cells within `margin` of one, until the next `prepare`. The margin is 0 or 1.
    SWIFTROUTE_NOINLINE void add_stops(const SquareGridView<Moves>& grid, Cell center, int margin) {
        const Layout layout = grid.layout();
        const Cell first{std::max(center.row - margin, 0), std::max(center.col - margin, 0)};
        const Cell last{std::min(center.row + margin, layout.rows() - 1),
                        std::min(center.col + margin, layout.cols() - 1)};
        for (int row = first.row; row <= last.row; ++row) {
            const Node begin = layout.node({row, first.col});
            const Node end = begin + static_cast<Node>(last.col - first.col);
            const Word from_begin = 0 - bit_at(begin);
            const Word to_end = 2 * bit_at(end) - 1;
            if (begin / word_bits == end / word_bits) [[likely]] {
                add_to_word(begin, from_begin & to_end, layout.wraps());
            } else {
                add_to_word(begin, from_begin, layout.wraps());
                add_to_word(end, to_end, layout.wraps());
            }
            planes_.rows.add_turns(grid.passability->open(), begin, end, added_);
        }
        for (int col = first.col; has_diagonals<Moves> && col <= last.col; ++col) {
            const Node begin = planes_.swapped.node({col, first.row});
            planes_.columns.add_turns(planes_.swapped_open, begin,
                                      begin + static_cast<Node>(last.row - first.row), added_);
        }
    }

private:
    static constexpr std::uint64_t never = ~std::uint64_t{0};
    /// Expanding a stop takes about as long as a search cell by cell takes for this many.
    static constexpr std::int64_t cells_per_stop = 3;

    void add_to_word(Node node, Word cells, bool wraps) {
        Word& stops = planes_.rows.stops.word_of(node);
        added_.assign(stops, stops | cells);
        if (wraps) {
            added_.assign(bare_edges_.word_of(node), bare_edges_.word_of(node) & ~cells);
        }
    }

    SWIFTROUTE_NOINLINE void catch_up(const SquareGridView<Moves>& grid, std::uint64_t revision) {
        const auto basis = [&] { return std::pair(sample_.is_mostly_even(), usual_cost()); };
        const auto before = basis();
        bool is_sample_stale = false;
        grid.log->for_each_since(revision,
                                 [&](Node node) { is_sample_stale |= sample_.may_depend_on(node); });
        if (is_sample_stale) {
            sample_.take(grid);
        }
        if (basis() != before) {
            build(grid);
        } else if (sample_.is_mostly_even()) {
            grid.log->for_each_since(revision, [&](Node node) { update(grid, node); });
            list_cheap_cells();
        }
    }

    SWIFTROUTE_NOINLINE void build(const SquareGridView<Moves>& grid) {
        stop_count_ = cheap_count_ = 0;
        if (!sample_.is_mostly_even()) {
            return;
        }
        const Layout& layout = grid.layout();
        const Node begin = layout.node({0, 0});
        const Node end = layout.node({layout.rows() - 1, layout.cols()});
        for (BitPlane* plane : {&planes_.rows.stops, &bare_edges_, &is_cheap_}) {
            *plane = BitPlane(layout.node_count());
        }
        for (Node first = begin; first < end; first += word_bits) {
            mark_uneven_cells(grid, first);
            mark_cheap_cells(grid, first);
        }
        for (Node first = begin; first < end; first += word_bits) {
            stop_count_ += count_bits(stops().window(first));
            for (Word ends = grid.far_moves != nullptr ? grid.far_moves->ends.window(first) : 0; ends != 0;
                 ends &= ends - 1) {
                mark(grid, first + static_cast<Node>(std::countr_zero(ends)));
            }
        }
        planes_.rows.lead = planes_.columns.lead = JumpRules<Moves>::cuts_corners ? 1 : 0;
        planes_.build(grid.passability->open(), layout, has_diagonals<Moves>);
        is_listed_ = false;
        list_cheap_cells();
    }

    /// Makes stops of all that 64 nodes from `first` on make uneven, but for costs that were compared before.
    void mark_uneven_cells(const SquareGridView<Moves>& grid, Node first) {
        const BitPlane& open = grid.passability->open();
        const Word here = open.window(first);
        const Word forbidden = grid.passability->forbidden_at(first) & here;
        Word uneven = forbidden;
        for (Direction direction = 0; here != 0 && direction < Eight::steps.size(); ++direction) {
            const Step step = Eight::steps[direction];
            const Node other = grid.layout().after(first, step);
            const Word changes =
                other > first ? grid.cost_changes(first, step) & here & open.window(other) : 0;
            uneven |= changes;
            mark_stops(other, (changes | forbidden) & open.window(other));
        }
        mark_stops(first, uneven);
    }

    void mark_stops(Node first, Word cells) {
        if (cells != 0) {
            planes_.rows.stops.write(first, word_bits, stops().window(first) | cells);
        }
    }

    /// Does so among 64 nodes from `first` on, a run of equal costs at a time.
    void mark_cheap_cells(const SquareGridView<Moves>& grid, Node first) {
        if (grid.lowest_cost < usual_cost()) {
            Word cells = 0;
            for (Word starts = grid.cost_changes(first, {0, -1}) | 1U; starts != 0; starts &= starts - 1) {
                const auto start = static_cast<Node>(std::countr_zero(starts));
                cells = grid.cost(first + start) < usual_cost() ? cells | ~low_bits(start)
                                                                : cells & low_bits(start);
            }
            cells &= grid.passability->open().window(first);
            is_cheap_.write(first, word_bits, cells);
            cheap_count_ += count_bits(cells);
        }
    }

    /// Works out one cell again. Says whether it has become a stop, or has ceased to be one.
    SWIFTROUTE_NOINLINE bool mark(const SquareGridView<Moves>& grid, Node node) {
        const auto set = [node](BitPlane& plane, bool value, std::int64_t& count) {
            const bool before = plane.test(node);
            plane.set(node, value);
            count += static_cast<int>(value) - static_cast<int>(before);
            return value != before;
        };
        const bool is_open = grid.is_open(node);
        is_listed_ &= !set(is_cheap_, is_open && grid.cost(node) < usual_cost(), cheap_count_);
        const bool is_end = grid.has_open_far_moves(node);
        const bool is_special = (is_open && grid.is_uneven(node)) || (is_end && grid.has_links(node));
        bare_edges_.set(node, is_end && !is_special);
        return set(planes_.rows.stops, is_end || is_special, stop_count_);
    }

    void update(const SquareGridView<Moves>& grid, Node edited) {
        const Cell center = grid.layout().cell(edited);
        for_each_cell_in({{center.row - 1, center.col - 1}, 3, 3}, [&](Cell cell) {
            if (grid.layout().contains(cell) && (mark(grid, grid.layout().node(cell)) || cell == center)) {
                planes_.update(grid.passability->open(), cell, grid.layout().node(cell));
            }
        });
    }

    SWIFTROUTE_NOINLINE void list_cheap_cells() {
        if (lists_cheap_cells() && !is_listed_) {
            cheap_cells_.clear();
            for (Node first = 0; std::ssize(cheap_cells_) < cheap_count_; first += word_bits) {
                for (Word cells = is_cheap_.word_of(first); cells != 0; cells &= cells - 1) {
                    cheap_cells_.push_back(first + static_cast<Node>(std::countr_zero(cells)));
                }
            }
            is_listed_ = true;
        }
    }

    std::uint64_t revision_ = never;
    MapSample<Moves> sample_;
    ScanPlanes planes_; // These and the rest are built only if the sample is mostly even.
    BitPlane bare_edges_;
    std::int64_t stop_count_ = 0;
    UndoLog added_; // The last query's stops.
    BitPlane is_cheap_;
    std::int64_t cheap_count_ = 0;
    Buffer<Node> cheap_cells_;
    bool is_listed_ = false;
};

} // namespace swiftroute::detail
