// Measuring the distances from landmarks, in steps or on all cores.
#pragma once

#include <swiftroute/detail/landmarks/landmark_choice.hpp>
#include <swiftroute/detail/landmarks/landmark_table.hpp>
#include <swiftroute/detail/landmarks/two_way_map.hpp>
#include <swiftroute/detail/parallel.hpp>
#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/search/dijkstra.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace swiftroute::detail {

/// What the numbers in a table stand for.
struct LandmarkScale {
    double unit = 1;
    double diagonal = std::numbers::sqrt2; ///< The length at which it was measured.
    double typical_cost = 1;
    /// Whether every move weighs whole units. Nothing is then rounded, so bounds are consistent.
    bool is_exact = false;
};

/// Draws a sketch of the map, chooses landmarks on that, and then measures from each. Distances are exact,
/// and are rounded only when they are stored.
template <MoveKind Moves>
class LandmarkSurvey {
public:
    LandmarkSurvey(const RouterMap& map, const ComponentLabels& components, std::size_t count)
        : sketch_(map, components), choice_(sketch_, count), owners_(map.layout.node_count()),
          can_jump_(map.can_jump) {}

    [[nodiscard]] const LandmarkScale& scale() const { return scale_; }
    [[nodiscard]] bool is_done() const { return choice_.is_done() && measured_ == choice_.chosen.size(); }

    /// Does about `budget` work, and returns how much it did.
    Work step(const TwoWayMap<Moves>& map, LandmarkTable& table, Work budget) {
        if (!owners_.empty()) {
            return draw_sketch(map, budget);
        }
        if (!choice_.is_done()) {
            const Work work = choice_.step(sketch_, search_.tree, search_.open);
            if (choice_.is_done()) {
                choose_scale(map);
            }
            return work;
        }
        const Work work = measure(search_, map, table, measured_, budget);
        measured_ += search_.stage == Stage::idle ? 1 : 0;
        return work;
    }

    /// Measures from all the landmarks that are left, on all cores, if that is what comes next.
    void finish_in_parallel(const TwoWayMap<Moves>& map, LandmarkTable& table) {
        if (!choice_.is_done() || search_.stage != Stage::idle) {
            return;
        }
        const std::size_t threads = std::min<std::size_t>(core_count(), choice_.chosen.size() - measured_);
        in_parallel(threads, 0, [&](std::size_t thread) {
            const auto own = std::make_unique<Search>();
            Search& search = thread == 0 ? search_ : *own;
            for (std::size_t landmark = measured_ + thread; landmark < choice_.chosen.size();
                 landmark += threads) {
                do {
                    measure(search, map, table, landmark, std::numeric_limits<int>::max());
                } while (search.stage != Stage::idle);
            }
        });
        measured_ = choice_.chosen.size();
    }

private:
    enum class Stage : std::uint8_t { idle, searching, storing };

    struct Search {
        FlatTree tree;
        OpenLists open;
        Stage stage = Stage::idle;
        Node stored = 0; ///< The nodes before this one are in the table.
    };

    static constexpr Work per_expansion = 10 + 2 * direction_count<Moves>;
    static constexpr Work per_node_stored = 6;

    /// Starts a search from `origins`, or carries it on.
    Work advance(Search& search, const TwoWayMap<Moves>& map, std::span<const Cell> origins, StopRule& rule,
                 Work budget) const {
        const TwoWayGraph<Moves> graph{&map, scale_.diagonal};
        Dijkstra engine(graph, search.tree, search.open);
        if (search.stage == Stage::idle) {
            if (origins.empty()) {
                search.tree.restart(graph.node_count(), true, false);
            } else {
                start_search(engine, map.layout, origins, Order::loose, true);
            }
            search.stage = origins.empty() ? Stage::storing : Stage::searching;
            search.stored = 0;
            return static_cast<Work>(graph.node_count());
        }
        const std::int64_t given = budget / per_expansion + 1;
        std::int64_t unspent = given;
        search.stage = engine.advance(rule, unspent) == Progress::paused ? Stage::searching : Stage::storing;
        return (given - unspent) * per_expansion;
    }

