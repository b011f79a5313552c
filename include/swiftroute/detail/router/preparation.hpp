// All that a router knows about its grid: which method it has chosen, and bringing that up to date.
#pragma once

#include <swiftroute/detail/dissection/dissection.hpp>
#include <swiftroute/detail/landmarks/landmarks.hpp>
#include <swiftroute/detail/router/router_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

namespace swiftroute::detail {

/// What tests change, so that small maps take every path.
struct RouterTuning {
    enum class Method : std::uint8_t { best, dissection, landmarks };

    Method method = Method::best;
    std::size_t leaf_size = 64;
    int most_kept_depth = Region::deepest;
};

struct RouterSettings {
    std::size_t budget; ///< In bytes, grid included.
    RouterTuning tuning;
};

/// It is built and updated only by steps, each of which is short, and between which the grid may be edited.
/// It learns of those edits from the grid's log.
template <MoveKind Moves>
class Preparation {
public:
    static constexpr Work unknown = std::numeric_limits<Work>::max();

    explicit Preparation(const RouterSettings& settings)
        : budget_(settings.budget), tuning_(settings.tuning) {}

    /// At most one of these is set. They may be read only when nothing is left to do.
    [[nodiscard]] const std::optional<Dissection>& dissection() const { return dissection_; }
    [[nodiscard]] const std::optional<Landmarks<Moves>>& landmarks() const { return landmarks_; }

    /// Since the method was chosen.
    [[nodiscard]] bool has_read_edits() const { return has_read_edits_; }

    /// For a copy of the grid, whose log begins anew. Nothing may be left to do.
    void follow_copy() { revision_ = 0; }

    /// About how much work is left. It is 0 only if there is none.
    [[nodiscard]] Work work_left(const EditLog& log) const {
        if (must_choose_ || !wants_edits()) {
            return unknown;
        }
        // Landmarks pass over most edits without listing their moves.
        const Work per_edit = 50 * (landmarks_ ? 1 : direction_count<Moves>);
        const auto edits = static_cast<Work>(log.revision() - revision_) + std::ssize(unread_);
        return per_edit * edits + (dissection_ && !dissection_->is_done() ? dissection_->work_left() + 1 : 0);
    }

    /// Makes the next step choose a method and build it from nothing.
    void start_again() { must_choose_ = true; }

    /// Does one piece of what is left, of about `budget` if it can be split, and returns how much it did.
    /// If `has_all_cores`, the piece may be large, and uses them.
    Work step(const RouterMap& map, Work budget, bool has_all_cores) {
        // It stays set if memory runs out, since nothing here can then be relied on.
        if (std::exchange(must_choose_, true)) {
            const Work work = choose(map, tuning_.method != RouterTuning::Method::landmarks);
            must_choose_ = false;
            return work;
        }
        Work work = 0;
        bool is_sound = true;
        if (wants_edits() && (!unread_.empty() || revision_ != map.log->revision())) {
            work = read_edit(map);
            is_sound = dissection_ || (landmarks_ && !landmarks_->are_weak(map));
            if (is_sound && landmarks_ && landmarks_->have_too_much_slack(map) && unread_.empty()) {
                landmarks_->measure_again(map);
            }
        } else if (dissection_) {
            if (has_all_cores && dissection_->wants_edits() && dissection_->work_left() > least_shared &&
                !std::exchange(has_shared_, true)) {
                dissection_->fill_in_parallel(map);
            }
            work = dissection_->step(map, budget);
        } else if (landmarks_) {
            if (has_all_cores && map.open_count * 10 > least_shared) {
                landmarks_->measure_in_parallel(map);
            }
            work = landmarks_->step(map, budget);
            if (landmarks_->are_measured() && !landmarks_->are_usable()) {
                landmarks_.reset();
            }
        }
        if (dissection_ &&
            (dissection_->is_too_large() || (!has_read_edits_ && dissection_->query_work() > rival_work_))) {
            work += choose(map, dissection_->is_laid_out() && has_read_edits_);
        }
        must_choose_ = !is_sound;
        return work;
    }

private:
    /// Less work than this is not worth starting threads for.
    static constexpr Work least_shared = 300'000;
    /// For the notes on edits.
    static constexpr std::size_t spare_bytes = std::size_t{192} * 1024;

    [[nodiscard]] bool wants_edits() const {
        return dissection_ ? dissection_->wants_edits() : !landmarks_ || landmarks_->are_measured();
    }

    Work choose(const RouterMap& map, bool may_dissect) {
        dissection_.reset();
        landmarks_.reset();
        unread_.clear();
        revision_ = map.log->revision();
        has_read_edits_ = has_shared_ = false;
        const std::size_t budget = budget_ - std::min(budget_, map.bytes + spare_bytes);
        const auto open_cells = static_cast<std::size_t>(map.open_count);
        const bool is_forced = tuning_.method != RouterTuning::Method::best;
        if (open_cells == 0 || (!is_forced && map.can_jump && open_cells == map.layout.cell_count())) {
            return 0;
        }
        rival_work_ = is_forced ? infinity : map.jumping_work();
        if (may_dissect && rival_work_ > Dissection::least_query_work &&
            open_cells * Dissection::least_bytes + map.layout.node_count() * sizeof(RegionId) < budget) {
            dissection_.emplace(map.layout, budget, tuning_.leaf_size, tuning_.most_kept_depth);
        } else if (map.layout.node_count() * Landmarks<Moves>::least_bytes() < budget) {
            // More than two groups do not help a tile flood, or a jump point search without diagonals.
            landmarks_.emplace(map, budget,
                               map.can_jump && !has_diagonals<Moves> ? 2 : LandmarkTable::most_groups);
            return static_cast<Work>(map.layout.node_count()) + 200'000;
        }
        return 1000;
    }

    Work read_edit(const RouterMap& map) {
        has_read_edits_ = true;
        has_shared_ = false;
        if (unread_.empty()) {
            are_only_costs_unread_ = map.log->has_only_costs_since(revision_);
            map.log->for_each_area_since(std::exchange(revision_, map.log->revision()), map.layout,
                                         [&](const Area& area) { unread_.push_back(area); });
            return 5 * std::ssize(unread_);
        }
        const Area edited = unread_.back();
        unread_.pop_back();
        // An edit changes the moves of the cells round it, but closing a cell cannot beat a landmark's bound.
        const int margin =
            landmarks_ && edited.rows * edited.cols == 1 && !map.is_open(map.layout.node(edited.corner)) ? 0
                                                                                                         : 1;
        const Cell corner{std::max(edited.corner.row - margin, 0), std::max(edited.corner.col - margin, 0)};
        const Area area{corner,
                        std::min(edited.corner.row + edited.rows + margin, map.layout.rows()) - corner.row,
                        std::min(edited.corner.col + edited.cols + margin, map.layout.cols()) - corner.col};
        if (dissection_) {
            return are_only_costs_unread_ ? dissection_->note_costs(map, area) : dissection_->note(map, area);
        }
        return landmarks_ ? landmarks_->note(map, area) : 0;
    }

    std::size_t budget_;
    RouterTuning tuning_;
    bool must_choose_ = true;
    std::optional<Dissection> dissection_;
    std::optional<Landmarks<Moves>> landmarks_;

    double rival_work_ = infinity; // For a query, with landmarks instead of the dissection.

    std::uint64_t revision_ = 0; // The edits before this one have been read, or are in `unread_`.
    Buffer<Area> unread_;
    bool are_only_costs_unread_ = false;
    bool has_read_edits_ = false;
    bool has_shared_ = false; // Since the last edit was read, tables have been filled on all cores.
};

} // namespace swiftroute::detail
