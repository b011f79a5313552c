// What every part of a fleet's planner works on: the graph, the agents on it, and their distances.
#pragma once

#include <swiftroute/detail/fleet/distance_tables.hpp>
#include <swiftroute/detail/fleet/fleet_graph.hpp>
#include <swiftroute/detail/hashing.hpp>

#include <cstdint>
#include <utility>

namespace swiftroute::detail {

using AgentId = std::uint32_t;
inline constexpr AgentId no_agent = ~AgentId{0};

template <class = void>
struct Crowd {
    struct Agent {
        /// None for an agent that has been removed.
        VertexId at = no_vertex;
        /// Where it waits at no cost. An idle agent has none, and waits anywhere.
        VertexId goal = no_vertex;
        TableId table = no_table;
        /// The step that it would like to take, if anything better than its distances has chosen one.
        VertexId preferred = no_vertex;
    };

    explicit Crowd(FleetGraph<> built) : graph(std::move(built)) { cover(); }

    [[nodiscard]] AgentId size() const { return static_cast<AgentId>(agents.size()); }
    [[nodiscard]] bool is_idle(AgentId agent) const { return agents[agent].table == no_table; }

    /// Whether it has no reason of its own to move.
    [[nodiscard]] bool is_resting(AgentId agent) const {
        return agents[agent].at == agents[agent].goal || (is_idle(agent) && graph.is_open(agents[agent].at));
    }

    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE Weight distance(AgentId agent, VertexId from) {
        return is_idle(agent) ? 0 : tables.distance(graph, agents[agent].table, from);
    }

    /// Must follow any edit that adds vertices.
    void cover() {
        while (occupants.size() < graph.size()) {
            occupants.push_back(no_agent);
        }
        tables.cover(graph);
    }

    /// Puts each agent on its vertex of `positions`.
    void move_to(const VertexId* positions) {
        for (const Agent& agent : agents) {
            if (agent.at != no_vertex) {
                occupants[agent.at] = no_agent;
            }
        }
        for (AgentId agent = 0; agent < size(); ++agent) {
            agents[agent].at = positions[agent];
            if (positions[agent] != no_vertex) {
                occupants[positions[agent]] = agent;
            }
        }
    }

    /// Knuth's MMIX generator. It is the same on every platform, so that the same input gives the same plan.
    [[nodiscard]] std::uint32_t random() {
        seed = seed * 6'364'136'223'846'793'005 + 1'442'695'040'888'963'407;
        return static_cast<std::uint32_t>(seed >> 32U);
    }

    FleetGraph<> graph;
    DistanceTables<> tables;
    Buffer<Agent> agents;
    Buffer<AgentId> occupants; ///< For each vertex.
    std::uint64_t seed = 0;
};

} // namespace swiftroute::detail
