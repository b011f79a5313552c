// The agents of a Fleet: their numbers, goals and order of priority, and the role of each in this tick.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/fleet/crowd.hpp>
#include <swiftroute/detail/fleet/shared_goals.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

enum class Role : std::uint8_t {
    traveling,
    queuing,   ///< Its only way is through a held agent.
    gathering, ///< Close to a goal that it shares. It moves up, but pushes none of the others.
    gathered,  ///< The same, and it could get no closer at the last tick.
    stranded,  ///< It has no route, and makes way as an idle agent does.
    still,     ///< Idle, held or on its goal.
};

/// Callers have checked all arguments.
template <class = void>
class Roster {
public:
    struct Member {
        TableId table = no_table;
        Role role = Role::still;
        Weight setback = 0; ///< How much further it is from its goal than it has ever been.
        std::uint32_t stalled_ticks = 0;
    };

    Roster(const MapReader& map, bool is_guided)
        : crowd_(FleetGraph<>(map, [](std::size_t) { return true; })),
          goals_(is_guided ? large_guided_map : large_quick_map) {}

    [[nodiscard]] Crowd<>& crowd() { return crowd_; }
    [[nodiscard]] const Crowd<>& crowd() const { return crowd_; }

    /// The agents that are present, the highest priority first.
    [[nodiscard]] const Buffer<AgentId>& order() const { return order_; }
    [[nodiscard]] AgentId next_id() const { return spare_ids_.empty() ? crowd_.size() : spare_ids_.back(); }
    [[nodiscard]] const Member& operator[](AgentId agent) const { return members_[agent]; }
    [[nodiscard]] Role role(AgentId agent) const { return members_[agent].role; }
    [[nodiscard]] bool is_held(AgentId agent) const { return crowd_.graph.is_held(crowd_.agents[agent].at); }

    [[nodiscard]] VertexId goal(AgentId agent) const {
        return members_[agent].table == no_table ? no_vertex : goals_.vertex(members_[agent].table);
    }

    /// Whether it is close enough to a goal that it shares to count as there.
    [[nodiscard]] bool is_in_gathering(AgentId agent) {
        const VertexId here = crowd_.agents[agent].at;
        return crowd_.distance(agent, here) <= goals_.gathering_radius(crowd_, members_[agent].table) &&
               crowd_.graph.is_open(here);
    }

    void add(VertexId start) {
        const AgentId agent = next_id();
        if (spare_ids_.empty()) {
            crowd_.agents.push_back({});
            members_.push_back({});
        } else {
            spare_ids_.pop_back();
        }
        crowd_.agents[agent].at = start;
        crowd_.occupants[start] = agent;
        order_.push_back(agent);
    }

    /// The agent must be idle, and not held.
    void remove(AgentId agent) {
        crowd_.occupants[crowd_.agents[agent].at] = no_agent;
        crowd_.agents[agent] = {};
        send_back([agent](AgentId other) { return other == agent; });
        order_.pop_back();
        spare_ids_.push_back(agent);
    }

    /// `no_vertex` makes it idle.
    void set_goal(AgentId agent, VertexId vertex) {
        if (members_[agent].table != no_table) {
            goals_.leave(crowd_, members_[agent].table);
        }
        members_[agent] = {vertex == no_vertex ? no_table : goals_.join(crowd_, vertex)};
    }

    /// Begins a tick: brings some distances up to date, and gives each agent its role.
    void assign_roles(std::int64_t tick, FindRoute find_route) {
        renew_stale_tables(find_route);
        for (const AgentId agent : order_) {
            assign_role(agent, tick, find_route);
        }
    }

    /// Ends a tick. Agents that are not going anywhere get the lowest priority.
    void move_to(const Buffer<VertexId>& positions) {
        for (const AgentId agent : order_) {
            note_step(agent, positions[agent]);
        }
        crowd_.move_to(positions.begin());
        send_back([&](AgentId agent) { return role(agent) == Role::still || role(agent) == Role::stranded; });
    }

    /// Gives some agents the lowest priority, and otherwise keeps the order.
    template <class Predicate>
    void send_back(Predicate is_sent) {
        const Buffer<AgentId> old = order_;
        std::copy_if(old.begin(), old.end(),
                     std::remove_copy_if(old.begin(), old.end(), order_.begin(), is_sent), is_sent);
    }

private:
    /// In vertices. On a map this large a table covers only a band along its route. That is quicker to make,
    /// but knows fewer ways round a crowd.
    static constexpr VertexId large_guided_map = 1U << 17U;
    static constexpr VertexId large_quick_map = 1U << 15U;
    /// Each tick spends about this many expansions on tables that edits have left out of date.
    static constexpr std::uint64_t renewal_work = 1U << 15U;

    void renew_stale_tables(FindRoute find_route) {
        const std::uint64_t until = goals_.work(crowd_) + renewal_work;
        for (AgentId count = 0; count < crowd_.size() && goals_.work(crowd_) < until; ++count) {
            last_renewed_ = (last_renewed_ + 1) % crowd_.size();
            const TableId table = members_[last_renewed_].table;
            if (table != no_table && goals_.is_stale(crowd_, table)) {
                const VertexId from = crowd_.agents[last_renewed_].at;
                goals_.renew(crowd_, table, from, find_route);
                static_cast<void>(crowd_.tables.distance(crowd_.graph, table, from));
            }
        }
    }

    void assign_role(AgentId agent, std::int64_t tick, FindRoute find_route) {
        Member& member = members_[agent];
        const VertexId here = crowd_.agents[agent].at;
        crowd_.agents[agent] = {here};
        member.role = Role::still;
        if (member.table == no_table || is_held(agent)) {
            return;
        }
        const VertexId target = goal(agent);
        const Weight distance =
            crowd_.graph.is_open(target) ? goals_.distance(crowd_, member.table, here, find_route) : no_route;
        if (distance == no_route) {
            member.role = Role::stranded;
            return;
        }
        crowd_.agents[agent] = {here, target, member.table};
        if (distance == 0) {
            return;
        }
        // While a shared goal is not taken, whoever has waited round it the longest travels all the way.
        const AgentId holder = crowd_.occupants[target];
        const bool is_taken = holder != no_agent && members_[holder].table == member.table;
        if (is_in_gathering(agent) && (is_taken || !goals_.is_first_at(member.table, tick))) {
            member.role = Role::gathering;
        } else {
            member.role =
                distance >= held_weight && crowd_.graph.has_held() ? Role::queuing : Role::traveling;
        }
    }

    void note_step(AgentId agent, VertexId to) {
        Member& member = members_[agent];
        const VertexId from = crowd_.agents[agent].at;
        if (member.role == Role::gathering && to == from) {
            member.role = Role::gathered;
        } else if (to == crowd_.agents[agent].goal) {
            member = {member.table};
        } else if (member.role == Role::traveling && crowd_.distance(agent, to) != no_route) {
            const std::int64_t setback =
                std::int64_t{member.setback} + crowd_.distance(agent, to) - crowd_.distance(agent, from);
            member.setback = static_cast<Weight>(std::clamp<std::int64_t>(setback, 0, no_route));
            member.stalled_ticks = setback < 0 ? 0 : member.stalled_ticks + 1;
        }
    }

    Crowd<> crowd_;
    SharedGoals<> goals_;
    Buffer<Member> members_;
    Buffer<AgentId> order_;
    Buffer<AgentId> spare_ids_;
    AgentId last_renewed_ = 0;
};

} // namespace swiftroute::detail
