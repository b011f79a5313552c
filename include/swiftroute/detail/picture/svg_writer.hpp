// A drawing as SVG.
#pragma once

#include <swiftroute/detail/concat.hpp>
#include <swiftroute/detail/picture/shapes.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <string>
#include <string_view>
#include <vector>

namespace swiftroute::detail {

/// In pixels: what the layout allows for each byte of a label.
inline constexpr double svg_letter_width = 8;

/// Any bytes as XML text, in ASCII: markup and all other characters of UTF-8 are written by number.
/// What XML has no number for becomes U+FFFD.
[[nodiscard]] inline std::string xml_text(std::string_view text) {
    std::string xml;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        int missing = lead < 0x80 ? 0 : std::countl_one(lead) - 1;
        std::uint32_t code = lead < 0x80 ? lead : lead & (0x3FU >> missing);
        for (; missing > 0 && at < text.size() && (text[at] & 0xC0) == 0x80; --missing) {
            code = code << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
        }
        const bool is_whole = missing == 0 && (lead < 0x80 || code >= 0x80);
        const bool is_allowed = code == '\t' || code == '\n' || code == '\r' ||
                                (code >= ' ' && code < 0xD800) || (code >= 0xE000 && code < 0xFFFE) ||
                                (code >= 0x10000 && code <= 0x10FFFF);
        if (lead < 0x80 && is_allowed &&
            std::string_view("<>&\"'").find(static_cast<char>(lead)) == std::string_view::npos) {
            xml += static_cast<char>(lead);
        } else {
            xml.append("&#").append(std::to_string(is_whole && is_allowed ? code : 0xFFFDU)).append(";");
        }
    }
    return xml;
}

[[nodiscard]] inline std::string svg_color(Color color) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(color >> shift) % 16];
    }
    return text;
}

/// Pixels, to the nearest tenth.
[[nodiscard]] inline std::string tenths(double pixels) {
    const long long count = std::llround(std::abs(pixels) * 10);
    std::string text = pixels < 0 ? "-" : "";
    text += std::to_string(count / 10);
    return count % 10 == 0 ? text : text + '.' + static_cast<char>('0' + count % 10);
}

/// A path that is written as many short elements. libxml2 refuses an attribute of 10 MB, and also a run
/// of long ones that add up to that.
class SvgPath {
public:
    explicit SvgPath(const std::string& attributes) : opening_("<path " + attributes + " d=\"") {}

    /// Begins an element if there is none or the last is full, and says whether it did.
    bool make_room() {
        if (!text_.empty() && text_.size() - start_ < longest) {
            return false;
        }
        start_ = text_.size();
        text_.append(text_.empty() ? "" : closing).append(opening_);
        return true;
    }

    void add(std::string_view command, const std::string& number) { text_.append(command).append(number); }
    void add(std::string_view command, int number) { add(command, std::to_string(number)); }

    [[nodiscard]] std::size_t size() const { return text_.size(); }
    void append_to(std::string& svg) const { svg.append(text_).append(text_.empty() ? "" : closing); }

private:
    static constexpr std::size_t longest = 1000;
    static constexpr const char* closing = "\"/>\n";

    std::string opening_;
    std::string text_;
    std::size_t start_ = 0; // Of the last element.
};

/// Adds each run of one shade in a row as one thick line. It counts cells across (halves on hexes),
/// and rows down.
template <class = void>
void add_runs(const CellBlock& block, std::vector<SvgPath>& paths) {
    std::vector<Cell> pens(paths.size());
    const int scale = block.is_hexagonal() ? 2 : 1;
    for (int row = 0; row < block.rows(); ++row) {
        for (int first = 0, end = 0; first < block.cols(); first = end) {
            const std::uint16_t shade = block.shade({row, first});
            while (end < block.cols() && block.shade({row, end}) == shade) {
                ++end;
            }
            SvgPath& path = paths[shade];
            const Cell pen = path.make_room() ? Cell{} : pens[shade];
            const int x = first * scale + row % scale;
            path.add("m", x - pen.col);
            path.add(" ", row - pen.row);
            path.add("h", (end - first) * scale);
            pens[shade] = {row, x + (end - first) * scale};
        }
    }
}

template <class = void>
void add_outlines(const CellBlock& block, std::vector<SvgPath>& paths) {
    const bool is_hexagonal = block.is_hexagonal();
    for_each_cell_in({{0, 0}, block.rows(), block.cols()}, [&](Cell cell) {
        SvgPath& path = paths[block.shade(cell)];
        path.make_room();
        path.add("M", is_hexagonal ? 2 * cell.col + 1 + cell.row % 2 : cell.col);
        path.add(" ", is_hexagonal ? 3 * cell.row : cell.row);
        path.add(is_hexagonal ? "l1 1v2l-1 1-1-1v-2" : "h1v1h-1", "z");
    });
}

