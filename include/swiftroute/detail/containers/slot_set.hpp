// A set of the slots of a ring, in which the next member is found in constant time.
#pragma once

#include <swiftroute/detail/containers/bit_plane.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace swiftroute::detail {

/// A bit for each slot, and above those a bit for each word that is not zero.
class SlotSet {
public:
    static constexpr std::size_t size = word_bits * word_bits;

    [[nodiscard]] bool empty() const { return summary_ == 0; }

    void insert(std::size_t slot) {
        words_[slot / word_bits] |= bit_at(slot);
        summary_ |= bit_at(slot / word_bits);
    }

    /// Erases nothing unless `is_meant`, which saves the caller a branch.
    void erase(std::size_t slot, bool is_meant = true) {
        const Word rest = words_[slot / word_bits] &= ~(Word{is_meant} << (slot % word_bits));
        summary_ &= ~(Word{rest == 0} << (slot / word_bits));
    }

    /// The first member at or after `slot`, going round the ring. Any slot if there is none.
    [[nodiscard]] std::size_t next_from(std::size_t slot) const {
        const Word here = words_[slot / word_bits] & (~Word{0} << (slot % word_bits));
        // Search the summary from this word if it has a member ahead, and otherwise from the next.
        const std::size_t from = slot / word_bits + static_cast<std::size_t>(here == 0);
        const std::size_t word = (from + lowest(funnel(summary_, summary_, from % word_bits))) % word_bits;
        return word * word_bits + lowest(here | (words_[word] & (0 - Word{here == 0})));
    }

    /// Empties the set, and calls `visit` with each slot that was in it.
    template <class Visit>
    void clear(Visit visit) {
        for (; summary_ != 0; summary_ &= summary_ - 1) {
            for (Word& bits = words_[lowest(summary_)]; bits != 0; bits &= bits - 1) {
                visit(lowest(summary_) * word_bits + lowest(bits));
            }
        }
    }

private:
    static std::size_t lowest(Word bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

    Word summary_ = 0;
    std::array<Word, word_bits> words_{};
};

/// The same for a ring of 64 slots, in one word.
class ShortSlotSet {
public:
    static constexpr std::size_t size = word_bits;

    [[nodiscard]] bool empty() const { return bits_ == 0; }
    void insert(std::size_t slot) { bits_ |= bit_at(slot); }
    void erase(std::size_t slot, bool is_meant = true) { bits_ &= ~(Word{is_meant} << slot); }

    [[nodiscard]] std::size_t next_from(std::size_t slot) const {
        const int distance = std::countr_zero(std::rotr(bits_, static_cast<int>(slot)));
        return (slot + static_cast<std::size_t>(distance)) % size;
    }

    template <class Visit>
    void clear(Visit visit) {
        for (; bits_ != 0; bits_ &= bits_ - 1) {
            visit(static_cast<std::size_t>(std::countr_zero(bits_)));
        }
    }

private:
    Word bits_ = 0;
};

} // namespace swiftroute::detail
