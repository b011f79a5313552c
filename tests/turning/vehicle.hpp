// The oracle for routes with turns, written out plainly and apart from the library.
#pragma once

#include "support/maps.hpp"
#include "support/model.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <functional>
#include <map>
#include <numbers>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace support {

/// A vehicle on a `Model`, with its footprint checked at many moments of each motion.
class Vehicle {
public:
    struct Motion {
        CellPose to;
        double cost;
    };
    using Best = std::map<std::pair<Cell, Heading>, std::pair<double, int>>;

    /// An obstacle counts as touched if it is within `margin` of the footprint at one of those moments.
    Vehicle(Model model, Turning turning, double margin)
        : model_(std::move(model)), turning_(std::move(turning)), margin_(margin) {
        for (int index = 0; index < 8; ++index) {
            if (is_hex() ? index % 4 != 2 : model_.shape() != Shape::four || index % 2 == 0) {
                headings_.push_back(static_cast<Heading>(index));
            }
        }
    }

    [[nodiscard]] const std::vector<Heading>& headings() const { return headings_; }

    [[nodiscard]] bool fits(CellPose pose) { return model_.is_open(pose.cell) && is_clear(pose, 0, 0); }

    [[nodiscard]] std::vector<Motion> motions(CellPose from) {
        std::vector<Motion> all;
        for (const int way : {1, -1}) {
            const std::size_t next =
                (number(from.heading) + (way == 1 ? 1 : headings_.size() - 1)) % headings_.size();
            if (is_clear(from, 0, way)) {
                all.push_back({{from.cell, headings_[next]}, turning_.turn_cost});
            }
            const Cell to = onto_map(ahead(from, way));
            const double cost = model_.contains(to) ? steps_.move_cost(from.cell, to) : blocked;
            if (cost != blocked && is_clear(from, way, 0)) {
                const double length = std::abs(center(ahead(from, way)) - center(from.cell));
                all.push_back({{to, from.heading}, cost + (way == 1 ? 0 : turning_.reverse_cost * length)});
            }
        }
        for (const auto& [ends, cost] : model_.links()) {
            if (ends.first == from.cell && fits({ends.second, from.heading})) {
                all.push_back({{ends.second, from.heading}, cost});
            }
        }
        return all;
    }

    /// For each pose that can be reached: the lowest cost, and the fewest turns at that cost.
    [[nodiscard]] Best best_from(Cell start) {
        Best best;
        using Entry = std::tuple<double, int, Cell, Heading>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto offer = [&](CellPose pose, double cost, int turns) {
            auto& known = best.try_emplace({pose.cell, pose.heading}, blocked, 0).first->second;
            if (is_better({cost, turns}, known)) {
                known = {cost, turns};
                queue.emplace(cost, turns, pose.cell, pose.heading);
            }
        };
        for (const Heading heading : headings_) {
            if (turning_.start_heading.value_or(heading) == heading && fits({start, heading})) {
                offer({start, heading}, 0, 0);
            }
        }
        while (!queue.empty()) {
            const auto [cost, turns, cell, heading] = queue.top();
            queue.pop();
            if (best[{cell, heading}] == std::pair(cost, turns)) {
                for (const Motion& motion : motions({cell, heading})) {
                    offer(motion.to, cost + motion.cost, turns + (motion.to.cell == cell ? 1 : 0));
                }
            }
        }
        return best;
    }

    [[nodiscard]] static bool is_better(std::pair<double, int> a, std::pair<double, int> b) {
        return std::abs(a.first - b.first) <= 1e-13 * a.first && a.first != blocked ? a.second < b.second
                                                                                    : a.first < b.first;
    }

    /// Infinite if any of it cannot be driven.
    [[nodiscard]] double cost_of(const std::vector<CellPose>& poses) {
        double sum = fits(poses.front()) ? 0 : blocked;
        for (std::size_t index = 1; index < poses.size(); ++index) {
            double cost = blocked;
            for (const Motion& motion : motions(poses[index - 1])) {
                cost = motion.to == poses[index] ? std::min(cost, motion.cost) : cost;
            }
            sum += cost;
        }
        return sum;
    }

private:
    using Spot = std::complex<double>;
    using Outline = std::vector<Spot>;

    [[nodiscard]] bool is_hex() const { return model_.shape() == Shape::hex; }
    [[nodiscard]] std::size_t number(Heading heading) const {
        return static_cast<std::size_t>(std::find(headings_.begin(), headings_.end(), heading) -
                                        headings_.begin());
    }
    [[nodiscard]] double step_angle() const {
        return 2 * std::numbers::pi / static_cast<double>(headings_.size());
    }
    [[nodiscard]] double angle(Heading heading) const {
        return static_cast<double>(number(heading)) * step_angle();
    }
    [[nodiscard]] Spot center(Cell cell) const {
        return is_hex() ? Spot(cell.col + 0.5 * (cell.row & 1), -cell.row * std::sqrt(0.75))
                        : Spot(cell.col, -cell.row);
    }

    [[nodiscard]] Cell ahead(CellPose pose, int way) const {
        for (int around = 0;; ++around) {
            const Cell cell{pose.cell.row + around / 3 - 1, pose.cell.col + around % 3 - 1};
            const Spot offset = (center(cell) - center(pose.cell)) / std::polar(1.0, angle(pose.heading));
            if (std::abs(offset.imag()) < 1e-9 && offset.real() * way > 0.5) {
                return cell;
            }
        }
    }

