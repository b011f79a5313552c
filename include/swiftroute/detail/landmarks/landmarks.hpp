// A router's landmarks, and what edits do to them.
//
// Closing or slowing a road leaves their bounds true, and so does undoing that. A move that has become
// cheaper than it was measured may beat a bound, but a route enters each cell only once. So the most that
// can be saved at each cell is added up, and that *slack* is taken off every bound.
#pragma once

#include <swiftroute/detail/landmarks/connectivity.hpp>
#include <swiftroute/detail/landmarks/landmark_survey.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace swiftroute::detail {

template <MoveKind Moves>
class Landmarks {
public:
    /// They have `most_groups` of landmarks, or as many as fit the budget. Steps then measure them.
    Landmarks(const RouterMap& map, std::size_t budget, std::size_t most_groups)
        : connectivity_(map), measured_(map.layout), has_row_(map.layout.node_count()),
          is_costlier_(map.layout.node_count()) {
        const std::size_t links = map.far_moves != nullptr ? 2 * map.far_moves->links.bytes() : 0;
        const std::size_t per_node =
            (budget - std::min(budget, connectivity_.bytes() + links)) / map.layout.node_count();
        const std::size_t groups = std::min(
            (std::max(per_node, other_bytes) - other_bytes) / LandmarkTable::bytes_per_group, most_groups);
        table_.reset(groups > 0 ? map.layout.node_count() : 0, groups);
        measure_again(map);
    }

    /// For each node, with the fewest landmarks.
    [[nodiscard]] static constexpr std::size_t least_bytes() {
        return other_bytes + LandmarkTable::bytes_per_group;
    }

    [[nodiscard]] const LandmarkTable& table() const { return table_; }
    [[nodiscard]] const LandmarkScale& scale() const { return scale_; }
    [[nodiscard]] const Connectivity& connectivity() const { return connectivity_; }
    [[nodiscard]] bool are_measured() const { return !survey_; }
    [[nodiscard]] bool are_usable() const { return table_.landmark_count() > 0 && !measured_.is_too_fine; }

    /// What must be taken off a bound, rounding included.
    [[nodiscard]] double slack() const { return rounding() + link_slack_ + edit_slack_; }

    /// Whether the slack is more than a few moves are worth. Jump point search allows none.
    [[nodiscard]] bool have_too_much_slack(const RouterMap& map) const {
        constexpr double bearable_moves = 4;
        return edit_slack_ > (map.can_jump ? 0 : bearable_moves * scale_.typical_cost);
    }

    /// Whether an eighth of the cells have been closed or slowed, which makes the bounds weak.
    [[nodiscard]] bool are_weak(const RouterMap& map) const { return 8 * costlier_count_ > map.open_count; }

    /// Starts on a map that has each move at the lowest cost that it has been measured at, or has now. So a
    /// door that opens and shuts is learned once.
    void measure_again(const RouterMap& map) {
        survey_.emplace(map, connectivity_.labels(), table_.landmark_count());
        next_row_ = 0;
        savings_ = {};
        edit_slack_ = 0;
        has_row_ = BitPlane(map.layout.node_count());
    }

    /// Does about `budget` work toward measuring them, and returns how much it did.
    Work step(const RouterMap& map, Work budget) {
        if (next_row_ < map.layout.rows()) {
            list_open_cells(map, {{next_row_++, 0}, 1, map.layout.cols()});
            measured_.add(map, {cells_.begin(), cells_.size()}, edges_);
            join_components(map); // `note` passes over the moves that have been measured.
            return map.layout.cols() + 12 * std::ssize(edges_);
        }
        if (measured_.is_too_fine) {
            survey_.reset();
            return 0;
        }
        const Work work = survey_->is_done() ? 0 : survey_->step(measured_, table_, budget);
        if (survey_->is_done()) {
            scale_ = survey_->scale();
            survey_.reset();
            link_slack_ = 0;
            measured_.links.for_each(
                [&](const Links::Link& link) { link_slack_ += std::max(-link.cost, 0.0); });
        }
        return work;
    }

    void measure_in_parallel(const RouterMap& map) {
        if (next_row_ == map.layout.rows()) {
            survey_->finish_in_parallel(measured_, table_);
        }
    }

