// The rules for many agents, written out plainly and apart from the library's, and an exhaustive search.
#pragma once

#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

namespace support {

using Positions = std::vector<Cell>;

inline constexpr std::array both_efforts{Effort::normal, Effort::quick};

/// A copy of a map's moves.
class Board {
public:
    template <Map M>
    explicit Board(const M& map)
        : rows_(map.rows()), cols_(map.cols()), has_diagonals_(MovesOf<M>::steps.size() == 8) {
        if constexpr (GridKind<M>) {
            wrap_ = map.wrapping();
        }
        for (std::size_t index = 0; index < map.size(); ++index) {
            steps_.push_back(neighbors(map, map.state(index)));
            steps_.back().push_back(map.state(index));
            is_open_.push_back(map.is_open(map.state(index)));
        }
    }

    [[nodiscard]] Positions open_cells() const {
        Positions cells;
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            if (is_open_[index]) {
                cells.push_back(steps_[index].back());
            }
        }
        return cells;
    }

    /// Some open cells, all different.
    [[nodiscard]] Positions draw(std::size_t count, Random& random) const {
        Positions cells = open_cells();
        for (std::size_t index = 0; index < count; ++index) {
            std::swap(cells[index], cells[index + pick(cells.size() - index, random)]);
        }
        cells.resize(count);
        return cells;
    }

    [[nodiscard]] static std::size_t pick(std::size_t count, Random& random) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    }

    /// What is wrong with one tick; empty if nothing is. Agents that are `Fleet::nowhere` are left out.
    [[nodiscard]] std::string fault(const Positions& from, const Positions& to) const {
        for (std::size_t agent = 0; agent < from.size(); ++agent) {
            if (from[agent] == Fleet::nowhere && to[agent] == Fleet::nowhere) {
                continue;
            }
            if (!is_step(from[agent], to[agent])) {
                return "no move from " + to_string(from[agent]) + " to " + to_string(to[agent]);
            }
            for (std::size_t other = 0; other < agent; ++other) {
                if (clash(from[agent], to[agent], from[other], to[other])) {
                    return "a collision at " + to_string(to[agent]);
                }
            }
        }
        return "";
    }

    /// What is wrong with a plan, its sums included; empty if nothing is.
    [[nodiscard]] std::string fault(const std::vector<Trip>& trips, const FleetPlan& plan) const {
        if (!plan || plan.paths.size() != trips.size()) {
            return "no plan: " + to_string(plan.status);
        }
        std::size_t sum = 0;
        std::size_t last = 0;
        Positions now;
        for (std::size_t agent = 0; agent < trips.size(); ++agent) {
            const Positions& path = plan.paths[agent];
            if (path.front() != trips[agent].start || path.back() != trips[agent].goal ||
                (path.size() > 1 && path[path.size() - 2] == path.back())) {
                return "wrong ends";
            }
            sum += path.size() - 1;
            last = std::max(last, path.size() - 1);
            now.push_back(path.front());
        }
        for (std::size_t tick = 1; tick <= last; ++tick) {
            Positions next;
            for (const Positions& path : plan.paths) {
                next.push_back(path[std::min(tick, path.size() - 1)]);
            }
            if (std::string found = fault(now, next); !found.empty()) {
                return found;
            }
            now = next;
        }
        const bool adds_up = plan.sum_of_costs == static_cast<long long>(sum) &&
                             plan.makespan == static_cast<long long>(last) &&
                             plan.lower_bound <= plan.sum_of_costs;
        return adds_up ? "" : "wrong sums";
    }

    /// Whether the agents can all be on their goals at once.
    [[nodiscard]] bool can_reach(const Positions& starts, const Positions& goals) const {
        std::set<Positions> seen{starts};
        for (std::vector<Positions> open{starts}; !open.empty();) {
            const Positions now = open.back();
            open.pop_back();
            if (now == goals) {
                return true;
            }
            for (const Positions& next : successors(now)) {
                if (seen.insert(next).second) {
                    open.push_back(next);
                }
            }
        }
        return false;
    }

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(cols_) +
               static_cast<std::size_t>(cell.col);
    }

    [[nodiscard]] static bool are_next(int a, int b, int size, bool wraps) {
        return std::abs(a - b) == 1 || (wraps && size > 2 && std::abs(a - b) == size - 1);
    }
    [[nodiscard]] bool in_next_rows(Cell a, Cell b) const {
        return are_next(a.row, b.row, rows_, wrap_ == Wrap::rows || wrap_ == Wrap::both);
    }
    [[nodiscard]] bool in_next_cols(Cell a, Cell b) const {
        return are_next(a.col, b.col, cols_, wrap_ == Wrap::columns || wrap_ == Wrap::both);
    }

    /// An agent on a roadblock may step to any open cell beside it.
    [[nodiscard]] bool is_step(Cell from, Cell to) const {
        const Positions& steps = steps_[index(from)];
        return std::find(steps.begin(), steps.end(), to) != steps.end() ||
               (!is_open_[index(from)] && is_open_[index(to)] &&
                (from.row == to.row || in_next_rows(from, to)) &&
                (from.col == to.col || in_next_cols(from, to)));
    }

    [[nodiscard]] bool clash(Cell from, Cell to, Cell other_from, Cell other_to) const {
        if (to == other_to || (to == other_from && from == other_to)) {
            return true;
        }
        const Cell one{from.row, to.col};
        const Cell two{to.row, from.col};
        return ((other_from == one && other_to == two) || (other_from == two && other_to == one)) &&
               has_diagonals_ && in_next_rows(from, to) && in_next_cols(from, to);
    }

    [[nodiscard]] std::vector<Positions> successors(const Positions& now) const {
        std::vector<Positions> partial(1);
        for (const Cell from : now) {
            std::vector<Positions> longer;
            for (const Positions& others : partial) {
                for (const Cell to : steps_[index(from)]) {
                    bool fits = true;
                    for (std::size_t other = 0; other < others.size(); ++other) {
                        fits = fits && !clash(from, to, now[other], others[other]);
                    }
                    if (fits) {
                        longer.emplace_back(others).push_back(to);
                    }
                }
            }
            partial = std::move(longer);
        }
        return partial;
    }

    int rows_;
    int cols_;
    bool has_diagonals_;
    Wrap wrap_ = Wrap::none;
    std::vector<Positions> steps_; ///< The wait comes last.
    std::vector<bool> is_open_;
};

inline std::vector<Trip> trips_between(const Positions& starts, const Positions& goals) {
    std::vector<Trip> trips;
    trips.reserve(starts.size());
    for (std::size_t agent = 0; agent < starts.size(); ++agent) {
        trips.push_back({starts[agent], goals[agent]});
    }
    return trips;
}

/// Closes all but the cells that are joined to `seed`.
template <GridKind G>
G part_around(G grid, Cell seed) {
    const DistanceField field = field_to(grid, seed);
    grid.close_if([&](Cell cell) { return field.distance(cell) == blocked; });
    return grid;
}

/// Now and then adds one-way moves, links and wrapping.
template <GridKind G>
void add_odd_moves(G& grid, Random& random) {
    if (random.percent(30)) {
        grid.wrap(grid.rows() % 2 == 0 && random.percent(50) ? Wrap::both : Wrap::columns);
    }
    forbid_at_random(grid, random.percent(40) ? 5 : 0, random);
    for (int links = random.percent(40) ? 2 : 0; links > 0; --links) {
        const Cell from = random.cell(grid);
        if (const Cell to = random.cell(grid); to != from) {
            grid.link(from, to, random.between(1, 8) / 2.0);
        }
    }
}

} // namespace support
