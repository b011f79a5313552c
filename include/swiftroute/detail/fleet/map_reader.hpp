// Any map behind one type, so that the code for fleets is compiled once.
#pragma once

#include <swiftroute/detail/function_ref.hpp>
#include <swiftroute/map.hpp>

namespace swiftroute::detail {

/// What does not change when a map's cells are edited.
struct MapShape {
    Layout layout;
    bool has_diagonals = false;

    [[nodiscard]] Direction direction_count() const {
        if (has_diagonals) {
            return detail::direction_count<Eight>;
        }
        return layout.hexagonal() ? Hex::sides : Four::sides;
    }

    /// Whether a move between these cells crosses a move between the other two corners of their square.
    [[nodiscard]] bool is_diagonal(Cell from, Cell to) const {
        if (!has_diagonals) {
            return false;
        }
        const Step step = step_between(layout, from, to);
        return magnitude(step.down) == 1 && magnitude(step.right) == 1;
    }

    /// Refuses a map that no edits could have made of this one.
    void require_same(const MapShape& other) const {
        if (other.layout.rows() != layout.rows() || other.layout.cols() != layout.cols()) {
            refuse("the fleet is on a map of ", layout.rows(), " x ", layout.cols(),
                   ", but was given one of ", other.layout.rows(), " x ", other.layout.cols());
        }
        if (other.has_diagonals != has_diagonals || other.layout.hexagonal() != layout.hexagonal()) {
            refuse("the fleet was given a map with another kind of move than it began with");
        }
    }
};

/// It refers to the map, so it is for parameters and should not be stored.
class MapReader {
public:
    using Visit = FunctionRef<void(Cell, double)>;

    template <Map M>
    explicit MapReader(const M& map)
        : shape{map.graph().layout, has_diagonals<MovesOf<M>>}, map_(&map),
          is_open_(
              [](const void* stored, Cell cell) { return static_cast<const M*>(stored)->is_open(cell); }),
          for_each_move_([](const void* stored, Cell from, Visit visit) {
              const M& typed = *static_cast<const M*>(stored);
              if (typed.is_open(from)) {
                  typed.for_each_move(from, visit);
              } else {
                  for_each_way_out(typed, from, visit);
              }
          }) {}

    [[nodiscard]] bool is_open(Cell cell) const { return is_open_(map_, cell); }

    /// Calls `visit(to, cost)` for each move. An agent on a cell that was closed beneath it may leave by
    /// any side, so a roadblock has moves too.
    void for_each_move(Cell from, Visit visit) const { for_each_move_(map_, from, visit); }

    MapShape shape;

private:
    template <Map M>
    static void for_each_way_out(const M& map, Cell from, Visit visit) {
        const Layout layout = map.graph().layout;
        for (Direction side = 0; side < MovesOf<M>::sides; ++side) {
            const Cell to = layout.wrapped(layout.neighbor(from, MovesOf<M>::steps[side]));
            if constexpr (requires { map.is_forbidden(from, to); }) {
                if (map.is_forbidden(from, to)) {
                    continue;
                }
            }
            if constexpr (requires { map.cost(to); }) {
                if (map.is_open(to)) {
                    visit(to, map.cost(to));
                }
            }
        }
    }

    const void* map_;
    bool (*is_open_)(const void*, Cell);
    void (*for_each_move_)(const void*, Cell, Visit);
};

} // namespace swiftroute::detail
