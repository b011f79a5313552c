// A grid as a router's upkeep sees it, so that upkeep is compiled once for all types of cost.
#pragma once

#include <swiftroute/detail/grid/component_labels.hpp>
#include <swiftroute/detail/jump/wall_index.hpp>
#include <swiftroute/detail/query/flood_route.hpp>
#include <swiftroute/detail/query/stop_route.hpp>
#include <swiftroute/grid.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace swiftroute::detail {

/// Work is counted, not timed, so that results repeat. One unit takes about a nanosecond, and each function
/// that returns work gives its own rates.
using Work = std::int64_t;

/// The moves between one of a list of cells and another cell. A cost is `blocked` if there is no such move.
struct MapEdge {
    std::uint32_t index; ///< In the list.
    PackedNode other;
    double out;
    double in;
    Direction direction; ///< To `other`, or `FarMove::link`.
    bool is_far;         ///< It is a link, or crosses a wrapped edge.
};

class RouterMap {
public:
    /// Appends the edges of each cell in turn. A roadblock has none.
    virtual void list_edges(std::span<const Cell> cells, Buffer<MapEdge>& edges) const = 0;
    /// What the cell costs when it is open.
    [[nodiscard]] virtual double cost(Node node) const = 0;
    [[nodiscard]] virtual ComponentLabels components() const = 0;
    /// About what a query with landmarks takes on average; infinite if it would go cell by cell.
    [[nodiscard]] virtual double jumping_work() const = 0;

    [[nodiscard]] bool is_open(Node node) const { return open->test(node); }

    template <class Visit>
    void for_each_open_cell(const Area& area, Visit visit) const {
        const auto cols = static_cast<std::size_t>(area.cols);
        for (int row = area.corner.row; row < area.corner.row + area.rows; ++row) {
            const Node first = layout.node({row, area.corner.col});
            for (std::size_t col = 0; col < cols; col += word_bits) {
                for (Word cells = open->window(first + col) & low_bits(cols - col); cells != 0;
                     cells &= cells - 1) {
                    visit(Cell{row, area.corner.col + static_cast<int>(col) + std::countr_zero(cells)});
                }
            }
        }
    }

    [[nodiscard]] bool has_far_moves(Node node) const {
        return far_moves != nullptr && far_moves->ends.test(node);
    }

    Layout layout;
    std::span<const Step> steps;
    const BitPlane* open = nullptr;
    const std::uint8_t* exits = nullptr; ///< For each node, its moves that are not far moves.
    const FarMoves* far_moves = nullptr;
    const EditLog* log = nullptr;
    const Pool* pool = nullptr;
    std::int64_t open_count = 0;
    std::size_t bytes = 0; ///< What the grid holds.
    bool can_jump = false; ///< Whether jump point search works on it.

protected:
    RouterMap() = default;
    RouterMap(const RouterMap&) = default;
    RouterMap& operator=(const RouterMap&) = default;
    ~RouterMap() = default;
};

template <GridKind G>
class RouterMapOf final : public RouterMap {
    using Moves = MovesOf<G>;

public:
    explicit RouterMapOf(const G& grid) : grid_(&grid), graph_(grid.graph()) {
        layout = graph_.layout;
        steps = Moves::steps;
        open = &grid.passability().open();
        exits = graph_.exits;
        far_moves = graph_.far_moves;
        log = &grid.log();
        pool = &grid.pool();
        open_count = grid.passability().open_count();
        // Each node has its exits, its cost and some bits.
        constexpr double per_node =
            3 + (decltype(graph_)::unit_costs ? 0 : 1.25 * sizeof(typename G::cost_type));
        bytes = static_cast<std::size_t>(per_node * static_cast<double>(layout.node_count())) +
                (far_moves != nullptr ? far_moves->links.bytes() : 0);
        can_jump = grid.is_uniform();
    }

    void list_edges(std::span<const Cell> cells, Buffer<MapEdge>& edges) const override {
        const auto map = graph_.cells();
        for (std::uint32_t index = 0; index < cells.size(); ++index) {
            const Node node = map.layout.node(cells[index]);
            const auto leaving = map.leaving(node);
            const auto arriving = map.arriving(node);
            // Each edge is written, and the end of the list moves past those that exist.
            const std::size_t first = edges.size();
            edges.resize(first + direction_count<Moves>);
            MapEdge* next = &edges[first];
            for_each_direction<direction_count<Moves>>([&](auto direction) {
                const auto cost_by = [&](const auto& junction) {
                    const std::array costs{blocked, junction.cost(direction, length_of<Moves>(direction))};
                    return costs[(junction.moves >> direction) & 1U];
                };
                const Node other = map.layout.after(node, Moves::steps[direction]);
                *next = {index, packed(other), cost_by(leaving), cost_by(arriving), direction, false};
                next += ((leaving.moves | arriving.moves) >> direction) & 1U;
            });
            edges.resize(static_cast<std::size_t>(next - edges.begin()));
            if (has_far_moves(node)) [[unlikely]] {
                list_far_edges(index, node, edges);
            }
        }
    }

    [[nodiscard]] double cost(Node node) const override { return graph_.cost_of(node); }
    [[nodiscard]] ComponentLabels components() const override { return ComponentLabels(*grid_); }

    [[nodiscard]] double jumping_work() const override {
        // For each turn on the map.
        constexpr double by_jumps = has_diagonals<Moves> ? 4 : 2;
        constexpr double by_flood = 0.75;
        constexpr double with_stops = 2 * by_jumps;
        if (can_jump) {
            const WallIndex<Moves>& index = wall_index_of(UniformGrid(*grid_));
            const bool floods = !has_diagonals<Moves> && index.specks_per_tile() >= least_specks_to_flood;
            return (floods ? by_flood : by_jumps) * index.turns_per_tile() * static_cast<double>(open_count) /
                   word_bits;
        }
        if constexpr (SquareMoves<Moves>) {
            if (const auto turns = pool->lease<StopRoute<Moves>>()->turn_count(SquareGridView(*grid_))) {
                return with_stops * static_cast<double>(*turns);
            }
        }
        return infinity;
    }

private:
    /// A move out and the one back make one edge, except at a cell with very many links.
    SWIFTROUTE_NOINLINE void list_far_edges(std::uint32_t index, Node node, Buffer<MapEdge>& edges) const {
        const std::size_t first = edges.size();
        for (const bool leaving : {true, false}) {
            const std::size_t end = std::min(edges.size(), first + direction_count<Moves>);
            for (FarMove move;
                 (move = next_far_move(grid_->passability(), far_moves->links, nullptr, node, leaving, move))
                     .exists;) {
                const double cost = graph_.cost_of(move, node, leaving, std::numbers::sqrt2);
                std::size_t reverse = first;
                while (reverse < end &&
                       (edges[reverse].other != move.other || edges[reverse].direction != move.direction)) {
                    ++reverse;
                }
                if (reverse < end) {
                    edges[reverse].in = cost;
                } else {
                    edges.push_back({index, move.other, leaving ? cost : blocked, leaving ? blocked : cost,
                                     move.direction, true});
                }
            }
        }
    }

    const G* grid_;
    GridGraph<StoredCells<typename G::cost_type, Moves>> graph_;
};

} // namespace swiftroute::detail
