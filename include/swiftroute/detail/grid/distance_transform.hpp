// The exact Euclidean distance transform of Meijster, Roerdink and Hesselink, "A general algorithm for
// computing distance transforms in linear time" (2000). Its first phase measures along columns, and
// its second combines those distances along rows.
//
// Thin walls are added to it. The cell across one counts as a roadblock, but only from this side. The
// first phase can do that for walls between rows, so for walls between columns the transform is
// run again with rows and columns exchanged, and the nearer result counts.
//
// A map that wraps is measured as if it were repeated beyond its wrapped edges.
#pragma once

#include <swiftroute/detail/path/path_moves.hpp>
#include <swiftroute/map.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace swiftroute::detail {

template <SquareMap M>
[[nodiscard]] bool may_have_thin_walls(const M& map) {
    if constexpr (requires { map.has_forbidden_moves(); }) {
        return map.has_forbidden_moves();
    } else {
        return !requires { map.cost(Cell{}); }; // A view has them only if it prices moves.
    }
}

/// Whether a side of an open cell can be crossed in neither direction. A link does not cross it.
template <SquareMap M>
[[nodiscard]] bool is_walled(const M& map, Cell cell, Direction side) {
    const auto graph = map.graph();
    const Node node = graph.layout.node(cell);
    if (has(graph.leaving(node).moves, side) || has(graph.arriving(node).moves, side)) {
        return false;
    }
    if (!graph.has_links_at(node)) {
        return true;
    }
    const Move out = wrapping_move(graph, node, side);
    return out.cost == blocked &&
           (!graph.has_links_at(out.to) || wrapping_move(graph, out.to, opposite(side)).cost == blocked);
}

/// A gap or a distance that stands for no wall at all. It is more than any map's diagonal.
inline constexpr std::int32_t no_wall = 1 << 26;

/// The first phase: each cell's distance to the nearest roadblock, thin wall or edge in its own column.
template <bool Transposed, SquareMap M>
class ColumnGaps {
public:
    explicit ColumnGaps(const M& map)
        : map_(&map), rows_(Transposed ? map.cols() : map.rows()),
          cols_(Transposed ? map.rows() : map.cols()), gaps_(row_major_index({rows_ + 2, 0}, cols_)) {}

    /// Calls `visit(row, gaps)` for each row.
    template <class Visit>
    void measure(Visit visit) {
        if (const Layout layout = map_->graph().layout;
            Transposed ? layout.wraps_cols() : layout.wraps_rows()) {
            // A first pass finds what lies beyond each edge.
            std::fill_n(line(-1), cols_, no_wall);
            std::fill_n(line(rows_), cols_, no_wall);
            sweep_down();
            sweep_up([](int, std::span<const std::int32_t>) {});
            std::copy_n(line(rows_ - 1), cols_, line(-1));
            std::copy_n(line(0), cols_, line(rows_));
        }
        sweep_down();
        sweep_up(visit);
    }

private:
    static Cell cell_at(int row, int col) { return Transposed ? Cell{col, row} : Cell{row, col}; }
    [[nodiscard]] std::int32_t* line(int row) { return &gaps_[row_major_index({row + 1, 0}, cols_)]; }

    void sweep_down() {
        const M& map = *map_;
        const Layout layout = map.graph().layout;
        const auto is_open = [&](Cell cell) {
            if constexpr (requires { map.passability(); }) { // A grid need not check each cell's place.
                return map.passability().open().test(layout.node_at({cell.row, cell.col}));
            } else {
                return map.is_open(cell);
            }
        };
        for (int row = 0, cols = cols_; row < rows_; ++row) {
            const std::int32_t* above = line(row - 1);
            std::int32_t* here = line(row);
            for (int col = 0; col < cols; ++col) {
                here[col] = (above[col] + 1) * static_cast<std::int32_t>(is_open(cell_at(row, col)));
            }
            stop_at_walls(row, Transposed ? left : up);
        }
    }

    template <class Visit>
    void sweep_up(Visit visit) {
        const auto width = static_cast<std::size_t>(cols_);
        for (int row = rows_ - 1; row >= 0; --row) {
            const std::int32_t* below = line(row + 1);
            std::int32_t* here = line(row);
            for (std::size_t col = 0; col < width; ++col) {
                here[col] = std::min(here[col], below[col] + 1);
            }
            stop_at_walls(row, Transposed ? right : down);
            visit(row, std::span<const std::int32_t>(here, width));
        }
    }

    void stop_at_walls(int row, Direction side) {
        std::int32_t* here = line(row);
        for (int col = 0, end = may_have_thin_walls(*map_) ? cols_ : 0; col < end; ++col) {
            if (here[col] > 1 && is_walled(*map_, cell_at(row, col), side)) {
                here[col] = 1;
            }
        }
    }

    const M* map_;
    int rows_;
    int cols_;
    std::vector<std::int32_t> gaps_; // With a row beyond each end, which is closed unless the map wraps.
};

