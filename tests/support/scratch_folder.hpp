// A folder for a test's files, which is removed when the test ends.
#pragma once

#include <swiftroute/io/write_file.hpp>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>

namespace support {

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    [[nodiscard]] std::filesystem::path file(const std::string& name, std::string_view bytes) const {
        swiftroute::write_file(path_ / name, bytes);
        return path_ / name;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("swiftroute-test-" + std::to_string(std::random_device()()));
};

} // namespace support
