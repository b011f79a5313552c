// The pruning at stops goes wrong only where special cells, walls and edges meet in just one way. So these
// tests make very many searches on small maps, from each end, and check them by Dijkstra's search.

#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/model.hpp"

using namespace support;

namespace {

template <MoveKind Moves>
Grid<float, Moves> patchwork(Random& random) {
    auto grid =
        scattered<Grid<float, Moves>>(random.between(20, 32), random.between(20, 32), random.below(2), 1);
    const auto area = [&](int most) {
        const Cell corner = random.cell(grid);
        return Area{corner, random.between(1, std::min(most, grid.rows() - corner.row)),
                    random.between(1, std::min(most, grid.cols() - corner.col))};
    };
    for (int count = random.below(4); count > 0; --count) {
        grid.set_cost(area(24), random.between(8, 28) / 8.0);
        grid.close(area(4));
    }
    // Routes leave a road that is a little cheaper by walks side by side.
    if (random.percent(60)) {
        grid.set_cost(Area{{0, 0}, 1, grid.cols()}, random.between(4, 7) / 8.0);
        for (int count = random.below(6); count > 0; --count) {
            grid.set_cost(area(2), random.between(6, 12) / 8.0);
        }
    }
    if (const Cell from = random.cell(grid), to = random.cell(grid); from != to && random.percent(40)) {
        grid.link(from, to, random.between(1, 8));
        grid.set_cost(to, 12);
    }
    forbid_at_random(grid, random.percent(30) ? 4 : 0, random);
    grid.wrap(random.percent(50) ? static_cast<Wrap>(random.below(4)) : Wrap::none);
    return grid;
}

/// The cost that one search alone finds. `index` must have been prepared.
template <MoveKind Moves>
double cost_from_one_end(const detail::SquareGridView<Moves>& grid, detail::StopIndex<Moves>& index,
                         Trip trip, const std::vector<Cell>& avoid, bool is_forward) {
    detail::AvoidedCells avoided;
    for (const Cell cell : avoid) {
        index.add_stops(grid, cell, 1);
    }
    const std::array ends{is_forward ? trip.start : trip.goal, is_forward ? trip.goal : trip.start};
    for (const Cell cell : ends) {
        index.add_stops(grid, cell, 0);
    }
    bool gave_up = false;
    const auto scratch = grid.pool->template lease<detail::StopScratch<Moves>>();
    detail::StopSearch<Moves> search({{&grid, avoided.assign(grid.layout(), Moves::steps, avoid), is_forward},
                                      &index,
                                      std::span(ends).first(1),
                                      std::span(ends).last(1),
                                      ends[1],
                                      blocked,
                                      false,
                                      &gave_up,
                                      nullptr},
                                     *scratch);
    Route route;
    if (std::int64_t budget = detail::endless; search.advance(budget) == detail::Progress::found) {
        search.write(route);
    }
    return route.cost;
}

template <MoveKind Moves>
void check_patchworks() {
    constexpr int maps = 900;
    constexpr int trips = 12;
    int searched = 0;
    int wrong = 0;
    for (std::uint64_t seed = 0; seed < maps; ++seed) {
        Random random(seed);
        const auto grid = patchwork<Moves>(random);
        const detail::SquareGridView view(grid);
        detail::StopIndex<Moves> index;
        for (int round = 0; round < trips && index.prepare(view); ++round, ++searched) {
            const Cell on_road{0, random.below(grid.cols())};
            const Trip trip{round % 2 == 0 && grid.is_open(on_road) ? on_road : random.open_cell(grid),
                            random.open_cell(grid)};
            Options options;
            for (int count = random.below(2) * 14; count > 0; --count) {
                options.avoid.push_back(random.cell(grid));
            }
            const double cheapest = dijkstra(grid, trip.start, trip.goal, options).cost;
            for (const bool is_forward : {true, false}) {
                if (!same_cost(cost_from_one_end(view, index, trip, options.avoid, is_forward), cheapest)) {
                    UNSCOPED_INFO("seed " << seed << ", round " << round << ", forward " << is_forward);
                    ++wrong;
                }
            }
        }
    }
    CHECK(wrong == 0);
    CHECK(2 * searched > maps * trips);
}

} // namespace

TEST_CASE("A search with stops finds a cheapest route from either end") {
    check_patchworks<Four>();
    check_patchworks<Eight>();
    check_patchworks<EightCutCorners>();
}
