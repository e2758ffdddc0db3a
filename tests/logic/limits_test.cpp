#include <gtest/gtest.h>

#include "support/prolog.hpp"

namespace queens {
namespace {

TEST(Limits, EndlessRecursionNamesItsPredicate) {
  const std::string program = "path(X, Y) :- path(X, Z), edge(Z, Y). edge(a, b).";
  EXPECT_EQ(result_of(program, "path(a, b)", "--max-memory 8"),
            "error(resource_error(memory),path/2)");
  EXPECT_TRUE(mentions(message_of(program, "path(a, b)", "--max-memory 8"), "base case"));
  EXPECT_EQ(result_of("up(N) :- M is N + 1, \\+ \\+ up(M).", "up(0)", "--max-memory 8"),
            "error(resource_error(memory),up/1)");
  EXPECT_EQ(result_of(program, "catch(path(a, b), error(E, _), true)", "--max-memory 8"),
            "resource_error(memory)");
}

TEST(Limits, ARightProgramThatGoesTooDeepIsNotSentLookingForItsBaseCase) {
  const std::string message =
      message_of("count(N, N) :- !. count(I, N) :- J is I + 1, count(J, N).", "count(0, 10000000)",
                 "--max-memory 8");
  EXPECT_TRUE(mentions(message, "max-memory"));
  EXPECT_FALSE(mentions(message, "missing"));
}

TEST(Limits, ARecursionThatMissesItsBaseCaseIsToldHow) {
  const std::string program =
      "f(0, 1). f(N, F) :- M is N - 1, f(M, G), F is N * G. c(0). c(N) :- c(N - 1).";
  EXPECT_TRUE(mentions(message_of(program, "f(3, _), fail", "--max-memory 1"),
                       "Argument 1 moves away from the base case f(0,1)"));
  EXPECT_TRUE(mentions(message_of(program, "c(3)", "--max-memory 1"), "not worked out"));
  EXPECT_FALSE(mentions(message_of(program, "f(1000000, _)", "--max-memory 1"), "base case"));
}

TEST(Limits, EveryOtherWayToGrowEndsInAResourceError) {
  for (const char* query :
       {"findall(x, repeat, _)", "length(_, 1000000000000)", "functor(_, f, 100000000)",
        "numlist(1, 9223372036854775807, _)", "repeat, assertz(p(1)), fail", "between(1, inf, X)",
        "between(1, inf, N), atom_concat(a, N, _), fail", "append(X, [a], X)", "tab(1000000000000)",
        "L = [a|L], member(b, L)", "twice(a)"}) {
    EXPECT_TRUE(mentions(finished_prolog("twice(A) :- atom_concat(A, A, B), twice(B).", query,
                                         "--all --max-memory 4")
                             .summary()
                             .error.value_or(PrologError{})
                             .term,
                         "resource_error"))
        << query;
  }
}

std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Limits, ReadingStopsWhereTheProgramOutgrowsTheBudget) {
  for (const std::string& program :
       {times(50'000, "p(1).\n"), "p([1" + times(50'000, ",\n1") + "]).",
        "p(1) :- true" + times(50'000, ",\ntrue") + ".", "p(\"" + times(100'000, "a") + "\")."}) {
    const PrologSummary summary = finished_prolog(program, "p(_)", "--max-memory 1").summary();
    ASSERT_EQ(summary.diagnostics.size(), 1U);
    EXPECT_LT(summary.diagnostics[0].place.line, 25'000);
    EXPECT_TRUE(mentions(summary.error->term, "error(resource_error(memory),program("));
    EXPECT_TRUE(mentions(summary.error->message, "Raise max-memory"));
    EXPECT_EQ(result_of(program, "p(_)", "--max-memory 16"), "yes");
  }
}

TEST(Limits, WarningsEndAtAHundred) {
  for (const std::string& program :
       {"p :- true" + times(500, ", a + b = c") + ".", "p. " + times(500, ":- fail. ")}) {
    EXPECT_EQ(finished_prolog(program, "p", "").summary().diagnostics.size(), 100U);
  }
}

TEST(Limits, TheLimitOnInferencesEndsEveryLoopAndCannotBeCaught) {
  const std::string limit = "--max-inferences 20000";
  for (const char* query :
       {"repeat, fail", "repeat, catch((repeat, fail), _, fail)",
        "X = X + 1, catch(_ is X, _, true)", "aggregate_all(count, between(1, inf, _), _)",
        "numlist(1, 100000, L), repeat, msort(L, _), fail"}) {
    EXPECT_TRUE(mentions(result_of("", query, limit), "resource_error(inferences)")) << query;
  }
  EXPECT_TRUE(mentions(message_of("loop :- repeat, fail. :- loop.", "true", limit),
                       "Gave up in loop/0 at the limit of 20,000 inferences"));
}

TEST(Limits, CyclicTermsEndInAnAnswerOrAClearError) {
  EXPECT_TRUE(mentions(result_of("", "X = f(X)"), "f(f(f(f(f(f(f(f(f(f(f(f(... (a cyclic term)"));
  EXPECT_EQ(
      result_of("", "_X = f(_X), _Y = f(f(_Y)), _X = _Y, _X == _Y, ground(_X), \\+ is_list(_X)"),
      "yes");
  for (const char* query : {"X = f(X), write(X)", "X = f(X), assertz(p(X))", "X = X + 1, _ is X",
                            "X = (true, X), X", "X = [a|X], length(X, _)", "X = f(X), throw(X)",
                            "X = [a|X], msort(X, _)", "X = (a/1, X), dynamic(X)"}) {
    EXPECT_TRUE(mentions(message_of("", query), "contains itself")) << query;
  }
}

TEST(Limits, ATermThatDoublesCanBeComparedButNotCopied) {
  const std::string program = "big(0, a) :- !. big(N, f(T, T)) :- M is N - 1, big(M, T).";
  EXPECT_EQ(result_of(program, "big(80, _A), big(80, _B), _A = _B, _A == _B"), "yes");
  EXPECT_TRUE(mentions(result_of(program, "big(80, _A), copy_term(_A, _)"), "term_size"));
}

TEST(Limits, AMillionItemsAreNoTrouble) {
  EXPECT_EQ(result_of("len([], 0). len([_|T], N) :- len(T, M), N is M + 1.",
                      "numlist(1, 1000000, _L), len(_L, N)"),
            "1000000");
  std::string program = "list([0";
  for (int item = 1; item < 1'000'000; ++item) program += ",1";
  EXPECT_EQ(result_of(program + "]).", "list(_L), length(_L, N)"), "1000000");
}

TEST(Limits, DeepTermsNeverUseTheCallStack) {
  const std::string program = "deep(0, 0) :- !. deep(N, T + 1) :- M is N - 1, deep(M, T).";
  EXPECT_EQ(result_of(program,
                      "deep(200000, _T), copy_term(_T, _U), _T == _U, assertz(p(_T)), p(_U), "
                      "format(atom(_), '~w', [_T]), X is _T"),
            "200000");
  std::string chain = "p :- true";
  for (int goal = 0; goal < 50'000; ++goal) chain += ", true";
  EXPECT_EQ(result_of(chain + ".", "clause(p, _B), _B"), "yes");
}

TEST(Limits, DeepNestingInTheTextIsRefusedClearly) {
  for (const std::string opening : {"(", "[", "{", "f(", "- ", "\\+ "}) {
    std::string program = "p(";
    for (int level = 0; level < 100'000; ++level) program += opening;
    EXPECT_TRUE(mentions(message_of(program + "a).", "p(_)"), "nested more than 400")) << opening;
  }
}

TEST(Limits, IntegersOverflowLoudly) {
  for (const char* sum :
       {"9223372036854775807 + 1", "-9223372036854775808 - 1", "2 ** 63", "1 << 63",
        "4294967296 * 4294967296", "-(-9223372036854775808)", "abs(min_integer)",
        "min_integer // -1", "truncate(1.0e19)", "gcd(min_integer, 0)"}) {
    EXPECT_EQ(result_of("", std::string("X is ") + sum),
              "error(evaluation_error(int_overflow),(is)/2)")
        << sum;
  }
  EXPECT_EQ(result_of("", "X is min_integer mod -1"), "0");
}

}  // namespace
}  // namespace queens