    Work draw_sketch(const TwoWayMap<Moves>& map, Work budget) {
        const TwoWayGraph<Moves> graph{&map, scale_.diagonal};
        std::vector<Cell> sites;
        for (std::size_t site = 0; search_.stage == Stage::idle && site < sketch_.size(); ++site) {
            sites.push_back(sketch_.sites[site].cell);
            owners_[map.layout.node(sites.back())] = static_cast<std::uint16_t>(site + 1);
        }
        StopWhen rule(NodeFilter(), [&](Node node, double cost, double) {
            if (const Via via = search_.tree.via(node); via != from_nowhere) {
                owners_[node] = owners_[graph.parent(node, via)];
            }
            for_each_arc(graph, node, [&](const auto& arc) {
                if (owners_[arc.to] != 0 && owners_[arc.to] != owners_[node]) {
                    sketch_.join(owners_[node] - 1U, owners_[arc.to] - 1U,
                                 cost + arc.cost + search_.tree.cost(arc.to).value());
                }
            });
            return Verdict::expand;
        });
        const Work work = 3 * advance(search_, map, sites, rule, budget / 3);
        if (search_.stage == Stage::storing) {
            search_.stage = Stage::idle;
            owners_ = {};
        }
        return work;
    }

    Work measure(Search& search, const TwoWayMap<Moves>& map, LandmarkTable& table, std::size_t landmark,
                 Work budget) const {
        if (search.stage != Stage::storing) {
            auto rule = never_stop();
            return advance(search, map, choice_.chosen[landmark], rule, budget);
        }
        const Node first = search.stored;
        search.stored =
            std::min(first + static_cast<Node>(budget / per_node_stored) + 1, map.layout.node_count());
        const double per_unit = 1 / scale_.unit;
        for (Node node = first; node < search.stored; ++node) {
            // The small addition keeps a whole number from falling just short.
            const RouteCost cost = search.tree.cost(node);
            const double units = std::min<double>(cost.value() * per_unit + 1e-6, LandmarkTable::farthest);
            table.set(node, landmark, cost.is_set() ? static_cast<int>(units) : LandmarkTable::farthest);
        }
        search.stage = search.stored == map.layout.node_count() ? Stage::idle : Stage::storing;
        return static_cast<Work>(search.stored - first) * per_node_stored;
    }

    /// As fine a unit as lets most distances fit.
    void choose_scale(const TwoWayMap<Moves>& map) {
        Buffer<double> costs;
        for (const Sketch::Site& site : sketch_.sites) {
            if (const Node node = map.layout.node(site.cell); map.has(node)) {
                costs.push_back(map.costs[node]);
            }
        }
        std::nth_element(costs.begin(), costs.begin() + costs.size() / 2, costs.end());
        const double typical = costs.empty() ? 1 : costs[costs.size() / 2];
        // A typical move must weigh something, even if the longest distances then do not fit.
        const double finest = std::max(LandmarkTable::farthest / (1.3 * choice_.extent / typical + 1), 5.0);
        scale_ = {typical / finest, std::numbers::sqrt2, typical, false};
        if (can_jump_ && map.lowest_cost == map.highest_cost && map.links.empty()) {
            // Rounding takes least from a diagonal when a straight move weighs one of these.
            constexpr std::array<double, 5> weights{5, 17, 29, 99, 169};
            const double weight = *(std::upper_bound(weights.begin(), weights.end(), finest) - 1);
            scale_ = {map.lowest_cost / weight, std::floor(weight * std::numbers::sqrt2) / weight, typical,
                      true};
        } else if (!has_diagonals<Moves> && map.links.empty() && scale_.unit <= map.grain / 2) {
            scale_ = {map.grain / 2, std::numbers::sqrt2, typical, true};
        }
    }

    Sketch sketch_;
    LandmarkChoice choice_;
    Buffer<std::uint16_t> owners_; // While the sketch is drawn: each node's site, counted from 1.
    bool can_jump_;
    LandmarkScale scale_;
    std::size_t measured_ = 0;
    Search search_;
};

} // namespace swiftroute::detail
