// When a router's preparation is brought up to date, and by which thread.
//
// While anything is left to do, no query reads the preparation, so the one thread that holds the flag
// can change it. Once nothing is, it does not change until the next edit, which has the router to itself.
#pragma once

#include <swiftroute/detail/router/preparation.hpp>
#include <swiftroute/detail/search/limits.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <new>
#include <utility>

namespace swiftroute::detail {

template <MoveKind Moves>
class Upkeep {
public:
    explicit Upkeep(const RouterSettings& settings)
        : settings_(settings), state_{Preparation<Moves>(settings)} {}

    /// For a copy of the grid whose log is `log`. Another thread may be at work on `other`.
    Upkeep(const Upkeep& other, const EditLog& log) : Upkeep(other.settings_) {
        if (other.is_current(log)) {
            state_.preparation = other.state_.preparation;
            state_.preparation.follow_copy();
            current_at_ = 0;
        }
    }

    Upkeep(const Upkeep&) = delete;
    Upkeep& operator=(const Upkeep&) = delete;
    Upkeep(Upkeep&& other) noexcept : Upkeep(other.settings_) { *this = std::move(other); }
    Upkeep& operator=(Upkeep&& other) noexcept {
        settings_ = other.settings_;
        state_ = std::move(other.state_);
        current_at_ = other.current_at_.exchange(never);
        wasted_ = other.wasted_.load();
        return *this;
    }
    ~Upkeep() = default;

    [[nodiscard]] bool is_current(const EditLog& log) const {
        return current_at_.load(std::memory_order_acquire) == log.revision();
    }

    /// Null while it is out of date.
    [[nodiscard]] const Preparation<Moves>* preparation(const EditLog& log) const {
        return is_current(log) ? &state_.preparation : nullptr;
    }

    /// Whether, since edits, landmarks have wasted more time than it takes to measure them again.
    [[nodiscard]] bool are_landmarks_failing(std::int64_t open_cells) const {
        return wasted_.load(std::memory_order_relaxed) >
               static_cast<std::int64_t>(LandmarkTable::group_size) * open_cells;
    }

    void note_waste(std::int64_t expanded) const { wasted_.fetch_add(expanded, std::memory_order_relaxed); }

    /// Does all that is left, or all that fits before the deadline. It has the router to itself.
    bool prepare(const RouterMap& map, const Options& limits) {
        const bool has_deadline = limits.deadline != Options{}.deadline;
        do {
            step(map, has_deadline ? longest_step : std::numeric_limits<int>::max(), !has_deadline);
        } while (!is_current(*map.log) && !is_overdue(limits));
        return is_current(*map.log);
    }

    /// Before a query whose ends are `distance` apart: works for as long as it is likely to finish within
    /// the plain search that it replaces, and the time in hand. A try that fails is paid off from `share`.
    void before_query(const RouterMap& map, double distance, const Options& limits) const {
        work_alone(*map.log, [&] {
            // Until there are a few samples, the guess stays low.
            const double prior = (map.layout.rows() + map.layout.cols()) / 2.0;
            const Work expected =
                std::min(static_cast<Work>(distance * state_.plain_work / (state_.plain_distance + prior)),
                         state_.longest);
            Work& in_hand = state_.in_hand;
            while (state_.preparation.work_left(*map.log) <= overestimate * (in_hand + expected) &&
                   !interruption(limits)) {
                in_hand -= step(map, std::min(in_hand + expected, longest_step), false);
                if (is_current(*map.log)) {
                    in_hand = std::min(in_hand + expected, state_.longest);
                    return;
                }
            }
        });
    }

    /// After a plain search that did `work`: adds a share of that to the time in hand, and spends whatever is
    /// more than one long search.
    void after_plain_query(const RouterMap& map, double distance, Work work, const Options& limits) const {
        work_alone(*map.log, [&] {
            constexpr Work memory = 64; // In queries.
            state_.plain_work += static_cast<double>(work) - state_.plain_work / memory;
            state_.plain_distance += distance - state_.plain_distance / memory;
            state_.longest = std::max(state_.longest - state_.longest / (memory * share), work);
            Work& in_hand = state_.in_hand;
            in_hand = std::min(in_hand, state_.longest) + work / share;
            while (in_hand > state_.longest && !is_current(*map.log) && !interruption(limits)) {
                in_hand -= step(map, std::min(in_hand - state_.longest, longest_step), false);
            }
        });
    }

private:
    static constexpr std::uint64_t never = ~std::uint64_t{0};
    static constexpr Work share = 16;
    /// Upkeep ends where nothing has changed, so the most that can be left is several times what usually is.
    static constexpr Work overestimate = 4;
    static constexpr Work longest_step = 100'000;

    /// Only for the thread that holds the flag.
    struct State {
        Preparation<Moves> preparation;
        // Of the last queries that did without it.
        double plain_work = 0;
        double plain_distance = 0;
        Work longest = 0;
        Work in_hand = 0; ///< Saved up for upkeep. It is negative after a long step.
    };

    /// Returns the work done. Once nothing is left, other threads may read the preparation.
    Work step(const RouterMap& map, Work budget, bool has_all_cores) const {
        Preparation<Moves>& preparation = state_.preparation;
        if (are_landmarks_failing(map.open_count)) {
            current_at_ = never;
            wasted_ = 0;
            preparation.start_again();
        }
        const Work work =
            preparation.work_left(*map.log) > 0 ? preparation.step(map, budget, has_all_cores) : 0;
        if (preparation.work_left(*map.log) == 0) {
            current_at_.store(map.log->revision(), std::memory_order_release);
        }
        return work;
    }

    /// Calls `work` unless another thread is at work. A query can do without upkeep, so it goes on if
    /// memory runs out.
    template <class Job>
    void work_alone(const EditLog& log, Job work) const {
        struct Release {
            std::atomic<bool>* flag;
            ~Release() { flag->store(false, std::memory_order_release); }
        };
        if (is_busy_.exchange(true, std::memory_order_acquire)) {
            return;
        }
        const Release release{&is_busy_};
        if (is_current(log)) {
            return;
        }
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            work();
        } catch (const std::bad_alloc&) {
            state_.preparation = Preparation<Moves>(settings_);
        }
#else
        work();
#endif
    }

    RouterSettings settings_;
    mutable State state_;
    mutable std::atomic<std::uint64_t> current_at_ = never; // The grid's revision when nothing was left.
    mutable std::atomic<bool> is_busy_ = false;
    mutable std::atomic<std::int64_t> wasted_ = 0; // Expansions.
};

} // namespace swiftroute::detail
