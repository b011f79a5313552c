// What a few dozen cells say of a whole map, so that one with no plain ground costs nothing to turn down.
#pragma once

#include <swiftroute/detail/hashing.hpp>
#include <swiftroute/detail/jump/square_grid_view.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace swiftroute::detail {

/// The cells are the same for every map of the same roadblocks.
template <SquareMoves Moves>
class MapSample {
public:
    SWIFTROUTE_COLD void take(const SquareGridView<Moves>& grid) {
        const Layout& layout = grid.layout();
        std::array<double, size> costs{};
        std::size_t count = 0;
        std::size_t uneven = 0;
        std::size_t cluttered = 0;
        read_ = BitPlane(read_bits);
        for (std::uint64_t turn = 1; count < size && turn < most_tries; ++turn) {
            const auto index =
                static_cast<std::size_t>((turn * fibonacci_multiplier >> 32U) % layout.cell_count());
            const auto cols = static_cast<std::size_t>(layout.cols());
            const Cell cell{static_cast<int>(index / cols), static_cast<int>(index % cols)};
            if (is_open(grid, cell)) {
                for (const Step step : Eight::steps) {
                    is_open(grid, layout.neighbor(cell, step));
                }
                costs[count++] = grid.cost(layout.node(cell));
                uneven += grid.is_uneven(layout.node(cell)) ? 1U : 0U;
                cluttered += is_beside_lone_roadblock(grid, cell) ? 1U : 0U;
            }
        }
        std::ptrdiff_t most = 0;
        for (const double cost : std::span(costs).first(count)) {
            const std::ptrdiff_t votes = std::count(costs.begin(), costs.end(), cost);
            usual_cost_ = votes > most ? cost : usual_cost_;
            most = std::max(most, votes);
        }
        is_mostly_even_ = 2 * uneven < count;
        is_cluttered_ = cluttered * cells_per_clutter >= count;
    }

    /// If not, an edit of `node` leaves the sample as it is.
    [[nodiscard]] bool may_depend_on(Node node) const { return read_.test(node % read_bits); }

    /// What most cells cost.
    [[nodiscard]] double usual_cost() const { return usual_cost_; }
    [[nodiscard]] bool is_mostly_even() const { return is_mostly_even_; }
    [[nodiscard]] bool is_cluttered() const { return is_cluttered_; }

private:
    static constexpr std::size_t size = 64;
    static constexpr std::uint64_t most_tries = 64 * size;
    static constexpr std::size_t read_bits = 16381; // A prime, so that no column always falls on one bit.
    /// One cell in so many is beside a lone roadblock once those are about 4% of the map.
    static constexpr std::size_t cells_per_clutter = 8;

    /// Notes that the cell has been read.
    SWIFTROUTE_NOINLINE bool is_open(const SquareGridView<Moves>& grid, Cell cell) {
        if (!grid.layout().contains(cell)) {
            return false;
        }
        read_.set(grid.layout().node(cell) % read_bits, true);
        return grid.is_open(grid.layout().node(cell));
    }

    bool is_beside_lone_roadblock(const SquareGridView<Moves>& grid, Cell cell) {
        for (const Step step : Four::steps) {
            const Cell other = grid.layout().neighbor(cell, step);
            bool is_lone = !is_open(grid, other);
            for (const Step side : Four::steps) {
                is_lone = is_lone && is_open(grid, grid.layout().neighbor(other, side));
            }
            if (is_lone) {
                return true;
            }
        }
        return false;
    }

    BitPlane read_; // The nodes that it has read, modulo `read_bits`.
    double usual_cost_ = 1;
    bool is_mostly_even_ = false;
    bool is_cluttered_ = false;
};

} // namespace swiftroute::detail
