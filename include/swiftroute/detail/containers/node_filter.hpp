// A quick test that rules out most nodes which are not in a set: a Bloom filter with one hash.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// Admits a node if the byte that its low bits choose is not zero. It does not own the bytes.
class NodeFilter {
public:
    /// Admits every node.
    NodeFilter() : NodeFilter(&one_flag[span], 0) {}
    NodeFilter(const std::uint8_t* flags, std::size_t mask) : flags_(flags), mask_(mask) {}

    [[nodiscard]] static NodeFilter none() { return {one_flag.data(), 0}; }

    /// Admits `node`, and one in `period` of the others. That is a power of two, up to 1024.
    [[nodiscard]] static NodeFilter around(std::size_t node, std::size_t period = span) {
        return {&one_flag[span - node % period], period - 1};
    }

    [[nodiscard]] bool admits(std::size_t node) const { return flags_[node & mask_] != 0; }

private:
    static constexpr std::size_t span = 1024;
    static constexpr std::array<std::uint8_t, 2 * span> one_flag = [] {
        std::array<std::uint8_t, 2 * span> flags{};
        flags[span] = 1;
        return flags;
    }();

    const std::uint8_t* flags_;
    std::size_t mask_;
};

/// The bytes of a filter for any set.
class FilterTable {
public:
    /// Empties it, and sizes it so that `members` will let about one other node in 16 through.
    void reset(std::size_t members, std::size_t node_count) {
        constexpr std::size_t flags_per_member = 16;
        constexpr std::size_t fewest_flags = 512;
        flags_.assign(std::bit_ceil(std::min(flags_per_member * members + fewest_flags, node_count)), 0);
    }

    void add(std::size_t node) { flags_[node & (flags_.size() - 1)] = 1; }
    [[nodiscard]] NodeFilter filter() const { return {flags_.begin(), flags_.size() - 1}; }

private:
    Buffer<std::uint8_t> flags_;
};

} // namespace swiftroute::detail
