// The targets of one search, and the cheapest of them that it has reached so far.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/geometry.hpp>
#include <swiftroute/detail/grid/links.hpp>
#include <swiftroute/detail/search/graph.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace swiftroute::detail {

/// What is asked of a search to one or more cells.
struct TargetQuestion {
    Geometry geometry;
    std::span<const Cell> cells;
    std::size_t count; ///< How many of them are wanted.
    double radius;
    bool partial;
    double limit;    ///< On the cost of a route.
    double disorder; ///< By how much the search may take nodes out of the order of their costs.
    std::span<const double> head_starts = {}; ///< One for each cell, or none.
    /// If they are given, the search has one start, and follows only these steps and links.
    std::span<const Step> steps = {};
    const Links* links = nullptr;

    [[nodiscard]] bool is_in_radius(Step offset) const {
        return geometry.squared_length(offset) <= squared_radius(radius);
    }
};

/// A target that has been reached. Its cost includes its head start, and the route to it ends at `node`.
struct ReachedTarget {
    double cost;
    std::size_t index; ///< In the caller's list.
    Node node;

    friend bool operator<(const ReachedTarget& a, const ReachedTarget& b) {
        return a.cost < b.cost || (a.cost == b.cost && a.index < b.index);
    }
};

/// Targets are numbered in the order in which they are added.
class TargetList {
public:
    struct Target {
        Cell cell;
        std::uint32_t index; ///< In the caller's list.
        bool is_reached;
        double head_start;
    };

    /// Empties it. It will keep the cheapest `wanted` of those that are reached within `limit`.
    void reset(std::size_t wanted, double limit, bool has_head_starts) {
        targets_.clear();
        best_.clear();
        by_head_start_.clear();
        wanted_ = wanted;
        limit_ = limit;
        has_head_starts_ = has_head_starts;
        reached_ = 0;
        least_head_start_ = 0;
        is_any_over_limit_ = false;
    }

    void add(Cell cell, std::size_t index, double head_start) {
        if (has_head_starts_) {
            by_head_start_.push_back({-head_start, targets_.size(), 0});
            std::push_heap(by_head_start_.begin(), by_head_start_.end());
            least_head_start_ = -by_head_start_[0].cost;
        }
        targets_.push_back({cell, static_cast<std::uint32_t>(index), false, head_start});
    }

    [[nodiscard]] std::size_t size() const { return targets_.size(); }
    [[nodiscard]] const Target& operator[](std::size_t number) const { return targets_[number]; }
    [[nodiscard]] const Target* begin() const { return targets_.begin(); }
    [[nodiscard]] const Target* end() const { return targets_.end(); }

    /// How many have not been reached, and the least head start among them.
    [[nodiscard]] std::int64_t remaining() const { return std::ssize(targets_) - reached_; }
    [[nodiscard]] double least_head_start() const { return least_head_start_; }

    [[nodiscard]] bool is_any_kept() const { return !best_.empty(); }
    [[nodiscard]] bool is_any_over_limit() const { return is_any_over_limit_; }
    [[nodiscard]] double highest_kept_cost() const { return best_[0].cost; }

    /// Notes a route to a target, unless it has one. True if that is within the limit, and enough are kept.
    bool reach(std::size_t number, Node node, double cost) {
        Target& target = targets_[number];
        if (std::exchange(target.is_reached, true)) {
            return false;
        }
        ++reached_;
        update_least_head_start();
        if (cost + target.head_start > limit_) {
            is_any_over_limit_ = true;
            return false;
        }
        best_.push_back({cost + target.head_start, target.index, node});
        std::push_heap(best_.begin(), best_.end());
        if (best_.size() > wanted_) {
            std::pop_heap(best_.begin(), best_.end());
            best_.pop_back();
        }
        return best_.size() == wanted_;
    }

    /// Those that were kept, the cheapest first. No target may be reached after this.
    std::span<const ReachedTarget> sorted() {
        std::sort_heap(best_.begin(), best_.end());
        return {best_.begin(), best_.size()};
    }

private:
    void update_least_head_start() {
        while (!by_head_start_.empty() && targets_[by_head_start_[0].index].is_reached) {
            std::pop_heap(by_head_start_.begin(), by_head_start_.end());
            by_head_start_.pop_back();
            least_head_start_ = by_head_start_.empty() ? least_head_start_ : -by_head_start_[0].cost;
        }
    }

    Buffer<Target> targets_;
    Buffer<ReachedTarget> best_; // A heap, with the most expensive on top.
    // A heap of each target's number and negated head start. The one on top has not been reached.
    Buffer<ReachedTarget> by_head_start_;
    std::size_t wanted_ = 0;
    double limit_ = infinity;
    std::int64_t reached_ = 0;
    double least_head_start_ = 0;
    bool has_head_starts_ = false;
    bool is_any_over_limit_ = false;
};

} // namespace swiftroute::detail
