// One tick for every agent: Priority Inheritance with Backtracking (Okumura, Machida, Défago and Tamura,
// 2022). Agents choose in order. One that wants an occupied cell makes its occupant choose next, and
// chooses again if that one cannot leave.
#pragma once

#include <swiftroute/detail/fleet/corridor_swap.hpp>
#include <swiftroute/detail/fleet/crowd.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class Pibt {
public:
    /// Forgets the last tick's steps.
    void begin(const Crowd<>& crowd) {
        for (const VertexId vertex : claimed_) {
            is_claimed_[vertex] = false;
        }
        claimed_.clear();
        next_.assign(crowd.size(), no_vertex);
        while (is_claimed_.size() < crowd.graph.size()) {
            is_claimed_.push_back(false);
        }
    }

    /// Fixes an agent's step, unless it conflicts with one that is fixed already.
    bool fix(const Crowd<>& crowd, AgentId agent, VertexId to) {
        const bool is_allowed = is_free(crowd, agent, to);
        if (is_allowed) {
            claim(agent, to);
        }
        return is_allowed;
    }

    /// No agent that has yet to choose may step here.
    void keep_out_of(VertexId vertex) {
        is_claimed_[vertex] = true;
        claimed_.push_back(vertex);
    }

    /// Chooses a step for the agent, unless it has one, and for all that it pushes. False if a fixed step
    /// leaves it nowhere to be.
    bool choose(Crowd<>& crowd, AgentId agent) {
        return !is_undecided(agent) ||
               (crowd.is_resting(agent) && fix(crowd, agent, crowd.agents[agent].at)) ||
               push_through(crowd, agent);
    }

    [[nodiscard]] bool is_undecided(AgentId agent) const { return next_[agent] == no_vertex; }
    [[nodiscard]] const Buffer<VertexId>& next() const { return next_; }

    /// How often so far an agent has had to weigh its choices.
    [[nodiscard]] std::uint64_t chooser_count() const { return chooser_count_; }

    /// Whether a step would conflict with none that has been chosen.
    [[nodiscard]] bool is_free(const Crowd<>& crowd, AgentId agent, VertexId to) const {
        const VertexId from = crowd.agents[agent].at;
        if (is_claimed_[to] || (to != from && is_moving(crowd, to, from))) {
            return false;
        }
        const FleetGraph<>& graph = crowd.graph;
        if (!graph.is_diagonal(from, to)) {
            return true;
        }
        const VertexId one = graph.vertex({graph.cell(from).row, graph.cell(to).col});
        const VertexId other = graph.vertex({graph.cell(to).row, graph.cell(from).col});
        return one == no_vertex || other == no_vertex ||
               !(is_moving(crowd, one, other) || is_moving(crowd, other, one));
    }

