// Which of a hex's six moves are scans, and which are walks.
#pragma once

#include <swiftroute/detail/grid/step.hpp>

namespace swiftroute::detail {

/// One of the three lines through a hex. A route scans one way along it, and walks the other way.
/// Scans and walks alternate round the hex, so a walk's step is the sum of the other two axes' scans.
using Axis = unsigned;
inline constexpr Axis axis_count = 3;

[[nodiscard]] constexpr Axis axis_of(Direction direction) { return direction / 2; }
[[nodiscard]] constexpr Axis next_axis(Axis axis, unsigned count = 1) { return (axis + count) % axis_count; }
[[nodiscard]] constexpr Direction scan_along(Axis axis) { return 2 * axis + (axis == 0 ? 0 : 1); }

} // namespace swiftroute::detail
