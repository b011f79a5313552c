// A grid's identity and its edits, by which anything derived from it can catch up.
#pragma once

#include <swiftroute/cell.hpp>
#include <swiftroute/detail/containers/buffer.hpp>
#include <swiftroute/detail/grid/layout.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace swiftroute::detail {

/// One state of one grid. Holding it keeps the identity from being reused, but not the grid alive.
struct Version {
    std::shared_ptr<const void> identity;
    std::uint64_t revision = 0;
};

/// A ring of the cells edited last, and for each block of 16 x 16 cells, when it was last edited. The
/// ring has about as many entries as there are blocks, so a reader that has missed more edits than it
/// holds can read all the blocks, at a small cost for each. A copy is another grid, with its own identity.
class EditLog {
public:
    explicit EditLog(const Layout& layout)
        : ring_(ring_size(layout.cell_count())), blocks_across_(blocks_along(layout.cols())),
          blocks_(blocks_across_ * blocks_along(layout.rows())) {}

    EditLog(const EditLog& other)
        : ring_(other.ring_.size()), blocks_across_(other.blocks_across_), blocks_(other.blocks_.size()) {}
    EditLog(EditLog&&) noexcept = default;
    EditLog& operator=(const EditLog&) = delete;
    EditLog& operator=(EditLog&&) noexcept = default;
    ~EditLog() = default;

    /// Notes that the cost of a cell, or the moves within one step of it, may have changed.
    void record(Cell cell, Node node) {
        ring_[place(revision_++)] = packed(node);
        const auto block_of = [](int index) { return static_cast<std::size_t>(index) / block_side; };
        blocks_[block_of(cell.row) * blocks_across_ + block_of(cell.col)] = revision_;
    }

    /// Notes that the edits since `revision` have added and removed no move.
    void record_only_costs_since(std::uint64_t revision) {
        only_costs_from_ = only_costs_to_ == revision ? only_costs_from_ : revision;
        only_costs_to_ = revision_;
    }

    [[nodiscard]] bool has_only_costs_since(std::uint64_t revision) const {
        return only_costs_from_ <= revision && only_costs_to_ == revision_;
    }

    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] Version version() const { return {identity_, revision_}; }

    /// Whether `version` is a state of this grid.
    [[nodiscard]] bool knows(const Version& version) const {
        return identity_ && version.identity == identity_;
    }
    [[nodiscard]] bool is_at(const Version& version) const {
        return knows(version) && version.revision == revision_;
    }

    /// Whether every edit since then is still in the ring.
    [[nodiscard]] bool reaches(std::uint64_t revision) const { return revision_ - revision <= ring_.size(); }

    /// Calls `visit` with the node of each edit since `revision`, which the ring must reach.
    template <class Visit>
    void for_each_since(std::uint64_t revision, Visit visit) const {
        for (; revision != revision_; ++revision) {
            visit(Node{ring_[place(revision)]});
        }
    }

    /// Calls `visit` with areas that cover every edit since `revision`, however long ago that is.
    template <class Visit>
    void for_each_area_since(std::uint64_t revision, const Layout& layout, Visit visit) const {
        if (reaches(revision)) {
            for_each_since(revision, [&](Node node) { visit(Area{layout.cell(node), 1, 1}); });
            return;
        }
        for (std::size_t block = 0; block < blocks_.size(); ++block) {
            if (blocks_[block] > revision) {
                const Cell corner{static_cast<int>(block / blocks_across_ * block_side),
                                  static_cast<int>(block % blocks_across_ * block_side)};
                visit(Area{corner, std::min<int>(layout.rows() - corner.row, block_side),
                           std::min<int>(layout.cols() - corner.col, block_side)});
            }
        }
    }

private:
    static constexpr std::size_t block_side = 16;

    /// A power of two. A small map gets more entries than it has blocks, so that a few edits always fit.
    static std::size_t ring_size(std::size_t cells) {
        constexpr std::size_t usual_least = 256;
        constexpr std::size_t most_per_cell = 4;
        const std::size_t least = std::min(cells * most_per_cell, usual_least);
        return std::bit_floor(std::max(cells / (block_side * block_side), least) | 1U);
    }

    static std::size_t blocks_along(int cells) {
        return (static_cast<std::size_t>(cells) + block_side - 1) / block_side;
    }

    [[nodiscard]] std::size_t place(std::uint64_t revision) const {
        return static_cast<std::size_t>(revision & (ring_.size() - 1));
    }

    std::shared_ptr<const void> identity_ = std::make_shared<char>();
    std::uint64_t revision_ = 0;
    // The last run of edits that changed only costs.
    std::uint64_t only_costs_from_ = 0;
    std::uint64_t only_costs_to_ = 0;
    Buffer<PackedNode> ring_;
    std::size_t blocks_across_;
    Buffer<std::uint64_t> blocks_;
};

/// A view has no log, and gets a version that no grid knows.
template <class M>
[[nodiscard]] Version version_of([[maybe_unused]] const M& map) {
    if constexpr (requires { map.log(); }) {
        return map.log().version();
    } else {
        return {};
    }
}

} // namespace swiftroute::detail
