// Nested dissection (George, "Nested dissection of a regular finite element mesh", 1973), with a table of
// costs for each region as in customizable route planning (Delling, Goldberg, Pajor and Werneck, 2011).
//
// This builds it, and keeps it up to date, in steps. What is new here is that it needs no rebuilding when
// the map gains a cell or a link: the cell joins a leaf, and one end of any move between two separate
// regions goes out to the smallest region that holds both.
#pragma once

#include <swiftroute/detail/dissection/cutter.hpp>
#include <swiftroute/detail/dissection/table_filler.hpp>
#include <swiftroute/detail/parallel.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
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
    [[nodiscard]] Work work_left() const { return work_left_; }

    /// Takes note of edits that changed only costs, in `area` or of moves that leave it. Returns the work
    /// done.
    Work note_costs(const RouterMap& map, const Area& area) {
        break_off();
        Work work = Work{3} * area.rows;
        map.for_each_open_cell(area, [&](Cell cell) {
            mark(regions_.homes[map.layout.node(cell)]);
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
            mark(regions_.homes[node]);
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
            place(cells_[index], {std::exchange(first, end), end});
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
        Buffer<RegionId> tops;
        // About eight subtrees for each core even out their shares.
        for (int depth = std::min(static_cast<int>(std::bit_width(core_count())) + 2, regions_.kept_depth);
             depth > 0; --depth) {
            tops.clear();
            for (RegionId id = root_region; id < regions_.all.size(); ++id) {
                if (regions_[id].depth == depth && regions_[id].is_pending) {
                    tops.push_back(id);
                }
            }
            in_parallel(tops.size(), 0, [&](std::size_t index) {
                TableFiller filler;
                fill_subtree(map, tops[index], filler);
            });
            for (RegionId id = root_region; id < regions_.all.size(); ++id) {
                if (regions_[id].depth == regions_.kept_depth && regions_[id].is_pending) {
                    mark_inside(id);
                }
            }
        }
        work_left_ = 0;
        for (const Region& region : regions_.all) {
            work_left_ += region.is_pending ? region.work : 0;
        }
    }

private:
    /// With fewer levels, an edit would take more than a sixteenth of all tables to fill again.
    static constexpr int least_kept_depth = 4;

    [[nodiscard]] std::size_t bytes() const { return regions_.bytes() + TableFiller::bytes(most_nodes_); }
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

    [[nodiscard]] bool needs_cut(const Region& region) const {
        return region.is_leaf() && region.own > leaf_size_ && region.depth < Region::deepest;
    }

    Work cut_next(const RouterMap& map) {
        const RegionId id = uncut_.back();
        const Work work = 50 + (needs_cut(regions_[id]) ? cutter_.cut(regions_, id, map) : 0);
        if (needs_cut(regions_[id])) {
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
        mark(id);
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
        const Work work = filler_.graph.work(region);
        work_left_ += work - std::exchange(region.work, work);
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

    /// Gives room to the squares of as many levels as fit.
    void keep_squares() {
        std::array<std::size_t, Region::deepest + 1> entries{};
        for (const Region& region : regions_.all) {
            entries[region.depth] += region.rim() * region.rim();
        }
        std::size_t total = 0;
        int& kept = regions_.kept_depth;
        for (; kept < most_kept_depth_; ++kept) {
            total += entries[static_cast<std::size_t>(kept + 1)];
            if (kept >= least_kept_depth &&
                bytes() + Arena<SquareEntry>::room_for(total + 1) * sizeof(SquareEntry) > budget_) {
                break;
            }
        }
        for (Region& region : regions_.all) {
            regions_.squares.fit(region.square,
                                 regions_.keeps_square(region) ? region.rim() * region.rim() : 0);
        }
    }

    /// The work under way must start again, since other work may come first.
    void break_off() {
        filling_ = no_region;
        mark_inside(std::exchange(filling_inside_, no_region));
    }

    void mark(RegionId id) { // NOLINT(misc-no-recursion)
        regions_[id].is_edited = true;
        for (; id != no_region && !regions_[id].is_pending; id = regions_[id].parent) {
            regions_[id].is_pending = true;
            work_left_ += regions_[id].work;
            if (regions_[id].depth == regions_.kept_depth) {
                mark_inside(id);
            }
        }
    }

    /// For a region that is pending.
    void mark_inside(RegionId id) { // NOLINT(misc-no-recursion)
        for (const RegionId child : regions_[id].children) {
            if (child != no_region) {
                mark(child);
                mark_inside(child);
            }
        }
    }

    /// For a new cell: a leaf that it touches, or else one on its side of the lines below a region that it
    /// touches.
    [[nodiscard]] RegionId first_home(Cell cell, std::span<const MapEdge> edges) const {
        RegionId id = root_region;
        for (const MapEdge& edge : edges) {
            const RegionId other = regions_.homes[edge.other];
            id = regions_[other].depth > regions_[id].depth ? other : id;
        }
        while (!regions_[id].is_leaf()) {
            id = regions_[id]
                     .children[regions_[id].line.offset_of(regions_.layout.position(cell)) > 0 ? 1 : 0];
        }
        return id;
    }

    /// Makes `cell` one of a region's own, and no longer that of any other.
    void move(Cell cell, RegionId id) {
        const RegionId before = std::exchange(regions_.homes[regions_.layout.node(cell)], id);
        if (Region& region = regions_[before]; before != no_region) {
            Cell* const nodes = regions_.nodes.at(region.nodes);
            region.size = static_cast<std::uint32_t>(std::remove(nodes, nodes + region.size, cell) - nodes);
            --region.own;
            region.has_changed = true;
            mark(before);
        }
        Region& region = regions_[id];
        regions_.fit_nodes(region, region.size + 1);
        Cell* const nodes = regions_.nodes.at(region.nodes);
        nodes[region.size++] = nodes[region.own];
        nodes[region.own++] = cell;
        region.has_changed = true;
        mark(id);
    }

    /// Gives an open cell a home, such that each of its edges leads to a region inside or outside that.
    void place(Cell cell, std::span<const MapEdge> edges) {
        const RegionId before = regions_.homes[regions_.layout.node(cell)];
        RegionId home = before != no_region ? before : first_home(cell, edges);
        for (const MapEdge& edge : edges) {
            const RegionId other = regions_.homes[edge.other];
            if (other != home && other != no_region) {
                const int depth = regions_[home].depth_shared_with(regions_[other]);
                while (depth < std::min(regions_[home].depth, regions_[other].depth)) {
                    home = regions_[home].parent;
                }
                mark(edge.is_far ? other : no_region);
            }
        }
        if (home != before) {
            move(cell, home);
        }
    }

    [[nodiscard]] bool is_out_of_date(const Region& region) const {
        return region.is_edited || regions_[region.children[0]].has_changed ||
               regions_[region.children[1]].has_changed;
    }

    void settle(Region& region) {
        region.is_edited = region.is_pending = false;
        for (const RegionId child : std::span(region.children).first(region.is_leaf() ? 0 : 2)) {
            regions_[child].has_changed = false;
        }
    }

    /// Carries on with the first pending region whose children are up to date.
    Work fill_next(const RouterMap& map, const Work budget) {
        RegionId id = root_region;
        while (regions_[regions_[id].children[0]].is_pending ||
               regions_[regions_[id].children[1]].is_pending) {
            filling_inside_ = regions_[id].depth == regions_.kept_depth ? id : filling_inside_;
            id = regions_[id].children[regions_[regions_[id].children[0]].is_pending ? 0 : 1];
        }
        Region& region = regions_[id];
        Work unspent = budget - 20;
        if (needs_cut(region)) {
            uncut_.push_back(id);
            return 0;
        }
        if (is_out_of_date(region)) {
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
        filling_inside_ = id == filling_inside_ ? no_region : filling_inside_;
        work_left_ -= region.work;
        settle(region);
        return budget - unspent;
    }

    /// Leaves out, and returns false for, any region that would need more room, and those that hold it.
    bool fill_subtree(const RouterMap& map, RegionId id, TableFiller& filler) { // NOLINT(misc-no-recursion)
        Region& region = regions_[id];
        if (!region.is_pending) {
            return true;
        }
        const bool has_first = fill_subtree(map, region.children[0], filler);
        if (!fill_subtree(map, region.children[1], filler) || !has_first || needs_cut(region)) {
            return false;
        }
        if (is_out_of_date(region)) {
            filler.graph.read(regions_, region, map);
            if (!filler.graph.fits(regions_, region)) {
                return false;
            }
            filler.graph.shape(regions_, region);
            filler.start(regions_, region);
            Work budget = std::numeric_limits<Work>::max();
            filler.advance(regions_, region, budget);
        }
        settle(region);
        return true;
    }

    Regions regions_;
    std::size_t budget_;
    std::size_t leaf_size_;
    int most_kept_depth_;
    Work work_left_ = 0;         // That of all pending regions.
    double entries_read_ = 0;    // By one end of a query, on average.
    std::size_t most_nodes_ = 0; // Of any region.

    // How far it has got.
    int next_row_ = 0;
    Buffer<RegionId> uncut_;
    RegionId unshaped_ = no_region; // Those before this one.
    std::size_t laid_out_entries_ = 0;
    RegionId filling_ = no_region;
    RegionId filling_inside_ = no_region; // The region at the kept depth whose inside has been begun.

    Buffer<Cell> cells_;
    Cutter cutter_;
    TableFiller filler_;
};

} // namespace swiftroute::detail
