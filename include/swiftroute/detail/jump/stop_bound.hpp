// A lower bound on the way to any of several goals, on a map with a few shortcuts.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/jump/stop_index.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace swiftroute::detail {

/// A link that beats the distance, or a cell that costs less than most.
struct Bypass {
    Step entry;
    Step exit;
    double cost;
    double saved_before; ///< At most, on the move into `entry`.
    double saved_after;  ///< At most, on the move out of `exit`.
    double rest = 0;     ///< The bound from `entry`, by way of this.
};

/// Lists the bypasses of a search that follows the moves if `is_forward`, unless they are too many. Returns
/// the least that any other move costs for each unit of its length.
template <SquareMoves Moves>
double list_bypasses(const SquareGridView<Moves>& grid, const StopIndex<Moves>& index, bool is_forward,
                     Buffer<Bypass>& bypasses) {
    constexpr std::size_t most_bypasses = 2 * StopIndex<Moves>::most_listed;
    constexpr std::size_t most_links_read = 1024;
    const Layout& layout = grid.layout();
    const double usual = index.usual_cost();
    const double link_rate = grid.far_moves != nullptr ? grid.far_moves->links.lowest_rate() : infinity;
    bypasses.clear();
    if (!index.lists_cheap_cells() || (link_rate < usual && grid.far_moves->links.size() > most_links_read)) {
        return grid.lowest_rate();
    }
    for (const Node node : index.cheap_cells()) {
        const double saved = (usual - grid.cost(node)) * JumpRules<Moves>::walk_length;
        bypasses.push_back({layout.position(node), layout.position(node), 0, is_forward ? saved : 0,
                            is_forward ? 0 : saved});
    }
    if (link_rate < usual) {
        grid.far_moves->links.for_each([&](const Links::Link& link) {
            if (link.rate < usual) {
                bypasses.push_back({layout.position(Node{is_forward ? link.from : link.to}),
                                    layout.position(Node{is_forward ? link.to : link.from}), link.cost, 0,
                                    0});
            }
        });
    }
    if (bypasses.size() > most_bypasses) {
        bypasses.clear();
        return grid.lowest_rate();
    }
    return usual;
}

/// The cost of the cheapest route with no roadblocks. It is consistent.
template <MoveKind Moves>
class StopBound {
public:
    /// The goals lie round `center`. `rate` is the least that a cell of any route costs, apart from
    /// `bypasses`.
    StopBound(const Layout& layout, Step center, std::span<const Cell> goals, double rate,
              Buffer<Bypass>& bypasses)
        : layout_(layout), center_(goals.size() == 1 ? layout.position(goals[0]) : center),
          is_single_(goals.size() == 1), rate_(rate),
          period_{layout.wraps_rows() ? layout.rows() : 0, layout.wraps_cols() ? layout.cols() : 0} {
        supports_.fill(-infinity);
        for (const Cell goal : goals.first(is_single_ ? 0 : goals.size())) {
            const Step offset = offset_of(layout.position(goal));
            for (std::size_t facet = 0; facet < facets.size(); ++facet) {
                supports_[facet] = std::max(supports_[facet],
                                            facets[facet][0] * offset.down + facets[facet][1] * offset.right);
            }
        }
        keep_useful(bypasses);
        bypasses_ = {bypasses.begin(), bypasses.size()};
        is_plain_ = is_single_ && bypasses.empty() && !layout.wraps();
    }

    [[nodiscard]] double rate() const { return rate_; }
    [[nodiscard]] Step to_center(Step position) const {
        const auto short_way = [](int offset, int period) {
            return 2 * magnitude(offset) > period ? offset - period * sign(offset) : offset;
        };
        const Step offset = center_ - position;
        return is_plain_ ? offset
                         : Step{short_way(offset.down, period_.down), short_way(offset.right, period_.right)};
    }

    [[nodiscard]] double operator()(Step position) const {
        return is_plain_ ? rate_ * Moves::distance(center_ - position) : by_any_way(position);
    }

private:
    [[nodiscard]] SWIFTROUTE_NOINLINE double by_any_way(Step position) const {
        double least = direct(position);
        // They are in order of `rest`.
        for (const Bypass* bypass = bypasses_.data();
             bypass != bypasses_.data() + bypasses_.size() && bypass->rest < least; ++bypass) {
            least = std::min(least, by_way_of(*bypass, position));
        }
        return least;
    }

    /// The open-grid distance is the greatest of some linear functions. Each less the most that it is on any
    /// goal, they give about the distance to the goals' convex hull.
    static constexpr double slope = has_diagonals<Moves> ? search_diagonal - 1 : 1;
    static constexpr std::array<std::array<double, 2>, 12> facets{{{1, 0},
                                                                   {-1, 0},
                                                                   {0, 1},
                                                                   {0, -1},
                                                                   {1, slope},
                                                                   {1, -slope},
                                                                   {-1, slope},
                                                                   {-1, -slope},
                                                                   {slope, 1},
                                                                   {-slope, 1},
                                                                   {slope, -1},
                                                                   {-slope, -1}}};

    /// On a map that wraps, a sign would jump halfway round.
    [[nodiscard]] Step offset_of(Step position) const {
        const Step offset = layout_.offset(center_, position);
        return layout_.wraps() ? Step{magnitude(offset.down), magnitude(offset.right)} : offset;
    }

    [[nodiscard]] double direct(Step position) const {
        if (is_single_) {
            return rate_ * Moves::distance(to_center(position));
        }
        const Step offset = offset_of(position);
        double most = 0;
        for (std::size_t facet = 0; facet < (has_diagonals<Moves> ? 12 : 8); ++facet) {
            most = std::max(most, facets[facet][0] * offset.down + facets[facet][1] * offset.right -
                                      supports_[facet]);
        }
        return rate_ * most;
    }

    [[nodiscard]] double by_way_of(const Bypass& bypass, Step position, double saved = 0) const {
        return std::max(rate_ * Moves::distance(layout_.offset(position, bypass.entry)) -
                            bypass.saved_before - saved,
                        0.0) +
               bypass.rest;
    }

    /// Dijkstra's method over the bypasses, from the goals back. One that gains nothing is dropped.
    void keep_useful(Buffer<Bypass>& bypasses) const {
        for (Bypass& bypass : bypasses) {
            bypass.rest = bypass.cost + std::max(direct(bypass.exit) - bypass.saved_after, 0.0);
        }
        Bypass* kept = bypasses.begin();
        for (Bypass* next = kept; next != bypasses.end(); ++next) {
            std::iter_swap(next, std::min_element(next, bypasses.end(), [](const Bypass& a, const Bypass& b) {
                               return a.rest < b.rest;
                           }));
            const Bypass found = *next;
            const double gain = found.rest - found.saved_before;
            if (direct(found.entry) <= gain || std::any_of(bypasses.begin(), kept, [&](const Bypass& other) {
                    return by_way_of(other, found.entry) <= gain;
                })) {
                continue;
            }
            *kept++ = found;
            for (Bypass* other = next + 1; other != bypasses.end(); ++other) {
                other->rest =
                    std::min(other->rest, other->cost + by_way_of(found, other->exit, other->saved_after));
            }
        }
        bypasses.resize(static_cast<std::size_t>(kept - bypasses.begin()));
    }

    Layout layout_;
    Step center_;
    bool is_single_;
    bool is_plain_ = false;
    double rate_;
    Step period_; // 0 along an axis that does not wrap.
    std::array<double, facets.size()> supports_{};
    std::span<const Bypass> bypasses_;
};

} // namespace swiftroute::detail
