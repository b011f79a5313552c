// An array of any size whose memory follows the parts that are used.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/hashing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

/// Starts as zeros. Items are kept in short pages that a hash table finds. Writing to a new page
/// may move the others, so a reference lasts only until the next write.
template <class T>
class PagedArray {
public:
    static constexpr bool flat = false;

    /// Stands in for a pointer to the first item.
    struct Pointer {
        PagedArray* array;

        [[nodiscard]] T operator[](std::size_t index) const { return std::as_const(*array)[index]; }
        [[nodiscard]] T& operator[](std::size_t index) { return (*array)[index]; }
    };

    [[nodiscard]] Pointer data() { return {this}; }

    static void cover(std::size_t /*count*/) {}

    /// Back to zeros, keeping the memory.
    void clear() {
        for (const std::uint32_t slot : used_slots_) {
            directory_[slot] = {};
        }
        used_slots_.clear();
        items_.clear();
    }

    /// How many items the pages in use hold.
    [[nodiscard]] std::size_t size() const { return items_.size(); }

    [[nodiscard]] T operator[](std::size_t index) const {
        if (directory_.empty()) {
            return T{};
        }
        const Page page = directory_[slot_of(key_of(index))];
        return page.key == 0 ? T{} : items_[page.first + index % page_size];
    }

    [[nodiscard]] T& operator[](std::size_t index) {
        if (!directory_.empty()) [[likely]] {
            const Page page = directory_[slot_of(key_of(index))];
            if (page.key != 0) [[likely]] {
                return items_[page.first + index % page_size];
            }
        }
        return add(index);
    }

    /// Calls `visit(index, item)` for each item of the pages in use, below the index `end`.
    template <class Visit>
    void for_each(Visit visit, std::size_t end) const {
        for (const std::uint32_t slot : used_slots_) {
            const std::size_t first = (directory_[slot].key - 1) * page_size;
            for (std::size_t index = first; index < std::min(first + page_size, end); ++index) {
                visit(index, items_[directory_[slot].first + index - first]);
            }
        }
    }

private:
    static constexpr std::size_t page_size = 32;
    static constexpr std::size_t slots_per_page = 4; // So that the first try nearly always ends a look-up.
    static constexpr std::size_t first_directory_size = 256;

    struct Page {
        std::uint32_t key = 0; // 0 in a free slot
        std::uint32_t first = 0;
    };

    static std::uint32_t key_of(std::size_t index) {
        return static_cast<std::uint32_t>(index / page_size + 1);
    }

    /// From one try to the next. It is odd, so the tries come to every slot.
    static std::uint32_t stride_of(std::uint32_t key) {
        return (key * static_cast<std::uint32_t>(fibonacci_multiplier >> 32U)) >> 8U | 1U;
    }

    /// The slot that holds `key`, or the free one where it belongs. The first try is the key
    /// itself, so that the pages of one region do not collide; later tries scatter.
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t key) const {
        const auto mask = static_cast<std::uint32_t>(directory_.size() - 1);
        std::uint32_t slot = key & mask;
        while (directory_[slot].key != key && directory_[slot].key != 0) [[unlikely]] {
            slot = (slot + stride_of(key)) & mask;
        }
        return slot;
    }

    SWIFTROUTE_NOINLINE T& add(std::size_t index) {
        if (used_slots_.size() * slots_per_page >= directory_.size()) {
            grow();
        }
        const auto first = static_cast<std::uint32_t>(items_.size());
        items_.resize(items_.size() + page_size);
        std::fill_n(&items_[first], page_size, T{});
        used_slots_.push_back(slot_of(key_of(index)));
        directory_[used_slots_.back()] = {key_of(index), first};
        return items_[first + index % page_size];
    }

    void grow() {
        Buffer<Page> old(std::max<std::size_t>(directory_.size() * 2, first_directory_size));
        used_slots_.reserve(old.size() / slots_per_page);
        items_.reserve(old.size() / slots_per_page * page_size);
        old.swap(directory_);
        for (std::uint32_t& slot : used_slots_) {
            const Page page = old[slot];
            slot = slot_of(page.key);
            directory_[slot] = page;
        }
    }

    Buffer<Page> directory_;
    Buffer<std::uint32_t> used_slots_;
    Buffer<T> items_;
};

} // namespace swiftroute::detail
