// Components: the parts of a map between which there is no route.
#pragma once

#include <swiftroute/detail/grid/component_labels.hpp>
#include <swiftroute/grid.hpp>

#include <cstddef>
#include <optional>

namespace swiftroute {

/// The connected parts of a map as it was when this was made, with the direction of moves ignored.
/// Making it takes time for each cell. Asking about a cell off the map throws `std::invalid_argument`.
class Components {
public:
    template <Map M>
    explicit Components(const M& map) : labels_(map), version_(detail::version_of(map)) {}

    [[nodiscard]] std::size_t count() const { return labels_.count(); }

    /// A cell's component, numbered from 0 in row-major order; none for a roadblock.
    [[nodiscard]] std::optional<std::size_t> component(Cell cell) const { return labels_(cell); }

    /// False proves that there is no route. True guarantees one only if no move is one-way. It
    /// takes constant time.
    [[nodiscard]] bool may_reach(Cell from, Cell to) const {
        const auto home = component(from);
        return component(to) == home && home.has_value();
    }

    /// The memory that this holds.
    [[nodiscard]] std::size_t bytes() const { return labels_.bytes(); }

    /// Whether this was made from `grid`, and `grid` has not been edited since.
    template <GridKind G>
    [[nodiscard]] bool is_current(const G& grid) const {
        return grid.log().is_at(version_);
    }

private:
    detail::ComponentLabels labels_;
    detail::Version version_;
};

} // namespace swiftroute
