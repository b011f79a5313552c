// What follows from a kind of move: the lengths of its steps, and when a diagonal is allowed.
#pragma once

#include <swiftroute/moves.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <type_traits>
#include <utility>

namespace swiftroute::detail {

template <MoveKind Moves>
inline constexpr Direction direction_count = static_cast<Direction>(Moves::steps.size());

template <MoveKind Moves>
inline constexpr bool has_diagonals = direction_count<Moves> > Moves::sides;

template <MoveKind Moves>
[[nodiscard]] constexpr double length_of(Direction direction, double diagonal = std::numbers::sqrt2) {
    return has_diagonals<Moves> && direction >= Moves::sides ? diagonal : 1;
}

/// The square of the straight-line distance between the centers of two cells `step` apart.
template <MoveKind Moves>
[[nodiscard]] double squared_length(Step step) {
    const double rows = step.down;
    const double cols = step.right;
    return rows * rows + cols * cols + (Moves::hexagonal ? rows * cols : 0);
}

/// The square of a radius, with enough allowance that a radius of sqrt(n) includes n.
[[nodiscard]] inline double squared_radius(double radius) { return radius * radius * (1 + 1e-15); }

/// `Moves::distance`, with the true √2.
template <MoveKind Moves>
[[nodiscard]] double exact_distance(Step step) {
    const int diagonals = has_diagonals<Moves> ? std::min(magnitude(step.down), magnitude(step.right)) : 0;
    return Moves::distance(step) - diagonals * search_diagonal + diagonals * std::numbers::sqrt2;
}

/// No cell within a straight-line `radius` is further than this on an open grid.
template <MoveKind Moves>
[[nodiscard]] double longest_distance_within(double radius) {
    constexpr double beyond_any_map = 1e9;
    const auto whole = static_cast<std::int64_t>(std::min(radius, beyond_any_map) * Moves::longest_detour);
    return static_cast<double>(has_diagonals<Moves> ? whole + 1 : whole);
}

template <MoveKind Moves>
inline constexpr auto directions_by_step = [] {
    std::array<std::array<Direction, 3>, 3> table{};
    for (auto& row : table) {
        row.fill(direction_count<Moves>);
    }
    for (Direction direction = 0; direction < direction_count<Moves>; ++direction) {
        const Step step = Moves::steps[direction] + Step{1, 1};
        table[static_cast<std::size_t>(step.down)][static_cast<std::size_t>(step.right)] = direction;
    }
    return table;
}();

/// The direction that takes `step`, or `direction_count` if none does.
template <MoveKind Moves>
[[nodiscard]] constexpr Direction direction_of(Step step) {
    const unsigned row = static_cast<unsigned>(step.down) + 1;
    const unsigned col = static_cast<unsigned>(step.right) + 1;
    return row < 3 && col < 3 ? directions_by_step<Moves>[row][col] : direction_count<Moves>;
}

[[nodiscard]] constexpr Direction vertical_part(Step step) { return step.down < 0 ? up : down; }
[[nodiscard]] constexpr Direction horizontal_part(Step step) { return step.right < 0 ? left : right; }

/// Calls `visit` with each direction below `Count`, in order, as a compile-time constant.
template <Direction Count, class Visit>
constexpr void for_each_direction(Visit visit) {
    [&]<Direction... Each>(std::integer_sequence<Direction, Each...>) {
        (visit(std::integral_constant<Direction, Each>{}), ...);
    }(std::make_integer_sequence<Direction, Count>{});
}

/// The rule for whether a move can be made. `crosses(from, side)` says whether that side can be
/// crossed from the cell `from` steps away. It may answer for many cells at once, a bit for each.
template <MoveKind Moves, Direction Heading, class Crosses>
[[nodiscard]] constexpr auto can_move(Crosses crosses) {
    if constexpr (Heading < Moves::sides) {
        return crosses(Step{}, Heading);
    } else {
        constexpr Direction vertical = vertical_part(Moves::steps[Heading]);
        constexpr Direction horizontal = horizontal_part(Moves::steps[Heading]);
        return Moves::combine(crosses(Step{}, vertical) & crosses(Moves::steps[vertical], horizontal),
                              crosses(Step{}, horizontal) & crosses(Moves::steps[horizontal], vertical));
    }
}

} // namespace swiftroute::detail
