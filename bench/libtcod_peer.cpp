// libtcod's Dijkstra map. It takes one source, so it is given the first.

#include "peers.hpp"

#ifdef SWIFTROUTE_HAS_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>

void bench::add_libtcod_field(const std::string& name, Grid<> (*grid)(),
                              std::vector<Cell> (*sources)(const Grid<>&)) {
    add(name, [=] {
        const Grid<> city = grid();
        const std::shared_ptr<TCOD_Map> map(TCOD_map_new(city.cols(), city.rows()), TCOD_map_delete);
        city.for_each_cell([&](Cell cell) {
            TCOD_map_set_properties(map.get(), cell.col, cell.row, true, city.is_open(cell));
        });
        const std::shared_ptr<TCOD_Dijkstra> field(TCOD_dijkstra_new(map.get(), 0), TCOD_dijkstra_delete);
        return Job{1, [map, field, source = sources(city).front()] {
                       TCOD_dijkstra_compute(field.get(), source.col, source.row);
                   }};
    });
}

#else

void bench::add_libtcod_field(const std::string&, Grid<> (*)(), std::vector<Cell> (*)(const Grid<>&)) {}

#endif
