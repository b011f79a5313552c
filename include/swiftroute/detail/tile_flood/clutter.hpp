// Counting the obstacles that make a map quicker to flood than to jump across.
//
// On squares these are the *islands*: obstacles of any size that a route can pass on either side. The count
// is less by one for each separate area of open cells. On hexes, where the flood is slower, they are only the
// lone roadblocks.
#pragma once

#include <swiftroute/detail/tile_flood/tiles.hpp>

#include <bit>
#include <cstdint>

namespace swiftroute::detail {

/// The part of the count that falls to 64 cells. `open_at(step)` says which have an open cell that far off.
template <MoveKind Moves, class OpenAt>
[[nodiscard]] std::int64_t clutter_among(OpenAt open_at) {
    if constexpr (Moves::hexagonal) {
        Word lone = ~open_at({});
        for (const Step step : Moves::steps) {
            lone &= open_at(step);
        }
        return count_bits(lone);
    } else {
        // Euler's formula, as a sum over corners (Gray, "Local properties of binary images in two
        // dimensions", 1971): the top left corners of walls, less the bottom right corners of open ground.
        const Word of_wall = open_at({}) & open_at({0, 1}) & open_at({1, 0}) & ~open_at({1, 1});
        const Word of_ground = open_at({}) & ~open_at({0, 1}) & ~open_at({1, 0});
        return std::int64_t{count_bits(of_wall)} - count_bits(of_ground);
    }
}

template <MoveKind Moves>
[[nodiscard]] std::int64_t count_clutter(const BitPlane& open, const Layout& layout) {
    const Node last = layout.node({layout.rows() - 1, layout.cols() - 1});
    std::int64_t count = 0;
    for (Node node = layout.node({0, 0}); node <= last; node += word_bits) {
        count += clutter_among<Moves>([&](Step step) { return open.window(layout.after(node, step)); });
    }
    return count;
}

/// What `tiles.set(cell, is_open)` will add to the count.
template <MoveKind Moves>
[[nodiscard]] std::int64_t change_in_clutter(const Tiles& tiles, Cell cell, bool is_open) {
    constexpr int reach = Moves::hexagonal ? 2 : 1;
    constexpr Step middle{3, 3};
    Word around = 0; // A tile with the cell in its middle.
    for (Step step{-reach, 0}; step.down <= reach; ++step.down) {
        for (step.right = -reach; step.right <= reach; ++step.right) {
            around |= Tiles::bit(middle + step) * Word{tiles.is_open(tiles.layout().neighbor(cell, step))};
        }
    }
    const auto count_in = [](Word tile) {
        return clutter_among<Moves>([&](Step step) { return std::rotr(tile, 8 * step.down + step.right); });
    };
    return count_in(is_open ? around | Tiles::bit(middle) : around & ~Tiles::bit(middle)) - count_in(around);
}

} // namespace swiftroute::detail
