// A made-up city, for examples, tests and benchmarks that are given no real map.
#pragma once

#include <swiftroute/swiftroute.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace demo {

/// Random numbers that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// From 0 to `count` - 1.
    int below(int count) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((state_ >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
    }

    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <swiftroute::Map M>
    swiftroute::Cell cell(const M& map) {
        const int row = below(map.rows());
        return {row, below(map.cols())};
    }

    /// The map must have one.
    template <swiftroute::Map M>
    swiftroute::Cell open_cell(const M& map) {
        swiftroute::Cell chosen = cell(map);
        while (!map.is_open(chosen)) {
            chosen = cell(map);
        }
        return chosen;
    }

private:
    std::uint64_t state_;
};

/// Splits the land with streets, wide ones first, and builds on most of the plots that are left.
template <swiftroute::GridKind G>
void build_blocks(G& city, Random& random) {
    using swiftroute::Area;
    std::vector<Area> plots{{{1, 1}, city.rows() - 2, city.cols() - 2}};
    while (!plots.empty()) {
        const auto [corner, rows, cols] = plots.back();
        plots.pop_back();
        const int longer = std::max(rows, cols);
        if (longer > random.between(8, 30)) {
            const int street = 1 + static_cast<int>(longer > 40) + static_cast<int>(longer > 150);
            const int first = random.between(longer / 3, longer * 2 / 3 - street);
            const int skip = first + street;
            if (rows > cols) {
                plots.insert(plots.end(),
                             {{corner, first, cols}, {{corner.row + skip, corner.col}, rows - skip, cols}});
            } else {
                plots.insert(plots.end(),
                             {{corner, rows, first}, {{corner.row, corner.col + skip}, rows, cols - skip}});
            }
        } else if (rows > 0 && cols > 0 && random.percent(88)) {
            city.close(Area{corner, rows, cols});
        }
    }
}

/// A river that winds from west to east, with a quay on each bank and a few bridges.
template <swiftroute::GridKind G>
void dig_river(G& city) {
    using swiftroute::Area;
    const int width = std::max(city.rows() / 40, 2);
    const int span = std::max(city.cols() / 4, 12);
    for (int col = 0; col < city.cols(); ++col) {
        // Two parabolas make one wave, in integers so that every platform digs the same river.
        const std::int64_t period = std::max(city.cols(), city.rows());
        const std::int64_t phase = 2 * std::int64_t{col} - period;
        const auto bend =
            static_cast<int>(phase * (period - std::abs(phase)) / period * city.rows() / period / 2);
        const int top = city.rows() / 2 + bend - width / 2;
        city.open(Area{{top - 2, col}, width + 4, 1});
        if ((col + span / 2) % span >= 2) {
            city.close(Area{{top, col}, width, 1});
        }
    }
}

/// Blocks of houses, parks and a river. The same seed always gives the same city.
template <swiftroute::GridKind G = swiftroute::Grid<>>
G generate_city(int rows, int cols, std::uint64_t seed = 1) {
    Random random(seed);
    G city(rows, cols);
    build_blocks(city, random);
    if (rows >= 24) {
        dig_river(city);
    }
    return city;
}

} // namespace demo
