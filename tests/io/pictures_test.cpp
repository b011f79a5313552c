#include "support/catch.hpp"
#include "support/osm_text.hpp"
#include "support/reference.hpp"
#include "support/scratch_folder.hpp"

#include <swiftroute/detail/io/image_decoder.hpp>
#include <swiftroute/io/png.hpp>

#include <algorithm>
#include <sstream>
#include <type_traits>

using namespace support;

namespace {

/// The color at the center of a cell, in a picture's PNG.
detail::Color color_at(const Picture& picture, Cell cell) {
    std::istringstream png(to_png(picture));
    const detail::Image image = detail::decode_image(png, "picture");
    const detail::Spot spot = detail::lay_out(std::span(&picture, 1), 12).maps.front().center(cell);
    const std::uint8_t* pixel = &image.samples.at(
        3 * detail::row_major_index({static_cast<int>(spot.y), static_cast<int>(spot.x)}, image.cols));
    return detail::Color{pixel[0]} << 16U | detail::Color{pixel[1]} << 8U | pixel[2];
}

} // namespace

TEST_CASE("A text picture shows the route, in emoji or ASCII") {
    const Grid<> city = ambulance_city();
    const Route route = bfs(city, {0, 0}, {0, 4});
    CHECK(to_text(city, route.path) ==
          "🚑 🚧 🟩 🟩 🏥\n🟩 🚧 🟩 🚧 ⬜\n🟩 🟩 🟩 🚧 ⬜\n⬜ 🚧 🚧 🚧 ⬜\n⬜ ⬜ ⬜ ⬜ ⬜\n");
    CHECK(to_text(drawn(".#."), {0, 0}, {0, 2}, {}, ascii_glyphs) == "S # G\n");
    CHECK(to_text(drawn<Grid<Unit, Hex>>("../#."), {}, ascii_glyphs) == ". .\n # .\n");
    CHECK(error_of([&] { return to_text(drawn("."), route.path); }) ==
          Mentioning{"path cell 1 at (1, 0) is outside"});
}

TEST_CASE("Each layer of a picture lands on its own cells, on squares and on hexes") {
    const auto check = [](const auto& grid) {
        Picture picture(grid, "a title");
        picture.add_expanded(std::vector<Cell>{{1, 0}})
            .add_route(std::vector<Cell>{{0, 0}, {0, 2}})
            .add_marker({0, 2}, Marker::goal);
        CHECK(color_at(picture, {1, 1}) == detail::colors::roadblock);
        CHECK(color_at(picture, {1, 0}) == detail::colors::expanded);
        CHECK(color_at(picture, {1, 2}) == detail::colors::costs.back());
        CHECK(color_at(picture, {0, 1}) == detail::colors::routes[0]);
        CHECK(color_at(picture, {0, 2}) == detail::colors::goal);
    };
    check(drawn<Grid<float>>(".../.#9"));
    check(drawn<Grid<float, Hex>>(".../.#9"));
}

TEST_CASE("A field is drawn as a heat map or as catchments, with a legend") {
    const Grid<> street = drawn("......#.");
    const DistanceField field = field_to(street, {{0, 0}, {0, 5}});
    CHECK(color_at(Picture(street).add_heat_map(field), {0, 2}) == detail::colors::heat.back());
    CHECK(color_at(Picture(street).add_catchments(field), {0, 3}) == detail::colors::catchments[1]);
    const std::string svg = to_svg(Picture(street).add_catchments(field));
    CHECK(svg == Mentioning{">nearest to 2</text>"});
    CHECK(svg == Mentioning{">out of reach</text>"});
    CHECK(error_of([&] { Picture(drawn(".")).add_heat_map(field); }) == Mentioning{"does not fit"});
}

TEST_CASE("Neighboring catchments differ in color, however many there are") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto town = scattered<Grid<Unit, Eight>>(30, 30, 10, seed);
        Random random(seed);
        std::vector<Cell> stations(10 + 5 * seed);
        std::generate(stations.begin(), stations.end(),
                      [&] { return Cell{random.between(0, 29), random.between(0, 29)}; });
        const DistanceField field = field_from(town, stations);
        Picture picture(town);
        const detail::Scene& scene = picture.add_catchments(field).scene();
        const auto color_of = [&](Cell cell) {
            return scene.palette[scene.cells[detail::row_major_index(cell, 30)]].color;
        };
        int merged = 0;
        town.for_each_cell([&](Cell cell) {
            for (const Cell next : neighbors(town, cell)) {
                merged +=
                    field.nearest(cell) != field.nearest(next) && color_of(cell) == color_of(next) ? 1 : 0;
            }
        });
        REQUIRE(merged == 0);
    }
}

