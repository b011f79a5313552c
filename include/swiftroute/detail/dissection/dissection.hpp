// Nested dissection (George, "Nested dissection of a regular finite element mesh", 1973), with a table of
// costs for each region as in customizable route planning (Delling, Goldberg, Pajor and Werneck, 2011).
//
// This builds it, and keeps it up to date, in steps. What is new here is that it needs no rebuilding when
// the map gains a cell or a link: see placement.hpp.
#pragma once

#include <swiftroute/detail/dissection/cutter.hpp>
#include <swiftroute/detail/dissection/parallel_fill.hpp>
#include <swiftroute/detail/dissection/placement.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

namespace swiftroute::detail {

class Dissection {
public:
    /// The fewest bytes that an open cell can take.
    static constexpr std::size_t least_bytes = 64;

    /// The least that a query takes, apart from writing its path.
    static constexpr double least_query_work = 2000;

    /// A leaf is cut if it has more than `leaf_size` cells. Squares are kept down to `most_kept_depth`, or as
    /// far as they fit the budget.
    Dissection(const Layout& layout, std::size_t budget, std::size_t leaf_size, int most_kept_depth)
        : budget_(budget), leaf_size_(leaf_size), most_kept_depth_(most_kept_depth), cutter_(longest_line()) {
        regions_.layout = layout;
        regions_.homes.cover(layout.node_count());
        regions_.all.assign(2, {});
        regions_.nodes.allocate();
    }

    [[nodiscard]] const Regions& regions() const { return regions_; }

    /// Whether the size of every table is known. None takes memory before that.
    [[nodiscard]] bool is_laid_out() const { return laid_out_entries_ != 0; }

    /// Whether it is over its budget, or edits have doubled its tables. It is then of no more use.
    [[nodiscard]] bool is_too_large() const {
        constexpr std::size_t negligible = 4096;
        return most_nodes_ > RegionGraph::most_nodes || bytes() > budget_ || !regions_.is_addressable() ||
               (is_laid_out() && entry_count() > 2 * laid_out_entries_ + negligible);
    }

    /// About what a query takes on average, apart from writing its path, by the regions laid out so far.
    [[nodiscard]] double query_work() const { return least_query_work + entries_read_ / 2; }

    [[nodiscard]] bool wants_edits() const { return is_laid_out() && uncut_.empty(); }
    [[nodiscard]] bool is_done() const { return wants_edits() && !regions_[root_region].is_pending; }

    /// At most what it takes to fill the tables that edits have made out of date.
    [[nodiscard]] Work work_left() const { return backlog_.work_left(); }

    /// Takes note of edits that changed only costs, in `area` or of moves that leave it. Returns the work
    /// done.
    Work note_costs(const RouterMap& map, const Area& area) {
        break_off();
        Work work = Work{3} * area.rows;
        map.for_each_open_cell(area, [&](Cell cell) {
            backlog_.mark(regions_, regions_.homes[map.layout.node(cell)]);
            work += 6;
        });
        return work;
    }

    /// Takes note of any edits to `area`, and to the moves that pass it. Returns the work done.
    Work note(const RouterMap& map, const Area& area) {
        break_off();
        cells_.clear();
        for_each_cell_in(area, [&](Cell cell) {
            const Node node = map.layout.node(cell);
            backlog_.mark(regions_, regions_.homes[node]);
            if (map.is_open(node)) {
                cells_.push_back(cell);
            }
        });
        Buffer<MapEdge>& edges = filler_.graph.edges;
        edges.clear();
        map.list_edges({cells_.begin(), cells_.size()}, edges);
        const MapEdge* first = edges.begin();
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const MapEdge* end = std::find_if(first, std::as_const(edges).end(),
                                              [&](const MapEdge& edge) { return edge.index != index; });
            place_cell(regions_, backlog_, cells_[index], {std::exchange(first, end), end});
        }
        return 6 * Work{area.rows} * area.cols + 8 * std::ssize(edges);
    }

    /// Does one piece of the work, of about `budget` if it can be split, and returns how much it did.
    Work step(const RouterMap& map, Work budget) {
        if (next_row_ < map.layout.rows()) {
            return list_row(map);
        }
        if (!uncut_.empty()) {
            return cut_next(map);
        }
        return is_laid_out() ? fill_next(map, budget) : lay_out_next(map);
    }

    /// Fills most of the tables that are out of date, on all cores. `step` does the rest.
    void fill_in_parallel(const RouterMap& map) {
        break_off();
        regions_.allocate();
        ParallelFill{&regions_, &map, leaf_size_}.run(backlog_);
    }

private:
    /// With fewer levels, an edit would take more than a sixteenth of all tables to fill again.
    static constexpr int least_kept_depth = 4;

    [[nodiscard]] std::size_t bytes() const {
        return regions_.bytes() + TableFiller::bytes(most_nodes_) + passing_entries_ * sizeof(SquareEntry);
    }
    [[nodiscard]] std::size_t entry_count() const { return regions_.costs.size() + regions_.squares.size(); }
    [[nodiscard]] double longest_line() const { return static_cast<double>(leaf_size_) / 3; }

