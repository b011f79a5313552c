// A growing array of plain values.
#pragma once

#include <swiftroute/detail/error.hpp>

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace swiftroute::detail {

// NOLINTBEGIN(*-no-malloc)

/// What `calloc` or `realloc` gave, unless that is null.
[[nodiscard]] inline void* allocated(void* memory) {
    if (memory == nullptr) {
        raise(std::bad_alloc());
    }
    return memory;
}

/// The part of `std::vector` that the searches use. Each type of `std::vector` takes about a twentieth
/// of a second to compile, and one search needs over a dozen.
///
/// New items are zeros in a new buffer, and unset after `resize`. The zeros come from `calloc`, which
/// leaves a large block to the operating system to supply page by page.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));

public:
    Buffer() = default;
    SWIFTROUTE_NOINLINE explicit Buffer(std::size_t count) {
        if (count > 0) {
            begin_ = static_cast<T*>(allocated(std::calloc(count, sizeof(T))));
            end_ = limit_ = begin_ + count;
        }
    }
    Buffer(const Buffer& other) {
        if (!other.empty()) {
            resize(other.size());
            std::memcpy(static_cast<void*>(begin_), other.begin_, other.size() * sizeof(T));
        }
    }
    Buffer(Buffer&& other) noexcept { swap(other); }
    // NOLINTNEXTLINE(*-self-assignment): it copies first.
    Buffer& operator=(const Buffer& other) {
        Buffer(other).swap(*this);
        return *this;
    }
    Buffer& operator=(Buffer&& other) noexcept {
        Buffer(std::move(other)).swap(*this);
        return *this;
    }
    ~Buffer() { std::free(begin_); }

    [[nodiscard]] bool empty() const { return begin_ == end_; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
    [[nodiscard]] std::size_t capacity() const { return static_cast<std::size_t>(limit_ - begin_); }
    [[nodiscard]] T* begin() { return begin_; }
    [[nodiscard]] T* end() { return end_; }
    [[nodiscard]] const T* begin() const { return begin_; }
    [[nodiscard]] const T* end() const { return end_; }
    [[nodiscard]] T& operator[](std::size_t index) { return begin_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return begin_[index]; }
    [[nodiscard]] T& back() { return end_[-1]; }
    [[nodiscard]] const T& back() const { return end_[-1]; }

    void clear() { end_ = begin_; }
    void pop_back() { --end_; }
    void push_back(T item) {
        if (end_ == limit_) [[unlikely]] {
            grow(size() + 1);
        }
        *end_++ = item;
    }

    void resize(std::size_t count) {
        if (count > capacity()) {
            grow(count);
        }
        end_ = begin_ + count;
    }

    void assign(std::size_t count, T item) {
        resize(count);
        for (T& each : *this) {
            each = item;
        }
    }

    /// Keeps the order of the rest. `should_erase` may change the items.
    template <class ShouldErase>
    void erase_if(ShouldErase should_erase) {
        T* kept = begin_;
        for (T& item : *this) {
            if (!should_erase(item)) {
                *kept++ = item;
            }
        }
        end_ = kept;
    }

    SWIFTROUTE_NOINLINE void reserve(std::size_t count) {
        if (count > capacity()) {
            const std::size_t kept = size();
            begin_ = static_cast<T*>(allocated(std::realloc(static_cast<void*>(begin_), count * sizeof(T))));
            end_ = begin_ + kept;
            limit_ = begin_ + count;
        }
    }

    void swap(Buffer& other) noexcept {
        std::swap(begin_, other.begin_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }

private:
    void grow(std::size_t count) { reserve(count > 2 * capacity() ? count : 2 * capacity()); }

    T* begin_ = nullptr;
    T* end_ = nullptr;
    T* limit_ = nullptr;
};

// NOLINTEND(*-no-malloc)

} // namespace swiftroute::detail
