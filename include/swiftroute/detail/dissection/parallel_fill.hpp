// Filling the tables of a dissection on all cores, a subtree for each thread at a time.
#pragma once

#include <swiftroute/detail/dissection/backlog.hpp>
#include <swiftroute/detail/dissection/table_filler.hpp>
#include <swiftroute/detail/parallel.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>

namespace swiftroute::detail {

struct ParallelFill {
    /// Fills the pending regions that have the room they need, but for the root.
    void run(Backlog& backlog) const {
        Buffer<RegionId> tops;
        // About eight subtrees for each core even out their shares.
        for (int depth = std::min(static_cast<int>(std::bit_width(core_count())) + 2, regions->kept_depth);
             depth > 0; --depth) {
            tops.clear();
            for (RegionId id = root_region; id < regions->all.size(); ++id) {
                if ((*regions)[id].depth == depth && (*regions)[id].is_pending) {
                    tops.push_back(id);
                }
            }
            in_parallel(tops.size(), 0, [&](std::size_t index) {
                TableFiller filler;
                fill_subtree(tops[index], filler);
            });
            backlog.catch_up(*regions);
        }
    }

    Regions* regions;
    const RouterMap* map;
    std::size_t leaf_size;

private:
    /// Leaves out, and returns false for, any region that would need more room, and those that hold it.
    bool fill_subtree(RegionId id, TableFiller& filler) const { // NOLINT(misc-no-recursion)
        Region& region = (*regions)[id];
        if (!region.is_pending) {
            return true;
        }
        const bool has_first = fill_subtree(region.children[0], filler);
        if (!fill_subtree(region.children[1], filler) || !has_first || region.needs_cut(leaf_size)) {
            return false;
        }
        if (needs_filling(*regions, region)) {
            filler.graph.read(*regions, region, *map);
            if (!filler.graph.fits(*regions, region)) {
                return false;
            }
            filler.graph.shape(*regions, region);
            filler.start(*regions, region);
            Work budget = std::numeric_limits<Work>::max();
            filler.advance(*regions, region, budget);
        }
        clear_marks(*regions, region);
        return true;
    }
};

} // namespace swiftroute::detail
