// The search tree: for each node that has been reached, the arc that entered it and what it cost.
#pragma once

#include <swiftroute/detail/containers/node_filter.hpp>
#include <swiftroute/detail/containers/paged_array.hpp>
#include <swiftroute/detail/containers/zeroed_array.hpp>
#include <swiftroute/detail/search/graph.hpp>
#include <swiftroute/detail/search/route_cost.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace swiftroute::detail {

/// What searches and fields both store for each node. `Array` is `ZeroedArray` for speed, or
/// `PagedArray` for memory that follows the nodes reached.
template <template <class> class Array>
class Labels {
public:
    [[nodiscard]] bool has_reached(Node node) const { return marks_[node] != Mark{}; }
    [[nodiscard]] RouteCost cost(Node node) const { return costs_[node]; }

    /// The node must have been reached.
    [[nodiscard]] Via via(Node node) const {
        const Via code = (bits(node) & via_bits) - 1;
        return code == first_link ? links_[node] : code;
    }

    [[nodiscard]] bool has_via(Node node, Via via) const {
        return (bits(node) & via_bits) == std::min(via, first_link) + 1 &&
               (via < first_link || links_[node] == via);
    }

    void set_via(Node node, Via via) {
        if (via >= first_link) [[unlikely]] {
            links_[node] = via;
        }
        marks_[node] = mark_for(via);
    }

    void set_cost(Node node, RouteCost cost) { costs_[node] = cost; }

    /// `set_via` clears this.
    [[nodiscard]] bool is_expanded(Node node) const { return (bits(node) & expanded_bit) != 0; }
    void mark_expanded(Node node) { marks_[node] = static_cast<Mark>(bits(node) | expanded_bit); }

    /// Admits at least the nodes that have been reached.
    [[nodiscard]] NodeFilter filter() const {
        if constexpr (Array<Mark>::flat) {
            // NOLINTNEXTLINE(*-reinterpret-cast)
            return {reinterpret_cast<const std::uint8_t*>(&marks_[0]), ~Node{0}};
        } else {
            return {};
        }
    }

    /// For how many nodes there is room.
    [[nodiscard]] std::size_t capacity() const { return marks_.size(); }

    /// Makes room for a graph. Only the arrays that it needs take memory.
    void cover(std::size_t node_count, bool with_costs, bool with_links) {
        marks_.cover(node_count);
        costs_.cover(with_costs ? node_count : 0);
        links_.cover(with_links ? node_count : 0);
    }

protected:
    // Not a plain byte, which could alias anything and would force reloads after each store.
    enum class Mark : std::uint8_t {};

    static Mark mark_for(Via via) { return static_cast<Mark>(std::min(via, first_link) + 1); }

    [[nodiscard]] bool has_link_labels() const { return links_.size() > 0; }

    /// These labels must be empty, and cover the graph.
    void copy_labels(const Labels<PagedArray>& paged, std::size_t node_count) {
        paged.marks_.for_each(
            [&](Node node, auto mark) { marks_[node] = Mark{static_cast<std::uint8_t>(mark)}; }, node_count);
        paged.costs_.for_each([&](Node node, RouteCost cost) { costs_[node] = cost; }, node_count);
        paged.links_.for_each([&](Node node, Via via) { links_[node] = via; }, node_count);
    }

    Array<Mark> marks_;      // NOLINT(*-private-member*, *-identifier-naming)
    Array<RouteCost> costs_; // NOLINT(*-private-member*, *-identifier-naming)

private:
    template <template <class> class>
    friend class Labels;

    static constexpr unsigned via_bits = 15;
    static constexpr unsigned expanded_bit = 16;

    [[nodiscard]] unsigned bits(Node node) const { return static_cast<unsigned>(marks_[node]); }

    Array<Via> links_; // Only for the nodes that a link entered.
};

