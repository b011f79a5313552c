// The cells and sides that a footprint touches, exactly, for each heading and each thing that it can do.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/footprint/plane.hpp>
#include <swiftroute/detail/turning/compass.hpp>
#include <swiftroute/footprint.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>

namespace swiftroute::detail {

/// What a vehicle does at a cell, with some heading.
enum class Action : std::uint8_t {
    stand,
    arrive, ///< It drives in from the cell behind. Backing out covers the same ground.
    turn,   ///< One step counterclockwise. Turning back covers the same ground.
};
inline constexpr std::size_t action_count = 3;

/// Obstacles lie in layers. Layer 0 is the cells themselves, and each of the others is one of their sides.
inline constexpr std::array<Step, 4> layer_sides{{{0, 0}, {1, 0}, {0, 1}, {1, -1}}};

/// Where the center of a cell is, seen from that of a cell `offset` away.
template <MoveKind Moves>
[[nodiscard]] constexpr Vector to_plane(Step offset) {
    return Moves::hexagonal ? Vector{offset.right + offset.down / 2.0, -offset.down * std::numbers::sqrt3 / 2}
                            : Vector{1.0 * offset.right, -1.0 * offset.down};
}

template <MoveKind Moves>
class Sweeps {
public:
    /// No run crosses from one strip of this many columns to the next, counted from `-reach()`.
    static constexpr int strip_width = 32;

    /// Part of a row of one layer. It begins at `first`, seen from the vehicle's cell.
    struct Run {
        std::size_t layer;
        Step first;
        int length;
    };

    /// Does nothing if the arguments are the same as last time.
    SWIFTROUTE_NOINLINE void assign(const Footprint& footprint, bool with_sides) {
        const std::size_t layers = with_sides ? 1 + Moves::sides / 2 : 1;
        if (footprint == footprint_ && layers == layers_) {
            return;
        }
        footprint_ = {};
        layers_ = layers;
        measure(footprint);
        // A turn by one side maps the cells onto themselves, so the first headings give all the others.
        for (Bearing first = 0; first < per_side; ++first) {
            mark_touches(footprint, first);
            for (Bearing sides = 0; sides < Moves::sides; ++sides) {
                gather_runs(first + sides * per_side, sides);
            }
        }
        footprint_ = footprint;
    }

    [[nodiscard]] std::size_t layers() const { return layers_; }

    /// Nothing is touched that is more than this many rows or columns away.
    [[nodiscard]] int reach() const { return reach_; }

    [[nodiscard]] const Buffer<Run>& runs(Action action, Bearing bearing) const {
        return runs_[bearing][static_cast<std::size_t>(action)];
    }

private:
    static constexpr Bearing per_side = Compass<Moves>::count / Moves::sides;
    /// No part of a cell is further than this from its center.
    static constexpr double cell_radius = 0.71;

    [[nodiscard]] static Vector facing(Bearing bearing) {
        const Vector step = to_plane<Moves>(Compass<Moves>::points[bearing].step);
        return step * (1 / norm(step));
    }

    void measure(const Footprint& footprint) {
        constexpr double largest_radius = 256;
        radius_ = radius_of(footprint);
        if (radius_ > largest_radius) {
            refuse("the footprint reaches ", radius_, " cells from its center, but the limit is ",
                   largest_radius);
        }
        reach_ = static_cast<int>((radius_ + cell_radius) * (Moves::hexagonal ? Hex::longest_detour : 1)) + 2;
    }

    /// `twice` is the offset of the middle of a cell or a side, doubled so that it is whole.
    [[nodiscard]] std::uint8_t* mark(Step twice) {
        const int half = 2 * reach_ + 1;
        const int index = (twice.down + half) * (2 * half + 1) + twice.right + half;
        return std::max(magnitude(twice.down), magnitude(twice.right)) <= half
                   ? &marks_[static_cast<std::size_t>(index)]
                   : nullptr;
    }

    template <class Visit>
    void for_each_place(Visit visit) const {
        for (std::size_t layer = 0; layer < layers_; ++layer) {
            for_each_cell_in({{-reach_, -reach_}, 2 * reach_ + 1, 2 * reach_ + 1}, [&](Cell at) {
                visit(layer, Step{at.row, at.col}, Step{at.row, at.col} * 2 + layer_sides[layer]);
            });
        }
    }

