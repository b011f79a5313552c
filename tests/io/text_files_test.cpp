#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <cmath>
#include <csignal>
#include <sstream>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

using namespace support;
using Costs = Grid<double>;

namespace {

template <GridKind G = Grid<>>
G parsed(const std::string& text) {
    std::istringstream in(text);
    return read_map<G>(in, "city.txt");
}

template <GridKind G = Grid<>>
std::string refusal(const std::string& text) {
    return error_of<FileError>([&] { return parsed<G>(text); });
}

std::vector<Scenario> scenarios(const std::string& text) {
    std::istringstream in(text);
    return read_scenarios(in, "trips");
}

template <GridKind G>
G round_trip(const G& grid, MapFormat format) {
    std::stringstream file;
    write_map(file, grid, format);
    return read_map<G>(file);
}

} // namespace

TEST_CASE("A Moving AI map gives the same grid however it was saved") {
    for (const char* text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                             "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n...@\r\n@@@.",
                             "\xEF\xBB\xBF\nType Octile\rwidth\t4 \rheight  2\r\rMAP\r...@  \r\r@@@.\r\r"}) {
        CHECK(parsed(text) == drawn("...#/###."));
    }
}

TEST_CASE("A bad Moving AI map is an error that names the file, the line and the cause") {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    CHECK(refusal(header + "...\n") == "city.txt, line 5: the file ends after 1 rows, but the height is 2");
    CHECK(refusal(header + "...\n..") == "city.txt, line 6: the row has 2 cells, but the width is 3");
    CHECK(refusal(header + "...\n...\n...") == Mentioning{"line 7: there are more rows"});
    CHECK(refusal(header + "...\n.x.") == Mentioning{"line 6: column 1 holds 'x'"});
    CHECK(refusal("type octile\nheight 2\n") == Mentioning{"ends before the header's 'map' line"});
    CHECK(refusal("type octile\nheight 2\nmap\n") == Mentioning{"gives no width"});
    CHECK(refusal("type octile\nheight two\n") == Mentioning{"line 2: the height 'two'"});
    CHECK(refusal("height 1\nheight 2\n") == Mentioning{"given twice"});
    CHECK(refusal("type hex\n") == Mentioning{"not 'type hex'"});
    CHECK(refusal("type octile\nheight 99999999\nwidth 99999999\nmap\n") == Mentioning{"too large"});
    CHECK(refusal("type octile\nheight 40000\nwidth 40000\nmap\n.\n") == Mentioning{"the row has 1 cells"});
}

TEST_CASE("A missing, empty or binary file is an error") {
    const ScratchFolder folder;
    CHECK(error_of<FileError>([&] { return read_map(folder / "absent.map"); }) ==
          Mentioning{"absent.map: cannot be opened"});
    CHECK(error_of<FileError>([&] { return read_map(folder / ""); }) == Mentioning{"cannot be opened"});
    CHECK(refusal("") == "city.txt: is empty");
    CHECK(refusal(" \n\n") == "city.txt: is empty");
    CHECK(refusal("just a title\n") == Mentioning{"city.txt: holds no rows of a map"});
    CHECK(refusal({"\xFF\xFE\x30\0", 4}) == Mentioning{"binary file, or was saved as UTF-16"});
}

TEST_CASE("A matrix of 0 and 1 gives the same grid however it was saved or typed") {
    for (const char* text : {"0,1,0\n0,0,1\n",
                             "0;1;0\r\n0;0;1",
                             "0\t1\t0\r0\t0\t1",
                             " 0 1  0\n 0 0  1",
                             "010\n001",
                             ".#.\n..#",
                             "S#.\n.G#",
                             ". # .\n. . #",
                             "\xEF\xBB\xBF 0, 1, 0,\n\n0, 0, 1,\n,,,\n",
                             "[[0, 1, 0], [0, 0, 1]]",
                             "city = [\n  [0, 1, 0],\n  [0, 0, 1],\n]",
                             "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]",
                             "[[0. 1. 0.]\n [0. 0. 1.]]",
                             "array([[0, 1, 0],\n [0, 0, 1]])",
                             "[0,1,0]\n[0,0,1]",
                             "{{0,1,0},{0,0,1}};",
                             "0.0,1.0,0.0\n0.0,0.0,1.0",
                             "0,0;1,0;0,0\n0,0;0,0;1,0",
                             "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
                             "My city\n0 1 0\n0 0 1",
                             "Floor 2,,\n0,1,0\n0,0,1",
                             "# roads, 2 x 3\n010\n001",
                             "// 0 open, 1 blocked\n010\n001",
                             "Map [draft]\n010\n001"}) {
        INFO(text);
        CHECK(parsed(text) == drawn(".#./..#"));
    }
    CHECK(parsed("###\n#.#") == drawn("###/#.#"));
    CHECK(parsed("0.0\n1.0") == drawn("./#"));
}

TEST_CASE("A matrix of costs gives the same grid however it was saved or typed") {
    for (const char* text : {"1 2.5 #\n12 1 1", "1;2,5;inf\n12;1;.", "1,0\t2,5\tInf\n12,0\t1,0\t1,0",
                             "[[1, 2.5, Infinity], [1.2e1, 1, 1]]"}) {
        INFO(text);
        CHECK(parsed<Costs>(text) == Costs::from_costs({{1, 2.5, blocked}, {12, 1, 1}}));
    }
    CHECK(parsed<Costs>("12#\n.34") == drawn<Costs>("12#/134"));
    CHECK(parsed<Costs>("12\n3") == Costs::from_costs({{12}, {3}}));
    CHECK(parsed<Costs>("1,250;2,5") == Costs::from_costs({{1.25, 2.5}}));
}

