// A road network as the backdrop of a picture: lines on their true course, which no scale can hide.
#pragma once

#include <swiftroute/detail/osm/road_network.hpp>
#include <swiftroute/detail/picture/street_names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace swiftroute::detail {

class Streets final : public Backdrop {
public:
    explicit Streets(std::shared_ptr<const RoadNetwork> network) : network_(std::move(network)) {}

    void draw(const CellBlock& block, Drawing& drawing, std::vector<char>& is_used) const override {
        // From the bottom up: by level, then by rank, then by shade.
        std::map<std::tuple<Level, std::size_t, std::uint16_t>, Stroke> layers;
        Stroke arrows{{}, 1.2, colors::roadblock};
        for (const Chain& chain : network_->chains) {
            const Road& road = network_->roads[chain.road];
            const std::size_t rank = rank_of(road);
            const double width = width_of(block, rank);
            const auto lines_at = [&](Level level, std::uint16_t shade, double pixels, Color color) -> auto& {
                return layers.try_emplace({level, rank, shade}, Stroke{{}, pixels, color})
                    .first->second.lines;
            };
            for_each_run(block, chain, [&](std::uint16_t shade, const Polyline& line) {
                is_used[shade] = 1;
                const Color color =
                    shade == Scene::road ? styles[rank].color : block.scene->palette[shade].color;
                if (shade == Scene::roadblock) {
                    lines_at(Level::closed, 0, width + 4, color).push_back(line);
                    add_dashes(line, 9, lines_at(Level::closed, 1, 2, colors::paper));
                } else if (road.is_tunnel && is_close_up(block)) {
                    add_dashes(line, 3 * width + 2, lines_at(Level::tunnel, shade, width, color));
                } else {
                    lines_at(road.is_bridge ? Level::bridge : Level::ground, shade,
                             shade == Scene::road ? width : width + 1, color)
                        .push_back(line);
                }
            });
            if (!is_close_up(block) || !(road.is_bridge || road.is_one_way)) {
                continue;
            }
            const Polyline line = line_of(block, chain, 0, chain.shape.back().seconds);
            const double length = length_of(line);
            if (road.is_bridge) {
                const double gap = width + 6;
                lines_at(Level::under_bridge, 0, gap, colors::paper)
                    .push_back(part_of(line, gap / 2, length - gap / 2));
                add_rails(line, gap / 2, lines_at(Level::rails, 0, 1, colors::ink));
            }
            if (road.is_one_way && length > shortest_with_arrow && rank > driveway) {
                arrows.lines.push_back(arrowhead(line, length / 2 + 2, 4.5));
            }
        }
        for (const auto& layer : layers) {
            drawing.add_within(block.box(), layer.second);
        }
        drawing.add_within(block.box(), arrows);
        const auto [low, high] = block.box();
        drawing.strokes.push_back(
            {{{low, {high.x, low.y}, high, {low.x, high.y}, low}}, 1, styles[main_road].color});
    }

    /// Roads that a route takes are named first, and then the most important. Each name is written once.
    void annotate(const CellBlock& block, Drawing& drawing) const override {
        StreetNames names(block.box(), drawing);
        std::vector<char> is_driven(network_->roads.size());
        for (const Scene::Line& route : block.scene->lines) {
            names.reserve(course_of(block, route.points), 2);
            for (std::size_t index = 1; index < route.points.size(); ++index) {
                if (const auto leg = network_->leg_between(route.points[index - 1], route.points[index])) {
                    is_driven[leg->chain->road] = 1;
                }
            }
        }
        // No name may hide a closure, a motorway or a short bridge.
        for (const Chain& chain : network_->chains) {
            for_each_run(block, chain, [&](std::uint16_t shade, const Polyline& line) {
                if (shade == Scene::roadblock || rank_of(network_->roads[chain.road]) == motorway) {
                    names.reserve(line, 0);
                }
                if (network_->roads[chain.road].is_bridge && is_close_up(block) &&
                    length_of(line) < longest_short_bridge) {
                    names.reserve(line, 12);
                }
            });
        }
        std::vector<Street> streets = named_streets(block, is_driven);
        std::sort(streets.begin(), streets.end(), [](const Street& a, const Street& b) {
            return std::tie(a.is_driven, a.rank, a.length, *b.name) >
                   std::tie(b.is_driven, b.rank, b.length, *a.name);
        });
        std::set<std::string_view> written;
        for (const Street& street : streets) {
            const double width = std::max(width_of(block, street.rank), street.is_driven ? 9.0 : 0.0);
            if (!written.contains(*street.name) && names.add(*street.name, street.line, width)) {
                written.insert(*street.name);
            }
        }
    }

    [[nodiscard]] Polyline course_of(const CellBlock& block, std::span<const Cell> path) const override {
        Polyline line;
        for (const Point point : network_->course_of(path)) {
            line.push_back(spot_at(block, point));
        }
        return line;
    }

private:
    // The ranks of roads, which index `styles`.
    static constexpr std::size_t driveway = 0;
    static constexpr std::size_t side_street = 1;
    static constexpr std::size_t main_road = 2;
    static constexpr std::size_t motorway = 3;

    static constexpr double close_up_below = 3;       // In meters a pixel.
    static constexpr double shortest_with_arrow = 45; // In pixels, like the next.
    static constexpr double longest_short_bridge = 100;

    enum class Level : std::uint8_t { tunnel, ground, under_bridge, rails, bridge, closed };

    struct Style {
        Color color;
        double meters;      ///< Its width, in a close-up.
        double least;       ///< Its width in pixels, however far away.
        double named_below; ///< In meters a pixel.
    };
    static constexpr std::array<Style, 4> styles{{{0xC9CDD3, 3, 0.9, 1},
                                                  {colors::street, 6, 1.3, 2.5},
                                                  {0x99A0AA, 9, 1.8, 12},
                                                  {0x7B8594, 12, 2.4, 50}}};

