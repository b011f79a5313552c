#include "support/subject_of.hpp"

namespace support {

std::vector<Kind<Subject>> eight_kinds() { return grid_kinds<Eight>(); }

} // namespace support
