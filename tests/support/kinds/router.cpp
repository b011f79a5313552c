#include "support/subject_of.hpp"

#include <cstdint>

namespace support {
namespace {

template <GridKind G>
class RouterSubject final : public Subject {
public:
    explicit RouterSubject(const Model& model) : router_(mirror<G>(model)) {}

    void apply(const Edit& edit) override { apply_to(router_, edit); }

    [[nodiscard]] Route search(Method /*method*/, Cell start, Cell goal,
                               const Options& options) const override {
        return router_.route(start, goal, options);
    }

private:
    Router<G> router_;
};

template <CostKind Cost, MoveKind Moves>
Kind<Subject> routed(const std::string& name) {
    return kind_of<Subject, Grid<Cost, Moves>, RouterSubject<Grid<Cost, Moves>>>("router, " + name);
}

} // namespace

std::vector<Kind<Subject>> router_kinds() {
    return {routed<Unit, Four>("Unit"),
            routed<Unit, Eight>("Unit"),
            routed<std::uint8_t, Four>("uint8_t"),
            routed<std::uint16_t, EightCutCorners>("uint16_t"),
            routed<std::uint32_t, Hex>("uint32_t"),
            routed<float, Eight>("float"),
            routed<double, Four>("double")};
}

} // namespace support
