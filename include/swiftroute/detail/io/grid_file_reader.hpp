// Reading the cells and links of swiftroute's own file format.
#pragma once

#include <swiftroute/detail/io/grid_file_header.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace swiftroute::detail::grid_file {

/// All of a file, checked, in memory that is in proportion to the file and not to its grid.
template <class = void>
class Reader {
public:
    /// Refuses a file that a grid with these `moves` and `costs` cannot hold.
    Reader(TextFile& file, MoveType moves, CostType costs)
        : file_(&file), info_(read_header(file)), wanted_(costs),
          layout_(Layout(info_.rows, info_.cols, moves == MoveType::hex).with(info_.wrapping)) {
        if (moves != info_.moves) {
            file.fail_whole(concat("holds a grid whose moves are '", name_of(info_.moves, move_names),
                                   "', not '", name_of(moves, move_names),
                                   "': read it into that type of grid, which read_map_info gives"));
        }
        for (int row = 0; row < info_.rows; ++row) {
            read_row(row);
        }
        read_links();
    }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }

    /// The cell across a side, which is off the map at an edge that does not wrap.
    [[nodiscard]] Cell across(Cell cell, Direction side) const {
        return layout_.wrapped(layout_.neighbor(cell, Hex::steps[side])); // Its first four are a square's.
    }

private:
    void read_row(int row) {
        Line line(*file_);
        if (line.take_if("links") || line.take_if("end")) {
            file_->fail(concat("the cells end after ", row, " rows, but the header gives ", info_.rows));
        }
        int col = 0;
        while (!line.is_done()) {
            runs_.push_back(parse_run({row, col}, line.take()));
            col += runs_.back().area.cols;
        }
        if (col != info_.cols) {
            file_->fail(concat("the row has ", col, " cells, but the header gives ", info_.cols));
        }
    }

    /// `word` is [COUNT*][MARK][COST][:SIDES].
    [[nodiscard]] Run parse_run(Cell first, std::string_view word) const {
        Run run{{first, 1, 1}, {}};
        std::string_view rest = word;
        if (const std::size_t star = rest.find('*'); star != std::string_view::npos) {
            run.area.cols = parse_integer<int>(rest.substr(0, star)).value_or(0);
            rest.remove_prefix(star + 1);
        }
        if (run.area.cols < 1) {
            fail(run, word, "does not begin with a count of 1 or more");
        }
        if (run.area.cols > info_.cols - first.col) {
            fail(run, word, concat("goes past the end of a row of ", info_.cols, " cells"));
        }
        if (const std::size_t colon = rest.find(':'); colon != std::string_view::npos) {
            run.contents.forbidden = parse_sides(run, word, rest.substr(colon + 1));
            rest = rest.substr(0, colon);
        }
        const bool has_mark = rest.starts_with('#') || rest.starts_with('!') || rest == ".";
        if (has_mark) {
            run.contents.state = static_cast<State>(rest.front());
            rest.remove_prefix(1);
        }
        if (!has_mark || !rest.empty()) {
            run.contents.cost_when_open = parse_cost(run, word, rest);
        }
        if (run.contents.state == State::blocked_by_cost &&
            (info_.costs == CostType::unit || wanted_ == CostType::unit)) {
            fail(run, word, "is blocked by its cost, as only a grid with costs can be");
        }
        return run;
    }

    [[nodiscard]] MoveSet parse_sides(const Run& run, std::string_view word, std::string_view digits) const {
        const std::string_view known = side_digits(info_.moves);
        if (digits.empty() || !holds_only(digits, known)) {
            fail(run, word, concat("must have sides from among ", known, " after its colon"));
        }
        const Cell first = run.area.corner;
        MoveSet sides = 0;
        for (const char digit : digits) {
            const auto side = static_cast<Direction>(known.find(digit));
            if (!layout_.contains(across(first, side)) ||
                !layout_.contains(across({first.row, first.col + run.area.cols - 1}, side))) {
                fail(run, word, "forbids a move off the map");
            }
            sides |= only(side);
        }
        return sides;
    }

    [[nodiscard]] double parse_cost(const Run& run, std::string_view word, std::string_view digits) const {
        const auto number = parse_number(digits);
        if (!number) {
            fail(run, word, "is not '.', '#', '!' or a cost with a point for decimals");
        }
        const auto cost = stored_as(info_.costs, *number);
        if (!cost) {
            fail(run, word, concat("is not a cost of the header's type, ", name_of(info_.costs, cost_names)));
        }
        if (stored_as(wanted_, *cost) != cost) {
            fail(run, word,
                 concat("a grid of ", name_of(wanted_, cost_names),
                        " costs cannot hold: read it into one of ", name_of(info_.costs, cost_names)));
        }
        return *cost;
    }

    void read_links() {
        const int count = read_count(*file_, "links");
        for (int index = 0; index < count; ++index) {
            Line line(*file_);
            if (line.take_if("end")) {
                file_->fail(concat("the links end after ", index, " of ", count));
            }
            links_.push_back(parse_link(line));
        }
        Line(*file_).expect("end").expect_end();
        Line(*file_).expect_end();
        std::sort(links_.begin(), links_.end(), comes_before);
        const auto twice = std::adjacent_find(
            links_.begin(), links_.end(), [](const Link& a, const Link& b) { return !comes_before(a, b); });
        if (twice != links_.end()) {
            file_->fail_whole(concat("gives the link from ", twice->from, " to ", twice->to, " twice"));
        }
    }

    [[nodiscard]] Link parse_link(Line& line) const {
        const auto take_end = [&] {
            const Cell cell{line.take_whole("a link's row"), line.take_whole("a link's column")};
            if (!layout_.contains(cell)) {
                file_->fail(concat("the link's end ", cell, " is outside the ", info_.rows, " x ", info_.cols,
                                   " grid"));
            }
            return cell;
        };
        const Link link{take_end(), take_end(), line.take_number("a link's cost")};
        line.expect_end();
        if (link.from == link.to) {
            file_->fail(concat("the link joins ", link.from, " to itself"));
        }
        if (!is_valid_cost<double>(link.cost)) {
            file_->fail(
                concat("the link costs ", link.cost, ", but must cost more than 0 and at most 1e298"));
        }
        return link;
    }

    [[noreturn]] void fail(const Run& run, std::string_view word, const std::string& problem) const {
        file_->fail(concat("cell ", run.area.corner, " holds ", excerpt(word), ", which ", problem));
    }

    TextFile* file_;
    MapInfo info_;
    CostType wanted_;
    Layout layout_;
    std::vector<Run> runs_;
    std::vector<Link> links_;
};

