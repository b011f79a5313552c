// The bit planes that the fast searches read, kept in step with a grid's edits.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/jump/jumps.hpp>
#include <swiftroute/detail/tile_flood/tiles.hpp>
#include <swiftroute/grid.hpp>

#include <atomic>
#include <cstdint>
#include <mutex>

namespace swiftroute::detail {

/// A grid whose open cells all cost the same. Searches on it are compiled once for all types of cost.
template <MoveKind Moves>
struct UniformGrid {
    template <CostKind Cost>
    explicit UniformGrid(const Grid<Cost, Moves>& grid)
        : passability(&grid.passability()), log(&grid.log()), pool(&grid.pool()),
          cost(grid.graph().lowest_cost), has_whole_costs(grid.graph().has_whole_costs()) {}

    [[nodiscard]] bool is_open(Cell cell) const {
        return passability->open().test(passability->layout().node(cell));
    }

    const Passability<Moves>* passability;
    const EditLog* log;
    const Pool* pool;
    double cost;
    bool has_whole_costs;
};

template <MoveKind Moves>
class WallIndex {
public:
    void keep_up(const Passability<Moves>& passability, const EditLog& log) {
        if (revision_.load(std::memory_order_acquire) != log.revision()) {
            catch_up(passability, log);
        }
    }

    [[nodiscard]] const JumpLines<Moves>& lines() const { return lines_; }

    /// Only without diagonals.
    [[nodiscard]] const Tiles& tiles() const { return tiles_; }

    /// How many turns a scan could meet for every 64 open cells.
    [[nodiscard]] double turns_per_tile() const { return turns_per_tile_; }

    /// The same for specks. Only without diagonals.
    [[nodiscard]] double specks_per_tile() const { return specks_per_tile_; }

private:
    static constexpr std::uint64_t never = ~std::uint64_t{0};

    SWIFTROUTE_NOINLINE void catch_up(const Passability<Moves>& passability, const EditLog& log) {
        const std::scoped_lock lock(mutex_);
        const std::uint64_t revision = revision_.load(std::memory_order_relaxed);
        if (revision == log.revision()) {
            return; // Another thread was first, and others may be reading by now.
        }
        const Layout& layout = passability.layout();
        const BitPlane& open = passability.open();
        if (revision != never && log.reaches(revision)) {
            log.for_each_since(revision, [&](Node node) {
                const Cell cell = layout.cell(node);
                lines_.update(open, cell, node);
                if constexpr (!has_diagonals<Moves>) {
                    tiles_.set(cell, open.test(node));
                }
            });
        } else {
            lines_.build(open, layout, has_diagonals<Moves>);
            if constexpr (!has_diagonals<Moves>) {
                tiles_.build(open, layout);
            }
        }
        const auto open_cells = static_cast<double>(passability.open_count() + 1);
        turns_per_tile_ = 64 * static_cast<double>(lines_.turn_count()) / open_cells;
        specks_per_tile_ = 64 * static_cast<double>(tiles_.speck_count()) / open_cells;
        revision_.store(log.revision(), std::memory_order_release);
    }

    JumpLines<Moves> lines_;
    Tiles tiles_;
    double turns_per_tile_ = 0;
    double specks_per_tile_ = 0;
    std::mutex mutex_;
    std::atomic<std::uint64_t> revision_ = never;
};

/// Built by the first query, and brought up to date by the first query after an edit. So a program
/// that fills a map cell by cell, or never calls `shortest_path`, does not pay for it.
template <MoveKind Moves>
[[nodiscard]] const WallIndex<Moves>& wall_index_of(const UniformGrid<Moves>& grid) {
    auto& index = grid.pool->template shared<WallIndex<Moves>>();
    index.keep_up(*grid.passability, *grid.log);
    return index;
}

} // namespace swiftroute::detail
