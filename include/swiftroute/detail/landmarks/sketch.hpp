// A small graph with about the distances of a map, on which many landmarks can be tried.
//
// Its states are sample cells, the *sites*. Each cell of the map belongs to its nearest site, and two sites
// are joined where their Voronoi regions touch (Mehlhorn, "A faster approximation algorithm for the Steiner
// problem in graphs", 1988).
#pragma once

#include <swiftroute/detail/hashing.hpp>
#include <swiftroute/detail/router/router_map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace swiftroute::detail {

/// A `SearchSpace`.
class Sketch {
public:
    using State = std::size_t;

    struct Site {
        std::size_t component;
        Cell cell;

        friend auto operator<=>(const Site&, const Site&) = default;
    };

    /// Takes one cell from each of many equal stretches of the map, at no regular place in it.
    Sketch(const RouterMap& map, const ComponentLabels& components) {
        const std::uint64_t cells = map.layout.cell_count();
        const auto cols = static_cast<std::uint64_t>(map.layout.cols());
        constexpr std::uint64_t wanted = 4096; // Or on a small map, one open cell in eight.
        const std::uint64_t count =
            std::min(cells / 8 + 1, wanted * cells / static_cast<std::uint64_t>(map.open_count + 1));
        for (std::uint64_t sample = 0; sample < count; ++sample) {
            const std::uint64_t first = sample * cells / count;
            const std::uint64_t index = first + scrambled(sample) % ((sample + 1) * cells / count - first);
            const Cell cell{static_cast<int>(index / cols), static_cast<int>(index % cols)};
            if (const auto component = components(cell); component && sites.size() < most_sites) {
                sites.push_back({*component, cell});
            }
        }
        std::sort(sites.begin(), sites.end());
        moves_.resize(sites.size());
    }

    [[nodiscard]] std::size_t size() const { return sites.size(); }
    [[nodiscard]] static std::size_t index(State site) { return site; }
    [[nodiscard]] static State state(std::size_t index) { return index; }

    void for_each_move(State from, auto visit) const {
        for (const Move& move : moves_[from]) {
            visit(move.to, move.cost);
        }
    }

    /// Of several ways between two sites, the cheapest stays.
    void join(State one, State other, double cost) {
        for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
            Move* known = std::find_if(moves_[from].begin(), moves_[from].end(),
                                       [end = to](const Move& move) { return move.to == end; });
            if (known == moves_[from].end()) {
                moves_[from].push_back({to, cost});
            } else {
                known->cost = std::min(known->cost, cost);
            }
        }
    }

    static constexpr std::size_t most_sites = 65534;

    Buffer<Site> sites; ///< Component by component.

private:
    struct Move {
        State to;
        double cost;
    };

    std::vector<Buffer<Move>> moves_;
};

} // namespace swiftroute::detail
