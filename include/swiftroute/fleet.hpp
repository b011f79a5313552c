// Fleet: many agents that never collide, moved a tick at a time. For one whole plan, see plan_fleet.hpp.
#pragma once

#include <swiftroute/cell_list.hpp>
#include <swiftroute/check_plan.hpp>
#include <swiftroute/detail/false_once_moved.hpp>
#include <swiftroute/detail/fleet/edited_cells.hpp>
#include <swiftroute/detail/fleet/ends.hpp>
#include <swiftroute/detail/fleet/traffic.hpp>
#include <swiftroute/detail/unsigned.hpp>
#include <swiftroute/plan_fleet.hpp>
#include <swiftroute/shortest_path.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace swiftroute {

enum class AgentStatus : std::uint8_t {
    idle,        ///< It has no goal.
    traveling,   ///< It is on its way, though perhaps waiting for others.
    arrived,     ///< It is on its goal or, if it shares the goal, as close as the others let it come.
    unreachable, ///< It had no route at the last tick. It waits, and sets off if the map comes to have one.
};

/// Use it as `Fleet`. It is a template only so that programs without a fleet do not compile it.
///
/// Agents are numbered in the order of their starts. An unknown agent, or a cell that is off the map or a
/// roadblock, throws `std::invalid_argument` and changes nothing. The fleet keeps no reference to its map:
/// it knows the map as it was at the last `step` or `update`. The same calls give the same moves.
template <class Traffic = detail::Traffic<>>
class BasicFleet {
public:
    /// In `positions()`, the place of an agent that has been removed.
    static constexpr Cell nowhere{-1, -1};

    /// Every agent is idle at first. Refuses two with one start.
    template <Map M>
    explicit BasicFleet(const M& map, CellList starts = {}, Effort effort = Effort::normal)
        : BasicFleet(detail::MapReader(map), starts.cells(), effort) {
        version_ = detail::version_of(map);
    }

    /// Only the options' `effort` applies, since a tick always ends.
    template <Map M>
    BasicFleet(const M& map, CellList starts, const FleetOptions& options)
        : BasicFleet(map, starts, options.effort) {}

    /// Moves each agent by one move, or not at all. No two come to share a cell, swap places or cross
    /// diagonally. It first takes in the map's edits, as `update` does.
    template <Map M>
    void step(const M& map) {
        update(map);
        traffic_.step([&](Cell from, Cell to) { return shortest_path(map, from, to); });
        for (detail::AgentId agent = 0; agent < positions_.size(); ++agent) {
            if (contains(agent)) {
                positions_[agent] = graph().cell(vertex_of(agent));
            }
        }
    }

    /// Takes in the map's edits without a tick. For the grid that it saw last it reads only what has
    /// changed; for a view or another grid, every cell. The size and the kind of move must be the same.
    template <Map M>
    void update(const M& map) {
        const detail::MapReader reader(map);
        graph().shape().require_same(reader.shape);
        traffic_.update(reader,
                        [&](auto visit) { detail::for_each_cell_edited_since(map, version_, visit); });
        version_ = detail::version_of(map);
    }

    /// The agent goes there and stays, stepping aside for others and coming back. Many may share a goal.
    void set_goal(detail::Unsigned agent, Cell goal) {
        const detail::AgentId id = id_of(agent);
        traffic_.set_goal(id, open_vertex(id, "goal", goal));
    }

    /// The agent stays wherever it is, and makes way for others.
    void clear_goal(detail::Unsigned agent) { traffic_.set_goal(id_of(agent), detail::no_vertex); }

    /// A held agent does not move for anyone. Others go round it, or wait behind it. It keeps its goal.
    void hold(detail::Unsigned agent) { traffic_.set_held(id_of(agent), true); }
    void release(detail::Unsigned agent) { traffic_.set_held(id_of(agent), false); }

    /// Adds an idle agent on a free cell, and returns its number, which may be that of one that was removed.
    std::size_t add(Cell start) {
        const std::size_t agent = roster().next_id();
        const detail::VertexId vertex = open_vertex(agent, "start", start);
        if (const auto other = agent_at(start)) {
            detail::refuse("agent ", agent, " cannot start in ", start, ", where agent ", *other, " is");
        }
        traffic_.add(vertex);
        positions_.resize(roster().crowd().size());
        positions_[agent] = start;
        return agent;
    }

