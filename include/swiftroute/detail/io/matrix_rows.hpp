// Which lines of a text matrix are its rows. The rule: a line above the rows is skipped only if it
// cannot be one of them, and no line after the first row is skipped unless it is blank.
#pragma once

#include <swiftroute/detail/io/fields.hpp>
#include <swiftroute/detail/io/values.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

namespace swiftroute::detail {

using Lines = std::span<const std::string_view>;

template <class = void>
[[nodiscard]] std::size_t count_values(const Fields& fields) {
    return static_cast<std::size_t>(std::count_if(fields.begin(), fields.end(), is_value));
}

template <class = void>
[[nodiscard]] bool is_mostly_values(const Fields& fields) {
    return 2 * count_values(fields) > fields.size();
}

template <class = void>
[[nodiscard]] bool is_all_values(std::string_view line) {
    const Fields fields = fields_of(line);
    return !fields.empty() && count_values(fields) == fields.size();
}

/// Whether a line begins as a comment does. One that begins with `# ` may still be a row.
[[nodiscard]] inline bool looks_like_comment(std::string_view line) {
    line = trimmed(line);
    return (line.starts_with("# ") && !holds_only(line, "#.SG ")) || line.starts_with("//") ||
           line.starts_with('%');
}

/// Whether each character is a cell. Rows with no separators are otherwise one column of numbers.
template <class = void>
[[nodiscard]] bool is_drawing(Lines rows, bool is_unit) {
    bool shows_drawing = false;
    for (std::string_view row : rows) {
        row = trimmed(row);
        if (row.find_first_of(",; \t\"") != std::string_view::npos) {
            return false;
        }
        // Without costs, `0.0` and `1.0` are numbers. With them, only marks show that `12` is two cells.
        if (is_unit && row.size() > 2 && row[1] == '.' && is_digit(row[0]) && number_in(row)) {
            return false;
        }
        shows_drawing =
            shows_drawing || is_unit || (row.size() > 1 && (holds(row, "#") || holds_only(row, marks)));
    }
    return shows_drawing;
}

/// Whether these are 0, 1, 2, ... or 1, 2, 3, ...
template <class = void>
[[nodiscard]] bool counts_up(const Fields& labels) {
    const double first = !labels.empty() && labels[0] == "1" ? 1 : 0;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (number_in(labels[index]) != first + static_cast<double>(index)) {
            return false;
        }
    }
    return true;
}

template <class = void>
[[nodiscard]] Fields first_column(Lines rows) {
    Fields column;
    for (const std::string_view row : rows) {
        const Fields fields = fields_of(row);
        column.push_back(fields.empty() ? row : fields[0]);
    }
    return column;
}

/// Whether the first row is a header and the first column an index, as pandas and R write them: the
/// corner is empty, and the rest is not just a row that lacks its first value.
template <class = void>
[[nodiscard]] bool has_header_and_index(Lines rows) {
    Fields header = fields_of(rows[0]);
    if (rows.size() < 2 || header.empty() || !header[0].empty()) {
        return false;
    }
    drop_first(1, header);
    const Fields index = first_column(rows.subspan(1));
    return count_values(header) == 0 || (counts_up(header) && (counts_up(index) || count_values(index) == 0));
}

/// Compares the lines at the top of a file with a line that is certainly a row.
template <class = void>
class TitleFinder {
public:
    TitleFinder(Lines lines, bool is_unit) : lines_(lines) {
        while (sample_ + 1 < lines.size() &&
               (looks_like_comment(lines[sample_]) || !is_all_values(lines[sample_]))) {
            ++sample_;
        }
        const bool is_drawn =
            trimmed(lines[sample_]).size() > 1 && is_drawing(lines.subspan(sample_), is_unit);
        separator_ = is_drawn ? drawn : separator_of(lines[sample_]);
        width_ = fields_of(lines[sample_], separator_).size();
        for (std::size_t index = lines.size(); sample_ > 0 && last_with_mark_ == 0 && index-- > 0;) {
            last_with_mark_ = holds(lines[index], "#") && is_all_values(lines[index]) ? index : 0;
        }
        const Fields column = sample_ > 0 ? first_column(lines.subspan(sample_)) : Fields();
        may_have_index_ = column.size() > 1 && separator_ != drawn && counts_up(column);
    }

    /// How many lines at the top are titles or comments. That is all of them if even the last has no value.
    [[nodiscard]] std::size_t count() const {
        std::size_t index = 0;
        while (index < sample_ && !could_be_row(index)) {
            ++index;
        }
        const std::string_view first = lines_[index];
        const bool has_no_value =
            first.find_first_of(marks_and_digits) == std::string_view::npos && !is_all_values(first);
        return index + 1 == lines_.size() && has_no_value ? lines_.size() : index;
    }

private:
    [[nodiscard]] bool could_be_row(std::size_t index) const {
        const std::string_view line = trimmed(lines_[index]);
        const Fields own = fields_of(lines_[index]);
        if (own.empty()) {
            return index == 0; // Otherwise it is the gap below a title.
        }
        const Fields fields = fields_of(lines_[index], separator_);
        if (looks_like_comment(line)) {
            return begins_with_roadblock(index, fields) && (fields.size() == width_ || is_all_values(line));
        }
        if (is_mostly_values(fields) || is_mostly_values(own)) {
            return true;
        }
        if (separator_ == drawn) {
            return own[0].size() == width_ && (own.size() == 1 || is_value(own[0]));
        }
        // Rows may differ in their separators, and a header above an index may be one field short.
        return fields.size() == width_ || count_values(fields) >= width_ ||
               (separator_of(line) != ' ' && own.size() == width_) ||
               (may_have_index_ && fields.size() + 1 == width_);
    }

    /// Between spaces, the `#` of `# 2 3` is a roadblock only where the file has other marks.
    [[nodiscard]] bool begins_with_roadblock(std::size_t index, const Fields& fields) const {
        const auto is_mark = [](std::string_view field) { return field == "#" || field == "."; };
        const bool has_marks =
            index < last_with_mark_ || std::any_of(fields.begin() + 1, fields.end(), is_mark);
        return fields[0] == "#" && separator_ != drawn && (separator_ != ' ' || has_marks);
    }

    Lines lines_;
    std::size_t sample_ = 0; // The first line that holds only values, or else the last line.
    char separator_ = drawn;
    std::size_t width_ = 0;
    std::size_t last_with_mark_ = 0; // The last line of values that has a `#`.
    bool may_have_index_ = false;
};

/// A file's lines, without titles, blank lines, and the first `skipped` lines of any kind.
template <class = void>
[[nodiscard]] Fields rows_of_lines(TextFile& file, std::size_t skipped, bool is_unit) {
    Fields rows;
    file.rewind();
    // A spreadsheet saves an empty row as a line of separators, which may be tabs.
    for (std::size_t count = 0; const auto line = file.next_raw_line(); ++count) {
        if (count >= skipped && (!trimmed(*line).empty() || holds(*line, "\t"))) {
            rows.push_back(*line);
        }
    }
    while (!rows.empty() && holds_only(rows.back(), separators)) {
        rows.pop_back();
    }
    if (!rows.empty()) {
        if (separator_of(rows.back()) != '\t') {
            std::erase_if(rows, [](std::string_view line) { return trimmed(line).empty(); });
        }
        drop_first(TitleFinder<>(rows, is_unit).count(), rows);
    }
    return rows;
}

} // namespace swiftroute::detail
