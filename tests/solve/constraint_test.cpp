#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "support/dice.hpp"
#include "support/solving.hpp"
#include "textbook/ac3.hpp"
#include "textbook/backtracking_search.hpp"
#include "textbook/forward_checking.hpp"

namespace queens {
namespace {

using Rows = std::vector<int>;

TEST(ConstraintSearch, EveryMethodFindsThePublishedCounts) {
  constexpr std::array<std::uint64_t, 10> published{1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
  for (const std::string& method : methods_of(detail::MethodKind::constraint)) {
    for (const char* const options : {"", " --mrv", " --lcv", " --mrv --lcv --order middle-out"}) {
      int n = 0;
      for (const std::uint64_t count : published) {
        const SolveSummary summary =
            solved("--all --method " + method + options + " -n " + std::to_string(++n)).summary();
        EXPECT_EQ(summary.counts.solutions, count) << method << options << " " << n;
        EXPECT_EQ(name_of(summary.status), count == 0 ? "impossible" : "solved");
      }
    }
  }
}

std::set<Rows> brute_force(int n, const Position& given) {
  std::set<Rows> found;
  Rows rows(static_cast<std::size_t>(n));
  std::iota(rows.begin(), rows.end(), 0);
  do {
    const auto is_kept = [&](Square queen) {
      return rows[static_cast<std::size_t>(queen.column)] == queen.row;
    };
    if (std::all_of(given.begin(), given.end(), is_kept) && plain_cost(rows) == 0)
      found.insert(rows);
  } while (std::next_permutation(rows.begin(), rows.end()));
  return found;
}

TEST(ConstraintSearch, AgreesWithBruteForceOnPartialBoards) {
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const int n = dice.between(4, 7);
    Position given;
    std::string text;
    for (int count = dice.between(1, 3); count > 0; --count) {
      const Square queen{dice.between(0, n - 1), dice.between(0, n - 1)};
      if (std::count(given.begin(), given.end(), queen) > 0) continue;
      given.push_back(queen);
      text += static_cast<char>('a' + queen.column) + std::to_string(queen.row + 1) + ",";
    }
    for (const std::string& method : methods_of(detail::MethodKind::constraint)) {
      std::string options = "--all --method ";
      options.append(method).append(" --given ").append(text).append(" -n " + std::to_string(n));
      options.append(dice.pick({"", " --mrv", " --lcv", " --order middle-out"}));
      const auto solutions = solved(options).solutions();
      const std::set<Rows> expected = brute_force(n, given);
      EXPECT_EQ(std::set(solutions.begin(), solutions.end()), expected) << options;
      EXPECT_EQ(solutions.size(), expected.size());
    }
  }
}

struct CountedCsp : textbook::QueensCsp {
  bool allows(textbook::Variable column, int row, textbook::Variable other, int other_row) const {
    ++checks;
    return QueensCsp::allows(column, row, other, other_row);
  }

