// Choosing where landmarks go, on a sketch of the map.
//
// A landmark helps the routes that head for it or away from it, so candidates are put on the rim, well
// apart: each where the product of its distances to the earlier ones is greatest. Of those, each landmark is
// the one that most raises the bounds of some sample trips. Separate components do not interfere, so each
// gets a full set.
#pragma once

#include <swiftroute/detail/landmarks/sketch.hpp>
#include <swiftroute/detail/query/space_graph.hpp>
#include <swiftroute/detail/search/dijkstra.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace swiftroute::detail {

class LandmarkChoice {
public:
    LandmarkChoice(const Sketch& sketch, std::size_t count)
        : count_(count), remoteness_(sketch.size()), bounds_(sketch.size()) {
        for (std::size_t site = 0; site <= sketch.size(); ++site) {
            if (site == 0 || site == sketch.size() ||
                sketch.sites[site].component != sketch.sites[site - 1].component) {
                firsts_.push_back(site);
            }
        }
    }

    [[nodiscard]] bool is_done() const { return chosen.size() == count_; }

    /// Tries one candidate or chooses one landmark, and returns the work done.
    template <class Tree>
    Work step(const Sketch& sketch, Tree& tree, OpenLists& open) {
        if (tried_ > candidates_per_landmark * count_) {
            choose(sketch);
            return std::ssize(gaps_) / 2 + 100;
        }
        const std::size_t goal = 0;
        const SpaceGraph graph(sketch, goal);
        Dijkstra search(graph, tree, open);
        tree.restart(sketch.size(), true, true);
        open.frontier.restart(Frontier::Order::by_key, bucket_width_);
        for (std::size_t part = 0; part + 1 < firsts_.size(); ++part) {
            const double* most = std::max_element(remoteness_.begin() + firsts_[part],
                                                  remoteness_.begin() + firsts_[part + 1]);
            candidates_.push_back(static_cast<std::size_t>(most - remoteness_.begin()));
            search.add_start(candidates_.back());
        }
        auto rule = never_stop();
        std::int64_t budget = endless;
        search.advance(rule, budget);
        distances_.resize(sketch.size());
        for (std::size_t site = 0; site < sketch.size(); ++site) {
            distances_[site] = tree.has_reached(site) ? tree.cost(site).value() : 0;
        }
        note_distances();
        return 80 * std::ssize(distances_) + 100;
    }

    /// For each landmark, a cell in each component.
    std::vector<std::vector<Cell>> chosen;
    /// The distance across the map, but for the farthest twentieth of it.
    double extent = 0;

private:
    static constexpr std::size_t candidates_per_landmark = 4;

    void note_distances() {
        // The first search starts anywhere, and only finds the rim.
        if (tried_++ == 0) {
            candidates_.clear();
            remoteness_ = distances_;
            return;
        }
        for (std::size_t part = 0; part + 1 < firsts_.size(); ++part) {
            const std::size_t first = firsts_[part];
            const std::size_t size = firsts_[part + 1] - first;
            for (std::size_t site = first; site < first + size; ++site) {
                const std::size_t partner = first + static_cast<std::size_t>(scrambled(site) % size);
                gaps_.push_back(
                    static_cast<float>(std::min(std::abs(distances_[site] - distances_[partner]), 1e30)));
            }
        }
        if (tried_ == 2 && !distances_.empty()) {
            Buffer<double> sorted = distances_;
            double* const most = sorted.begin() + sorted.size() * 19 / 20;
            std::nth_element(sorted.begin(), most, sorted.end());
            extent = *most;
            bucket_width_ = extent / Frontier::ring_size / 4;
        }
        for (std::size_t site = 0; site < distances_.size(); ++site) {
            remoteness_[site] =
                (tried_ == 2 ? 1 : remoteness_[site]) * std::min(distances_[site] / (extent + 1e-300), 16.0);
        }
    }

    void choose(const Sketch& sketch) {
        std::vector<Cell>& cells = chosen.emplace_back();
        const std::size_t parts = firsts_.size() - 1;
        for (std::size_t part = 0; part < parts; ++part) {
            std::size_t best = 0;
            double most = 0;
            for (std::size_t candidate = 0; candidate + 1 < tried_; ++candidate) {
                const float* const gaps = &gaps_[candidate * sketch.size()];
                double gain = 0;
                for (std::size_t site = firsts_[part]; site < firsts_[part + 1]; ++site) {
                    gain += std::max(gaps[site], bounds_[site]);
                }
                best = gain > most ? candidate : best;
                most = std::max(most, gain);
            }
            for (std::size_t site = firsts_[part]; site < firsts_[part + 1]; ++site) {
                bounds_[site] = std::max(bounds_[site], gaps_[best * sketch.size() + site]);
            }
            cells.push_back(sketch.sites[candidates_[best * parts + part]].cell);
        }
    }

    std::size_t count_;
    Buffer<std::size_t> firsts_; // The first site of each component, and then the number of sites.
    std::size_t tried_ = 0;
    double bucket_width_ = 0;
    Buffer<std::size_t> candidates_; // A site for each candidate and component.
    // For each site.
    Buffer<double> distances_;
    Buffer<double> remoteness_;
    Buffer<float> bounds_; // Of the trip from it, by the landmarks so far.
    Buffer<float> gaps_;   // The same by each candidate in turn.
};

} // namespace swiftroute::detail
