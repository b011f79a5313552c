// Splitting a row of a text matrix into fields.
#pragma once

#include <swiftroute/detail/io/words.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace swiftroute::detail {

using Fields = std::vector<std::string_view>;

inline constexpr std::string_view separators = ",; \t\r\n\f\v";

/// In place of a separator: each character is a field.
inline constexpr char drawn = 0;

[[nodiscard]] inline std::string_view without_trailing_separators(std::string_view row) {
    return row.substr(0, row.find_last_not_of(separators) + 1);
}

/// A semicolon, a tab or a comma: the first of these that the row has outside quotes. Otherwise a space.
[[nodiscard]] inline char separator_of(std::string_view row) {
    row = trimmed(without_trailing_separators(row));
    std::string outside_quotes;
    if (holds(row, "\"")) {
        bool is_quoted = false;
        for (const char letter : row) {
            is_quoted = is_quoted != (letter == '"');
            outside_quotes += is_quoted ? '"' : letter;
        }
        row = outside_quotes;
    }
    if (holds(row, ";")) {
        return ';';
    }
    // A tab after a comma or a line break only indents.
    if (holds(row, "\t") && !holds(row, ",\t") && !holds(row, "\n")) {
        return '\t';
    }
    return holds(row, ",") ? ',' : ' ';
}

[[nodiscard]] inline std::string_view unquoted(std::string_view field) {
    field = trimmed(field);
    const bool is_quoted =
        field.size() >= 2 && field[0] == field.back() && (field[0] == '"' || field[0] == '\'');
    return is_quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

/// Calls `visit` with each field, without its quotes. Separators at the end of the row make no fields.
template <class Visit>
void for_each_field(std::string_view row, char separator, Visit visit) {
    row = without_trailing_separators(row);
    const auto separates = [&](char letter) {
        return separator == ' ' ? is_space(letter) : letter == separator;
    };
    if (separator == drawn) {
        for (const char& letter : trimmed(row)) {
            visit(std::string_view(&letter, 1));
        }
        return;
    }
    for (std::size_t first = 0; first < row.size();) {
        // Most fields are one character long.
        while (first + 2 < row.size() && row[first + 1] == separator && row[first] > '"' &&
               row[first] != separator) {
            visit(std::string_view(&row[first], 1));
            first += 2;
        }
        std::size_t end = first;
        for (bool is_quoted = false; end < row.size() && (is_quoted || !separates(row[end])); ++end) {
            is_quoted = is_quoted != (row[end] == '"');
        }
        const std::string_view field(&row[first], end - first);
        if (!field.empty() || separator != ' ') {
            visit(unquoted(field));
        }
        first = end + 1;
    }
}

template <class = void>
[[nodiscard]] Fields fields_of(std::string_view row, char separator) {
    Fields fields;
    for_each_field(row, separator, [&](std::string_view field) { fields.push_back(field); });
    return fields;
}

template <class = void>
[[nodiscard]] Fields fields_of(std::string_view row) {
    return fields_of(row, separator_of(row));
}

template <class = void>
void drop_first(std::size_t count, Fields& fields) {
    fields.erase(fields.begin(),
                 fields.begin() + static_cast<std::ptrdiff_t>(std::min(count, fields.size())));
}

} // namespace swiftroute::detail
