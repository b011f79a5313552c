// The goals of a Fleet: a distance table for each, shared by all who are bound there, and kept up with edits.
#pragma once

#include <swiftroute/detail/fleet/crowd.hpp>
#include <swiftroute/route.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// The library's own search for one agent's cheapest route.
using FindRoute = FunctionRef<Route(Cell, Cell)>;

template <class = void>
class SharedGoals {
public:
    /// A map with `large_map` vertices or more is large.
    explicit SharedGoals(VertexId large_map) : large_map_(large_map) {}

    [[nodiscard]] TableId join(Crowd<>& crowd, VertexId vertex) {
        while (tables_.size() < crowd.graph.size()) {
            tables_.push_back(no_table);
        }
        TableId& table = tables_[vertex];
        if (table == no_table) {
            table = crowd.tables.add();
            while (goals_.size() <= table) {
                goals_.push_back({});
            }
            goals_[table] = {vertex};
        }
        ++goals_[table].agents;
        return table;
    }

    void leave(Crowd<>& crowd, TableId table) {
        if (--goals_[table].agents == 0) {
            tables_[goals_[table].vertex] = no_table;
            crowd.tables.remove(table);
        }
    }

    [[nodiscard]] VertexId vertex(TableId table) const { return goals_[table].vertex; }
    [[nodiscard]] bool is_stale(const Crowd<>& crowd, TableId table) const {
        return goals_[table].revision != crowd.graph.revision();
    }

    /// The distance of an agent at `from`. The table is made anew if it cannot show the way from there.
    [[nodiscard]] Weight distance(Crowd<>& crowd, TableId table, VertexId from, FindRoute find_route) {
        const Goal& goal = goals_[table];
        const auto has_left_band = [&] {
            return crowd.tables.is_confined(table) && (goal.agents > 1 || goal.has_route) &&
                   crowd.tables.distance(crowd.graph, table, from) == no_route;
        };
        if (!goal.has_table || (is_stale(crowd, table) && !leads_on(crowd, table, from)) || has_left_band()) {
            renew(crowd, table, from, find_route);
        }
        return crowd.tables.distance(crowd.graph, table, from);
    }

    /// On a large map, a table for one agent covers only a band along its route.
    void renew(Crowd<>& crowd, TableId table, VertexId from, FindRoute find_route) {
        const FleetGraph<>& graph = crowd.graph;
        Goal& goal = goals_[table] = {goals_[table].vertex, goals_[table].agents, true, graph.revision()};
        crowd.tables.restart(graph, table, goal.vertex, from);
        if (graph.size() < large_map_ || goal.agents > 1 || !graph.is_open(from) ||
            !graph.is_open(goal.vertex)) {
            return;
        }
        Buffer<VertexId> route;
        const Route found = find_route(graph.cell(from), graph.cell(goal.vertex));
        route_work_ += static_cast<std::uint64_t>(found.expanded);
        for (const Cell cell : found.path) {
            route.push_back(graph.vertex(cell));
        }
        goal.has_route = !route.empty();
        crowd.tables.confine(graph, table, route);
        if (goal.has_route &&
            crowd.tables.distance(graph, table, from) >= held_weight * (graph.is_held(goal.vertex) ? 2 : 1)) {
            crowd.tables.restart(graph, table, goal.vertex, from); // Held agents block the band.
        }
    }

    /// Agents that share a goal are there once they are this close. It leaves room for twice their number,
    /// so that the last to come need not push through the rest.
    [[nodiscard]] Weight gathering_radius(Crowd<>& crowd, TableId table) {
        Goal& goal = goals_[table];
        if (goal.agents > 1 && goal.radius_is_for != goal.agents) {
            goal.radius_is_for = goal.agents;
            goal.radius =
                crowd.tables.radius_holding(crowd.graph, goal.vertex, 2 * std::size_t{goal.agents} - 1);
        }
        return goal.agents > 1 ? goal.radius : 0;
    }

    /// True for only the first to ask about a goal at each tick.
    [[nodiscard]] bool is_first_at(TableId table, std::int64_t tick) {
        return std::exchange(goals_[table].last_asked, tick) != tick;
    }

    /// The expansions of all searches so far.
    [[nodiscard]] std::uint64_t work(const Crowd<>& crowd) const {
        return crowd.tables.expanded() + route_work_;
    }

private:
    struct Goal {
        VertexId vertex = no_vertex;
        std::uint32_t agents = 0;
        bool has_table = false;
        std::uint64_t revision = 0;
        bool has_route = true;
        std::uint32_t radius_is_for = 0; ///< A number of agents.
        Weight radius = 0;
        std::int64_t last_asked = -1;
    };

    /// Whether the best move from a vertex still gains what the table says. True at the goal, and where the
    /// table has no route.
    [[nodiscard]] static bool leads_on(Crowd<>& crowd, TableId table, VertexId from) {
        const Weight distance = crowd.tables.distance(crowd.graph, table, from);
        Weight best = ~Weight{0};
        for (const FleetArc arc : crowd.graph.leaving(from)) {
            best = std::min(best, arc.weight + crowd.tables.distance(crowd.graph, table, arc.other));
        }
        return distance == 0 || distance == no_route || best == distance;
    }

    Buffer<Goal> goals_;     ///< For each table.
    Buffer<TableId> tables_; ///< For each vertex.
    std::uint64_t route_work_ = 0;
    VertexId large_map_;
};

} // namespace swiftroute::detail
