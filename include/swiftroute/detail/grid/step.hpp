// Steps between cells, their directions, and sets of those.
#pragma once

#include <array>

namespace swiftroute::detail {

/// A position or a displacement along a grid's two axes. On squares these are the row and the
/// column. On hexes the second axis is slanted, so that each move is the same step in every row.
struct Step {
    int down = 0;
    int right = 0;

    friend constexpr Step operator+(Step a, Step b) { return {a.down + b.down, a.right + b.right}; }
    friend constexpr Step operator-(Step a, Step b) { return {a.down - b.down, a.right - b.right}; }
    friend constexpr Step operator*(Step a, int n) { return {a.down * n, a.right * n}; }
    friend constexpr bool operator==(Step, Step) = default;
};

/// An index into a kind of move's `steps`. Opposite directions come in pairs.
using Direction = unsigned;
inline constexpr Direction up = 0;
inline constexpr Direction down = 1;
inline constexpr Direction left = 2;
inline constexpr Direction right = 3;

[[nodiscard]] constexpr Direction opposite(Direction direction) { return direction ^ 1U; }

/// One bit for each direction.
using MoveSet = unsigned;

[[nodiscard]] constexpr MoveSet only(Direction direction) { return 1U << direction; }
[[nodiscard]] constexpr bool has(MoveSet moves, Direction direction) {
    return (moves & only(direction)) != 0;
}

/// √2 to 29 binary places (8 parts in 10^12 too long). Searches compare routes with it, since sums
/// of it are exact: equally long routes then tie exactly. Costs are reported with the true √2.
inline constexpr double search_diagonal = 759'250'125.0 / 536'870'912.0;

[[nodiscard]] constexpr int magnitude(int value) { return value < 0 ? -value : value; }

[[nodiscard]] constexpr int sign(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// What `Eight` and `EightCutCorners` have in common.
struct Diagonals {
    static constexpr std::array<Step, 8> steps{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}};
    static constexpr Direction sides = 4;
    static constexpr bool hexagonal = false;
    static constexpr double longest_detour = 1.0824; // sqrt(4 - 2√2), rounded up

    static constexpr double distance(Step step) {
        const int rows = magnitude(step.down);
        const int cols = magnitude(step.right);
        // The longer side plus (√2 - 1) times the shorter, with no branch on which is which.
        return search_diagonal / 2 * (rows + cols) + (1 - search_diagonal / 2) * magnitude(rows - cols);
    }
};

} // namespace swiftroute::detail
