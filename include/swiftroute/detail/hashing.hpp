// Spreading keys over a hash table.
#pragma once

#include <cstdint>

namespace swiftroute::detail {

/// 2^64 over the golden ratio. The high bits of a key times this are well spread (Fibonacci hashing).
inline constexpr std::uint64_t fibonacci_multiplier = 0x9E37'79B9'7F4A'7C15;

/// A hash whose low bits depend on both halves of the key.
[[nodiscard]] constexpr std::uint64_t folded_hash(std::uint64_t key) {
    const std::uint64_t product = key * fibonacci_multiplier;
    return product ^ (product >> 32U);
}

/// SplitMix64's finalizer: each bit of the result depends on every bit of the key.
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EB;
    return bits ^ (bits >> 31U);
}

} // namespace swiftroute::detail
