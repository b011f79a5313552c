// Reading the maps and scenarios of the Moving AI benchmarks.

#include "io/from_text.hpp"

using namespace support;

TEST_CASE("A Moving AI map gives the same grid however it was saved") {
    for (const char* text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                             "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n...@\r\n@@@.",
                             "\xEF\xBB\xBF\nType Octile\rwidth\t4 \rheight  2\r\rMAP\r...@  \r\r@@@.\r\r"}) {
        CHECK(parsed(text) == drawn("...#/###."));
    }
}

TEST_CASE("A Moving AI map may have an open E, and letters in lower case") {
    CHECK(parsed("type octile\nheight 2\nwidth 4\nmap\nEegs\notw@\n") == drawn("..../####"));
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

TEST_CASE("A scenario's x is its column, however the file was saved") {
    const std::vector<Scenario> expected{{{2, 1}, {4, 3}, 2.83, 7, "my maps/a.map", 5, 9}};
    CHECK(scenarios("version 1\n7\tmy maps/a.map\t9\t5\t1\t2\t3\t4\t2.83\n") == expected);
    CHECK(scenarios("\xEF\xBB\xBFversion 1.0\r\n\r\n7 my maps/a.map 9 5 1 2 3 4 2.83 ") == expected);
}

TEST_CASE("A scenario's length of 0 between different cells means unreachable") {
    const auto rows = scenarios("version 1\n0 a.map 3 1 0 0 2 0 0\n0 a.map 3 1 2 0 2 0 0\n");
    CHECK(rows.at(0).length == blocked);
    CHECK(rows.at(1).length == 0);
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
