// Filling a region's table from its moves and its children's squares: the *customization* of
// Dibbelt, Strasser and Wagner, "Customizable contraction hierarchies", 2016, on dense blocks.
#pragma once

#include <swiftroute/detail/dissection/leaf_search.hpp>
#include <swiftroute/detail/dissection/region_graph.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// It writes only to its region and to its children's places, so several may work at once. It holds the
/// squares that are not kept, so one filler must fill such regions, each right after all that is inside it.
class TableFiller {
public:
    RegionGraph graph;

    /// The most that it holds apart from squares, if no region has more nodes than this.
    [[nodiscard]] static std::size_t bytes(std::size_t size) {
        return size * padded(size) * (2 * sizeof(double) + sizeof(Shortcut));
    }

    /// `graph` has been read from the region, and has shaped it.
    void start(Regions& regions, Region& region) {
        turn_ = 0;
        if (!regions.keeps_square(region)) {
            passing_square(region).reserve(region.rim() * region.rim());
            passing_square(region).resize(region.rim() * region.rim());
            region.has_changed = true;
        }
        if (region.is_sparse()) {
            return;
        }
        const std::size_t width = region.width();
        // These take no more than `bytes` says.
        costs_.reserve(region.size * width);
        pivots_.reserve(region.size * width);
        direct_.reserve(region.size * width);
        costs_.assign(region.size * width, infinity);
        pivots_.assign(region.size * width, 0);
        direct_.assign(region.size * width, Shortcut::walk(0, 0, 0));
        const auto offer = [&](std::size_t from, std::size_t to, double cost, Shortcut shortcut) {
            const std::size_t entry = from * width + to;
            const std::array choices{direct_[entry], shortcut};
            direct_[entry] = choices[cost < costs_[entry] ? 1 : 0];
            costs_[entry] = std::min(costs_[entry], cost);
        };
        for (std::size_t node = 0; node < region.size; ++node) {
            costs_[node * width + node] = 0;
        }
        const std::uint16_t* places = graph.child_places.begin();
        for (const RegionId id : region.children) {
            const Region& child = regions[id];
            std::copy_n(places, child.rim(), regions.places.at(child.nodes) + child.own);
            const SquareEntry* entry = square(regions, child);
            for (std::size_t from = 0; from < child.rim(); ++from) {
                for (std::size_t to = 0; to < child.rim(); ++to, ++entry) {
                    offer(places[from], places[to], entry->cost, entry->shortcut);
                }
            }
            places += child.rim();
        }
        for (const MapEdge& edge : graph.edges) {
            offer(edge.index, edge.other, edge.out, Shortcut::move_to(region.nodes.first + edge.other));
            offer(edge.other, edge.index, edge.in, Shortcut::move_to(region.nodes.first + edge.index));
        }
    }

    /// Does about `budget` work, or at least one row, and takes that from it. Says whether it has finished.
    bool advance(Regions& regions, Region& region, Work& budget) {
        if (region.is_sparse()) {
            fill_leaf(regions, region);
            budget -= region.work;
            return true;
        }
        // Floyd and Warshall's method among the own cells, and then each rim node by way of those.
        while (turn_ < region.size) {
            const std::size_t node = turn_++;
            for (std::size_t own = 0; own < region.own; ++own) {
                node < region.own ? pass_through(node, own, region.width())
                                  : pass_through(own, node, region.width());
            }
            budget -= region.work / region.size;
            if (budget <= 0 && turn_ < region.size) {
                return false;
            }
        }
        store(regions, region);
        return true;
    }

private:
    /// Improves the ways from one node by those that pass through the own cell `pivot`.
    void pass_through(std::size_t pivot, std::size_t from, std::size_t width) {
        double* const costs = &costs_[from * width];
        double* const pivots = &pivots_[from * width];
        const double first = costs[pivot];
        // For a rim node, a pivot that is best reached through another has nothing to add.
        if (first == infinity || from == pivot || (turn_ == from + 1 && pivots[pivot] != 0)) {
            return;
        }
        lower_row(costs, first, &costs_[pivot * width], width, pivots,
                  static_cast<double>(static_cast<std::int64_t>(pivot) + 1));
    }

