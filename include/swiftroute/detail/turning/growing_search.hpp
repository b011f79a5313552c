// A* in memory that follows the nodes it reaches.
#pragma once

#include <swiftroute/detail/search/astar.hpp>
#include <swiftroute/detail/search/growing_memory.hpp>

#include <cstdint>

namespace swiftroute::detail {

template <Graph G>
class GrowingAStar final : public Engine {
public:
    GrowingAStar(const G& graph, GrowingMemory& memory) : graph_(&graph), memory_(&memory) {}

    void restart(const Setup& setup) override {
        memory_->tree.choose_for(graph_->node_count());
        with_engine([&](Engine& engine) { engine.restart(setup); });
    }

    void add_start(Node node) override {
        with_engine([&](Engine& engine) { engine.add_start(node); });
    }

    Progress advance(StopRule& rule, std::int64_t& budget) override {
        memory_->tree.flatten_if_large(graph_->node_count());
        return with_engine([&](Engine& engine) { return engine.advance(rule, budget); });
    }

    [[nodiscard]] double lowest_key() override { return memory_->open.frontier.lowest_key(); }

private:
    template <class Use>
    auto with_engine(Use use) {
        return memory_->tree.visit([&](auto& labels) {
            AStar engine(*graph_, labels, memory_->open);
            return use(engine);
        });
    }

    const G* graph_;
    GrowingMemory* memory_;
};

} // namespace swiftroute::detail
