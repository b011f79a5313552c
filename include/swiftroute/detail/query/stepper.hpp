// The state of a Search: it carries a search on from call to call, and starts again if edits invalidate it.
#pragma once

#include <swiftroute/detail/false_once_moved.hpp>
#include <swiftroute/detail/query/cell_route.hpp>
#include <swiftroute/detail/search/growing_tree.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <cstdint>
#include <type_traits>

namespace swiftroute::detail {

/// `Method::Engine<Graph, Tree>` is the search.
template <class Method>
class Stepper {
public:
    using Observer = FunctionRef<void(Cell)>;

    template <Map M>
    void start(const M& map, const Query& query) {
        has_query_.value = false;
        options_ = *query.options;
        start_ = query.start;
        goal_ = query.goal;
        restarts_ = 0;
        has_query_.value = true;
        restart(map);
    }

    template <Map M>
    bool advance(const M& map, std::int64_t expansions, const Observer* observer) {
        if (!has_query_.value) {
            refuse("the search has no query: call start first");
        }
        require_not_negative(static_cast<double>(expansions), "the number of expansions");
        if (!catch_up(map)) {
            ++restarts_;
            restart(map);
        }
        is_consistent_ = false; // Until this returns: a view's function or the observer may throw.
        while (!is_done_ && expansions > 0) {
            const std::int64_t before = route_.expanded;
            const std::int64_t slice = tree_.is_flat() ? expansions : std::min(expansions, slice_length);
            tree_.visit([&](auto& tree) { step(map, tree, slice, observer); });
            expansions -= route_.expanded - before;
            tree_.flatten_if_large(layout_.node_count());
        }
        is_consistent_ = true;
        return is_done_;
    }

    [[nodiscard]] bool is_done() const { return is_done_; }
    [[nodiscard]] const Route& route() const { return route_; }
    [[nodiscard]] int restarts() const { return restarts_; }

private:
    /// Its address stands for a type of map.
    template <class M>
    static inline char tag = 0;

    template <Map M>
    [[nodiscard]] auto graph_of(const M& map) const {
        auto graph = map.graph();
        graph.settings.avoided = options_.avoid.empty() ? nullptr : &memory_.avoided;
        graph.settings.bound = assumed_.bound;
        return graph;
    }

    /// The facts about the map that decided the order of the search, and what its tree stores.
    struct Assumptions {
        GoalBound bound;
        double cheapest_arc;
        bool has_whole_costs;
        bool has_links;

        /// Costs that have risen since are still bounded, so only a fall matters.
        [[nodiscard]] bool hold_under(const Assumptions& now) const {
            const bool keeps_order =
                cheapest_arc <= now.cheapest_arc && (!has_whole_costs || now.has_whole_costs);
            return (has_links || !now.has_links) && (!Method::is_ordered_by_cost || keeps_order) &&
                   (!Method::uses_bound || bound.is_within(now.bound));
        }
    };

    template <Map M>
    [[nodiscard]] Assumptions assumptions_for(const M& map) const {
        auto graph = map.graph();
        graph.aim_at(goal_, options_.goal_radius);
        return {graph.settings.bound, graph.cheapest_arc(), graph.has_whole_costs(), graph.has_links()};
    }

    template <CellGraph G, class Tree>
    [[nodiscard]] auto engine_for(const G& graph, Tree& tree) {
        return typename Method::template Engine<G, Tree>(graph, tree, memory_.open);
    }

    template <Map M>
    void restart(const M& map) {
        is_consistent_ = false;
        is_done_ = false;
        route_.status = RouteStatus::limit_reached;
        route_.path.clear();
        route_.cost = blocked;
        route_.expanded = 0;
        layout_ = map.graph().layout;
        layout_.require(start_, "start");
        layout_.require(goal_, "goal");
        require_valid(options_, layout_);
        map_type_ = &tag<M>;
        assumed_ = assumptions_for(map);
        version_ = version_of(map);
        memory_.avoided.assign(layout_, MovesOf<M>::steps, options_.avoid);
        const auto graph = graph_of(map);
        set_targets(map, graph, question_for(graph, {&goal_, 1}, 1, options_), start_, memory_.targets);
        // An end that has been closed since `start` is no mistake of the caller's.
        ending_ = map.is_open(start_) && memory_.targets.has_work() ? Ending::by_search : Ending::closed_end;
        if (ending_ == Ending::closed_end) {
            route_.status = RouteStatus::unreachable;
            is_done_ = true;
        } else {
            tree_.choose_for(layout_.node_count());
            tree_.visit([&](auto& tree) {
                auto search = engine_for(graph, tree);
                start_search(search, layout_, {&start_, 1}, order_for(options_),
                             memory_.targets.needs_costs());
            });
        }
        is_consistent_ = true;
    }

