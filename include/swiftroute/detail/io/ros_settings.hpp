// The YAML half of a ROS map, read with yaml-cpp.
#pragma once

#include <swiftroute/detail/io/files.hpp>
#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/detail/io/words.hpp>
#include <swiftroute/io/frame.hpp>

#include <yaml-cpp/yaml.h>

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>

namespace swiftroute::detail {

enum class RosMode : std::uint8_t { trinary, scale, raw };

struct RosSettings {
    std::filesystem::path image;
    double resolution = 0;
    Point origin;
    double yaw = 0;
    bool negate = false;
    double occupied_threshold = 0;
    double free_threshold = 0;
    RosMode mode = RosMode::trinary;
};

/// Reads the keys of a YAML file, and names the line of any that is wrong.
class RosKeys {
public:
    RosKeys(const YAML::Node& root, std::string name) : root_(root), name_(std::move(name)) {
        if (!root.IsMap()) {
            fail_file(name_, "is not a ROS map: it has no keys such as 'image' and 'resolution'");
        }
    }

    [[nodiscard]] RosSettings settings() const {
        const YAML::Node origin = find("origin");
        check(origin.IsSequence() && origin.size() == 3, origin, "origin", "a list of x, y and yaw");
        RosSettings settings{.image = text(find("image"), "image"),
                             .resolution = number(find("resolution"), "resolution"),
                             .origin = {number(origin[0], "origin"), number(origin[1], "origin")},
                             .yaw = yaw(origin[2]),
                             .negate = negate(),
                             .occupied_threshold = threshold("occupied_thresh"),
                             .free_threshold = threshold("free_thresh"),
                             .mode = mode()};
        check(std::isfinite(settings.origin.x + settings.origin.y + settings.yaw), origin, "origin",
              "nearer to zero");
        check(settings.resolution > 0, find("resolution"), "resolution", "above zero");
        check(settings.free_threshold <= settings.occupied_threshold, find("free_thresh"), "free_thresh",
              "no more than occupied_thresh");
        return settings;
    }

private:
    void check(bool is_met, const YAML::Node& node, const char* key, const char* expected) const {
        if (!is_met) {
            fail_file(concat(name_, ", line ", node.Mark().line + 1),
                      concat("'", key, "' must be ", expected,
                             node.IsScalar() ? ", not " + excerpt(node.Scalar()) : ""));
        }
    }

    [[nodiscard]] YAML::Node find(const char* key) const {
        if (!root_[key] || root_[key].IsNull()) {
            fail_file(name_, concat("has no value for '", key, "'"));
        }
        return root_[key];
    }

    [[nodiscard]] std::string text(const YAML::Node& node, const char* key) const {
        check(node.IsScalar() && !node.Scalar().empty(), node, key, "a single value");
        return node.Scalar();
    }

    [[nodiscard]] double number(const YAML::Node& node, const char* key) const {
        const auto value = parse_number(trimmed(text(node, key)));
        check(value.has_value(), node, key, "a number, with a point for decimals");
        return value.value_or(0);
    }

    /// Map savers write NaN for a map that is not turned, when its orientation was never set.
    [[nodiscard]] double yaw(const YAML::Node& node) const {
        return is_nan(text(node, "origin")) ? 0 : number(node, "origin");
    }

    [[nodiscard]] double threshold(const char* key) const {
        const double value = number(find(key), key);
        check(value >= 0 && value <= 1, find(key), key, "from 0 to 1");
        return value;
    }

    [[nodiscard]] bool negate() const {
        const YAML::Node node = find("negate");
        bool value = false;
        return YAML::convert<bool>::decode(node, value) ? value : number(node, "negate") != 0;
    }

    [[nodiscard]] RosMode mode() const {
        const std::string name = root_["mode"] ? text(find("mode"), "mode") : "trinary";
        if (is_keyword(name, "trinary")) {
            return RosMode::trinary;
        }
        check(is_keyword(name, "scale") || is_keyword(name, "raw"), find("mode"), "mode",
              "trinary, scale or raw");
        return is_keyword(name, "raw") ? RosMode::raw : RosMode::scale;
    }

    YAML::Node root_;
    std::string name_;
};

[[nodiscard]] inline RosSettings read_ros_settings(const std::filesystem::path& path) {
    std::ifstream in = open_for_reading(path);
    try {
        return RosKeys(YAML::Load(in), path.string()).settings();
    } catch (const YAML::Exception& error) {
        std::string cause = error.msg; // It may quote a byte of an image.
        std::erase_if(cause, [](char letter) { return letter < ' ' || letter > '~'; });
        fail_file(concat(path.string(), ", line ", error.mark.line + 1), "this is not YAML: " + cause);
    }
}

} // namespace swiftroute::detail
