// Bit planes that answer "where does a straight scan from here end?" in a few instructions.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/undo_log.hpp>
#include <swiftroute/detail/grid/layout.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace swiftroute::detail {

/// Along a line: toward lower indices, or toward higher ones.
enum class Way : std::uint8_t { back, forth };

[[nodiscard]] constexpr Way way_of(Direction straight) {
    return straight == up || straight == left ? Way::back : Way::forth;
}

/// All the rows of a grid laid end to end, or all its columns, with a wall between each two.
///
/// A cell is a *turn* for a scan if the scan has just passed the end of a wall beside it. Only
/// there can a shortest route need to leave the line. A cell is *live* if a scan from it meets a
/// turn before a wall; from all other cells there is no need to scan.
///
///     # # . . . .      a scan going right along the middle line
///     L L T . . #      T is a turn, and each L is live
///     . . . . . .
class ScanLines {
public:
    /// `stride` is the distance in `open` from one line to the next.
    void build(const BitPlane& open, std::size_t size, std::size_t stride) {
        words_.assign(size / word_bits + 1, {});
        stride_ = stride;
        turn_count_ = 0;
        // The words left out hold only the unused nodes round the grid.
        first_ = (stride + Layout::slack - 1) / word_bits;
        last_ = (size - stride - Layout::slack) / word_bits;
        update_words(open, first_, last_);
    }

    /// Catches up with a change to one bit of `open`.
    void update(const BitPlane& open, std::size_t index) {
        for (const std::size_t at : {index - stride_, index, index + stride_}) {
            update_words(open, std::max((at - 1) / word_bits, first_), std::min((at + 1) / word_bits, last_));
        }
    }

    /// Makes scans end on coming to the cells from `first` to `last`, until `log` is undone.
    SWIFTROUTE_NOINLINE void add_turns(const BitPlane& open, std::size_t first, std::size_t last,
                                       UndoLog& log) {
        if (open.test(first)) {
            add_turn<Way::forth>(open, first + lead, log);
        }
        if (open.test(last)) {
            add_turn<Way::back>(open, last - lead, log);
        }
    }

    /// If it is not empty: the cells on which a scan must end, as if they were turns.
    BitPlane stops;
    /// By how many cells a scan looks ahead for turns.
    std::size_t lead = 0;

    [[nodiscard]] std::size_t turn_count() const { return turn_count_; }

    /// 1 if the cell is live, otherwise 0.
    [[nodiscard]] Word is_live(std::size_t index, Way way) const {
        return (words_[index / word_bits].live[side(way)] >> (index % word_bits)) & 1U;
    }

    /// How far it is from a live cell to its turn.
    template <Way Going>
    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE int distance_to_turn(std::size_t index) const {
        constexpr bool forth = Going == Way::forth;
        const std::size_t first = forth ? index + 1 : index - word_bits;
        const Flags* flags = &words_[first / word_bits];
        for (int distance = 1;; distance += 64, flags += forth ? 1 : -1) {
            const Word turns =
                funnel(flags[0].turns[side(Going)], flags[1].turns[side(Going)], first % word_bits);
            if (turns != 0) [[likely]] {
                return distance + (forth ? std::countr_zero(turns) : std::countl_zero(turns));
            }
        }
    }

private:
    struct alignas(32) Flags {
        std::array<Word, 2> turns{};
        std::array<Word, 2> live{};
    };

    static constexpr std::size_t side(Way way) { return static_cast<std::size_t>(way); }

    /// Gives each cell the bit of the cell `distance` further along the scan.
    template <Way Going>
    static Word from_ahead(Word bits, unsigned distance) {
        return Going == Way::forth ? bits >> distance : bits << distance;
    }

    template <Way Going>
    void add_turn(const BitPlane& open, std::size_t index, UndoLog& log) {
        constexpr bool forth = Going == Way::forth;
        Word& turns = words_[index / word_bits].turns[side(Going)];
        log.assign(turns, turns | bit_at(index));
        // The cells that lead to it become live, as far back as a wall or one that is live already.
        for (std::size_t cell = forth ? index - 1 : index + 1;;) {
            const std::size_t bit = cell % word_bits;
            Word& live = words_[cell / word_bits].live[side(Going)];
            const Word fresh = open.word_of(cell) & ~live;
            const auto run = static_cast<std::size_t>(forth ? std::countl_one(fresh << (63 - bit))
                                                            : std::countr_one(fresh >> bit));
            log.assign(live, live | (run == 0 ? 0 : low_bits(run) << (forth ? bit + 1 - run : bit)));
            if (run != (forth ? bit + 1 : word_bits - bit)) {
                return;
            }
            cell = forth ? cell - run : cell + run;
        }
    }

    void find_turns(const BitPlane& open, std::size_t word) {
        const std::size_t here = word * word_bits;
        Flags& flags = words_[word];
        turn_count_ -= count_bits(flags.turns[0]);
        for (const Way way : {Way::back, Way::forth}) {
            const std::size_t behind = way == Way::forth ? here - 1 : here + 1;
            const Word wall_ends = (open.window(here - stride_) & ~open.window(behind - stride_)) |
                                   (open.window(here + stride_) & ~open.window(behind + stride_));
            flags.turns[side(way)] = wall_ends & open.window(here) & open.window(behind);
            if (!stops.empty()) {
                flags.turns[side(way)] |= stops.window(way == Way::forth ? here - lead : here + lead);
            }
        }
        turn_count_ += count_bits(flags.turns[0]);
    }

    /// Says whether the word's live bits changed.
    template <Way Going>
    bool find_live(const BitPlane& open, std::size_t word) {
        constexpr bool forth = Going == Way::forth;
        const Flags& next = words_[forth ? word + 1 : word - 1];
        const Word from_next = next.turns[side(Going)] | next.live[side(Going)];
        Flags& flags = words_[word];
        Word road = open.window(word * word_bits);
        Word live = road & (from_ahead<Going>(flags.turns[side(Going)], 1) |
                            (forth ? from_next << 63U : from_next >> 63U));
        for (unsigned distance = 1; distance < word_bits; distance *= 2) {
            live |= road & from_ahead<Going>(live, distance);
            road &= from_ahead<Going>(road, distance);
        }
        return std::exchange(flags.live[side(Going)], live) != live;
    }

    void update_words(const BitPlane& open, std::size_t first, std::size_t last) {
        for (std::size_t word = first; word <= last; ++word) {
            find_turns(open, word);
        }
        // Liveness spreads against the scan, for as long as it keeps changing.
        for (std::size_t word = last;
             word >= first_ && (find_live<Way::forth>(open, word) || word >= first);) {
            --word;
        }
        for (std::size_t word = first; word <= last_ && (find_live<Way::back>(open, word) || word <= last);) {
            ++word;
        }
    }

    std::vector<Flags> words_;
    std::size_t stride_ = 0;
    std::size_t first_ = 0;
    std::size_t last_ = 0;
    std::size_t turn_count_ = 0;
};

} // namespace swiftroute::detail
