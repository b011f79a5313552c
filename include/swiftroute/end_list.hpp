// EndList: the targets or sources of a field or of a search for the nearest, each perhaps with a head start.
#pragma once

#include <swiftroute/cell_list.hpp>
#include <swiftroute/cost.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>

namespace swiftroute {

/// Whatever a `CellList` takes, or the result of `with_head_starts`. It refers to the caller's cells and
/// numbers, so it is for parameters and should not be stored.
class EndList {
public:
    // NOLINTBEGIN(*-explicit-*): converting is its whole purpose.
    EndList() = default;
    EndList(int row, int col) : cells_(row, col) {}
    EndList(std::initializer_list<Cell> cells) : cells_(cells) {}

    template <class Cells>
        requires(!std::same_as<Cells, EndList>) && std::convertible_to<const Cells&, CellList>
    EndList(const Cells& cells) : cells_(cells) {}
    // NOLINTEND(*-explicit-*)

    [[nodiscard]] std::span<const Cell> cells() const { return cells_.cells(); }

    /// One for each cell, or else none at all.
    [[nodiscard]] std::span<const double> head_starts() const { return head_starts_; }
    /// For the search engines, which keep `index` in range.
    [[nodiscard]] double head_start(std::size_t index) const {
        return head_starts_.empty() ? 0 : head_starts_[index];
    }

    friend EndList with_head_starts(CellList cells, std::span<const double> head_starts);

private:
    CellList cells_;
    std::span<const double> head_starts_;
};

/// Ends at which the count of cost begins above 0: a crew that is free in 90 s has a head start of 90, and
/// the target that is worth most has the lowest. It is part of every cost and distance that comes back, and
/// counts toward `max_cost`. An end whose head start is `blocked` drops out.
///
/// Throws `std::invalid_argument` unless there is one for each cell, and none is negative or NaN.
[[nodiscard]] inline EndList with_head_starts(CellList cells, std::span<const double> head_starts) {
    if (head_starts.size() != cells.cells().size()) {
        detail::refuse("there are ", head_starts.size(), " head starts for ", cells.cells().size(), " cells");
    }
    for (std::size_t index = 0; index < head_starts.size(); ++index) {
        if (head_starts[index] != 0 && !is_valid_cost<double>(head_starts[index])) {
            detail::refuse("the head start of end ", index, " at ", cells.cells()[index], " is ",
                           head_starts[index], ", but must be from 0 to 1e298, or `blocked`");
        }
    }
    EndList ends(cells);
    ends.head_starts_ = head_starts;
    return ends;
}

[[nodiscard]] inline EndList with_head_starts(CellList cells, std::initializer_list<double> head_starts) {
    return with_head_starts(cells, std::span(head_starts.begin(), head_starts.size()));
}

} // namespace swiftroute
