#include "grid_of.hpp"

namespace cli {

std::unique_ptr<AnyGrid> any_grid(Grid<double, Four> grid) {
    return std::make_unique<GridOf<Four>>(std::move(grid));
}

std::unique_ptr<AnyGrid> any_grid(Grid<double, Hex> grid) {
    return std::make_unique<GridOf<Hex>>(std::move(grid));
}

} // namespace cli
