// One tick of a Fleet: who is guided, who chooses a step first, and who is helped through a jam.
#pragma once

#include <swiftroute/detail/fleet/jam_solver.hpp>
#include <swiftroute/detail/fleet/local_guidance.hpp>
#include <swiftroute/detail/fleet/pibt.hpp>
#include <swiftroute/detail/fleet/roster.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// No agent starves, because the one that has been traveling the longest, the *leader*, chooses first. If
/// it still gets no closer, the others are moved out of its way. Callers have checked all arguments.
template <class = void>
class Traffic {
public:
    Traffic(const MapReader& map, bool is_guided) : roster_(map, is_guided), is_guided_(is_guided) {}

    [[nodiscard]] const Roster<>& roster() const { return roster_; }
    [[nodiscard]] std::int64_t tick() const { return tick_; }

    void update(const MapReader& map, FunctionRef<void(FunctionRef<void(Cell)>)> for_each_edited_cell) {
        crowd().graph.update(map, for_each_edited_cell);
        if (crowd().graph.size() != crowd().occupants.size()) {
            crowd().cover();
        }
    }

    void add(VertexId start) { roster_.add(start); }

    void remove(AgentId agent) {
        set_goal(agent, no_vertex);
        set_held(agent, false);
        roster_.remove(agent);
    }

    /// `no_vertex` makes it idle. It keeps its priority, unless it leads: one whose goal keeps moving would
    /// otherwise lead for ever.
    void set_goal(AgentId agent, VertexId vertex) {
        if (vertex == roster_.goal(agent)) {
            return;
        }
        roster_.set_goal(agent, vertex);
        if (agent == leader_) {
            dismiss_leader();
        }
    }

    void set_held(AgentId agent, bool held) { crowd().graph.set_held(crowd().agents[agent].at, held); }

    void step(FindRoute find_route) {
        roster_.assign_roles(tick_, find_route);
        if (leader_ == no_agent || roster_.role(leader_) != Role::traveling) {
            choose_leader();
        } else {
            ++leading_ticks_;
            solve_jam_if_stalled();
        }
        if (is_guided_) {
            guide();
        }
        choose_steps();
        roster_.move_to(pibt_.next());
        ++tick_;
    }

private:
    /// After so many ticks without progress the leader stops following guidance, and then counts as jammed.
    static constexpr std::uint32_t ticks_until_unguided = 8;
    static constexpr std::uint32_t ticks_until_jammed = 16;
    /// The search for a way through a jam covers this many places for each such tick, up to a limit.
    static constexpr std::size_t places_per_tick = 16;
    static constexpr std::size_t most_places = 4096;

    [[nodiscard]] Crowd<>& crowd() { return roster_.crowd(); }

    [[nodiscard]] std::uint32_t leader_stalled_ticks() const {
        return std::min(leading_ticks_, roster_[leader_].stalled_ticks);
    }

    void choose_leader() {
        const Buffer<AgentId>& order = roster_.order();
        const AgentId* first = std::find_if(order.begin(), order.end(), [&](AgentId agent) {
            return roster_.role(agent) == Role::traveling;
        });
        leader_ = first == order.end() ? no_agent : *first;
        leading_ticks_ = 0;
        jam_solver_.cancel();
    }

    /// It tries again each time that the number of ticks without progress has doubled.
    void solve_jam_if_stalled() {
        const std::uint32_t stalled = leader_stalled_ticks();
        if (jam_solver_.is_under_way() || stalled < ticks_until_jammed || !std::has_single_bit(stalled)) {
            return;
        }
        const Weight distance = crowd().distance(leader_, crowd().agents[leader_].at);
        const Weight closest = distance - std::min(roster_[leader_].setback, distance - 1);
        const std::size_t places = std::min(stalled * places_per_tick, most_places);
        const auto outcome = jam_solver_.begin(crowd(), leader_, closest, places);
        if (outcome == JamSolver<>::Outcome::impossible ||
            (outcome == JamSolver<>::Outcome::needs_more_room && places == most_places)) {
            dismiss_leader();
        }
    }

    void dismiss_leader() {
        roster_.send_back([&](AgentId agent) { return agent == leader_; });
        leader_ = no_agent;
        jam_solver_.cancel();
    }

    void guide() {
        guidance_.advance(crowd());
        for (const AgentId agent : roster_.order()) {
            // In a gathering, guidance would have it wait for ever behind those who came later.
            if (roster_.role(agent) == Role::traveling && !roster_.is_in_gathering(agent)) {
                guidance_.guide(crowd(), agent);
            } else {
                guidance_.stay(crowd(), agent);
            }
        }
        if (leader_ != no_agent && leader_stalled_ticks() >= ticks_until_unguided) {
            crowd().agents[leader_].preferred = no_vertex;
        }
    }

    void choose_steps() {
        pibt_.begin(crowd());
        for (const AgentId agent : roster_.order()) {
            if (roster_.is_held(agent)) {
                pibt_.fix(crowd(), agent, crowd().agents[agent].at);
            }
        }
        if (jam_solver_.is_under_way()) {
            jam_solver_.fix_steps(crowd(), pibt_);
        }
        const auto choose_if = [&](auto is_due) {
            for (const AgentId agent : roster_.order()) {
                if (pibt_.is_undecided(agent) && is_due(agent)) {
                    pibt_.choose(crowd(), agent);
                }
            }
        };
        choose_if([&](AgentId agent) { return !crowd().graph.is_open(crowd().agents[agent].at); });
        choose_if([&](AgentId agent) { return roster_.role(agent) == Role::traveling; });
        for (const AgentId agent : roster_.order()) {
            if (pibt_.is_undecided(agent) && roster_.role(agent) != Role::still &&
                roster_.role(agent) != Role::stranded) {
                move_up(agent);
            }
        }
        choose_if([](AgentId) { return true; });
    }

    /// Steps closer only into a cell that is free, or whose agent is resting and bound elsewhere.
    void move_up(AgentId agent) {
        auto& [here, target, table, preferred] = crowd().agents[agent];
        Weight closest = crowd().distance(agent, here);
        preferred = here;
        for (const FleetArc arc : crowd().graph.leaving(here)) {
            const AgentId other = crowd().occupants[arc.other];
            const bool makes_way = other == no_agent || !pibt_.is_undecided(other) ||
                                   (crowd().is_resting(other) && crowd().agents[other].goal != target &&
                                    (crowd().is_idle(other) || roster_.role(agent) == Role::queuing));
            if (const Weight distance = crowd().distance(agent, arc.other);
                makes_way && distance < closest && pibt_.is_free(crowd(), agent, arc.other)) {
                closest = distance;
                preferred = arc.other;
            }
        }
        if (preferred != here) {
            pibt_.choose(crowd(), agent);
        }
    }

    Roster<> roster_;
    Pibt<> pibt_;
    LocalGuidance<> guidance_;
    JamSolver<> jam_solver_;
    AgentId leader_ = no_agent; ///< It was the first of those traveling, and has been traveling since.
    std::uint32_t leading_ticks_ = 0;
    std::int64_t tick_ = 0;
    bool is_guided_;
};

} // namespace swiftroute::detail
