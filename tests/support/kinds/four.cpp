#include "support/subject_of.hpp"

namespace support {

std::vector<Kind<Subject>> four_kinds() { return grid_kinds<Four>(); }

} // namespace support
