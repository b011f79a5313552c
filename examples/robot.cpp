// Plans for a round robot on a ROS map, and prints waypoints in meters.
//
//   robot [MAP.yaml START_X START_Y GOAL_X GOAL_Y [RADIUS]]    or else a small sample room

#include <swiftroute/io/ros_map.hpp>
#include <swiftroute/swiftroute.hpp>

#include <CLI/CLI.hpp>

#include <exception>
#include <iomanip>
#include <iostream>
#include <string>

using namespace swiftroute;

int main(int argc, char** argv) try {
    std::string path = SWIFTROUTE_SAMPLE_ROOM;
    Point start{-0.5, -0.5};
    Point goal{1.6, -0.5};
    double radius = 0.15;
    CLI::App app("Plans for a round robot on a ROS map. All lengths are in meters.");
    app.add_option("map", path, "The map's YAML file");
    app.add_option("start_x", start.x);
    app.add_option("start_y", start.y);
    app.add_option("goal_x", goal.x);
    app.add_option("goal_y", goal.y);
    app.add_option("radius", radius)->capture_default_str();
    CLI11_PARSE(app, argc, argv);

    const RosMap map = read_ros_map(path);
    const auto floor = inflate(map.to_grid<Grid<Unit, Eight>>(), map.frame.to_cells(radius));
    const Route route = shortest_path(floor, map.frame.to_cell(start), map.frame.to_cell(goal));
    if (!route) {
        std::cout << "The robot does not fit through to the goal\n";
        return 1;
    }
    std::cout << std::fixed << std::setprecision(3) << map.frame.to_meters(route.cost)
              << " m along the grid. Waypoints:\n";
    for (const Cell cell : smooth(floor, route.path)) {
        const Point point = map.frame.to_point(cell);
        std::cout << std::setw(9) << point.x << std::setw(9) << point.y << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << "robot: " << error.what() << '\n';
    return 2;
}
