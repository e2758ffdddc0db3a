#include "solve/methods.hpp"

#include <array>

#include "solve/constraints/constraint_search.hpp"
#include "solve/local/annealing.hpp"
#include "solve/local/beam_search.hpp"
#include "solve/local/genetic_algorithm.hpp"
#include "solve/local/hill_climbing.hpp"
#include "solve/local/min_conflicts.hpp"

namespace queens::detail {
namespace {

std::unique_ptr<Solver> backtracking(const SolvePlan& plan, std::uint64_t /*seed*/) {
  const Pace pace = plan.values.flag("arcs") ? Pace::arc_by_arc : Pace::at_once;
  return std::make_unique<ConstraintSearch>(plan, plan.method->inference.value(), pace);
}

template <class Method>
std::unique_ptr<Solver> seeded(const SolvePlan& plan, std::uint64_t seed) {
  return std::make_unique<Method>(plan, seed);
}

constexpr std::string_view domains = "Amber dots are left, blue ones tried.";
constexpr std::string_view costs_of_moves =
    "A number is the cost after its column's queen moves there.";

constexpr auto method_rows = std::to_array<MethodRow>({
    {.name = "backtracking",
     .label = "Backtracking",
     .help = "Tests a row against the queens already placed.",
     .legend = "✕ failed its test. A blue dot has been tried.",
     .kind = MethodKind::constraint,
     .inference = Inference::none,
     .settings = "picks",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking},
    {.name = "forward-checking",
     .label = "Forward checking",
     .help = "A queen removes the squares it attacks.",
     .legend = domains,
     .kind = MethodKind::constraint,
     .inference = Inference::forward_checking,
     .settings = "picks",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking},
    {.name = "mac",
     .label = "Arc consistency (MAC)",
     .help = "Also removes squares that would empty a column.",
     .legend = domains,
     .kind = MethodKind::constraint,
     .inference = Inference::arc_consistency,
     .settings = "arcs picks",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking},
    {.name = "hill-climbing",
     .label = "Hill climbing",
     .help = "Makes the move that leaves the fewest attacks.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .inference = std::nullopt,
     .settings = "sideways restarts picks",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = seeded<HillClimbing>},
    {.name = "annealing",
     .label = "Simulated annealing",
     .help = "Takes a worse move with a shrinking chance.",
     .legend =
         "A number is the cost after its column's queen moves there. Annealing looks at just one.",
     .kind = MethodKind::local,
     .inference = std::nullopt,
     .settings = "temperature cooling picks",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = seeded<Annealing>},
    {.name = "beam",
     .label = "Local beam",
     .help = "Keeps the best few successors of several boards.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .inference = std::nullopt,
     .settings = "sideways beam-width",
     .boards = {{.setting = "beam-width", .title = "Beam", .breed = false}},
     .takes_large_boards = false,
     .start = seeded<BeamSearch>},
    {.name = "genetic",
     .label = "Genetic algorithm",
     .help = "Selects, crosses and mutates a population.",
     .legend = "The fittest board of this generation.",
     .kind = MethodKind::local,
     .inference = std::nullopt,
     .settings = "population mutation",
     .boards = {{.setting = "population", .title = "Population", .breed = true}},
     .takes_large_boards = false,
     .start = seeded<GeneticAlgorithm>},
    {.name = "min-conflicts",
     .label = "Min-conflicts",
     .help = "Moves an attacked queen to its safest row.",
     .legend = "A number is how many queens attack that square, for each attacked queen's column.",
     .kind = MethodKind::local,
     .inference = std::nullopt,
     .settings = "picks",
     .boards = std::nullopt,
     .takes_large_boards = true,
     .start = seeded<MinConflicts>},
});

}  // namespace

std::span<const MethodRow> methods() {
  return method_rows;
}

}  // namespace queens::detail