template <class = void>
void write_cells(const CellBlock& block, std::string& svg) {
    const Scene& scene = *block.scene;
    const bool outlines = block.shows_outlines();
    const double across = block.size / (block.is_hexagonal() ? 2 : 1);
    const double tall = block.row_height() / (outlines && block.is_hexagonal() ? 3 : 1);
    const auto digits = [](double number) { return to_digits(number, 12); };
    svg += "<g transform=\"matrix(" + digits(across) + " 0 0 " + digits(tall) + " " + digits(block.corner.x) +
           " " + digits(outlines ? block.corner.y : block.center({0, 0}).y) + ")\" " +
           (outlines ? R"(stroke="#fff" stroke-width=")" + digits(0.8 / across)
                     : R"(shape-rendering="crispEdges)") +
           "\">\n";
    std::vector<SvgPath> paths;
    paths.reserve(scene.palette.size());
    for (const Scene::Key& key : scene.palette) {
        paths.emplace_back((outlines ? "fill=\"" : "stroke=\"") + svg_color(key.color) + "\"");
    }
    if (outlines) {
        add_outlines(block, paths);
    } else {
        add_runs(block, paths);
    }
    std::size_t longest = 0;
    for (std::size_t shade = 0; shade < paths.size(); ++shade) {
        longest = paths[shade].size() > paths[longest].size() ? shade : longest;
    }
    if (!outlines) {
        // The shade that would take the most to describe is one rectangle under the others.
        svg += R"(<rect y="-0.5" width=")" + digits(block.width() / across) + "\" height=\"" +
               std::to_string(block.rows()) + "\" fill=\"" + svg_color(scene.palette[longest].color) +
               "\"/>\n";
    }
    for (std::size_t shade = 0; shade < paths.size(); ++shade) {
        if (outlines || shade != longest) {
            paths[shade].append_to(svg);
        }
    }
    svg += "</g>\n";
}

template <class = void>
void write_stroke(const Stroke& stroke, std::string& svg) {
    SvgPath path("stroke=\"" + svg_color(stroke.color) + "\" stroke-width=\"" + tenths(stroke.width) + "\"");
    const auto add = [&](const char* command, Spot spot) {
        path.add(command, tenths(spot.x));
        path.add(" ", tenths(spot.y));
    };
    for (const std::vector<Spot>& line : stroke.lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            if (path.make_room() || index == 1) {
                add("M", line[index - 1]);
            }
            add(" ", line[index]);
        }
    }
    path.append_to(svg);
}

template <class = void>
[[nodiscard]] std::string svg_of(const Drawing& drawing) {
    const std::string width = std::to_string(drawing.width);
    const std::string height = std::to_string(drawing.height);
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + "\" height=\"" + height +
                      "\" viewBox=\"0 0 " + width + " " + height + "\">\n" +
                      R"(<rect width="100%" height="100%" fill="#fff"/>)" + "\n";
    for (const CellBlock& block : drawing.maps) {
        write_cells(block, svg);
    }
    svg += "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    for (const Stroke& stroke : drawing.strokes) {
        write_stroke(stroke, svg);
    }
    svg += "</g>\n";
    for (const Caption& caption : drawing.captions) {
        svg += "<text transform=\"translate(" + tenths(caption.center.x) + " " + tenths(caption.center.y) +
               ")rotate(" + tenths(caption.angle * 180 / std::numbers::pi) +
               R"x()" y="4" text-anchor="middle" font-family="sans-serif" font-size="11" stroke="#fff" )x" +
               R"(stroke-width="3" stroke-linejoin="round" paint-order="stroke" fill=")" +
               svg_color(colors::roadblock) + "\">" + xml_text(caption.text) + "</text>\n";
    }
    for (const Dot& dot : drawing.dots) {
        svg += "<rect x=\"" + tenths(dot.center.x - dot.radius) + "\" y=\"" +
               tenths(dot.center.y - dot.radius) + "\" width=\"" + tenths(2 * dot.radius) + "\" height=\"" +
               tenths(2 * dot.radius) + "\" rx=\"" + tenths(dot.is_square ? 0 : dot.radius) + "\" fill=\"" +
               svg_color(dot.color) + "\"/>\n";
    }
    svg += R"(<g font-family="sans-serif" font-size="14" fill=")" + svg_color(colors::ink) +
           R"(" stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke">)" + "\n";
    for (const Label& label : drawing.labels) {
        svg += "<text x=\"" + tenths(label.anchor.x + label.room) + "\" y=\"" + tenths(label.anchor.y + 5) +
               (label.room > 0 ? R"(" text-anchor="end">)" : "\">") + xml_text(label.text) + "</text>\n";
    }
    svg += "</g>\n</svg>\n";
    return svg;
}

} // namespace swiftroute::detail