  std::uint64_t& checks;
};

/// For all solutions of 8 queens. With an inference, only its tests count: the others cannot fail.
SolveCounts textbook_counts(bool mrv, const auto& infer) {
  SolveCounts counts;
  std::uint64_t own_checks = 0;
  const auto select = [&](const auto& assignment, const auto& domains) {
    ++counts.backtracks;  // Each column that is selected runs out of rows in the end.
    return (mrv ? textbook::minimum_remaining_values : textbook::first_unassigned)(assignment,
                                                                                   domains);
  };
  const auto counted_infer = [&](const auto& /*csp*/, const auto& assignment, auto& domains) {
    ++counts.assignments;
    return infer(CountedCsp{{8}, counts.checks}, assignment, domains);
  };
  backtracking_search(CountedCsp{{8}, own_checks}, select, counted_infer, [&](const auto&) {
    ++counts.solutions;
    return false;
  });
  if (counts.checks == 0) counts.checks = own_checks;
  counts.steps = counts.assignments + counts.backtracks;
  return counts;
}

TEST(ConstraintSearch, CountsAsTheTextbookDoes) {
  const auto counts = [](const std::string& method, bool mrv) {
    return solved("--all --method " + method + (mrv ? " --mrv" : "")).summary().counts;
  };
  EXPECT_EQ(counts("backtracking", false), textbook_counts(false, textbook::no_inference));
  for (const bool mrv : {false, true}) {
    EXPECT_EQ(counts("forward-checking", mrv), textbook_counts(mrv, textbook::forward_check));
    // How many tests arc consistency takes depends on the order of its arcs.
    SolveCounts expected = textbook_counts(mrv, textbook::maintain_arc_consistency);
    expected.checks = counts("mac", mrv).checks;
    EXPECT_EQ(counts("mac", mrv), expected);
  }
}

TEST(ConstraintSearch, LargeSlicesPassThroughTheSameStatesAsSingleSteps) {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    std::string options = "--max-steps 9000 -n " + std::to_string(dice.pick({9, 10, 11, 13, 32}));
    options.append(dice.pick({"", " --all"})).append(dice.pick({"", " --mrv"}));
    options.append(dice.pick({"", " --order ascending", " --given b2"}));
    SCOPED_TRACE(options);
    SolveRun fast = start_solving(options);
    SolveRun slow = start_solving(options);
    while (!fast.finished() && !HasFailure()) {
      fast.advance({.work = 1 + dice.below(20'000), .steps = 1 + dice.below(4000)});
      while (slow.progress().steps < fast.progress().steps) slow.advance({.steps = 1});
      EXPECT_EQ(fast.progress(), slow.progress());
      EXPECT_EQ(fast.inspector().lines(), slow.inspector().lines());
      EXPECT_EQ(fast.summary().counts, slow.summary().counts);
      EXPECT_EQ(fast.frame(unlimited).sentence, slow.frame(unlimited).sentence);
    }
    EXPECT_EQ(fast.solutions(), slow.solutions());
  }
}

TEST(ConstraintSearch, TheLeastConstrainingRowRemovesTheFewestSquares) {
  const auto removed_by_step = [](const std::string& options, std::uint64_t step) {
    return solved(options).frame(step).numbers.size();
  };
  std::set<std::size_t> removed;
  for (const char* const square : {"a2", "a3", "a5", "a6", "a8"}) {
    removed.insert(removed_by_step(std::string("--given d4,") + square, 0));
  }
  EXPECT_EQ(removed_by_step("--given d4 --lcv --order ascending", 1), *removed.begin());
  EXPECT_GT(removed_by_step("--given d4 --order ascending", 1), *removed.begin());
}

TEST(ConstraintSearch, CompletesNamesAttacksAndBlamesQueens) {
  EXPECT_EQ(solved("--given b4,d5 --all").solutions(),
            (std::vector<Rows>{{6, 3, 1, 4, 7, 0, 2, 5}, {5, 3, 0, 4, 7, 1, 6, 2}}));
  EXPECT_TRUE(mentions(solved("--given a1,c3,c7").summary().explanation,
                       "(0,0) attacks (2,2), (2,2) attacks (2,6)"));
  SolveRun run = solved("--method mac --all");
  for (std::uint64_t step = 0; step < run.progress().steps; step += 7) {
    const SolveFrame frame = run.frame(step);
    for (const SolveFrame::Number& removed : frame.numbers) {
      const auto is_blamed = [&](Square queen) {
        return queen.column == static_cast<int>(removed.value);
      };
      const auto queen =
          std::find_if(frame.board.queens.begin(), frame.board.queens.end(), is_blamed);
      ASSERT_NE(queen, frame.board.queens.end());
      EXPECT_NE(
          textbook::attack(static_cast<std::size_t>(queen->column), queen->row,
                           static_cast<std::size_t>(removed.square.column), removed.square.row),
          removed.special);
    }
  }
}

TEST(ConstraintSearch, SolvesAThousandQueensAndRefusesMore) {
  const Rows rows = solved("-n 1000 --mrv --order middle-out").solutions().at(0);
  EXPECT_EQ(rows.size(), 1000U);
  EXPECT_EQ(plain_cost(rows), 0U);
  EXPECT_EQ(SolveRun::start(settings_of("-n 1001")).error().place, "n");
  EXPECT_EQ(name_of(solved("-n 30 --max-steps 50").summary().status), "limit");
}

}  // namespace
}  // namespace queens