    /// Takes note of edits to `area`, and to the moves that pass it. Returns the work done.
    Work note(const RouterMap& map, const Area& area) {
        constexpr double above_rounding = 1.001; // The measured costs are rounded down to `float`.
        bool may_be_cheaper = false;
        for_each_cell_in(area, [&](Cell cell) {
            const Node node = map.layout.node(cell);
            const double cost = map.is_open(node) ? map.cost(node) : blocked;
            may_be_cheaper = may_be_cheaper || cost < measured_.costs[node] ||
                             (map.exits[node] & ~measured_.exits[node]) != 0 || map.has_far_moves(node);
            const bool is_costlier = measured_.has(node) && cost > above_rounding * measured_.costs[node];
            costlier_count_ += static_cast<int>(is_costlier) - static_cast<int>(is_costlier_.test(node));
            is_costlier_.set(node, is_costlier);
        });
        const Work work = 5 * Work{area.rows} * area.cols;
        if (!may_be_cheaper) {
            return work;
        }
        list_open_cells(map, area);
        join_components(map);
        for (const MapEdge& edge : edges_) {
            const Node node = map.layout.node(cells_[edge.index]);
            if (const double weight = TwoWayMap<Moves>::weight_on(map, node, edge);
                edge.in != blocked && weight < measured_.weight_here(node, edge)) {
                note_cheaper_move(map, node, edge.other, weight);
            }
        }
        return work + 12 * std::ssize(edges_);
    }

private:
    static constexpr std::size_t other_bytes = TwoWayMap<Moves>::bytes_per_node + 1;

    [[nodiscard]] double rounding() const { return scale_.is_exact ? 0 : scale_.unit; }

    void list_open_cells(const RouterMap& map, const Area& area) {
        cells_.clear();
        edges_.clear();
        map.for_each_open_cell(area, [&](Cell cell) { cells_.push_back(cell); });
        map.list_edges({cells_.begin(), cells_.size()}, edges_);
    }

    /// By the moves that are listed.
    void join_components(const RouterMap& map) {
        for (const MapEdge& edge : edges_) {
            connectivity_.join(map.layout.node(cells_[edge.index]), edge.other);
        }
    }

    void note_cheaper_move(const RouterMap& map, Node to, Node from, double weight) {
        give_row(map, from);
        give_row(map, to);
        const double saving =
            LandmarkTable::Goal(table_, to).separation(from) * scale_.unit + rounding() - weight;
        if (saving > 1e-12 * std::abs(weight) && saving > savings_[to]) {
            edit_slack_ += saving - std::exchange(savings_[to], saving);
        }
    }

    /// A cell that was closed when measured takes its distances from its neighbors. Any would be sound,
    /// so long as they do not change once a saving has been worked out from them.
    void give_row(const RouterMap& map, Node node) {
        const auto has_row = [&](Node other) { return measured_.has(other) || has_row_.test(other); };
        if (has_row(node)) {
            return;
        }
        const Cell cell = map.layout.cell(node);
        Buffer<MapEdge> edges;
        map.list_edges({&cell, 1}, edges);
        for (const MapEdge& edge : edges) {
            const double units = std::min<double>(
                TwoWayMap<Moves>::weight_on(map, node, edge) / scale_.unit + 1e-6, LandmarkTable::farthest);
            for (std::size_t landmark = 0;
                 has_row(edge.other) && units >= 0 && landmark < table_.landmark_count(); ++landmark) {
                table_.set(node, landmark,
                           std::min(table_.get(node, landmark),
                                    table_.get(edge.other, landmark) + static_cast<int>(units)));
            }
        }
        has_row_.set(node, true);
    }

    Connectivity connectivity_;
    TwoWayMap<Moves> measured_;
    LandmarkTable table_;
    LandmarkScale scale_;

    // While they are being measured.
    int next_row_ = 0;
    std::optional<LandmarkSurvey<Moves>> survey_;

    double link_slack_ = 0; // For links whose weight is negative.
    double edit_slack_ = 0;
    PagedArray<double> savings_;
    BitPlane has_row_; // Among the cells that were closed when measured.
    BitPlane is_costlier_;
    std::int64_t costlier_count_ = 0;

    Buffer<Cell> cells_;
    Buffer<MapEdge> edges_;
};

} // namespace swiftroute::detail
