#include <gtest/gtest.h>

#include "lab/prolog/prolog_inspector.hpp"
#include "support/prolog.hpp"
#include "support/random_constraints.hpp"

namespace queens {
namespace {

constexpr std::string_view clpfd = ":- use_module(library(clpfd)).\n";

std::string answer_of(const std::string& query) {
  PrologRun run = finished_prolog(clpfd, query);
  if (run.answers().empty()) return result_of(clpfd, query);
  return run.inspector().answer_line(0, 1000).text;
}

TEST(Constraints, RandomProblemsHaveTheSolutionsOfBruteForce) {
  Dice dice(11);
  int soluble = 0;
  for (int round = 0; round < 600; ++round) {
    const RandomConstraints problem(dice);
    std::string options = dice.pick({"leftmost", "ff", "ffc", "min", "max"});
    options += dice.pick({",up", ",down"});
    options += dice.pick({",step", ",enum", ",bisect"});
    // From the left and upwards, the order is fixed too.
    std::string program(clpfd);
    program += "p(Vs) :- " + problem.goals();
    program += ", labeling([" + options + "], Vs).";
    const char* const query = options.starts_with("leftmost,up")
                                  ? "findall(_V, p(_V), L)"
                                  : "findall(_V, p(_V), _L), msort(_L, L)";
    const std::string expected = problem.solutions();
    ASSERT_EQ(result_of(program, query), expected) << program;
    soluble += expected == "[]" ? 0 : 1;
  }
  EXPECT_GT(soluble, 300);
}

TEST(Constraints, SteppingSlicingAndSeekingChangeNothing) {
  Dice dice(12);
  for (int round = 0; round < 40; ++round) {
    const std::string query = RandomConstraints(dice).goals() + ", labeling([ff], Vs)";
    PrologRun whole = finished_prolog(clpfd, query, "--all");
    PrologRun run = start_prolog(clpfd, query, "--all");
    while (!run.finished()) {
      const Budget slice{.work = 1 + dice.below(60), .steps = 1 + dice.below(90)};
      dice.one_in(2) ? static_cast<void>(run.advance(slice))
                     : static_cast<void>(run.advance_traced(slice));
      const std::uint64_t step = dice.below(run.progress().steps + 1);
      const detail::PrologScene scene = run.inspector().scene(step);
      const detail::PrologScene expected = whole.inspector().scene(step);
      ASSERT_EQ(scene.frame.sentence, expected.frame.sentence) << query;
      ASSERT_EQ(scene.domains, expected.domains) << query;
    }
    ASSERT_EQ(run.summary().counts, whole.summary().counts) << query;
    ASSERT_TRUE(run.trace(0, unlimited) == whole.trace(0, unlimited)) << query;
  }
}

TEST(Constraints, AnAnswerShowsWhatIsLeftOfThem) {
  for (const auto& [query, expected] :
       {std::pair{"X in 1..9, X #\\= 5", "X in 1..4\\/6..9"},
        {"X #> 3", "X in 4..sup"},
        {"X + 2 #= 7", "X = 5"},
        {"dif(X, a)", "dif(X,a)"},
        {"dif(f(X, Y), f(a, b)), X = a, Y = b", "no"},
        {"[X,Y,Z] ins 1..2, all_distinct([X,Y,Z])", "no"},
        {"X in 1..3, findall(X, true, [Y]), fd_dom(Y, D), X = 1, Y = 2", "X = 1, Y = 2, D = 1..3"},
        {"X #> 0, label([X])", "error(instantiation_error,label/1)"},
        {"X in 1..3, X = a", "error(type_error(integer,a),(=)/2)"}}) {
    EXPECT_EQ(answer_of(query), expected) << query;
  }
}

TEST(Constraints, TheUsualSlipsGetAdvice) {
  for (const auto& [query, expected] :
       {std::pair{"X in 1..3, label(X)", "needs a list of variables"},
        {"X #<= 3", "Write #=< instead"},
        {"X in 1..N", "N has no value yet, so"},
        {"X ins 1..3", "For a single one, write in."},
        {"[X,Y] in 1..3", "For a list, write ins."},
        {"X #= 7/2", "write //"},
        {"X in 1..5, Y is X + 1", "Constraints do: write #="},
        {"[X,Y] ins 1..3, X \\= Y", "To keep them apart, write #\\="},
        {"[X,Y,Z] ins 1..2, all_different([X,Y,Z])", "they may have no solution"}}) {
    EXPECT_TRUE(mentions(message_of(clpfd, query), expected));
  }
}

TEST(Constraints, AnotherPuzzleKeepsItsNamesAndIsNotJudgedAsQueens) {
  const std::string program =
      std::string(clpfd) + "safe(Cs) :- Cs = [A,B,C,D], Cs ins 1..4, abs(A-D) #\\= 1, B #< C.";
  EXPECT_EQ(result_of(program, "safe(Cs)"), "[A,B,C,D]");
  EXPECT_EQ(message_of(program, "safe(Cs), label(Cs)"), "Found an answer.");
}

TEST(Constraints, TheOperatorsComeWithTheImportOrWithGnusPredicates) {
  const std::string clause = "p(X) :- X #= 1 + 2.";
  for (const char* start : {":- use_module(library(clpfd)).", "?- [library(clpfd)].",
                            "use_module(library(clpfd)).", "q(X) :- fd_domain(X, 1, 2)."}) {
    EXPECT_EQ(result_of(std::string(start) + "\n" + clause, "p(X)"), "3") << start;
  }
  EXPECT_TRUE(mentions(message_of(clause, "p(X)"), ":- use_module(library(clpfd))."));
  EXPECT_EQ(result_of(":- op(700, xfx, #=).\nmine #= _.\n" + clause, "p(X)"), "mine");
}

TEST(Constraints, ABoundAtTheLastIntegerIsToldLikeAnyOther) {
  EXPECT_EQ(finished_prolog(clpfd, "X in inf..9223372036854775806").frame(2).sentence,
            "It limits X to inf..9223372036854775806.");
}

TEST(Constraints, TheEndShowsTheQuerysVariablesUnboundHoweverOftenItIsLookedAt) {
  PrologRun run = finished_prolog(clpfd, "X in 1..3, Y = X", "--all");
  for (int look = 0; look < 2; ++look) {
    const PrologFrame frame = run.frame(unlimited);
    ASSERT_EQ(frame.query_bindings.size(), 2U);
    EXPECT_EQ(frame.query_bindings[0].value + frame.query_bindings[1].value, "XY");
  }
}

TEST(Constraints, PropagationThatWouldGoOnForAgesMeetsTheLimit) {
  EXPECT_TRUE(mentions(
      result_of(clpfd, "[X,Y] ins 0..1000000000000, X #> Y, Y #> X", "--max-inferences 20000"),
      "resource_error(inferences)"));
}

}  // namespace
}  // namespace queens
