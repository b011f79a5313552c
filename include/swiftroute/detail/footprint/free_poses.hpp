// Where a footprint is clear of obstacles: the configuration space (Lozano-Pérez, "Spatial planning: a
// configuration space approach", 1983). It is worked out a tile at a time, as a search asks for it.
#pragma once

#include <swiftroute/detail/containers/paged_array.hpp>
#include <swiftroute/detail/footprint/obstacles.hpp>
#include <swiftroute/detail/grid/passability.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace swiftroute::detail {

/// A bit for each `Bearing`.
using BearingSet = unsigned;

template <MoveKind Moves>
class FreePoses {
public:
    /// Forgets the last map. `obstacles` must last for as long as this is used.
    void restart(const Footprint& footprint, const Obstacles& obstacles, bool has_thin_walls) {
        sweeps_.assign(footprint, has_thin_walls);
        obstacles_ = &obstacles;
        tiles_across_ = static_cast<std::size_t>(obstacles.layout().cols() / side) + 3;
        directory_.clear();
        tiles_.assign(1, {});
        tiles_[0].fill(every_bearing);
    }

    /// The headings with which the footprint touches nothing, at a place on the map.
    [[nodiscard]] BearingSet bearings(Action action, Step position) {
        // Tiles of hexes are slanted, so each row of them begins further along the second axis.
        const auto row = static_cast<std::size_t>(position.down);
        const int shifted = position.right + (Moves::hexagonal ? (position.down / side + 2) * side / 2 : 0);
        const auto col = static_cast<std::size_t>(shifted);
        const std::size_t key =
            (row / side * tiles_across_ + col / side) * action_count + static_cast<std::size_t>(action);
        std::uint32_t number = std::as_const(directory_)[key];
        if (number == 0) [[unlikely]] {
            number = add_tile(action, position - Step{position.down % side, shifted % side}) + 1;
            directory_[key] = number;
        }
        return tiles_[number - 1][row % side * side + col % side];
    }

    /// Names something that the footprint touches, in a pose that is not free.
    [[nodiscard]] SWIFTROUTE_COLD std::string describe_obstacle(Step position, Bearing bearing) const {
        for (const auto& run : sweeps_.runs(Action::stand, bearing)) {
            const int index = std::countr_zero(obstacles_->row(run.layer, position + run.first));
            if (index < run.length) {
                return obstacles_->describe(run.layer, position + run.first + Step{0, index});
            }
        }
        return {};
    }

private:
    static constexpr int side = Sweeps<Moves>::strip_width;
    static constexpr std::size_t levels = std::bit_width(unsigned{side});
    static constexpr std::uint8_t every_bearing = (1U << Compass<Moves>::count) - 1;

    using Tile = std::array<std::uint8_t, std::size_t{side} * side>;

    [[nodiscard]] std::size_t strips() const {
        return static_cast<std::size_t>(2 * sweeps_.reach() / side) + 1;
    }
    [[nodiscard]] std::size_t height() const { return side + 2 * static_cast<std::size_t>(sweeps_.reach()); }

    /// The rows of a strip of obstacles. At level n a bit is set if any of the next 2^n places is one.
    [[nodiscard]] Word* strip(std::size_t layer, std::size_t index, std::size_t level) {
        return &patch_[((layer * strips() + index) * levels + level) * height()];
    }

    /// Reads all that a footprint can touch from a tile, and says whether there is any obstacle.
    bool read_patch(Step corner) {
        const int reach = sweeps_.reach();
        const std::size_t rows = height();
        patch_.resize(sweeps_.layers() * strips() * levels * rows);
        Word any = 0;
        for (std::size_t layer = 0; layer < sweeps_.layers(); ++layer) {
            for (std::size_t index = 0; index < strips(); ++index) {
                Word* const words = strip(layer, index, 0);
                const Step first = corner + Step{-reach, static_cast<int>(index) * side - reach};
                for (std::size_t row = 0; row < rows; ++row) {
                    words[row] = obstacles_->row(layer, first + Step{static_cast<int>(row), 0});
                    any |= words[row];
                }
                for (std::size_t level = 0; level + 1 < levels; ++level) {
                    for (std::size_t at = level * rows; at < (level + 1) * rows; ++at) {
                        words[at + rows] = words[at] | words[at] >> (1U << level);
                    }
                }
            }
        }
        return any != 0;
    }

    /// For each row of the tile, a bit for each cell from which the action touches an obstacle.
    [[nodiscard]] std::array<Word, side> collisions(Action action, Bearing bearing) {
        std::array<Word, side> rows{};
        for (const auto& run : sweeps_.runs(action, bearing)) {
            // Two stretches whose length is a power of two cover the run.
            const Step first = run.first + Step{sweeps_.reach(), sweeps_.reach()};
            const auto level =
                static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(run.length))) - 1;
            const Word* const words =
                strip(run.layer, static_cast<std::size_t>(first.right / side), level) + first.down;
            const int one = first.right % side;
            const int other = one + run.length - (1 << level);
            SWIFTROUTE_KEEP_LOOP
            for (std::size_t row = 0; row < rows.size(); ++row) {
                rows[row] |= words[row] >> one | words[row] >> other;
            }
        }
        return rows;
    }

    /// Returns its index. All tiles that are far from any obstacle share the first.
    SWIFTROUTE_NOINLINE std::uint32_t add_tile(Action action, Step corner) {
        if (!read_patch(corner)) {
            return 0;
        }
        constexpr std::size_t words_in_row = side / sizeof(Word);
        std::array<Word, side * words_in_row> bytes{};
        for (Bearing bearing = 0; bearing < Compass<Moves>::count; ++bearing) {
            const std::array<Word, side> rows = collisions(action, bearing);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                for (std::size_t part = 0; part < words_in_row; ++part) {
                    bytes[row * words_in_row + part] |= bits_as_bytes[~rows[row] >> 8 * part & 0xFFU]
                                                        << bearing;
                }
            }
        }
        tiles_.push_back(std::bit_cast<Tile>(bytes));
        return static_cast<std::uint32_t>(tiles_.size() - 1);
    }

    Sweeps<Moves> sweeps_;
    const Obstacles* obstacles_ = nullptr;
    std::size_t tiles_across_ = 0;
    PagedArray<std::uint32_t> directory_; // Each tile's index, counted from 1.
    Buffer<Tile> tiles_;
    Buffer<Word> patch_;
};

} // namespace swiftroute::detail
