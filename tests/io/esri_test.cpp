// Reading and writing ESRI ASCII grids.

#include "io/from_text.hpp"

#include <sstream>

using namespace support;

namespace {

EsriGrid raster(const std::string& text) {
    std::istringstream in(text);
    return read_esri_grid(in, "hills.asc");
}

} // namespace

TEST_CASE("An ESRI grid's no-data value is a roadblock, and its header gives its shape") {
    const auto with_gap = [](const std::string& stated, const std::string& gap) {
        return parsed<RealGrid>(esri_header(1, 3) + stated + "\n1 " + gap + " 1");
    };
    CHECK(with_gap("NODATA_value 255", "255") == drawn<RealGrid>("1#1"));
    CHECK(with_gap("nodata_value\t-9999", "-9999.0") == drawn<RealGrid>("1#1"));
    CHECK(with_gap("", "-9999") == drawn<RealGrid>("1#1"));
    CHECK(with_gap("NODATA_value nan", "nan") == drawn<RealGrid>("1#1"));
    CHECK(with_gap("NODATA_value -3.4028234663852886e+38", "-3.402823e+38") == drawn<RealGrid>("1#1"));
    CHECK(parsed<RealGrid>("NODATA_value 255\n1 255 1") == drawn<RealGrid>("1#1"));
    CHECK(parsed<RealGrid>("A title\n" + esri_header(3, 2) + "1 2 3 4 5 6") == drawn<RealGrid>("12/34/56"));
    CHECK(parsed("NCOLS 3 NROWS 1 NODATA_VALUE 9 0 1\n9") == drawn(".##"));
}

TEST_CASE("An ESRI grid gives any numbers, and its frame") {
    const EsriGrid hills = raster(esri_header(2, 2) + "-3 0\n2.5 -9999\n");
    CHECK(hills.values == std::vector<double>{-3, 0, 2.5, blocked});
    CHECK(hills.value({1, 0}) == 2.5);
    CHECK(error_of([&] { return hills.value({0, 2}); }) == Mentioning{"(0, 2) is outside"});
    CHECK(hills.frame.to_point({0, 1}) == Point{115, 215});
    CHECK(raster("ncols 1\nnrows 1\nxllcenter 5\nyllcenter 7\ncellsize 0,5\n1").frame.to_point({0, 0}) ==
          Point{5, 7});
}

TEST_CASE("A bad ESRI grid is an error that names the cause") {
    const auto error_in = [](const std::string& text) {
        return error_of<FileError>([&] { return raster(text); });
    };
    CHECK(error_in(esri_header(2, 2) + "1 2 3") == Mentioning{"holds 3 values"});
    CHECK(error_in(esri_header(1, 2) + "1 2 3") == Mentioning{"holds 3 values"});
    CHECK(error_in(esri_header(40'000, 40'000) + "1") == Mentioning{"holds 1 values"});
    CHECK(error_in(esri_header(99'999, 99'999) + "1") == Mentioning{"too large"});
    CHECK(error_in(esri_header(1, 2) + "1\nx") == Mentioning{"line 7: cell (0, 1) holds 'x'"});
    CHECK(error_in(esri_header(1, 1) + "nodata 1\n1") == Mentioning{"'nodata' is neither a key"});
    CHECK(error_in(esri_header(1, 1) + "nrows 1\n1") == Mentioning{"given twice"});
    CHECK(error_in(esri_header(1, 1) + "xllcenter 1\n1") == Mentioning{"'xllcenter' must be left out"});
    CHECK(error_in("ncols 1.5\nnrows 1\n1") == Mentioning{"a whole number"});
    CHECK(error_in("ncols 1\nnrows 1\n1") == Mentioning{"gives no 'cellsize'"});
    CHECK(error_in("ncols 1\nnrows 1\ndx 1\ndy 2\n1") == Mentioning{"square cells"});
    CHECK(refusal<RealGrid>(esri_header(1, 1) + "0") == Mentioning{"read_esri_grid reads any numbers"});
}

TEST_CASE("A field is written as an ESRI grid, north row first") {
    const DistanceField field = field_from(drawn("..#/..."), {0, 0});
    const auto written = [&](const Frame& frame, double scale) {
        std::ostringstream out;
        write_esri_grid(out, field, frame, scale);
        return out.str();
    };
    CHECK(written(Frame(2, 3, 10, {100, 200}), 2.5) ==
          esri_header(2, 3) + "NODATA_value -9999\n0 2.5 -9999\n2.5 5 7.5\n");
    const EsriGrid flipped = raster(written(Frame(2, 3, 1.0 / 3, {-0.1, 0}, 0, RowOrder::bottom_up), 0.1));
    CHECK(flipped.values == std::vector{0.1, 0.2, 3 * 0.1, 0.0, 0.1, blocked});
    CHECK(flipped.frame.resolution() == 1.0 / 3);
    CHECK(error_of([&] { return written(Frame(3, 2, 1), 1); }) == Mentioning{"does not fit"});
    CHECK(error_of([&] { return written(Frame(2, 3, 1, {}, 0.5), 1); }) == Mentioning{"yaw"});
    CHECK(error_of([&] { return written(Frame(2, 3, 1), 0); }) == Mentioning{"scale is 0"});
}
