// PIBT's swap rule (Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent Pathfinding",
// 2023). Two agents that must pass in a corridor go back to a junction, one pulling the other after it.
#pragma once

#include <swiftroute/detail/fleet/crowd.hpp>

namespace swiftroute::detail {

template <class = void>
class CorridorSwap {
public:
    explicit CorridorSwap(Crowd<>& crowd) : crowd_(crowd) {}

    /// The agent that `agent` should back away with, instead of stepping to `wanted`, or `no_agent`.
    /// `is_undecided(other)` says whether an agent has yet to choose its step.
    template <class IsUndecided>
    [[nodiscard]] AgentId partner(AgentId agent, VertexId wanted, IsUndecided is_undecided) {
        const VertexId here = crowd_.agents[agent].at;
        if (wanted == here || ways_on(here, wanted).count >= 2) {
            return no_agent;
        }
        const AgentId ahead = crowd_.occupants[wanted];
        if (ahead != no_agent && is_undecided(ahead) && must_pass(agent, ahead, here, wanted)) {
            return has_junction_behind(wanted, here) ? ahead : no_agent;
        }
        // At the junction, it lets a neighbor go in first that would otherwise have to pass it inside.
        for (const FleetArc arc : crowd_.graph.leaving(here)) {
            const AgentId behind = crowd_.occupants[arc.other];
            if (behind != no_agent && arc.other != wanted && must_pass(behind, agent, here, wanted)) {
                return has_junction_behind(wanted, here) ? behind : no_agent;
            }
        }
        return no_agent;
    }

private:
    struct Ways {
        unsigned count = 0;
        VertexId last = no_vertex;
    };

    /// The ways out of `to` for an agent that came from `from`. A held cell is not one, and nor is a dead
    /// end of one cell whose occupant is on its goal.
    [[nodiscard]] Ways ways_on(VertexId from, VertexId to) const {
        Ways ways;
        for (const FleetArc arc : crowd_.graph.leaving(to)) {
            const AgentId occupant = crowd_.occupants[arc.other];
            const bool is_taken = occupant != no_agent &&
                                  (arc.weight >= held_weight || (crowd_.agents[occupant].goal == arc.other &&
                                                                 crowd_.graph.leaving(arc.other).size == 1));
            if (arc.other != from && !is_taken) {
                ways = {ways.count + 1, arc.other};
            }
        }
        return ways;
    }

    /// Whether pushing `pushed` along from `front` would leave the two still in each other's way.
    [[nodiscard]] bool must_pass(AgentId pusher, AgentId pushed, VertexId back, VertexId front) {
        const auto advances = [&] { return crowd_.distance(pusher, front) < crowd_.distance(pusher, back); };
        while (advances()) {
            const Ways ways = ways_on(back, front);
            if (ways.count >= 2) {
                return false;
            }
            if (ways.count == 0) {
                return crowd_.is_idle(pushed) ||
                       crowd_.distance(pushed, back) < crowd_.distance(pushed, front);
            }
            back = std::exchange(front, ways.last);
        }
        return back == crowd_.agents[pusher].goal &&
               crowd_.distance(pushed, back) < crowd_.distance(pushed, front);
    }

    /// Whether the corridor that leads from `from` through `to` comes to a junction, and can be driven both
    /// ways.
    [[nodiscard]] bool has_junction_behind(VertexId from, VertexId to) const {
        for (const VertexId first = from;
             to != first && crowd_.graph.has_arc(from, to) && crowd_.graph.has_arc(to, from);) {
            const Ways ways = ways_on(from, to);
            if (ways.count != 1) {
                return ways.count >= 2;
            }
            from = std::exchange(to, ways.last);
        }
        return false;
    }

    Crowd<>& crowd_;
};

} // namespace swiftroute::detail
