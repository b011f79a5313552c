// A list of nodes in which any node is looked up in constant time.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/hashing.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// A hash table with chaining. A node may be listed several times.
class NodeList {
public:
    /// Empties it, and makes room for about `count` entries.
    SWIFTROUTE_NOINLINE void reset(std::size_t count) {
        entries_.clear();
        entries_.reserve(count);
        chains_.assign(std::bit_ceil(chains_per_entry * count + 1), 0);
    }

    [[nodiscard]] bool empty() const { return entries_.empty(); }

    void add(std::size_t node) {
        std::uint32_t& chain = chains_[slot(node)];
        entries_.push_back({static_cast<std::uint32_t>(node), chain});
        chain = static_cast<std::uint32_t>(entries_.size());
    }

    /// Calls `visit` with each position in the list that holds `node`.
    template <class Visit>
    void find(std::size_t node, Visit visit) const {
        for (std::size_t next = chains_[slot(node)]; next != 0; next = entries_[next - 1].next) {
            if (entries_[next - 1].node == node) {
                visit(next - 1);
            }
        }
    }

    /// The last position that holds `node`, or one far past the end if none does.
    [[nodiscard]] std::size_t position(std::size_t node) const {
        std::size_t next = chains_[slot(node)];
        while (next != 0 && entries_[next - 1].node != node) {
            next = entries_[next - 1].next;
        }
        return next - 1;
    }

    [[nodiscard]] bool contains(std::size_t node) const { return position(node) < entries_.size(); }

private:
    static constexpr std::size_t chains_per_entry = 4; // So that most look-ups find an empty chain.

    struct Entry {
        std::uint32_t node;
        std::uint32_t next; ///< The entry after it in its chain, counted from 1.
    };

    [[nodiscard]] std::size_t slot(std::size_t node) const {
        return static_cast<std::size_t>(node * fibonacci_multiplier >> 32U) & (chains_.size() - 1);
    }

    Buffer<Entry> entries_;
    Buffer<std::uint32_t> chains_;
};

} // namespace swiftroute::detail
