// Paths as SVG animation elements (SMIL), laid over a still picture.
#pragma once

#include <swiftroute/cell_list.hpp>
#include <swiftroute/detail/picture/drawing.hpp>
#include <swiftroute/detail/picture/svg_writer.hpp>
#include <swiftroute/io/picture.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>

namespace swiftroute::detail {

template <class Path>
class Animation {
public:
    Animation(const Picture& picture, std::span<const Path> paths)
        : drawing_(lay_out<Picture>({&picture, 1}, svg_letter_width)), paths_(paths) {
        for (std::size_t agent = 0; agent < paths.size(); ++agent) {
            require_all(picture.scene().layout, paths[agent], concat("agent ", agent, "'s tick").c_str());
            ticks_ = std::max(ticks_, paths[agent].size());
        }
    }

    [[nodiscard]] std::string svg() const {
        std::string text = svg_of(drawing_);
        text.resize(text.rfind("</svg>"));
        // The bar above the map is also the clock, by which all the agents start again.
        text += concat(
            "<rect x=\"", tenths(map().corner.x), "\" y=\"", tenths(map().corner.y - 4),
            R"(" height="3" fill=")", svg_color(colors::start),
            R"("><animate id="clock" attributeName="width" begin="0s;clock.end+2s" fill="freeze" from="0" to=")",
            tenths(map().width()), "\" dur=\"", duration(ticks_), "\"/></rect>\n");
        return text + within_map(agents()) + "</svg>\n";
    }

private:
    static constexpr double slowest_tick = 0.25; ///< In seconds, like the next two.
    static constexpr double fastest_tick = 1e-3;
    static constexpr double longest_play = 60;

    [[nodiscard]] const CellBlock& map() const { return drawing_.panels.front(); }

    /// In a cropped picture, hides whatever is outside the part that is shown.
    [[nodiscard]] std::string within_map(const std::string& elements) const {
        const Layout& layout = map().scene->layout;
        if (map().rows() == layout.rows() && map().cols() == layout.cols()) {
            return elements;
        }
        return concat(R"(<clipPath id="map"><rect x=")", tenths(map().corner.x), "\" y=\"",
                      tenths(map().corner.y), "\" width=\"", tenths(map().width()), "\" height=\"",
                      tenths(map().height()), "\"/></clipPath>\n<g clip-path=\"url(#map)\">\n", elements,
                      "</g>\n");
    }

    [[nodiscard]] std::string agents() const {
        std::string goals;
        std::string discs;
        for (std::size_t agent = 0; agent < paths_.size(); ++agent) {
            if (!paths_[agent].empty()) {
                goals += goal_mark(agent);
                discs += disc(agent);
            }
        }
        return goals + discs;
    }

    [[nodiscard]] std::string duration(std::size_t ticks) const {
        const double tick = std::min(slowest_tick, longest_play / static_cast<double>(ticks_));
        return to_digits(std::max(tick, fastest_tick) * static_cast<double>(ticks), 8) + "s";
    }

    [[nodiscard]] static std::string color(std::size_t agent) {
        return svg_color(colors::street_catchments[agent % colors::street_catchments.size()]);
    }

    [[nodiscard]] std::string place(Cell cell) const {
        const Spot spot = map().spot_of(cell);
        return tenths(spot.x) + ' ' + tenths(spot.y);
    }

    [[nodiscard]] std::string goal_mark(std::size_t agent) const {
        const Spot spot = map().spot_of(paths_[agent].back());
        const double side = 0.7 * map().size;
        return concat("<rect x=\"", tenths(spot.x - side / 2), "\" y=\"", tenths(spot.y - side / 2),
                      "\" width=\"", tenths(side), "\" height=\"", tenths(side), R"(" opacity="0.25" fill=")",
                      color(agent), "\"/>\n");
    }

    /// It is faint while it takes a link or crosses a wrapped edge, since it then passes over others.
    [[nodiscard]] std::string disc(std::size_t agent) const {
        const Path& path = paths_[agent];
        std::string places = place(path.front());
        std::string opacities;
        for (std::size_t tick = 1; tick < path.size(); ++tick) {
            places += ';' + place(path[tick]);
            const bool jumps = magnitude(path[tick].row - path[tick - 1].row) > 1 ||
                               magnitude(path[tick].col - path[tick - 1].col) > 1;
            opacities.append(tick > 1 ? ";" : "").append(jumps ? ".3" : "1");
        }
        // Two discs a cell apart pass within 0.7 cells of each other when one follows the other round a
        // corner.
        std::string text =
            concat("<circle r=\"", tenths(std::max(0.35 * map().size, 1.5)), "\" fill=\"", color(agent),
                   "\" transform=\"translate(", place(path.front()), ")\"><title>agent ", agent, "</title>");
        const std::string timing =
            R"( begin="clock.begin" dur=")" + duration(path.size() - 1) + "\" values=\"";
        if (path.size() > 1) {
            text += R"(<animateTransform attributeName="transform" type="translate" fill="freeze")" + timing +
                    places + "\"/>";
        }
        if (opacities.find('.') != std::string::npos) {
            text += R"(<animate attributeName="opacity" calcMode="discrete")" + timing + opacities + "\"/>";
        }
        return text + "</circle>\n";
    }

    Drawing drawing_;
    std::span<const Path> paths_;
    std::size_t ticks_ = 1;
};

} // namespace swiftroute::detail
