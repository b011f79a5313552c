// What the tests of the router share.
#pragma once

#include "support/catch.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>

namespace support {

using Bytes = Grid<std::uint8_t>;
using Tuning = detail::RouterTuning;

inline constexpr std::array both_methods{Tuning::Method::dissection, Tuning::Method::landmarks};

template <GridKind G>
const detail::Regions& regions_of(const Router<G>& router) {
    const auto* preparation = router.routed().upkeep.preparation(router.grid().log());
    if (preparation == nullptr || !preparation->dissection()) {
        throw std::logic_error("the router has no tables");
    }
    return preparation->dissection()->regions();
}

template <GridKind G>
void check_against_astar(const Router<G>& router, std::uint64_t seed) {
    Random random(seed);
    for (int query = 0; query < 20; ++query) {
        const Cell start = random.open_cell(router.grid());
        const Cell goal = random.open_cell(router.grid());
        REQUIRE(same_cost(router.route(start, goal).cost, astar(router.grid(), start, goal).cost));
    }
}

} // namespace support
