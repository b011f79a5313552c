// Reading text matrices, and refusing files that are in no known format.

#include "io/from_text.hpp"
#include "support/scratch_folder.hpp"

#include <sstream>

using namespace support;

namespace {

template <GridKind G = Grid<>>
G skipping(int rows, int columns, const std::string& text) {
    std::istringstream in(text);
    return read_map<G>(in, "city.txt", {.skip_rows = rows, .skip_columns = columns});
}

} // namespace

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

TEST_CASE("A file of another kind is called what it is") {
    using namespace std::string_literals;
    CHECK(refusal("BM\x46\0\0\0"s) == Mentioning{"is an image"});
    CHECK(refusal("\xFF\xD8\xFF\xE0\0"s) == Mentioning{"is an image"});
    CHECK(refusal("P2\n2 1\n255\n0 255\n") == Mentioning{"is an image"});
    CHECK(refusal("II*\0"s) == Mentioning{"is a TIFF"});
    CHECK(refusal("PK\3\4\0"s) == Mentioning{"workbook"});
    CHECK(refusal("<?xml version=\"1.0\"?>\n<map tilewidth=\"8\">\n<data>\n1,2,\n2,1\n</data>\n</map>") ==
          Mentioning{"is a Tiled map"});
    CHECK(refusal<RealGrid>("{ \"layers\":[\n{\n\"data\":[1, 2]}],\n\"tilewidth\":8}") ==
          Mentioning{"is a Tiled map"});
    CHECK(refusal("{\"grid\": [[0, 1]]}") == Mentioning{"JSON object"});
    CHECK(refusal("image: a.pgm\nresolution: 0.1\norigin: [0, 0, 0]\n") == Mentioning{"is a ROS map"});
    CHECK(refusal("version 1\n0\ta.map\t9\t5\t1\t2\t3\t4\t2\n") == Mentioning{"is a scenario file"});
    CHECK(refusal("-1,7\n7,-1") == Mentioning{"tile numbers"});
    CHECK(refusal("1,7\n7,1") == Mentioning{"--costs"});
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
                             "2024 survey\n0 1 0\n0 0 1",
                             "Floor 2,,\n0,1,0\n0,0,1",
                             "Floor 2,,\n,,\n0,1,0\n0,0,1",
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
        CHECK(parsed<RealGrid>(text) == RealGrid::from_costs({{1, 2.5, blocked}, {12, 1, 1}}));
    }
    CHECK(parsed<RealGrid>("12#\n.34") == drawn<RealGrid>("12#/134"));
    CHECK(parsed<RealGrid>("12\n3") == RealGrid::from_costs({{12}, {3}}));
    CHECK(parsed<RealGrid>("1,250;2,5") == RealGrid::from_costs({{1.25, 2.5}}));
}

TEST_CASE("A matrix is read as programs declare, print and export it") {
    for (const char* text :
         {"int grid[2][3] = {{0,1,0},{0,0,1}};",
          "// walls\nint grid[][3] =\n{\n\t{0, 1, 0},\n\t{0, 0, 1}\n};",
          "std::vector<std::vector<int>> grid{{0, 1, 0}, {0, 0, 1}};",
          "array([[0, 1, 0],\n [0, 0, 1]], dtype=uint8)",
          "[\n\t[\n\t\t0,\n\t\t1,\n\t\t0\n\t],\n\t[0, 0, 1]\n]", ",0,1,2\n0,0,1,0\n1,0,0,1\n",
          "\t0\t1\t2\n0\t0\t1\t0\n1\t0\t0\t1\n", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n",
          "My city\n;a;b;c\nnorth;0;1;0\nsouth;0;0;1\n"}) {
        INFO(text);
        CHECK(parsed(text) == drawn(".#./..#"));
    }
    CHECK(parsed<RealGrid>(",west,east\n1,2,3\n2,4,5") == drawn<RealGrid>("23/45"));
    CHECK(parsed<RealGrid>("\"2,5\",\"1\"\n3,\"1,5\"") == RealGrid::from_costs({{2.5, 1}, {3, 1.5}}));
}

