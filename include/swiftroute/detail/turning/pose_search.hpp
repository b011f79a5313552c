// A* over cells and headings, taking turns with the search over cells that gives it its bound.
//
// If turning is free, a second search then finds the fewest turns among the cheapest routes. If the goal is
// out of reach and a partial route is wanted, one with no guide finds the closest cell.
#pragma once

#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/turning/pose_flood.hpp>
#include <swiftroute/detail/turning/pose_problem.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

struct PoseMemory {
    GrowingMemory search;
    FilterTable goals;
    Targets goal;
    Targets closest;
};

template <Map M>
class PoseSearch {
    using Poses = typename PoseProblem<M>::Poses;

public:
    PoseSearch(const M& map, const Query& query, const Turning& turning)
        : map_(&map), query_(query), options_(query.options), problem_(map, query, turning),
          memory_(map.pool().template lease<PoseMemory>()), search_(problem_.graph(), memory_->search),
          limit_(cost_limit(options_->max_cost, problem_.graph().has_whole_costs())) {}

    [[nodiscard]] TurningRoute route() {
        const bool is_turning_free = problem_.graph().turn_cost == 0;
        route_.status = find_goal();
        if (route_ && is_turning_free) {
            route_.status = find_equally_cheap_routes();
            if (route_) {
                route_.status = write_fewest_turns([&](Node node) { return problem_.is_goal(node); });
            }
        } else if (route_) {
            problem_.write(memory_->search, end_, route_);
        }
        if (!route_ && options_->partial) {
            write_partial_route(is_turning_free);
        }
        return std::move(route_);
    }

private:
    /// Routes whose costs differ by no more than this share are equally cheap.
    static constexpr double rounding = 1e-12;
    /// How many expansions a search makes before the other may have a turn.
    static constexpr std::int64_t turn_length = 64;
    /// The guide makes at most this many for each of the main search's, which may well not need it.
    static constexpr std::int64_t guide_share = 8;
    /// A flood that looks for a pocket takes one step for so many of the search's expansions: few where the
    /// goal can probably be reached, and more once it is known that it cannot.
    static constexpr std::int64_t expansions_per_goal_step = 64;
    static constexpr std::int64_t expansions_per_closest_step = 8;
    /// In expansions. Each later check comes after twice as many.
    static constexpr std::int64_t first_goal_check = 1024;

    [[nodiscard]] NodeFilter goal_filter() {
        if (may_stop_short(*options_)) {
            return {};
        }
        memory_->goals.reset(Poses::nodes_per_cell, problem_.graph().node_count());
        for (Bearing bearing = 0; bearing < Poses::nodes_per_cell; ++bearing) {
            memory_->goals.add(Poses::node_of(problem_.layout().node(query_.goal), bearing));
        }
        return memory_->goals.filter();
    }

    void aim(Targets& targets, bool partial) {
        Targets::Question question = question_for(problem_.graph().cells, {&query_.goal, 1}, 1, *options_);
        question.partial = partial;
        question.limit = partial ? limit_ : infinity;
        targets.reset(question, [](Cell) { return true; });
    }

    void restart() {
        if (options_->partial) {
            aim(memory_->closest, true);
        }
        problem_.start(search_);
    }

    /// Whether a flood shows, within `steps`, that the search can reach no cell that `targets` wants with
    /// any of `bearings`.
    [[nodiscard]] bool is_cut_off(const Targets& targets, BearingSet bearings, std::int64_t steps) {
        const auto memory = map_->pool().template lease<GrowingMemory>();
        PoseFlood flood(problem_.graph(), bearings, *memory);
        StopWhen meets_search(NodeFilter(), [&](Node node, double, double) {
            return memory_->search.cost(node).is_set() ? Verdict::stop : Verdict::expand;
        });
        return runs_out(
            flood, meets_search, targets, problem_.layout(), [&](Cell cell) { return map_->is_open(cell); },
            *options_, steps);
    }

    /// The guide detects a goal whose cell is shut in. This detects one whose poses are, for a footprint.
    [[nodiscard]] bool is_goal_cut_off() {
        if (problem_.graph().free_poses == nullptr || route_.expanded < next_check_) {
            return false;
        }
        next_check_ *= 2;
        aim(memory_->goal, false);
        return is_cut_off(memory_->goal, problem_.goal_bearings(),
                          route_.expanded / expansions_per_goal_step);
    }

    /// Gives a turn to one of the two searches.
    Progress advance(StopRule& rule, double limit, std::int64_t& budget) {
        const double key = search_.lowest_key();
        if (key > limit && key != infinity) {
            return Progress::too_costly;
        }
        auto& guide = problem_.guide();
        const double to_start = problem_.geometry().cells_around(options_->goal_radius);
        if (!guide.has_started() && static_cast<double>(guide_credit_) > to_start) {
            problem_.start_guide();
        }
        const bool is_guides_turn =
            guide.has_started() && guide_credit_ > 0 && guide.lags(key) && key != infinity;
        const std::int64_t turn = std::min(budget, turn_length);
        std::int64_t unspent = turn;
        const Progress progress = is_guides_turn
                                      ? (guide.advance(unspent) ? Progress::paused : Progress::exhausted)
                                      : search_.advance(rule, unspent);
        budget -= turn - unspent;
        guide_credit_ += (turn - unspent) * (is_guides_turn ? -1 : guide_share);
        return progress;
    }