    /// The corners of a cell, or the ends of a side, seen from its middle.
    [[nodiscard]] static Buffer<Vector> outline_of(std::size_t layer) {
        constexpr double half_side = Moves::hexagonal ? 0.5 / std::numbers::sqrt3 : 0.5;
        Buffer<Vector> corners;
        if (layer == 0) {
            for (Bearing side = 0; side < Moves::sides; ++side) {
                corners.push_back(rotated({0.5, half_side}, facing(side * per_side)));
            }
        } else {
            corners.push_back(rotated({0, half_side}, to_plane<Moves>(layer_sides[layer])));
            corners.push_back(corners[0] * -1);
        }
        return corners;
    }

    /// Marks each place with a bit for each action that touches it.
    void mark_touches(const Footprint& footprint, Bearing bearing) {
        Buffer<Vector> body;
        for (const Footprint::Corner corner : footprint.corners()) {
            body.push_back(rotated({corner.forward, corner.left}, facing(bearing)));
        }
        const std::array outlines{outline_of(0), outline_of(1), outline_of(2), outline_of(3)};
        const std::size_t width = 4 * static_cast<std::size_t>(reach_) + 3;
        marks_.assign(width * width, 0);
        for_each_place([&](std::size_t layer, Step /*offset*/, Step twice) {
            *mark(twice) =
                actions_touching({body.begin(), body.size()}, bearing, to_plane<Moves>(twice) * 0.5,
                                 {outlines[layer].begin(), outlines[layer].size()});
        });
    }

    [[nodiscard]] std::uint8_t actions_touching(Polygon body, Bearing bearing, Vector middle,
                                                Polygon outline) const {
        constexpr std::uint8_t every_action = (1U << action_count) - 1;
        const Vector back = to_plane<Moves>(Compass<Moves>::points[bearing].step) * -1;
        const auto is_within = [&](double distance) {
            return any_edge(
                body, [&](Segment edge) { return squared_distance(middle, edge) <= distance * distance; });
        };
        const double from_center = norm(middle);
        if (from_center > radius_ + cell_radius + norm(back)) {
            return 0;
        }
        if (is_inside(middle, body)) {
            return every_action;
        }
        std::array<Vector, Moves::sides> corners;
        std::transform(outline.begin(), outline.end(), corners.begin(),
                       [&](Vector corner) { return middle + corner; });
        const Polygon obstacle(corners.data(), outline.size());
        const bool is_close = is_within(cell_radius + norm(back));
        if (is_close && is_within(cell_radius) && touches(body, obstacle)) {
            return every_action;
        }
        const bool on_arrival = is_close && slides_into(body, back, obstacle);
        const bool on_turning = from_center <= radius_ + cell_radius && turns_into(body, facing(1), obstacle);
        return static_cast<std::uint8_t>(unsigned{on_arrival} << static_cast<unsigned>(Action::arrive) |
                                         unsigned{on_turning} << static_cast<unsigned>(Action::turn));
    }

    /// Reads the marks, turned counterclockwise by some number of `sides`.
    void gather_runs(Bearing bearing, Bearing sides) {
        // Where a step down and a step right come from.
        std::array<Step, 2> axes{{{1, 0}, {0, 1}}};
        for (Step& axis : axes) {
            for (Bearing turn = 0; turn < sides; ++turn) {
                axis = {axis.right + (Moves::hexagonal ? axis.down : 0), -axis.down};
            }
        }
        for (Buffer<Run>& runs : runs_[bearing]) {
            runs.clear();
        }
        unsigned before = 0;
        for_each_place([&](std::size_t layer, Step offset, Step twice) {
            const std::uint8_t* const found = mark(axes[0] * twice.down + axes[1] * twice.right);
            const unsigned actions = found != nullptr ? *found : 0;
            const unsigned begun = (offset.right + reach_) % strip_width == 0 ? 0 : before;
            for (unsigned action = 0; actions >> action != 0; ++action) {
                Buffer<Run>& runs = runs_[bearing][action];
                if (has(actions & begun, action)) {
                    ++runs.back().length;
                } else if (has(actions, action)) {
                    runs.push_back({layer, offset, 1});
                }
            }
            before = actions;
        });
    }

    Footprint footprint_;
    std::size_t layers_ = 0;
    double radius_ = 0;
    int reach_ = 0;
    Buffer<std::uint8_t> marks_;
    std::array<std::array<Buffer<Run>, action_count>, Compass<Moves>::count> runs_;
};

} // namespace swiftroute::detail