    Buffer<SquareEntry>& passing_square(const Region& region) {
        return passing_squares_[region.depth][(region.path >> (region.depth - 1U)) & 1U];
    }

    SquareEntry* square(Regions& regions, const Region& region) {
        return regions.keeps_square(region) ? regions.squares.at(region.square)
                                            : passing_square(region).begin();
    }

    static void set_in_square(Region& region, SquareEntry& entry, double cost, Shortcut shortcut) {
        // A region that has changed its shape has nothing there yet.
        region.has_changed = region.has_changed || entry.cost != cost || entry.shortcut != shortcut;
        entry = {cost, shortcut};
    }

    void store(Regions& regions, Region& stored) {
        const Region region = stored;
        const std::size_t width = region.width();
        const auto shortcut = [&](std::size_t from, std::size_t to) {
            const auto mark = static_cast<std::size_t>(static_cast<std::int64_t>(pivots_[from * width + to]));
            const std::array choices{
                direct_[from * width + to],
                Shortcut::pair(region.entry(from, mark - 1), region.row(mark - 1, false) + to)};
            return choices[mark != 0 ? 1 : 0];
        };
        for (std::size_t own = 0; own < region.own; ++own) {
            const std::size_t out = region.row(own, false);
            const std::size_t in = region.row(own, true);
            std::copy_n(&costs_[own * width], width, &regions.costs[out]);
            std::fill_n(&regions.costs[in + width - row_block], row_block, infinity);
            for (std::size_t node = 0; node < region.size; ++node) {
                regions.costs[in + node] = costs_[node * width + own];
                regions.shortcuts[out + node] = shortcut(own, node);
                regions.shortcuts[in + node] = shortcut(node, own);
            }
        }
        SquareEntry* entry = square(regions, region);
        for (std::size_t from = region.own; from < region.size; ++from) {
            for (std::size_t to = region.own; to < region.size; ++to) {
                set_in_square(stored, *entry++, costs_[from * width + to], shortcut(from, to));
            }
        }
    }

    /// One search backward from each node of the rim.
    void fill_leaf(Regions& regions, Region& leaf) {
        std::copy(graph.leaf_edges.begin(), graph.leaf_edges.end(), regions.edges.at(leaf.edges));
        std::copy(graph.prices.begin(), graph.prices.end(), regions.prices.at(leaf.prices));
        graph.edges.erase_if([&](const MapEdge& edge) { return edge.other < leaf.own; });
        costs_.resize(leaf.width());
        SquareEntry* const entries = square(regions, leaf);
        for (std::size_t goal = leaf.own; goal < leaf.size; ++goal) {
            search_.restart(leaf, costs_.begin());
            costs_[goal] = 0;
            for (const MapEdge& edge : graph.edges) {
                if (edge.other == goal) {
                    search_.reach(edge.index, goal, edge.out);
                }
            }
            search_.run(regions, leaf, true);
            const std::size_t hops = leaf.hops.first + (goal - leaf.own) * leaf.size;
            for (std::size_t node = 0; node < leaf.size; ++node) {
                regions.hops[hops + node] = static_cast<std::int8_t>(search_.parent(node) - node);
            }
            for (std::size_t start = leaf.own; start < leaf.size; ++start) {
                std::size_t moves = 0;
                for (std::size_t node = costs_[start] == infinity ? goal : start; node != goal;
                     node = search_.parent(node)) {
                    ++moves;
                }
                set_in_square(leaf, entries[(start - leaf.own) * leaf.rim() + goal - leaf.own], costs_[start],
                              Shortcut::walk(hops + start, leaf.nodes.first + start, moves));
            }
        }
    }

    std::size_t turn_ = 0; // The node that is next.
    // For each pair of nodes.
    Buffer<double> costs_;
    Buffer<double> pivots_;   // The own cell that it passes, from 1. A `double`, to share a vector loop.
    Buffer<Shortcut> direct_; // Its way if it passes none.
    LeafSearch search_;
    // For each depth, the squares of the last first child and second child.
    std::array<std::array<Buffer<SquareEntry>, 2>, Region::deepest + 1> passing_squares_;
};

} // namespace swiftroute::detail
