// A map's open cells as a compact directed graph, in which every move takes one tick.
#pragma once

#include <swiftroute/detail/fleet/arc_lists.hpp>
#include <swiftroute/detail/fleet/map_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace swiftroute::detail {

/// The most that a cell's cost can make a move weigh.
inline constexpr Weight heaviest_move = tick_weight << 10U;
/// Added to a move onto a held agent, so that routes go round it wherever they can.
inline constexpr Weight held_weight = tick_weight << 18U;

/// Vertices are numbered a tile of 8 x 8 cells at a time, so that neighbors are close in memory. A vertex
/// keeps its number through every edit: a cell that closes keeps its vertex, and one that opens gets the
/// next.
template <class = void>
class FleetGraph {
public:
    using Arcs = typename ArcLists<>::List;

    /// `keep_going` is asked now and then. Once it says no, the graph is left unfinished.
    FleetGraph(const MapReader& map, FunctionRef<bool(std::size_t bytes)> keep_going)
        : shape_(map.shape), vertices_(shape_.layout.cell_count()) {
        const Layout& layout = shape_.layout;
        for (int row = 0; row < layout.rows() && keep_going(bytes()); row += tile_side) {
            for (int col = 0; col < layout.cols(); col += tile_side) {
                const Area tile{{row, col},
                                std::min(tile_side, layout.rows() - row),
                                std::min(tile_side, layout.cols() - col)};
                for_each_cell_in(tile, [&](Cell cell) { add_if_open(map, cell); });
            }
        }
        constexpr VertexId vertices_per_check = 4096;
        if (keep_going(bytes())) {
            typical_cost_ = median_cost(map);
        }
        for (VertexId vertex = 0; vertex < size(); ++vertex) {
            if (vertex % vertices_per_check == 0 && !keep_going(bytes())) {
                return;
            }
            read_moves(map, vertex);
        }
    }

    [[nodiscard]] const MapShape& shape() const { return shape_; }
    [[nodiscard]] VertexId size() const { return static_cast<VertexId>(cells_.size()); }
    [[nodiscard]] Cell cell(VertexId vertex) const { return cells_[vertex]; }
    [[nodiscard]] bool is_open(VertexId vertex) const { return states_[vertex].is_open; }
    [[nodiscard]] bool is_held(VertexId vertex) const { return states_[vertex].is_held; }
    [[nodiscard]] bool has_held() const { return held_count_ > 0; }
    [[nodiscard]] Arcs leaving(VertexId vertex) const { return leaving_[vertex]; }
    [[nodiscard]] Arcs arriving(VertexId vertex) const { return arriving_[vertex]; }

    /// `no_vertex` for a cell that has never been open.
    [[nodiscard]] VertexId vertex(Cell cell) const {
        return vertices_[row_major_index(cell, shape_.layout.cols())] - 1;
    }

    [[nodiscard]] bool has_arc(VertexId from, VertexId to) const {
        bool found = false;
        for (const FleetArc& arc : leaving(from)) {
            found |= arc.other == to;
        }
        return found;
    }

    [[nodiscard]] bool is_diagonal(VertexId from, VertexId to) const {
        return shape_.has_diagonals && shape_.is_diagonal(cell(from), cell(to));
    }

    /// Goes up with each change to an arc.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Whether every move weighs one tick, so that a distance gives the number of moves.
    [[nodiscard]] bool counts_moves() const { return lightest_ >= tick_weight && heaviest_ <= tick_weight; }

    [[nodiscard]] std::size_t bytes() const {
        return vertices_.size() * sizeof(VertexId) + leaving_.bytes() + arriving_.bytes() +
               cells_.size() * (sizeof(Cell) + sizeof(Step) + sizeof(State));
    }

    /// A place such that no route between two vertices weighs less than `weight_per_span()` times the
    /// `span` of their places.
    [[nodiscard]] Step place(VertexId vertex) const { return places_[vertex]; }
    [[nodiscard]] static Weight span(Step a, Step b) {
        return static_cast<Weight>(std::max(magnitude(a.down - b.down), magnitude(a.right - b.right)));
    }
    [[nodiscard]] Weight weight_per_span() const { return weight_per_span_; }

    /// Catches up with edits. `for_each_cell(visit)` must visit each cell whose moves may have changed.
    void update(const MapReader& map, FunctionRef<void(FunctionRef<void(Cell)>)> for_each_cell) {
        shape_ = map.shape;
        for_each_cell([&](Cell cell) { add_if_open(map, cell); });
        for_each_cell([&](Cell cell) {
            if (const VertexId edited = vertex(cell); edited != no_vertex) {
                states_[edited].is_open = map.is_open(cell);
                read_moves(map, edited);
            }
        });
    }

