// `plan_fleet` from its trips to its result: the graph, the tables, and LaCAM under the caller's limits.
#pragma once

#include <swiftroute/batch.hpp>
#include <swiftroute/detail/fleet/ends.hpp>
#include <swiftroute/detail/fleet/lacam.hpp>
#include <swiftroute/detail/search/limits.hpp>
#include <swiftroute/fleet_plan.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace swiftroute::detail {

template <class Plan = FleetPlan>
class FleetPlanner {
public:
    [[nodiscard]] static Plan plan(const MapReader& map, std::span<const Trip> trips,
                                   const FleetOptions& options) {
        require_not_negative(static_cast<double>(options.memory_budget), "memory_budget");
        require_separate_ends(map, trips.size(), "start",
                              [&](std::size_t agent) { return trips[agent].start; });
        require_separate_ends(map, trips.size(), "goal",
                              [&](std::size_t agent) { return trips[agent].goal; });
        FleetPlanner planner(options);
        planner.run(map, trips);
        return std::move(planner.plan_);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// With no deadline, the search ends after this much work without progress: two or three seconds.
    static constexpr std::uint64_t most_stalled_work = 300'000'000;

    explicit FleetPlanner(const FleetOptions& options)
        : options_(options), limits_{.deadline = options.deadline, .cancel = options.cancel} {}

    /// Once this has been false it stays so, and the plan's status says why.
    bool is_within_limits(std::size_t bytes) {
        if (!has_stopped_) {
            const auto status = interruption(limits_);
            has_stopped_ = status || std::cmp_greater(bytes, options_.memory_budget);
            plan_.status = status.value_or(RouteStatus::limit_reached);
        }
        return !has_stopped_;
    }

    [[nodiscard]] bool has_deadline() const { return options_.deadline != Clock::time_point::max(); }
    [[nodiscard]] bool is_guided() const { return options_.effort != Effort::quick; }

    [[nodiscard]] std::size_t bytes_of(const Crowd<>& crowd) const {
        return crowd.graph.bytes() + crowd.tables.bytes(crowd.graph) +
               (is_guided() ? LocalGuidance<>::bytes(crowd.graph.size(), crowd.size()) : 0);
    }

    void run(const MapReader& map, std::span<const Trip> trips) {
        if (!is_within_limits(map.shape.layout.cell_count() * sizeof(VertexId))) {
            return;
        }
        Crowd<> crowd(FleetGraph<>(map, [&](std::size_t bytes) { return is_within_limits(bytes); }));
        if (has_stopped_) {
            return;
        }
        for (const Trip& trip : trips) {
            crowd.agents.push_back({crowd.graph.vertex(trip.start), crowd.graph.vertex(trip.goal)});
        }
        if (!crowd.graph.counts_moves()) {
            count_fewest_moves(map, crowd);
        }
        make_tables(crowd);
        if (!plan_.stuck_agents.empty()) {
            plan_.status = RouteStatus::unreachable;
        } else if (!has_stopped_) {
            search(crowd);
        }
    }

    /// Goals that are close together are taken together, while their part of the graph is in the cache.
    void make_tables(Crowd<>& crowd) {
        Buffer<std::uint64_t> keys; // The goal, then the agent.
        for (AgentId agent = 0; agent < crowd.size(); ++agent) {
            keys.push_back(std::uint64_t{crowd.agents[agent].goal} << 32U | agent);
            crowd.agents[agent].table = crowd.tables.add();
        }
        std::sort(keys.begin(), keys.end());
        Buffer<bool> is_stuck(crowd.size());
        for (std::size_t index = 0; index < keys.size() && is_within_limits(bytes_of(crowd)); ++index) {
            const auto agent = static_cast<AgentId>(keys[index]);
            const auto& [start, goal, table, preferred] = crowd.agents[agent];
            crowd.tables.restart(crowd.graph, table, goal, start);
            const Weight distance = crowd.distance(agent, start);
            is_stuck[agent] = distance == no_route;
            plan_.lower_bound += crowd.graph.counts_moves() && !is_stuck[agent] ? distance / tick_weight : 0;
        }
        for (AgentId agent = 0; agent < crowd.size(); ++agent) {
            if (is_stuck[agent]) {
                plan_.stuck_agents.push_back(agent);
            }
        }
    }

    /// The lower bound, where the cheapest route need not be the one of fewest moves.
    void count_fewest_moves(const MapReader& map, const Crowd<>& crowd) {
        FleetGraph<> graph = crowd.graph;
        graph.ignore_costs(map);
        DistanceTables<> tables;
        const TableId table = tables.add();
        for (AgentId agent = 0; agent < crowd.size() && is_within_limits(2 * graph.bytes()); ++agent) {
            tables.restart(graph, table, crowd.agents[agent].goal, crowd.agents[agent].at);
            const Weight distance = tables.distance(graph, table, crowd.agents[agent].at);
            plan_.lower_bound += distance == no_route ? 0 : distance / tick_weight;
        }
    }

    void search(Crowd<>& crowd) {
        Lacam<> lacam(crowd, is_guided());
        // The paths will need as much memory as the configurations along them.
        const auto keep_going = [&] { return is_within_limits(bytes_of(crowd) + 2 * lacam.bytes()); };
        Progress progress = Progress::paused;
        while (progress == Progress::paused && keep_going() &&
               (has_deadline() || lacam.stalled_work() < most_stalled_work)) {
            progress = lacam.advance(keep_going);
        }
        if (progress == Progress::found) {
            plan_.status = RouteStatus::found;
            trace_paths(crowd, lacam.configurations(), lacam.closest());
            return;
        }
        if (progress == Progress::exhausted) {
            plan_.status = RouteStatus::unreachable;
        }
        for (AgentId agent = 0; agent < crowd.size(); ++agent) {
            if (lacam.configurations().positions(lacam.closest())[agent] != crowd.agents[agent].goal) {
                plan_.stuck_agents.push_back(agent);
            }
        }
    }

    /// Goes back from the goal, so each path is made at the last tick at which its agent is elsewhere.
    void trace_paths(const Crowd<>& crowd, Configurations<>& found, Configurations<>::Id last) {
        for (auto id = last; found[id].parent != found.none; id = found[id].parent) {
            ++plan_.makespan;
        }
        plan_.paths.resize(crowd.size());
        auto tick = static_cast<std::size_t>(plan_.makespan);
        for (auto id = last; id != found.none; id = found[id].parent, --tick) {
            const VertexId* positions = found.positions(id);
            for (AgentId agent = 0; agent < crowd.size(); ++agent) {
                auto& path = plan_.paths[agent];
                const VertexId goal = crowd.agents[agent].goal;
                if (path.empty() && (positions[agent] != goal || tick == 0)) {
                    path.assign(positions[agent] != goal ? tick + 2 : 1, crowd.graph.cell(goal));
                    plan_.sum_of_costs += static_cast<std::int64_t>(path.size()) - 1;
                }
                if (!path.empty()) {
                    path[tick] = crowd.graph.cell(positions[agent]);
                }
            }
        }
    }

    const FleetOptions& options_;
    Options limits_;
    Plan plan_;
    bool has_stopped_ = false;
};

} // namespace swiftroute::detail
