// What `plan_fleet` takes besides its trips, and what it returns.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/unsigned.hpp>
#include <swiftroute/route.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace swiftroute {

enum class Effort : std::uint8_t {
    normal, ///< Each agent looks 19 ticks ahead, and steers round crowds.
    quick,  ///< Each agent looks one tick ahead. Planning is several times as fast, and agents arrive later.
};

/// How hard `plan_fleet` tries, and when it gives up.
struct FleetOptions {
    Effort effort = Effort::normal;
    /// With a deadline the search goes on until then. With none it gives up after a fixed amount of work
    /// without progress, which takes a few seconds.
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    /// A flag that another thread sets to end the search.
    const std::atomic<bool>* cancel = nullptr;
    /// The most bytes that the search may fill.
    std::int64_t memory_budget = std::int64_t{1} << 31U;
};

/// What `plan_fleet` returns. It is true only if a plan was found.
struct FleetPlan {
    /// `unreachable` is proved: no plan exists. `limit_reached` says nothing either way.
    RouteStatus status = RouteStatus::unreachable;
    /// `paths[agent][tick]`, from the start to the last arrival at the goal, where the agent then stays.
    /// Empty when there is no plan.
    std::vector<std::vector<Cell>> paths;
    /// The sum of the ticks at which the agents arrive for good.
    std::int64_t sum_of_costs = 0;
    /// No plan has a lower `sum_of_costs`: it is the sum of the fewest moves that each agent needs alone.
    std::int64_t lower_bound = 0;
    /// The last tick: that of the latest arrival.
    std::int64_t makespan = 0;
    /// When there is no plan: the agents that have no route even alone or, if all have one, those that
    /// were off their goals when the search came closest.
    std::vector<std::size_t> stuck_agents;

    /// Where an agent is at any tick, also after its path has ended. Refuses an agent that has no path.
    [[nodiscard]] Cell position(detail::Unsigned agent_number, detail::Unsigned tick_number) const {
        const std::size_t agent = agent_number.checked("the agent's number");
        const std::size_t tick = tick_number.checked("the tick");
        if (agent >= paths.size() || paths[agent].empty()) {
            detail::refuse("the plan has no path for agent ", agent);
        }
        return tick < paths[agent].size() ? paths[agent][tick] : paths[agent].back();
    }

    explicit operator bool() const { return status == RouteStatus::found; }

    friend bool operator==(const FleetPlan&, const FleetPlan&) = default;
};

} // namespace swiftroute
