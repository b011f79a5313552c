// The types of map that the tests of turning share, so that each is compiled once.
#pragma once

#include "support/maps.hpp"

#include <functional>

namespace support {

using Yard = Grid<float, Eight>;
using YardView = View<std::function<double(Cell)>, EightCutCorners>;

} // namespace support
