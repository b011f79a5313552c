// The priority queue of jump point search: Dial's ring of buckets, linked through the points themselves.
//
// Each step of that search waits for the one before, so what counts is the delay from a push to the next
// pop. It is shorter here than in `Frontier`, since keys are whole numbers and there is no heap.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/containers/slot_set.hpp>
#include <swiftroute/detail/jump/jump_rules.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace swiftroute::detail {

/// Hands out points by rising key, and among equal keys the last first. It keeps them until `restart`.
template <MoveKind Moves>
class JumpQueue {
public:
    /// A cell that the search reached from its parent by one walk and then one scan.
    struct Point {
        ExactLength key;
        std::uint32_t down_and_onward; // A row takes 24 bits.
        int right;
        std::uint32_t parent;
        std::uint32_t next; ///< In its bucket.

        [[nodiscard]] Step position() const { return {static_cast<int>(down_and_onward >> 8U), right}; }
        /// The walks and scans that a route through it may take.
        [[nodiscard]] MoveSet onward() const { return down_and_onward & 0xFFU; }
    };

    static constexpr std::uint32_t none = 0;

    /// Empties the queue. With diagonals, a bucket holds `2^width_bits` keys; otherwise one.
    void restart(ExactLength lowest_key, int width_bits) {
        occupied_.clear([&](std::size_t slot) { firsts_[slot] = none; });
        points_.assign(1, {std::numeric_limits<ExactLength>::max(), 0, 0, none, none});
        count_ = 1;
        width_bits_ = width_bits;
        bucket_ = bucket_of(lowest_key);
        next_bucket_ = bucket_ + (looks_ahead ? ring_size - 1 : 0);
    }

    /// A key that is below the bucket of the point taken last counts as in that bucket.
    SWIFTROUTE_ALWAYS_INLINE void push(ExactLength key, Step position, MoveSet onward, std::uint32_t parent) {
        points_.push_back(
            {key, static_cast<std::uint32_t>(position.down) << 8U | onward, position.right, parent, none});
        link(count_++, key);
    }

    /// The number of the next point, or `none`.
    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE std::uint32_t pop() {
        for (;;) {
            if (!looks_ahead && firsts_[slot_of(next_bucket_)] == none) {
                find_next_bucket(true);
            }
            bucket_ = next_bucket_;
            const std::uint32_t number = firsts_[slot_of(bucket_)];
            if (number == none) [[unlikely]] {
                return none;
            }
            firsts_[slot_of(bucket_)] = points_[number].next;
            if constexpr (looks_ahead) {
                find_next_bucket(points_[number].next == none);
            }
            if (bucket_of(points_[number].key) <= bucket_) [[likely]] {
                return number;
            }
            link(number, points_[number].key);
        }
    }

    /// By number. The one for `none` has an endless key.
    [[nodiscard]] const Buffer<Point>& points() const { return points_; }

private:
    using Slots = std::conditional_t<has_diagonals<Moves>, SlotSet, ShortSlotSet>;
    static constexpr std::size_t ring_size = Slots::size;

    /// With diagonals most buckets hold one point or two, and a branch on which could not be predicted. So
    /// each pop finds the next bucket, with no branch, while the search works on the point that it took.
    static constexpr bool looks_ahead = has_diagonals<Moves>;

    static std::size_t slot_of(std::uint64_t bucket) { return static_cast<std::size_t>(bucket % ring_size); }

    [[nodiscard]] std::uint64_t bucket_of(ExactLength key) const {
        return static_cast<std::uint64_t>(has_diagonals<Moves> ? key >> width_bits_ : key);
    }

    /// If all are empty, it chooses the last of the ring.
    SWIFTROUTE_ALWAYS_INLINE void find_next_bucket(bool is_current_empty) {
        const std::size_t slot = slot_of(next_bucket_);
        occupied_.erase(slot, is_current_empty);
        next_bucket_ += slot_of(occupied_.next_from(slot) - slot) | (ring_size - 1) * occupied_.empty();
    }

    /// A point whose key is beyond the ring waits in the last bucket, and is linked again from there.
    SWIFTROUTE_ALWAYS_INLINE void link(std::uint32_t number, ExactLength key) {
        const std::uint64_t bucket = std::min(std::max(bucket_of(key), bucket_), bucket_ + ring_size - 1);
        const std::size_t slot = slot_of(bucket);
        if constexpr (looks_ahead) {
            next_bucket_ = std::min(next_bucket_, bucket);
        }
        // Points that wait need no order among themselves.
        key = std::min(key, static_cast<ExactLength>((bucket_ + ring_size) << width_bits_));
        std::uint32_t* place = &firsts_[slot];
        while (has_diagonals<Moves> && points_[*place].key < key) [[unlikely]] {
            place = &points_[*place].next;
        }
        points_[number].next = *place;
        *place = number;
        occupied_.insert(slot);
    }

    Buffer<Point> points_;
    std::uint32_t count_ = 0;
    int width_bits_ = 0;
    std::uint64_t bucket_ = 0;      // That of the point taken last, counted from key 0.
    std::uint64_t next_bucket_ = 0; // None before it holds a point.
    Slots occupied_;
    std::array<std::uint32_t, ring_size> firsts_{};
};

} // namespace swiftroute::detail
