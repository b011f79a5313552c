// The stop rule for a search to one or more cells, under any options.
#pragma once

#include <swiftroute/detail/containers/node_filter.hpp>
#include <swiftroute/detail/containers/node_list.hpp>
#include <swiftroute/detail/function_ref.hpp>
#include <swiftroute/detail/query/target_blocks.hpp>
#include <swiftroute/detail/query/target_list.hpp>
#include <swiftroute/detail/query/target_marks.hpp>
#include <swiftroute/detail/search/engine.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

namespace swiftroute::detail {

/// Collects the cheapest targets, and for a partial route, the cell that is closest to any.
///
/// For a partial route it compares a node with every target, and with a goal radius, with those nearby.
/// Otherwise it makes one look-up. It judges every node until that has taken as long as marking those that
/// matter would, and from then on only those.
class Targets final : public StopRule {
public:
    using Question = TargetQuestion;
    using Find = ReachedTarget;

    /// `is_usable(cell)` says whether a listed cell takes part.
    SWIFTROUTE_NOINLINE void reset(const Question& question, FunctionRef<bool(Cell)> is_usable) {
        question_ = question;
        question_.cells = {};
        question_.head_starts = {};
        uses_blocks_ = question.radius > 0 && question.cells.size() > 1 && !question.partial;
        list_targets(question, is_usable);
        last_wanted_ = infinity;
        closest_ = {};
        is_limited_ = false;
        marks_.reset();
        watches_all_ = true;
        judgments_to_marking_ =
            needs_costs() ? endless : TargetMarks::time_to_mark(question_, list_.size(), watches_rims());
        if (judgments_to_marking_ == 0) {
            mark_nodes_to_watch();
        }
    }

    [[nodiscard]] bool has_work() const { return question_.count > 0 && list_.size() > 0; }
    [[nodiscard]] std::int64_t remaining() const { return list_.remaining(); }

    /// Whether `judge` must be told true costs, even by a search that has no use for them.
    [[nodiscard]] bool needs_costs() const { return question_.partial || question_.limit != infinity; }

    /// To be called before each slice of a search, since this may have been copied in between.
    void resume() { watch(watches_all_ ? NodeFilter() : marks_.filter()); }

    Verdict judge(Node node, double cost, double estimate) override {
        // A partial route goes as far as the limit allows, even toward a goal that is beyond it.
        if ((question_.partial ? cost : estimate + list_.least_head_start()) > question_.limit) {
            is_limited_ = true;
            return Verdict::skip;
        }
        if (const double least = cost + list_.least_head_start();
            least > last_wanted_ && least >= last_wanted_ + question_.disorder) {
            return Verdict::stop;
        }
        if (question_.partial || question_.radius > 0) {
            if (uses_blocks_) {
                compare_with_nearby_targets(node, cost);
            } else {
                compare_with_every_target(node, cost);
            }
            if (--judgments_to_marking_ == 0) {
                mark_nodes_to_watch();
            }
        } else {
            nodes_.find(node, [&](std::size_t number) { reach(number, node, cost); });
        }
        return remaining() == 0 ? Verdict::stop : Verdict::expand;
    }

    /// Calls `visit` with each cell that would change the answer if the search reached it. Gives up,
    /// and returns false, rather than look at more than `allowance` cells.
    [[nodiscard]] bool for_each_wanted_cell(double allowance, FunctionRef<void(Cell)> visit) const {
        const double closer_than = question_.partial && !list_.is_any_kept() ? closest_.distance : 0;
        const double radius = std::max(question_.radius, closer_than);
        if (question_.geometry.cells_around(radius) * static_cast<double>(remaining()) > allowance) {
            return false;
        }
        for (const TargetList::Target& target : list_) {
            if (!target.is_reached) {
                question_.geometry.for_each_cell_around(target.cell, radius, [&](Cell cell, Step offset) {
                    if (question_.is_in_radius(offset) || question_.geometry.distance(offset) < closer_than) {
                        visit(cell);
                    }
                });
            }
        }
        return true;
    }

