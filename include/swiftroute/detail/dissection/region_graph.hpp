// One region's nodes and moves, as the map has them now.
#pragma once

#include <swiftroute/detail/containers/node_list.hpp>
#include <swiftroute/detail/dissection/leaf_search.hpp>
#include <swiftroute/detail/dissection/regions.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace swiftroute::detail {

/// A node that has joined the rim stays there, so that closing and reopening a cell changes no shape.
class RegionGraph {
public:
    static constexpr std::size_t most_nodes = std::numeric_limits<std::uint16_t>::max();

    /// Reads the map, and changes nothing.
    void read(const Regions& regions, const Region& region, const RouterMap& map) {
        const std::span<const Cell> known = regions.nodes_of(region);
        edges.clear();
        map.list_edges(known.first(region.own), edges);
        numbers_.reset(region.size + edges.size() / 2 + regions[region.children[0]].rim() +
                       regions[region.children[1]].rim());
        nodes.clear();
        for (const Cell cell : known) {
            add(cell, map.layout.node(cell));
        }
        child_places.clear();
        for (const RegionId child : region.children) {
            for (const Cell cell : regions.nodes_of(regions[child]).subspan(regions[child].own)) {
                const std::size_t number = numbers_.position(map.layout.node(cell));
                child_places.push_back(static_cast<std::uint16_t>(
                    number < nodes.size() ? number : add(cell, map.layout.node(cell))));
            }
        }
        edges.erase_if([&](MapEdge& edge) {
            std::size_t number = numbers_.position(edge.other);
            if (number >= nodes.size()) {
                // An edge to a region inside belongs to that. Any other comes of an edit that is yet to be
                // read.
                const RegionId home = regions.homes[edge.other];
                if (home == no_region || regions[home].depth_shared_with(region) != regions[home].depth) {
                    return true;
                }
                number = add(map.layout.cell(edge.other), edge.other);
            }
            edge.other = packed(number);
            return false;
        });
        degree = region.is_leaf() && nodes.size() <= LeafSearch::most_nodes ? pack_leaf(region.own) : 0;
    }

    /// Whether the region's blocks hold this as they are.
    [[nodiscard]] bool fits(const Regions& regions, const Region& region) const {
        const Sizes needed = sizes(regions, region);
        return nodes.size() <= region.nodes.capacity && needed.table <= region.table.capacity &&
               needed.square <= region.square.capacity && needed.edges <= region.edges.capacity &&
               needed.prices <= region.prices.capacity && needed.hops <= region.hops.capacity;
    }

    /// Gives the region these nodes, and blocks that hold its table.
    void shape(Regions& regions, Region& region) const {
        if (nodes.size() != region.size || (degree != 0) != region.is_sparse() || !fits(regions, region)) {
            const Sizes needed = sizes(regions, region);
            regions.fit_nodes(region, nodes.size());
            regions.costs.fit(region.table, needed.table);
            regions.squares.fit(region.square, needed.square);
            regions.edges.fit(region.edges, needed.edges);
            regions.prices.fit(region.prices, needed.prices);
            regions.hops.fit(region.hops, needed.hops);
            std::copy(nodes.begin(), nodes.end(), regions.nodes.at(region.nodes));
            region.size = static_cast<std::uint32_t>(nodes.size());
            region.has_changed = true;
        }
        region.degree = degree;
    }

    /// About what reading this and filling its table take.
    [[nodiscard]] Work work(const Region& region) const {
        const Work size = std::ssize(nodes);
        const Work table =
            degree != 0 ? 3 * (size - region.own) * std::ssize(edges) : size * size * (5 + region.own / 4);
        return reading_work() + table;
    }

    [[nodiscard]] Work reading_work() const { return 300 + 30 * std::ssize(nodes) + 10 * std::ssize(edges); }

    Buffer<Cell> nodes;
    Buffer<MapEdge> edges;              ///< Both ends are places in `nodes`.
    Buffer<std::uint16_t> child_places; ///< In `nodes`, of the first child's rim and then the second's.

    // Only for a sparse leaf.
    std::uint8_t degree = 0;
    Buffer<LeafEdge> leaf_edges;
    Buffer<double> prices;

private:
    struct Sizes {
        std::size_t table;
        std::size_t square;
        std::size_t edges;
        std::size_t prices;
        std::size_t hops;
    };

    [[nodiscard]] Sizes sizes(const Regions& regions, const Region& region) const {
        const std::size_t rim = nodes.size() - region.own;
        const std::size_t square = regions.keeps_square(region) ? rim * rim : 0;
        if (degree == 0) {
            return {2 * padded(nodes.size()) * region.own, square, 0, 0, 0};
        }
        return {0, square, leaf_edges.size(), prices.size(), rim * nodes.size()};
    }

    std::size_t add(Cell cell, Node node) {
        numbers_.add(node);
        nodes.push_back(cell);
        return nodes.size() - 1;
    }

    /// Returns the length of each cell's list, or 0 if the leaf is too irregular to be sparse.
    std::uint8_t pack_leaf(std::size_t own) {
        std::array<std::uint32_t, LeafSearch::most_nodes> counts{};
        std::size_t length = 1;
        for (const MapEdge& edge : edges) {
            length = std::max<std::size_t>(length, ++counts[edge.index] + 1);
        }
        if (length > LeafSearch::most_edges) {
            return 0;
        }
        // After `blocked` come the prices of a straight move into each node, and then any others.
        prices.assign(nodes.size() + 1, blocked);
        std::array<std::uint8_t, LeafSearch::most_nodes> others{};
        const auto price = [&](double cost, std::size_t to, Direction direction) {
            if (direction <= right) {
                const std::size_t place = cost == blocked ? 0 : to + 1;
                prices[place] = cost;
                return static_cast<std::uint8_t>(place);
            }
            if (cost == blocked) {
                return std::uint8_t{0};
            }
            if (prices[others[to]] != cost) {
                others[to] = static_cast<std::uint8_t>(prices.size());
                prices.push_back(cost);
            }
            return others[to];
        };
        leaf_edges.resize(own * length);
        for (std::size_t cell = 0; cell < own; ++cell) {
            leaf_edges[cell * length + counts[cell]].other = static_cast<std::uint8_t>(cell);
        }
        for (const MapEdge& edge : edges) {
            leaf_edges[edge.index * length + --counts[edge.index]] = {
                static_cast<std::uint8_t>(edge.other),
                {price(edge.out, edge.other, edge.direction), price(edge.in, edge.index, edge.direction)}};
        }
        return static_cast<std::uint8_t>(prices.size() <= LeafSearch::most_prices ? length : 0);
    }

    NodeList numbers_;
};

} // namespace swiftroute::detail
