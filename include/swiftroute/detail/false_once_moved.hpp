// A flag by which a class can tell that its contents have been moved away.
#pragma once

#include <utility>

namespace swiftroute::detail {

/// Lets a class keep its default copies and moves, and still refuse to be used after a move.
struct FalseOnceMoved {
    explicit FalseOnceMoved(bool initially) : value(initially) {}
    FalseOnceMoved(const FalseOnceMoved&) = default;
    FalseOnceMoved(FalseOnceMoved&& other) noexcept : value(std::exchange(other.value, false)) {}
    FalseOnceMoved& operator=(const FalseOnceMoved&) = default;
    FalseOnceMoved& operator=(FalseOnceMoved&& other) noexcept {
        value = std::exchange(other.value, false);
        return *this;
    }
    ~FalseOnceMoved() = default;

    bool value;
};

} // namespace swiftroute::detail