/// A value for each cell, row after row. `second_phase(gaps, wraps, values)` fills one line, which starts as
/// zeros, and `nearer(a, b)` chooses between the results of the two runs.
template <class T, SquareMap M, class SecondPhase, class Nearer>
[[nodiscard]] std::vector<T> distance_transform(const M& map, SecondPhase second_phase, Nearer nearer) {
    const Layout layout = map.graph().layout;
    std::vector<T> values(layout.cell_count());
    ColumnGaps<false, M>(map).measure([&](int row, std::span<const std::int32_t> gaps) {
        second_phase(gaps, layout.wraps_cols(), &values[row_major_index({row, 0}, map.cols())]);
    });
    if (may_have_thin_walls(map)) {
        std::vector<T> column;
        ColumnGaps<true, M>(map).measure([&](int col, std::span<const std::int32_t> gaps) {
            column.assign(gaps.size(), T{});
            second_phase(gaps, layout.wraps_rows(), column.data());
            for (int row = 0; row < map.rows(); ++row) {
                T& value = values[row_major_index({row, col}, map.cols())];
                value = nearer(value, column[static_cast<std::size_t>(row)]);
            }
        });
    }
    return values;
}

/// The second phase. Seen from along a row, each column's roadblock is at a squared distance that
/// traces a parabola. This keeps the parabolas that are lowest somewhere, from left to right.
class LowerEnvelope {
public:
    void operator()(std::span<const std::int32_t> gaps, bool wraps, double* distances) {
        const std::int64_t cols = std::ssize(gaps);
        const auto add_all = [&](std::int64_t first, std::span<const std::int32_t> part) {
            for (const std::int32_t gap : part) {
                add({first++, gap, 0}, cols);
            }
        };
        static constexpr std::array<std::int32_t, 1> edge{};
        const std::span<const std::int32_t> before = wraps ? gaps.last(gaps.size() / 2) : edge;
        lowest_.clear();
        add_all(-std::ssize(before), before);
        add_all(0, gaps);
        add_all(cols, wraps ? gaps.first(gaps.size() / 2) : edge);
        for (std::int64_t col = cols - 1; col >= 0; --col) {
            distances[col] = std::sqrt(static_cast<double>(lowest_.back().at(col)));
            if (lowest_.back().from == col) {
                lowest_.pop_back();
            }
        }
    }

private:
    struct Parabola {
        std::int64_t center;
        std::int64_t gap;
        std::int64_t from; // The first column at which it is the lowest.

        [[nodiscard]] std::int64_t at(std::int64_t col) const {
            return (col - center) * (col - center) + gap * gap;
        }
    };

    void add(Parabola next, std::int64_t cols) {
        while (!lowest_.empty() && lowest_.back().at(lowest_.back().from) > next.at(lowest_.back().from)) {
            lowest_.pop_back();
        }
        if (!lowest_.empty()) {
            next.from = 1 + (next.at(0) - lowest_.back().at(0)) / (2 * (next.center - lowest_.back().center));
        }
        if (next.from < cols) {
            lowest_.push_back(next);
        }
    }

    std::vector<Parabola> lowest_;
};

/// For each cell, row after row: its distance, which is infinite if there is no wall.
template <SquareMap M>
[[nodiscard]] std::vector<double> wall_distances(const M& map) {
    std::vector<double> distances =
        distance_transform<double>(map, LowerEnvelope(), [](double a, double b) { return std::min(a, b); });
    if (distances.front() >= no_wall) {
        std::fill(distances.begin(), distances.end(), blocked);
    }
    return distances;
}

/// For each gap up to `longest`: how many cells to each side, its own column counted, a roadblock
/// that far up or down a column reaches along a row.
[[nodiscard]] inline std::vector<std::int32_t> disc_widths(double radius, int longest) {
    constexpr double beyond_any_edge = 2e7; // Its square is still exact.
    const auto limit = static_cast<std::int64_t>(squared_radius(std::min(radius, beyond_any_edge)));
    std::vector<std::int32_t> widths(static_cast<std::size_t>(longest) + 1);
    for (std::int64_t gap = 0; gap <= longest && gap * gap <= limit; ++gap) {
        widths[static_cast<std::size_t>(gap)] =
            1 + static_cast<std::int32_t>(std::sqrt(static_cast<double>(limit - gap * gap)));
    }
    return widths;
}

/// For each cell, row after row: whether its distance is at most `radius`. That needs no envelope: one
/// sweep each way carries along how much further the discs passed so far reach, unless the map wraps.
template <SquareMap M>
[[nodiscard]] std::vector<std::uint8_t> within_radius(const M& map, double radius) {
    if (map.graph().layout.wraps()) {
        const std::vector<double> distances = wall_distances(map);
        std::vector<std::uint8_t> covered(distances.size());
        std::transform(distances.begin(), distances.end(), covered.begin(),
                       [&](double distance) { return distance * distance <= squared_radius(radius); });
        return covered;
    }
    const std::vector<std::int32_t> widths =
        disc_widths(radius, std::max(map.rows(), may_have_thin_walls(map) ? map.cols() : 0));
    const auto sweep = [&](std::span<const std::int32_t> gaps, bool /*wraps*/, std::uint8_t* covered) {
        const std::int32_t* width_for = widths.data();
        std::int32_t rightward = width_for[0];
        std::int32_t leftward = width_for[0];
        for (std::size_t col = 0, back = gaps.size() - 1; col < gaps.size(); ++col, --back) {
            rightward = std::max(rightward - 1, width_for[gaps[col]]);
            leftward = std::max(leftward - 1, width_for[gaps[back]]);
            covered[col] |= static_cast<std::uint8_t>(rightward > 0);
            covered[back] |= static_cast<std::uint8_t>(leftward > 0);
        }
    };
    return distance_transform<std::uint8_t>(map, sweep,
                                            [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
}

} // namespace swiftroute::detail
