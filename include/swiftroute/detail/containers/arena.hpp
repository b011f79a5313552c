// One array that is shared out in blocks, whose sizes are known before it takes memory.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// The place of some items in an `Arena`.
struct Block {
    std::uint32_t first = 0;
    std::uint32_t capacity = 0;
};

/// A block that grows moves to the end, and its old place is not used again. Item 0 is in no block.
template <class T>
class Arena {
public:
    /// Makes `block` hold `count` items, and says whether it had to move. `allocate` must follow.
    bool fit(Block& block, std::size_t count) {
        if (count <= block.capacity) {
            return false;
        }
        const std::size_t capacity = std::max<std::size_t>(count, block.capacity + block.capacity / 2);
        block = {static_cast<std::uint32_t>(size_), static_cast<std::uint32_t>(capacity)};
        size_ += capacity;
        return true;
    }

    void grow_to(std::size_t count) { size_ = count; }

    /// It may move the items.
    void allocate() {
        items_.reserve(room());
        items_.resize(size_);
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// For `count` items, with some to spare.
    [[nodiscard]] static std::size_t room_for(std::size_t count) { return count + count / items_per_spare; }

    /// How many items it has memory for, or will have after `allocate`.
    [[nodiscard]] std::size_t room() const {
        return size_ <= items_.capacity() ? items_.capacity() : room_for(size_);
    }

    [[nodiscard]] T* at(Block block) { return items_.begin() + block.first; }
    [[nodiscard]] const T* at(Block block) const { return items_.begin() + block.first; }
    [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }

private:
    /// Spare memory lets a few blocks grow without moving all the items.
    static constexpr std::size_t items_per_spare = 16;

    Buffer<T> items_;
    std::size_t size_ = 1;
};

} // namespace swiftroute::detail
