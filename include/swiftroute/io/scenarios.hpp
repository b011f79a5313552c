// The scenario files of the Moving AI benchmarks: queries with their known answers.
// `template <class = void>` marks code that is compiled only in the files that use it.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/io/moving_ai.hpp>

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace swiftroute {

/// One row of a scenario file.
struct Scenario {
    Cell start;
    Cell goal;
    /// The published length, for `Eight` at unit cost. Some files round it to two decimals. It is
    /// `blocked` for an unreachable goal, which files write as 0.
    double length = 0;
    int bucket = 0;
    /// The map's name as the file gives it, often a path that no longer exists, and its size.
    std::string map;
    int rows = 0;
    int cols = 0;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// Every row of a scenario file. Throws `FileError`, in which the stream is called `name`.
template <class = void>
[[nodiscard]] std::vector<Scenario> read_scenarios(std::istream& in, const std::string& name = "stream") {
    detail::TextFile file(in, name);
    const std::string_view first_line = file.next_line().value_or("");
    std::string_view version = first_line;
    if (!detail::is_keyword(detail::take_word(version), "version") || (version != "1" && version != "1.0")) {
        file.fail("expected 'version 1', not " + detail::excerpt(first_line));
    }
    std::vector<Scenario> scenarios;
    while (const auto line = file.next_line()) {
        scenarios.push_back(detail::parse_scenario<Scenario>(*line, file));
    }
    return scenarios;
}

template <class = void>
[[nodiscard]] std::vector<Scenario> read_scenarios(const std::filesystem::path& path) {
    std::ifstream in = detail::open_for_reading(path);
    return read_scenarios(in, path.string());
}

} // namespace swiftroute
