// A loop whose iterations run on several threads.
#pragma once

#include <swiftroute/detail/error.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <thread>
#include <vector>

namespace swiftroute::detail {

[[nodiscard]] inline unsigned core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

/// Calls `work(index)` for each index below `count`, on up to `threads` threads, the caller's
/// among them; 0 means one for each core. If calls throw, so does this, with the error of the
/// lowest index.
template <class Work>
void in_parallel(std::size_t count, std::size_t threads, Work work) {
    struct Failure {
        std::size_t index = ~std::size_t{0};
        std::exception_ptr error;
    };

    /// Joins its threads even if starting another one fails.
    struct JoiningThreads {
        JoiningThreads() = default;
        JoiningThreads(const JoiningThreads&) = delete;
        JoiningThreads& operator=(const JoiningThreads&) = delete;
        ~JoiningThreads() {
            for (std::thread& member : members) {
                member.join();
            }
        }
        std::vector<std::thread> members;
    };

    const std::size_t wanted = threads != 0 ? threads : core_count();
    std::vector<Failure> failures(std::max<std::size_t>(std::min(wanted, count), 1));
    // Indices are handed out in order, so all those below a failure have been started.
    std::atomic<std::size_t> next = 0;
    const auto run_iterations = [&]([[maybe_unused]] Failure* failure) {
        for (std::size_t index = next++; index < count; index = next++) {
#ifdef SWIFTROUTE_HAS_EXCEPTIONS
            try {
                work(index);
            } catch (...) {
                *failure = {index, std::current_exception()};
                next = count;
            }
#else
            work(index);
#endif
        }
    };
    {
        JoiningThreads helpers;
        for (std::size_t helper = 1; helper < failures.size(); ++helper) {
            helpers.members.emplace_back(run_iterations, &failures[helper]);
        }
        run_iterations(failures.data());
    }
    const auto by_index = [](const Failure& a, const Failure& b) { return a.index < b.index; };
    if (const auto first = std::min_element(failures.begin(), failures.end(), by_index); first->error) {
        std::rethrow_exception(first->error);
    }
}

} // namespace swiftroute::detail
