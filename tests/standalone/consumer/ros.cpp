#include <swiftroute/io/ros_map.hpp>

int main(int argc, char** argv) { return argc == 2 && swiftroute::read_ros_map(argv[1]).cols == 32 ? 0 : 1; }
