// StreetMap: a city's roads as a grid, with its positions, names and hospitals. `read_osm_map` makes one.
#pragma once

#include <swiftroute/detail/osm/road_network.hpp>
#include <swiftroute/detail/picture/streets.hpp>
#include <swiftroute/grid.hpp>
#include <swiftroute/io/picture.hpp>
#include <swiftroute/io/road.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace swiftroute {

/// Costs are seconds.
using StreetGrid = Grid<float, Four>;

/// A `StreetGrid`, or a `Router` that has taken one.
template <class T>
concept StreetGridOrRouter = std::same_as<T, StreetGrid> || requires(T& router) {
    { router.grid() } -> std::same_as<const StreetGrid&>;
};

/// In meters, how far from a road a position or a facility may be.
inline constexpr double road_reach = 500;

/// `grid` may be moved into a `Router`. The calls that read or edit it then take the router as their
/// first argument; the others work as before. Mistakes throw `std::invalid_argument`.
class StreetMap {
public:
    StreetGrid grid;
    std::vector<Facility> hospitals;
    std::vector<Facility> stations; ///< For ambulances, and fire stations.
    /// Written under each picture, as the data's license requires.
    std::string credit = "Map data (c) OpenStreetMap contributors";

    /// For the reader.
    StreetMap(StreetGrid cells, std::vector<Facility> all_hospitals, std::vector<Facility> all_stations,
              std::shared_ptr<const detail::RoadNetwork> network)
        : grid(std::move(cells)), hospitals(std::move(all_hospitals)), stations(std::move(all_stations)),
          network_(std::move(network)) {}

    /// In meters east and north of `center()`, in the equirectangular projection that is true there.
    [[nodiscard]] Frame frame() const { return network_->frame; }
    [[nodiscard]] LatLon center() const { return network_->projection.center(); }

    /// The cell that holds a position, whether it is a road or not.
    [[nodiscard]] Cell to_cell(LatLon position) const {
        if (!contains(position)) {
            refuse_position(position, "is outside the map");
        }
        return network_->frame.to_cell(network_->projection.to_point(position));
    }

    /// For a road's cell, the point of the road that it stands for. For any other, its center.
    [[nodiscard]] LatLon to_lat_lon(Cell cell) const {
        return network_->projection.to_lat_lon(network_->point_of(cell));
    }

    /// The true course of a path along its roads: its ends, and each junction and bend on the way.
    [[nodiscard]] std::vector<LatLon> course_of(std::span<const Cell> path) const {
        std::vector<LatLon> course;
        for (const Point point : network_->course_of(path)) {
            course.push_back(network_->projection.to_lat_lon(point));
        }
        return course;
    }

    [[nodiscard]] bool contains(LatLon position) const {
        return is_valid(position) && network_->frame.contains(network_->projection.to_point(position));
    }

    /// A cell on the nearest road of the main network, in which each road can be reached from every other
    /// as the file has them. Closed roads are passed over. A position with none within `meters` is refused.
    [[nodiscard]] Cell nearest_road(LatLon position, double meters = road_reach) const {
        return nearest_road(grid, position, meters);
    }
    template <StreetGridOrRouter Target>
    [[nodiscard]] Cell nearest_road(const Target& target, LatLon position, double meters = road_reach) const {
        const StreetGrid& current = grid_of(target);
        return nearest_where(position, meters, [&](Cell cell) { return can_leave(current, cell); });
    }

    /// Ordered by id.
    [[nodiscard]] const std::vector<Road>& roads() const& { return network_->roads; }
    [[nodiscard]] std::vector<Road> roads() const&& { return network_->roads; }

    /// The one road that a cell belongs to, or all that meet at a junction, or none.
    [[nodiscard]] std::vector<Road> roads_at(Cell cell) const {
        std::vector<Road> found;
        network_->for_each_stop_at(cell,
                                   [&](const detail::Chain& chain, std::size_t) { add_road(chain, found); });
        return found;
    }

