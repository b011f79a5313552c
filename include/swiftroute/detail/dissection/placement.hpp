// Fitting new cells and moves into a dissection, with no new cuts.
//
// A cell that was never open joins a leaf. Of a move between two separate regions, one end goes out to the
// smallest region that holds both.
#pragma once

#include <swiftroute/detail/dissection/backlog.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace swiftroute::detail {

/// For a new cell: a leaf that it touches, or else one on its side of the lines below a region that it
/// touches.
[[nodiscard]] inline RegionId first_home(const Regions& regions, Cell cell, std::span<const MapEdge> edges) {
    RegionId id = root_region;
    for (const MapEdge& edge : edges) {
        const RegionId other = regions.homes[edge.other];
        id = regions[other].depth > regions[id].depth ? other : id;
    }
    while (!regions[id].is_leaf()) {
        id = regions[id].children[regions[id].line.offset_of(regions.layout.position(cell)) > 0 ? 1 : 0];
    }
    return id;
}

/// Makes `cell` one of a region's own, and no longer that of any other.
inline void move_home(Regions& regions, Backlog& backlog, Cell cell, RegionId id) {
    const RegionId before = std::exchange(regions.homes[regions.layout.node(cell)], id);
    if (Region& region = regions[before]; before != no_region) {
        Cell* const nodes = regions.nodes.at(region.nodes);
        region.size = static_cast<std::uint32_t>(std::remove(nodes, nodes + region.size, cell) - nodes);
        --region.own;
        region.has_changed = true;
        backlog.mark(regions, before);
    }
    Region& region = regions[id];
    regions.fit_nodes(region, region.size + 1);
    Cell* const nodes = regions.nodes.at(region.nodes);
    nodes[region.size++] = nodes[region.own];
    nodes[region.own++] = cell;
    region.has_changed = true;
    backlog.mark(regions, id);
}

/// Gives an open cell a home, such that each of its edges leads to a region inside or outside that.
inline void place_cell(Regions& regions, Backlog& backlog, Cell cell, std::span<const MapEdge> edges) {
    const RegionId before = regions.homes[regions.layout.node(cell)];
    RegionId home = before != no_region ? before : first_home(regions, cell, edges);
    for (const MapEdge& edge : edges) {
        const RegionId other = regions.homes[edge.other];
        if (other != home && other != no_region) {
            const int depth = regions[home].depth_shared_with(regions[other]);
            while (depth < std::min(regions[home].depth, regions[other].depth)) {
                home = regions[home].parent;
            }
            backlog.mark(regions, edge.is_far ? other : no_region);
        }
    }
    if (home != before) {
        move_home(regions, backlog, cell, home);
    }
}

} // namespace swiftroute::detail