/// The labels of one search, and its nodes in the order reached. That list is BFS's queue, and lets
/// `restart` wipe no more than was written.
template <template <class> class Array>
class SearchTree : public Labels<Array> {
public:
    /// Forgets the last search.
    SWIFTROUTE_NOINLINE void restart(std::size_t node_count, bool with_costs, bool with_links) {
        wipe(this->marks_);
        if (has_costs_) {
            wipe(this->costs_);
        }
        size_ = 0;
        has_costs_ = with_costs;
        has_links_ = with_links;
        this->cover(node_count, with_costs, with_links);
        order_.cover(node_count + 1); // `improve` and `reach_if_new` write one past the end.
    }

    /// Takes over a search that a paged tree has recorded so far.
    SWIFTROUTE_NOINLINE void take_over(const SearchTree<PagedArray>& paged, std::size_t node_count) {
        restart(node_count, paged.has_costs_, paged.has_links_);
        this->copy_labels(paged, node_count);
        for (; size_ < paged.size_; ++size_) {
            order_[size_] = paged.order_[size_];
        }
    }

    [[nodiscard]] bool has_costs() const { return has_costs_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// How BFS and DFS add to the tree. As a local, it keeps all that they touch in registers.
    class Visitor {
    public:
        explicit Visitor(SearchTree& tree)
            : tree_(&tree), marks_(tree.marks_.data()), order_(tree.order_.data()), size_(tree.size_) {}
        Visitor(const Visitor&) = delete;
        Visitor& operator=(const Visitor&) = delete;
        ~Visitor() { tree_->size_ = size_; }

        [[nodiscard]] std::size_t size() const { return size_; }
        [[nodiscard]] Node take(std::size_t index, std::size_t /*depth*/) const { return order_[index]; }

        /// Whether an arc `exists` and its node has not been reached, in one comparison.
        [[nodiscard]] bool is_new(Node node, bool exists = true) const {
            return static_cast<unsigned>(exists) > static_cast<unsigned>(std::as_const(marks_)[node]);
        }

        void reach(Node node, Via via) {
            order_[size_] = packed(node);
            via < first_link ? void(marks_[node] = Labels<Array>::mark_for(via)) : tree_->set_via(node, via);
            ++size_;
        }

        /// Both of those, with no branch on the answer.
        void reach_if_new(Node node, Via via, bool exists) {
            if (via >= first_link) {
                return is_new(node, exists) ? reach(node, via) : void();
            }
            using Mark = typename Labels<Array>::Mark;
            const auto mark = static_cast<unsigned>(marks_[node]);
            const auto count = static_cast<unsigned>(is_new(node, exists));
            order_[size_] = packed(node);
            size_ += count;
            marks_[node] =
                static_cast<Mark>(mark | (static_cast<unsigned>(Labels<Array>::mark_for(via)) & (0 - count)));
        }

    private:
        SearchTree* tree_;
        typename Array<typename Labels<Array>::Mark>::Pointer marks_;
        typename Array<PackedNode>::Pointer order_;
        std::size_t size_;
    };

    [[nodiscard]] RouteCost cost_to_beat(Node node) const { return this->cost(node); }

    /// Records a cheaper route to `node`, and lists the node if it is new.
    void improve(Node node, Via via, RouteCost cost) {
        order_[size_] = packed(node);
        size_ += static_cast<std::size_t>(!this->cost(node).is_set());
        this->set_cost(node, cost);
        this->set_via(node, via);
    }

private:
    template <template <class> class>
    friend class SearchTree;

    /// Clearing a whole array is quicker once the tree has a node for about every 16 of its bytes.
    template <class Item>
    void wipe(Array<Item>& array) {
        if (!Array<Item>::flat || size_ * 16 >= array.size() * sizeof(Item)) {
            array.clear();
            return;
        }
        for (std::size_t index = 0; index < size_; ++index) {
            array[order_[index]] = {};
        }
    }

    Array<PackedNode> order_;
    std::size_t size_ = 0;
    bool has_costs_ = false;
    bool has_links_ = false;
};

using FlatTree = SearchTree<ZeroedArray>;

} // namespace swiftroute::detail
