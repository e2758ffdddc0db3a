#include <set>

#include "support/dice.hpp"
#include "support/solving.hpp"
#include "textbook/ac3.hpp"
#include "textbook/backtracking_search.hpp"

namespace queens {
namespace {

/// An arc, and the domains that it is revised on.
using Revision = std::tuple<int, int, textbook::Domains>;

/// A revision begins by testing the first values of its two domains, and tests them only then.
struct WatchedCsp : textbook::QueensCsp {
  bool allows(textbook::Variable from, int x, textbook::Variable to, int y) const {
    if (x == domains[from].front() && y == domains[to].front())
      revisions.emplace_back(from, to, domains);
    return QueensCsp::allows(from, x, to, y);
  }

  const textbook::Domains& domains;
  std::vector<Revision>& revisions;
};

std::vector<Revision> textbook_revisions(int n, std::optional<Square> given, bool mrv) {
  std::vector<Revision> revisions;
  const auto infer = [&](const auto& /*csp*/, const auto& assignment, auto& domains) {
    return textbook::maintain_arc_consistency(WatchedCsp{{n}, domains, revisions}, assignment,
                                              domains);
  };
  const textbook::QueensCsp csp{n};
  textbook::Domains domains = csp.domains();
  textbook::Assignment assignment;
  if (given) {
    assignment.push_back({static_cast<textbook::Variable>(given->column), given->row});
    domains[assignment[0].variable] = {given->row};
    if (!infer(csp, assignment, domains)) return revisions;
  }
  backtrack(csp, assignment, domains,
            mrv ? textbook::minimum_remaining_values : textbook::first_unassigned, infer,
            [](const auto& /*solution*/) { return true; });
  return revisions;
}

textbook::Domains domains_of(const SolveFrame& frame) {
  textbook::Domains domains = textbook::QueensCsp{frame.board.n}.domains();
  for (const auto& [square, queen, is_special] : frame.numbers)
    std::erase(domains[static_cast<std::size_t>(square.column)], square.row);
  for (const auto [column, row] : frame.board.queens)
    domains[static_cast<std::size_t>(column)] = {row};
  return domains;
}

std::vector<Revision> revisions_in(SolveRun& run) {
  std::vector<Revision> revisions;
  while (!run.finished()) {
    const textbook::Domains before = domains_of(run.frame(unlimited));
    run.advance({.steps = 1});
    if (const auto arc = run.inspector().scene(unlimited).revised)
      revisions.emplace_back(arc->first, arc->second, before);
  }
  return revisions;
}

TEST(Arcs, EachStepRevisesTheTextbooksArcOnTheTextbooksDomains) {
  for (int seed = 0; seed < 24; ++seed) {
    Dice dice(seed);
    const int n = 4 + seed % 4;
    const bool mrv = dice.one_in(2);
    std::string options = "--method mac --arcs -n " + std::to_string(n) + (mrv ? " --mrv" : "");
    std::optional<Square> given;
    if (seed >= 4) {
      given = Square{dice.between(0, n - 1), dice.between(0, n - 1)};
      options +=
          " --given " + (static_cast<char>('a' + given->column) + std::to_string(given->row + 1));
    }
    SolveRun run = start_solving(options);
    const std::vector<Revision> expected = textbook_revisions(n, given, mrv);
    EXPECT_TRUE(revisions_in(run) == expected) << options;
    EXPECT_EQ(run.summary().counts.revisions, expected.size());
  }
}

TEST(Arcs, ChangeNoAssignmentBacktrackOrSolution) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const int n = dice.between(1, 8);
    std::string options = "--method mac -n " + std::to_string(n);
    for (const char* const option : {" --mrv", " --lcv", " --all", " --order middle-out"})
      options += dice.one_in(2) ? option : "";
    if (n > 3 && dice.one_in(2))
      options +=
          dice.pick({" --given a1", " --given b1,d2", " --given a2,b4,c1", " --given a1,b2"});
    SolveRun at_once = solved(options);
    SolveRun by_arcs = solved(options + " --arcs");
    SolveCounts counts = by_arcs.summary().counts;
    counts.steps -= std::exchange(counts.revisions, 0);
    counts.checks = at_once.summary().counts.checks;
    EXPECT_EQ(counts, at_once.summary().counts) << options;
    EXPECT_EQ(by_arcs.solutions(), at_once.solutions());
    EXPECT_EQ(by_arcs.summary().status, at_once.summary().status);
  }
}

TEST(Arcs, ARowThatGoesIsShownWithEveryAttackThatLeavesItWithoutSupport) {
  SolveRun run = solved("--method mac --arcs -n 4");
  // After a queen on (0,3), column 1 has the rows 0 and 1, and column 2 the rows 0 and 2.
  std::uint64_t step = 1;
  while (run.inspector().scene(step).revised != std::pair(2, 1)) ++step;
  EXPECT_EQ(
      run.inspector().scene(step).attacks,
      (std::vector{std::pair(Square{1, 1}, Square{2, 0}), std::pair(Square{1, 0}, Square{2, 0})}));
  EXPECT_TRUE(mentions(run.frame(step).sentence, "Column 2 loses row 0"));
  EXPECT_EQ(SolveRun::start(settings_of("--method mac --arcs -n 33")).error().place, "arcs");
}

}  // namespace
}  // namespace queens