/// Gives a grid that has a run's roadblocks and open costs the rest of it: closed costs and forbidden moves.
template <GridKind G>
void add_details(G& grid, const Run& run, const Reader<>& reader) {
    const Contents contents = run.contents;
    if constexpr (!std::same_as<typename G::cost_type, Unit>) {
        if (contents.state == State::blocked_by_cost) {
            grid.set_cost(run.area, blocked);
        } else if (contents.state == State::closed && contents.cost_when_open != 1) {
            grid.set_cost(run.area, contents.cost_when_open);
        }
    }
    for (Direction side = 0; side < G::moves_type::sides; ++side) {
        if (has(contents.forbidden, side)) {
            for_each_cell_in(run.area, [&](Cell cell) { grid.forbid(cell, reader.across(cell, side)); });
        }
    }
}

/// Checks the whole file before it takes memory for the grid.
template <GridKind G>
[[nodiscard]] G read(TextFile& file) {
    const Reader<> reader(file, move_type_of<typename G::moves_type>(),
                          cost_type_of<typename G::cost_type>());
    const Run* next = reader.runs().data();
    int cells_left = 0;
    double cost = 1;
    G grid = G::from_function(reader.layout().rows(), reader.layout().cols(), [&](Cell) {
        if (cells_left == 0) {
            cost = next->contents.state == State::closed ? blocked : next->contents.cost_when_open;
            cells_left = (next++)->area.cols;
        }
        --cells_left;
        return cost;
    });
    grid.wrap(reader.layout().wrapping());
    for (const Run& run : reader.runs()) {
        add_details(grid, run, reader);
    }
    for (const Link& link : reader.links()) {
        grid.link(link.from, link.to, link.cost);
    }
    return grid;
}

} // namespace swiftroute::detail::grid_file
