// Building text out of strings and numbers.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace swiftroute::detail {

inline void append(std::string& text, std::string_view part) { text += part; }

/// A number to so many significant digits, whatever the program's locale.
[[nodiscard]] inline std::string to_digits(double number, int digits) {
    std::array<char, 40> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits)
                .ptr};
}

inline void append(std::string& text, double number) { text += to_digits(number, 12); }

/// Appends the shortest digits that read back as just this number.
template <class Number>
void append_exactly(std::string& text, Number number) {
    std::array<char, 40> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

template <std::integral Integer>
void append(std::string& text, Integer number) {
    text += std::to_string(number);
}

template <class Value>
    requires requires(const Value& value) { to_string(value); }
void append(std::string& text, const Value& value) {
    text += to_string(value);
}

/// Joins strings, numbers and anything that has a `to_string`.
template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

} // namespace swiftroute::detail
