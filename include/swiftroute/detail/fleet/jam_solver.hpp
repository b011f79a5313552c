// Getting one agent through a jam that PIBT cannot clear, such as a dead end full of others. For a while
// the agents round it follow a fixed list of moves, the script, and no others come in. As in jam_search.hpp,
// that agent is the robot, and an empty place is a hole.
#pragma once

#include <swiftroute/detail/fleet/jam_search.hpp>
#include <swiftroute/detail/fleet/pibt.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class JamSolver {
public:
    enum class Outcome : std::uint8_t { begun, needs_more_room, impossible };

    /// Looks for a way to bring `robot` closer to its goal than `to_beat`, within ever larger neighborhoods
    /// of up to `most_places`.
    Outcome begin(Crowd<>& crowd, AgentId robot, Weight to_beat, std::size_t most_places) {
        for (std::size_t places = fewest_places; places <= most_places; places *= 2) {
            Neighborhood<> area(crowd.graph, crowd.agents[robot].at, places);
            if (const auto way = JamSearch<>::find(crowd, robot, area, to_beat); !way.empty()) {
                script_ = Writer(crowd, area).write(way);
                done_ = 0;
                area_ = area.vertices();
                return Outcome::begun;
            }
            if (area.size() < places) {
                return Outcome::impossible;
            }
        }
        return Outcome::needs_more_room;
    }

    [[nodiscard]] bool is_under_way() const { return done_ < script_.size(); }
    void cancel() { script_.clear(); }

    /// Fixes as many of the script's next moves as fit in one tick, and keeps the rest of the area still.
    /// The script is dropped at a move that some change has made impossible.
    void fix_steps(const Crowd<>& crowd, Pibt<>& pibt) {
        const std::size_t first = done_;
        while (done_ < script_.size() && try_move(crowd, pibt, script_[done_])) {
            ++done_;
        }
        if (done_ == first) {
            cancel();
        }
        for (const VertexId vertex : area_) {
            if (const AgentId agent = crowd.occupants[vertex];
                agent != no_agent && pibt.is_undecided(agent)) {
                pibt.fix(crowd, agent, vertex);
            }
            pibt.keep_out_of(vertex);
        }
    }

private:
    static constexpr std::size_t fewest_places = 8;

    using Place = typename Neighborhood<>::Place;

    struct Move {
        VertexId from;
        VertexId to;
    };

    static bool try_move(const Crowd<>& crowd, Pibt<>& pibt, Move move) {
        const AgentId agent = crowd.occupants[move.from];
        const AgentId ahead = crowd.occupants[move.to];
        return agent != no_agent && pibt.is_undecided(agent) &&
               (ahead == no_agent || !pibt.is_undecided(ahead)) && crowd.graph.has_arc(move.from, move.to) &&
               pibt.fix(crowd, agent, move.to);
    }

    /// Turns the robot's way into single moves of all the agents.
    class Writer {
    public:
        Writer(const Crowd<>& crowd, const Neighborhood<>& area) : area_(area) {
            for (const VertexId vertex : area.vertices()) {
                is_full_.push_back(crowd.occupants[vertex] != no_agent);
            }
        }

        [[nodiscard]] Buffer<Move> write(const Buffer<typename JamSearch<>::State>& way) {
            for (std::size_t index = way.size(); index-- > 0;) {
                const Place from = way[index].from;
                const Place to = area_.edge(way[index].edge).to;
                if (is_full_[to]) {
                    shift(from, [&](Place place) { return place == to; }, [](Place) { return true; });
                }
                if (index > 0) {
                    share_holes(from, to, area_.edge(way[index - 1].edge).to, way[index - 1].holes);
                }
                move(from, to);
            }
            return std::move(moves_);
        }

    private:
        /// Sees to it that once the robot has gone from `from` to `to`, the part with `next` has `wanted`
        /// holes.
        void share_holes(Place from, Place to, Place next, std::uint32_t wanted) {
            Buffer<bool> is_ahead(area_.size());
            Buffer<bool> is_next(area_.size());
            area_.mark_part(from, to, is_ahead);
            area_.mark_part(to, next, is_next);
            std::uint32_t holes = 0;
            for (Place place = 0; place < area_.size(); ++place) {
                holes += is_next[place] && (place == from || !is_full_[place]) ? 1U : 0U;
            }
            const auto inside = [&](Place place) { return is_ahead[place] && is_next[place]; };
            const auto outside = [&](Place place) {
                return is_ahead[place] && !is_next[place] && place != to;
            };
            for (; holes < wanted; ++holes) {
                shift(from, inside, outside);
            }
            for (; holes > wanted; --holes) {
                shift(from, outside, inside);
            }
        }

        /// Empties one source and fills the nearest target, by moving up each agent on the way between.
        void shift(Place robot, FunctionRef<bool(Place)> is_source, FunctionRef<bool(Place)> is_target) {
            Buffer<Place> parents(area_.size()); // One more than the parent. A source is its own.
            Buffer<Place> queue;
            parents[robot] = robot + 1;
            for (Place place = 0; place < area_.size(); ++place) {
                if (is_full_[place] && is_source(place)) {
                    parents[place] = place + 1;
                    queue.push_back(place);
                }
            }
            std::size_t next = 0;
            for (; is_full_[queue[next]] || !is_target(queue[next]); ++next) {
                const Place place = queue[next];
                for (std::uint32_t edge = area_.first_edge(place); edge < area_.first_edge(place + 1);
                     ++edge) {
                    if (const Place to = area_.edge(edge).to; parents[to] == 0) {
                        parents[to] = place + 1;
                        queue.push_back(to);
                    }
                }
            }
            Buffer<Place> holes; // From the one to be filled, back to the next agent.
            for (Place place = queue[next]; parents[place] != place + 1;) {
                holes.push_back(place);
                place = parents[place] - 1;
                if (is_full_[place]) {
                    for (Place at = place; !holes.empty(); holes.pop_back()) {
                        move(std::exchange(at, holes.back()), holes.back());
                    }
                }
            }
        }

        void move(Place from, Place to) {
            is_full_[from] = false;
            is_full_[to] = true;
            moves_.push_back({area_.vertex(from), area_.vertex(to)});
        }

        const Neighborhood<>& area_;
        Buffer<bool> is_full_;
        Buffer<Move> moves_;
    };

    Buffer<Move> script_;
    std::size_t done_ = 0;
    Buffer<VertexId> area_;
};

} // namespace swiftroute::detail
