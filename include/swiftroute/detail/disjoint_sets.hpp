// Sets of numbers that can be merged.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// Each set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    std::uint32_t add() { return parents_.emplace_back(static_cast<std::uint32_t>(parents_.size())); }

    [[nodiscard]] std::uint32_t find(std::uint32_t member) const {
        while (parents_[member] != member) {
            member = parents_[member];
        }
        return member;
    }

    /// Climbs both chains together, hanging the higher under the lower as it goes (Rem's method).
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