    /// Whether all that has been done so far still holds on `map`.
    template <Map M>
    bool catch_up(const M& map) {
        if (!is_consistent_ || map_type_ != &tag<M> || map.graph().layout != layout_) {
            return false;
        }
        if constexpr (!GridKind<M>) {
            return assumed_.hold_under(assumptions_for(map));
        } else {
            if (!map.log().is_at(version_)) {
                const bool holds = map.log().knows(version_) && ending_ != Ending::closed_end &&
                                   assumed_.hold_under(assumptions_for(map)) &&
                                   (map.is_open(goal_) || may_stop_short(options_)) &&
                                   tree_.visit([&](const auto& tree) { return survives_edits(map, tree); });
                version_.revision = map.log().revision();
                return holds;
            }
            return true;
        }
    }

    template <GridKind G, class Tree>
    [[nodiscard]] bool survives_edits(const G& grid, const Tree& tree) const {
        bool is_touched = false;
        grid.log().for_each_area_since(version_.revision, layout_, [&](const Area& edited) {
            for_each_cell_in(with_border(edited), [&](Cell cell) {
                is_touched = is_touched || cell == start_ ||
                             (layout_.contains(cell) && tree.has_reached(layout_.node(cell)));
            });
        });
        return !is_touched && (ending_ != Ending::cut_off ||
                               is_cut_off(grid, graph_of(grid), tree, memory_.targets, {}, route_.expanded));
    }

    template <Map M, class Tree>
    void step(const M& map, Tree& tree, std::int64_t expansions, const Observer* observer) {
        const auto graph = graph_of(map);
        auto search = engine_for(graph, tree);
        Targets& targets = memory_.targets;
        targets.resume();
        StopWhen observed(NodeFilter(), [&](Node node, double cost, double estimate) {
            const Verdict verdict = targets.verdict(node, cost, estimate);
            if (verdict != Verdict::skip) {
                (*observer)(layout_.cell(node));
            }
            return verdict;
        });
        StopRule& rule = observer != nullptr ? static_cast<StopRule&>(observed) : targets;
        const auto advance = [&](std::int64_t& budget) {
            if (is_plain(options_)) {
                return search.advance(rule, budget);
            }
            return advance_until_cut_off(search, rule, route_.expanded, budget, [&](std::int64_t expanded) {
                ending_ = is_cut_off(map, graph, tree, targets, options_, expanded) ? Ending::cut_off
                                                                                    : Ending::by_search;
                return ending_ == Ending::cut_off;
            });
        };
        if (auto status = run_for(advance, options_, expansions, route_.expanded)) {
            if (const auto finds = targets.conclude(search, *status); !finds.empty()) {
                memory_.itinerary.write_branch(graph, tree, finds.front().node, route_);
            } else if (options_.partial) {
                write_partial_route(graph, tree, memory_, start_, route_);
            }
            route_.status = *status;
            is_done_ = true;
        }
    }

    /// Why the search ended. An edit far from every reached cell can undo `closed_end` and `cut_off`.
    enum class Ending : std::uint8_t { by_search, closed_end, cut_off };

    Cell start_;
    Cell goal_;
    Options options_;
    FalseOnceMoved has_query_{false};

    // The map as the search last saw it.
    const void* map_type_ = nullptr;
    Layout layout_;
    Version version_;
    Assumptions assumed_{};

    GrowingTree<SearchTree> tree_;
    SearchMemory memory_;
    Route route_{RouteStatus::limit_reached, {}, blocked, 0};
    int restarts_ = 0;
    Ending ending_ = Ending::by_search;
    bool is_consistent_ = false;
    bool is_done_ = false;
};

} // namespace swiftroute::detail
