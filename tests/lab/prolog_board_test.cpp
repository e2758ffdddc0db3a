#include <gtest/gtest.h>

#include "lab/prolog/prolog_inspector.hpp"
#include "support/files.hpp"
#include "support/prolog.hpp"

namespace queens {
namespace {

/// Steps on until a frame is wanted.
PrologFrame first_frame(PrologRun& run, auto wanted) {
  while (!run.finished() && !wanted(run.frame(unlimited))) run.advance({.steps = 1});
  EXPECT_FALSE(run.finished());
  return run.frame(unlimited);
}

TEST(PrologBoard, TheTemplateFillsTheLastColumnFirstAndUndoesOnFailure) {
  PrologRun run = start_prolog(std::nullopt, "");
  const auto queens = [](std::size_t count) {
    return [count](const PrologFrame& frame) { return frame.board.queens.size() == count; };
  };
  EXPECT_EQ(first_frame(run, queens(1)).board.queens, (Position{{7, 0}}));
  EXPECT_EQ(first_frame(run, queens(2)).board.queens, (Position{{6, 0}, {7, 0}}));
  EXPECT_EQ(first_frame(run, queens(1)).board.queens, (Position{{7, 0}}));
}

TEST(PrologBoard, AFailedTestShowsItsPairItsPlaceAndItsBindings) {
  PrologRun run = start_prolog(std::nullopt, "");
  const PrologFrame frame =
      first_frame(run, [](const PrologFrame& one) { return one.event == logic::Event::fail; });
  EXPECT_EQ(frame.sentence, "Both sides are 1. The queens on (7,1) and (8,1) attack each other.");
  EXPECT_EQ(frame.stack.at(1).goal, "no_attack(.(7,1),[.(8,1)])");
  EXPECT_EQ(frame.goal->line, frame.clause->line + 1);
  EXPECT_EQ(frame.bindings.at(2).name + frame.bindings.at(2).value, "X18");
}

TEST(PrologBoard, EveryFailedTestOfEveryExampleShowsOneRealAttack) {
  for (const std::string example : {"template", "permutation", "select"}) {
    SCOPED_TRACE(example);
    PrologRun run = start_prolog(std::nullopt, "", "-n 5 --all --example " + example);
    int failures = 0;
    logic::Event before = logic::Event::none;
    while (!run.finished()) {
      run.advance({.steps = 1});
      const PrologFrame frame = run.frame(unlimited);
      const bool at_once = std::exchange(before, frame.event) == logic::Event::call;
      ASSERT_EQ(frame.board.n, 5);
      if (frame.event != logic::Event::fail || !at_once ||
          frame.stack[0].goal.find("=\\=") == std::string::npos)
        continue;
      ASSERT_EQ(frame.compared.size(), 2U) << frame.step;
      ASSERT_TRUE(attacks(frame.compared[0], frame.compared[1])) << frame.step;
      ++failures;
    }
    EXPECT_GT(failures, 40);
    EXPECT_EQ(run.summary().counts.answers, 10U);
  }
}

TEST(PrologBoard, QueensMayBeRowsOrAnyPairs) {
  for (const char* list :
       {"[2,4,1,3]", "[1/2,2/4,3/1,4/3]", "[q(1,2),q(2,4),q(3,1),q(4,3)]", "[1-2,2-4,3-1,4-3]",
        "[[1|2],[2|4],[3|1],[4|3]]", "[[1,2],[2,4],[3,1],[4,3]]"}) {
    const BoardMarks board = finished_prolog("", std::string("S = ") + list).frame(unlimited).board;
    EXPECT_EQ(board.n, 4) << list;
    EXPECT_EQ(board.queens, position_of_rows({1, 3, 0, 2})) << list;
  }
  EXPECT_TRUE(finished_prolog("", "S = [a, b], T = [1000]").frame(unlimited).board.queens.empty());
}

TEST(PrologBoard, QueensWithoutColumnsLeaveTheBoardItsSize) {
  EXPECT_EQ(finished_prolog(std::nullopt, "solution(S)", "--all").frame(unlimited).board.n, 8);
}

TEST(PrologBoard, AListOfRowsInTheMakingIsNoBoard) {
  PrologRun run = start_prolog(
      "queens(N, Qs) :- range(1, N, Ns), permutation(Ns, Qs).\n"
      "range(N, N, [N]). range(M, N, [M|Ns]) :- M < N, K is M + 1, range(K, N, Ns).",
      "queens(5, Qs)");
  const PrologFrame frame =
      first_frame(run, [](const PrologFrame& one) { return !one.board.queens.empty(); });
  EXPECT_TRUE(frame.stack.at(0).goal.starts_with("permutation("));
}

TEST(PrologBoard, OfSeveralListsTheSolutionIsDrawnAndRowsMayCountFromZero) {
  for (const auto& [query, base] :
       {std::pair{"Q = [2,4,1,3], msort(Q, Sorted)", 1}, {"Q = [1,3,0,2]", 0}}) {
    const PrologFrame frame = finished_prolog("", query).frame(unlimited);
    EXPECT_EQ(frame.board.queens, position_of_rows({1, 3, 0, 2})) << query;
    EXPECT_EQ(frame.base, base);
  }
  EXPECT_TRUE(mentions(
      finished_prolog("queens(_).", "numlist(1, 4, Ns), queens(Q)").frame(unlimited).sentence,
      "No variable of the query holds a board"));
}

TEST(PrologBoard, AGroundQueryHasABoardAndAListOfAnythingElseHasNone) {
  const PrologFrame ground =
      finished_prolog(std::nullopt, "solution([[1|2],[2|4],[3|1],[4|3]])", "-n 4").frame(unlimited);
  EXPECT_EQ(ground.board.queens, position_of_rows({1, 3, 0, 2}));
  PrologRun run = finished_prolog(std::nullopt, "append(X, Y, [1,2,3])", "--all");
  for (std::uint64_t step = 0; step <= run.progress().steps; ++step) {
    EXPECT_TRUE(run.frame(step).board.queens.empty()) << step;
  }
}

TEST(PrologBoard, ConstraintsLeaveNoAttackedSquareAndEachRemovalIsTold) {
  PrologRun run = finished_prolog(std::nullopt, "", "--example clpfd -n 6 --all");
  int placements = 0;
  for (std::uint64_t step = 1; step <= run.progress().steps; ++step) {
    const detail::PrologScene scene = run.inspector().scene(step);
    if (!scene.frame.sentence.starts_with("Now Q")) continue;
    ++placements;
    for (const Square square : scene.left) {
      for (const Square queen : scene.frame.board.queens)
        ASSERT_FALSE(attacks(queen, square)) << step;
    }
    ASSERT_EQ(scene.left.size() + scene.ruled_out.size(),
              6 * (6 - scene.frame.board.queens.size()));
    if (placements > 1) continue;
    EXPECT_EQ(scene.frame.sentence,
              "Now Q1=1. Q1#\\=Q2 removes 1 from Q2, and 9 more removals follow.");
    EXPECT_EQ(scene.pruning.removed.size(), 10U);
    EXPECT_EQ(scene.pruning.removals.at(1).constraint, "abs(Q1-Q2)#\\=1");
    EXPECT_EQ(scene.domains.at(1), "Q3 in 2\\/4..6");
  }
  EXPECT_GT(placements, 10);
}

TEST(PrologBoard, ADeadEndOfLabellingShowsTheValuesThatClash) {
  PrologRun run = start_prolog(std::nullopt, "", "--example clpfd -n 4");
  const auto at = [&](logic::Event event) {
    return first_frame(run, [&](const PrologFrame& frame) { return frame.event == event; });
  };
  const PrologFrame frame = at(logic::Event::fail);
  EXPECT_TRUE(mentions(frame.sentence, "a dead end"));
  EXPECT_EQ(frame.query_bindings.at(0).value, "[1,3,4,Q4]");
  EXPECT_EQ(at(logic::Event::redo).sentence,
            "Labelling takes back Q1=1, with all that followed from it.");
}

TEST(PrologBoard, ItFollowsAProgramWhoseQueryHidesTheBoard) {
  PrologRun run = start_prolog(read_test_data("prolog/slashes.pl"), "findall(S, go(S), _)");
  const PrologFrame frame =
      first_frame(run, [](const PrologFrame& one) { return !one.compared.empty(); });
  EXPECT_EQ(frame.board.n, 7);
  EXPECT_EQ(frame.compared, (Position{{5, 0}, {6, 0}}));
}

}  // namespace
}  // namespace queens
