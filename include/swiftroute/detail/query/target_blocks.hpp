// Finding the targets that are within some radius of a cell: a spatial hash.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/geometry.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

/// Cuts the map into square blocks, and lists each target in those that the box round it overlaps. A
/// target is listed only once a search has spread far enough to need it.
class TargetBlocks {
public:
    /// Empties it, for about `count` targets.
    void reset(const Geometry& geometry, double radius, std::size_t count) {
        constexpr unsigned blocks_across_box = 8; // At most about so many.
        constexpr unsigned least_block_side = 8;
        geometry_ = geometry;
        radius_ = radius;
        half_ = geometry.half_side(radius);
        shift_ = static_cast<unsigned>(std::bit_width(
            std::max(2 * static_cast<unsigned>(half_) / blocks_across_box, least_block_side - 1)));
        across_ = block_of(layout().cols()) + 1;
        chains_.assign(std::bit_ceil(std::min((block_of(layout().rows()) + 1) * across_,
                                              count * blocks_across_box * blocks_across_box)),
                       0);
        entries_.assign(1, {});
        targets_.clear();
        listed_ = 0;
        extent_ = 0;
    }

    void add(Cell cell, std::size_t target) {
        targets_.push_back({layout().position(cell), static_cast<std::uint32_t>(target)});
    }

    /// Lists the targets that matter at `position`, and says whether the area covered had to grow.
    bool cover(Step position) {
        origin_ = extent_ == 0 ? position : origin_;
        const Step offset = layout().offset(origin_, position);
        const int distance = std::max(magnitude(offset.down), magnitude(offset.right));
        if (distance < extent_) [[likely]] {
            return false;
        }
        constexpr int first_extent = 32;
        grow(std::max(2 * distance, first_extent));
        return true;
    }

    [[nodiscard]] std::size_t listed() const { return listed_; }
    [[nodiscard]] std::size_t listed_target(std::size_t index) const { return targets_[index].number; }

    /// The positions just outside the square that is covered: how many, and each. Some may be off the map.
    [[nodiscard]] int border_length() const { return 8 * extent_; }
    template <class Visit>
    void for_each_on_border(Visit visit) const {
        for (int along = -extent_; along < extent_; ++along) {
            for (const Step offset :
                 {Step{-extent_, along}, {along, extent_}, {extent_, -along}, {-along, -extent_}}) {
                visit(origin_ + offset);
            }
        }
    }

    /// Calls `visit(target)` for each that is within the radius of a position that is covered, and for none
    /// of those again in this block.
    template <class Visit>
    void take(Step position, Visit visit) {
        const Cell cell = layout().cell_at(position);
        for (std::uint32_t* link = &chain_of(block_of(cell.row), block_of(cell.col)); *link != 0;) {
            Entry& entry = entries_[*link];
            if (squared_distance(position, entry.target.position) <= squared_radius(radius_)) {
                visit(entry.target.number);
                *link = entry.next;
            } else {
                link = &entry.next;
            }
        }
    }

private:
    struct Target {
        Step position;
        std::uint32_t number;
    };

    struct Entry {
        Target target;
        std::uint32_t next;
    };

    [[nodiscard]] const Layout& layout() const { return geometry_.layout; }
    [[nodiscard]] double squared_distance(Step from, Step to) const {
        return geometry_.squared_length(layout().offset(from, to));
    }
    [[nodiscard]] std::size_t block_of(int index) const { return static_cast<std::size_t>(index) >> shift_; }
    [[nodiscard]] std::uint32_t& chain_of(std::size_t row, std::size_t col) {
        return chains_[(row * across_ + col) & (chains_.size() - 1)];
    }

    SWIFTROUTE_NOINLINE void grow(int extent) {
        extent_ = extent;
        const double furthest =
            squared_radius(std::sqrt(geometry_.squared_length({1, 1})) * extent + radius_);
        for (std::size_t index = listed_; index < targets_.size(); ++index) {
            if (squared_distance(origin_, targets_[index].position) <= furthest) {
                list(targets_[index]);
                std::swap(targets_[index], targets_[listed_++]);
            }
        }
    }

    SWIFTROUTE_NOINLINE void list(Target target) {
        const Cell cell = layout().cell_at(target.position);
        for_each_block(cell.row, layout().rows(), layout().wraps_rows(), [&](std::size_t row) {
            for_each_block(cell.col, layout().cols(), layout().wraps_cols(), [&](std::size_t col) {
                std::uint32_t& chain = chain_of(row, col);
                entries_.push_back({target, chain});
                chain = static_cast<std::uint32_t>(entries_.size() - 1);
            });
        });
    }

    /// Those that a box overlaps, along one axis.
    template <class Visit>
    void for_each_block(int middle, int size, bool wraps, Visit visit) const {
        for (int lap = wraps ? -size : 0; lap <= (wraps ? size : 0); lap += size) {
            const int first = std::max(middle + lap - half_, 0);
            const int last = std::min(middle + lap + half_, size - 1);
            for (std::size_t block = block_of(first); first <= last && block <= block_of(last); ++block) {
                visit(block);
            }
        }
    }

    Geometry geometry_{};
    double radius_ = 0;
    int half_ = 0; // Of a box, in rows and columns.
    unsigned shift_ = 0;
    std::size_t across_ = 0;
    Step origin_;    // The first position that was asked about.
    int extent_ = 0; // All that matters less than this many rows and columns from there is listed.
    Buffer<Target> targets_;
    std::size_t listed_ = 0; // They come first.
    Buffer<std::uint32_t> chains_;
    Buffer<Entry> entries_; // Entry 0 ends every chain.
};

} // namespace swiftroute::detail
