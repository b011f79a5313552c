// ROS maps: a YAML file that names an image. Link the CMake target `swiftroute::ros`.
#pragma once

#include <swiftroute/detail/io/image_decoder.hpp>
#include <swiftroute/detail/io/ros_pixels.hpp>
#include <swiftroute/detail/io/ros_settings.hpp>
#include <swiftroute/io/frame.hpp>
#include <swiftroute/io/occupancy.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace swiftroute {

/// What `read_ros_map` returns.
struct RosMap {
    int rows;
    int cols;
    /// Row after row from the top of the image: `free_space`, `occupied_space`, `unknown_space` or,
    /// in the modes `scale` and `raw`, a grade between the first two.
    std::vector<std::int8_t> occupancy;
    Frame frame;
    std::filesystem::path image_path = {}; ///< The image that the YAML file names.

    /// Refuses a map with grades; the other `to_grid` is for those.
    template <GridKind G = Grid<>>
    [[nodiscard]] G to_grid(Unknown unknown = Unknown::closed) const {
        return from_occupancy<G>(rows, cols, occupancy, unknown);
    }

    template <GridKind G = Grid<>, ValueCostFunction CostOf>
    [[nodiscard]] G to_grid(CostOf cost_of) const {
        return from_occupancy<G>(rows, cols, occupancy, cost_of);
    }
};

/// Reads a map as Nav2's map server does. Throws `FileError`.
[[nodiscard]] inline RosMap read_ros_map(const std::filesystem::path& yaml_path) {
    const detail::RosSettings settings = detail::read_ros_settings(yaml_path);
    const std::filesystem::path image_path = yaml_path.parent_path() / settings.image;
    const detail::Image image = detail::decode_image(image_path);
    return {image.rows, image.cols, detail::occupancy_of(image, settings),
            Frame(image.rows, image.cols, settings.resolution, settings.origin, settings.yaw), image_path};
}

} // namespace swiftroute
