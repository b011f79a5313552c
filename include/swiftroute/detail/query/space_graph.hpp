// A caller's SearchSpace as a graph, with all that it says checked.
#pragma once

#include <swiftroute/cost.hpp>
#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/error.hpp>
#include <swiftroute/detail/search/graph.hpp>
#include <swiftroute/space.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

namespace swiftroute::detail {

/// Every arc is a link, since a space has no steps that are the same everywhere.
template <SearchSpace S>
class SpaceGraph {
public:
    using Place = StateOf<S>;

    SpaceGraph(const S& space, const Place& goal)
        : space_(&space), size_(static_cast<std::size_t>(space.size())), goal_(&goal) {
        constexpr std::size_t most_states = std::size_t{1} << 31U;
        if (size_ > most_states) {
            refuse("a space of ", size_, " states is too large: the limit is 2^31");
        }
    }

    [[nodiscard]] std::size_t node_count() const { return size_; }
    [[nodiscard]] static double cheapest_arc() { return 0; }
    [[nodiscard]] double typical_arc(Node node) const {
        double cost = 0;
        for_each_possible_arc(node, [&](const Arc<Place>& arc, bool) { cost = cost > 0 ? cost : arc.cost; });
        return cost;
    }
    [[nodiscard]] static bool has_whole_costs() { return false; }
    [[nodiscard]] static bool has_links() { return true; }
    [[nodiscard]] Place place(Node node) const { return space_->state(node); }
    [[nodiscard]] static Node parent(Node /*node*/, Via via) { return via - first_link; }

    /// The node of one of a query's ends, which is called by its `role`.
    [[nodiscard]] Node node(const Place& state, const char* role) const {
        const auto index = static_cast<std::size_t>(space_->index(state));
        if (index >= size_) {
            refuse_index(role, state);
        }
        if (space_->index(place(index)) != space_->index(state)) {
            refuse(role, " ", name(state), " has index ", index, ", but state(", index, ") is ",
                   name(place(index)));
        }
        return index;
    }

    template <class Visit>
    void for_each_possible_arc(Node node, Visit visit) const {
        const auto checked = [&](const Place& to, double cost) {
            const auto index = static_cast<std::size_t>(space_->index(to));
            if (index < size_ && cost >= 0 && cost <= highest_cost<double>) [[likely]] {
                visit(Arc<Place>{index, cost, link_from(node), to}, true);
            } else if (cost != blocked) {
                refuse_move(node, to, cost);
            }
        };
        space_->for_each_move(place(node), checked);
    }

    /// Sums of the same costs in another order differ in their last bits. Those are rounded away, so
    /// that equally good routes tie, and A* follows only one of them.
    [[nodiscard]] double estimate(double cost, Node /*node*/, [[maybe_unused]] const Place& state) const {
        if constexpr (requires { space_->lower_bound(state, state); }) {
            const auto bound = static_cast<double>(space_->lower_bound(state, *goal_));
            if (!(bound >= 0)) [[unlikely]] {
                refuse_bound(state, bound);
            }
            cost += std::min(bound, highest_cost<double>);
        }
        constexpr std::uint64_t dropped = 0x3FFF; // At most 2 parts in 10^12.
        return std::bit_cast<double>((std::bit_cast<std::uint64_t>(cost) + dropped / 2) & ~dropped);
    }

private:
    /// As the state prints itself, or else by its index.
    [[nodiscard]] std::string name(const Place& state) const {
        std::ostringstream text;
        if constexpr (requires { text << state; }) {
            text << state;
        } else {
            text << "number " << space_->index(state);
        }
        return text.str();
    }

    [[noreturn]] SWIFTROUTE_COLD void refuse_index(const std::string& role, const Place& state) const {
        refuse(role, " ", name(state), " has index ", static_cast<std::int64_t>(space_->index(state)),
               ", but the space has ", size_, " states");
    }

    [[noreturn]] SWIFTROUTE_COLD void refuse_move(Node node, const Place& to, double cost) const {
        const std::string from = name(place(node));
        if (static_cast<std::size_t>(space_->index(to)) >= size_) {
            refuse_index(concat("a move from state ", from, " leaves the space: state"), to);
        }
        refuse("the move from state ", from, " to state ", name(to), " costs ", cost,
               ", but must cost from 0 to 1e298, or be `blocked`");
    }

    [[noreturn]] SWIFTROUTE_COLD void refuse_bound(const Place& state, double bound) const {
        refuse("the lower bound from state ", name(state), " is ", bound, ", but must be zero or more");
    }

    const S* space_;
    std::size_t size_;
    const Place* goal_;
};

} // namespace swiftroute::detail
