// Jump point search on a map with some special cells. A jump also ends on a stop, and between stops it goes
// as A* does. Weighted jump point search (Carlson, Moghadam, Harabor, Stuckey and Ebrahimi, "Optimal
// pathfinding on weighted grid maps", 2023) also halts where costs change. What is new here is that the
// same stops serve one-way moves, links, avoided cells and areas as goals.
#pragma once

#include <swiftroute/detail/containers/frontier.hpp>
#include <swiftroute/detail/jump/stop_bound.hpp>
#include <swiftroute/detail/jump/stop_jumps.hpp>
#include <swiftroute/detail/jump/stop_pruning.hpp>
#include <swiftroute/detail/jump/wrapped_scan.hpp>
#include <swiftroute/detail/search/limits.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

namespace swiftroute::detail {

template <SquareMoves Moves>
struct StopScratch {
    Frontier frontier;
    StopTree<Moves> tree;
    Buffer<Bypass> bypasses;
};

/// Further lower bounds on the cost of the way from a node to the goal, and from the start to a node.
struct StopGuide {
    FunctionRef<double(Node)> to_goal;
    FunctionRef<double(Node)> from_start;
};

template <SquareMoves Moves>
struct StopQuery {
    QueryMoves<Moves> map;
    const StopIndex<Moves>* index;
    std::span<const Cell> starts;
    std::span<const Cell> goals; ///< In row-major order. They are stops.
    Cell center;                 ///< Of the goals.
    double limit;
    bool is_partial;        ///< Whether it may have to give the way to the closest cell that it has expanded.
    bool* gave_up;          ///< Set if the search ends as `exhausted` because it does not suit the map.
    const StopGuide* guide; ///< If there is one.
};

/// Except for a partial route, buckets are not sorted. So a cell may be expanded again, and the search
/// goes on until no bucket can hold a cheaper route.
template <SquareMoves Moves>
class StopSearch {
public:
    SWIFTROUTE_NOINLINE StopSearch(const StopQuery<Moves>& query, StopScratch<Moves>& scratch)
        : query_(query), layout_(grid().layout()), exits_(grid().passability->exits()),
          jumps_(*grid().passability, query.index->planes()), frontier_(&scratch.frontier),
          tree_(&scratch.tree),
          bound_(layout_, layout_.position(query.center), query.goals,
                 list_bypasses(grid(), *query.index, query.map.is_forward, scratch.bypasses),
                 scratch.bypasses),
          width_(bucket_width()), cutoff_(query.limit) {
        tree_->restart(layout_);
        frontier_->restart(query.is_partial ? Frontier::Order::by_key : Frontier::Order::by_bucket, width_);
        for (const Cell start : query.starts) {
            const Node node = layout_.node(start);
            queue(layout_.position(start), node, 0, grid().cost(node), tree_->size(), Arrival(from_nowhere));
        }
        key_ = frontier_->lowest_key();
    }

    SWIFTROUTE_FLATTEN Progress advance(std::int64_t& budget) {
        while (frontier_->has_next()) {
            const Frontier::Entry entry = frontier_->pop();
            if (entry.key > cutoff_) {
                is_cut_off_ = true;
                if (entry.key > cutoff_ + width_) {
                    break;
                }
                continue;
            }
            // A copy, since the tree may move. It is read member by member, as it may just have been written.
            const StopPoint& stored = (*tree_)[entry.item];
            const StopPoint point{stored.position, stored.cost, stored.rate, stored.parent, stored.arrival};
            const Node node = layout_.node_at(point.position);
            if (tree_->cost(node, true) < point.cost) {
                continue;
            }
            if (budget == 0) {
                requeue(entry);
                return Progress::paused;
            }
            --budget;
            key_ = entry.key;
            if (entry.key <= point.cost + width_ && is_goal(point.position)) [[unlikely]] {
                found_ = entry.item;
                cutoff_ = point.cost > 0 ? point.cost * (1 - tie_tolerance) : -1;
            } else if (should_give_up(point)) [[unlikely]] {
                *query_.gave_up = true;
                return Progress::exhausted;
            } else {
                ++expanded_;
                if (query_.is_partial) {
                    note_if_closest(entry.item);
                }
                expand(point, entry.item, node);
            }
        }
        if (found_) {
            return Progress::found;
        }
        return is_cut_off_ ? Progress::too_costly : Progress::exhausted;
    }

