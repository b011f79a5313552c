// Footprints: what makes one, where it fits, and how it is converted and drawn.

#include "support/catch.hpp"
#include "turning/yard.hpp"

#include <cmath>
#include <numbers>

using namespace support;

TEST_CASE("A footprint must be a polygon with an area") {
    CHECK(error_of([] { return Footprint::rectangle(2, 0); }) == Mentioning{"2 x 0 needs a positive"});
    CHECK(error_of([] { return Footprint{{0, 0}, {1, 1}, {1, 1}}; }) == Mentioning{"but has 2"});
    CHECK(error_of([] { return Footprint{{0, 0}, {1, 1}, {2, 2}}; }) == Mentioning{"no area"});
    CHECK(error_of([] { return Footprint{{0, 0}, {1, NAN}, {2, 0}}; }) ==
          Mentioning{"corner 1 of the footprint"});
    CHECK(error_of([] { return Footprint{{0, 0}, {2, 1}, {2, 0}, {0, 2}}; }) ==
          Mentioning{"corner 0 and from corner 2 cross"});
    CHECK(Footprint{{0, 0}, {1, 0}, {0, 1}, {0, 0}}.corners().size() == 3);
}

TEST_CASE("A large footprint fits just where it covers no roadblock") {
    Grid<> hall(120, 150);
    hall.close({60, 75});
    const Turning truck{.start_heading = Heading::up,
                        .footprint = {{40.2, 3.2}, {-8.2, 3.2}, {-8.2, -20.2}, {40.2, -20.2}}};
    const Turning across{.start_heading = Heading::right, .footprint = truck.footprint};
    const auto fits = [&](Cell cell, const Turning& turning) {
        return error_of([&] { return route_with_turns(hall, cell, cell, turning); }) == "nothing was thrown";
    };
    for (int along = 0; along < 120; ++along) {
        CHECK(fits({along, 70}, truck) == (along >= 40 && along < 112 && (along < 52 || along > 100)));
        CHECK(fits({55, along}, across) == (along >= 8 && along < 110 && (along < 35 || along > 83)));
    }
}

TEST_CASE("A long vehicle drives through a corridor, and cannot turn round in it") {
    const Grid<> grid = drawn(".....#######/.....#######/............/.....#######/.....#######");
    Turning turning{
        .turn_cost = 1, .start_heading = Heading::right, .footprint = Footprint::rectangle(2.9, 0.9)};
    CHECK(route_with_turns(grid, {2, 2}, {2, 10}, turning).cost == 8);
    CHECK(route_with_turns(grid, {2, 10}, {2, 8}, turning).status == RouteStatus::unreachable);
    turning.reverse_cost = 0.5;
    CHECK(route_with_turns(grid, {2, 10}, {2, 8}, turning).cost == 3);
    turning.goal_heading = Heading::left; // It backs out to column 3, turns, and backs in again.
    CHECK(route_with_turns(grid, {2, 10}, {2, 10}, turning, {.avoid = {{2, 10}}}).cost == 14 * 1.5 + 2);
    turning.goal_heading = {};
    CHECK(route_with_turns(grid, {2, 2}, {2, 11}, turning, {.partial = true}).path.back() == Cell{2, 10});
    CHECK(route_with_turns(grid, {2, 2}, {2, 11}, turning, {.goal_radius = 2}).cost == 7);
}

TEST_CASE("On a view that prices moves, a footprint keeps off a cell that no move enters") {
    const auto view = make_view(7, 12, [](Cell, Cell to) { return to == Cell{2, 6} ? blocked : 1.0; });
    CHECK(route_with_turns(view, {3, 2}, {3, 9}, {.turn_cost = 1}).cost == 7);
    CHECK(
        route_with_turns(view, {3, 2}, {3, 9}, {.turn_cost = 1, .footprint = Footprint::rectangle(1.2, 1.2)})
            .cost == 11);
}

TEST_CASE("A frame converts yaws and footprints, however it is turned and whichever way its rows run") {
    for (const RowOrder order : {RowOrder::top_down, RowOrder::bottom_up}) {
        const Frame frame(21, 21, 0.1, {3, -2}, 0.7, order);
        const auto toward = [&](double yaw, double meters) {
            const Point middle = frame.to_point({10, 10});
            return frame.to_cell({middle.x + meters * std::cos(yaw), middle.y + meters * std::sin(yaw)});
        };
        for (int step = -9; step < 9; ++step) {
            const double yaw = 0.7 + step * std::numbers::pi / 4;
            const Heading heading = frame.to_heading<Eight>(yaw + 0.3);
            CHECK(std::cos(frame.to_pose({{}, heading}).yaw - yaw) > 1 - 1e-12);
            CHECK((step % 2 != 0 || frame.to_heading<Four>(yaw - 0.7) == heading));
            Yard yard(21, 21);
            CHECK(route_with_turns(yard, {10, 10}, toward(yaw, 0.42), {.start_heading = heading}).turns() ==
                  0);

            // An arm that sticks out to the left.
            const Turning arm{.start_heading = heading,
                              .footprint = frame.to_cells(Footprint{{0.1, 0}, {0, 0.6}, {-0.1, 0}})};
            yard.close(toward(yaw - std::numbers::pi / 2, 0.42));
            CHECK(route_with_turns(yard, {10, 10}, {10, 10}, arm));
            yard.close(toward(yaw + std::numbers::pi / 2, 0.42));
            CHECK(error_of([&] { return route_with_turns(yard, {10, 10}, {10, 10}, arm); }) ==
                  Mentioning{"does not fit"});
        }
        CHECK(error_of([&] { return frame.to_heading<Four>(NAN); }) == "the yaw nan must be finite");
    }
}

TEST_CASE("A picture draws a footprint at the ends, in each turn and now and then between") {
    const Grid<> hall(40, 40);
    const Turning cart{.start_heading = Heading::right, .footprint = Footprint::rectangle(8, 6)};
    const TurningRoute route = route_with_turns(hall, {10, 10}, {15, 30}, cart);
    const Picture picture = Picture(hall).add_footprints(route.poses, cart.footprint, "cart").crop();
    const detail::Drawing drawing = detail::lay_out(std::span(&picture, 1), 8);
    const detail::CellBlock& block = drawing.maps.at(0);
    std::vector<Cell> front_left; // Of each outline that is whole.
    for (const detail::Stroke& stroke : drawing.strokes) {
        for (const detail::Polyline& line : stroke.lines) {
            if (stroke.color == detail::colors::footprint && line.size() == 5) {
                front_left.push_back(
                    {static_cast<int>(std::lround((line[0].y - block.spot_of({}).y) / block.size)),
                     static_cast<int>(std::lround((line[0].x - block.spot_of({}).x) / block.size))});
            }
        }
    }
    CHECK(front_left == std::vector<Cell>{{7, 14}, {7, 25}, {7, 34}, {14, 33}, {19, 33}});
    CHECK(to_svg(picture) == Mentioning{">cart<"});
    CHECK(error_of([&] { return Picture(Grid<>(9, 9)).add_footprints(route.poses, cart.footprint); }) ==
          Mentioning{"pose (10, 10) is outside"});
}
