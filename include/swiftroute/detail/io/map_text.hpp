// The text of the files that the library writes.
#pragma once

#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/field.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/io/frame.hpp>

#include <concepts>
#include <string>

namespace swiftroute::detail {

template <GridKind G>
void require_format_holds(const G& grid, bool is_matrix) {
    const auto cannot_hold = [](const std::string& part) {
        refuse("only MapFormat::swiftroute can hold ", part);
    };
    grid.for_each_forbidden_move(
        [&](Cell from, Cell to) { cannot_hold(concat("the forbidden move from ", from, " to ", to)); });
    grid.for_each_link(
        [&](Cell from, Cell to, double) { cannot_hold(concat("the link from ", from, " to ", to)); });
    if (grid.wrapping() != Wrap::none) {
        cannot_hold("wrapped edges");
    }
    if constexpr (!std::same_as<typename G::cost_type, Unit>) {
        grid.for_each_cell([&](Cell cell) {
            if (grid.cost_when_open(cell) != 1 && !grid.is_open(cell)) {
                cannot_hold(
                    concat("the cost of ", grid.cost_when_open(cell), " under the roadblock at ", cell));
            }
            if (grid.cost_when_open(cell) != 1 && !is_matrix) {
                refuse("a Moving AI map cannot hold the cost of ", grid.cost(cell), " at ", cell,
                       ": write a matrix");
            }
        });
    }
}

/// A matrix, or else a Moving AI map.
template <GridKind G>
[[nodiscard]] std::string map_text(const G& grid, bool is_matrix) {
    using Cost = typename G::cost_type;
    require_format_holds(grid, is_matrix);
    std::string text =
        is_matrix ? "" : concat("type octile\nheight ", grid.rows(), "\nwidth ", grid.cols(), "\nmap\n");
    grid.for_each_cell([&](Cell cell) {
        if (!is_matrix || std::same_as<Cost, Unit>) {
            text += (is_matrix ? "10" : "@.")[grid.is_open(cell) ? 1 : 0];
        } else if constexpr (!std::same_as<Cost, Unit>) {
            text += grid.is_open(cell) ? exact_digits(grid.cost(cell)) : "inf";
        }
        // A lone column gets commas too, or `12` could be taken for two cells.
        if (is_matrix && (cell.col + 1 < grid.cols() || grid.cols() == 1)) {
            text += ',';
        }
        if (cell.col + 1 == grid.cols()) {
            text += '\n';
        }
    });
    return text;
}

template <class = void>
[[nodiscard]] std::string esri_text(const DistanceField& field, const Frame& frame, double scale) {
    require_scale(scale);
    require_frame_fits(frame, "field", field.rows(), field.cols());
    if (frame.yaw() != 0) {
        refuse("an ESRI grid cannot hold the frame's yaw of ", frame.yaw());
    }
    std::string text = "ncols " + std::to_string(frame.cols()) + "\nnrows " + std::to_string(frame.rows()) +
                       "\nxllcorner " + exact_digits(frame.origin().x) + "\nyllcorner " +
                       exact_digits(frame.origin().y) + "\ncellsize " + exact_digits(frame.resolution()) +
                       "\nNODATA_value -9999\n";
    for (int line = 0; line < field.rows(); ++line) {
        const int row = frame.row_order() == RowOrder::top_down ? line : field.rows() - 1 - line;
        for (int col = 0; col < field.cols(); ++col) {
            const double value = field.distance({row, col}) * scale;
            text += value == blocked ? "-9999" : exact_digits(value);
            text += col + 1 < field.cols() ? ' ' : '\n';
        }
    }
    return text;
}

} // namespace swiftroute::detail
