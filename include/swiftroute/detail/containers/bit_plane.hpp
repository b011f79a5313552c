// One long row of bits, read a word at a time from any position.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

[[nodiscard]] constexpr bool has_bit(Word word, std::size_t position) {
    return ((word >> (position % word_bits)) & 1U) != 0;
}

[[nodiscard]] constexpr Word bit_at(std::size_t position) { return Word{1} << (position % word_bits); }

/// A word with its lowest `count` bits set, for a count of up to 64.
[[nodiscard]] constexpr Word low_bits(std::size_t count) {
    return count < word_bits ? bit_at(count) - 1 : ~Word{0};
}

/// `std::popcount`, which without a `-march` flag is a slow library call on x86.
[[nodiscard]] constexpr std::uint32_t count_bits(Word word) {
    word -= (word >> 1U) & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + ((word >> 2U) & 0x3333'3333'3333'3333);
    return static_cast<std::uint32_t>(
        ((word + (word >> 4U)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56U);
}

/// A funnel shift: the 64 bits that start `shift` bits into `low` and run on into `high`.
[[nodiscard]] constexpr Word funnel(Word low, Word high, std::size_t shift) {
    return (low >> shift) | (high << 1U << (word_bits - 1 - shift));
}

class BitPlane {
public:
    BitPlane() = default;

    /// All clear. A spare word at the end lets `window` start at any of the `size` bits.
    explicit BitPlane(std::size_t size) : words_(size / word_bits + 2) {}

    [[nodiscard]] bool empty() const { return words_.empty(); }
    [[nodiscard]] bool test(std::size_t position) const {
        return has_bit(words_[position / word_bits], position);
    }

    void set(std::size_t position, bool value) {
        Word& word = words_[position / word_bits];
        word = (word & ~bit_at(position)) | (value ? bit_at(position) : 0);
    }

    /// The word that holds the bit at `position`.
    [[nodiscard]] Word& word_of(std::size_t position) { return words_[position / word_bits]; }
    [[nodiscard]] Word word_of(std::size_t position) const { return words_[position / word_bits]; }

    /// The 64 bits from `position` on, the first of them lowest.
    [[nodiscard]] Word window(std::size_t position) const {
        const std::size_t index = position / word_bits;
        return funnel(words_[index], words_[index + 1], position % word_bits);
    }

    /// Overwrites the `count` bits from `position` on with the lowest bits of `bits`.
    void write(std::size_t position, std::size_t count, Word bits) {
        const std::size_t index = position / word_bits;
        const std::size_t shift = position % word_bits;
        const Word changes = (window(position) ^ bits) & low_bits(count);
        words_[index] ^= changes << shift;
        words_[index + 1] ^= changes >> 1U >> (word_bits - 1 - shift);
    }

    /// How many bits in a row, up to 64, are set just after `position`, or just before it.
    [[nodiscard]] int run_after(std::size_t position) const { return std::countr_one(window(position + 1)); }
    [[nodiscard]] int run_before(std::size_t position) const {
        return std::countl_one(window(position - word_bits));
    }

private:
    Buffer<Word> words_;
};

} // namespace swiftroute::detail
