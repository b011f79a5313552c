// The kinds of move: which cells are neighbors, and how far apart cells are on an open grid.
#pragma once

#include <swiftroute/detail/grid/step.hpp>

#include <algorithm>
#include <array>
#include <concepts>

namespace swiftroute {

/// Up, down, left and right.
struct Four {
    static constexpr std::array<detail::Step, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    /// The first `sides` steps cross a side of the cell; any others are diagonals.
    static constexpr detail::Direction sides = 4;
    static constexpr bool hexagonal = false;
    /// The most by which `distance` can exceed a straight line, as a factor.
    static constexpr double longest_detour = 1.4143;

    /// The length of the shortest route on an open grid.
    static constexpr double distance(detail::Step step) {
        return detail::magnitude(step.down) + detail::magnitude(step.right);
    }
};

/// `Four`, and each diagonal whose two ways round are both open.
struct Eight : detail::Diagonals {
    static constexpr auto combine(auto one_way, auto other_way) { return one_way & other_way; }
};

/// `Four`, and each diagonal that has at least one open way round.
struct EightCutCorners : detail::Diagonals {
    static constexpr auto combine(auto one_way, auto other_way) { return one_way | other_way; }
};

/// Hexagons, with the odd rows shifted half a cell to the right.
struct Hex {
    static constexpr std::array<detail::Step, 6> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, 1}, {1, -1}}};
    static constexpr detail::Direction sides = 6;
    static constexpr bool hexagonal = true;
    static constexpr double longest_detour = 1.1548; // 2 / √3, rounded up

    static constexpr double distance(detail::Step step) {
        using detail::magnitude;
        return std::max(std::max(magnitude(step.down), magnitude(step.right)),
                        magnitude(step.down + step.right));
    }
};

/// What a grid's `Moves` may be.
template <class M>
concept MoveKind = std::same_as<M, Four> || std::same_as<M, Eight> || std::same_as<M, EightCutCorners> ||
                   std::same_as<M, Hex>;

} // namespace swiftroute