TEST_CASE("A matrix that is damaged or ambiguous is never guessed at") {
    CHECK(refusal("0 1\n0 2") ==
          Mentioning{"line 2: column 1 holds '2', which is neither 0 (open) nor 1 (roadblock)"});
    CHECK(refusal("0 1\n0") == "city.txt, line 2: the row has 1 cells, but the first row has 2");
    CHECK(refusal("0,,1\n0,0,1") == Mentioning{"line 1: column 1 is empty"});
    CHECK(refusal("0\t1\n\t0\t1") == Mentioning{"line 2: the first value is missing"});
    CHECK(refusal("0 l 0\n0 0 0") == Mentioning{"line 1: column 1 holds 'l'"});
    CHECK(refusal("0O0\n000") == Mentioning{"line 1: column 1 holds 'O'"});
    CHECK(refusal("0 wall 0\n0 0 0") == Mentioning{"line 1: column 1 holds 'wall'"});
    CHECK(refusal("xx.x\n....") == Mentioning{"line 1: column 0 holds 'x'"});
    CHECK(refusal("0 1\nthe end") == Mentioning{"line 2"});
    CHECK(refusal("1 #\n1 1") == Mentioning{"unclear whether 1 is a roadblock or a cost"});
    CHECK(refusal("[[0, 1], [0, 1]") == Mentioning{"before its brackets are closed"});
    CHECK(refusal("[0 1 0\n 0 0 0]") == Mentioning{"unclear where rows end"});
    CHECK(refusal<Costs>("[1,2;3,4]") == Mentioning{"unclear where rows end"});
    CHECK(refusal<Costs>("#N/A,5,#N/A\n1,2,3") == Mentioning{"line 1: column 0 holds '#N/A'"});
    CHECK(refusal<Costs>("1,N/A\n1,2") == Mentioning{"line 1: column 1 holds 'N/A'"});
    CHECK(refusal("#####\n#   #") == Mentioning{"draw open ground with '.'"});
    CHECK(refusal("[[0, 1]]]") == Mentioning{"never opened"});
    CHECK(refusal("[[[0]]]") == Mentioning{"more than two deep"});
    CHECK(refusal("[0, [1]]") == Mentioning{"middle of a row"});
    CHECK(refusal("[[0], 1]") == Mentioning{"outside the brackets"});
    CHECK(refusal<Costs>("1 0") == Mentioning{"column 1 holds '0', which is not a cost"});
    CHECK(refusal<Costs>("1 nan") == Mentioning{"column 1 holds 'nan'"});
    CHECK(refusal<Costs>("12\n34") == Mentioning{"could be one cost or several"});
    CHECK(refusal<Costs>("1;1,250") == Mentioning{"could be a decimal or a thousand"});
    CHECK(refusal<Grid<std::uint8_t>>("1 300") == Mentioning{"holds '300', which is above 255"});
}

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
        const auto doubles = Costs::from_function(rows, grid.cols(), cost_of);
        const auto floats = Grid<float>::from_function(rows, grid.cols(), cost_of);
        REQUIRE(round_trip(doubles, MapFormat::matrix) == doubles);
        REQUIRE(round_trip(floats, MapFormat::matrix) == floats);
    }
}

TEST_CASE("What a format cannot hold is refused, and the file is left as it was") {
    const ScratchFolder folder;
    const auto path = folder.file("city.txt", "old");
    auto town = drawn<Costs>("13");
    CHECK(error_of([&] { write_map(path, town, MapFormat::moving_ai); }) ==
          Mentioning{"cost of 3 at (0, 1)"});
    town.close({0, 1});
    CHECK(error_of([&] { write_map(path, town, MapFormat::matrix); }) ==
          Mentioning{"under the roadblock at (0, 1)"});
    town.forbid({0, 0}, {0, 1});
    CHECK(error_of([&] { write_map(path, town, MapFormat::matrix); }) == Mentioning{"forbidden move"});
    CHECK(folder.read("city.txt") == "old");
    write_map(path, drawn<Costs>("1#"), MapFormat::matrix);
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

TEST_CASE("A scenario's x is its column, however the file was saved") {
    const std::vector<Scenario> expected{{{2, 1}, {4, 3}, 2.83, 7, "my maps/a.map", 5, 9}};
    CHECK(scenarios("version 1\n7\tmy maps/a.map\t9\t5\t1\t2\t3\t4\t2.83\n") == expected);
    CHECK(scenarios("\xEF\xBB\xBFversion 1.0\r\n\r\n7 my maps/a.map 9 5 1 2 3 4 2.83 ") == expected);
}

TEST_CASE("A bad scenario file is an error that names the line and the cause") {
    const auto error_in = [](const std::string& text) {
        return error_of<FileError>([&] { return scenarios(text); });
    };
    CHECK(error_in("version 2\n") == "trips, line 1: expected 'version 1', not 'version 2'");
    CHECK(error_in("version 1\n0 a.map 9 5 1 2 3 4") == Mentioning{"line 2: expected nine fields"});
    CHECK(error_in("version 1\n0 a.map 9 5 1 2 3 -4 1") == Mentioning{"the goal y '-4'"});
    CHECK(error_in("version 1\n0 a.map 9 5 1 2 3 4 2,83") == Mentioning{"the length '2,83'"});
    CHECK(error_in("version 1\n0 a.map 9 5 1 5 3 4 1") == Mentioning{"x 1, y 5 is outside"});
}
