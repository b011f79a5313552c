#include "fleet.hpp"

#include "map_file.hpp"
#include "output.hpp"

#include <swiftroute/swiftroute.hpp>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace cli {
namespace {

struct FleetRequest {
    Request files; ///< The map, the scenario and the outputs. The plan is its `copy`.
    std::optional<int> agents;
    std::optional<double> seconds;
    int megabytes = static_cast<int>(FleetOptions{}.memory_budget >> 20U);
    bool is_quick = false;
};

std::vector<Scenario> read_trips(const FleetRequest& request, int rows, int cols) {
    const std::string& name = request.files.scenarios;
    std::vector<Scenario> trips = read_scenarios(name);
    if (trips.empty()) {
        throw std::invalid_argument(name + " has no agents");
    }
    const auto count = request.agents ? static_cast<std::size_t>(*request.agents) : trips.size();
    if (count > trips.size()) {
        throw std::invalid_argument("--agents " + std::to_string(count) + ": " + name + " has only " +
                                    std::to_string(trips.size()));
    }
    trips.resize(count);
    for (const Scenario& trip : trips) {
        if (trip.rows != rows || trip.cols != cols) {
            throw std::invalid_argument(name + " is for a map of " + std::to_string(trip.rows) + " x " +
                                        std::to_string(trip.cols) + ", but " + request.files.map + " is " +
                                        std::to_string(rows) + " x " + std::to_string(cols));
        }
    }
    return trips;
}

/// What mapf-visualizer reads: a line for each tick, in which x is the column.
std::string visualizer_text(const FleetPlan& plan) {
    std::string text;
    for (std::size_t tick = 0; tick <= static_cast<std::size_t>(plan.makespan); ++tick) {
        text += std::to_string(tick) + ':';
        for (std::size_t agent = 0; agent < plan.paths.size(); ++agent) {
            const Cell cell = plan.position(agent, tick);
            text += '(' + std::to_string(cell.col) + ',' + std::to_string(cell.row) + "),";
        }
        text += '\n';
    }
    return text;
}

void print_plan(const FleetPlan& plan, std::size_t agents, double milliseconds, bool as_json) {
    Report report{{"status", to_string(plan.status)}, {"agents", agents}};
    if (plan) {
        report["sum_of_costs"] = plan.sum_of_costs;
        report["lower_bound"] = plan.lower_bound;
        report["makespan"] = plan.makespan;
    } else {
        report["stuck_agents"] = plan.stuck_agents;
    }
    report["milliseconds"] = std::round(milliseconds * 10) / 10;
    if (!as_json) {
        for (const auto& item : report.items()) {
            const Report& value = item.value();
            std::cout << item.key() << ": " << (value.is_string() ? value.get<std::string>() : value.dump())
                      << '\n';
        }
        return;
    }
    Report& paths = report["paths"] = Report::array();
    for (const std::vector<Cell>& path : plan.paths) {
        Report& cells = paths.emplace_back(Report::array());
        for (const Cell cell : path) {
            cells.push_back({cell.row, cell.col});
        }
    }
    std::cout << json_text(report);
}

template <MoveKind Moves>
Outcome plan_on(const Grid<double, Moves>& grid, const FleetRequest& request) {
    using Clock = std::chrono::steady_clock;
    const std::vector<Scenario> trips = read_trips(request, grid.rows(), grid.cols());
    const auto began = Clock::now();
    FleetOptions options{.effort = request.is_quick ? Effort::quick : Effort::normal,
                         .memory_budget = std::int64_t{request.megabytes} << 20U};
    if (request.seconds) {
        options.deadline = began + std::chrono::duration_cast<Clock::duration>(
                                       std::chrono::duration<double>(*request.seconds));
    }
    const FleetPlan plan = plan_fleet(grid, trips, options);
    const std::chrono::duration<double, std::milli> time = Clock::now() - began;
    const Request& files = request.files;
    if (plan && !files.copy.empty()) {
        write_file(files.copy, visualizer_text(plan));
    }
    if (plan && !files.image.empty()) {
        const std::string title = map_name(files) + ": " + std::to_string(trips.size()) + " agents, " +
                                  std::to_string(plan.makespan) + " ticks";
        write_file(files.image, to_animated_svg(Picture(grid, title), plan.paths));
    }
    print_plan(plan, trips.size(), time.count(), files.json);
    return plan ? Outcome::success : Outcome::no_route;
}

Outcome plan_from_files(const FleetRequest& request) {
    const Request& files = request.files;
    if (!files.image.empty() && extension_of(files.image) != ".svg") {
        throw std::invalid_argument("--image " + files.image + ": the name of an animation must end in .svg");
    }
    if (request.seconds && !(*request.seconds > 0 && *request.seconds <= 1e9)) {
        throw std::invalid_argument("--time-limit must be more than 0 and at most 1e9 seconds");
    }
    const MapFile file = read_map_file(files);
    check_outputs(files, file.paths);
    const std::string moves = files.moves.empty() ? file.moves : files.moves;
    if (std::holds_alternative<StreetMap>(file.map)) {
        throw std::invalid_argument(
            "fleet is not for OpenStreetMap, where a cell is not the size of a vehicle");
    }
    if (const auto* hexes = std::get_if<Grid<double, Hex>>(&file.map)) {
        if (moves != "hex") {
            throw std::invalid_argument("--moves " + moves +
                                        " is for square cells, but this map is of hexes");
        }
        return plan_on(*hexes, request);
    }
    const auto* plain = std::get_if<Grid<>>(&file.map);
    const Grid<double> grid = plain != nullptr ? Grid<double>(*plain) : std::get<Grid<double>>(file.map);
    if (moves == "hex") {
        return plan_on(Grid<double, Hex>(grid), request);
    }
    if (moves == "cut-corners") {
        return plan_on(Grid<double, EightCutCorners>(grid), request);
    }
    return moves == "eight" ? plan_on(Grid<double, Eight>(grid), request) : plan_on(grid, request);
}

} // namespace

