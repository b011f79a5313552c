// What a field of a text matrix or an ESRI grid means.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/io/numbers.hpp>
#include <swiftroute/detail/io/text_file.hpp>

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace swiftroute::detail {

inline constexpr std::string_view marks = "#.SG";
inline constexpr std::string_view marks_and_digits = "#.SG0123456789";

[[nodiscard]] inline bool is_roadblock_mark(std::string_view field) {
    return field == "#" || is_keyword(field, "inf") || is_keyword(field, "infinity");
}

/// A number with a decimal point or a decimal comma.
[[nodiscard]] inline std::optional<double> number_in(std::string_view field) {
    if (const auto whole = parse_integer<int>(field)) {
        return *whole;
    }
    return parse_number(field, holds(field, ",") ? ',' : '.');
}

/// Whether a field is one cell, or a run of drawn cells.
[[nodiscard]] inline bool is_value(std::string_view field) {
    return !field.empty() &&
           (holds_only(field, marks_and_digits) || is_roadblock_mark(field) || number_in(field));
}

/// Reads the numbers of one file, and notes how they use points and commas.
class NumberReader {
public:
    /// `no_data` is the value that stands for a roadblock, as it is written. It may be empty.
    NumberReader(const TextFile& file, std::string_view no_data)
        : file_(&file), no_data_text_(no_data), no_data_(number_in(no_data)) {}

    /// `blocked` for no data.
    [[nodiscard]] std::optional<double> operator()(std::string_view field) {
        const std::optional<double> number = number_in(field);
        if (!number) {
            return is_nan(no_data_text_) && is_nan(field) ? std::optional(blocked) : std::nullopt;
        }
        note_mark(field);
        // The extremes of a `float` are written with any number of digits.
        constexpr double nearly_highest_float = 3.4e38;
        constexpr double six_digits = 1e-5;
        const bool are_extreme = no_data_ && std::abs(*no_data_) > nearly_highest_float &&
                                 std::abs(*number / *no_data_ - 1) < six_digits;
        return number == no_data_ || are_extreme ? blocked : *number;
    }

    /// After the last number: refuses one whose mark may group thousands. That is `1.250` in a file with
    /// decimal commas, and `1,250` unless all marks are commas and some are clearly decimal.
    void require_clear_marks() const {
        const bool has_point = points_.is_decimal || !points_.unclear.empty();
        const bool has_comma = commas_.is_decimal || !commas_.unclear.empty();
        for (const std::string_view field :
             {has_point || !commas_.is_decimal ? commas_.unclear : "", has_comma ? points_.unclear : ""}) {
            if (!field.empty()) {
                file_->fail_at(field, excerpt(field) + " could be a decimal or a thousand: use one decimal "
                                                       "mark, and do not group thousands");
            }
        }
    }

private:
    struct MarkUse {
        bool is_decimal = false;  // Some number has it where it cannot group thousands.
        std::string_view unclear; // The first number in which it could.
    };

    void note_mark(std::string_view field) {
        for (std::size_t index = 0; index < field.size(); ++index) {
            if (field[index] == '.' || field[index] == ',') {
                MarkUse& use = field[index] == '.' ? points_ : commas_;
                const bool could_group = field.size() - index == 4 && index > 0 && field[0] != '0';
                use.is_decimal = use.is_decimal || !could_group;
                use.unclear = could_group && use.unclear.empty() ? field : use.unclear;
            }
        }
    }

    const TextFile* file_;
    std::string_view no_data_text_;
    std::optional<double> no_data_;
    MarkUse points_;
    MarkUse commas_;
};

inline constexpr std::string_view read_as_costs =
    ": if the numbers are costs, read them into a grid with costs (--costs)";

/// Turns fields into costs. For `Unit`, 0 is open and 1 a roadblock; otherwise numbers are costs.
template <CostKind Cost>
class CostReader {
public:
    static constexpr bool is_unit = std::same_as<Cost, Unit>;

    CostReader(const TextFile& file, std::string_view no_data) : numbers_(file, no_data) {}

    /// 0 if the field is not a cell; then `problem` says why.
    [[nodiscard]] double operator()(std::string_view field) {
        // A letter always means the same, so each is worked out once.
        if (field.size() != 1) {
            return work_out(field);
        }
        double& cost = letter_costs_[static_cast<unsigned char>(field[0])];
        return cost != 0 ? cost : cost = work_out(field);
    }

    /// The end of a sentence about the field.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    void finish() const {
        if (!is_unit) {
            numbers_.require_clear_marks();
        }
    }

private:
    SWIFTROUTE_NOINLINE double work_out(std::string_view field) {
        const bool is_roadblock = is_roadblock_mark(field);
        const std::optional<double> number = is_roadblock ? std::nullopt : numbers_(field);
        double cost = number.value_or(1);
        if (is_roadblock) {
            cost = blocked;
            saw_roadblock_mark_ = true;
        } else if (!number && (field.size() != 1 || !holds(marks, field))) {
            return reject(field.empty() ? "is empty" : "is not a number, '#', '.' or 'inf'");
        } else if (number && is_unit && cost != blocked) {
            if (cost != 0 && cost != 1) {
                return reject("is neither 0 (open) nor 1 (roadblock)");
            }
            saw_one_ = saw_one_ || cost == 1;
            cost = cost == 0 ? 1 : blocked;
        } else if (!is_valid_cost<Cost>(cost)) {
            return reject(
                cost > 0
                    ? describe_bad_cost<Cost>(cost)
                    : "is not a cost: write '#' for a roadblock, or read a matrix of 0 and 1 without costs");
        }
        return saw_one_ && saw_roadblock_mark_
                   ? reject(
                         "leaves it unclear whether 1 is a roadblock or a cost: mark roadblocks one way, or "
                         "read the numbers as costs")
                   : cost;
    }

    SWIFTROUTE_COLD double reject(std::string_view problem) {
        problem_ = problem;
        return 0;
    }

    NumberReader numbers_;
    std::array<double, 256> letter_costs_{}; // 0 until known.
    std::string problem_;
    bool saw_one_ = false;
    bool saw_roadblock_mark_ = false;
};

} // namespace swiftroute::detail
