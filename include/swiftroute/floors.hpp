// Floors: several grids joined into one, so that links can lead from one to another.
#pragma once

#include <swiftroute/detail/grid/floor_stack.hpp>
#include <swiftroute/grid.hpp>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

namespace swiftroute {

/// A cell of one floor, in that floor's own rows and columns.
struct FloorPlace {
    int floor = 0;
    Cell place;

    friend bool operator==(const FloorPlace&, const FloorPlace&) = default;
};

/// Floors are numbered from 0 and may differ in size. They lie one below another in `grid`, with closed
/// cells between and beside them, so no move leads off a floor while those stay closed.
template <GridKind G>
class Floors {
    std::vector<Area> areas_;

public:
    /// Each floor keeps its roadblocks, costs, forbidden moves and links. Floors may wrap only their
    /// columns, and only if all do and are equally wide. Throws `std::invalid_argument`.
    explicit Floors(std::span<const G> floors)
        : areas_(detail::stacked_areas(floors)), grid(detail::stacked_grid(floors, areas_)) {}
    explicit Floors(const std::vector<G>& floors) : Floors(std::span(floors)) {}
    Floors(std::initializer_list<G> floors) : Floors(std::span(floors.begin(), floors.size())) {}

    [[nodiscard]] int count() const { return static_cast<int>(areas_.size()); }

    /// Where a floor lies in `grid`.
    [[nodiscard]] Area area(int floor) const {
        if (floor < 0 || floor >= count()) {
            detail::refuse("there is no floor ", floor, ": the ", count(), " floors are numbered from 0");
        }
        return areas_[static_cast<std::size_t>(floor)];
    }

    /// Throws `std::invalid_argument` for a place that is off its floor.
    [[nodiscard]] Cell to_cell(int floor, Cell place) const {
        const Area whole = area(floor);
        if (!detail::is_in_bounds(place, whole.rows, whole.cols)) {
            detail::refuse("place ", place, " is outside floor ", floor, ", which is ", whole.rows, " x ",
                           whole.cols);
        }
        return detail::moved_down(place, whole.corner.row);
    }

    /// Whether a cell of `grid` is on a floor.
    [[nodiscard]] bool contains(Cell cell) const { return detail::floor_of(areas_, cell).has_value(); }

    /// Throws `std::invalid_argument` for a cell that is on no floor.
    [[nodiscard]] FloorPlace to_place(Cell cell) const {
        const auto floor = detail::floor_of(areas_, cell);
        if (!floor) {
            detail::refuse("cell ", cell, " is on no floor");
        }
        return {static_cast<int>(*floor), detail::on_floor(areas_[*floor], cell)};
    }

    /// Edit it and search it as any other. The calls above still work once it has been moved to a `Router`.
    G grid;
};

} // namespace swiftroute
