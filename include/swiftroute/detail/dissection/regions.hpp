// The tree of regions that nested dissection makes of a map, and the tables that each holds.
//
// A region is either a leaf, or two smaller regions and the cells of the cut between them. Its *own*
// cells are those of that cut, or all of a leaf's. Its *rim* is the cells of enclosing cuts that it
// touches. Its *nodes* are its own cells and then its rim. Every move joins two cells whose regions are
// the same, or one inside the other.
//
//     r r r r r r r
//     r . . o . . r      o  own     r  rim     .  the two children
//     r . . o . . r
//     r r r r r r r
//
// A region's *table* holds the cheapest ways inside it between its own cells and its nodes. Its *square*
// holds those from rim to rim, which no query reads: they are what its parent's table is filled from.
#pragma once

#include <swiftroute/detail/containers/arena.hpp>
#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/dissection/min_plus.hpp>
#include <swiftroute/detail/router/router_map.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace swiftroute::detail {

/// How to drive one entry of a table: as two other entries, or as a walk of a few moves.
class Shortcut {
public:
    static constexpr std::size_t most_entries = std::size_t{1} << 31U;
    static constexpr std::size_t most_hops = std::size_t{1} << 30U;
    static constexpr std::size_t most_nodes = std::size_t{1} << 26U;

    Shortcut() = default;

    static Shortcut pair(std::uint64_t first, std::uint64_t second) {
        return Shortcut(first << 32U | second);
    }

    /// Begins at that place in `Regions::hops` and `Regions::nodes`. Each move goes on in both by the hop.
    static Shortcut walk(std::uint64_t hop, std::uint64_t node, std::uint64_t moves) {
        return Shortcut(std::uint64_t{1} << 63U | hop << 33U | node << 7U | moves);
    }

    /// The first of all hops is 0.
    static Shortcut move_to(std::uint64_t node) { return walk(0, node, 1); }

