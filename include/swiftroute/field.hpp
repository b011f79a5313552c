// DistanceField: for every cell, the cheapest route to or from the nearest of some cells.
#pragma once

#include <swiftroute/detail/false_once_moved.hpp>
#include <swiftroute/detail/field/field_repair.hpp>
#include <swiftroute/detail/field/field_search.hpp>
#include <swiftroute/end_list.hpp>
#include <swiftroute/grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace swiftroute {

enum class FieldDirection : std::uint8_t {
    to,   ///< Routes run from each cell to its nearest target.
    from, ///< Routes run to each cell from its nearest source.
};

/// Made by `field_to` or `field_from`. It keeps no reference to its map. Asking about a cell off the
/// map throws `std::invalid_argument`; a roadblock is just a cell with no route.
class DistanceField {
public:
    [[nodiscard]] int rows() const { return layout_.rows(); }
    [[nodiscard]] int cols() const { return layout_.cols(); }
    [[nodiscard]] FieldDirection direction() const { return direction_; }
    [[nodiscard]] double max_cost() const { return max_cost_; }
    /// The targets or sources, as they were given.
    [[nodiscard]] std::span<const Cell> ends() const& { return ends_; }
    [[nodiscard]] std::vector<Cell> ends() const&& { return ends_; }

    /// It includes the head start of the cell's nearest end. Infinite on a roadblock, beyond `max_cost`, and
    /// where there is no route.
    [[nodiscard]] double distance(Cell cell) const {
        const detail::Node node = node_of(cell);
        const detail::RouteCost cost = forest_.visit([&](const auto& forest) { return forest.cost(node); });
        return cost.is_set() ? cost.value() : blocked;
    }

    /// Every cell's `distance`, row after row.
    [[nodiscard]] std::vector<double> distances() const {
        std::vector<double> all(layout_.cell_count());
        auto next = all.begin();
        detail::for_each_cell_in({{0, 0}, rows(), cols()}, [&](Cell cell) { *next++ = distance(cell); });
        return all;
    }

    /// The index in `ends()` of the one that the cell's route leads to or from.
    [[nodiscard]] std::optional<std::size_t> nearest(Cell cell) const {
        const detail::Node node = node_of(cell);
        if (distance(cell) == blocked) {
            return std::nullopt;
        }
        return forest_.visit([&](const auto& forest) { return forest.root(node); });
    }

    /// The cell that is one move nearer to that end: where to drive next in a field to targets,
    /// where one has come from in a field from sources. None on that end, or with no route.
    [[nodiscard]] std::optional<Cell> next_step(Cell cell) const {
        const detail::Node node = node_of(cell);
        const detail::Via via = forest_.visit([&](const auto& forest) {
            return forest.has_reached(node) ? forest.via(node) : detail::from_nowhere;
        });
        if (via == detail::from_nowhere) {
            return std::nullopt;
        }
        return via >= detail::first_link ? layout_.cell(via - detail::first_link)
                                         : layout_.neighbor(cell, steps_[detail::opposite(via)]);
    }

    /// The cell's whole route, in driving order. Beyond `max_cost` the status is `limit_reached`.
    [[nodiscard]] Route route(Cell cell) const {
        Route result{RouteStatus::found, {}, distance(cell), 0};
        if (result.cost == blocked) {
            const auto is_reached = [&](Cell end) { return distance(end) != blocked; };
            const auto is_over_limit = [&](double cost) { return cost > max_cost_ && cost != blocked; };
            const bool limited = max_cost_ != blocked &&
                                 (std::any_of(ends_.begin(), ends_.end(), is_reached) ||
                                  std::any_of(head_starts_.begin(), head_starts_.end(), is_over_limit));
            result.status = limited ? RouteStatus::limit_reached : RouteStatus::unreachable;
            return result;
        }
        for (std::optional<Cell> next = cell; next; next = next_step(*next)) {
            result.path.push_back(*next);
        }
        if (direction_ == FieldDirection::from) {
            std::reverse(result.path.begin(), result.path.end());
        }
        return result;
    }

    /// Whether `update(map)` would have nothing to do. A view is never known to be unchanged.
    template <Map M>
    [[nodiscard]] bool is_current([[maybe_unused]] const M& map) const {
        if constexpr (GridKind<M>) {
            return map.log().is_at(version_);
        } else {
            return false;
        }
    }

    /// Makes this the field of `map` as it is now. For the grid that it came from, only what the
    /// edits changed is worked out again; for any other map, everything is.
    template <Map M>
    void update(const M& map) {
        if (!is_valid_.value && ends_.empty()) {
            detail::refuse("the field was moved from");
        }
        if constexpr (GridKind<M>) {
            if (is_current(map) || (map.log().knows(version_) && repair(map))) {
                return;
            }
            if (!is_valid_.value) {
                forest_ = {}; // So that the new field can have its memory.
            }
        }
        const EndList ends = head_starts_.empty() ? EndList(ends_) : with_head_starts(ends_, head_starts());
        *this = direction_ == FieldDirection::to ? make<true>(map, map.graph().reversed(), ends, max_cost_)
                                                 : make<true>(map, map.graph(), ends, max_cost_);
    }

