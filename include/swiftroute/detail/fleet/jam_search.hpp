// How one agent can get through a jam, if all the others will go wherever they are told: motion planning
// with one robot and movable obstacles (Papadimitriou, Raghavan, Sudan and Tamaki, 1994).
//
// The robot's place cuts the graph into parts. Within a part the others can be rearranged at will, so all
// that matters is how many holes, or empty places, each part has. That leaves few states to search.
#pragma once

#include <swiftroute/detail/fleet/crowd.hpp>
#include <swiftroute/detail/fleet/neighborhood.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class JamSearch {
public:
    using Place = typename Neighborhood<>::Place;

    /// The robot is about to take an edge, into a part with so many holes.
    struct State {
        Place from;
        std::uint32_t edge;
        std::uint32_t holes;
        std::uint32_t parent;
    };

    /// The robot's moves, the last first, from the center of `area` to the place closest to its goal that it
    /// can reach. Empty unless that is closer than `to_beat`.
    [[nodiscard]] static Buffer<State> find(Crowd<>& crowd, AgentId robot, Neighborhood<>& area,
                                            Weight to_beat) {
        JamSearch search(crowd, area);
        std::uint32_t best = none;
        for (std::uint32_t index = 0; index < search.states_.size() && to_beat > 0; ++index) {
            const Place to = area.edge(search.states_[index].edge).to;
            if (const Weight distance = crowd.distance(robot, area.vertex(to)); distance < to_beat) {
                to_beat = distance;
                best = index;
            }
            search.expand(index);
        }
        Buffer<State> moves;
        for (; best != none; best = search.states_[best].parent) {
            moves.push_back(search.states_[best]);
        }
        return moves;
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    JamSearch(const Crowd<>& crowd, Neighborhood<>& area) : area_(area) {
        const auto is_hole = [&](Place place) { return crowd.occupants[area.vertex(place)] == no_agent; };
        for (Place place = 0; place < area.size(); ++place) {
            holes_ += is_hole(place) ? 1U : 0U;
        }
        seen_ = Buffer<std::uint8_t>(std::size_t{area.first_edge(area.size())} * (holes_ + 1) / 8 + 1);
        area.measure_parts(0);
        for (std::uint32_t edge = 0; edge < area.first_edge(1); ++edge) {
            Buffer<bool> is_ahead(area.size());
            area.mark_part(0, area.edge(edge).to, is_ahead);
            std::uint32_t ahead = 0;
            for (Place place = 0; place < area.size(); ++place) {
                ahead += is_ahead[place] && is_hole(place) ? 1U : 0U;
            }
            add({0, edge, ahead, none});
        }
    }

    void add(const State& state) {
        const std::size_t bit = std::size_t{state.edge} * (holes_ + 1) + state.holes;
        if (state.holes > 0 && (seen_[bit / 8] >> bit % 8 & 1) == 0) {
            seen_[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
            states_.push_back(state);
        }
    }

    /// Before the robot moves, it can share out the holes ahead among the parts that its next place will cut
    /// off. It wants as many as possible in the one that it takes next, to go far, or just one, to stand
    /// aside.
    void expand(std::uint32_t index) {
        const State state = states_[index];
        const Place here = area_.edge(state.edge).to;
        const std::uint32_t ahead = area_.edge(state.edge).part_size;
        area_.measure_parts(here);
        std::uint32_t back = area_.first_edge(here);
        while (area_.edge(back).to != state.from) {
            ++back;
        }
        for (std::uint32_t edge = area_.first_edge(here); edge < area_.first_edge(here + 1); ++edge) {
            const bool goes_back = area_.edge(edge).part == area_.edge(back).part;
            const std::uint32_t behind = goes_back ? holes_ - state.holes + 1 : 0;
            const std::uint32_t room = area_.edge(edge).part_size - (goes_back ? area_.size() - ahead : 0);
            const std::uint32_t spare = state.holes - 1;
            const std::uint32_t most = behind + std::min(spare, room);
            const std::uint32_t least = behind + spare - std::min(spare, ahead - 1 - room);
            add({here, edge, std::min(most, std::max(least, 1U)), index});
            add({here, edge, most, index});
        }
    }

    Neighborhood<>& area_;
    std::uint32_t holes_ = 0;
    Buffer<State> states_;
    Buffer<std::uint8_t> seen_; ///< A bit for each edge and number of holes.
};

} // namespace swiftroute::detail