    [[nodiscard]] bool is_pair() const { return (bits_ >> 63U) == 0; }
    [[nodiscard]] std::size_t first() const { return static_cast<std::size_t>(bits_ >> 32U); }
    [[nodiscard]] std::size_t second() const { return bits_ & 0xFFFF'FFFFU; }
    [[nodiscard]] std::size_t hop() const { return (bits_ >> 33U) % most_hops; }
    [[nodiscard]] std::size_t node() const { return (bits_ >> 7U) % most_nodes; }
    [[nodiscard]] std::size_t moves() const { return bits_ % 128; }

    friend bool operator==(Shortcut, Shortcut) = default;

private:
    explicit Shortcut(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_;
};

using RegionId = std::uint32_t;
inline constexpr RegionId no_region = 0;
inline constexpr RegionId root_region = 1;

/// The cells whose position, measured along `axis`, is `at`.
struct StraightCut {
    Step axis;
    int at = 0;

    [[nodiscard]] int offset_of(Step position) const {
        return position.down * axis.down + position.right * axis.right - at;
    }
};

struct SquareEntry {
    double cost;
    Shortcut shortcut;
};

/// Its table has a row from each own cell to every node, and then a row to each own cell from every node.
/// A *sparse* leaf has no table, and keeps its moves instead.
struct Region {
    static constexpr std::uint8_t deepest = 63;

    [[nodiscard]] bool is_leaf() const { return children[0] == no_region; }
    [[nodiscard]] bool needs_cut(std::size_t leaf_size) const {
        return is_leaf() && own > leaf_size && depth < deepest;
    }
    [[nodiscard]] std::size_t rim() const { return size - own; }
    [[nodiscard]] std::size_t width() const { return padded(size); }

    [[nodiscard]] std::size_t row(std::size_t own_cell, bool is_backward) const {
        return table.first + ((is_backward ? own : 0) + own_cell) * width();
    }
    [[nodiscard]] bool is_sparse() const { return degree != 0; }

    /// The entry from one node to another, one of which is an own cell.
    [[nodiscard]] std::size_t entry(std::size_t from, std::size_t to) const {
        return from < own ? row(from, false) + to : row(to, true) + from;
    }

    /// The depth of the smallest region that holds both.
    [[nodiscard]] int depth_shared_with(const Region& other) const {
        return std::min<int>(std::min(depth, other.depth), std::countr_zero(path ^ other.path));
    }

    RegionId parent = no_region;
    std::uint32_t own = 0;
    std::uint32_t size = 0;
    std::uint8_t depth = 0;
    std::uint8_t degree = 0; ///< Of a sparse leaf: no cell has as many edges.
    bool is_edited = false;
    bool is_pending = false;  ///< It, or a region inside it, is edited.
    bool has_changed = false; ///< Its square, since its parent read that.
    Block nodes{};
    Block table{};
    Block square{}; ///< In `Regions::squares`, if it is kept.
    Block edges{};  ///< Of a sparse leaf, in `Regions::edges`.
    Block prices{}; ///< Likewise.
    Block hops{};   ///< Likewise.
    std::array<RegionId, 2> children{};
    std::uint64_t path = 0;  ///< A bit for each level: which child leads here.
    StraightCut line{};      ///< The best straight cut, which says where new cells go.
    std::uint32_t cells = 0; ///< All that it held when it was made.
    Work work = 0;           ///< To fill its table.
};

/// An edge of a sparse leaf. Its costs are places in the leaf's prices.
struct LeafEdge {
    std::uint8_t other;
    std::array<std::uint8_t, 2> prices; ///< Out, and in.
};

struct Regions {
    [[nodiscard]] Region& operator[](RegionId id) { return all[id]; }
    [[nodiscard]] const Region& operator[](RegionId id) const { return all[id]; }

    [[nodiscard]] const Region& home_of(Cell cell) const { return all[homes[layout.node(cell)]]; }

    [[nodiscard]] bool keeps_square(const Region& region) const { return region.depth <= kept_depth; }

    [[nodiscard]] std::span<const Cell> nodes_of(const Region& region) const {
        return {nodes.at(region.nodes), region.size};
    }

    /// For each node of the rim, its place among the parent's nodes.
    [[nodiscard]] std::span<const std::uint16_t> in_parent(const Region& region) const {
        return {places.at(region.nodes) + region.own, region.rim()};
    }

    /// Makes room for a region's nodes, and keeps those that it has.
    void fit_nodes(Region& region, std::size_t count) {
        const Block before = region.nodes;
        if (nodes.fit(region.nodes, count)) {
            nodes.allocate();
            std::copy_n(nodes.at(before), region.size, nodes.at(region.nodes));
        }
    }

    /// Gives memory to all blocks that have been fitted.
    void allocate() {
        places.grow_to(nodes.size());
        shortcuts.grow_to(costs.size());
        places.allocate();
        costs.allocate();
        shortcuts.allocate();
        squares.allocate();
        edges.allocate();
        prices.allocate();
        hops.allocate();
        hops[0] = 0;
    }

    /// What it holds, or will after `allocate`.
    [[nodiscard]] std::size_t bytes() const {
        return all.size() * 2 * sizeof(Region) + homes.size() * sizeof(RegionId) +
               nodes.room() * (sizeof(Cell) + sizeof(std::uint16_t)) +
               costs.room() * (sizeof(double) + sizeof(Shortcut)) + squares.room() * sizeof(SquareEntry) +
               edges.room() * sizeof(LeafEdge) + prices.room() * sizeof(double) + hops.room();
    }

    [[nodiscard]] bool is_addressable() const {
        return costs.size() < Shortcut::most_entries && squares.size() < Shortcut::most_entries &&
               hops.size() < Shortcut::most_hops && nodes.size() < Shortcut::most_nodes;
    }

    Layout layout;
    /// To save memory, a deeper region's square lasts only until its parent has been filled. So a region at
    /// this depth is filled with all that is inside it, in one go.
    int kept_depth = -1;
    Buffer<Region> all;
    ZeroedArray<RegionId> homes; ///< For each node of the layout, the region that owns it.
    Arena<Cell> nodes;
    Arena<std::uint16_t> places; ///< Beside `nodes`.
    Arena<double> costs;
    Arena<Shortcut> shortcuts; ///< Beside `costs`.
    Arena<SquareEntry> squares;
    Arena<LeafEdge> edges;
    Arena<double> prices;
    /// For each rim node of a leaf, and each node: how far on the next node to it is.
    Arena<std::int8_t> hops;
};

} // namespace swiftroute::detail
