// ALT: A*, landmarks and the triangle inequality (Goldberg and Harrelson, "Computing the shortest path: A*
// search meets graph theory", 2005). A route is at least as long as the difference between the distances
// of its ends to any landmark. What is new here is that the same bound guides jump point search.
#pragma once

#include <swiftroute/detail/landmarks/landmarks.hpp>
#include <swiftroute/detail/query/uniform_route.hpp>

#include <algorithm>

namespace swiftroute::detail {

/// A lower bound on the cost from a node to one goal: their separation, times the unit, plus a correction.
/// It may be a little inconsistent, so A* may expand a cell twice.
struct LandmarkBound {
    template <CellGraph G>
    LandmarkBound(const G& graph, const Landmarks<typename G::Moves>& landmarks, Cell end)
        : goal(graph.layout.node(end)), table(landmarks.table(), goal), unit(landmarks.scale().unit),
          at_goal(half_cost(graph, goal) - landmarks.slack()) {}

    /// Distances were measured with half the cost of the cell at each end, while a route pays for its last.
    template <CellGraph G>
    [[nodiscard]] double correction(const G& graph, Node node) const {
        return at_goal - half_cost(graph, node);
    }

    template <CellGraph G>
    [[nodiscard]] double from(const G& graph, Node node) const {
        return table.separation(node) * unit + correction(graph, node);
    }

    Node goal;
    LandmarkTable::Goal table;
    double unit;
    double at_goal;

private:
    template <CellGraph G>
    static double half_cost(const G& graph, Node node) {
        return graph.cost_of(node) * (G::is_forward ? 0.5 : -0.5);
    }
};

/// A graph whose estimates come from landmarks, for the A* that takes every option.
template <CellGraph G>
class LandmarkGraph : public G {
public:
    LandmarkGraph(const G& graph, const Landmarks<typename G::Moves>& landmarks, Cell goal)
        : G(graph), bound_(graph, landmarks, goal) {}

    [[nodiscard]] double estimate(double cost, Node node, Step /*position*/) const {
        return cost + (node == bound_.goal ? 0 : bound_.from<G>(*this, node));
    }

private:
    LandmarkBound bound_;
};

/// In cells, for jump point search. The landmarks have no slack.
template <MoveKind Moves>
class LandmarkLengthBound {
public:
    LandmarkLengthBound(const UniformGrid<Moves>& grid, const Landmarks<Moves>& landmarks, Cell goal)
        : table_(landmarks.table(), grid.passability->layout().node(goal)),
          open_grid_{grid.passability->layout().position(goal)},
          cells_per_unit_(landmarks.scale().unit / grid.cost) {
        if constexpr (has_diagonals<Moves>) {
            // No product is then rounded.
            cells_per_unit_ =
                JumpRules<Moves>::in_cells(JumpRules<Moves>::exact(std::min(cells_per_unit_, 1.0)));
        }
    }

    SWIFTROUTE_ALWAYS_INLINE double operator()(Node node, Step position) const {
        const double cells = table_.separation(node) * cells_per_unit_;
        // Without diagonals it is rounded down to whole cells.
        return std::max(has_diagonals<Moves> ? cells : static_cast<int>(cells + 1e-6),
                        open_grid_(node, position));
    }

private:
    LandmarkTable::Goal table_;
    OpenGridDistance<Moves> open_grid_;
    double cells_per_unit_;
};

} // namespace swiftroute::detail
