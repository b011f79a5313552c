// What is written reads back, and a write that fails loses nothing.

#include "io/from_text.hpp"
#include "support/scratch_folder.hpp"

#include <clocale>
#include <cmath>
#include <csignal>
#include <sstream>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

using namespace support;

namespace {

template <GridKind G>
G round_trip(const G& grid, MapFormat format) {
    std::stringstream file;
    write_map(file, grid, format);
    return read_map<G>(file);
}

} // namespace

TEST_CASE("What is written reads back exactly") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const int rows = random.between(1, 4);
        const Grid<> grid = scattered(rows, random.between(1, 4), 40, seed);
        REQUIRE(round_trip(grid, MapFormat::moving_ai) == grid);
        REQUIRE(round_trip(grid, MapFormat::matrix) == grid);
        const auto cost_of = [&](Cell cell) {
            return grid.is_open(cell) ? std::pow(1.37, random.between(-200, 200)) : blocked;
        };
        const auto doubles = RealGrid::from_function(rows, grid.cols(), cost_of);
        const auto floats = Grid<float>::from_function(rows, grid.cols(), cost_of);
        REQUIRE(round_trip(doubles, MapFormat::matrix) == doubles);
        REQUIRE(round_trip(floats, MapFormat::matrix) == floats);
    }
}

TEST_CASE("Numbers are written and read with a point, whatever the locale") {
    // NOLINTBEGIN(concurrency-mt-unsafe)
    if (std::setlocale(LC_NUMERIC, "de_DE.UTF-8") == nullptr) {
        WARN("no German locale is installed, so the C locale was tried");
    }
    const RealGrid costs = RealGrid::from_costs({{0.1, 1234.5, 1.0 / 3}});
    std::stringstream file;
    write_map(file, costs, MapFormat::matrix);
    const RealGrid read_back = read_map<RealGrid>(file);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    // NOLINTEND(concurrency-mt-unsafe)
    CHECK(file.str() == Mentioning{"0.1,1234.5,0.333"});
    CHECK(read_back == costs);
}

TEST_CASE("A path through a missing folder does not replace a file") {
    const ScratchFolder folder;
    static_cast<void>(folder.file("city.txt", "old"));
    const auto path = folder / "absent/../city.txt";
    if (!std::filesystem::exists(path)) { // Windows drops `absent/..` before it looks.
        CHECK(error_of<FileError>([&] { write_file(path, "new"); }) == Mentioning{"cannot be written"});
        CHECK(folder.read("city.txt") == "old");
    }
}

TEST_CASE("What a format cannot hold is refused, and the file is left as it was") {
    const ScratchFolder folder;
    const auto path = folder.file("city.txt", "old");
    auto town = drawn<RealGrid>("13");
    CHECK(error_of([&] { write_map(path, town, MapFormat::moving_ai); }) ==
          Mentioning{"cost of 3 at (0, 1)"});
    town.close({0, 1});
    CHECK(error_of([&] { write_map(path, town, MapFormat::matrix); }) ==
          Mentioning{"under the roadblock at (0, 1)"});
    town.forbid({0, 0}, {0, 1});
    CHECK(error_of([&] { write_map(path, town, MapFormat::matrix); }) == Mentioning{"forbidden move"});
    CHECK(folder.read("city.txt") == "old");
    write_map(path, drawn<RealGrid>("1#"), MapFormat::matrix);
    CHECK(folder.read("city.txt") == "1,inf\n");
}

TEST_CASE("A failed write is an error, and leaves an existing file as it was") {
    const ScratchFolder folder;
    CHECK(error_of<FileError>([&] { write_file(folder / "absent/city.txt", "new"); }) ==
          Mentioning{"city.txt: cannot be written"});
    CHECK(error_of<FileError>([&] { write_file(folder / "", "new"); }) == Mentioning{"cannot be written"});
#if __has_include(<sys/resource.h>)
    const auto path = folder.file("city.txt", "old");
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit cramped{100, roomy.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &cramped);
    const std::string error = error_of<FileError>([&] { write_file(path, std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &roomy);
    static_cast<void>(std::signal(SIGXFSZ, handler));
    CHECK(error == Mentioning{"cannot be written"});
    CHECK(folder.read("city.txt") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder / ""), {}) == 1);
#endif
}
