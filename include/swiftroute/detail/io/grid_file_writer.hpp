// Writing swiftroute's own file format.
#pragma once

#include <swiftroute/detail/io/grid_file.hpp>
#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace swiftroute::detail::grid_file {

template <class = void>
class Writer {
public:
    explicit Writer(const MapInfo& info)
        : info_(info),
          text_(concat(signature, " ", version, "\nrows ", info.rows, "\ncols ", info.cols, "\nmoves ",
                       name_of(info.moves, move_names), "\ncosts ", name_of(info.costs, cost_names),
                       "\nwrap ", name_of(info.wrapping, wrap_names), "\n")) {
        if (const std::optional<Frame>& frame = info.frame) {
            require_frame_fits(*frame, "grid", info.rows, info.cols);
            text_ += concat("frame ", exact_digits(frame->resolution()), " ", exact_digits(frame->origin().x),
                            " ", exact_digits(frame->origin().y), " ", exact_digits(frame->yaw()), " ",
                            name_of(frame->row_order(), row_order_names), "\n");
        }
        text_ += "cells\n";
    }

    SWIFTROUTE_NOINLINE void add(const Run& run) {
        const auto [cost, forbidden, state] = run.contents;
        if (run.area.cols > 1) {
            text_.append(std::to_string(run.area.cols)).push_back('*');
        }
        if (state != State::open || cost == 1) {
            text_ += static_cast<char>(state);
        }
        if (cost != 1) {
            text_ += digits_of(cost);
        }
        if (forbidden != 0) {
            text_ += ':';
            const std::string_view digits = side_digits(info_.moves);
            for (Direction side = 0; side < digits.size(); ++side) {
                text_.append(has(forbidden, side) ? 1 : 0, digits[side]);
            }
        }
        text_ += run.area.corner.col + run.area.cols < info_.cols ? ' ' : '\n';
    }

    /// No line break follows the last word, so that a file which lacks even one byte is refused.
    [[nodiscard]] std::string finish(std::vector<Link> links) {
        std::sort(links.begin(), links.end(), comes_before);
        text_ += concat("links ", links.size(), "\n");
        for (const Link& link : links) {
            text_ += concat(link.from.row, " ", link.from.col, " ", link.to.row, " ", link.to.col, " ",
                            exact_digits(link.cost), "\n");
        }
        return std::move(text_ += "end");
    }

private:
    /// Printing a number is slow, and a road has the same cost in row after row.
    [[nodiscard]] const std::string& digits_of(double cost) {
        constexpr std::size_t most_kept = 1U << 16U;
        if (digits_.size() == most_kept) {
            digits_.clear();
        }
        std::string& digits = digits_[cost];
        if (digits.empty()) {
            digits = info_.costs == CostType::float32 ? float_digits(cost) : exact_digits(cost);
        }
        return digits;
    }

    /// A `float` needs fewer digits than the `double` that equals it.
    [[nodiscard]] static std::string float_digits(double cost) {
        for (const int count : {7, 9}) {
            if (std::string digits = to_digits(cost, count);
                stored_as(CostType::float32, parse_number(digits).value_or(0)) == cost) {
                return digits;
            }
        }
        return exact_digits(cost); // The highest `float` has been rounded up, out of range.
    }

    MapInfo info_;
    std::string text_;
    std::unordered_map<double, std::string> digits_;
};

template <CostKind Cost, MoveKind Moves>
[[nodiscard]] std::string text_of(const Grid<Cost, Moves>& grid, const std::optional<Frame>& frame) {
    const Layout layout = grid.graph().layout;
    const auto contents_of = [&](Cell cell) {
        const State if_closed = grid.is_blocked_by_cost(cell) ? State::blocked_by_cost : State::closed;
        Contents contents{grid.cost_when_open(cell), 0, grid.is_open(cell) ? State::open : if_closed};
        for (Direction side = 0; side < Moves::sides; ++side) {
            contents.forbidden |= grid.passability().is_forbidden(layout.node(cell), side) ? only(side) : 0;
        }
        return contents;
    };
    Writer<> writer(
        {grid.rows(), grid.cols(), move_type_of<Moves>(), cost_type_of<Cost>(), grid.wrapping(), frame});
    Run run{{{0, 0}, 1, 0}, contents_of({0, 0})};
    grid.for_each_cell([&](Cell cell) {
        if (const Contents contents = contents_of(cell);
            contents != run.contents || cell.row != run.area.corner.row) {
            writer.add(std::exchange(run, {{cell, 1, 0}, contents}));
        }
        ++run.area.cols;
    });
    writer.add(run);
    std::vector<Link> links;
    grid.for_each_link([&](Cell from, Cell to, double cost) { links.push_back({from, to, cost}); });
    return writer.finish(std::move(links));
}

} // namespace swiftroute::detail::grid_file
