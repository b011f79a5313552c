#include "support/subject_of.hpp"

namespace support {

std::vector<Kind<Subject>> hex_kinds() { return grid_kinds<Hex>(); }

} // namespace support