TEST_CASE("A legend's bands lie between round numbers") {
    const Grid<> street(1, 138);
    const DistanceField field = field_to(street, {0, 0});
    const std::string svg = to_svg(Picture(street).add_heat_map(field));
    CHECK(svg == Mentioning{">0 to 20</text>"});
    CHECK(svg == Mentioning{">120 to 140</text>"});
    CHECK(to_svg(Picture(street).add_heat_map(field, 0.005)) == Mentioning{">0.2 to 0.3</text>"});
    CHECK(to_svg(Picture(drawn<Grid<float>>("19"))) == Mentioning{">cost 9</text>"});
    CHECK(to_svg(Picture(Grid<double>::from_costs({{1e-300, 2e-300, 1e298}}))) ==
          Mentioning{">cost 0 to 2e+297</text>"});
}

TEST_CASE("Adding to a temporary picture gives a picture, not a reference to it") {
    const std::vector<Cell> path{{0, 0}, {0, 1}};
    const Grid<> street(1, 2);
    const DistanceField field = field_to(street, {0, 0});
    CHECK(!std::is_reference_v<decltype(Picture(street).add_route(path))>);
    CHECK(!std::is_reference_v<decltype(Picture(street).add_marker({}, Marker::goal))>);
    CHECK(!std::is_reference_v<decltype(Picture(street).add_expanded(path))>);
    CHECK(!std::is_reference_v<decltype(Picture(street).add_heat_map(field))>);
    REQUIRE(!std::is_reference_v<decltype(Picture(street).add_catchments(field))>);
    const Picture& picture = Picture(street).add_expanded(path).add_route(path, "kept");
    CHECK(to_svg(picture) == Mentioning{">kept</text>"});
}

