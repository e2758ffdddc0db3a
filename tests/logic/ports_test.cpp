#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "support/dice.hpp"
#include "support/files.hpp"
#include "support/prolog.hpp"

namespace queens {
namespace {

auto ports(PrologRun& run) {
  const logic::Counts counts = run.summary().counts;
  return std::array{counts.calls, counts.exits, counts.redos, counts.fails};
}

std::string rows_of(const logic::Answer& answer) {
  const std::string& text = answer.bindings.at(0).value;
  std::string rows;
  for (std::size_t at = text.find(')'); at != std::string::npos; at = text.find(')', at + 1)) {
    rows += text[at - 1];
  }
  return rows;
}

std::string trace_of(std::string_view program, const std::string& query,
                     const std::string& options = "") {
  return std::string(start_prolog(program, query, options).advance_traced({}));
}

TEST(Ports, TheTemplateProgramHasTheLecturesAnswersAndCounts) {
  PrologRun first = finished_prolog(std::nullopt, "");
  EXPECT_EQ(first.answers().at(0).bindings.at(0).value,
            "[.(1,4),.(2,2),.(3,7),.(4,3),.(5,6),.(6,8),.(7,5),.(8,1)]");
  EXPECT_EQ(ports(first), (std::array<std::uint64_t, 4>{9048, 9553, 9387, 8882}));

  PrologRun all = finished_prolog(std::nullopt, "", "--all");
  const auto answers = all.answers();
  ASSERT_EQ(answers.size(), 92U);
  EXPECT_EQ(rows_of(answers[1]), "52473861");
  EXPECT_EQ(rows_of(answers[91]), "57263148");
  EXPECT_EQ(ports(all), (std::array<std::uint64_t, 4>{164'738, 174'787, 174'787, 164'738}));
  EXPECT_TRUE(all.summary().diagnostics.empty());
}

TEST(Ports, TheReversedQueryStopsAtIts38thCallAndNamesTheColumns) {
  PrologRun run = finished_prolog(std::nullopt, "solution(S), template(S).");
  const PrologSummary summary = run.summary();
  EXPECT_EQ(summary.counts.calls, 38U);
  ASSERT_TRUE(summary.error);
  EXPECT_EQ(summary.error->term, "error(instantiation_error,(=\\=)/2)");
  EXPECT_EQ(summary.error->unbound, (std::vector<std::string>{"X", "X1"}));
  EXPECT_TRUE(mentions(summary.explanation, "X and X1 have no value yet, so Y1-Y=\\=X1-X cannot"));
}

TEST(Ports, FollowByrdsBoxes) {
  EXPECT_EQ(trace_of("p(X) :- q(X), X > 1. q(1). q(2).", "p(A)", "--all"),
            "Call: (1) p(A)\nCall: (2) q(A)\nExit: (2) q(1)\nCall: (2) 1>1\nFail: (2) 1>1\n"
            "Redo: (2) q(1)\nExit: (2) q(2)\nCall: (2) 2>1\nExit: (2) 2>1\nExit: (1) p(2)\n"
            "Redo: (1) p(2)\nRedo: (2) 2>1\nFail: (2) 2>1\nRedo: (2) q(2)\nFail: (2) q(A)\n"
            "Fail: (1) p(A)\n");
}

TEST(Ports, ACutLeavesNothingToRedoOnItsLeft) {
  EXPECT_EQ(trace_of("p :- q, !, fail. p. q. q.", "p"),
            "Call: (1) p\nCall: (2) q\nExit: (2) q\nCall: (2) !\nExit: (2) !\nCall: (2) fail\n"
            "Fail: (2) fail\nRedo: (2) !\nFail: (2) !\nFail: (1) p\n");
}

TEST(Ports, TheLibraryIsOneBoxWithTheProgramsGoalsInside) {
  EXPECT_EQ(trace_of("q(1).", "\\+ q(2), findall(X, (q(X) ; fail), L), append(L, L, M)"),
            "Call: (1) \\+q(2)\nCall: (2) q(2)\nFail: (2) q(2)\nExit: (1) \\+q(2)\n"
            "Call: (1) findall(X,(q(X);fail),L)\nCall: (2) q(X)\nExit: (2) q(1)\nRedo: (2) q(1)\n"
            "Fail: (2) q(X)\nCall: (2) fail\nFail: (2) fail\nExit: (1) findall(X,(q(X);fail),[1])\n"
            "Call: (1) append([1],[1],M)\nExit: (1) append([1],[1],[1,1])\n");
}

TEST(Ports, ASpyFiltersTheTraceAndNotTheCounts) {
  PrologRun run = finished_prolog("p :- q, q(1). q. q(1).", "p", "--spy q/1,p");
  EXPECT_EQ(run.trace(0, unlimited), "Call: (1) p\nCall: (2) q(1)\nExit: (2) q(1)\nExit: (1) p\n");
  EXPECT_EQ(run.trace(2, 1), "Exit: (2) q(1)\n");
  EXPECT_EQ(run.summary().counts.calls, 3U);
  EXPECT_EQ(PrologRun::start("p.", {{"query", "p"}, {"spy", "nobody"}}).error().place, "spy");
}

TEST(Ports, AnAnswerFoundDeepDownCostsNoMoreThanAShallowOne) {
  // Five thousand million ports: this would not end if each were visited.
  PrologRun run = finished_prolog("from(N, N). from(N, X) :- M is N + 1, from(M, X).",
                                  "from(1, X), X >= 100000");
  EXPECT_EQ(run.summary().counts.exits, 100'000ULL * 100'001 / 2 + 100'000);
}

TEST(Ports, StepOverAndNextAnswerPauseWhereTheyShould) {
  PrologRun run = start_prolog(std::nullopt, "", "--all");
  run.advance({.steps = 3});
  EXPECT_TRUE(run.frame(unlimited).stack.at(0).goal.starts_with("solution("));
  EXPECT_TRUE(run.advance({}, {.depth = 1}));
  EXPECT_EQ(run.frame(unlimited).event, logic::Event::exit);
  EXPECT_EQ(run.summary().counts.calls, 9048U);
  for (const std::uint64_t answers : {1U, 2U}) {
    EXPECT_TRUE(run.advance({}, {.answer = true}));
    EXPECT_EQ(run.summary().counts.answers, answers);
  }
}

auto looks(const PrologFrame& frame) {
  std::string text = frame.sentence;
  for (const auto& caller : frame.stack) text += caller.goal;
  for (const auto& binding : frame.bindings) text += binding.name + binding.value;
  return std::tuple(frame.step, frame.event, frame.first_line, frame.board.queens, text);
}

class Replay : public testing::TestWithParam<const char*> {};

TEST_P(Replay, SlicingAndLookingBackChangeNothing) {
  const std::string program = read_test_data(std::string("prolog/") + GetParam() + ".pl");
  PrologRun traced = start_prolog(program, "go(X)", "--all");
  Dice dice(1);
  std::string trace;
  std::vector<PrologFrame> frames;
  while (!traced.finished()) {
    trace += traced.advance_traced({.steps = 1 + dice.below(1500)});
    frames.push_back(traced.frame(unlimited));
  }

  PrologRun run = start_prolog(program, "go(X)", "--all");
  while (!run.finished()) {
    run.advance({.work = 1 + dice.below(2000), .steps = 1 + dice.below(5000)});
    const logic::Counts counts = run.summary().counts;
    const PrologFrame& frame = frames[dice.below(frames.size())];
    if (frame.step > run.progress().steps) continue;
    ASSERT_EQ(looks(run.frame(frame.step)), looks(frame));
    ASSERT_EQ(run.summary().counts, counts);
  }
  EXPECT_EQ(run.summary().counts, traced.summary().counts);
  EXPECT_EQ(run.output(), traced.output());
  EXPECT_TRUE(run.trace(0, unlimited) == trace);
  EXPECT_EQ(std::count(trace.begin(), trace.end(), '\n'), run.progress().lines);
}

INSTANTIATE_TEST_SUITE_P(Programs, Replay,
                         testing::Values("database", "printing", "sets", "slashes", "bits",
                                         "forward_checking", "constraints", "grammar"));

}  // namespace
}  // namespace queens
