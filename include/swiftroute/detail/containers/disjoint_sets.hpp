// Union-find: sets of numbers that can be merged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// Each set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    /// Adds a set of one, and returns its member.
    std::uint32_t add() { return parents_.emplace_back(static_cast<std::uint32_t>(parents_.size())); }

    /// It changes nothing, so it is safe from any number of threads.
    [[nodiscard]] std::uint32_t find(std::uint32_t member) const {
        while (parents_[member] != member) {
            member = parents_[member];
        }
        return member;
    }

    /// The same, and halves the chain that it climbs.
    std::uint32_t find_and_shorten(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    /// Rem's method: climbs both chains together, and makes the lower the parent of the higher as it goes.
    void merge(std::uint32_t a, std::uint32_t b) {
        while (parents_[a] != parents_[b]) {
            if (parents_[a] < parents_[b]) {
                std::swap(a, b);
            }
            a = std::exchange(parents_[a], parents_[b]);
        }
    }

    /// For each member the number of its set, counted from 0, and how many sets there are.
    [[nodiscard]] std::pair<std::vector<std::uint32_t>, std::uint32_t> numbered() && {
        std::uint32_t count = 0;
        for (std::size_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? count++ : parents_[parents_[member]];
        }
        return {std::move(parents_), count};
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace swiftroute::detail
