// Running any search in slices, under the caller's limits.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/function_ref.hpp>
#include <swiftroute/detail/search/stop_rule.hpp>
#include <swiftroute/options.hpp>
#include <swiftroute/route.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace swiftroute::detail {

enum class Progress : std::uint8_t {
    paused,     ///< The budget ran out.
    found,      ///< The goal has been reached.
    exhausted,  ///< Nothing is left to try.
    too_costly, ///< All that is left to try costs more than `max_cost`.
};

[[nodiscard]] inline Progress progress_after(Verdict last, bool has_more) {
    if (last == Verdict::stop) {
        return Progress::found;
    }
    return has_more ? Progress::paused : Progress::exhausted;
}

/// Makes at most as many expansions as it is given, and takes from that number those that it made.
using Advance = FunctionRef<Progress(std::int64_t&)>;

inline constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

/// Limits are looked at only between slices, so they cost a search's inner loop nothing.
inline constexpr std::int64_t slice_length = 256;

/// `max_cost`, with enough allowance that rounding cannot put a route of just that cost over it.
[[nodiscard]] inline double cost_limit(double max_cost, bool whole_costs) {
    constexpr double allowance = 2e-11; // Over twice the error in the √2 that searches use.
    return whole_costs ? max_cost : max_cost * (1 + allowance);
}

[[nodiscard]] inline bool is_overdue(const Options& options) {
    using Clock = std::chrono::steady_clock;
    return options.deadline != Clock::time_point::max() && Clock::now() >= options.deadline;
}

/// The status of a search that must end now because of its `cancel` flag or its deadline.
[[nodiscard]] inline std::optional<RouteStatus> interruption(const Options& options) {
    if (options.cancel != nullptr && options.cancel->load(std::memory_order_relaxed)) {
        return RouteStatus::cancelled;
    }
    return is_overdue(options) ? std::optional(RouteStatus::limit_reached) : std::nullopt;
}

/// Makes up to `allowance` expansions, and adds them to `expanded`. Returns how the search ended, or
/// nothing if it has not.
SWIFTROUTE_NOINLINE inline std::optional<RouteStatus>
run_for(Advance advance, const Options& options, std::int64_t allowance, std::int64_t& expanded) {
    while (allowance > 0 || expanded == options.max_expanded) {
        if (const auto status = interruption(options)) {
            return status;
        }
        const std::int64_t slice =
            std::min(std::min(slice_length, allowance), options.max_expanded - expanded);
        std::int64_t budget = slice;
        const Progress progress = advance(budget);
        expanded += slice - budget;
        allowance -= slice - budget;
        if (progress == Progress::found) {
            return RouteStatus::found;
        }
        if (progress == Progress::exhausted) {
            return RouteStatus::unreachable;
        }
        if (progress == Progress::too_costly || slice == 0) {
            return RouteStatus::limit_reached;
        }
    }
    return std::nullopt;
}

/// Runs a search to its end, and adds its expansions to `expanded`.
[[nodiscard]] inline RouteStatus run(Advance advance, const Options& options, std::int64_t& expanded) {
    return run_for(advance, options, endless, expanded).value_or(RouteStatus::limit_reached);
}

} // namespace swiftroute::detail