    /// No route costs less than this, by more than a bucket's width.
    [[nodiscard]] double lower_bound() const { return key_; }

    /// Writes the route that was found, from a start of this search.
    void write(Route& route) const { tree_->write(found_.value_or(0), query_.map.is_forward, route); }

    /// Writes the route to the cell that is closest to the goals' center, of those that it has expanded.
    void write_closest(Route& route) const { tree_->write(closest_, query_.map.is_forward, route); }

private:
    using Rules = JumpRules<Moves>;

    /// With wider buckets more cells are expanded twice, and with narrower ones more keys pass the ring.
    static constexpr double buckets_per_usual_move = 16;
    static constexpr double buckets_per_cheap_move = 4;
    /// Among scattered roadblocks, the scans from many turns cover the same ground. With a bound that hardly
    /// steers, a search cell by cell is faster once this many jumps have improved nothing: for each
    /// expansion, and in all.
    static constexpr std::int64_t repeats_per_expansion = 3;
    static constexpr std::int64_t least_repeats = 2048;

    [[nodiscard]] const SquareGridView<Moves>& grid() const { return *query_.map.grid; }
    [[nodiscard]] Node after(Node node, Direction direction) const {
        return layout_.after(node, Moves::steps[direction]);
    }

    [[nodiscard]] double bucket_width() const {
        return std::min(query_.index->usual_cost() / buckets_per_usual_move,
                        std::max(bound_.rate(), grid().lowest_cost) / buckets_per_cheap_move);
    }

    [[nodiscard]] SWIFTROUTE_NOINLINE bool is_goal(Step position) const {
        return std::binary_search(query_.goals.begin(), query_.goals.end(), layout_.cell_at(position));
    }

    /// Pruning needs a cell's cost to show in the sum, however high the costs before it were.
    [[nodiscard]] bool should_give_up(const StopPoint& point) const {
        return point.cost * clear_margin >= point.rate ||
               (repeats_ > repeats_per_expansion * expanded_ + least_repeats &&
                bound_.rate() < query_.index->usual_cost()) ||
               expanded_ > grid().passability->open_count();
    }

    SWIFTROUTE_COLD void requeue(const Frontier::Entry& entry) { frontier_->push(entry.key, entry.item); }

    /// Of two that are equally close, the cheaper counts.
    SWIFTROUTE_NOINLINE void note_if_closest(std::uint32_t index) {
        const double distance = Moves::distance(bound_.to_center((*tree_)[index].position));
        if (distance < least_distance_ ||
            (distance == least_distance_ && (*tree_)[index].cost < (*tree_)[closest_].cost)) {
            least_distance_ = distance;
            closest_ = index;
        }
    }

    /// It takes the members of a point, so that they can stay in registers.
    void queue(Step position, Node node, double cost, double rate, std::uint32_t parent, Arrival arrival) {
        const std::uint32_t index = tree_->size();
        tree_->add({position, cost, rate, parent, arrival}, node);
        double rest = bound_(position);
        // Backward, the next move will pay for this cell.
        if (rate > bound_.rate() && !query_.map.is_forward && rest > 0 && !grid().has_far_moves(node)) {
            rest += rate - bound_.rate();
        }
        if (query_.guide != nullptr) {
            rest = std::max(rest, query_.map.is_forward ? query_.guide->to_goal(node)
                                                        : query_.guide->from_start(node));
        }
        frontier_->push(cost + rest, index);
    }

