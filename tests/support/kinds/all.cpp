#include "support/subject_of.hpp"

namespace support {

std::vector<Kind<Subject>> all_kinds() {
    std::vector<Kind<Subject>> kinds{kind_of<Subject, View<CellCosts, Eight>>("view of cells"),
                                     kind_of<Subject, View<CellCosts, Hex>>("view of cells"),
                                     kind_of<Subject, View<MoveCosts, Four>>("view of moves"),
                                     kind_of<Subject, View<MoveCosts, EightCutCorners>>("view of moves")};
    for (const auto& grids : {four_kinds(), eight_kinds(), cut_corner_kinds(), hex_kinds()}) {
        kinds.insert(kinds.end(), grids.begin(), grids.end());
    }
    return kinds;
}

} // namespace support
