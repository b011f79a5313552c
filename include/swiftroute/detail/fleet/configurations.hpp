// The configurations that LaCAM has found: where every agent is, and the order in which they choose.
#pragma once

#include <swiftroute/detail/fleet/crowd.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace swiftroute::detail {

template <class = void>
class Configurations {
public:
    using Id = std::uint32_t;
    static constexpr Id none = ~Id{0};

    struct Node {
        std::uint64_t hash;
        Id parent;
        /// The next constraint to try fixes the steps of the first `depth` agents, and is number `count` of
        /// those.
        std::uint32_t depth;
        std::uint64_t count;
    };

    explicit Configurations(AgentId agents) : agents_(agents) { slots_.assign(first_slot_count, none); }

    [[nodiscard]] Id size() const { return static_cast<Id>(nodes_.size()); }
    [[nodiscard]] Node& operator[](Id id) { return nodes_[id]; }
    [[nodiscard]] VertexId* positions(Id id) { return lists_.begin() + std::size_t{id} * 2 * agents_; }
    [[nodiscard]] AgentId* order(Id id) { return positions(id) + agents_; }

    [[nodiscard]] std::size_t bytes() const {
        return nodes_.size() * sizeof(Node) + (lists_.size() + slots_.size()) * sizeof(Id);
    }

    /// A configuration that is new gets the number `size()`, and its order is left to the caller.
    Id find_or_add(const Buffer<VertexId>& wanted, Id parent) {
        std::uint64_t hash = 0;
        for (AgentId agent = 0; agent < agents_; ++agent) {
            hash += scrambled(std::uint64_t{agent} << 32U | wanted[agent]);
        }
        std::size_t slot = first_slot(hash);
        for (; slots_[slot] != none; slot = first_slot(slot + 1)) {
            const Id id = slots_[slot];
            if (nodes_[id].hash == hash && std::equal(wanted.begin(), wanted.end(), positions(id))) {
                return id;
            }
        }
        const Id id = slots_[slot] = size();
        nodes_.push_back({hash, parent, 0, 0});
        lists_.resize(lists_.size() + std::size_t{2} * agents_);
        std::copy(wanted.begin(), wanted.end(), positions(id));
        if (2 * nodes_.size() > slots_.size()) {
            grow();
        }
        return id;
    }

private:
    static constexpr std::size_t first_slot_count = 64;

    [[nodiscard]] std::size_t first_slot(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash & (slots_.size() - 1));
    }

    void grow() {
        slots_.assign(2 * slots_.size(), none);
        for (Id id = 0; id < size(); ++id) {
            std::size_t slot = first_slot(nodes_[id].hash);
            while (slots_[slot] != none) {
                slot = first_slot(slot + 1);
            }
            slots_[slot] = id;
        }
    }

    AgentId agents_;
    Buffer<Node> nodes_;
    Buffer<std::uint32_t> lists_;
    Buffer<Id> slots_; ///< A hash table with linear probing.
};

} // namespace swiftroute::detail
