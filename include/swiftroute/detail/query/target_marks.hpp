// Marking the nodes at which a search can reach a target, so that its stop rule is not asked about the rest.
#pragma once

#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/containers/node_filter.hpp>
#include <swiftroute/detail/query/target_blocks.hpp>
#include <swiftroute/detail/query/target_list.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

/// Marks either the box round each target, or only its *rim*: the cells within the radius that have a
/// neighbor beyond it. A route from outside the radius enters on the rim or by a link.
class TargetMarks {
public:
    /// Before a new question.
    void reset() { rim_.clear(); }

    [[nodiscard]] NodeFilter filter() const { return marks_.filter(); }

    /// How many nodes a stop rule judges in the time that marking takes. It is 0 with no radius.
    [[nodiscard]] static std::int64_t time_to_mark(const TargetQuestion& question, std::size_t targets,
                                                   bool rims) {
        constexpr double marks_per_judgment = 8;
        constexpr double boxes_for_rims = 4; // Finding the rim and marking the first few takes about as long.
        constexpr double within_int64 = 1e18;
        if (question.radius == 0) {
            return 0;
        }
        const double boxes = rims ? boxes_for_rims : static_cast<double>(targets);
        const double marks = boxes * question.geometry.cells_around(question.radius) + link_count(question);
        return 1 + static_cast<std::int64_t>(std::min(marks / marks_per_judgment, within_int64));
    }

    void mark_boxes(const TargetQuestion& question, const TargetList& targets) {
        const Geometry& geometry = question.geometry;
        make_room(geometry.layout,
                  geometry.cells_around(question.radius) * static_cast<double>(targets.size()));
        for (const TargetList::Target& target : targets) {
            marks_.add(geometry.layout.node(target.cell));
            if (question.radius > 0) {
                geometry.for_each_cell_around(target.cell, question.radius, [&](Cell cell, Step) {
                    marks_.add(geometry.layout.node(cell));
                });
            }
        }
    }

    /// Those of the targets that `blocks` has listed so far, and the border at which it must list more.
    void mark_rims(const TargetQuestion& question, const TargetList& targets, const TargetBlocks& blocks) {
        if (rim_.empty()) {
            find_rim(question);
        }
        const Layout layout = question.geometry.layout;
        make_room(layout, static_cast<double>(rim_.size()) * static_cast<double>(blocks.listed()) +
                              blocks.border_length() + link_count(question));
        const auto mark = [&](Step position) {
            marks_.add(layout.wraps() ? layout.node(layout.wrapped(layout.cell_at(position)))
                                      : layout.node_at(position));
        };
        blocks.for_each_on_border(mark);
        for (std::size_t index = 0; index < blocks.listed(); ++index) {
            if (const TargetList::Target& target = targets[blocks.listed_target(index)]; !target.is_reached) {
                const Step center = layout.position(target.cell);
                std::for_each(rim_.begin(), rim_.end(), [&](Step offset) { mark(center + offset); });
            }
        }
        if (question.links != nullptr) {
            question.links->for_each([&](const Links::Link& link) { marks_.add(link.to); });
        }
    }

private:
    [[nodiscard]] static double link_count(const TargetQuestion& question) {
        return question.links == nullptr ? 0 : static_cast<double>(question.links->size());
    }

    /// Twice the usual room, since each node that the filter admits in vain takes long to judge.
    void make_room(const Layout& layout, double marks) {
        const std::size_t node_count = layout.node_count();
        marks_.reset(static_cast<std::size_t>(std::min(2 * marks, static_cast<double>(node_count))),
                     node_count);
    }

    void find_rim(const TargetQuestion& question) {
        const Layout& layout = question.geometry.layout;
        const int half = question.geometry.half_side(question.radius);
        const int rows = std::min(half, layout.rows());
        const int cols = std::min(half, layout.cols() + (layout.hexagonal() ? rows : 0));
        for_each_cell_in({{-rows, -cols}, 2 * rows + 1, 2 * cols + 1}, [&](Cell at) {
            const Step offset{at.row, at.col};
            const auto leaves = [&](Step step) { return !question.is_in_radius(offset + step); };
            if (question.is_in_radius(offset) &&
                std::any_of(question.steps.begin(), question.steps.end(), leaves)) {
                rim_.push_back(offset);
            }
        });
    }

    FilterTable marks_;
    Buffer<Step> rim_; // As offsets from a target.
};

} // namespace swiftroute::detail
