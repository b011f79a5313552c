// Hadlock's minimum detour algorithm ("A shortest path algorithm for grid graphs", 1977), which is A* for
// moves of unit cost. What is new here is that it runs on 64 cells at a time, and on hexes too.
//
// A move toward the goal leaves A*'s estimate as it is, and any other is a detour that adds 2 or, on hexes,
// 1 or 2. So A* is a series of floods: layer k holds the cells that need k units of detour. Each layer is
// flooded with moves toward the goal, a tile at a time, and one more move then seeds the next.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/search/limits.hpp>
#include <swiftroute/detail/tile_flood/tile_moves.hpp>
#include <swiftroute/detail/tile_flood/tiles.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

template <MoveKind Moves>
struct FloodScratch {
    /// The lowest bits of a layer's number, each as a word: enough to tell neighbors' layers apart.
    using LayerBits = std::array<Word, longest_detour<Moves>>;

    struct Tile {
        Word reached;
        Word seeds; ///< Cells that will join the current layer when the tile is next flooded.
        LayerBits layer;
        /// The cells of the current layer that have been flooded and, on hexes, those of the layer before.
        std::array<Word, longest_detour<Moves>> recent;
    };

    // A tile's place is counted in tiles from the goal's.
    ZeroedArray<Tile> tiles;
    ZeroedArray<Step> seeded;           // A stack of the tiles that have seeds.
    ZeroedArray<Step> active;           // Those that have recent cells.
    ZeroedArray<std::uint32_t> touched; // Those that have been flooded.
};

template <MoveKind Moves>
class TileFlood {
    using Scratch = FloodScratch<Moves>;
    using Tile = typename Scratch::Tile;

public:
    TileFlood(const Tiles& open, Scratch& scratch, Cell start, Cell goal, double longest)
        : open_(&open), scratch_(&scratch), goal_(open.layout().position(goal)),
          goal_index_(open.index(goal_)), longest_(longest), toward_(goal_) {
        scratch.tiles.cover(open.size());
        scratch.seeded.cover(open.size());
        scratch.active.cover(open.size());
        scratch.touched.cover(open.size());

        const Step from = open.layout().position(start);
        direct_ = static_cast<std::int64_t>(Moves::distance(goal_ - from));
        seed(Tiles::place(from) - Tiles::place(goal_), open.index(from), Tiles::bit(from));
    }

    TileFlood(const TileFlood&) = delete;
    TileFlood& operator=(const TileFlood&) = delete;

    /// Leaves the scratch's tiles as it found them: all zeros.
    ~TileFlood() {
        while (seeded_count_ > 0) {
            scratch_->tiles[index(scratch_->seeded[--seeded_count_])].seeds = 0;
        }
        while (touched_count_ > 0) {
            scratch_->tiles[scratch_->touched[--touched_count_]] = {};
        }
    }

    /// One expansion is one flood of one tile.
    SWIFTROUTE_FLATTEN Progress advance(std::int64_t& budget) {
        while (seeded_count_ > 0 || seed_next_layer()) {
            if (lower_bound() > longest_) {
                return Progress::too_costly;
            }
            if (budget == 0) {
                return Progress::paused;
            }
            --budget;
            flood(scratch_->seeded[--seeded_count_]);
            if (const Tile& last = scratch_->tiles[goal_index_];
                ((last.reached | last.seeds) & Tiles::bit(goal_)) != 0) {
                return Progress::found;
            }
        }
        return Progress::exhausted;
    }

    /// No route is shorter than this.
    [[nodiscard]] double lower_bound() const { return static_cast<double>(moves()); }

    [[nodiscard]] std::size_t tiles_touched() const { return touched_count_; }

    /// Writes the path that was found, and its length as its cost.
    ///
    /// A neighbor is one move nearer to the start if its layer is lower by just that move's detour.
    SWIFTROUTE_FLATTEN void write(Route& route) const {
        route.cost = lower_bound();
        route.path.resize(static_cast<std::size_t>(moves()) + 1);
        const auto cell_at = [&](Step at) {
            return Moves::hexagonal ? open_->layout().cell_at(at) : Cell{at.down, at.right};
        };
        Step position = goal_;
        std::int64_t layer = layer_;
        route.path.back() = cell_at(position);
        for (auto out = route.path.rbegin() + 1; out != route.path.rend(); *out++ = cell_at(position)) {
            bool has_moved = false;
            for_each_direction<Moves::sides>([&](auto direction) {
                if (has_moved) {
                    return;
                }
                const Step neighbor = position + Moves::steps[direction];
                const std::int64_t lower = layer - detour<Moves>(neighbor - goal_, opposite(direction));
                if (is_in_layer(neighbor, lower)) {
                    position = neighbor;
                    layer = lower;
                    has_moved = true;
                }
            });
        }
    }

private:
    /// The length of a route that ends in the current layer.
    [[nodiscard]] std::int64_t moves() const { return direct_ + layer_ * (2 / longest_detour<Moves>); }

