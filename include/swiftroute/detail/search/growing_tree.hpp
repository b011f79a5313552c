// A search tree that takes little memory for a small search, and is fast for a large one.
#pragma once

#include <swiftroute/detail/compiler.hpp>
#include <swiftroute/detail/containers/paged_array.hpp>
#include <swiftroute/detail/containers/zeroed_array.hpp>

#include <cstddef>

namespace swiftroute::detail {

/// Starts in pages, and moves to flat arrays once the pages cover a sixteenth of the graph. So its
/// memory stays in proportion to the nodes reached.
template <template <template <class> class> class Tree>
class GrowingTree {
public:
    /// Calls `use` with the tree that is in use.
    template <class Use>
    decltype(auto) visit(Use use) {
        return is_flat_ ? use(flat_) : use(paged_);
    }

    template <class Use>
    [[nodiscard]] decltype(auto) visit(Use use) const {
        return is_flat_ ? use(flat_) : use(paged_);
    }

    [[nodiscard]] bool is_flat() const { return is_flat_; }

    /// Before a new search: uses the flat arrays if they are already large enough.
    void choose_for(std::size_t node_count) { is_flat_ = flat_.capacity() >= node_count; }

    [[nodiscard]] Tree<PagedArray>& paged() { return paged_; }

    SWIFTROUTE_NOINLINE Tree<ZeroedArray>& flatten(std::size_t node_count) {
        if (!is_flat_) {
            flat_.take_over(paged_, node_count);
            paged_ = {};
            is_flat_ = true;
        }
        return flat_;
    }

    /// To be called between slices of a search.
    void flatten_if_large(std::size_t node_count) {
        if (!is_flat_ && paged_.capacity() * nodes_per_paged_item > node_count) {
            flatten(node_count);
        }
    }

private:
    static constexpr std::size_t nodes_per_paged_item = 16;

    Tree<PagedArray> paged_;
    Tree<ZeroedArray> flat_;
    bool is_flat_ = false;
};

} // namespace swiftroute::detail