TEST_CASE("A line that could be a row is never dropped") {
    CHECK(refusal<RealGrid>("1,1,1\n,,\n1,1,1") == Mentioning{"line 2: the row is empty"});
    CHECK(refusal<RealGrid>("1\t1\t1\n\t\t\n1\t1\t1") == Mentioning{"line 2: the row is empty"});
    for (const char* text : {";;\n0;0;0", "XX XX XX\n0 0 0", "blocked,blocked,open\n0,0,0", "wall\n0\n0",
                             "wall,wall,open\n0 0 0", "XXX\n...", "..x..\n....",
                             "0 0 0 <- the top row\n0 0 0", ",0,0\n0,0,0\n1,0,0", "# wall open\n. # .",
                             "0 0O 0\n0 0 0 0", "#.# <- the top row\n...", "2 3\n0 0 0\n0 0 0"}) {
        INFO(text);
        CHECK(refusal(text) == Mentioning{"set skip_rows to 1 (--skip-rows 1)"});
    }
    CHECK(refusal<RealGrid>(",2,3\n4,5,6\n7,8,9") == Mentioning{"line 1: column 0 is empty"});
    CHECK(refusal<RealGrid>("\"V1\" \"V2\"\n\"1\" 5 5\n\"2\" 5 5") == Mentioning{"line 1"});
    CHECK(refusal("int grid[2][3] = {0,1,0,0,0,1};") == Mentioning{"unclear where rows end"});
}

TEST_CASE("A first line that begins with a # is a comment, unless the file has other marks") {
    CHECK(parsed<RealGrid>("# 2 3\n5 5 5") == drawn<RealGrid>("555"));
    CHECK(parsed<RealGrid>("# my costs\n5 5 5") == drawn<RealGrid>("555"));
    CHECK(parsed<RealGrid>("# 2 3\n5,#,5") == drawn<RealGrid>("5#5"));
    CHECK(parsed<RealGrid>("# 2 3\n5 # 5") == drawn<RealGrid>("#23/5#5"));
    CHECK(parsed<RealGrid>("# 2 3\n# 4 5\n5 5 5") == drawn<RealGrid>("#23/#45/555"));
    CHECK(parsed<RealGrid>("# 2 #\n5 5 5") == drawn<RealGrid>("#2#/555"));
    CHECK(parsed<RealGrid>("# , 2 , 3\n5 , 5 , 5") == drawn<RealGrid>("#23/555"));
    CHECK(parsed("# . .\n. . .") == drawn("#../..."));
    CHECK(parsed("# maze\n#....#") == drawn("#....#"));
}

TEST_CASE("The caller can skip rows and columns, and a refusal says how many") {
    const std::string table = "Floor 2\n\nname,a,b\nnorth,0,1\nsouth,0,0\n";
    CHECK(refusal(table) == Mentioning{"set skip_rows to 3"});
    CHECK(error_of<FileError>([&] { return skipping(3, 0, table); }) == Mentioning{"set skip_columns to 1"});
    CHECK(skipping(3, 1, table) == drawn(".#/.."));
    CHECK(skipping(0, 1, ",a,b\n0,0,1") == drawn(".#"));
    CHECK(skipping(1, 1, "[['n', 'a', 'b'], [7, 0, 1]]") == drawn(".#"));
    CHECK(skipping(1, 2, "012\n..#") == drawn("#"));
    CHECK(error_of<FileError>([] { return skipping(2, 0, "0\n0"); }) == Mentioning{"no rows after the 2"});
    CHECK(error_of<FileError>([] { return skipping(0, 2, "0,0"); }) == Mentioning{"no columns after the 2"});
    CHECK(error_of<FileError>([] { return skipping(1, 0, esri_header(1, 1) + "0"); }) ==
          Mentioning{"only a matrix"});
    CHECK(error_of([] { return skipping(-1, 0, "0"); }) == Mentioning{"skip_rows is -1"});
}

