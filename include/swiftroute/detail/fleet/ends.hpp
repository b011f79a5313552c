// Checking a fleet's starts and goals, with errors that name the agents.
#pragma once

#include <swiftroute/detail/fleet/map_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// `role` is "start" or "goal".
inline void require_on_map(const Layout& layout, std::size_t agent, const char* role, Cell cell) {
    if (!layout.contains(cell)) {
        layout.require(cell, concat("agent ", agent, "'s ", role).c_str());
    }
}

/// Refuses `count` ends unless they are open, and all different.
template <class = void>
void require_separate_ends(const MapReader& map, std::size_t count, const char* role,
                           FunctionRef<Cell(std::size_t)> end_of) {
    Buffer<std::uint64_t> keys; // The cell, then the agent.
    for (std::size_t agent = 0; agent < count; ++agent) {
        const Cell cell = end_of(agent);
        require_on_map(map.shape.layout, agent, role, cell);
        if (!map.is_open(cell)) {
            refuse("agent ", agent, "'s ", role, " ", cell, " is a roadblock");
        }
        keys.push_back(std::uint64_t{row_major_index(cell, map.shape.layout.cols())} << 32U | agent);
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t index = 1; index < count; ++index) {
        if (keys[index - 1] >> 32U == keys[index] >> 32U) {
            const auto agent = static_cast<std::uint32_t>(keys[index]);
            refuse("agents ", static_cast<std::uint32_t>(keys[index - 1]), " and ", agent, " have the same ",
                   role, " ", end_of(agent));
        }
    }
}

} // namespace swiftroute::detail
