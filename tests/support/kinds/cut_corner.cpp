#include "support/subject_of.hpp"

namespace support {

std::vector<Kind<Subject>> cut_corner_kinds() { return grid_kinds<EightCutCorners>(); }

} // namespace support
