// Recognizing swiftroute's own file format, and reading its header.
#pragma once

#include <swiftroute/detail/io/grid_file.hpp>
#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/detail/io/text_file.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace swiftroute::detail::grid_file {

/// Whether a file begins with the signature, or is all that is left of one that did.
[[nodiscard]] inline bool has_signature(const TextFile& file) {
    std::string_view rest = file.text();
    const std::string_view first = take_word(rest);
    return is_keyword(first, signature) || (rest.empty() && signature.starts_with(first));
}

/// The words of the file's next line that is not a comment, taken one by one.
class Line {
public:
    explicit Line(TextFile& file) : file_(&file) {
        do {
            rest_ = file.next_line().value_or("");
        } while (rest_.starts_with("//"));
    }

    [[nodiscard]] bool is_done() const { return rest_.empty(); }
    [[nodiscard]] std::string_view take() { return take_word(rest_); }

    [[nodiscard]] bool take_if(std::string_view keyword) {
        std::string_view after = rest_;
        const bool is_next = is_keyword(take_word(after), keyword);
        rest_ = is_next ? after : rest_;
        return is_next;
    }

    Line& expect(std::string_view keyword) {
        if (!take_if(keyword)) {
            file_->fail(concat("expected '", keyword, "', not ", excerpt(rest_)));
        }
        return *this;
    }

    void expect_end() const {
        if (!is_done()) {
            file_->fail(concat("expected the end of the line, not ", excerpt(rest_)));
        }
    }

    [[nodiscard]] int take_whole(const char* role) {
        const std::string_view word = take();
        const int value = parse_integer<int>(word).value_or(-1);
        if (value < 0) {
            fail(role, word, "a whole number from 0 to 2147483647");
        }
        return value;
    }

    [[nodiscard]] double take_number(const char* role) {
        const std::string_view word = take();
        const auto value = parse_number(word);
        if (!value) {
            fail(role, word, "a number, with a point for decimals");
        }
        return *value;
    }

    template <class Enumeration, std::size_t Count>
    [[nodiscard]] Enumeration take_name(const char* role, const std::array<std::string_view, Count>& names) {
        std::string choices = "one of:";
        for (std::size_t index = 0; index < Count; ++index) {
            if (take_if(names[index])) {
                return static_cast<Enumeration>(index);
            }
            choices.append(" ").append(names[index]);
        }
        fail(role, take(), choices);
    }

private:
    [[noreturn]] void fail(const char* role, std::string_view word, const std::string& expected) const {
        file_->fail(concat(role, " is ", excerpt(word), ", but must be ", expected));
    }

    const TextFile* file_;
    std::string_view rest_;
};

/// Reads a line that holds `keyword` and a whole number.
[[nodiscard]] inline int read_count(TextFile& file, const char* keyword) {
    Line line(file);
    const int count = line.expect(keyword).take_whole(keyword);
    line.expect_end();
    return count;
}

template <class Enumeration, std::size_t Count>
[[nodiscard]] Enumeration read_name(TextFile& file, const char* keyword,
                                    const std::array<std::string_view, Count>& names) {
    Line line(file);
    const auto value = line.expect(keyword).template take_name<Enumeration>(keyword, names);
    line.expect_end();
    return value;
}

/// The version is looked at first, since a later one may end in another way.
inline void require_whole_and_known(TextFile& file) {
    Line line(file);
    const std::string_view stated = line.take_if(signature) ? line.take() : "";
    const int number = parse_integer<int>(stated).value_or(0);
    if (number > version) {
        file.fail(concat("the file is of version ", number, ", and this release of swiftroute reads only ",
                         version, ": use a later release"));
    }
    const std::string_view text = trimmed(file.text());
    if (!is_keyword(text.substr(text.find_last_of(spaces) + 1), "end")) {
        file.fail_whole("is cut short, or has been added to: its last line must be 'end'");
    }
    if (number != version) {
        file.fail(concat("the version is ", excerpt(stated), ", but must be ", version));
    }
    line.expect_end();
}

[[nodiscard]] inline Frame read_frame_values(const TextFile& file, Line& line, int rows, int cols) {
    const double resolution = line.take_number("the resolution");
    const Point origin{line.take_number("the origin's x"), line.take_number("the origin's y")};
    const double yaw = line.take_number("the yaw");
    const auto order = line.take_name<RowOrder>("the row order", row_order_names);
    line.expect_end();
    if (resolution <= 0 || !std::isfinite(origin.x + origin.y + yaw)) {
        file.fail(resolution <= 0 ? "the resolution must be above zero" : "the origin is too far from zero");
    }
    return {rows, cols, resolution, origin, yaw, order};
}

/// Reads up to the line `cells`, and that too.
[[nodiscard]] inline MapInfo read_header(TextFile& file) {
    require_whole_and_known(file);
    MapInfo info;
    info.rows = read_count(file, "rows");
    info.cols = read_count(file, "cols");
    if (!is_valid_size(info.rows, info.cols)) {
        file.fail(describe_bad_size(info.rows, info.cols));
    }
    info.moves = read_name<MoveType>(file, "moves", move_names);
    info.costs = read_name<CostType>(file, "costs", cost_names);
    info.wrapping = read_name<Wrap>(file, "wrap", wrap_names);
    if (info.moves == MoveType::hex && info.rows % 2 != 0 && joins_rows(info.wrapping)) {
        file.fail(concat("hexes can wrap only an even number of rows, not ", info.rows));
    }
    Line line(file);
    if (line.take_if("frame")) {
        info.frame = read_frame_values(file, line, info.rows, info.cols);
        line = Line(file);
    }
    line.expect("cells").expect_end();
    return info;
}

} // namespace swiftroute::detail::grid_file
