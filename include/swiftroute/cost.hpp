// What a cost may be.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/error.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <limits>
#include <type_traits>

namespace swiftroute {

/// The cost type of a grid whose cells are either open, at cost 1, or blocked.
struct Unit {};

/// The cost of a roadblock.
inline constexpr double blocked = std::numeric_limits<double>::infinity();

/// What a grid's `Cost` may be.
template <class C>
concept CostKind = std::same_as<C, Unit> || std::same_as<C, float> || std::same_as<C, double> ||
                   (std::unsigned_integral<C> && !std::same_as<C, bool> && sizeof(C) <= 4);

/// What a cost may be given as. A character may not: '#' would be a cost of 35.
template <class T>
concept Number =
    std::convertible_to<T, double> && !std::same_as<std::remove_cvref_t<T>, char> &&
    !std::same_as<std::remove_cvref_t<T>, wchar_t> && !std::same_as<std::remove_cvref_t<T>, char8_t> &&
    !std::same_as<std::remove_cvref_t<T>, char16_t> && !std::same_as<std::remove_cvref_t<T>, char32_t>;

/// A vector, array, span or the like of numbers.
template <class Row>
concept NumberRow = requires(const Row& row) {
    std::size(row);
    { std::begin(row)[0] } -> Number;
};

/// Rows of numbers, such as `std::vector<std::vector<int>>`.
template <class Rows>
concept Matrix = requires(const Rows& rows) {
    std::size(rows);
    { std::begin(rows)[0] } -> NumberRow;
};

/// A function that gives a cell's cost, or `blocked`.
template <class F>
concept CellCostFunction = requires(F& cost_of, Cell cell) {
    { cost_of(cell) } -> Number;
};

/// A function that gives the whole cost of a move between two neighbors, or `blocked`.
template <class F>
concept MoveCostFunction = requires(F& cost_of, Cell from, Cell to) {
    { cost_of(from, to) } -> Number;
};

/// The highest cost that a cell can have. For `double` it is low enough that no sum overflows.
template <CostKind Cost>
inline constexpr double highest_cost = std::min<double>(std::numeric_limits<Cost>::max(), 1e298);

template <>
inline constexpr double highest_cost<Unit> = 1;

/// Whether a grid of this `Cost` accepts `cost` for a cell. `blocked` is always accepted.
template <CostKind Cost>
[[nodiscard]] constexpr bool is_valid_cost(double cost) {
    if (!(cost > 0 && cost <= highest_cost<Cost>)) {
        return cost == blocked;
    }
    if constexpr (std::floating_point<Cost>) {
        return static_cast<Cost>(cost) > 0;
    } else {
        return static_cast<double>(static_cast<std::int64_t>(cost)) == cost;
    }
}

namespace detail {

/// Why `is_valid_cost` says no, as the end of a sentence.
template <CostKind Cost>
[[nodiscard]] SWIFTROUTE_COLD std::string describe_bad_cost(double cost) {
    if (!(cost > 0)) {
        return "is not a positive number (a roadblock is `blocked`)";
    }
    if (cost > highest_cost<Cost>) {
        return concat("is above ", highest_cost<Cost>, ", the most that this cost type holds");
    }
    return std::floating_point<Cost> ? "is too small for this cost type"
                                     : "is a fraction, but this cost type holds whole numbers";
}

template <CostKind Cost>
[[noreturn]] SWIFTROUTE_COLD void refuse_cost(Cell cell, double cost) {
    refuse("cost ", cost, " of cell ", cell, " ", describe_bad_cost<Cost>(cost));
}

template <CostKind Cost>
void require_cost(Cell cell, double cost) {
    if (!is_valid_cost<Cost>(cost)) {
        refuse_cost<Cost>(cell, cost);
    }
}

} // namespace detail
} // namespace swiftroute
