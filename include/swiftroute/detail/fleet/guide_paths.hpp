// Where each agent expects to be over the next few ticks, and which moves would run into one.
#pragma once

#include <swiftroute/detail/fleet/crowd.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// Ticks are counted from now, and stored in rings, so a tick passes in constant time for each agent.
template <class = void>
class GuidePaths {
public:
    /// How far agents look ahead. A longer window gives better plans in crowds, and takes longer.
    static constexpr unsigned window = 19;

    [[nodiscard]] static std::size_t bytes(std::size_t vertices, std::size_t agents) {
        return ring * (vertices * sizeof(Visits) + agents * sizeof(VertexId));
    }

    /// Lets a tick pass. An agent that has left its path loses it; any other expects to wait at its end.
    void advance(const Crowd<>& crowd) {
        if (visits_.empty()) {
            visits_ = Buffer<Visits>(std::size_t{crowd.graph.size()} * ring);
        }
        while (visits_.size() < std::size_t{crowd.graph.size()} * ring) {
            visits_.push_back(0);
        }
        for (AgentId agent = 0; agent < owners_.size(); ++agent) {
            if (at(agent, 1) != crowd.agents[agent].at) {
                withdraw(agent);
            } else if (owners_[agent].has_path) {
                leave(agent, 1);
                at(agent, window + 1) = at(agent, window);
                enter(agent, window + 1);
            }
        }
        ++now_;
        while (owners_.size() < crowd.size()) {
            owners_.push_back({false, no_vertex});
            for (unsigned tick = 0; tick < ring; ++tick) {
                paths_.push_back(no_vertex);
            }
        }
    }

    [[nodiscard]] bool has_path(AgentId agent) const { return owners_[agent].has_path; }

    /// It may be written only while the agent's path is withdrawn.
    [[nodiscard]] VertexId& at(AgentId agent, unsigned tick) { return paths_[slot(agent, tick)]; }

    /// The path counts only until it rests on `goal`: by then the agent may have been sent elsewhere.
    void publish(AgentId agent, VertexId goal) {
        owners_[agent] = {true, goal};
        for (unsigned tick = 1; tick <= window; ++tick) {
            enter(agent, tick);
        }
    }

    void publish_stay(AgentId agent, VertexId here) {
        if (!has_path(agent) || owners_[agent].goal != no_vertex) {
            withdraw(agent);
            std::fill_n(&paths_[std::size_t{agent} * ring], ring, here);
            publish(agent, no_vertex);
        }
    }

    void withdraw(AgentId agent) {
        if (std::exchange(owners_[agent].has_path, false)) {
            for (unsigned tick = 1; tick <= window; ++tick) {
                leave(agent, tick);
            }
        }
    }

    [[nodiscard]] bool is_taken(VertexId vertex, unsigned tick) const {
        return visits_[slot(vertex, tick)] != 0;
    }

    /// Whether a move that ends at `tick` would swap places with a published one.
    [[nodiscard]] bool is_head_on(VertexId from, VertexId to, unsigned tick) const {
        return from != to && visits_[slot(from, tick)] == visit_from(to);
    }

private:
    static constexpr unsigned ring = 32; ///< A power of two with room for the window.

    /// The sum of `visit_from` over the agents that enter a vertex at one tick. The low bits count them,
    /// and the rest tell where a lone one came from. An overflow only makes the guidance a little worse.
    using Visits = std::uint16_t;
    [[nodiscard]] static Visits visit_from(VertexId from) { return static_cast<Visits>(from << 4U | 1U); }

    [[nodiscard]] std::size_t slot(std::size_t owner, unsigned tick) const {
        return owner * ring + (now_ + tick) % ring;
    }

    void enter(AgentId agent, unsigned tick) { tally(agent, tick, 1); }
    void leave(AgentId agent, unsigned tick) { tally(agent, tick, -1); }

    void tally(AgentId agent, unsigned tick, int change) {
        const VertexId from = at(agent, tick - 1);
        if (from != owners_[agent].goal) {
            Visits& visits = visits_[slot(at(agent, tick), tick)];
            visits = static_cast<Visits>(visits + change * visit_from(from));
        }
    }

    struct Owner {
        bool has_path;
        VertexId goal; ///< None if the path is to stay.
    };

    Buffer<Visits> visits_;
    Buffer<VertexId> paths_;
    Buffer<Owner> owners_;
    unsigned now_ = 0;
};

} // namespace swiftroute::detail