    /// The roads that a path drives along, in order.
    [[nodiscard]] std::vector<Road> roads_along(std::span<const Cell> path) const {
        std::vector<Road> found;
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (const auto leg = network_->leg_between(path[index - 1], path[index])) {
                add_road(*leg->chain, found);
            }
        }
        return found;
    }

    /// Closes a road, by its way id. Its junctions stay open, and so does whatever crosses it.
    void close_road(std::int64_t way) { close_road(grid, way); }
    template <StreetGridOrRouter Target>
    void close_road(Target& target, std::int64_t way) const {
        for_each_own_cell(target, way, [&](Cell cell) { target.close(cell); });
    }

    /// Makes a road take `factor` times as long as it did in the file. A closed one stays closed.
    void slow_road(std::int64_t way, double factor) { slow_road(grid, way, factor); }
    template <StreetGridOrRouter Target>
    void slow_road(Target& target, std::int64_t way, double factor) const {
        require_own_grid(target);
        if (!(factor >= 1 && factor <= 1e9)) {
            detail::refuse("a road cannot be slowed by a factor of ", factor, ": it must be from 1 to 1e9");
        }
        for (const detail::Chain& chain : network_->chains_of(way)) {
            detail::set_costs(chain, network_->lowest_cost, factor, target);
        }
    }

    /// Opens a road, at the speed that it had in the file.
    void restore_road(std::int64_t way) { restore_road(grid, way); }
    template <StreetGridOrRouter Target>
    void restore_road(Target& target, std::int64_t way) const {
        slow_road(target, way, 1);
        for_each_own_cell(target, way, [&](Cell cell) { target.open(cell); });
    }

    /// A picture in which roads are lines, with their names, a scale and `credit`.
    [[nodiscard]] Picture picture(std::string title = "") const { return picture(grid, std::move(title)); }
    template <StreetGridOrRouter Target>
    [[nodiscard]] Picture picture(const Target& target, std::string title = "") const {
        const StreetGrid& current = grid_of(target);
        return Picture(detail::street_scene(
            network_, [&](Cell cell) { return current.is_open(cell); }, std::move(title), credit));
    }

private:
    static bool is_valid(LatLon position) {
        return std::abs(position.lat) <= 90 && std::abs(position.lon) <= 180;
    }

    void add_road(const detail::Chain& chain, std::vector<Road>& list) const {
        if (const Road& road = network_->roads[chain.road]; list.empty() || list.back().id != road.id) {
            list.push_back(road);
        }
    }

    static bool can_leave(const StreetGrid& current, Cell cell) {
        return current.is_open(cell) && !neighbors(current, cell).empty();
    }

    template <StreetGridOrRouter Target>
    [[nodiscard]] const StreetGrid& grid_of(const Target& target) const {
        require_own_grid(target);
        return *grid_in(target);
    }

    static const StreetGrid* grid_in(const StreetGrid& plain) { return &plain; }
    static const StreetGrid* grid_in(const auto& router) { return &router.grid(); }

    template <StreetGridOrRouter Target>
    void require_own_grid(const Target& target) const {
        const StreetGrid& current = *grid_in(target);
        if (current.rows() != network_->frame.rows() || current.cols() != network_->frame.cols()) {
            detail::refuse(current.rows() == 0
                               ? "the grid was moved from: pass the router that took it as the first argument"
                               : "the grid is not of the same size as this street map's");
        }
    }

    template <StreetGridOrRouter Target, class Visit>
    void for_each_own_cell(const Target& target, std::int64_t way, Visit visit) const {
        require_own_grid(target);
        for (const detail::Chain& chain : network_->chains_of(way)) {
            for (const detail::Chain::Stop& stop : chain.own_stops()) {
                visit(stop.cell);
            }
        }
    }

    template <class Accept>
    [[nodiscard]] Cell nearest_where(LatLon position, double meters, Accept accept) const {
        detail::require_not_negative(meters, "the distance to a road");
        if (!is_valid(position)) {
            refuse_position(position, "is not a latitude from -90 to 90 and a longitude from -180 to 180");
        }
        const auto cell = network_->nearest(network_->projection.to_point(position), meters, accept);
        if (!cell) {
            refuse_position(position,
                            detail::concat("is more than ", meters,
                                           " m from any open road that can be both reached and left"));
        }
        return *cell;
    }

    [[noreturn]] void refuse_position(LatLon position, const std::string& problem) const {
        const LatLon swapped{position.lon, position.lat};
        if (contains(swapped) && !contains(position)) {
            detail::refuse("the position ", position, " ", problem,
                           ". Latitude and longitude seem to be swapped: try ", swapped);
        }
        const auto corner = [&](Cell cell) {
            const LatLon exact = to_lat_lon(cell);
            return LatLon{std::round(exact.lat * 1e4) / 1e4, std::round(exact.lon * 1e4) / 1e4};
        };
        detail::refuse("the position ", position, " ", problem, ". The map runs from ",
                       corner({network_->frame.rows() - 1, 0}), " to ",
                       corner({0, network_->frame.cols() - 1}));
    }

    std::shared_ptr<const detail::RoadNetwork> network_;
};

} // namespace swiftroute
