// Each algorithm of lib/textbook, and the engine that does the same task.
#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "queens/problems/search_run.hpp"
#include "queens/solve/experiment.hpp"
#include "queens/solve/solve_run.hpp"
#include "rounds.hpp"
#include "textbook/ac3.hpp"
#include "textbook/backtracking_search.hpp"
#include "textbook/best_first_search.hpp"
#include "textbook/breadth_first_search.hpp"
#include "textbook/forward_checking.hpp"
#include "textbook/hill_climbing.hpp"
#include "textbook/iterative_deepening_search.hpp"
#include "textbook/min_conflicts.hpp"

namespace {

using namespace queens::textbook;

/// It counts each goal and denies it, so that a search goes on to the end.
struct AllSolutions : QueensProblem {
  bool is_goal(const Rows& rows) const {
    if (QueensProblem::is_goal(rows)) ++found;
    return false;
  }

  std::uint64_t& found;
};

std::uint64_t textbook_searches(const auto& search) {
  std::uint64_t found = 0;
  search(AllSolutions{{12}, found});
  return found;
}

std::uint64_t engine_searches(const std::string& strategy) {
  auto run = *queens::SearchRun::start({{"strategy", strategy}, {"n", "12"}, {"all", ""}});
  run.advance();
  return run.summary().counts.solutions;
}

constexpr std::string_view costs =
    "314159265358/979323846264/338327952884/197169399375/158297494459/237816462862/"
    "899862834825/342117679821/488651328236/647938446955/582231725359/481284811174";

struct QueensWithCosts : QueensProblem {
  int action_cost(const Rows& rows, int row) const { return cost_of(rows.size(), row); }

  int cost_of(std::size_t column, int row) const {
    return costs[static_cast<std::size_t>((n - 1 - row) * (n + 1)) + column] - '0';
  }

  int cheapest_safe(const Rows& rows) const {
    int sum = 0;
    for (std::size_t column = rows.size(); column < static_cast<std::size_t>(n); ++column) {
      int least = 10;
      for (int row = 0; row < n; ++row) {
        if (cost_of(column, row) < least && conflicts(rows, column, row) == 0)
          least = cost_of(column, row);
      }
      sum += least;
    }
    return sum;
  }
};

std::uint64_t engine_pays(const std::string& strategy) {
  auto run = *queens::SearchRun::start({{"strategy", strategy}, {"costs", std::string(costs)}});
  run.advance();
  // The summary would also look through all solutions for the cheapest, which is no part of this.
  const Rows rows = run.solutions().at(0);
  int paid = 0;
  for (std::size_t column = 0; column < rows.size(); ++column)
    paid += QueensWithCosts{{12}}.cost_of(column, rows[column]);
  return static_cast<std::uint64_t>(paid);
}

std::uint64_t textbook_solves(const auto& infer) {
  std::uint64_t found = 0;
  backtracking_search(QueensCsp{11}, first_unassigned, infer, [&](const Assignment& /*solution*/) {
    ++found;
    return false;
  });
  return found;
}

std::uint64_t engine_solves(const std::string& method) {
  auto run = *queens::SolveRun::start({{"method", method}, {"n", "11"}, {"all", ""}});
  run.advance();
  return run.summary().counts.solutions;
}

/// How many of these runs from a random board end at a solution.
std::uint64_t textbook_repeats(int n, int runs, const auto& solves) {
  std::mt19937 random(1);
  std::uint64_t solved = 0;
  for (int run = 0; run < runs; ++run) solved += solves(random_board(n, random), random) ? 1 : 0;
  return solved;
}

std::uint64_t engine_repeats(const std::string& method, const char* n, const char* runs) {
  auto experiment = *queens::Experiment::start({{"method", method}, {"n", n}, {"runs", runs}});
  experiment.advance();
  return experiment.summary().successes;
}

/// A task returns its number of solutions, or its path cost, which must lie in the range that is
/// known for it.
struct Contest {
  std::string name;
  std::uint64_t least;
  std::uint64_t most;
  std::function<std::uint64_t()> textbook;
  std::function<std::uint64_t(const std::string& name)> engine;
};

std::vector<Contest> contests() {
  const auto search = [](const char* name, auto algorithm) {
    return Contest{name, 14'200, 14'200, [=] { return textbook_searches(algorithm); },
                   engine_searches};
  };
  const auto solve = [](const char* name, auto infer) {
    return Contest{name, 2680, 2680, [=] { return textbook_solves(infer); }, engine_solves};
  };
  const auto pay = [](const std::string& name, auto algorithm) {
    return Contest{
        name + " with costs", 25, 25,
        [=] { return static_cast<std::uint64_t>(algorithm(QueensWithCosts{{12}})->path_cost); },
        [=](const auto& /*label*/) { return engine_pays(name); }};
  };
  const auto climbs = [](const Rows& start, std::mt19937& random) {
    return attacking_pairs(hill_climbing(start, random)) == 0;
  };
  const auto repairs = [](const Rows& start, std::mt19937& random) {
    return min_conflicts(start, 10'000, random).has_value();
  };
  return {
      search("bfs", [](const auto& problem) { breadth_first_search(problem, TreeSearch{}); }),
      search("dfs", [](const auto& problem) { depth_first_search(problem, TreeSearch{}); }),
      search("ids", [](const auto& problem) { iterative_deepening_search(problem, TreeSearch{}); }),
      search("ucs", [](const auto& problem) { uniform_cost_search(problem, TreeSearch{}); }),
      pay("ucs", [](const auto& problem) { return uniform_cost_search(problem, TreeSearch{}); }),
      pay("astar",
          [](const auto& problem) {
            return a_star_search(problem, TreeSearch{},
                                 [&](const Rows& rows) { return problem.cheapest_safe(rows); });
          }),
      solve("backtracking", no_inference),
      solve("forward-checking", forward_check),
      solve("mac", maintain_arc_consistency),
      {"hill-climbing", 1300, 1550, [=] { return textbook_repeats(8, 10'000, climbs); },
       [](const auto& name) { return engine_repeats(name, "8", "10000"); }},
      {"min-conflicts", 20, 20, [=] { return textbook_repeats(200, 20, repairs); },
       [](const auto& name) { return engine_repeats(name, "200", "20"); }},
  };
}

/// The first argument is 0 for the textbook and 1 for the engine, and the second is the contest.
void contest(benchmark::State& state) {
  const Contest task = contests().at(static_cast<std::size_t>(state.range(1)));
  state.SetLabel(task.name);
  while (next_round(state)) {
    const std::uint64_t solutions = state.range(0) == 0 ? task.textbook() : task.engine(task.name);
    if (solutions < task.least || solutions > task.most) state.SkipWithError("wrong counts");
  }
}

BENCHMARK(contest)->ArgsProduct(
    {{0, 1}, benchmark::CreateDenseRange(0, static_cast<int>(contests().size()) - 1, 1)});

}  // namespace
