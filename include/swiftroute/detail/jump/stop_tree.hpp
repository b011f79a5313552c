// The search tree of a jump point search with stops: its points, and the lowest cost known for each cell.
#pragma once

#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/jump/jump_path.hpp>
#include <swiftroute/detail/jump/square_grid_view.hpp>

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace swiftroute::detail {

/// How a route came to a cell. It is one word, since reading a point just after writing it byte by byte
/// stalls a processor.
class Arrival {
public:
    /// `heading` is that of the last move, or `from_nowhere` at a start or after a link.
    explicit Arrival(Direction heading, MoveSet behind = 0, MoveSet beaten = 0)
        : bits_(heading | behind << 8U | beaten << 16U) {}

    /// By a link, or across a wrapped edge.
    [[nodiscard]] static Arrival from_afar(Direction heading) { return Arrival(heading | far_bit); }

    [[nodiscard]] Direction heading() const { return bits_ & 0xFFU; }
    /// The moves of the cell before.
    [[nodiscard]] MoveSet behind() const { return bits_ >> 8U & 0xFFU; }
    /// The scans from here whose first cell has a cheaper route.
    [[nodiscard]] MoveSet beaten() const { return bits_ >> 16U & 0xFFU; }
    [[nodiscard]] bool is_far() const { return (bits_ & far_bit) != 0; }

private:
    static constexpr std::uint32_t far_bit = 1U << 24U;

    std::uint32_t bits_;
};

/// A cell, and one way to it.
struct StopPoint {
    Step position;
    double cost;
    double rate;          ///< What the cell itself costs.
    std::uint32_t parent; ///< A start is its own parent.
    Arrival arrival;
};

/// Costs that differ by a smaller share than this tie. It allows for adding the same moves in another order.
inline constexpr double tie_tolerance = 0x1p-44;
/// A route that is cheaper by this share is surely no tie.
inline constexpr double clear_margin = 256 * tie_tolerance;

template <SquareMoves Moves>
class StopTree {
public:
    void restart(const Layout& layout) {
        if (layout.node_count() > costs_.size()) {
            reached_ = BitPlane(layout.node_count());
            costs_.cover(layout.node_count());
        } else {
            for (const StopPoint& point : points_) {
                reached_.word_of(layout_.node_at(point.position)) = 0;
            }
        }
        layout_ = layout;
        points_.clear();
        costs_[unreached] = infinity;
    }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(points_.size()); }
    [[nodiscard]] const StopPoint& operator[](std::uint32_t index) const { return points_[index]; }

    /// Infinite if the cell has no point. Points lie far apart, so the bits save most misses of the cache.
    [[nodiscard]] double cost(Node node) const { return cost(node, reached_.test(node)); }
    [[nodiscard]] double cost(Node node, bool is_reached) const {
        return costs_[node & (0 - Node{is_reached})];
    }
    [[nodiscard]] MoveSet reached_around(Node node) const {
        return neighbors_in<Moves>(reached_, layout_, node);
    }

    [[nodiscard]] bool would_improve(Node node, double offer) const {
        return offer * (1 + tie_tolerance) < cost(node);
    }

    SWIFTROUTE_ALWAYS_INLINE void add(const StopPoint& point, Node node) {
        points_.resize(points_.size() + 1);
        points_.back() = point;
        reached_.word_of(node) |= bit_at(node);
        costs_[node] = point.cost;
    }

    /// Writes the path from a start to point `end`, and its cost with the true √2. A search that is not
    /// forward pays for each cell as it leaves it.
    SWIFTROUTE_NOINLINE void write(std::uint32_t end, bool is_forward, Route& route) const {
        const auto point_at = [&](std::uint32_t index) {
            return PathPoint{points_[index].position, points_[index].parent, points_[index].arrival.is_far()};
        };
        write_jump_path<Moves>(point_at, end, route);
        double diagonals = 0; // Their cells' costs.
        for (std::uint32_t at = end; has_diagonals<Moves> && at != points_[at].parent;
             at = points_[at].parent) {
            const StopPoint& point = points_[at];
            const StopPoint& parent = points_[point.parent];
            const Step jump = point.position - parent.position;
            const Direction heading = point.arrival.heading();
            const int count = point.arrival.is_far() ? int{heading >= Moves::sides && heading != from_nowhere}
                                                     : std::min(magnitude(jump.down), magnitude(jump.right));
            diagonals += count * (is_forward ? point : parent).rate;
        }
        route.cost = points_[end].cost - diagonals * (search_diagonal - std::numbers::sqrt2);
    }

private:
    static constexpr Node unreached = 0; // No cell has this node.

    Layout layout_;
    Buffer<StopPoint> points_;
    BitPlane reached_;
    ZeroedArray<double> costs_; // Only where reached.
};

} // namespace swiftroute::detail
