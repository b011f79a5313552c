// swiftroute: optimal routes on grids. This header needs only the standard library.
#pragma once

// The Windows headers may have defined these two as macros.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include <swiftroute/field/distance_field.hpp>
#include <swiftroute/grid/clearance.hpp>
#include <swiftroute/grid/components.hpp>
#include <swiftroute/grid/grid.hpp>
#include <swiftroute/grid/inflate.hpp>
#include <swiftroute/grid/view.hpp>
#include <swiftroute/io/frame.hpp>
#include <swiftroute/io/occupancy.hpp>
#include <swiftroute/io/read_map.hpp>
#include <swiftroute/io/scenarios.hpp>
#include <swiftroute/io/svg.hpp>
#include <swiftroute/io/text_picture.hpp>
#include <swiftroute/io/write_map.hpp>
#include <swiftroute/path/check.hpp>
#include <swiftroute/path/length.hpp>
#include <swiftroute/path/line_of_sight.hpp>
#include <swiftroute/path/smooth.hpp>
#include <swiftroute/path/turns.hpp>
#include <swiftroute/router/router.hpp>
#include <swiftroute/search/astar.hpp>
#include <swiftroute/search/batch.hpp>
#include <swiftroute/search/bfs.hpp>
#include <swiftroute/search/cost_matrix.hpp>
#include <swiftroute/search/dfs.hpp>
#include <swiftroute/search/dijkstra.hpp>
#include <swiftroute/search/nearest.hpp>
#include <swiftroute/search/nearest_open.hpp>
#include <swiftroute/search/shortest_path.hpp>
#include <swiftroute/search/stepped_search.hpp>

#pragma pop_macro("max")
#pragma pop_macro("min")