TEST_CASE("Only plain decimal numbers are numbers") {
    for (const std::string word : {"-inf", "nan", "0x10", "1e", "1e999", "+-1", "1_0", "1.5f"}) {
        CHECK(refusal<RealGrid>("1 " + word) == Mentioning{"is not a number"});
        CHECK(error_of<FileError>([&] { return scenarios("version 1\n0 a.map 9 5 1 2 3 4 " + word); }) ==
              Mentioning{"is not a number"});
    }
    CHECK(refusal<RealGrid>("1.250;2,5") == Mentioning{"'1.250' could be a decimal or a thousand"});
    CHECK(refusal<RealGrid>("1,250;2,5;2.5") == Mentioning{"'1,250' could be a decimal or a thousand"});
    CHECK(refusal<RealGrid>("2,5;1\n1;1.250") == Mentioning{"line 2"});
    CHECK(parsed<RealGrid>("+1 .5 2. 1E+2 25e-1 5e-324") ==
          RealGrid::from_costs({{1, 0.5, 2, 100, 2.5, 5e-324}}));
}

TEST_CASE("A matrix that is damaged or ambiguous is never guessed at") {
    CHECK(refusal("0 1\n0 2") ==
          Mentioning{"line 2: column 1 holds '2', which is neither 0 (open) nor 1 (roadblock)"});
    CHECK(refusal("0 1\n0") == "city.txt, line 2: the row has 1 cells, but the first row has 2");
    CHECK(refusal("0,,1\n0,0,1") == Mentioning{"line 1: column 1 is empty"});
    CHECK(refusal("0\t1\n\t0\t1") == Mentioning{"line 2: column 0 is empty"});
    CHECK(refusal("0 l 0\n0 0 0") == Mentioning{"line 1: column 1 holds 'l'"});
    CHECK(refusal("0O0\n000") == Mentioning{"line 1: column 1 holds 'O'"});
    CHECK(refusal("0 wall 0\n0 0 0") == Mentioning{"line 1: column 1 holds 'wall'"});
    CHECK(refusal("xx.x\n....") == Mentioning{"line 1: column 0 holds 'x'"});
    CHECK(refusal("0 1\nthe end") == Mentioning{"line 2"});
    CHECK(refusal("1 #\n1 1") == Mentioning{"unclear whether 1 is a roadblock or a cost"});
    CHECK(refusal("[[0, 1], [0, 1]") == Mentioning{"before its brackets are closed"});
    CHECK(refusal("[0 1 0\n 0 0 0]") == Mentioning{"unclear where rows end"});
    CHECK(refusal<RealGrid>("[1,2;3,4]") == Mentioning{"unclear where rows end"});
    CHECK(refusal<RealGrid>("#N/A,5,#N/A\n1,2,3") == Mentioning{"line 1: column 0 holds '#N/A'"});
    CHECK(refusal<RealGrid>("1,N/A\n1,2") == Mentioning{"line 1: column 1 holds 'N/A'"});
    CHECK(refusal("#####\n#   #") == Mentioning{"draw open ground with '.'"});
    CHECK(refusal("[[0, 1]]]") == Mentioning{"never opened"});
    CHECK(refusal("[[[0]]]") == Mentioning{"more than two deep"});
    CHECK(refusal("[0, [1]]") == Mentioning{"middle of a row"});
    CHECK(refusal("[[0], 1]") == Mentioning{"outside the brackets"});
    CHECK(refusal<RealGrid>("1 0") == Mentioning{"column 1 holds '0', which is not a cost"});
    CHECK(refusal<RealGrid>("1 nan") == Mentioning{"column 1 holds 'nan'"});
    CHECK(refusal<RealGrid>("12\n34") == Mentioning{"could be one cost or several"});
    CHECK(refusal<RealGrid>("1;1,250") == Mentioning{"could be a decimal or a thousand"});
    CHECK(refusal<Grid<std::uint8_t>>("1 300") == Mentioning{"holds '300', which is above 255"});
}