    /// For `field_to` and `field_from`. The arcs of `graph` lead away from the ends.
    template <bool MayBeLimited, Map M, detail::CellGraph G>
    [[nodiscard]] static DistanceField make(const M& map, G graph, EndList ends, double max_cost) {
        DistanceField field(graph.layout, G::Moves::steps, G::is_forward, ends, max_cost);
        const auto scratch = map.pool().template lease<detail::FieldScratch>();
        graph.settings.diagonal = std::numbers::sqrt2;
        if (const auto roots =
                scratch->roots_among(ends, graph.layout, [&](Cell end) { return map.is_open(end); });
            !roots.empty()) {
            field.reached_ =
                detail::fill_field<MayBeLimited>(graph, roots, field.limit(), field.forest_, *scratch);
        }
        field.version_ = detail::version_of(map);
        return field;
    }

private:
    SWIFTROUTE_NOINLINE DistanceField(const detail::Layout& layout, std::span<const detail::Step> steps,
                                      bool is_forward, EndList ends, double max_cost)
        : layout_(layout), steps_(steps), direction_(is_forward ? FieldDirection::from : FieldDirection::to),
          max_cost_(max_cost), ends_(ends.cells().begin(), ends.cells().end()) {
        head_starts_.resize(ends.head_starts().size());
        std::copy(ends.head_starts().begin(), ends.head_starts().end(), head_starts_.begin());
        detail::require_not_negative(max_cost, "max_cost");
        detail::require_all(layout_, ends_, is_forward ? "source" : "target");
    }

    [[nodiscard]] std::span<const double> head_starts() const {
        return {head_starts_.begin(), head_starts_.size()};
    }

    /// With head starts it allows for rounding, since they need not be whole even where the map's costs are.
    [[nodiscard]] double limit() const { return detail::cost_limit(max_cost_, head_starts_.empty()); }

    [[nodiscard]] detail::Node node_of(Cell cell) const {
        if (!layout_.contains(cell) || !is_valid_.value) [[unlikely]] {
            layout_.require(cell, "cell");
            detail::refuse("the field was moved from, or its last update ran out of memory");
        }
        return layout_.node(cell);
    }

    /// Catches up with the edits to `grid`. Gives up, and returns false, if a new field would be quicker.
    template <GridKind G>
    bool repair(const G& grid) {
        auto graph = grid.graph();
        graph.settings.diagonal = std::numbers::sqrt2;
        const std::int64_t budget =
            detail::repair_budget(reached_, graph.counts_moves() && head_starts_.empty());
        const std::uint64_t edits = grid.log().revision() - version_.revision;
        if (!grid.log().reaches(version_.revision) ||
            edits * 2 * (steps_.size() + 1) > static_cast<std::uint64_t>(budget)) {
            return false;
        }
        const std::uint64_t revision = std::exchange(version_, {}).revision;
        is_valid_.value = false;
        const auto scratch = grid.pool().template lease<detail::FieldScratch>();
        if (end_nodes_.empty()) {
            end_nodes_.reset(ends_.size());
            for (const Cell end : ends_) {
                end_nodes_.add(layout_.node(end));
            }
        }
        is_valid_.value = forest_.visit([&](auto& forest) {
            const auto repair_over = [&](const auto& arcs) {
                return detail::FieldRepair(arcs, grid.passability().open(), forest, *scratch, limit())
                    .run(grid.log(), revision, end_nodes_, head_starts(), budget);
            };
            return direction_ == FieldDirection::to ? repair_over(graph.reversed()) : repair_over(graph);
        });
        if (is_valid_.value) {
            version_ = grid.log().version();
        }
        return is_valid_.value;
    }

    detail::Layout layout_;
    std::span<const detail::Step> steps_;
    FieldDirection direction_;
    double max_cost_;
    std::vector<Cell> ends_;
    detail::Buffer<double> head_starts_; // One for each end, or none.
    detail::NodeList end_nodes_;         // Filled by the first repair.
    detail::Version version_;
    detail::GrowingTree<detail::Forest> forest_;
    detail::FalseOnceMoved is_valid_{true};
    std::int64_t reached_ = 0; // When it was last filled.
};

/// For every cell, a cheapest route to its nearest target. A closed target drops out until it is reopened.
/// Targets, and sources below, may be given `with_head_starts`.
template <Map M>
[[nodiscard]] DistanceField field_to(const M& map, EndList targets) {
    return DistanceField::make<false>(map, map.graph().reversed(), targets, blocked);
}

/// Only the cells within `max_cost` take time and memory.
template <Map M>
[[nodiscard]] DistanceField field_to(const M& map, EndList targets, double max_cost) {
    return DistanceField::make<true>(map, map.graph().reversed(), targets, max_cost);
}

/// For every cell, a cheapest route from its nearest source. Both calls throw `std::invalid_argument` for an
/// end off the map, or a negative `max_cost`.
template <Map M>
[[nodiscard]] DistanceField field_from(const M& map, EndList sources) {
    return DistanceField::make<false>(map, map.graph(), sources, blocked);
}

template <Map M>
[[nodiscard]] DistanceField field_from(const M& map, EndList sources, double max_cost) {
    return DistanceField::make<true>(map, map.graph(), sources, max_cost);
}

} // namespace swiftroute