    /// The targets that are sure to be the nearest, in order. Corrects the search's status to match.
    SWIFTROUTE_NOINLINE std::span<const Find> conclude(Engine& search, RouteStatus& status) {
        std::span<const Find> finds = list_.sorted();
        const bool is_interrupted = status != RouteStatus::found && status != RouteStatus::unreachable;
        while (!finds.empty() && is_interrupted &&
               finds.back().cost >= search.lowest_key() + list_.least_head_start()) {
            finds = finds.first(finds.size() - 1);
        }
        if (finds.size() == question_.count) {
            status = RouteStatus::found;
        } else if (!is_interrupted) {
            const bool is_any_left_out =
                (is_limited_ || list_.is_any_over_limit()) && finds.size() < list_.size();
            status = is_any_left_out ? RouteStatus::limit_reached : RouteStatus::unreachable;
        }
        return finds;
    }

    /// Where a partial route ends. None if nothing was expanded.
    [[nodiscard]] std::optional<Node> closest() const {
        return closest_.distance == infinity ? std::nullopt : std::optional(closest_.node);
    }

private:
    struct Closest {
        double distance = infinity;
        double cost = 0;
        Node node = 0;
    };

    [[nodiscard]] const Layout& layout() const { return question_.geometry.layout; }
    [[nodiscard]] bool watches_rims() const { return uses_blocks_ && !question_.steps.empty(); }

    void list_targets(const Question& question, FunctionRef<bool(Cell)> is_usable) {
        list_.reset(question.count, question.limit, !question.head_starts.empty());
        if (uses_blocks_) {
            blocks_.reset(question.geometry, question.radius, question.cells.size());
        } else {
            nodes_.reset(question.cells.size());
        }
        for (std::size_t index = 0; index < question.cells.size(); ++index) {
            const Cell cell = question.cells[index];
            const double head_start = question.head_starts.empty() ? 0 : question.head_starts[index];
            if (head_start == infinity || !is_usable(cell)) {
                continue;
            }
            if (uses_blocks_) {
                blocks_.add(cell, list_.size());
            } else {
                nodes_.add(layout().node(cell));
            }
            list_.add(cell, index, head_start);
        }
    }

    SWIFTROUTE_NOINLINE void mark_nodes_to_watch() {
        if (watches_rims()) {
            marks_.mark_rims(question_, list_, blocks_);
        } else {
            marks_.mark_boxes(question_, list_);
        }
        watches_all_ = false;
        resume();
    }

    void reach(std::size_t number, Node node, double cost) {
        if (list_.reach(number, node, cost)) {
            // The search goes on until no other target can beat these, or tie with them.
            last_wanted_ = list_.highest_kept_cost();
            watches_all_ = true;
            judgments_to_marking_ = endless;
            resume();
        }
    }

    void compare_with_nearby_targets(Node node, double cost) {
        const Step here = layout().position(node);
        if (blocks_.cover(here) && watches_rims() && !watches_all_) {
            mark_nodes_to_watch();
        }
        blocks_.take(here, [&](std::size_t number) { reach(number, node, cost); });
    }

    void compare_with_every_target(Node node, double cost) {
        const Step here = layout().position(node);
        for (std::size_t number = 0, count = list_.size(); number < count; ++number) {
            const Step offset = layout().offset(here, layout().position(list_[number].cell));
            if (question_.is_in_radius(offset)) {
                reach(number, node, cost);
            }
            if (const double distance = question_.partial ? question_.geometry.distance(offset) : infinity;
                std::tie(distance, cost, node) < std::tie(closest_.distance, closest_.cost, closest_.node)) {
                closest_ = {distance, cost, node};
            }
        }
    }

    Question question_{};
    TargetList list_;
    NodeList nodes_;      // Those of `list_`, in order.
    TargetBlocks blocks_; // In its place, if there is a radius.
    TargetMarks marks_;
    bool uses_blocks_ = false;
    bool watches_all_ = true;
    std::int64_t judgments_to_marking_ = 0;
    double last_wanted_ = infinity; // The cost of the last of `count` targets, once so many are reached.
    Closest closest_;
    bool is_limited_ = false; // A node was skipped for its cost.
};

} // namespace swiftroute::detail
