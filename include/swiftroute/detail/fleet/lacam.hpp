// LaCAM (Okumura, 2023): depth-first search over configurations, with PIBT to propose each successor.
// Every return to a configuration fixes the steps of some agents in a new way, so in the end all its
// successors are tried, and the search is complete.
#pragma once

#include <swiftroute/detail/fleet/configurations.hpp>
#include <swiftroute/detail/fleet/local_guidance.hpp>
#include <swiftroute/detail/fleet/pibt.hpp>
#include <swiftroute/detail/search/limits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class Lacam {
public:
    using Id = typename Configurations<>::Id;

    /// Every agent must have a route of its own.
    Lacam(Crowd<>& crowd, bool is_guided) : crowd_(crowd), found_(crowd.size()), is_guided_(is_guided) {
        Buffer<VertexId> starts;
        Buffer<std::uint64_t> ranks; // The furthest from its goal chooses first.
        for (AgentId agent = 0; agent < crowd.size(); ++agent) {
            starts.push_back(crowd.agents[agent].at);
            ranks.push_back(std::uint64_t{no_route - crowd.distance(agent, starts.back())} << 32U | agent);
        }
        std::sort(ranks.begin(), ranks.end());
        stack_.push_back(found_.find_or_add(starts, found_.none));
        std::transform(ranks.begin(), ranks.end(), found_.order(0),
                       [](std::uint64_t rank) { return static_cast<AgentId>(rank); });
        note_progress(0);
    }

    /// Tries one successor. `keep_going` is asked now and then, and once it says no the search must end.
    [[nodiscard]] Progress advance(FunctionRef<bool()> keep_going) {
        while (!stack_.empty() && found_[stack_.back()].depth > crowd_.size()) {
            stack_.pop_back();
        }
        if (least_distance_ == 0 || stack_.empty()) {
            return least_distance_ == 0 ? Progress::found : Progress::exhausted;
        }
        const Id from = stack_.back();
        ++stalled_tries_;
        crowd_.move_to(found_.positions(from));
        guide(from, keep_going);
        if (propose(from, keep_going)) {
            const Id fresh = found_.size();
            const Id to = found_.find_or_add(pibt_.next(), from);
            if (to == fresh) {
                inherit_order(from, to);
                note_progress(to);
            }
            // Now and then it goes back to the start, to get out of a part of the search that leads nowhere.
            const Id next = to != fresh && crowd_.random() % tries_per_restart == 0 ? 0 : to;
            if (next != from && found_[next].depth <= crowd_.size()) {
                stack_.push_back(next);
            }
        }
        return Progress::paused;
    }

    /// The configuration with the least distance left, which is the goal once that has been found.
    [[nodiscard]] Id closest() const { return closest_; }
    [[nodiscard]] Configurations<>& configurations() { return found_; }

    /// The work since `closest` last changed, where an agent that rests for a tick counts as 1.
    [[nodiscard]] std::uint64_t stalled_work() const {
        return stalled_tries_ * (crowd_.size() + work_per_try) +
               (pibt_.chooser_count() - choosers_before_) * work_per_chooser;
    }

    [[nodiscard]] std::size_t bytes() const { return found_.bytes() + stack_.size() * sizeof(Id); }

private:
    /// The work of a try by itself, and for each agent that has to choose. See `stalled_work`.
    static constexpr std::uint64_t work_per_try = 64;
    static constexpr std::uint64_t work_per_chooser = 16;
    static constexpr AgentId agents_per_check = 64;
    static constexpr std::uint32_t tries_per_restart = 1024;
    /// Guidance can keep agents waiting for each other. After this many tries with no progress, PIBT goes on
    /// alone.
    static constexpr std::uint64_t guided_tries = 16;

    void guide(Id from, FunctionRef<bool()> keep_going) {
        if (!is_guided_ || stalled_tries_ > guided_tries) {
            for (auto& agent : crowd_.agents) {
                agent.preferred = no_vertex;
            }
            return;
        }
        guidance_.advance(crowd_);
        for (AgentId rank = 0; rank < crowd_.size() && (rank % agents_per_check != 0 || keep_going());
             ++rank) {
            guidance_.guide(crowd_, found_.order(from)[rank]);
        }
    }

    /// Runs PIBT under the configuration's next constraint. The constraints of one depth are numbered with
    /// a digit for each agent, so the tree of them takes no memory.
    [[nodiscard]] bool propose(Id from, FunctionRef<bool()> keep_going) {
        auto& node = found_[from];
        const AgentId* order = found_.order(from);
        pibt_.begin(crowd_);
        bool is_possible = true;
        bool is_last = true;
        std::uint64_t digits = node.count;
        for (AgentId rank = 0; rank < node.depth; ++rank) {
            const AgentId agent = order[rank];
            const VertexId here = crowd_.agents[agent].at;
            const auto arcs = crowd_.graph.leaving(here);
            const std::uint64_t digit = digits % (arcs.size + 1);
            digits /= arcs.size + 1;
            is_last = is_last && digit == arcs.size;
            const std::uint64_t choice = (digit + (scrambled(node.hash + rank) >> 32U)) % (arcs.size + 1);
            const VertexId to = choice == arcs.size ? here : arcs.first[choice].other;
            is_possible =
                is_possible && crowd_.distance(agent, to) != no_route && pibt_.fix(crowd_, agent, to);
        }
        node.depth += is_last ? 1 : 0;
        node.count = is_last ? 0 : node.count + 1;
        for (AgentId rank = 0; is_possible && rank < crowd_.size(); ++rank) {
            is_possible = (rank % agents_per_check != agents_per_check - 1 || keep_going()) &&
                          pibt_.choose(crowd_, order[rank]);
        }
        return is_possible;
    }

    /// Whoever has been away from its goal the longest chooses first.
    void inherit_order(Id from, Id to) {
        const AgentId* old = found_.order(from);
        const VertexId* positions = found_.positions(to);
        const auto is_away = [&](AgentId agent) { return positions[agent] != crowd_.agents[agent].goal; };
        AgentId* rest = std::copy_if(old, old + crowd_.size(), found_.order(to), is_away);
        std::remove_copy_if(old, old + crowd_.size(), rest, is_away);
    }

    void note_progress(Id id) {
        std::uint64_t distance = 0;
        const VertexId* positions = found_.positions(id);
        for (AgentId agent = 0; agent < crowd_.size(); ++agent) {
            distance +=
                positions[agent] == crowd_.agents[agent].goal ? 0 : crowd_.distance(agent, positions[agent]);
        }
        if (distance < least_distance_) {
            least_distance_ = distance;
            closest_ = id;
            stalled_tries_ = 0;
            choosers_before_ = pibt_.chooser_count();
        }
    }

    Crowd<>& crowd_;
    Configurations<> found_;
    Buffer<Id> stack_;
    Pibt<> pibt_;
    LocalGuidance<> guidance_;
    bool is_guided_;
    Id closest_ = 0;
    std::uint64_t least_distance_ = ~std::uint64_t{0};
    std::uint64_t stalled_tries_ = 0;
    std::uint64_t choosers_before_ = 0;
};

} // namespace swiftroute::detail