    /// A part of one road that is in sight.
    struct Street {
        const std::string* name;
        bool is_driven;
        std::size_t rank;
        double length;
        Polyline line;
    };

    static std::size_t rank_of(const Road& road) {
        if (road.highway == "motorway" || road.highway == "trunk") {
            return motorway;
        }
        if (road.highway == "primary" || road.highway == "secondary" || road.highway == "motorway_link") {
            return main_road;
        }
        return road.highway == "service" ? driveway : side_street;
    }

    [[nodiscard]] double meters_a_pixel(const CellBlock& block) const {
        return network_->frame.resolution() / block.size;
    }
    [[nodiscard]] bool is_close_up(const CellBlock& block) const {
        return meters_a_pixel(block) < close_up_below;
    }
    [[nodiscard]] double width_of(const CellBlock& block, std::size_t rank) const {
        return std::clamp(styles[rank].meters / meters_a_pixel(block), styles[rank].least,
                          styles[rank].meters);
    }

    [[nodiscard]] Spot spot_at(const CellBlock& block, Point point) const {
        const Point cells = network_->in_cells(point);
        const Cell first = block.scene->window.corner;
        return {block.corner.x + (cells.x - first.col) * block.size,
                block.corner.y + (cells.y - first.row) * block.size};
    }

    [[nodiscard]] Polyline line_of(const CellBlock& block, const Chain& chain, double start,
                                   double end) const {
        Polyline line{spot_at(block, chain.point_at(start))};
        for (const Chain::Bend& bend : chain.bends_between(start, end)) {
            if (const Spot spot = spot_at(block, bend.point); pixels_between(spot, line.back()) >= 1) {
                line.push_back(spot);
            }
        }
        line.push_back(spot_at(block, chain.point_at(end)));
        return line;
    }

    /// Calls `visit(shade, line)` for each part of a chain that has one shade and is in sight.
    template <class Visit>
    void for_each_run(const CellBlock& block, const Chain& chain, Visit visit) const {
        const auto shade_into = [&](std::size_t stop) {
            const std::uint16_t before = block.scene->shade_of(chain.stops[stop - 1].cell);
            const std::uint16_t after = block.scene->shade_of(chain.stops[stop].cell);
            return before == Scene::roadblock || (after != Scene::roadblock && stop > 1) ? before : after;
        };
        std::size_t first = 0;
        for (std::size_t stop = 1; stop < chain.stops.size(); ++stop) {
            if (stop + 1 == chain.stops.size() || shade_into(stop + 1) != shade_into(stop)) {
                std::vector<Polyline> parts;
                add_clipped(line_of(block, chain, chain.stops[first].seconds, chain.stops[stop].seconds),
                            block.box(), parts);
                for (const Polyline& part : parts) {
                    visit(shade_into(stop), part);
                }
                first = stop;
            }
        }
    }

    static void add_rails(const Polyline& line, double offset, std::vector<Polyline>& lines) {
        for (const double aside : {-offset, offset}) {
            Polyline& rail = lines.emplace_back();
            for (std::size_t index = 1; index < line.size(); ++index) {
                const double length = std::max(pixels_between(line[index - 1], line[index]), 1e-6);
                rail.push_back(along(line[index - 1], line[index], 0, aside / length));
                rail.push_back(along(line[index - 1], line[index], 1, aside / length));
            }
        }
    }

    /// Those that are important enough for the scale, each with its chains joined.
    [[nodiscard]] std::vector<Street> named_streets(const CellBlock& block,
                                                    const std::vector<char>& is_driven) const {
        std::vector<Street> streets;
        const std::vector<Chain>& chains = network_->chains;
        Polyline whole;
        for (std::size_t index = 0; index < chains.size(); ++index) {
            const Chain& chain = chains[index];
            const Road& road = network_->roads[chain.road];
            if (road.name.empty() ||
                (is_driven[chain.road] == 0 && meters_a_pixel(block) >= styles[rank_of(road)].named_below)) {
                continue;
            }
            const Polyline line = line_of(block, chain, 0, chain.shape.back().seconds);
            whole.insert(whole.end(), line.begin(), line.end());
            if (index + 1 == chains.size() || chains[index + 1].road != chain.road ||
                chains[index + 1].stops.front().cell != chain.stops.back().cell) {
                std::vector<Polyline> parts;
                add_clipped(std::exchange(whole, {}), block.box(), parts);
                for (const Polyline& part : parts) {
                    streets.push_back(
                        {&road.name, is_driven[chain.road] != 0, rank_of(road), length_of(part), part});
                }
            }
        }
        return streets;
    }

    std::shared_ptr<const RoadNetwork> network_;
};

/// `is_open(cell)` tells which of the roads' cells are open.
template <class IsOpen>
[[nodiscard]] Scene street_scene(const std::shared_ptr<const RoadNetwork>& network, IsOpen is_open,
                                 std::string title, std::string credit) {
    Scene scene(Layout(network->frame.rows(), network->frame.cols(), false), std::move(title));
    scene.palette = {{colors::ink, "closed"}, {colors::street, "road"}};
    scene.backdrop = std::make_shared<Streets>(network);
    scene.cell_meters = network->frame.resolution();
    scene.credit = std::move(credit);
    for (const Chain& chain : network->chains) {
        for (const Chain::Stop& stop : chain.stops) {
            scene.shade_of(stop.cell) = is_open(stop.cell) ? Scene::road : Scene::roadblock;
        }
    }
    return scene;
}

} // namespace swiftroute::detail