std::function<Outcome()> add_fleet_command(CLI::App& app) {
    const auto request = std::make_shared<FleetRequest>();
    Request& files = request->files;
    const auto from = [](int least) {
        return CLI::Range(least, std::numeric_limits<int>::max()).description("");
    };
    CLI::App& command = *app.add_subcommand("fleet", "Plan paths for many agents that never collide");
    command.add_option("MAP", files.map, "Any map that `route` reads, but for OpenStreetMap")->required();
    command.add_option("SCEN", files.scenarios, "A Moving AI scenario file, with a row for each agent")
        ->required();
    command.add_option("--agents", request->agents, "Take only the first so many rows. Default: all")
        ->check(from(1));
    command.add_flag("--quick", request->is_quick, "Plan several times as fast, for later arrivals");
    command.add_option("--time-limit", request->seconds,
                       "Seconds to search. Default: until a few seconds have brought no progress");
    command.add_option("--memory", request->megabytes, "Megabytes that the search may fill")
        ->capture_default_str()
        ->check(from(1));
    command.add_option("--moves", files.moves, "Default: the file's, or four")
        ->check(CLI::IsMember({"four", "eight", "cut-corners", "hex"}));
    command.add_flag("--costs", files.costs, "The numbers in the file are costs, not 0 and 1");
    command.add_option("--skip-rows", files.skip_rows, "Lines to leave out at the top of a matrix")
        ->check(from(0));
    command.add_option("--skip-columns", files.skip_columns, "Columns to leave out at the left of a matrix")
        ->check(from(0));
    command.add_flag("--unknown-open", files.unknown_is_open, "On a ROS map: drive through unknown space");
    command.add_flag("--json", files.json, "Print the result as JSON, with the paths");
    command.add_option("--plan", files.copy, "Write the plan in mapf-visualizer's format")->type_name("FILE");
    command.add_option("--image", files.image, "Write an animation into a .svg file")->type_name("FILE");
    command.footer("Exit status: 0 for a plan, 1 for none, 2 for bad input.");
    return [request] { return plan_from_files(*request); };
}

} // namespace cli
