// A grid's links, which can be looked up by either end.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/containers/range_tree.hpp>
#include <swiftroute/detail/hashing.hpp>
#include <swiftroute/detail/search/graph.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// One array of links, chained into three hash tables: by start, by end and by both. So adding, finding
/// and removing a link take constant time, however many share a cell.
class Links {
public:
    struct Link {
        PackedNode from;
        PackedNode to;
        double cost;
        double rate; ///< The cost for each unit of the distance that it spans.
    };

    /// A link's place in the array, counted from 1.
    using Number = std::uint32_t;
    static constexpr Number none = 0;

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const Link& operator[](Number number) const { return entries_[number - 1].link; }

    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t in_range_trees = 4; // For each link, rounded up.
        return chains_.size() * (sizeof(Entry) + sizeof(Numbers) + in_range_trees);
    }

    /// Of all links; the highest `double` if there are none.
    [[nodiscard]] double lowest_cost() const { return costs_.whole().lowest; }
    [[nodiscard]] double lowest_rate() const { return rates_.whole().lowest; }

    [[nodiscard]] Number find(Node from, Node to) const {
        return next(by_both, key(by_both, {packed(from), packed(to), 0, 0}), none);
    }

    /// The link that follows `after` among those that leave `node`, or else those that enter it.
    [[nodiscard]] Number next(Node node, bool leaving, Number after) const {
        return next(leaving ? by_start : by_end, node, after);
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (const Entry& entry : entries_) {
            visit(entry.link);
        }
    }

    /// Adds a link, or replaces the one with the same ends. If it throws, nothing has changed.
    SWIFTROUTE_NOINLINE void set(const Link& link) {
        Number number = find(link.from, link.to);
        if (number == none) {
            if (entries_.size() == chains_.size()) {
                grow();
            }
            entries_.push_back({link, {}, {}});
            number = static_cast<Number>(entries_.size());
            chain(number);
        }
        entries_[number - 1].link = link;
        refresh(number, number);
    }

    /// The last link takes its number.
    SWIFTROUTE_NOINLINE void erase(Number number) {
        const auto last = static_cast<Number>(entries_.size());
        unchain(number);
        if (number != last) {
            unchain(last);
            entries_[number - 1] = entries_.back();
            chain(number);
        }
        entries_.pop_back();
        refresh(number, number);
        refresh(last, last);
    }

private:
    enum Table : std::uint8_t { by_start, by_end, by_both };
    static constexpr std::array tables{by_start, by_end, by_both};
    using Numbers = std::array<Number, tables.size()>;

    struct Entry {
        Link link;
        Numbers next;
        Numbers previous;
    };

    static std::uint64_t key(Table table, const Link& link) {
        if (table == by_both) {
            return std::uint64_t{link.from} << 32U | link.to;
        }
        return table == by_start ? link.from : link.to;
    }

    [[nodiscard]] std::size_t slot(std::uint64_t key) const {
        return static_cast<std::size_t>(folded_hash(key) * fibonacci_multiplier >> 32U) &
               (chains_.size() - 1);
    }

    [[nodiscard]] Number next(Table table, std::uint64_t wanted, Number after) const {
        if (empty()) {
            return none;
        }
        Number number = after == none ? chains_[slot(wanted)][table] : entries_[after - 1].next[table];
        while (number != none && key(table, (*this)[number]) != wanted) {
            number = entries_[number - 1].next[table];
        }
        return number;
    }

    void chain(Number number) {
        Entry& entry = entries_[number - 1];
        for (const Table table : tables) {
            Number& first = chains_[slot(key(table, entry.link))][table];
            entry.previous[table] = none;
            entry.next[table] = first;
            if (first != none) {
                entries_[first - 1].previous[table] = number;
            }
            first = number;
        }
    }

    void unchain(Number number) {
        const Entry& entry = entries_[number - 1];
        for (const Table table : tables) {
            const Number before = entry.previous[table];
            (before == none ? chains_[slot(key(table, entry.link))] : entries_[before - 1].next)[table] =
                entry.next[table];
            if (entry.next[table] != none) {
                entries_[entry.next[table] - 1].previous[table] = before;
            }
        }
    }

    void grow() {
        const std::size_t capacity = std::max<std::size_t>(2 * chains_.size(), RangeTree<double>::fan_out);
        entries_.reserve(capacity);
        Buffer<Numbers> chains(capacity);
        RangeTree<double> costs(capacity);
        rates_ = RangeTree<double>(capacity);
        costs_ = std::move(costs);
        chains_ = std::move(chains);
        for (Number number = 1; number <= entries_.size(); ++number) {
            chain(number);
        }
        refresh(1, static_cast<Number>(capacity));
    }

    void refresh(Number first, Number last) {
        for (const auto member : {&Link::cost, &Link::rate}) {
            (member == &Link::cost ? costs_ : rates_).refresh(first - 1, last - 1, [&](std::size_t block) {
                RangeTree<double>::Range range;
                for (std::size_t index = block; index < std::min(block + RangeTree<double>::fan_out, size());
                     ++index) {
                    range.widen({entries_[index].link.*member, entries_[index].link.*member});
                }
                return range;
            });
        }
    }

    Buffer<Entry> entries_;
    Buffer<Numbers> chains_; // The first link of each chain.
    RangeTree<double> costs_;
    RangeTree<double> rates_;
};

} // namespace swiftroute::detail
