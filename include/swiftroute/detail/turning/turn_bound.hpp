// A lower bound on how much a vehicle has still to turn.
#pragma once

#include <swiftroute/detail/turning/compass.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace swiftroute::detail {

/// To get to a goal that lies along a heading, a vehicle must at some time have that heading. To get to one
/// between two headings it must have both. Then it must turn to the goal's heading. The bound is consistent.
template <MoveKind Moves>
class TurnBound {
    using Headings = Compass<Moves>;

public:
    TurnBound() = default;

    /// `only_drives_forward` is false if the vehicle can get to the goal in any other way.
    TurnBound(std::optional<Bearing> goal_bearing, bool only_drives_forward) {
        for (Bearing sector = 0; sector <= at_goal; ++sector) {
            for (Bearing bearing = 0; bearing < Headings::count; ++bearing) {
                const auto through = [&](Bearing first, Bearing second) {
                    return Headings::steps_between(bearing, first) + Headings::steps_between(first, second) +
                           Headings::steps_between(second, goal_bearing.value_or(second));
                };
                const Bearing one = sector / 2;
                const Bearing other = Headings::turned(one, sector % 2);
                steps_[sector][bearing] =
                    static_cast<std::uint8_t>(only_drives_forward && sector != at_goal
                                                  ? std::min(through(one, other), through(other, one))
                                                  : through(bearing, bearing));
            }
        }
    }

    [[nodiscard]] double steps(Step to_goal, Bearing bearing) const {
        return steps_[sectors[signs_of(to_goal)]][bearing];
    }

private:
    /// Sector 2n is along bearing n, and sector 2n + 1 is between that and the next.
    static constexpr Bearing at_goal = 2 * Headings::count;

    /// On which side of each line through two opposite headings an offset is, as four digits in base 3.
    [[nodiscard]] static constexpr std::size_t signs_of(Step offset) {
        constexpr int all_zero = 27 + 9 + 3 + 1; // A digit is its sign plus 1.
        const int sum = Headings::count > 4 ? sign(offset.down + offset.right) : 0;
        const int difference = Headings::count > 6 ? sign(offset.down - offset.right) : 0;
        const int signs = all_zero + 27 * sign(offset.down) + 9 * sign(offset.right) + 3 * sum + difference;
        return static_cast<std::size_t>(signs);
    }

    static constexpr std::array<std::uint8_t, 81> sectors = [] {
        std::array<std::uint8_t, 81> table{};
        table.fill(at_goal);
        for (Bearing sector = 0; sector < at_goal; ++sector) {
            const Step inside = Headings::points[sector / 2].step +
                                Headings::points[Headings::turned(sector / 2, sector % 2)].step;
            table[signs_of(inside)] = static_cast<std::uint8_t>(sector);
        }
        return table;
    }();

    std::array<std::array<std::uint8_t, Headings::count>, at_goal + 1> steps_{};
};

} // namespace swiftroute::detail