    Work list_row(const RouterMap& map) {
        Region& root = regions_[root_region];
        const auto cols = static_cast<std::size_t>(map.layout.cols());
        regions_.fit_nodes(root, std::max(static_cast<std::size_t>(map.open_count), root.size + cols));
        const Work before = root.size;
        map.for_each_open_cell({{next_row_, 0}, 1, map.layout.cols()},
                               [&](Cell cell) { regions_.nodes.at(root.nodes)[root.size++] = cell; });
        root.cells = root.own = root.size;
        if (++next_row_ == map.layout.rows()) {
            uncut_.push_back(root_region);
        }
        return 10 + map.layout.cols() / 32 + 3 * (root.size - before);
    }

    Work cut_next(const RouterMap& map) {
        const RegionId id = uncut_.back();
        const Work work = 50 + (regions_[id].needs_cut(leaf_size_) ? cutter_.cut(regions_, id, map) : 0);
        if (regions_[id].needs_cut(leaf_size_)) {
            return work;
        }
        uncut_.pop_back();
        if (!regions_[id].is_leaf()) {
            uncut_.push_back(regions_[id].children[1]);
            uncut_.push_back(regions_[id].children[0]);
        }
        for (const Cell cell : regions_.nodes_of(regions_[id]).first(regions_[id].own)) {
            regions_.homes[map.layout.node(cell)] = id;
        }
        regions_[id].has_changed = true;
        backlog_.mark(regions_, id);
        if (uncut_.empty()) {
            cutter_ = Cutter(longest_line());
            unshaped_ = static_cast<RegionId>(regions_.all.size());
        }
        return work + 5 * Work{regions_[id].own};
    }

    /// Reads a region into the filler, and gives it room.
    void shape(const RouterMap& map, Region& region) {
        filler_.graph.read(regions_, region, map);
        filler_.graph.shape(regions_, region);
        most_nodes_ = std::max<std::size_t>(most_nodes_, region.size);
        backlog_.set_work(region, filler_.graph.work(region));
    }

    /// Children were made after their parents, so they come first.
    Work lay_out_next(const RouterMap& map) {
        shape(map, regions_[--unshaped_]);
        const Region& region = regions_[unshaped_];
        entries_read_ += region.is_sparse() ? 0
                                            : static_cast<double>(region.own) * region.size * region.cells /
                                                  std::max(regions_[root_region].cells, 1U);
        if (unshaped_ == root_region) {
            keep_squares();
            laid_out_entries_ = entry_count();
        }
        return filler_.graph.reading_work();
    }

    /// Gives room to the squares of as many levels as fit. Of each other level, the filler holds two.
    void keep_squares() {
        std::array<std::size_t, Region::deepest + 1> entries{};
        std::array<std::size_t, Region::deepest + 1> largest{};
        for (const Region& region : regions_.all) {
            entries[region.depth] += region.rim() * region.rim();
            largest[region.depth] = std::max(largest[region.depth], region.rim() * region.rim());
        }
        passing_entries_ = 2 * std::accumulate(largest.begin(), largest.end(), std::size_t{0});
        std::size_t total = 0;
        for (int& kept = regions_.kept_depth; kept < most_kept_depth_; ++kept) {
            const std::size_t depth = static_cast<std::size_t>(kept) + 1;
            total += entries[depth];
            if (kept >= least_kept_depth &&
                bytes() + Arena<SquareEntry>::room_for(total + 1) * sizeof(SquareEntry) > budget_) {
                break;
            }
            passing_entries_ -= 2 * largest[depth];
        }
        for (Region& region : regions_.all) {
            regions_.squares.fit(region.square,
                                 regions_.keeps_square(region) ? region.rim() * region.rim() : 0);
        }
    }

    /// The work under way must start again, since other work may come first.
    void break_off() {
        filling_ = no_region;
        backlog_.break_off(regions_);
    }

    Work fill_next(const RouterMap& map, const Work budget) {
        const RegionId id = backlog_.next(regions_);
        Region& region = regions_[id];
        Work unspent = budget - 20;
        if (region.needs_cut(leaf_size_)) {
            uncut_.push_back(id);
            return 0;
        }
        if (needs_filling(regions_, region)) {
            if (std::exchange(filling_, id) != id) {
                shape(map, region);
                if (is_too_large()) {
                    return 0;
                }
                regions_.allocate();
                filler_.start(regions_, region);
            }
            if (!filler_.advance(regions_, region, unspent)) {
                return budget - unspent;
            }
        }
        filling_ = no_region;
        backlog_.finish(regions_, id);
        return budget - unspent;
    }

    Regions regions_;
    Backlog backlog_;
    std::size_t budget_;
    std::size_t leaf_size_;
    int most_kept_depth_;
    double entries_read_ = 0;         // By one end of a query, on average.
    std::size_t most_nodes_ = 0;      // Of any region.
    std::size_t passing_entries_ = 0; // Of the squares that the filler holds.

    // How far it has got.
    int next_row_ = 0;
    Buffer<RegionId> uncut_;
    RegionId unshaped_ = no_region; // Those before this one.
    std::size_t laid_out_entries_ = 0;
    RegionId filling_ = no_region;

    Buffer<Cell> cells_;
    Cutter cutter_;
    TableFiller filler_;
};

} // namespace swiftroute::detail
