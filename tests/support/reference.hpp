// The inputs of the reference cases and experiments.
#pragma once

#include <swiftroute/swiftroute.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <random>

namespace support {

inline swiftroute::Grid<> ambulance_city() {
    return {{0, 1, 0, 0, 0}, {0, 1, 0, 1, 0}, {0, 0, 0, 1, 0}, {0, 1, 1, 1, 0}, {0, 0, 0, 0, 0}};
}

/// Python's `random.Random(seed).random()`: MT19937, seeded by its array method from a key of one word.
class PythonRandom {
public:
    explicit PythonRandom(std::uint32_t seed) { // NOLINT(cert-msc*): it must be predictable.
        KeySequence sequence{seed};
        engine_.seed(sequence);
    }

    double operator()() {
        const auto high = static_cast<double>(engine_() >> 5U);
        return (high * 67'108'864 + static_cast<double>(engine_() >> 6U)) / 9'007'199'254'740'992;
    }

private:
    /// A seed sequence, whose output the engine takes as its state.
    struct KeySequence {
        using result_type = std::uint32_t;
        std::uint32_t key;

        template <class Out>
        void generate(Out first, Out /*last*/) const {
            std::array<std::uint32_t, 624> state{19'650'218};
            const auto stirred = [&](std::size_t at) { return state[at] ^ (state[at] >> 30U); };
            for (std::uint32_t at = 1; at < state.size(); ++at) {
                state[at] = 1'812'433'253 * stirred(at - 1) + at;
            }
            for (std::uint32_t turn = 0; turn < 624 + 623; ++turn) {
                const std::uint32_t at = 1 + turn % 623;
                state[at] = turn < 624 ? (state[at] ^ (stirred(at - 1) * 1'664'525)) + key
                                       : (state[at] ^ (stirred(at - 1) * 1'566'083'941)) - at;
                state[0] = at == 623 ? state[at] : state[0];
            }
            state[0] = 0x8000'0000;
            std::copy(state.begin(), state.end(), first);
        }
    };

    std::mt19937 engine_;
};

/// Experiment 2's grid: 200 x 200, a quarter of it roadblocks, with both corners open.
inline swiftroute::Grid<> experiment_city() {
    PythonRandom random(3);
    auto city = swiftroute::Grid<>::from_function(
        200, 200, [&](swiftroute::Cell) { return random() < 0.25 ? swiftroute::blocked : 1; });
    city.open({0, 0});
    city.open({199, 199});
    return city;
}

} // namespace support
