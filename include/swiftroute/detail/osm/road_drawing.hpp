// Drawing a road graph into cells, so that the grid has the graph's connections and times, and no others.
//
// Each junction owns a cell. Each stretch of road owns the free cells that it passes through, and hops
// by a link over those that are taken. Moves between cells that merely touch are forbidden.
#pragma once

#include <swiftroute/detail/io/files.hpp>
#include <swiftroute/detail/osm/road_graph.hpp>
#include <swiftroute/detail/osm/road_network.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/io/osm_options.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace swiftroute::detail {

class RoadDrawing {
public:
    /// Throws `FileError`, for the file `name`, if the cells are too small for the area or too large for
    /// the roads.
    RoadDrawing(const RoadGraph& graph, const OsmOptions& options, std::string name)
        : name_(std::move(name)) {
        network.roads = graph.roads;
        choose_frame(graph, options);
        is_taken_.resize(row_major_index({network.frame.rows(), 0}, network.frame.cols()));
        for (const LatLon junction : graph.junctions) {
            junctions_.push_back(take_nearest(network.projection.to_point(junction)));
        }
        // Short stretches come first, since they have the fewest cells to choose from.
        std::vector<std::size_t> order(graph.stretches.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
            return graph.stretches[a].meters < graph.stretches[b].meters;
        });
        network.chains.resize(order.size());
        double lowest = blocked;
        for (const std::size_t stretch : order) {
            network.chains[stretch] = draw(graph.stretches[stretch]);
            lowest = std::min(lowest, network.chains[stretch].seconds_per_step());
        }
        network.lowest_cost = static_cast<float>(std::max(lowest, shortest_step));
        network.build_index();
    }

    [[nodiscard]] Grid<float, Four> to_grid() const {
        auto grid =
            Grid<float, Four>::from_function(network.frame.rows(), network.frame.cols(), [&](Cell cell) {
                return is_taken_[index_of(cell)] ? network.lowest_cost : blocked;
            });
        for (const Chain& chain : network.chains) {
            set_costs(chain, network.lowest_cost, 1, grid);
            for (std::size_t stop = 0; stop < chain.stops.size(); ++stop) {
                forbid_other_moves(chain, stop, grid);
            }
        }
        // At a junction, each road has just forbidden the moves into the others.
        for (const Chain& chain : network.chains) {
            const std::size_t last = chain.stops.size() - 1;
            if (chain.steps_to(1) == 1) {
                grid.allow(chain.stops[0].cell, chain.stops[1].cell);
            }
            if (chain.steps_to(last) == 1 && !chain.is_one_way) {
                grid.allow(chain.stops[last].cell, chain.stops[last - 1].cell);
            }
        }
        return grid;
    }

    RoadNetwork network;

