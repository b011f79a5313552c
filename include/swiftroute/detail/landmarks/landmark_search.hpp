// A* with the bounds of landmarks, from one cell to another.
//
// The bounds are so close that each expansion mostly waits for the one before, and the search takes as long
// as it takes to work out keys. So a key is a whole number of buckets, no bucket is sorted, and a cell keeps
// its bound beside its cost. A cell that is expanded too soon is expanded again. The search ends when no
// bucket that is left can hold a cheaper route.
#pragma once

#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/grid/grid_graph.hpp>
#include <swiftroute/detail/landmarks/landmark_bound.hpp>
#include <swiftroute/detail/search/limits.hpp>
#include <swiftroute/detail/search/route_cost.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

/// The working memory of a `LandmarkSearch`: its tree, and a ring of buckets that are stacks.
class LandmarkTree {
public:
    static constexpr std::int64_t ring_size = 1024;

    struct Label {
        RouteCost cost; ///< The rest means nothing unless this is set.
        Via via;
        std::uint16_t separation; ///< From the goal.
        bool is_expanded;
    };

    /// Forgets the last search.
    SWIFTROUTE_NOINLINE void restart(std::size_t node_count) {
        for (const std::uint64_t entry : entries_) {
            labels_[node_of(entry)].cost = {};
        }
        labels_.cover(node_count);
        entries_.assign(1, 0);
        tops_.fill(0);
    }

    [[nodiscard]] Label* labels() { return labels_.data(); }
    [[nodiscard]] Via via(Node node) const { return labels_[node].via; }
    [[nodiscard]] std::size_t push_count() const { return entries_.size() - 1; }
    [[nodiscard]] bool is_empty(std::int64_t bucket) const { return tops_[slot_of(bucket)] == 0; }

    /// A node's label may be set only after this, since the entries are what `restart` goes by.
    void push(std::int64_t bucket, Node node) {
        const std::uint64_t below =
            std::exchange(tops_[slot_of(bucket)], static_cast<std::uint32_t>(entries_.size()));
        entries_.push_back(below << 32U | node);
    }

    [[nodiscard]] Node pop(std::int64_t bucket) {
        const std::uint64_t entry = entries_[tops_[slot_of(bucket)]];
        tops_[slot_of(bucket)] = static_cast<std::uint32_t>(entry >> 32U);
        return node_of(entry);
    }

private:
    static std::size_t slot_of(std::int64_t bucket) { return static_cast<std::size_t>(bucket) % ring_size; }
    static Node node_of(std::uint64_t entry) { return static_cast<PackedNode>(entry); }

    ZeroedArray<Label> labels_;
    // The entry below in its stack, and a node. As one word, a processor hands it straight from a push to the
    // next pop. Entry 0 stands for none.
    Buffer<std::uint64_t> entries_;
    std::array<std::uint32_t, ring_size> tops_{};
};

template <CellGraph G>
class LandmarkSearch {
public:
    /// Buckets are `width` wide. It does not look for a route that costs more than `limit`.
    LandmarkSearch(const G& graph, const LandmarkBound& bound, Node start, double width, double limit,
                   LandmarkTree& tree)
        : graph_(graph), bound_(bound), tree_(&tree), width_(width), limit_(limit),
          per_cost_((1U << fraction_bits) / width),
          per_unit_(static_cast<std::int64_t>(bound.unit * per_cost_)),
          bucket_(std::max<std::int64_t>(key(0, start, bound.table.separation(start)), 0)) {
        tree.restart(graph.node_count());
        relax(tree.labels(), {start, 0, from_nowhere, {}}, RouteCost(0));
    }

    /// Makes at most `budget` expansions, and takes from it those that it made.
    SWIFTROUTE_FLATTEN Progress advance(std::int64_t& budget) {
        // Locals can stay in registers.
        LandmarkSearch search = *this;
        std::int64_t unspent = budget;
        const Progress progress = search.run(unspent);
        budget = unspent;
        bucket_ = search.bucket_;
        pop_count_ = search.pop_count_;
        return progress;
    }

private:
    static constexpr unsigned fraction_bits = 24; // Of a bucket, while a key is worked out.

    Progress run(std::int64_t& budget) {
        LandmarkTree::Label* const labels = tree_->labels();
        const RouteCost& best = labels[bound_.goal].cost;
        while (pop_count_ < tree_->push_count()) {
            while (tree_->is_empty(bucket_)) {
                ++bucket_;
            }
            // No route that has not been found costs less.
            const RouteCost unseen(static_cast<double>(bucket_) * width_);
            if (!(unseen < best)) {
                return Progress::found;
            }
            if (unseen.value() > limit_ || budget == 0) {
                return unseen.value() > limit_ ? Progress::too_costly : Progress::paused;
            }
            do {
                const Node node = tree_->pop(bucket_);
                ++pop_count_;
                if (!std::exchange(labels[node].is_expanded, true)) {
                    --budget;
                    const RouteCost so_far = labels[node].cost;
                    for_each_arc(graph_, node,
                                 [&](const auto& arc) { relax(labels, arc, so_far + arc.cost); });
                }
            } while (unseen < best && !tree_->is_empty(bucket_) && budget > 0);
        }
        return best.is_set() ? Progress::found : Progress::exhausted;
    }

    /// The bucket of a node's estimate. The separation comes last, and needs only integer arithmetic.
    [[nodiscard]] std::int64_t key(double cost, Node node, int separation) const {
        const double rest = (cost + bound_.correction(graph_, node)) * per_cost_;
        return (static_cast<std::int64_t>(std::clamp(rest, -0x1p62, 0x1p62)) + separation * per_unit_) >>
               fraction_bits;
    }

    void relax(LandmarkTree::Label* labels, const Arc<Step>& arc, RouteCost cost) {
        LandmarkTree::Label& label = labels[arc.to];
        if (!(cost < label.cost)) {
            return;
        }
        int separation = label.separation;
        if (!label.cost.is_set()) {
            separation = bound_.table.separation(arc.to);
            // A search mostly goes straight on.
            const Node beyond =
                arc.via < from_nowhere ? graph_.layout.after(arc.to, G::Moves::steps[arc.via]) : arc.to;
            bound_.table.prefetch(beyond);
            SWIFTROUTE_PREFETCH(labels + beyond);
        } else if (!(cost < label.cost.less_rounding())) {
            return;
        }
        // A key beyond the ring comes round to a bucket that is only too soon.
        tree_->push(std::max(key(cost.value(), arc.to, separation), bucket_), arc.to);
        label = {cost, arc.via, static_cast<std::uint16_t>(separation), false};
    }

    G graph_;
    LandmarkBound bound_;
    LandmarkTree* tree_;
    double width_;
    double limit_;
    double per_cost_;
    std::int64_t per_unit_;
    std::int64_t bucket_;
    std::size_t pop_count_ = 0;
};

} // namespace swiftroute::detail
