// An ambulance drives while accidents are reported and cleared. Reports arrive on one thread; the
// driver and the control room ask for routes on two others.

#include "generated_city.hpp"
#include "stopwatch.hpp"

#include <swiftroute/swiftroute.hpp>

#include <atomic>
#include <chrono>
#include <deque>
#include <iostream>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <thread>

using namespace swiftroute;
using namespace std::chrono_literals;

namespace {

constexpr Cell station{0, 0};
constexpr Cell hospital{255, 255};

/// Any number of threads may ask for routes at once, but an edit needs the router to itself.
struct Shared {
    Router<> router{demo::generate_city(256, 256)};
    std::shared_mutex mutex;
    std::atomic<Cell> ambulance = station;
    std::atomic<bool> has_arrived = false;
};

/// Accidents have a way of happening just where the ambulance is heading.
void report_accidents(Shared& shared) {
    std::deque<Cell> accidents;
    while (!shared.has_arrived) {
        std::this_thread::sleep_for(10ms);
        const std::unique_lock lock(shared.mutex);
        if (const Route ahead = shared.router.route(shared.ambulance, hospital); ahead.moves() > 40) {
            shared.router.close(accidents.emplace_back(ahead.path[20]));
        }
        if (accidents.size() > 3 ||
            (!accidents.empty() && !shared.router.route(shared.ambulance, hospital))) {
            shared.router.open(accidents.front());
            accidents.pop_front();
        }
    }
}

int watch_arrival_time(Shared& shared) {
    int estimates = 0;
    for (; !shared.has_arrived; std::this_thread::sleep_for(2ms)) {
        const std::shared_lock lock(shared.mutex);
        estimates += shared.router.route(shared.ambulance, hospital) ? 1 : 0;
    }
    return estimates;
}

int drive(Shared& shared) {
    Route route;
    std::span<const Cell> ahead;
    int moves = 0;
    for (; shared.ambulance.load() != hospital; std::this_thread::sleep_for(400us)) {
        const std::shared_lock lock(shared.mutex);
        if (const auto obstruction = first_obstruction(shared.router.grid(), ahead);
            obstruction || ahead.empty()) {
            std::cout << "At " << shared.ambulance.load() << (obstruction ? ", accident at " : "")
                      << (obstruction ? to_string(ahead[*obstruction]) : "");
            const demo::Stopwatch watch;
            route = shared.router.route(shared.ambulance, hospital);
            const double microseconds = watch.microseconds();
            std::cout << ": " << (route ? std::to_string(route.moves()) + " moves to go" : "no way through")
                      << ", answered in " << microseconds << " us\n";
            ahead = route.path;
        } else {
            ahead = ahead.subspan(1);
            shared.ambulance = ahead.front();
            ++moves;
        }
    }
    return moves;
}

} // namespace

int main() {
    Shared shared;
    int estimates = 0;
    std::thread reports([&] { report_accidents(shared); });
    std::thread control_room([&] { estimates = watch_arrival_time(shared); });
    const int moves = drive(shared);
    shared.has_arrived = true;
    reports.join();
    control_room.join();
    std::cout << "Arrived after " << moves << " moves. Meanwhile the control room asked " << estimates
              << " times.\n";
}