private:
    static constexpr int margin = 8;        // Cells round the roads.
    static constexpr int displacement = 32; // The most rows or columns from a point to its cell.
    /// Past so many taken cells, a road that runs along another takes a cell at its side, so that a
    /// position on it has a cell nearby.
    static constexpr int longest_hop = 3;
    /// In seconds. A cost must be above zero, even between two junctions at one position.
    static constexpr double shortest_step = 1e-3;

    static constexpr double kmh_in_meter_a_second = 3.6;

    /// Forbids the moves from a stop to all but the stops that the chain leads to from there.
    static void forbid_other_moves(const Chain& chain, std::size_t stop, Grid<float, Four>& grid) {
        const Cell cell = chain.stops[stop].cell;
        for (const Step step : Four::steps) {
            const Cell next{cell.row + step.down, cell.col + step.right};
            const bool is_ahead = stop + 1 < chain.stops.size() && chain.stops[stop + 1].cell == next;
            const bool is_behind = stop > 0 && chain.stops[stop - 1].cell == next;
            if (grid.is_open(next) && !is_ahead && (!is_behind || chain.is_one_way)) {
                grid.forbid(cell, next);
            }
        }
    }

    static Bounds bounds_of(const RoadGraph& graph, const Projection& projection) {
        Bounds bounds;
        for (const RoadGraph::Stretch& stretch : graph.stretches) {
            for (const LatLon position : stretch.shape) {
                bounds.add(projection.to_point(position));
            }
        }
        return bounds;
    }

    void choose_frame(const RoadGraph& graph, const OsmOptions& options) {
        const Projection rough(graph.junctions.front());
        network.projection = Projection(rough.to_lat_lon(bounds_of(graph, rough).center()));
        const Bounds bounds = bounds_of(graph, network.projection);
        const auto count = [](double meters, double size) {
            return static_cast<std::int64_t>(meters / size) + 1 + 2 * std::int64_t{margin};
        };
        const auto fits = [&](double size) {
            const std::int64_t rows = count(bounds.height(), size);
            const std::int64_t cols = count(bounds.width(), size);
            return is_valid_size(rows, cols) && rows * cols <= options.max_cells;
        };
        const double size = options.cell_size;
        if (!fits(size)) {
            double enough = std::ceil(size);
            while (!fits(enough)) {
                enough += std::ceil(enough / 100);
            }
            fail_file(name_,
                      concat("its roads span ", std::round(bounds.width() / 100) / 10, " x ",
                             std::round(bounds.height() / 100) / 10, " km, which is too large for cells of ",
                             size, " m. A cell size of ", enough, " m would fit (--cell-size ", enough,
                             "), or cut out a smaller area"));
        }
        network.frame = Frame(static_cast<int>(count(bounds.height(), size)),
                              static_cast<int>(count(bounds.width(), size)), size,
                              {bounds.low.x - (margin + 0.5) * size, bounds.low.y - (margin + 0.5) * size});
    }

    [[nodiscard]] std::size_t index_of(Cell cell) const {
        return row_major_index(cell, network.frame.cols());
    }

    [[nodiscard]] bool is_free(Cell cell) const {
        return is_in_bounds(cell, network.frame.rows(), network.frame.cols()) && !is_taken_[index_of(cell)];
    }

    Cell take(Cell cell) {
        is_taken_[index_of(cell)] = true;
        return cell;
    }

    /// The free cell that is nearest to a point, in the first of so many rings round it that has one.
    [[nodiscard]] std::optional<Cell> nearest_free(Point point, int rings) const {
        const Point exact = network.in_cells(point);
        const Cell center{static_cast<int>(exact.y), static_cast<int>(exact.x)};
        const auto distance = [&](Cell cell) {
            return squared_distance({cell.col + 0.5, cell.row + 0.5}, exact);
        };
        for (int ring = 0; ring <= rings; ++ring) {
            std::optional<Cell> best;
            for (int row = -ring; row <= ring; ++row) {
                for (int col = -ring; col <= ring; col += std::abs(row) == ring ? 1 : 2 * ring) {
                    const Cell cell{center.row + row, center.col + col};
                    if (is_free(cell) && (!best || distance(cell) < distance(*best))) {
                        best = cell;
                    }
                }
            }
            if (best) {
                return best;
            }
        }
        return std::nullopt;
    }

    Cell take_nearest(Point point) {
        if (const auto cell = nearest_free(point, displacement)) {
            return take(*cell);
        }
        fail_file(name_, concat("the roads near ", network.projection.to_lat_lon(point),
                                " are too dense for cells of ", network.frame.resolution(),
                                " m: choose a smaller cell size"));
    }

    Chain draw(const RoadGraph::Stretch& stretch) {
        const Road& road = network.roads[stretch.road];
        const double meters_a_second = road.speed / kmh_in_meter_a_second;
        Chain chain{stretch.road,
                    road.is_one_way,
                    stretch.is_in_main_network,
                    {{network.projection.to_point(stretch.shape.front()), 0}},
                    {{junctions_[stretch.from], 0}}};
        Cell last = chain.stops[0].cell;
        int hop = 0; // Cells crossed since the last stop.
        for (std::size_t index = 1; index < stretch.shape.size(); ++index) {
            const Chain::Bend from = chain.shape.back();
            const Chain::Bend to{network.projection.to_point(stretch.shape[index]),
                                 from.seconds +
                                     meters_between(stretch.shape[index - 1], stretch.shape[index]) /
                                         meters_a_second};
            for_each_crossed_cell(
                network.in_cells(from.point), network.in_cells(to.point), [&](Cell cell, double share) {
                    hop += std::exchange(last, cell) != cell ? 1 : 0;
                    const auto free = is_free(cell) ? cell
                                      : hop > longest_hop
                                          ? nearest_free(between(from.point, to.point, share), 1)
                                          : std::nullopt;
                    if (free) {
                        chain.stops.push_back({take(*free), std::lerp(from.seconds, to.seconds, share)});
                        hop = 0;
                    }
                });
            chain.shape.push_back(to);
        }
        const double seconds = chain.shape.back().seconds;
        // With a cell of its own, a road can be closed and slowed apart from all others.
        if (chain.stops.size() == 1) {
            chain.stops.push_back({take_nearest(chain.point_at(seconds / 2)), seconds / 2});
        }
        chain.stops.push_back({junctions_[stretch.to], seconds});
        return chain;
    }

    std::string name_;
    std::vector<bool> is_taken_;
    std::vector<Cell> junctions_;
};

} // namespace swiftroute::detail