    void expand(const StopPoint& point, std::uint32_t index, Node node) {
        MoveSet moves = 0;
        MoveSet beaten = point.arrival.beaten();
        if (query_.index->stops().test(node)) {
            const StopNeighbors<Moves> around(query_.map, query_.index->stops(), *tree_, point, node);
            for_each_of(around.steps(), [&](Direction heading) {
                queue(point.position + Moves::steps[heading], after(node, heading), around.cost(heading),
                      around.rate(heading), index, Arrival(heading, around.moves()));
            });
            if (grid().has_far_moves(node)) {
                take_far_moves(index, node);
            }
            moves = around.jumps();
            beaten = around.beaten();
        } else {
            moves = exits_[node] & ~beaten &
                    Rules::onward(point.arrival.heading(), exits_[node], point.arrival.behind());
        }
        const auto land_here = [&](const Landing& landing) {
            land<true>(point.cost, point.rate, index, landing);
        };
        jumps_.jump(point.position, moves, beaten, bound_.to_center(point.position), land_here);
    }

    /// A scan crosses a wrapped edge only once before it is queued.
    template <bool MayCross>
    void land(double so_far, double rate, std::uint32_t parent, const Landing& landing) {
        const double cost = so_far + rate * landing.length;
        if (!tree_->would_improve(landing.node, cost)) {
            ++repeats_;
            return;
        }
        const Arrival arrival(landing.heading, exits_[after(landing.node, opposite(landing.heading))],
                              landing.beaten);
        if constexpr (MayCross) {
            if (layout_.wraps() && query_.index->is_bare_edge(landing.node) &&
                scan_across(landing.position, cost, rate, parent, arrival)) {
                return;
            }
        }
        queue(landing.position, landing.node, cost, rate, parent, arrival);
    }

    /// Carries a scan on across a wrapped edge, if no route can need to turn there. Says whether it did.
    SWIFTROUTE_NOINLINE bool scan_across(Step position, double cost, double rate, std::uint32_t parent,
                                         Arrival arrival) {
        const Direction heading = arrival.heading();
        const std::optional<Step> across =
            scan_resumes_at(grid(), *query_.index, position, heading, arrival.behind());
        if (!across) {
            return false;
        }
        const std::uint32_t index = tree_->size();
        tree_->add({position, cost, rate, parent, arrival}, layout_.node_at(position));
        if (const Node other = layout_.node_at(*across); tree_->would_improve(other, cost + rate)) {
            tree_->add({*across, cost + rate, rate, index, Arrival::from_afar(heading)}, other);
            jumps_.scan(*across, heading,
                        [&](const Landing& landing) { land<false>(cost + rate, rate, index + 1, landing); });
        }
        return true;
    }

    SWIFTROUTE_NOINLINE void take_far_moves(std::uint32_t index, Node node) {
        const double so_far = (*tree_)[index].cost;
        const double own_rate = (*tree_)[index].rate;
        const Links& links = grid().far_moves->links;
        for (FarMove move; (move = next_far_move(*grid().passability, links, query_.map.avoided, node,
                                                 query_.map.is_forward, move))
                               .exists;) {
            const double rate = grid().cost(move.other);
            const bool is_link = move.direction == FarMove::link;
            const double cost = so_far + (is_link ? links[move.number].cost
                                                  : length_of<Moves>(move.direction, search_diagonal) *
                                                        (query_.map.is_forward ? rate : own_rate));
            if (tree_->would_improve(move.other, cost)) {
                queue(layout_.position(Node{move.other}), move.other, cost, rate, index,
                      Arrival::from_afar(is_link ? from_nowhere : move.direction));
            }
        }
    }

    StopQuery<Moves> query_;
    Layout layout_;
    const std::uint8_t* exits_;
    StopJumps<Moves> jumps_;
    Frontier* frontier_;
    StopTree<Moves>* tree_;
    StopBound<Moves> bound_;
    double width_;  // No bucket is wider.
    double cutoff_; // A key above this leads to nothing within the limit, or cheaper than what was found.
    bool is_cut_off_ = false;
    std::int64_t expanded_ = 0;
    std::int64_t repeats_ = 0;
    std::optional<std::uint32_t> found_;
    std::uint32_t closest_ = 0;
    double least_distance_ = infinity; // Its distance from the center.
    double key_ = infinity;            // That of the point taken last.
};

} // namespace swiftroute::detail
