// Running a Fleet, with every tick checked against the rules.
#pragma once

#include "fleet/board.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace support {

/// Steps until `is_done()`, and checks each tick. False if that takes more than `most` ticks.
template <Map M>
bool step_until(Fleet& fleet, const M& map, int most, const std::function<bool()>& is_done) {
    const Board board(map);
    for (; !is_done() && most > 0; --most) {
        const Positions before = fleet.positions();
        fleet.step(map);
        if (const std::string fault = board.fault(before, fleet.positions()); !fault.empty()) {
            FAIL(fault << " at tick " << fleet.tick());
        }
    }
    return is_done();
}

template <Map M>
bool arrives(Fleet& fleet, const M& map, std::size_t agent, int most) {
    return step_until(fleet, map, most, [&] { return fleet.position(agent) == fleet.goal(agent); });
}

} // namespace support
