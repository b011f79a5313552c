// One query of `route_with_turns`, checked: its graph, and the poses at which a route may begin and end.
#pragma once

#include <swiftroute/detail/grid/geometry.hpp>
#include <swiftroute/detail/query/query.hpp>
#include <swiftroute/detail/turning/pose_graph.hpp>
#include <swiftroute/turning.hpp>

#include <cstddef>
#include <limits>
#include <numbers>
#include <optional>
#include <vector>

namespace swiftroute::detail {

/// What a map keeps between such queries.
template <MoveKind Moves>
struct ProblemMemory {
    AvoidedCells avoided;
    FreePoses<Moves> free_poses;
    GrowingMemory guide;
};

template <Map M>
class PoseProblem {
public:
    using Cells = decltype(std::declval<const M&>().graph());
    using Moves = MovesOf<M>;
    using Poses = PoseGraph<Cells>;

    PoseProblem(const M& map, const Query& query, const Turning& turning)
        : map_(&map), query_(query), memory_(map.pool().template lease<ProblemMemory<Moves>>()),
          graph_{map.graph(), turning.turn_cost, turning.reverse_cost}, obstacles_(graph_.cells) {
        require_valid_costs(turning);
        if (graph_.cells.node_count() >
            (std::numeric_limits<Via>::max() - first_link) / Poses::nodes_per_cell) {
            refuse("a map of ", map.rows(), " x ", map.cols(),
                   " is too large for route_with_turns: the limit is 2^32 cells and headings");
        }
        const auto start_bearing = bearing_of(turning.start_heading, "start_heading");
        goal_bearing_ = bearing_of(turning.goal_heading, "goal_heading");

        const Options& options = *query.options;
        std::vector<Cell> avoided = options.avoid;
        std::erase(avoided, query.start); // A vehicle may need to come back through it.
        graph_.cells.settings.avoided = memory_->avoided.assign(layout(), Moves::steps, avoided);
        graph_.cells.aim_at(query.goal, options.goal_radius);
        if (!turning.footprint.is_point()) {
            memory_->free_poses.restart(turning.footprint, obstacles_, obstacles_.has_thin_walls());
            graph_.free_poses = &memory_->free_poses;
        }
        const bool may_reverse = turning.reverse_cost != blocked;
        graph_.turn_bound = {goal_bearing_, !may_reverse && !graph_.has_links() && options.goal_radius == 0};
        graph_.guide =
            &guide_.emplace(graph_.cells, query.start, graph_.free_poses, may_reverse, memory_->guide);

        start_bearings_ = require_fit(query.start, start_bearing, "start");
        if (!may_stop_short(options)) {
            require_fit(query.goal, goal_bearing_, "goal");
        }
    }

    [[nodiscard]] Poses& graph() { return graph_; }
    [[nodiscard]] CellGuide<Cells>& guide() { return *guide_; }
    [[nodiscard]] const Layout& layout() const { return graph_.cells.layout; }
    [[nodiscard]] Geometry geometry() const { return {layout(), Moves::distance}; }

    void start(Engine& search) const {
        const Node cell = layout().node(query_.start);
        search.restart({Poses::node_of(cell, 0), order_for(*query_.options)});
        for (Bearing bearing = 0; bearing < Compass<Moves>::count; ++bearing) {
            if (has(start_bearings_, bearing)) {
                search.add_start(Poses::node_of(cell, bearing));
            }
        }
    }

    [[nodiscard]] BearingSet goal_bearings() const {
        return goal_bearing_ ? only(*goal_bearing_) : ~BearingSet{0};
    }

    [[nodiscard]] bool is_goal(Node node) const {
        const Step offset = layout().offset(graph_.place(node).position, layout().position(query_.goal));
        return has(goal_bearings(), Poses::bearing_of(node)) && is_in_radius(offset);
    }

    void start_guide() {
        guide_->start([&](Engine& search) {
            geometry().for_each_cell_around(query_.goal, query_.options->goal_radius,
                                            [&](Cell cell, Step offset) {
                                                if (is_in_radius(offset) && map_->is_open(cell) &&
                                                    free_bearings(cell, goal_bearing_) != 0) {
                                                    search.add_start(layout().node(cell));
                                                }
                                            });
        });
    }

    /// Writes the way to `end` that a search has found, with its true cost.
    void write(const GrowingMemory& search, Node end, TurningRoute& route) const {
        Poses priced = graph_;
        priced.cheapest = nullptr;
        priced.cells.settings.diagonal = std::numbers::sqrt2;
        Buffer<Node> nodes;
        for (nodes.push_back(end); search.via(nodes.back()) != from_nowhere;) {
            nodes.push_back(priced.parent(nodes.back(), search.via(nodes.back())));
        }
        route = {{route.status, {}, 0, route.expanded}};
        route.poses.reserve(nodes.size());
        for (std::size_t index = nodes.size(); index-- > 0;) {
            const CellPose pose{layout().cell(Poses::cell_of(nodes[index])),
                                Compass<Moves>::points[Poses::bearing_of(nodes[index])].heading};
            route.cost += route.poses.empty() ? 0 : arc_cost(priced, nodes[index + 1], nodes[index]);
            route.poses.push_back(pose);
            const Via via = search.via(nodes[index]);
            if (index == 0 || via > Poses::by_reversing || via != search.via(nodes[index - 1])) {
                route.stops.push_back(pose);
            }
            if (route.path.empty() || route.path.back() != pose.cell) {
                route.path.push_back(pose.cell);
                route.headings.push_back(pose.heading);
            }
        }
    }

private:
    static void require_valid_costs(const Turning& turning) {
        if (!(turning.turn_cost >= 0 && turning.turn_cost <= highest_cost<double>)) {
            refuse("turn_cost is ", turning.turn_cost, ", but must be from 0 to 1e298");
        }
        if (turning.reverse_cost != 0 && !is_valid_cost<double>(turning.reverse_cost)) {
            refuse("reverse_cost is ", turning.reverse_cost, ", but must be from 0 to 1e298, or `blocked`");
        }
    }

    [[nodiscard]] static std::optional<Bearing> bearing_of(std::optional<Heading> heading, const char* role) {
        return heading ? std::optional(Compass<Moves>::bearing_of(*heading, role)) : std::nullopt;
    }

    [[nodiscard]] bool is_in_radius(Step offset) const {
        return squared_length<Moves>(offset) <= squared_radius(query_.options->goal_radius);
    }

    [[nodiscard]] BearingSet free_bearings(Cell cell, std::optional<Bearing> bearing) const {
        return graph_.free_bearings(Action::stand, layout().position(cell)) &
               (bearing ? only(*bearing) : ~0U);
    }

    BearingSet require_fit(Cell cell, std::optional<Bearing> bearing, const char* role) const {
        const BearingSet bearings = free_bearings(cell, bearing);
        if (bearings == 0) {
            refuse("the footprint does not fit at the ", role, " ", cell, bearing ? "" : " with any heading",
                   ": facing ", to_string(Compass<Moves>::points[bearing.value_or(0)].heading),
                   " it touches ",
                   memory_->free_poses.describe_obstacle(layout().position(cell), bearing.value_or(0)));
        }
        return bearings;
    }

    const M* map_;
    Query query_;
    Pool::Lease<ProblemMemory<Moves>> memory_;
    Poses graph_;
    ObstaclesOf<Cells> obstacles_;
    std::optional<CellGuide<Cells>> guide_;
    std::optional<Bearing> goal_bearing_;
    BearingSet start_bearings_ = 0;
};

} // namespace swiftroute::detail
