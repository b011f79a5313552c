// The parts that the fast searches are made of, each against a plain loop.

#include "support/catch.hpp"

#include <map>

using namespace support;
using detail::Node, detail::RouteCost, detail::Way;

namespace {

/// How far a scan from `cell` goes to a turn; 0 if it meets a wall first.
int plain_distance_to_turn(const Grid<>& grid, Cell cell, int step) {
    for (int distance = 1; grid.is_open(cell) && grid.is_open({cell.row, cell.col + distance * step});
         ++distance) {
        const int col = cell.col + distance * step;
        for (const int row : {cell.row - 1, cell.row + 1}) {
            if (grid.is_open({row, col}) && !grid.is_open({row, col - step})) {
                return distance;
            }
        }
    }
    return 0;
}

bool agrees(const detail::ScanLines& lines, const Grid<>& grid) {
    bool is_right = true;
    grid.for_each_cell([&](Cell cell) {
        const Node node = grid.graph().layout.node(cell);
        is_right = is_right &&
                   (lines.is_live(node, Way::forth) != 0 ? lines.distance_to_turn<Way::forth>(node) : 0) ==
                       plain_distance_to_turn(grid, cell, 1) &&
                   (lines.is_live(node, Way::back) != 0 ? lines.distance_to_turn<Way::back>(node) : 0) ==
                       plain_distance_to_turn(grid, cell, -1);
    });
    return is_right;
}

/// Pushes keys up to `spread` past the last one taken, and takes them all.
template <MoveKind Moves>
void check_jump_queue(int spread) {
    detail::JumpQueue<Moves> queue;
    Random random(1);
    for (const std::size_t kept : {std::size_t{5}, std::size_t{0}}) { // The first round leaves some behind.
        detail::ExactLength lowest = 1000;
        queue.restart(lowest, 3);
        std::multimap<detail::ExactLength, std::uint32_t> plain;
        for (std::uint32_t pushed = 0; pushed < 2000 || plain.size() > kept;) {
            if (plain.empty() || (pushed < 2000 && random.percent(55))) {
                const detail::ExactLength key = lowest + (random.percent(20) ? 0 : random.below(spread));
                queue.push(key, {}, 0, 0);
                plain.emplace(key, ++pushed);
                continue;
            }
            const std::uint32_t number = queue.pop();
            lowest = plain.begin()->first;
            REQUIRE(queue.points()[number].key == lowest);
            REQUIRE(std::erase_if(plain, [&](const auto& entry) { return entry.second == number; }) == 1);
        }
        CHECK((queue.pop() == queue.none) == plain.empty());
    }
}

} // namespace

TEST_CASE("The jump queue hands out each point once, by rising key, even from beyond its ring") {
    for (const int spread : {3, 50, 200'000}) {
        check_jump_queue<Four>(spread);
        check_jump_queue<Eight>(spread);
    }
}

TEST_CASE("Scan lines give the distance to the next turn, across words and after each edit") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed);
        Grid<> grid =
            scattered(4, std::array{5, 63, 64, 200}[seed % 4], std::array{0, 1, 30}[seed % 3], seed);
        const detail::Layout layout = grid.graph().layout;
        detail::ScanLines lines;
        lines.build(grid.passability().open(), layout.node_count(),
                    static_cast<std::size_t>(layout.stride()));
        for (int edit = 0; edit < 12; ++edit) {
            REQUIRE(agrees(lines, grid));
            const Cell cell = random.cell(grid);
            grid.is_open(cell) ? grid.close(cell) : grid.open(cell);
            lines.update(grid.passability().open(), layout.node(cell));
        }
    }
}

TEST_CASE("The tile flood alone finds routes as short as BFS, a tile at a time, and keeps to a limit") {
    detail::FloodScratch<Four> scratch;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed * 0x9E37'79B9'7F4A'7C15);
        const int rows = random.between(1, 40);
        Grid<> grid = scattered(rows, random.between(1, 40), random.below(42), seed);
        grid.open({0, 0});
        const Cell start = random.open_cell(grid);
        const Cell goal = random.open_cell(grid);
        const Route expected = bfs(grid, start, goal);
        detail::Tiles tiles;
        tiles.build(grid.passability().open(), grid.graph().layout);
        const auto flood_within = [&](double longest, Route& route) {
            detail::TileFlood<Four> flood(tiles, scratch, start, goal, longest);
            detail::Progress progress = detail::Progress::paused;
            while (progress == detail::Progress::paused) {
                std::int64_t budget = 1;
                progress = flood.advance(budget);
            }
            if (progress == detail::Progress::found) {
                flood.write(route);
            }
            return progress;
        };
        Route route;
        REQUIRE(flood_within(expected.cost, route) ==
                (expected ? detail::Progress::found : detail::Progress::exhausted));
        REQUIRE(route.cost == expected.cost);
        if (expected) {
            REQUIRE((route.path.front() == start && route.path.back() == goal &&
                     !first_obstruction(grid, route.path)));
            REQUIRE(flood_within(expected.cost - 1, route) == detail::Progress::too_costly);
        }
    }
}

TEST_CASE("A search tree keeps each node's arc and cost as it grows flat, and forgets them on a restart") {
    constexpr std::size_t node_count = 50'000;
    detail::GrowingTree<detail::SearchTree> tree;
    Random random(1);
    for (const int count : {20, 400, 20, 30'000, 20}) {
        tree.choose_for(node_count);
        tree.visit([&](auto& labels) { labels.restart(node_count, true, true); });
        std::map<Node, std::pair<detail::Via, double>> plain;
        for (int turn = 0; turn < count; ++turn) {
            const auto node = static_cast<Node>(random.below(node_count));
            const auto via = static_cast<detail::Via>(random.below(random.percent(50) ? 10 : 1'000'000));
            plain[node] = {via, turn};
            tree.visit([&](auto& labels) { labels.improve(node, via, RouteCost(turn)); });
            tree.flatten_if_large(node_count);
        }
        std::map<Node, std::pair<detail::Via, double>> stored;
        std::as_const(tree).visit([&](const auto& labels) {
            CHECK(labels.size() == plain.size());
            for (Node node = 0; node < node_count; ++node) {
                if (labels.has_reached(node) || labels.cost(node).is_set()) {
                    stored[node] = {labels.via(node), labels.cost(node).value()};
                }
            }
        });
        REQUIRE(stored == plain);
    }
    CHECK(tree.is_flat());
}

TEST_CASE("A search tree starts in pages, and a cheaper route makes a node wait again") {
    detail::GrowingTree<detail::SearchTree> tree;
    tree.visit([](auto& labels) {
        labels.restart(1'000'000, true, false);
        labels.improve(5, 2, RouteCost(7));
        labels.mark_expanded(5);
        CHECK((labels.is_expanded(5) && labels.via(5) == 2));
        labels.improve(5, 3, RouteCost(6));
        CHECK((!labels.is_expanded(5) && labels.has_via(5, 3) && labels.size() == 1));
    });
    tree.flatten_if_large(1'000'000);
    CHECK(!tree.is_flat());
}

TEST_CASE("Disjoint sets know each set by its lowest member") {
    detail::DisjointSets sets(5);
    sets.merge(4, 2);
    sets.merge(sets.add(), 4);
    sets.merge(3, 1);
    CHECK(std::vector{sets.find(5), sets.find(3), sets.find(0)} == std::vector<std::uint32_t>{2, 1, 0});
    const auto numbered = std::move(sets).numbered();
    CHECK(numbered == std::pair(std::vector<std::uint32_t>{0, 1, 2, 1, 2, 2}, 3U));
}