    void set_held(VertexId vertex, bool held) {
        if (is_held(vertex) == held) {
            return;
        }
        states_[vertex].is_held = held;
        held_count_ = held ? held_count_ + 1 : held_count_ - 1;
        Buffer<VertexId> sources;
        for (const FleetArc& arc : arriving(vertex)) {
            sources.push_back(arc.other);
        }
        for (const VertexId source : sources) {
            moves_.clear();
            for (FleetArc arc : leaving(source)) {
                if (arc.other == vertex) {
                    arc.weight = held ? arc.weight + held_weight : arc.weight - held_weight;
                }
                moves_.push_back(arc);
            }
            store_moves(source);
        }
    }

    /// From now on every move weighs one tick, so distances count moves.
    void ignore_costs(const MapReader& map) {
        typical_cost_ = 0;
        for (VertexId vertex = 0; vertex < size(); ++vertex) {
            read_moves(map, vertex);
        }
    }

private:
    static constexpr int tile_side = 8;

    struct State {
        bool is_open;
        bool is_held;
    };

    void add_if_open(const MapReader& map, Cell cell) {
        if (vertex(cell) != no_vertex || !map.is_open(cell)) {
            return;
        }
        cells_.push_back(cell);
        vertices_[row_major_index(cell, shape_.layout.cols())] = size();
        states_.push_back({true, false});
        leaving_.add_vertex();
        arriving_.add_vertex();
        // Turned by 45 degrees, the Manhattan distance is the longer side too.
        const Step position = shape_.layout.position(cell);
        const bool is_manhattan = !shape_.has_diagonals && !shape_.layout.hexagonal();
        places_.push_back(is_manhattan ? Step{cell.row + cell.col, cell.row - cell.col} : position);
    }

    /// A diagonal takes one tick like any other move, so its length is no reason to avoid it.
    [[nodiscard]] double cost_of_tick(Cell from, Cell to, double cost) const {
        return shape_.is_diagonal(from, to) ? cost / std::numbers::sqrt2 : cost;
    }

    [[nodiscard]] double median_cost(const MapReader& map) const {
        constexpr VertexId samples = 256;
        Buffer<double> costs;
        for (VertexId vertex = 0; vertex < size(); vertex += size() / samples + 1) {
            map.for_each_move(cell(vertex), [&](Cell to, double cost) {
                costs.push_back(cost_of_tick(cell(vertex), to, cost));
            });
        }
        if (costs.empty()) {
            return 1;
        }
        std::nth_element(costs.begin(), costs.begin() + costs.size() / 2, costs.end());
        return costs[costs.size() / 2];
    }

    [[nodiscard]] Weight weight_of(double cost) const {
        return typical_cost_ == 0 ? tick_weight
                                  : static_cast<Weight>(std::clamp<double>(
                                        cost / typical_cost_ * tick_weight + 0.5, 1, heaviest_move));
    }

    void read_moves(const MapReader& map, VertexId from) {
        moves_.clear();
        map.for_each_move(cell(from), [&](Cell to, double cost) {
            const VertexId other = vertex(to);
            const Weight weight = weight_of(cost_of_tick(cell(from), to, cost));
            moves_.push_back({other, weight + (is_held(other) ? held_weight : 0)});
            lightest_ = std::min(lightest_, weight);
            heaviest_ = std::max(heaviest_, weight);
            if (const Weight length = span(place(from), place(other));
                std::uint64_t{length} * weight_per_span_ > weight) {
                weight_per_span_ = weight / length;
            }
        });
        store_moves(from);
    }

    /// Makes `moves_` the arcs that leave a vertex.
    void store_moves(VertexId from) {
        const Arcs old = leaving(from);
        const auto is_same = [](FleetArc a, FleetArc b) {
            return a.other == b.other && a.weight == b.weight;
        };
        if (std::equal(old.begin(), old.end(), moves_.begin(), moves_.end(), is_same)) {
            return;
        }
        ++revision_;
        for (const FleetArc& arc : old) {
            arriving_.remove(arc.other, from);
        }
        leaving_.clear(from);
        leaving_.reserve(from, static_cast<std::uint32_t>(moves_.size()));
        for (const FleetArc& arc : moves_) {
            leaving_.add(from, arc);
            arriving_.reserve(arc.other, shape_.direction_count());
            arriving_.add(arc.other, {from, arc.weight});
        }
    }

    MapShape shape_;
    Buffer<VertexId> vertices_; ///< For each cell, one more than its vertex.
    Buffer<Cell> cells_;
    Buffer<Step> places_;
    Buffer<State> states_;
    ArcLists<> leaving_;
    ArcLists<> arriving_;
    Buffer<FleetArc> moves_;
    double typical_cost_ = 1; ///< 0 if costs are ignored.
    Weight lightest_ = heaviest_move;
    Weight heaviest_ = 0;
    Weight weight_per_span_ = tick_weight;
    VertexId held_count_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace swiftroute::detail
