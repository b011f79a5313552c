// Reading ESRI ASCII grids: a header of keys, then the values from the north row on.
#pragma once

#include <swiftroute/detail/io/matrix_rows.hpp>
#include <swiftroute/detail/io/values.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/io/frame.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace swiftroute::detail {

template <class = void>
class EsriFile {
public:
    /// Looks for the header's keys in the lines above the first line of values.
    explicit EsriFile(TextFile& file) : file_(&file) {
        while (const auto line = file.next_line()) {
            if (!read_keys(*line) && !looks_like_comment(*line) && is_mostly_values(fields_of(*line))) {
                break;
            }
        }
        file.rewind();
    }

    [[nodiscard]] bool has_size() const { return !header_[ncols].empty() || !header_[nrows].empty(); }
    /// As the header gives it, or else empty.
    [[nodiscard]] std::string_view stated_no_data() const { return header_[nodata_value]; }

    /// Checks that the file holds every value before it takes memory for the grid.
    template <GridKind G>
    [[nodiscard]] G read_grid() {
        using Costs = CostReader<typename G::cost_type>;
        check_size();
        Costs cost_of(*file_, no_data());
        G grid = G::from_function(rows_, cols_, [&](Cell cell) {
            const std::string_view word = take_word(values_);
            const double cost = cost_of(word);
            if (cost == 0) {
                const bool is_number = number_in(word).has_value();
                fail_value(word, cell,
                           is_number && !Costs::is_unit && *number_in(word) <= 0
                               ? "is not a cost: a roadblock is the NODATA_value, and read_esri_grid reads "
                                 "any numbers"
                               : concat(cost_of.problem(), is_number && Costs::is_unit ? read_as_costs : ""));
            }
            return cost;
        });
        cost_of.finish();
        return grid;
    }

    /// The numbers as they are, with `blocked` for no data.
    template <class Numbers>
    [[nodiscard]] Numbers read_numbers() {
        check_size();
        NumberReader number_of(*file_, no_data());
        Numbers numbers;
        numbers.reserve(row_major_index({rows_, 0}, cols_));
        for_each_cell_in({{0, 0}, rows_, cols_}, [&](Cell cell) {
            const std::string_view word = take_word(values_);
            const auto number = number_of(word);
            if (!number) {
                fail_value(word, cell, "is not a number");
            }
            numbers.push_back(*number);
        });
        number_of.require_clear_marks();
        return numbers;
    }

    [[nodiscard]] Frame frame() {
        read_size();
        const bool has_sides = header_[cellsize].empty() && !header_[dx].empty();
        const double size = number(has_sides ? dx : cellsize);
        require(size > 0, has_sides ? dx : cellsize, "above zero");
        require(!has_sides || number(dy) == size, dy, "equal to 'dx', since a frame has square cells");
        const auto edge = [&](Key corner, Key center) {
            require(header_[corner].empty() || header_[center].empty(), center,
                    "left out where the corner is given");
            return header_[center].empty() ? number(corner) : number(center) - size / 2;
        };
        const Point origin{edge(xllcorner, xllcenter), edge(yllcorner, yllcenter)};
        if (!std::isfinite(origin.x + origin.y)) {
            file_->fail_whole("the header's corner is too far from zero");
        }
        return {rows_, cols_, size, origin};
    }

private:
    enum Key : std::uint8_t {
        ncols,
        nrows,
        xllcorner,
        xllcenter,
        yllcorner,
        yllcenter,
        cellsize,
        dx,
        dy,
        nodata_value
    };
    static constexpr std::array<std::string_view, 10> names{
        "ncols",     "nrows",    "xllcorner", "xllcenter", "yllcorner",
        "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

    /// Reads the keys and their values at the start of a line, and says whether there was one.
    bool read_keys(std::string_view line) {
        for (bool has_key = false;; has_key = true) {
            const std::string_view word = line.substr(0, line.find_first_of(" \t,;:="));
            std::size_t key = 0;
            while (key < names.size() && !is_keyword(word, names[key])) {
                ++key;
            }
            const std::size_t value = line.find_first_not_of(" \t,;:=", word.size());
            if (key == names.size() || value == std::string_view::npos) {
                return has_key;
            }
            if (!header_[key].empty()) {
                file_->fail("'" + std::string(word) + "' is given twice");
            }
            line.remove_prefix(value);
            header_[key] = without_trailing_separators(take_word(line));
            values_ = file_->text().substr(static_cast<std::size_t>(line.data() - file_->text().data()));
        }
    }

    void require(bool is_met, Key key, const std::string& expected) const {
        if (!is_met) {
            file_->fail_at(header_[key], "'" + std::string(names[key]) + "' must be " + expected + ", not " +
                                             excerpt(header_[key]));
        }
    }

    [[nodiscard]] double number(Key key) const {
        if (header_[key].empty()) {
            file_->fail_whole("is not a whole ESRI ASCII grid: its header gives no '" +
                              std::string(names[key]) + "'");
        }
        const auto value = number_in(header_[key]);
        require(value.has_value(), key, "a number");
        return *value;
    }

    [[nodiscard]] std::string_view no_data() const {
        const std::string_view stated = stated_no_data();
        require(stated.empty() || number_in(stated) || is_nan(stated), nodata_value, "a number");
        return stated.empty() ? "-9999" : stated;
    }

    void read_size() {
        const auto side = [&](Key key) {
            const double cells = number(key);
            require(cells >= 0 && cells < 1e18 && cells == std::floor(cells), key, "a whole number of cells");
            return static_cast<std::int64_t>(cells);
        };
        const std::int64_t cols = side(ncols);
        const std::int64_t rows = side(nrows);
        if (!is_valid_size(rows, cols)) {
            file_->fail_at(header_[nrows], describe_bad_size(rows, cols));
        }
        rows_ = static_cast<int>(rows);
        cols_ = static_cast<int>(cols);
    }

    void check_size() {
        read_size();
        std::string_view rest = values_;
        if (const std::string_view first = take_word(rest);
            !first.empty() && !is_value(first) && !is_nan(first)) {
            file_->fail_at(first, excerpt(first) + " is neither a key of an ESRI ASCII grid nor a number");
        }
        std::size_t count = 0;
        for (rest = values_; !take_word(rest).empty();) {
            ++count;
        }
        if (count != row_major_index({rows_, 0}, cols_)) {
            file_->fail_whole("holds " + std::to_string(count) +
                              " values between spaces, but nrows x ncols is " + std::to_string(rows_) +
                              " x " + std::to_string(cols_));
        }
    }

    [[noreturn]] void fail_value(std::string_view word, Cell cell, const std::string& problem) const {
        file_->fail_at(word, "cell " + to_string(cell) + " holds " + excerpt(word) + ", which " + problem);
    }

    const TextFile* file_;
    std::array<std::string_view, names.size()> header_; // Each key's value as it is written.
    std::string_view values_;                           // Those not yet read.
    int rows_ = 0;
    int cols_ = 0;
};

} // namespace swiftroute::detail
