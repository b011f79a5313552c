// What `check_plan` can find wrong with a plan.
#pragma once

#include <swiftroute/cell.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace swiftroute {

/// One broken rule: which, when, where and by whom.
struct Conflict {
    enum class Kind : std::uint8_t {
        same_cell,    ///< Two agents are in `cell`.
        swap,         ///< Two agents have changed places.
        crossing,     ///< Two agents have taken the two diagonals of one square.
        illegal_move, ///< No move of the map leads to `cell` from where the agent was.
        closed_cell,  ///< `cell` is a roadblock, or off the map.
        no_path,      ///< The agent's path is empty or missing.
        wrong_start,
        wrong_goal,
    };

    Kind kind = Kind::same_cell;
    /// For a move, the tick at which it ends.
    std::size_t tick = 0;
    std::size_t agent = 0;
    /// The higher-numbered of two agents, or else `agent` again.
    std::size_t other = 0;
    /// Where `agent` is at that tick.
    Cell cell;

    friend bool operator==(const Conflict&, const Conflict&) = default;
};

/// Such as "agents 3 and 7 swap places at (4, 5) at tick 12".
template <class = void>
[[nodiscard]] std::string to_string(const Conflict& conflict) {
    const auto describe = [&](const char* what) {
        return (conflict.other == conflict.agent
                    ? detail::concat("agent ", conflict.agent)
                    : detail::concat("agents ", conflict.agent, " and ", conflict.other)) +
               detail::concat(what, conflict.cell, " at tick ", conflict.tick);
    };
    switch (conflict.kind) {
    case Conflict::Kind::same_cell: return describe(" are both in ");
    case Conflict::Kind::swap: return describe(" swap places at ");
    case Conflict::Kind::crossing: return describe(" cross diagonally at ");
    case Conflict::Kind::illegal_move: return describe(" makes a move that the map does not have, to ");
    case Conflict::Kind::closed_cell: return describe(" is on a roadblock or off the map, in ");
    case Conflict::Kind::wrong_start: return describe(" begins away from its start, in ");
    case Conflict::Kind::wrong_goal: return describe(" ends away from its goal, in ");
    case Conflict::Kind::no_path: break;
    }
    return detail::concat("agent ", conflict.agent, " has no path");
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Conflict& conflict) {
    return out << to_string(conflict);
}

} // namespace swiftroute
