// The copy of a map on which landmarks are measured. Its moves cost the same both ways.
//
// A move costs the cell that it enters, so a route and its reverse differ. Charging half of each cell at
// either end of a move removes that: over a whole route it changes the total only by half the difference
// between its ends. What a diagonal costs beyond that is charged at the cheaper of its two cells, and a
// move that is allowed one way counts both ways. So for any route
//
//     its cost >= its weight here + (cost of last cell - cost of first cell) / 2.
#pragma once

#include <swiftroute/detail/router/router_map.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

namespace swiftroute::detail {

/// A `Graph`, by way of `TwoWayGraph`.
template <MoveKind Moves>
struct TwoWayMap {
    static constexpr std::size_t bytes_per_node = sizeof(float) + 1;

    explicit TwoWayMap(const Layout& shape)
        : layout(shape), costs(shape.node_count()), exits(shape.node_count()) {}

    /// False for a cell that has not been seen open.
    [[nodiscard]] bool has(Node node) const { return costs[node] != 0; }

    [[nodiscard]] static double step_weight(double one, double other, Direction direction,
                                            double diagonal = std::numbers::sqrt2) {
        return (one + other) / 2 + (length_of<Moves>(direction, diagonal) - 1) * std::min(one, other);
    }

    /// The weight of the move into `node` by `edge`, on the map as it is. That of a link can be negative.
    [[nodiscard]] static double weight_on(const RouterMap& map, Node node, const MapEdge& edge) {
        const double here = map.cost(node);
        const double there = map.cost(edge.other);
        return edge.direction == FarMove::link ? edge.in - (here - there) / 2
                                               : step_weight(here, there, edge.direction);
    }

    /// Its weight in this copy; `blocked` if it has none.
    [[nodiscard]] double weight_here(Node node, const MapEdge& edge) const {
        if (edge.is_far) {
            const Links::Number number = links.find(node, edge.other);
            return number == Links::none ? blocked : links[number].cost;
        }
        return detail::has(exits[node], edge.direction)
                   ? step_weight(costs[node], costs[edge.other], edge.direction)
                   : blocked;
    }

    /// Takes in some open cells and their edges. What it has already stays, where that is cheaper.
    void add(const RouterMap& map, std::span<const Cell> cells, const Buffer<MapEdge>& edges) {
        for (const Cell cell : cells) {
            add_cost(map, layout.node(cell));
        }
        for (const MapEdge& edge : edges) {
            const Node node = layout.node(cells[edge.index]);
            if (!has(edge.other)) {
                add_cost(map, edge.other);
            }
            if (!edge.is_far) {
                exits[node] |= static_cast<std::uint8_t>(only(edge.direction));
                exits[edge.other] |= static_cast<std::uint8_t>(only(opposite(edge.direction)));
            } else if (const double weight = weight_on(map, node, edge);
                       edge.in != blocked && weight < weight_here(node, edge)) {
                links.set({packed(node), edge.other, weight, 0});
                links.set({edge.other, packed(node), weight, 0});
            }
        }
    }

    Layout layout;
    Buffer<float> costs; ///< Rounded down, but not to 0.
    Buffer<std::uint8_t> exits;
    Links links; ///< All far moves, with their weights.
    double lowest_cost = infinity;
    double highest_cost = 0;
    double grain = 0x1p127;   ///< The greatest power of two of which every cost is a multiple.
    bool is_too_fine = false; ///< Some cost is below every `float`, so no bound from this holds.

private:
    void add_cost(const RouterMap& map, Node node) {
        const double exact =
            std::min<double>(map.cost(node), has(node) ? costs[node] : std::numeric_limits<float>::max());
        const auto rounded = static_cast<float>(exact);
        costs[node] = rounded > exact ? std::nextafter(rounded, 0.0F) : rounded;
        is_too_fine = is_too_fine || costs[node] == 0;
        while (std::trunc(costs[node] / grain) * grain != costs[node]) {
            grain /= 2;
        }
        lowest_cost = std::min<double>(lowest_cost, costs[node]);
        highest_cost = std::max<double>(highest_cost, costs[node]);
    }
};

template <MoveKind Moves>
struct TwoWayGraph {
    struct Place {};

    [[nodiscard]] std::size_t node_count() const { return map->layout.node_count(); }
    [[nodiscard]] double cheapest_arc() const {
        return std::max(std::min(map->lowest_cost, map->links.lowest_cost()), 0.0);
    }
    [[nodiscard]] double typical_arc(Node node) const { return map->costs[node]; }
    [[nodiscard]] static bool has_whole_costs() { return false; }
    [[nodiscard]] bool has_links() const { return !map->links.empty(); }
    [[nodiscard]] static Place place(Node /*node*/) { return {}; }
    [[nodiscard]] static double estimate(double cost, Node /*node*/, Place /*place*/) { return cost; }
    [[nodiscard]] Node parent(Node node, Via via) const {
        return via >= first_link ? via - first_link : map->layout.after(node, Moves::steps[opposite(via)]);
    }

    template <class Visit>
    void for_each_possible_arc(Node node, Visit visit) const {
        const float* const costs = map->costs.begin();
        const double here = costs[node];
        const MoveSet exits = map->exits[node];
        for_each_direction<direction_count<Moves>>([&](auto direction) {
            const Node next = map->layout.after(node, Moves::steps[direction]);
            visit(Arc<Place>{next,
                             TwoWayMap<Moves>::step_weight(here, costs[next], direction, diagonal),
                             direction,
                             {}},
                  has(exits, direction));
        });
        for (Links::Number link = Links::none; (link = map->links.next(node, true, link)) != Links::none;) {
            visit(Arc<Place>{map->links[link].to, std::max(map->links[link].cost, 0.0), link_from(node), {}},
                  true);
        }
    }

    const TwoWayMap<Moves>* map;
    double diagonal; ///< At most √2.
};

} // namespace swiftroute::detail
