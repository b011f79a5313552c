// Unsigned: the type of a public parameter that is a count or an index.
#pragma once

#include <swiftroute/detail/error.hpp>

#include <concepts>
#include <cstddef>
#include <limits>

namespace swiftroute::detail {

/// Takes whatever a `std::size_t` would. It keeps the sign, so that -1 is refused as -1 and is not mistaken
/// for the highest `std::size_t`, which a caller may pass on purpose.
class Unsigned {
public:
    template <std::convertible_to<std::size_t> Value>
    constexpr Unsigned(const Value& value) // NOLINT(*-explicit-*)
        : given_(static_cast<double>(value)),
          value_(given_ >= 0 && given_ < static_cast<double>(highest) ? static_cast<std::size_t>(value)
                                                                      : highest) {}

    /// Refuses a negative number, calling it by its `name`.
    [[nodiscard]] std::size_t checked(const char* name) const {
        require_not_negative(given_, name);
        return value_;
    }

    /// Whether it is an index into so many items.
    [[nodiscard]] constexpr bool is_below(std::size_t size) const { return value_ < size; }

private:
    static constexpr std::size_t highest = std::numeric_limits<std::size_t>::max();

    double given_;
    std::size_t value_;
};

} // namespace swiftroute::detail
