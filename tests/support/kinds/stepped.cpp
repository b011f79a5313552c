#include "support/subject_of.hpp"

namespace support {
namespace {

template <Map M>
class SteppedSubjectOf final : public SubjectOf<M, SteppedSubject> {
public:
    using SubjectOf<M, SteppedSubject>::SubjectOf;
    using Stepper = SteppedSubject::Stepper;

    [[nodiscard]] Stepper stepper(Method method, Cell start, Cell goal,
                                  const Options& options) const override {
        switch (method) {
        case Method::bfs: return step<Algorithm::bfs>(start, goal, options);
        case Method::dfs: return step<Algorithm::dfs>(start, goal, options);
        case Method::dijkstra: return step<Algorithm::dijkstra>(start, goal, options);
        default: return step<Algorithm::astar>(start, goal, options);
        }
    }

private:
    template <Algorithm Which>
    [[nodiscard]] Stepper step(Cell start, Cell goal, const Options& options) const {
        return [this,
                search = Search<Which>(this->map(), start, goal, options)](std::int64_t expansions) mutable {
            const bool done = search.advance(this->map(), expansions);
            return std::pair(done, search.route());
        };
    }
};

template <Map M>
Kind<SteppedSubject> stepped(const std::string& name) {
    return kind_of<SteppedSubject, M, SteppedSubjectOf<M>>(name);
}

} // namespace

std::vector<Kind<SteppedSubject>> stepped_kinds() {
    return {stepped<Grid<Unit, Four>>("Unit"), stepped<Grid<float, Eight>>("float")};
}

} // namespace support
