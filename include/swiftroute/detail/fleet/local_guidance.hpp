// Local guidance (Arita and Okumura, arXiv 2510.19072). Each agent plans a short way ahead by A* in space
// and time, paying for each collision with the others' plans, and prefers that plan's first step.
#pragma once

#include <swiftroute/detail/fleet/guide_paths.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class LocalGuidance {
public:
    [[nodiscard]] static std::size_t bytes(std::size_t vertices, std::size_t agents) {
        return GuidePaths<>::bytes(vertices, agents) + vertices * sizeof(Mark);
    }

    /// Starts a tick.
    void advance(const Crowd<>& crowd) {
        paths_.advance(crowd);
        while (marks_.size() < crowd.graph.size()) {
            marks_.push_back({});
        }
        for (const VertexId vertex : rested_on_) {
            marks_[vertex].rest_penalty = 0;
        }
        rested_on_.clear();
        while (rests_.size() < crowd.size()) {
            rests_.push_back(0);
        }
        for (AgentId agent = 0; agent < crowd.size(); ++agent) {
            const VertexId here = crowd.agents[agent].at;
            rests_[agent] = here != no_vertex && here == crowd.agents[agent].goal ? rests_[agent] + 1 : 0;
            if (rests_[agent] > 0) {
                marks_[here].rest_penalty =
                    std::min<Weight>(rests_[agent] * rest_penalty_per_tick, highest_rest_penalty);
                rested_on_.push_back(here);
            }
        }
    }

    /// Tells the others that the agent means to stay where it is.
    void stay(Crowd<>& crowd, AgentId agent) {
        crowd.agents[agent].preferred = no_vertex;
        paths_.publish_stay(agent, crowd.agents[agent].at);
    }

    /// Plans the agent's way, and sets its preferred step.
    void guide(Crowd<>& crowd, AgentId agent) {
        if (crowd.is_resting(agent) || crowd.is_idle(agent)) {
            stay(crowd, agent);
            return;
        }
        const bool had_path = paths_.has_path(agent);
        paths_.withdraw(agent);
        const unsigned kept = had_path ? ticks_without_loss(crowd, agent) : 0;
        if (kept + 1 < window || !search(crowd, agent, kept, 0)) {
            paths_.at(agent, 0) = crowd.agents[agent].at;
            search(crowd, agent, 0, no_route);
        }
        paths_.publish(agent, crowd.agents[agent].goal);
        crowd.agents[agent].preferred = paths_.at(agent, 1);
    }

