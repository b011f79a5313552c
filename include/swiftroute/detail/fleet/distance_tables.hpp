// Distances to goals, worked out only as far as they are asked for: Reverse Resumable A* (Silver, 2005).
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/fleet/fleet_graph.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace swiftroute::detail {

using TableId = std::uint32_t;
inline constexpr TableId no_table = ~TableId{0};

/// The distance from a vertex that has no route to the goal.
inline constexpr Weight no_route = (Weight{1} << 31U) - 1;

/// Each table is a search that runs backward from its goal, aimed at the agent's start, and carries on
/// when it is asked about a vertex that it has not settled. It holds a page of distances only where it has
/// been.
template <class = void>
class DistanceTables {
public:
    DistanceTables() { entries_.assign(page_size, unreached); }

    [[nodiscard]] TableId add() {
        if (spare_tables_.empty()) {
            tables_.emplace_back();
            return static_cast<TableId>(tables_.size() - 1);
        }
        const TableId id = spare_tables_.back();
        spare_tables_.pop_back();
        return id;
    }

    void remove(TableId id) {
        clear(tables_[id]);
        spare_tables_.push_back(id);
    }

    /// Starts the search anew. With `no_vertex` as its `aim`, it spreads evenly.
    void restart(const FleetGraph<>& graph, TableId id, VertexId goal, VertexId aim) {
        Table& table = tables_[id];
        clear(table);
        cover(graph, table);
        table.aim = aim == no_vertex ? Aim{} : Aim{graph.place(aim), graph.weight_per_span()};
        table.is_confined = false;
        add_page(table, goal);
        entry_of(table, goal) = unsettled;
        table.frontier.push_back({goal, table.aim.bound(graph, goal)});
    }

    /// Keeps a search that has just been restarted to the pages along a route. Distances on a cheapest
    /// route are still exact; those beside it may be too high, and further off there are none.
    void confine(const FleetGraph<>& graph, TableId id, const Buffer<VertexId>& route) {
        Table& table = tables_[id];
        table.is_confined = true;
        for (const VertexId vertex : route) {
            add_page(table, vertex);
            for (const FleetArc& arc : graph.leaving(vertex)) {
                add_page(table, arc.other);
            }
        }
    }

    [[nodiscard]] bool is_confined(TableId id) const { return tables_[id].is_confined; }

    /// Must follow any edit that adds vertices.
    void cover(const FleetGraph<>& graph) {
        for (Table& table : tables_) {
            cover(graph, table);
        }
    }

    [[nodiscard]] SWIFTROUTE_ALWAYS_INLINE Weight distance(const FleetGraph<>& graph, TableId id,
                                                           VertexId from) {
        const Entry entry = entry_of(tables_[id], from);
        return (entry & unsettled) == 0 ? entry >> 1U : search_until(graph, tables_[id], from);
    }

    /// The least distance within which `count` vertices lie, or the greatest there is if fewer have a route.
    [[nodiscard]] Weight radius_holding(const FleetGraph<>& graph, VertexId goal, std::size_t count) {
        const TableId id = add();
        restart(graph, id, goal, no_vertex);
        Table& table = tables_[id];
        Buffer<Weight> distances;
        // A vertex may be expanded twice. So while there are too few, it expands a quarter as many again.
        for (std::size_t wanted = count; distances.size() < count && !table.frontier.empty();
             wanted = count / 4 + 1) {
            for (const std::uint64_t until = expanded_ + wanted;
                 expanded_ < until && !table.frontier.empty();) {
                settle_next_level(graph, table);
            }
            distances.clear();
            for (const std::uint32_t page : table.used_pages) {
                for (VertexId vertex = page * page_size; vertex < (page + 1) * page_size; ++vertex) {
                    if (const Entry entry = entry_of(table, vertex); (entry & unsettled) == 0) {
                        distances.push_back(entry >> 1U);
                    }
                }
            }
        }
        remove(id);
        Weight* const last = distances.begin() + std::min(count, distances.size()) - 1;
        std::nth_element(distances.begin(), last, distances.end());
        return *last;
    }

    /// By all the searches so far.
    [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

    /// Frontiers are counted at a typical size: an eighth of that of the distances.
    [[nodiscard]] std::size_t bytes(const FleetGraph<>& graph) const {
        return entries_.size() * sizeof(Entry) / 8 * 9 +
               tables_.size() * (sizeof(Table) + graph.size() / page_size * sizeof(std::uint32_t));
    }

private:
    /// Twice the distance, plus `unsettled` while that may still fall.
    using Entry = std::uint32_t;
    static constexpr Entry unsettled = 1;
    static constexpr Entry unreached = ~Entry{0};
    static constexpr Weight longest = Weight{1} << 30U;
    static constexpr VertexId page_size = 64;

    struct Waiting {
        VertexId vertex;
        Weight estimate; ///< Its distance, plus the bound on the way from the aim.
    };

    struct Aim {
        Step place;
        Weight weight_per_span;

        [[nodiscard]] Weight bound(const FleetGraph<>& graph, VertexId vertex) const {
            return weight_per_span * FleetGraph<>::span(graph.place(vertex), place);
        }
    };

    struct Table {
        Buffer<std::uint32_t> pages; ///< Page 0 is shared, and all unreached.
        Buffer<std::uint32_t> used_pages;
        Buffer<Waiting> frontier;
        Aim aim{};
        bool is_confined = false;
    };

    [[nodiscard]] static std::size_t slot(const std::uint32_t* pages, VertexId vertex) {
        return std::size_t{pages[vertex / page_size]} * page_size + vertex % page_size;
    }

    [[nodiscard]] Entry& entry_of(const Table& table, VertexId vertex) {
        return entries_[slot(table.pages.begin(), vertex)];
    }

    static void cover(const FleetGraph<>& graph, Table& table) {
        const std::size_t count = graph.size() / page_size + 1;
        if (table.pages.empty()) {
            table.pages = Buffer<std::uint32_t>(count);
        }
        while (table.pages.size() < count) {
            table.pages.push_back(0);
        }
    }

    void clear(Table& table) {
        for (const std::uint32_t page : table.used_pages) {
            spare_pages_.push_back(std::exchange(table.pages[page], 0));
        }
        table.used_pages.clear();
        table.frontier.clear();
    }

    SWIFTROUTE_NOINLINE void add_page(Table& table, VertexId vertex) {
        std::uint32_t& page = table.pages[vertex / page_size];
        if (page != 0) {
            return;
        }
        if (spare_pages_.empty()) {
            page = static_cast<std::uint32_t>(entries_.size() / page_size);
            entries_.resize(entries_.size() + page_size);
        } else {
            page = spare_pages_.back();
            spare_pages_.pop_back();
        }
        std::fill_n(&entries_[std::size_t{page} * page_size], page_size, unreached);
        table.used_pages.push_back(vertex / page_size);
    }

    SWIFTROUTE_NOINLINE Weight search_until(const FleetGraph<>& graph, Table& table, VertexId from) {
        if (table.is_confined && table.pages[from / page_size] == 0) {
            return no_route;
        }
        while ((entry_of(table, from) & unsettled) != 0 && !table.frontier.empty()) {
            settle_next_level(graph, table);
        }
        return entry_of(table, from) >> 1U;
    }

    /// Moves from the frontier to the queue all that is within a tick of the lowest estimate. Returns that
    /// limit.
    Weight take_next_level(Table& table) {
        Weight lowest = ~Weight{0};
        for (const Waiting& waiting : table.frontier) {
            lowest = std::min(lowest, waiting.estimate);
        }
        const Weight limit = lowest + tick_weight - 1;
        queue_.clear();
        Waiting* kept = table.frontier.begin();
        for (const Waiting& waiting : table.frontier) {
            if (waiting.estimate <= limit) {
                queue_.push_back(waiting.vertex);
            } else {
                *kept++ = waiting;
            }
        }
        table.frontier.resize(static_cast<std::size_t>(kept - table.frontier.begin()));
        return limit;
    }

    /// A level needs no sorting, since a vertex that improves within it is expanded again.
    void settle_next_level(const FleetGraph<>& graph, Table& table) {
        const Weight limit = take_next_level(table);
        const Aim aim = table.aim; // A copy, which the compiler can see that no store changes.
        const std::uint32_t* pages = table.pages.begin();
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const VertexId vertex = queue_[next];
            Entry& entry = entries_[slot(pages, vertex)];
            if ((entry & unsettled) == 0) {
                continue;
            }
            entry -= unsettled;
            const Weight here = std::min(entry >> 1U, longest);
            for (const FleetArc arc : graph.arriving(vertex)) {
                const Weight there = here + arc.weight;
                std::size_t theirs = slot(pages, arc.other);
                if (2 * there + unsettled >= entries_[theirs]) {
                    continue;
                }
                if (theirs < page_size) [[unlikely]] {
                    if (table.is_confined) {
                        continue;
                    }
                    add_page(table, arc.other);
                    theirs = slot(pages, arc.other);
                }
                entries_[theirs] = 2 * there + unsettled;
                if (const Weight estimate = there + aim.bound(graph, arc.other); estimate <= limit) {
                    queue_.push_back(arc.other);
                } else {
                    table.frontier.push_back({arc.other, estimate});
                }
            }
        }
        expanded_ += queue_.size();
    }

    std::vector<Table> tables_;
    Buffer<TableId> spare_tables_;
    Buffer<Entry> entries_;
    Buffer<std::uint32_t> spare_pages_;
    Buffer<VertexId> queue_;
    std::uint64_t expanded_ = 0;
};

} // namespace swiftroute::detail