    /// Runs until it takes a pose at the goal, and leaves that in `end_`.
    [[nodiscard]] RouteStatus find_goal() {
        restart();
        StopWhen rule(goal_filter(), [&](Node node, double cost, double estimate) {
            if (options_->partial) {
                memory_->closest.judge(Poses::cell_of(node), cost, estimate);
            }
            end_ = node;
            return problem_.is_goal(node) ? Verdict::stop : Verdict::expand;
        });
        const auto within_limit = [&](std::int64_t& budget) {
            Progress progress = is_goal_cut_off() ? Progress::exhausted : advance(rule, limit_, budget);
            if (progress == Progress::found && cost_of(end_) > limit_) {
                progress = Progress::too_costly;
            }
            is_out_of_reach_ = progress == Progress::too_costly || progress == Progress::exhausted;
            return progress;
        };
        return run(within_limit, *options_, route_.expanded);
    }

    /// Goes on until every pose of every route as cheap as the one to `end_` has its cost.
    [[nodiscard]] RouteStatus find_equally_cheap_routes() {
        auto rule = never_stop();
        const double limit = cost_of(end_) * (1 + rounding);
        const auto past_limit = [&](std::int64_t& budget) {
            return advance(rule, limit, budget) == Progress::paused ? Progress::paused : Progress::found;
        };
        return run(past_limit, *options_, route_.expanded);
    }

    /// Among the routes that the search has found to any pose that `is_end`, for the cost of `end_`.
    RouteStatus write_fewest_turns(FunctionRef<bool(Node)> is_end) {
        Poses graph = problem_.graph();
        graph.cheapest = &memory_->search;
        graph.tolerance = cost_of(end_) * rounding;
        const double limit = cost_of(end_) + graph.tolerance;
        const auto memory = map_->pool().template lease<GrowingMemory>();
        GrowingAStar search(graph, *memory);
        problem_.start(search);
        Node end = 0;
        StopWhen rule(goal_filter(), [&](Node node, double, double) {
            end = node;
            return is_end(node) && cost_of(node) <= limit ? Verdict::stop : Verdict::expand;
        });
        const RouteStatus status = run([&](std::int64_t& budget) { return search.advance(rule, budget); },
                                       *options_, route_.expanded);
        if (status == RouteStatus::found) {
            problem_.write(*memory, end, route_);
        }
        return status;
    }

    /// Searches again, with the map's own bound, until no closer cell can be reached.
    void find_closest_cell() {
        problem_.guide().forget();
        problem_.graph().turn_bound = {};
        restart();
        Targets& targets = memory_->closest;
        StopWhen rule(NodeFilter(), [&](Node node, double cost, double estimate) {
            return targets.judge(Poses::cell_of(node), cost, estimate);
        });
        const std::int64_t before = route_.expanded;
        const auto until_cut_off = [&](std::int64_t& budget) {
            return advance_until_cut_off(
                search_, rule, route_.expanded - before, budget, [&](std::int64_t expanded) {
                    return is_cut_off(targets, ~BearingSet{0}, expanded / expansions_per_closest_step);
                });
        };
        const RouteStatus status = run(until_cut_off, *options_, route_.expanded);
        if (status == RouteStatus::limit_reached || status == RouteStatus::cancelled) {
            route_.status = status;
        }
    }

    void write_partial_route(bool is_turning_free) {
        if (is_out_of_reach_) {
            find_closest_cell();
        }
        const Node cell = memory_->closest.closest().value_or(problem_.layout().node(query_.start));
        end_ = cheapest_pose(cell);
        problem_.write(memory_->search, end_, route_);
        if (is_turning_free && is_out_of_reach_) {
            write_fewest_turns([&](Node node) { return Poses::cell_of(node) == cell; });
        }
    }

    [[nodiscard]] double cost_of(Node node) const { return memory_->search.cost(node).value(); }

    [[nodiscard]] Node cheapest_pose(Node cell) const {
        Node best = Poses::node_of(cell, 0);
        for (Node node = best + 1; Poses::cell_of(node) == cell; ++node) {
            best = memory_->search.cost(node) < memory_->search.cost(best) ? node : best;
        }
        return best;
    }

    const M* map_;
    Query query_;
    const Options* options_;
    PoseProblem<M> problem_;
    Pool::Lease<PoseMemory> memory_;
    GrowingAStar<Poses> search_;
    double limit_;
    TurningRoute route_;
    Node end_ = 0;
    std::int64_t guide_credit_ = 0;
    std::int64_t next_check_ = first_goal_check;
    bool is_out_of_reach_ = false;
};

} // namespace swiftroute::detail
