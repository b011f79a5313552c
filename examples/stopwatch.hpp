// Timing a call, for the examples that say how long things took.
#pragma once

#include <chrono>
#include <cmath>

namespace demo {

class Stopwatch {
public:
    /// Since it was made, to a tenth.
    [[nodiscard]] double microseconds() const {
        return std::round(std::chrono::duration<double, std::micro>(Clock::now() - start_).count() * 10) / 10;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

} // namespace demo
