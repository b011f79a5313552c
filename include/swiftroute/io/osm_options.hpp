// OsmOptions: how an OpenStreetMap file becomes a grid.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace swiftroute {

/// A cell size or a speed must be from 0.01 to 1e6, and `max_cells` at least 1,000.
struct OsmOptions {
    /// The side of a cell, in meters.
    double cell_size = 5;
    /// In km/h, for each value of the tag `highway` that makes a way a road.
    std::map<std::string, double, std::less<>> speeds{
        {"motorway", 100},    {"motorway_link", 60}, {"trunk", 80},     {"trunk_link", 50},
        {"primary", 60},      {"primary_link", 40},  {"secondary", 50}, {"secondary_link", 40},
        {"tertiary", 40},     {"tertiary_link", 30}, {"service", 15},   {"living_street", 10},
        {"unclassified", 30}, {"residential", 30}};
    /// Whether a way's `maxspeed` replaces that speed.
    bool use_maxspeed = true;
    /// A map that needs more is refused. The default is a square of 70 km at 5 m.
    std::int64_t max_cells = 200'000'000;
};

} // namespace swiftroute