    [[nodiscard]] Cell onto_map(Cell cell) const {
        const Wrap wrap = model_.wrapping();
        return {wrap == Wrap::rows || wrap == Wrap::both ? (cell.row + 99 * model_.rows()) % model_.rows()
                                                         : cell.row,
                wrap == Wrap::columns || wrap == Wrap::both ? (cell.col + 99 * model_.cols()) % model_.cols()
                                                            : cell.col};
    }

    [[nodiscard]] static Model without_links(Model model) {
        while (!model.links().empty()) {
            const auto [from, to] = model.links().begin()->first;
            model.apply({Edit::Verb::unlink, from, to});
        }
        return model;
    }

    /// Whether any of some points along one outline is inside the other, or within the margin of it.
    [[nodiscard]] bool reaches_into(const Outline& one, const Outline& other) const {
        return std::any_of(one.begin(), one.end(), [&](Spot point) {
            bool inside = false;
            for (std::size_t index = 0; index < other.size(); ++index) {
                const Spot from = other[index] - point;
                const Spot along = other[(index + 1) % other.size()] - other[index];
                const double share =
                    -(from.real() * along.real() + from.imag() * along.imag()) / std::norm(along);
                if (std::norm(from + along * std::clamp(share, 0.0, 1.0)) <= margin_ * margin_) {
                    return true;
                }
                inside ^= (from.imag() > 0) != ((from + along).imag() > 0) &&
                          from.real() - from.imag() * along.real() / along.imag() > 0;
            }
            return inside;
        });
    }

    [[nodiscard]] bool overlap(const Outline& a, const Outline& b) const {
        const auto splits = [](const Outline& one, std::size_t side, const Outline& other, std::size_t edge) {
            const Spot along = std::conj(one[(side + 1) % one.size()] - one[side]);
            return ((other[edge] - one[side]) * along).imag() *
                       ((other[(edge + 1) % other.size()] - one[side]) * along).imag() <
                   -1e-12;
        };
        for (std::size_t pair = 0; pair < a.size() * b.size(); ++pair) {
            if (splits(a, pair / b.size(), b, pair % b.size()) &&
                splits(b, pair % b.size(), a, pair / b.size())) {
                return true;
            }
        }
        return reaches_into(a, b) || reaches_into(b, a);
    }

    /// The corners of a cell or, given a neighbor, the ends of the side between them.
    [[nodiscard]] Outline outline(Cell cell, Cell neighbor) const {
        const int sides = is_hex() ? 6 : 4;
        Outline corners;
        for (int side = 0; side < sides; ++side) {
            const double half = std::numbers::pi / sides;
            const Spot corner = center(cell) + std::polar(0.5 / std::cos(half), (2 * side + 1) * half);
            if (std::abs(corner - center(neighbor)) < 0.72) {
                corners.push_back(corner);
            }
        }
        return corners;
    }

    /// The cells, as pairs of equals, and the sides that a motion from column 0 of row 0 or 1 touches.
    [[nodiscard]] std::vector<std::pair<Cell, Cell>> touched(CellPose from, int drive, int turn) const {
        constexpr int moments = 60;
        std::vector<Outline> bodies;
        double radius = 0;
        const Spot shift = drive == 0 ? Spot() : center(ahead(from, drive)) - center(from.cell);
        for (int moment = 0; moment <= (drive == turn ? 0 : moments); ++moment) {
            const double share = 1.0 * moment / moments;
            Outline& body = bodies.emplace_back();
            for (const auto corner : turning_.footprint.corners()) {
                radius = std::max(radius, std::hypot(corner.forward, corner.left));
                body.push_back(center(from.cell) + shift * share +
                               Spot(corner.forward, corner.left) *
                                   std::polar(1.0, angle(from.heading) + turn * share * step_angle()));
            }
        }
        std::vector<std::pair<Cell, Cell>> all;
        for (int place = 0; place < 11 * 11 * 5; ++place) {
            const Cell cell{place / 5 / 11 - 5, place / 5 % 11 - 5};
            const Cell other{cell.row + (place % 5 + 4) / 3 - 1, cell.col + (place % 5 + 4) % 3 - 1};
            if ((cell == other || !model_.forbidden().empty()) &&
                std::abs(center(cell) - center(other)) < 1.01 &&
                std::abs(center(cell) - center(from.cell) - shift / 2.0) <
                    radius + std::abs(shift) / 2 + 0.8) {
                const Outline obstacle = outline(cell, other);
                if (std::any_of(bodies.begin(), bodies.end(),
                                [&](const Outline& body) { return overlap(body, obstacle); })) {
                    all.emplace_back(cell, other);
                }
            }
        }
        return all;
    }

    [[nodiscard]] bool is_clear(CellPose from, int drive, int turn) {
        if (turning_.footprint.is_point()) {
            return true;
        }
        const int row = is_hex() ? from.cell.row % 2 : 0;
        const auto [entry, is_new] = touched_.try_emplace({row, from.heading, drive, turn});
        if (is_new) {
            entry->second = touched({{row, 0}, from.heading}, drive, turn);
        }
        const auto placed = [&](Cell cell) {
            return onto_map({cell.row - row + from.cell.row, cell.col + from.cell.col});
        };
        return std::none_of(entry->second.begin(), entry->second.end(), [&](const auto& pair) {
            const Cell a = placed(pair.first);
            const Cell b = placed(pair.second);
            return a == b ? !model_.is_open(a)
                          : model_.forbidden().contains({a, b}) && model_.forbidden().contains({b, a});
        });
    }

    Model model_;
    Model steps_ = without_links(model_);
    Turning turning_;
    double margin_;
    std::vector<Heading> headings_;
    std::map<std::tuple<int, Heading, int, int>, std::vector<std::pair<Cell, Cell>>> touched_;
};

} // namespace support
