// 500 units of two sizes share a budget of search for each frame, while a door toggles every frame.

#include "generated_city.hpp"

#include <swiftroute/swiftroute.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iostream>

using namespace swiftroute;

namespace {

constexpr int side = 96;
constexpr std::int64_t frame_budget = 12'000; // Expansions. More than the level has cells.
constexpr Area door{{46, 48}, 4, 1};

/// Two halls with pillars. The wall between them has the door, and a gap at each end.
Grid<Unit, Eight> build_level() {
    auto level = Grid<Unit, Eight>::from_function(
        side, side, [](Cell cell) { return cell.row % 12 > 8 && cell.col % 12 > 8 ? blocked : 1; });
    level.close(Area{{4, 48}, side - 12, 1});
    level.open(Area{{45, 45}, 3, 3});
    return level;
}

struct Soldier {
    std::size_t size; ///< 0 for one cell, 1 for 2 x 2.
    Search<> search;
};

} // namespace

int main() {
    // A large unit searches a grid of the places where it fits.
    std::array levels{build_level(), for_square_agent(build_level(), 2)};

    demo::Random random(1);
    std::deque<Soldier> waiting;
    for (std::size_t unit = 0; unit < 500; ++unit) {
        const auto& level = levels[unit % 2];
        const Cell start = random.open_cell(level);
        waiting.push_back({unit % 2, Search<>(level, start, random.open_cell(level))});
    }

    int frames = 0;
    int routed = 0;
    int restarts = 0;
    for (; !waiting.empty(); ++frames) {
        frames % 2 == 0 ? levels[0].open(door) : levels[0].close(door);
        levels[1].assign(for_square_agent(levels[0], 2));

        // A search that has reached the door starts again whenever that moves, and on a fixed share
        // might never end. So its share doubles each time, until it fits between two toggles.
        for (std::int64_t budget = frame_budget; !waiting.empty();) {
            Soldier& soldier = waiting.front();
            const std::int64_t share =
                std::min(std::int64_t{100} << std::min(soldier.search.restarts(), 10), frame_budget);
            if (share > budget) {
                break;
            }
            if (soldier.search.advance(levels[soldier.size], share, [&](Cell) { --budget; })) {
                routed += soldier.search.route() ? 1 : 0;
                restarts += soldier.search.restarts();
            } else {
                waiting.push_back(std::move(soldier));
            }
            waiting.pop_front();
        }
    }
    std::cout << routed << " of 500 units have a route, after " << frames << " frames of at most "
              << frame_budget << " expansions and " << restarts << " restarts\n";
    return routed == 500 ? 0 : 1;
}
