// Bytes choose a map, then edits and queries. Searches, routers and fields must agree with the oracle.

#include "support/subject_of.hpp"
#include "support/trial.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <span>

using namespace support;

namespace {

class Input {
public:
    explicit Input(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    int below(int count) {
        const int byte = empty() ? 0 : bytes_.front();
        bytes_ = bytes_.subspan(empty() ? 0 : 1);
        return byte % count;
    }

    Cell cell(const Model& model) {
        const int row = below(model.rows());
        return {row, below(model.cols())};
    }

private:
    std::span<const std::uint8_t> bytes_;
};

void require_none(const std::string& fault) {
    if (!fault.empty()) {
        std::cerr << fault << '\n';
        std::abort();
    }
}

template <GridKind G>
class Replay {
public:
    explicit Replay(Input& input)
        : input_(&input), model_(any_model(input)), router_(mirror<G>(model_), {}, any_tuning(input)),
          target_(input.cell(model_)), field_(field_to(router_.grid(), target_)) {}

    void step() {
        switch (input_->below(8)) {
        case 0: query(); break;
        case 1: check_field(); break;
        case 2: router_.prepare(); break;
        case 3: prepare_a_little(); break;
        default: edit();
        }
    }

private:
    /// Leaves are so small that a small map has many levels.
    static detail::RouterTuning any_tuning(Input& input) {
        const auto method = static_cast<detail::RouterTuning::Method>(input.below(3));
        return {method, std::size_t{1} << input.below(6), input.below(12)};
    }

    void prepare_a_little() {
        for (int steps = input_->below(64); steps > 0; --steps) {
            router_.prepare(std::chrono::steady_clock::time_point());
        }
    }

    static Model any_model(Input& input) {
        const int rows = 1 + input.below(18);
        Model model(rows, 1 + input.below(70), shape_of<MovesOf<G>>());
        Random random(static_cast<std::uint64_t>(input.below(256)));
        const int density = input.below(45);
        for (const Cell cell : model.cells()) {
            model.apply({random.percent(density) ? Edit::Verb::close : Edit::Verb::open, cell});
        }
        return model;
    }

    void edit() {
        Edit change{static_cast<Edit::Verb>(input_->below(8)), input_->cell(model_)};
        const std::vector<Cell> sides = model_.sides(change.cell);
        if (sides.empty()) {
            return;
        }
        change.neighbor = sides[static_cast<std::size_t>(input_->below(static_cast<int>(sides.size())))];
        if constexpr (std::floating_point<typename G::cost_type>) {
            change.cost = std::ldexp(1.25, input_->below(41) - 20);
        } else if constexpr (!std::same_as<typename G::cost_type, Unit>) {
            change.cost = 1 + input_->below(255);
        }
        if (change.verb == Edit::Verb::link || change.verb == Edit::Verb::unlink) {
            const Cell far = input_->cell(model_);
            change.neighbor = far != change.cell && input_->below(4) != 0 ? far : change.neighbor;
            change.cost = std::ldexp(1.25, input_->below(12) - 4);
        }
        change.edges =
            static_cast<Wrap>(input_->below(MovesOf<G>::hexagonal && model_.rows() % 2 == 1 ? 2 : 4));
        model_.apply(change);
        apply_to(router_, change);
    }

    void query() {
        const Cell start = input_->cell(model_);
        const Cell goal = input_->cell(model_);
        Options options;
        if (input_->below(2) == 1) {
            options.partial = input_->below(2) == 1;
            options.goal_radius = input_->below(4) * 0.9;
            options.max_cost = input_->below(2) == 1 ? input_->below(100) : blocked;
            options.avoid.push_back(input_->cell(model_));
        }
        if (model_.is_open(start) && (model_.is_open(goal) || options.partial)) {
            const G& grid = router_.grid();
            if (input_->below(4) != 0) {
                router_.prepare();
            }
            const std::array list{goal, target_, start};
            const std::vector<double> costs = model_.costs_to({start});
            const CostMatrix matrix = cost_matrix(router_, list, start);
            const double nearest = route_from_nearest(router_, std::span(list).first(2), start).cost;
            require_none(same_cost(matrix(0, 0), costs[model_.index(goal)]) &&
                                 same_cost(nearest, std::min(matrix(0, 0), matrix(1, 0)))
                             ? ""
                             : "a cost from a list is wrong");
            for (const Route& route :
                 {router_.route(start, goal, options), shortest_path(grid, start, goal, options),
                  dijkstra(grid, start, goal, options)}) {
                require_none(fault_in(route, model_, Method::shortest_path, start, goal, options));
            }
        }
    }

    void check_field() {
        field_.update(router_.grid());
        const std::vector<double> expected = model_.costs_to({target_});
        const std::vector<double> found = field_.distances();
        require_none(std::equal(found.begin(), found.end(), expected.begin(), expected.end(), same_cost)
                         ? ""
                         : "the field is wrong");
    }

    Input* input_;
    Model model_;
    Router<G> router_;
    Cell target_;
    DistanceField field_;
};

template <GridKind G>
void play(Input& input) {
    Replay<G> replay(input);
    while (!input.empty()) {
        replay.step();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Input input({data, size});
    constexpr std::array kinds{play<Grid<>>, play<Grid<Unit, Eight>>, play<Grid<std::uint8_t, Hex>>,
                               play<Grid<float, EightCutCorners>>};
    kinds[static_cast<std::size_t>(input.below(kinds.size()))](input);
    return 0;
}
