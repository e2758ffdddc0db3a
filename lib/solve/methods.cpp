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

template <Inference inference>
std::unique_ptr<Solver> backtracking_with(const SolvePlan& plan, std::uint64_t /*seed*/) {
  return std::make_unique<ConstraintSearch>(plan, inference);
}

template <class Method>
std::unique_ptr<Solver> seeded(const SolvePlan& plan, std::uint64_t seed) {
  return std::make_unique<Method>(plan, seed);
}

constexpr std::string_view costs_of_moves =
    "A square has the cost after its column's queen moves there. The cheapest are ringed.";

constexpr auto method_rows = std::to_array<MethodRow>({
    {.name = "backtracking",
     .label = "Backtracking",
     .help = "Tests a row against the queens already placed.",
     .legend = "A shaded square has the column of its first attacker. Backtracking finds that out "
               "only by trying it.",
     .kind = MethodKind::constraint,
     .settings = "",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking_with<Inference::none>},
    {.name = "forward-checking",
     .label = "Forward checking",
     .help = "A queen removes the squares it attacks.",
     .legend = "A shaded square has the column of the queen that removed it.",
     .kind = MethodKind::constraint,
     .settings = "",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking_with<Inference::forward_checking>},
    {.name = "mac",
     .label = "Arc consistency (MAC)",
     .help = "Also removes squares that would empty a column.",
     .legend = "A shaded square has the column of the queen that removed it. In brackets: by arc "
               "consistency.",
     .kind = MethodKind::constraint,
     .settings = "",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = backtracking_with<Inference::arc_consistency>},
    {.name = "hill-climbing",
     .label = "Hill climbing",
     .help = "Makes the move that leaves the fewest attacks.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .settings = "sideways restarts",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = seeded<HillClimbing>},
    {.name = "annealing",
     .label = "Simulated annealing",
     .help = "Takes a worse move with a shrinking chance.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .settings = "temperature cooling",
     .boards = std::nullopt,
     .takes_large_boards = false,
     .start = seeded<Annealing>},
    {.name = "beam",
     .label = "Local beam",
     .help = "Keeps the best few successors of several boards.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .settings = "sideways beam-width",
     .boards = {{.setting = "beam-width", .title = "Beam", .breed = false}},
     .takes_large_boards = false,
     .start = seeded<BeamSearch>},
    {.name = "genetic",
     .label = "Genetic algorithm",
     .help = "Selects, crosses and mutates a population.",
     .legend = "The fittest board of this generation.",
     .kind = MethodKind::local,
     .settings = "population mutation",
     .boards = {{.setting = "population", .title = "Population", .breed = true}},
     .takes_large_boards = false,
     .start = seeded<GeneticAlgorithm>},
    {.name = "min-conflicts",
     .label = "Min-conflicts",
     .help = "Moves an attacked queen to its safest row.",
     .legend = costs_of_moves,
     .kind = MethodKind::local,
     .settings = "",
     .boards = std::nullopt,
     .takes_large_boards = true,
     .start = seeded<MinConflicts>},
});

}  // namespace

std::span<const MethodRow> methods() {
  return method_rows;
}

}  // namespace queens::detail