TEST_CASE("No part of an SVG grows with the map, the route or a label") {
    const auto longest_line = [](const Picture& picture) {
        std::istringstream svg(to_svg(picture));
        std::size_t longest = 0;
        for (std::string line; std::getline(svg, line);) {
            longest = std::max(longest, line.size());
        }
        return longest;
    };
    CHECK(longest_line(Picture(scattered(400, 400, 50))) < 2100);
    CHECK(longest_line(Picture(Grid<Unit, Hex>(150, 150))) < 2100);
    CHECK(longest_line(Picture(Grid<>(1, 1), std::string(200'000, 'x'))) < 2100);
    Grid<> streets(150, 150);
    Random random(1);
    forbid_at_random(streets, 20'000, random);
    CHECK(longest_line(Picture(streets)) < 2100);
    std::vector<Cell> zigzag(30'000);
    std::generate(zigzag.begin(), zigzag.end(),
                  [&] { return Cell{random.between(0, 9), random.between(0, 9)}; });
    CHECK(longest_line(Picture(Grid<>(10, 10)).add_route(zigzag)) < 2100);
}

TEST_CASE("One-way moves and thin walls are drawn") {
    Grid<> street(1, 3);
    street.forbid({0, 1}, {0, 0});
    street.forbid({0, 1}, {0, 2});
    street.forbid({0, 2}, {0, 1});
    const Picture picture(street);
    CHECK(picture.scene().one_ways == std::vector{std::pair(Cell{0, 0}, Cell{0, 1})});
    CHECK(picture.scene().walls.size() == 1);
    CHECK(to_svg(std::vector{picture, picture}) == Mentioning{">thin wall</text>"});
}

TEST_CASE("Titles and labels stay text, whatever they contain") {
    Picture picture(Grid<>(1, 1), "</text><script>&\"'\x01\xC3\xA9\xFF\xED\xA0\x80");
    picture.add_marker({0, 0}, Marker::start, "<b>").add_route(std::vector<Cell>{{0, 0}}, "]]>");
    const std::string svg = to_svg(picture);
    CHECK(svg ==
          Mentioning{">&#60;/text&#62;&#60;script&#62;&#38;&#34;&#39;&#65533;&#233;&#65533;&#65533;</text>"});
    CHECK(to_svg(Picture(Grid<>(1, 1), "\xF0\x9F\x9A\x91 \xE9< \xC0\xBC \x80 \xEF\xBF\xBF")) ==
          Mentioning{">&#128657; &#65533;&#60; &#65533; &#65533; &#65533;</text>"});
    CHECK(svg == Mentioning{">&#60;b&#62;</text>"});
    CHECK(svg == Mentioning{">]]&#62;</text>"});
    CHECK(to_png(picture).starts_with("\x89PNG"));
}

TEST_CASE("In a PNG, Latin letters lose their accents") {
    const auto png = [](const char* title) { return to_png(Picture(Grid<>(1, 1), title)); };
    const bool is_same =
        png("\xC5\x81\xC3\xB3\x64\xC5\xBA, Stra\xC3\x9F\x65 \xD0\x96\xC3") == png("Lodz, Strasse ??");
    CHECK(is_same);
}

TEST_CASE("A picture of a 1024 x 1024 city stays under 2 MB") {
    Grid<> city = generate_city(1024, 1024);
    Random random(1);
    forbid_at_random(city, 20'000, random);
    Picture picture(city);
    picture.add_heat_map(field_to(city, {0, 0}));
    CHECK(to_svg(picture).size() < 2'000'000);
    CHECK(to_png(picture).size() < 2'000'000);
}

TEST_CASE("A text picture marks links, and lists those that the route takes and the edges that it crosses") {
    Grid<> halls = drawn("..#../..#../..#..");
    halls.link({0, 1}, {0, 3}, 1);
    halls.link({1, 0}, {1, 4}, 50);
    halls.link({2, 1}, {2, 2}, 1);
    halls.wrap(Wrap::rows);
    const Route route = shortest_path(halls, {0, 0}, {2, 3});
    CHECK(to_text(halls, route.path, ascii_glyphs) ==
          "S O # O .\nO . # . O\n. . # G .\n(0, 1) to (0, 3) by a link\n(0, 3) to (2, 3) across the edge\n");
    CHECK(to_text(halls, {}, {"S", "G", "#", "*", "."}) == ". . # . .\n. . # . .\n. . # . .\n");
}

TEST_CASE("A route that takes a link is not drawn as if it drove there") {
    Grid<> halls(9, 9);
    halls.link({4, 0}, {4, 8}, 1);
    CHECK(to_svg(Picture(halls)) == Mentioning{">link</text>"});
    const Picture picture = Picture(halls).add_route(shortest_path(halls, {2, 0}, {6, 8}).path);
    CHECK(color_at(picture, {3, 0}) == detail::colors::routes[0]);
    CHECK(color_at(picture, {5, 8}) == detail::colors::routes[0]);
    CHECK(color_at(picture, {4, 4}) == detail::colors::road);
    CHECK(to_svg(picture) == Mentioning{">by a link</text>"});
    halls.close({4, 8});
    CHECK(to_svg(Picture(halls)) != Mentioning{">link</text>"});
}

TEST_CASE("A route or a one-way arrow across a wrapped edge stays at the edges") {
    const auto check = [](auto ring) {
        ring.wrap(Wrap::columns);
        ring.forbid({2, 7}, {2, 0});
        const Picture picture = Picture(ring)
                                    .add_route(shortest_path(ring, {2, 1}, {2, 6}).path)
                                    .add_route(std::vector<Cell>{{4, 6}, {3, 1}}, "waypoints");
        const detail::Drawing drawing = detail::lay_out(std::span(&picture, 1), 12);
        const detail::CellBlock block = drawing.maps.front();
        int in_middle = 0;
        for (const detail::Stroke& stroke : drawing.strokes) {
            std::vector<detail::Polyline> parts;
            for (const detail::Polyline& line : stroke.lines) {
                detail::add_clipped(line, {block.center({0, 2}), block.center({4, 5})}, parts);
            }
            in_middle += static_cast<int>(parts.size());
        }
        CHECK(in_middle == 0);
        CHECK(color_at(picture, {2, 7}) == detail::colors::routes[0]);
        CHECK(to_svg(picture) == Mentioning{">wraps</text>"});
    };
    check(Grid<>(5, 8));
    check(Grid<Unit, Hex>(5, 8));
}

TEST_CASE("A picture of very many links shows some, and says so") {
    Grid<> portals(200, 200);
    portals.for_each_cell([&](Cell cell) { portals.link(cell, {(cell.row + 7) % 200, 199 - cell.col}, 1); });
    const std::string svg = to_svg(Picture(portals));
    CHECK(svg == Mentioning{">link (1 in 20 shown)</text>"});
    CHECK(svg.size() < 1'000'000);
}

TEST_CASE("A picture is cropped to an area, or to its routes") {
    Grid<> field(100, 100);
    field.close({51, 42});
    Picture picture(field);
    CHECK(picture.crop().scene().window.rows == 100);
    picture.add_route(std::vector<Cell>{{50, 40}, {50, 44}}).crop();
    CHECK(picture.scene().window.corner == (Cell{47, 37}));
    CHECK(picture.scene().window.cols == 11);
    CHECK(color_at(picture, {4, 5}) == detail::colors::roadblock);
    CHECK(color_at(picture, {3, 5}) == detail::colors::routes[0]);
    picture.add_marker({0, 0}, Marker::goal, "far away").crop({{50, 42}, 1, 1});
    CHECK(to_svg(picture) != Mentioning{"far away"});
    CHECK(to_svg(picture) != Mentioning{"roadblock"});
    const Picture hexes = Picture(Grid<Unit, Hex>(9, 9)).crop({{3, 3}, 2, 2});
    CHECK(hexes.scene().window.corner == (Cell{2, 3})); // Odd rows stay the indented ones.
    CHECK(error_of([&] { picture.crop({{90, 0}, 20, 5}); }) == Mentioning{"does not fit"});
    CHECK(error_of([&] { picture.crop({{0, 0}, 0, 5}); }) == Mentioning{"empty area"});
}

TEST_CASE("A street picture names its roads as text, and gives a scale and the credit") {
    const OsmText osm = overpass("&lt;b&gt;A&amp;B");
    StreetMap city = osm.read();
    const std::string svg = to_svg(city.picture("Title"));
    CHECK(svg == Mentioning{">&#60;b&#62;A&#38;B</text>"});
    CHECK(svg == Mentioning{">Low Road</text>"});
    CHECK(svg == Mentioning{">50 m</text>"});
    CHECK(svg == Mentioning{"OpenStreetMap contributors</text>"});
    CHECK(svg != Mentioning{">closed</text>"});
    const Router router(std::move(city.grid));
    CHECK(to_svg(city.picture(router, "Title")) == svg);
}

TEST_CASE("An animation plays over a street picture") {
    const OsmText osm = overpass();
    const StreetMap city = osm.read();
    const std::vector<std::vector<Cell>> paths{{city.nearest_road(osm.at(-200, 0))}};
    const std::string svg = to_animated_svg(city.picture(), paths);
    CHECK(svg == Mentioning{">Low Road</text>"});
    CHECK(svg == Mentioning{"<title>agent 0</title>"});
}

TEST_CASE("Streets, closures, routes and heat are visible at any scale") {
    for (const double length : {200.0, 40'000.0}) {
        OsmText osm;
        osm.node(1, 0, 0).node(2, length / 3, 0).node(3, 2 * length / 3, 0).node(4, length, 0);
        StreetMap city = osm.way(1, {1, 2}).way(2, {2, 3}).way(3, {3, 4}).read();
        // The darkest color across the road, at a share of the picture's width.
        const auto darkest = [](const Picture& picture, double share) {
            std::istringstream png(to_png(picture));
            const detail::Image image = detail::decode_image(png, "picture");
            detail::Color color = detail::colors::paper;
            const double height = detail::lay_out(std::span(&picture, 1), 12).labels.front().anchor.y - 19;
            const auto middle = static_cast<int>((detail::panel_margin + height) / 2);
            for (int row = middle - 1; row <= middle + 1; ++row) {
                const std::uint8_t* pixel = &image.samples.at(
                    3 * detail::row_major_index({row, static_cast<int>(share * image.cols)}, image.cols));
                color = std::min(color,
                                 detail::Color{pixel[0]} << 16U | detail::Color{pixel[1]} << 8U | pixel[2]);
            }
            return color;
        };
        const Cell west = city.nearest_road(osm.at(0, 0));
        CHECK(darkest(city.picture().add_heat_map(field_from(city.grid, west)), 0.8) < 0x900000);
        city.close_road(3);
        const Picture picture = city.picture().add_route(
            shortest_path(city.grid, west, city.nearest_road(osm.at(length / 3, 0))).path);
        CHECK(darkest(picture, 0.25) == detail::colors::routes[0]);
        CHECK(darkest(picture, 0.5) < 0xE00000);
        const std::vector<detail::Stroke> strokes = detail::lay_out(std::span(&picture, 1), 12).strokes;
        CHECK(std::all_of(strokes.begin(), strokes.end(),
                          [](const detail::Stroke& line) { return line.width >= 1; }));
        CHECK(to_svg(picture) == Mentioning{">closed</text>"});
    }
}

TEST_CASE("A marker's label keeps off the route") {
    const Picture picture = Picture(Grid<>(9, 9))
                                .add_route(std::vector<Cell>{{4, 0}, {4, 8}})
                                .add_marker({4, 4}, Marker::goal, "a long name");
    CHECK(color_at(picture, {4, 5}) == detail::colors::routes[0]);
    CHECK(color_at(picture, {4, 6}) == detail::colors::routes[0]);
    CHECK(to_svg(picture) == Mentioning{">a long name</text>"});
}
