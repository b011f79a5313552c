// The scenarios of the GPPC's dynamic track: patches laid on an open grid, with queries between.
#pragma once

#include <swiftroute/swiftroute.hpp>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace support {

class Replay {
public:
    using Map = swiftroute::Grid<swiftroute::Unit, swiftroute::Eight>;
    using Cell = swiftroute::Cell;

    explicit Replay(const std::filesystem::path& scenario) {
        std::ifstream in(scenario);
        std::string word;
        std::string patch_file;
        in >> word >> word >> word >> rows_ >> word >> cols_ >> word >> word >> word >> word >> patch_file >>
            word;
        for (Command command; in >> command.kind >> word; commands_.push_back(command)) {
            if (command.kind == 'P') {
                in >> command.patch >> command.from.col >> command.from.row;
            } else {
                in >> command.from.col >> command.from.row >> command.to.col >> command.to.row >>
                    command.length;
            }
        }
        std::ifstream patches(scenario.parent_path() / patch_file);
        patches >> word >> word >> word >> word;
        for (std::size_t height = 0; patches >> word >> word >> word >> height >> word >> word >> word;) {
            for (std::string& row : patches_.emplace_back(height)) {
                patches >> row;
            }
        }
    }

    [[nodiscard]] Map open_grid() const { return {rows_, cols_}; }

    /// Edits `map` cell by cell, and calls `ask(start, goal, length)` for each query. The length is
    /// -1 where there is no route.
    template <class Editable, class Ask>
    void play(Editable& map, Ask ask) const {
        for (const Command& command : commands_) {
            if (command.kind == 'Q') {
                ask(command.from, command.to, command.length);
                continue;
            }
            Cell cell = command.from;
            for (const std::string& row : patches_.at(command.patch)) {
                for (const char letter : row) {
                    letter == '.' ? map.open(cell) : map.close(cell);
                    ++cell.col;
                }
                cell = {cell.row + 1, command.from.col};
            }
        }
    }

private:
    struct Command {
        char kind = 0;
        std::size_t patch = 0;
        Cell from;
        Cell to;
        double length = 0;
    };

    int rows_ = 0;
    int cols_ = 0;
    std::vector<Command> commands_;
    std::vector<std::vector<std::string>> patches_;
};

} // namespace support
