#include "support/subject_of.hpp"

#include <chrono>
#include <cstdint>

namespace support {
namespace {

template <GridKind G>
class RouterSubject final : public Subject {
public:
    /// The size of the map chooses the method, leaves so small that it has many levels, and how many of
    /// those keep their squares.
    explicit RouterSubject(const Model& model)
        : router_(mirror<G>(model), {},
                  {static_cast<detail::RouterTuning::Method>((model.rows() + model.cols()) % 3),
                   std::size_t{2} << model.rows() % 5, model.cols() % 8}) {}

    void apply(const Edit& edit) override {
        apply_to(router_, edit);
        router_.prepare(std::chrono::steady_clock::time_point()); // One step.
    }

    /// Most are answered by the preparation, which after edits a query would seldom wait for.
    [[nodiscard]] Route search(Method /*method*/, Cell start, Cell goal,
                               const Options& options) const override {
        if (++queries_ % 5 != 0) {
            router_.prepare();
        }
        return router_.route(start, goal, options);
    }

private:
    mutable Router<G> router_;
    mutable int queries_ = 0;
};

template <CostKind Cost, MoveKind Moves>
Kind<Subject> routed(const std::string& name) {
    return kind_of<Subject, Grid<Cost, Moves>, RouterSubject<Grid<Cost, Moves>>>("router, " + name);
}

} // namespace

std::vector<Kind<Subject>> router_kinds() {
    return {routed<Unit, Four>("Unit"),
            routed<Unit, Eight>("Unit"),
            routed<Unit, Hex>("Unit"),
            routed<std::uint8_t, Four>("uint8_t"),
            routed<std::uint16_t, EightCutCorners>("uint16_t"),
            routed<std::uint32_t, Hex>("uint32_t"),
            routed<float, Eight>("float"),
            routed<double, Four>("double")};
}

} // namespace support
