// Which regions of a dissection are out of date, and which of them is to be filled next.
#pragma once

#include <swiftroute/detail/dissection/regions.hpp>

#include <span>
#include <utility>

namespace swiftroute::detail {

/// Whether a pending region, whose children are up to date, has to be filled.
[[nodiscard]] inline bool needs_filling(const Regions& regions, const Region& region) {
    return region.is_edited || regions[region.children[0]].has_changed ||
           regions[region.children[1]].has_changed;
}

/// For a region that is now up to date. It writes only to that and its children.
inline void clear_marks(Regions& regions, Region& region) {
    region.is_edited = region.is_pending = false;
    for (const RegionId child : std::span(region.children).first(region.is_leaf() ? 0 : 2)) {
        regions[child].has_changed = false;
    }
}

/// The marks are in the regions themselves.
class Backlog {
public:
    /// At most what it takes to fill all the regions that are pending.
    [[nodiscard]] Work work_left() const { return work_left_; }

    /// Marks a region as edited, and all that hold it as pending. `no_region` is ignored.
    void mark(Regions& regions, RegionId id) { // NOLINT(misc-no-recursion)
        regions[id].is_edited = true;
        for (; id != no_region && !regions[id].is_pending; id = regions[id].parent) {
            regions[id].is_pending = true;
            work_left_ += regions[id].work;
            if (regions[id].depth == regions.kept_depth) {
                mark_inside(regions, id);
            }
        }
    }

    /// Changes what a pending region takes to fill.
    void set_work(Region& region, Work work) { work_left_ += work - std::exchange(region.work, work); }

    /// The first pending region whose children are up to date.
    [[nodiscard]] RegionId next(const Regions& regions) {
        for (RegionId id = root_region;;) {
            const auto [first, second] = regions[id].children;
            if (!regions[first].is_pending && !regions[second].is_pending) {
                return id;
            }
            begun_ = regions[id].depth == regions.kept_depth ? id : begun_;
            id = regions[first].is_pending ? first : second;
        }
    }

    /// For the region that `next` gave, once it is up to date.
    void finish(Regions& regions, RegionId id) {
        begun_ = id == begun_ ? no_region : begun_;
        work_left_ -= regions[id].work;
        clear_marks(regions, regions[id]);
    }

    /// Must come before new marks. Other regions may then go first, and overwrite squares that are not kept.
    void break_off(Regions& regions) { mark_inside(regions, std::exchange(begun_, no_region)); }

    /// For after other threads have filled regions and cleared their marks. Where one stopped inside a region
    /// at the kept depth, the squares that it made are lost, so all that is inside is marked again.
    void catch_up(Regions& regions) {
        for (RegionId id = root_region; id < regions.all.size(); ++id) {
            if (regions[id].depth == regions.kept_depth && regions[id].is_pending) {
                mark_inside(regions, id);
            }
        }
        work_left_ = 0;
        for (const Region& region : regions.all) {
            work_left_ += region.is_pending ? region.work : 0;
        }
    }

private:
    void mark_inside(Regions& regions, RegionId id) { // NOLINT(misc-no-recursion)
        for (const RegionId child : regions[id].children) {
            if (child != no_region) {
                mark(regions, child);
                mark_inside(regions, child);
            }
        }
    }

    Work work_left_ = 0;
    RegionId begun_ = no_region; // The region at the kept depth whose inside is being filled.
};

} // namespace swiftroute::detail