    /// The other agents keep their numbers.
    void remove(detail::Unsigned agent) {
        const detail::AgentId id = id_of(agent);
        traffic_.remove(id);
        positions_[id] = nowhere;
    }

    /// By agent's number.
    [[nodiscard]] const std::vector<Cell>& positions() const& { return positions_; }
    [[nodiscard]] std::vector<Cell> positions() const&& { return positions_; }
    [[nodiscard]] Cell position(detail::Unsigned agent) const { return positions_[id_of(agent)]; }

    /// Whether there is such an agent. It refuses no number.
    [[nodiscard]] bool contains(detail::Unsigned agent) const {
        return agent.is_below(positions_.size()) &&
               positions_[agent.checked("the agent's number")] != nowhere;
    }

    /// The number of agents that are present.
    [[nodiscard]] std::size_t size() const { return roster().order().size(); }
    /// The number of steps so far.
    [[nodiscard]] std::int64_t tick() const { return traffic_.tick(); }

    /// None for a cell that is free, or off the map.
    [[nodiscard]] std::optional<std::size_t> agent_at(Cell cell) const {
        const detail::VertexId vertex =
            graph().shape().layout.contains(cell) ? graph().vertex(cell) : detail::no_vertex;
        const detail::AgentId agent =
            vertex == detail::no_vertex ? detail::no_agent : roster().crowd().occupants[vertex];
        return agent == detail::no_agent ? std::nullopt : std::optional<std::size_t>(agent);
    }

    /// None for an idle agent.
    [[nodiscard]] std::optional<Cell> goal(detail::Unsigned agent) const {
        const detail::VertexId vertex = roster().goal(id_of(agent));
        return vertex == detail::no_vertex ? std::nullopt : std::optional(graph().cell(vertex));
    }

    [[nodiscard]] bool is_held(detail::Unsigned agent) const {
        return graph().is_held(vertex_of(id_of(agent)));
    }

    [[nodiscard]] AgentStatus status(detail::Unsigned agent) const {
        const detail::AgentId id = id_of(agent);
        if (roster().goal(id) == detail::no_vertex) {
            return AgentStatus::idle;
        }
        if (roster().role(id) == detail::Role::stranded) {
            return AgentStatus::unreachable;
        }
        const bool has_arrived =
            roster().goal(id) == vertex_of(id) || roster().role(id) == detail::Role::gathered;
        return has_arrived ? AgentStatus::arrived : AgentStatus::traveling;
    }

private:
    BasicFleet(const detail::MapReader& map, std::span<const Cell> starts, Effort effort)
        : traffic_(map, effort != Effort::quick) {
        detail::require_separate_ends(map, starts.size(), "start",
                                      [&](std::size_t agent) { return starts[agent]; });
        for (const Cell start : starts) {
            add(start);
        }
    }

    [[nodiscard]] const auto& roster() const { return traffic_.roster(); }
    [[nodiscard]] const auto& graph() const {
        if (!is_valid_.value) {
            detail::refuse("the fleet was moved from");
        }
        return roster().crowd().graph;
    }

    [[nodiscard]] detail::VertexId vertex_of(detail::AgentId agent) const {
        return roster().crowd().agents[agent].at;
    }

    [[nodiscard]] detail::AgentId id_of(detail::Unsigned number) const {
        const std::size_t agent = number.checked("the agent's number");
        if (!contains(agent)) {
            detail::refuse("the fleet has no agent ", agent);
        }
        return static_cast<detail::AgentId>(agent);
    }

    [[nodiscard]] detail::VertexId open_vertex(std::size_t agent, const char* role, Cell cell) const {
        detail::require_on_map(graph().shape().layout, agent, role, cell);
        const detail::VertexId vertex = graph().vertex(cell);
        if (vertex == detail::no_vertex || !graph().is_open(vertex)) {
            detail::refuse("agent ", agent, "'s ", role, " ", cell,
                           " is a roadblock (if it was opened since the last step, call update first)");
        }
        return vertex;
    }

    Traffic traffic_;
    std::vector<Cell> positions_;
    detail::Version version_;
    detail::FalseOnceMoved is_valid_{true};
};

using Fleet = BasicFleet<>;

} // namespace swiftroute