private:
    static constexpr unsigned window = GuidePaths<>::window;
    /// A collision head on counts twice, since neither agent can just follow the other.
    static constexpr Weight collision_weight = 3 * tick_weight;
    /// More than a tick, since an agent that waits is in the way of those behind.
    static constexpr Weight wait_weight = tick_weight * 3 / 2;
    /// An agent that is pushed off its goal loses all the ticks since it arrived, so running into it has a
    /// further penalty, which grows with each tick of rest. A higher one makes others wait for it in vain.
    static constexpr Weight rest_penalty_per_tick = tick_weight / 8;
    static constexpr Weight highest_rest_penalty = 2 * tick_weight;
    static constexpr Weight bucket_width = tick_weight / 2;
    static constexpr std::size_t bucket_count = 256; ///< The last takes all higher losses.
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Mark {
        std::uint32_t visited_at = 0; ///< A bit for each tick.
        Weight rest_penalty = 0;
    };

    struct Visit {
        VertexId vertex;
        std::uint32_t tick;
        Weight distance;
        Weight loss; ///< What the way here weighs, collisions included, beyond the distance that it gains.
        std::uint32_t parent;
        std::uint32_t next_in_bucket;
    };

    /// The visits of one loss, in a linked list for each tick.
    struct Bucket {
        std::uint32_t ticks; ///< A bit for each list that is not empty.
        std::array<std::uint32_t, 32> newest;
    };

    /// For how many ticks, short of the last, the agent's path loses nothing.
    [[nodiscard]] unsigned ticks_without_loss(Crowd<>& crowd, AgentId agent) {
        Weight distance = crowd.distance(agent, paths_.at(agent, 0));
        for (unsigned tick = 1; tick < window; ++tick) {
            const VertexId from = paths_.at(agent, tick - 1);
            const VertexId to = paths_.at(agent, tick);
            const Weight rest = crowd.distance(agent, to);
            if ((rest >= distance && rest != 0) || paths_.is_taken(to, tick) ||
                paths_.is_head_on(from, to, tick)) {
                return tick - 1;
            }
            distance = rest;
        }
        return window - 1;
    }

    /// Replaces the agent's path after `first_tick` with the one that loses least, if that is within
    /// `most_loss`.
    bool search(Crowd<>& crowd, AgentId agent, unsigned first_tick, Weight most_loss) {
        const VertexId start = paths_.at(agent, first_tick);
        visits_.clear();
        add({start, first_tick, crowd.distance(agent, start), 0, none, none});
        std::uint32_t last = none;
        for (std::size_t bucket = 0;
             last == none && bucket <= last_bucket_ && bucket * bucket_width <= most_loss;) {
            if (buckets_[bucket].ticks == 0) {
                ++bucket;
                continue;
            }
            const std::uint32_t index = take_latest(buckets_[bucket]);
            const Visit visit = visits_[index];
            if (visit.tick == window || visit.distance == 0) {
                last = index;
            } else {
                expand(crowd, agent, visit, index);
            }
        }
        for (const Visit& visit : visits_) {
            marks_[visit.vertex].visited_at = 0;
        }
        for (std::size_t bucket = 0; bucket <= last_bucket_; ++bucket) {
            buckets_[bucket].ticks = 0;
        }
        last_bucket_ = 0;
        if (last != none) {
            trace(agent, last);
        }
        return last != none;
    }

    void add(Visit visit) {
        // Rounding up keeps the first bucket for ways that lose nothing at all.
        const std::size_t bucket =
            std::min<std::size_t>((visit.loss + bucket_width - 1) / bucket_width, buckets_.size() - 1);
        auto& [ticks, newest] = buckets_[bucket];
        visit.next_in_bucket = (ticks >> visit.tick & 1U) != 0 ? newest[visit.tick] : none;
        ticks |= 1U << visit.tick;
        newest[visit.tick] = static_cast<std::uint32_t>(visits_.size());
        visits_.push_back(visit);
        last_bucket_ = std::max(last_bucket_, bucket);
    }

    /// Of equal losses the latest goes first. Otherwise an agent might wait now, tick after tick, for an
    /// obstacle at the far end of its window.
    [[nodiscard]] std::uint32_t take_latest(Bucket& bucket) {
        const auto tick = static_cast<unsigned>(std::bit_width(bucket.ticks)) - 1;
        const std::uint32_t index = bucket.newest[tick];
        bucket.newest[tick] = visits_[index].next_in_bucket;
        bucket.ticks ^= (bucket.newest[tick] == none ? 1U : 0U) << tick;
        return index;
    }

    /// A vertex is visited at each tick only by the first way that comes to it. That is nearly always the
    /// best, since a collision weighs more than the distances of two neighbors differ.
    void expand(Crowd<>& crowd, AgentId agent, const Visit& from, std::uint32_t index) {
        const unsigned tick = from.tick + 1;
        for (const FleetArc arc : new_steps(crowd, from.vertex, tick)) {
            const Weight rest = crowd.distance(agent, arc.other);
            if (rest == no_route) {
                continue;
            }
            const Weight head_on = paths_.is_head_on(from.vertex, arc.other, tick) ? 1 : 0;
            const Weight taken = paths_.is_taken(arc.other, tick) ? 1 : 0;
            Mark& mark = marks_[arc.other];
            mark.visited_at |= (head_on > taken ? 0U : 1U) << tick; // Another way in may meet nobody.
            // A table that is out of date can make a move seem to gain more than it weighs.
            const Weight detour = std::max(arc.weight + rest, from.distance) - from.distance;
            const Weight penalty =
                (head_on | taken) * (collision_weight + mark.rest_penalty) + head_on * collision_weight;
            add({arc.other, tick, rest, from.loss + std::min(detour, held_weight) + penalty, index, none});
        }
    }

    /// The wait and the moves that lead to somewhere not yet visited at `tick`. Of equals the last is tried
    /// first, so straight moves come last, from a random one on.
    [[nodiscard]] FleetGraph<>::Arcs new_steps(Crowd<>& crowd, VertexId from, unsigned tick) {
        const auto arcs = crowd.graph.leaving(from);
        steps_.resize(arcs.size + 1);
        std::uint32_t count = 0;
        const auto offer = [&](FleetArc arc) {
            steps_[count] = arc;
            count += ~marks_[arc.other].visited_at >> tick & 1U;
        };
        offer({from, crowd.graph.is_open(from) ? wait_weight : held_weight});
        auto turn = static_cast<std::uint32_t>(std::uint64_t{crowd.random()} * arcs.size >> 32U);
        for (int diagonal = crowd.graph.shape().has_diagonals ? 1 : 0; diagonal >= 0; --diagonal) {
            for (std::uint32_t offered = 0; offered < arcs.size; ++offered) {
                if (crowd.graph.is_diagonal(from, arcs.first[turn].other) == (diagonal == 1)) {
                    offer(arcs.first[turn]);
                }
                turn = turn + 1 == arcs.size ? 0 : turn + 1;
            }
        }
        return {steps_.begin(), count};
    }

    void trace(AgentId agent, std::uint32_t last) {
        for (unsigned tick = visits_[last].tick; tick <= window; ++tick) {
            paths_.at(agent, tick) = visits_[last].vertex;
        }
        for (std::uint32_t index = last; index != none; index = visits_[index].parent) {
            paths_.at(agent, visits_[index].tick) = visits_[index].vertex;
        }
    }

    GuidePaths<> paths_;
    Buffer<Mark> marks_;
    Buffer<VertexId> rested_on_;
    Buffer<std::uint32_t> rests_; ///< For how many ticks each agent has been on its goal.
    Buffer<Visit> visits_;
    Buffer<FleetArc> steps_;
    Buffer<Bucket> buckets_{bucket_count};
    std::size_t last_bucket_ = 0;
};

} // namespace swiftroute::detail