private:
    /// What a step adds to its hindrance, which breaks ties.
    static constexpr std::uint64_t for_pushing = 1;
    static constexpr std::uint64_t for_being_in_way = 2;
    static constexpr std::uint64_t for_pushing_resting = 3;

    struct Choice {
        Weight cost; ///< The lowest is tried first.
        VertexId to;
    };

    struct Neighbor {
        AgentId agent;
        Weight distance;
    };

    /// An agent that is choosing. Each but the first is being pushed by the one before.
    struct Chooser {
        AgentId agent;
        AgentId partner; ///< The agent that follows it, if it is backing out of a corridor.
        std::uint32_t first;
        std::uint32_t next;
        std::uint32_t end;
    };

    void claim(AgentId agent, VertexId to) {
        next_[agent] = to;
        keep_out_of(to);
    }

    [[nodiscard]] bool is_moving(const Crowd<>& crowd, VertexId from, VertexId to) const {
        return crowd.occupants[from] != no_agent && next_[crowd.occupants[from]] == to;
    }

    bool push_through(Crowd<>& crowd, AgentId first) {
        choices_.clear();
        add_chooser(crowd, first);
        while (!choosers_.empty()) {
            Chooser& chooser = choosers_.back();
            if (chooser.next == chooser.end) {
                // It stays, and so takes its cell back from the agent that pushed it.
                claim(chooser.agent, crowd.agents[chooser.agent].at);
                choosers_.pop_back();
                continue;
            }
            if (chooser.next != chooser.first) {
                bring_best_forward(crowd, chooser);
            }
            if (const VertexId to = choices_[chooser.next++].to; is_free(crowd, chooser.agent, to)) {
                claim(chooser.agent, to);
                const AgentId occupant = crowd.occupants[to];
                if (occupant == no_agent || !is_undecided(occupant)) {
                    pull_partners(crowd);
                    return true;
                }
                add_chooser(crowd, occupant);
            }
        }
        return false;
    }

    void pull_partners(const Crowd<>& crowd) {
        for (; !choosers_.empty(); choosers_.pop_back()) {
            const Chooser& chooser = choosers_.back();
            const VertexId vacated = crowd.agents[chooser.agent].at;
            if (chooser.partner != no_agent && chooser.next == chooser.first + 1 &&
                is_undecided(chooser.partner) &&
                crowd.graph.has_arc(crowd.agents[chooser.partner].at, vacated)) {
                fix(crowd, chooser.partner, vacated);
            }
        }
    }

    void add_chooser(Crowd<>& crowd, AgentId agent) {
        const auto first = static_cast<std::uint32_t>(choices_.size());
        list_choices(crowd, agent);
        Chooser chooser{agent, no_agent, first, first, static_cast<std::uint32_t>(choices_.size())};
        bring_best_forward(crowd, chooser);
        chooser.partner = CorridorSwap<>(crowd).partner(agent, choices_[first].to,
                                                        [&](AgentId other) { return is_undecided(other); });
        if (chooser.partner != no_agent) {
            for (std::uint32_t index = first; index < chooser.end; ++index) {
                choices_[index].cost = no_route - crowd.distance(agent, choices_[index].to);
            }
            bring_best_forward(crowd, chooser);
        }
        choosers_.push_back(chooser);
        ++chooser_count_;
    }

    void list_choices(Crowd<>& crowd, AgentId agent) {
        const VertexId here = crowd.agents[agent].at;
        const VertexId preferred = crowd.agents[agent].preferred;
        const Weight wait =
            crowd.graph.is_open(here) ? (crowd.is_resting(agent) ? 0 : tick_weight) : held_weight;
        choices_.push_back({here == preferred ? 0 : crowd.distance(agent, here) + wait, here});
        for (const FleetArc arc : crowd.graph.leaving(here)) {
            const Weight rest = crowd.distance(agent, arc.other);
            const bool is_trap = rest == no_route && !crowd.graph.has_arc(arc.other, here);
            if (!is_trap && arc.weight < held_weight) {
                choices_.push_back({arc.other == preferred ? 0 : rest + arc.weight, arc.other});
            }
        }
    }

    /// Makes the best of the choices that are left the next. Most agents need only one, so none are sorted.
    void bring_best_forward(Crowd<>& crowd, const Chooser& chooser) {
        Weight lowest = ~Weight{0};
        for (std::uint32_t index = chooser.next; index < chooser.end; ++index) {
            lowest = std::min(lowest, choices_[index].cost);
        }
        std::uint32_t tied = chooser.next;
        for (std::uint32_t index = chooser.next; index < chooser.end; ++index) {
            std::swap(choices_[tied], choices_[index]);
            tied += choices_[tied].cost == lowest ? 1U : 0U;
        }
        if (tied > chooser.next + 1) {
            std::swap(choices_[chooser.next], choices_[break_tie(crowd, chooser, tied)]);
        }
    }

    /// Among equal costs an agent prefers to keep out of its neighbors' way ("hindrance": Okumura and Nagai,
    /// 2025) and to push nobody, least of all a resting agent. Then it prefers to go straight.
    [[nodiscard]] std::uint32_t break_tie(Crowd<>& crowd, const Chooser& chooser, std::uint32_t end) {
        const VertexId here = crowd.agents[chooser.agent].at;
        if (chooser.partner != no_agent) { // Backing away, it must not take the same wrong turn every time.
            return chooser.next + crowd.random() % (end - chooser.next);
        }
        neighbors_.clear();
        for (const FleetArc arc : crowd.graph.leaving(here)) {
            if (const AgentId other = crowd.occupants[arc.other];
                other != no_agent && !crowd.is_resting(other)) {
                neighbors_.push_back({other, crowd.distance(other, arc.other)});
            }
        }
        std::uint64_t best = ~std::uint64_t{0};
        for (std::uint32_t index = chooser.next; index < end; ++index) {
            const VertexId to = choices_[index].to;
            const AgentId occupant = crowd.occupants[to];
            std::uint64_t hindrance = 0;
            if (occupant != no_agent && to != here) {
                hindrance = crowd.is_resting(occupant) ? for_pushing_resting : for_pushing;
            }
            for (const Neighbor& neighbor : neighbors_) {
                const bool is_in_way =
                    neighbor.agent != occupant && crowd.distance(neighbor.agent, to) < neighbor.distance;
                hindrance += is_in_way ? for_being_in_way : 0;
            }
            const std::uint64_t rank = 2 * hindrance + (crowd.graph.is_diagonal(here, to) ? 1 : 0);
            // By rank, then at random. The low half carries the index.
            best = std::min(best, (rank << 16U | crowd.random() >> 16U) << 32U | index);
        }
        return static_cast<std::uint32_t>(best);
    }

    Buffer<VertexId> next_;
    Buffer<bool> is_claimed_;
    Buffer<VertexId> claimed_;
    Buffer<Choice> choices_;
    Buffer<Chooser> choosers_;
    Buffer<Neighbor> neighbors_;
    std::uint64_t chooser_count_ = 0;
};

} // namespace swiftroute::detail
