// Reading files that are given as text.
#pragma once

#include "support/catch.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace support {

using RealGrid = Grid<double>;

template <GridKind G = Grid<>>
G parsed(const std::string& text) {
    std::istringstream in(text);
    return read_map<G>(in, "city.txt");
}

template <GridKind G = Grid<>>
std::string refusal(const std::string& text) {
    return error_of<FileError>([&] { return parsed<G>(text); });
}

inline std::string esri_header(int rows, int cols) {
    return "ncols " + std::to_string(cols) + "\nnrows " + std::to_string(rows) +
           "\nxllcorner 100\nyllcorner 200\ncellsize 10\n";
}

inline std::vector<Scenario> scenarios(const std::string& text) {
    std::istringstream in(text);
    return read_scenarios(in, "trips");
}

} // namespace support
