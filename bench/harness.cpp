#include "harness.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>

namespace bench {
namespace {

struct Target {
    std::string slow;
    std::string fast; // Empty if the target is a time.
    double limit;
    bool is_minimum;
};

std::vector<Target>& targets() {
    static std::vector<Target> all;
    return all;
}

/// Prints as usual, and keeps each benchmark's best time.
class Recorder : public benchmark::ConsoleReporter {
public:
    Recorder() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (const auto each = run.counters.find("each");
                run.run_type == Run::RT_Iteration && each != run.counters.end()) {
                double& best = microseconds_.try_emplace(run.run_name.function_name, blocked).first->second;
                best = std::min(best, each->second.value * 1e6);
            }
        }
    }

    void print_targets() const {
        std::cout << "\n| Measure | Target | Measured | |\n|---|---|---|---|\n"
                  << std::fixed << std::setprecision(2);
        for (const Target& target : targets()) {
            if (const auto value = measure(target)) {
                const bool is_met = target.is_minimum ? *value >= target.limit : *value <= target.limit;
                std::cout << "| " << target.slow << (target.fast.empty() ? ", us" : " over " + target.fast)
                          << " | " << (target.is_minimum ? "at least " : "at most ") << target.limit << " | "
                          << *value << " | " << (is_met ? "met" : "MISSED") << " |\n";
            }
        }
    }

private:
    [[nodiscard]] std::optional<double> measure(const Target& target) const {
        double log_sum = 0;
        int count = 0;
        for (const auto& [name, time] : microseconds_) {
            if (name == target.slow || name.starts_with(target.slow + "/")) {
                const auto fast = microseconds_.find(target.fast + name.substr(target.slow.size()));
                if (target.fast.empty() || fast != microseconds_.end()) {
                    log_sum += std::log(target.fast.empty() ? time : time / fast->second);
                    ++count;
                }
            }
        }
        return count > 0 ? std::optional(std::exp(log_sum / count)) : std::nullopt;
    }

    std::map<std::string, double> microseconds_;
};

} // namespace

void report_each(benchmark::State& state, std::size_t count) {
    using benchmark::Counter;
    state.counters["each"] =
        Counter(static_cast<double>(count), Counter::kIsIterationInvariantRate | Counter::kInvert);
}

benchmark::internal::Benchmark* add(const std::string& name, std::function<Job()> prepare) {
    // The library calls a benchmark several times over, so the last job is kept, and only that.
    static std::pair<std::string, Job> current;
    const auto run = [name, make = std::move(prepare)](benchmark::State& state) {
        if (current.first != name) {
            current = {};
            current = {name, make()};
            current.second.pass();
        }
        while (state.KeepRunning()) {
            current.second.pass();
        }
        report_each(state, current.second.count);
    };
    return benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond);
}

void at_least(double target, const std::string& slow, const std::string& fast) {
    targets().push_back({slow, fast, target, true});
}
void at_most(double target, const std::string& slow, const std::string& fast) {
    targets().push_back({slow, fast, target, false});
}
void within(double microseconds, const std::string& name) { at_most(microseconds, name, ""); }

} // namespace bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    bench::add_experiments();
    bench::add_scenarios();
    bench::add_latency();
    bench::add_hostile_maps();
    bench::add_dispatch();
    bench::add_router();
    bench::add_games_and_files();
    bench::Recorder recorder;
    benchmark::RunSpecifiedBenchmarks(&recorder);
    recorder.print_targets();
}
