// ESRI ASCII grids, the text rasters that every GIS reads and writes.
// `template <class = void>` marks code that is compiled only in the files that use it.
#pragma once

#include <swiftroute/detail/io/esri.hpp>
#include <swiftroute/detail/io/map_text.hpp>
#include <swiftroute/field.hpp>
#include <swiftroute/io/frame.hpp>
#include <swiftroute/io/write_file.hpp>

#include <filesystem>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace swiftroute {

/// Any numbers: costs, heights or travel times. `read_map` reads the same file straight into a grid.
struct EsriGrid {
    int rows;
    int cols;
    std::vector<double> values; ///< Row after row from the north, with `blocked` for no data.
    Frame frame;                ///< In the file's own units, which may be degrees.

    /// Throws `std::invalid_argument` for a cell off the grid.
    [[nodiscard]] double value(Cell cell) const {
        if (!detail::is_in_bounds(cell, rows, cols)) {
            detail::refuse("cell ", cell, " is outside the ", rows, " x ", cols, " grid");
        }
        return values[detail::row_major_index(cell, cols)];
    }
};

/// Throws `FileError`, in which the stream is called `name`.
template <class = void>
[[nodiscard]] EsriGrid read_esri_grid(std::istream& in, const std::string& name = "stream") {
    detail::TextFile file(in, name);
    detail::EsriFile<> esri(file);
    const Frame frame = esri.frame();
    return {frame.rows(), frame.cols(), esri.read_numbers<std::vector<double>>(), frame};
}

template <class = void>
[[nodiscard]] EsriGrid read_esri_grid(const std::filesystem::path& path) {
    std::ifstream in = detail::open_for_reading(path);
    return read_esri_grid(in, path.string());
}

/// Writes each cell's distance times `scale`, and no data where there is no route. A frame of another
/// size, or with a yaw, throws `std::invalid_argument`. A failed write throws `FileError`.
template <class = void>
void write_esri_grid(std::ostream& out, const DistanceField& field, const Frame& frame, double scale = 1) {
    detail::write_stream(out, detail::esri_text(field, frame, scale));
}

/// The same, and a failed write leaves an existing file as it was.
template <class = void>
void write_esri_grid(const std::filesystem::path& path, const DistanceField& field, const Frame& frame,
                     double scale = 1) {
    write_file(path, detail::esri_text(field, frame, scale));
}

} // namespace swiftroute