    [[nodiscard]] std::size_t index(Step place) const { return open_->after(goal_index_, place); }

    static typename Scratch::LayerBits bits_of(std::int64_t layer) {
        typename Scratch::LayerBits bits{};
        for (std::size_t bit = 0; bit < bits.size(); ++bit) {
            bits[bit] = 0 - static_cast<Word>((layer >> bit) & 1);
        }
        return bits;
    }

    [[nodiscard]] bool is_in_layer(Step position, std::int64_t layer) const {
        const Tile& tile = scratch_->tiles[open_->index(position)];
        Word cells = tile.reached;
        for (std::size_t bit = 0; bit < tile.layer.size(); ++bit) {
            cells &= ~(tile.layer[bit] ^ bits_of(layer)[bit]);
        }
        return (cells & Tiles::bit(position)) != 0;
    }

    /// Whether any of the cells is new cannot be predicted, so there is no branch.
    void seed(Step place, std::size_t at, Word cells) {
        Tile& tile = scratch_->tiles[at];
        cells &= (*open_)[at] & ~tile.reached;
        scratch_->seeded[seeded_count_] = place;
        seeded_count_ += static_cast<std::size_t>(cells != 0) & static_cast<std::size_t>(tile.seeds == 0);
        tile.seeds |= cells;
    }

    /// Adds cells to the current layer.
    void reach(Step place, Tile& tile, Word cells) {
        scratch_->touched[touched_count_] = static_cast<std::uint32_t>(index(place));
        touched_count_ += static_cast<std::size_t>(tile.reached == 0);
        tile.reached |= cells;
        for (std::size_t bit = 0; bit < tile.layer.size(); ++bit) {
            tile.layer[bit] |= cells & layer_bits_[bit];
        }
        scratch_->active[active_count_] = place;
        active_count_ += static_cast<std::size_t>((tile.recent.front() | tile.recent.back()) == 0);
        tile.recent.front() |= cells;
    }

    void flood(Step place) {
        const Movers<Moves> movers = toward_.movers(place, 0);
        const std::size_t at = index(place);
        Tile& tile = scratch_->tiles[at];
        const Word cells = flooded<Moves>(std::exchange(tile.seeds, 0), (*open_)[at] & ~tile.reached, movers);
        reach(place, tile, cells);

        // Along each axis, a move toward the goal can leave the tile on only one side.
        const Step nearer{-sign(place.down), -sign(place.right)};
        for_each_direction<Moves::sides / 2>([&](auto axis) {
            constexpr Step side = Moves::steps[2 * axis()];
            const Step across{nearer.down * magnitude(side.down), nearer.right * magnitude(side.right)};
            seed(place + across, open_->after(at, across),
                 moved<Moves, side.down, side.right>(cells, movers) |
                     moved<Moves, -side.down, -side.right>(cells, movers));
        });
    }

    /// Seeds all that one detour reaches from a tile's recent cells, and says if some are still recent.
    bool seed_from(Step place) {
        const std::size_t at = index(place);
        auto& recent = scratch_->tiles[at].recent;
        const Word cells = std::exchange(recent.front(), 0);
        Movers<Moves> movers = toward_.movers(place, 1);
        for (Word& moving : movers) {
            moving = (moving & cells) | recent.back();
        }
        if constexpr (Moves::hexagonal) {
            recent.back() = cells;
        }
        seed(place, at, moved<Moves, 0, 0>(~Word{0}, movers));
        for_each_direction<Moves::sides>([&](auto side) {
            constexpr Step across = Moves::steps[side()];
            seed(place + across, open_->after(at, across),
                 moved<Moves, across.down, across.right>(~Word{0}, movers));
        });
        return recent.back() != 0;
    }

    bool seed_next_layer() {
        while (seeded_count_ == 0 && active_count_ > 0) {
            layer_bits_ = bits_of(++layer_);
            const std::size_t count = std::exchange(active_count_, 0);
            for (std::size_t number = 0; number < count; ++number) {
                const Step place = scratch_->active[number];
                scratch_->active[active_count_] = place;
                active_count_ += static_cast<std::size_t>(seed_from(place));
            }
        }
        return seeded_count_ > 0;
    }

    const Tiles* open_;
    Scratch* scratch_;
    Step goal_;
    std::size_t goal_index_;
    double longest_;
    TowardGoal<Moves> toward_;
    std::int64_t direct_ = 0; // The length of a route with no detour.
    std::int64_t layer_ = 0;
    typename Scratch::LayerBits layer_bits_{};
    std::size_t seeded_count_ = 0;
    std::size_t active_count_ = 0;
    std::size_t touched_count_ = 0;
};

} // namespace swiftroute::detail
