#include "grid_of.hpp"

namespace cli {

std::unique_ptr<AnyGrid> any_grid(Grid<double, Eight> grid) {
    return std::make_unique<GridOf<Eight>>(std::move(grid));
}

std::unique_ptr<AnyGrid> any_grid(Grid<double, EightCutCorners> grid) {
    return std::make_unique<GridOf<EightCutCorners>>(std::move(grid));
}

} // namespace cli
