#include <gtest/gtest.h>

#include "support/prolog.hpp"

namespace queens {
namespace {

/// Each as "line:column code: message".
std::string diagnostics_of(std::string_view program, const std::string& query = "true") {
  std::string text;
  for (const Diagnostic& one : finished_prolog(program, query).summary().diagnostics) {
    text += std::to_string(one.place.line) + ":" + std::to_string(one.place.column) + " " +
            one.code + ": " + one.message + "\n";
  }
  return text;
}

TEST(Messages, ASyntaxErrorHasItsPlaceAndItsLikelyCause) {
  for (const auto& [program, expected] :
       {std::pair{"a.\nb(1)\nc.", "2:4 syntax-error: A comma or a full stop is missing after this"},
        {"p([1, 2).", "1:8 syntax-error: Expected a closing ] here"},
        {"p :- q,.", "1:8 syntax-error: The clause ends here, but a term"},
        {"p :- q", "1:6 syntax-error: The text ends here, but a full stop"},
        {"p(é, 'a).\nq.", "1:6 syntax-error: This quote is not closed"},
        {"p. /* q.", "1:4 syntax-error: This comment is never closed"},
        {"p(X) :- X <= 1.", "1:11 syntax-error: \"<=\" is no operator in Prolog. Write =<"},
        {"p(X) :- X ≠ 1.", "1:11 syntax-error: The character \"≠\" (U+2260) is not Prolog"},
        {"p(X) :- X != 1.", "\"!=\" is no operator"},
        {"p([. (1,2)]).", "without the space"},
        {"p(X) :- X is 3 % 2,\n  write(X).", "write mod"},
        {"Queen(1).", "1:1 syntax-error: \"Queen\" is a variable"},
        {"p(99999999999999999999).", "1:3 syntax-error: This number is too large"},
        {"p(9223372036854775808).", "1:3 syntax-error: This number is too large"},
        {"p :- a.\n  b, c.", "2:3 bad-clause: These goals belong to no clause"},
        {"write(_).", "1:1 bad-clause: write/1 is built in"},
        {"p :- 1.", "1:1 bad-clause: A number stands here"},
        {"s --> [a], 1.", "A grammar rule is made of"},
        {"p(X) :- X #\\= 1.",
         R"(1:11 missing-feature: "#\=" cannot be used. Constraints over finite)"}}) {
    EXPECT_TRUE(mentions(diagnostics_of(program), expected));
    EXPECT_EQ(finished_prolog(program, "true").summary().status, logic::Status::unreadable);
  }
}

TEST(Messages, ReadingGoesOnAfterAnError) {
  const std::string text = diagnostics_of("a(.\nb.\nc(].\n");
  EXPECT_TRUE(mentions(text, "1:3 syntax-error"));
  EXPECT_TRUE(mentions(text, "3:3 syntax-error"));
}

TEST(Messages, TrapsAreWarnedOfAndTheProgramStillRuns) {
  for (const auto& [program, expected] :
       {std::pair{"p(Queen, _Row) :- q(Qeen). q(_).",
                  "1:3 singleton: Queen and Qeen appear only once"},
        {"p(Y, Z) :- Y - Z \\= Z - Y.", "1:12 unevaluated-arithmetic: \\= looks at how"},
        {"p(N, M) :- M = N + 1.", "write is"},
        {"p(X, Y) :- X - Y = 1.", "write =:= instead"},
        {"p(L) :- findall(Y, (member(X, L), Y = X + 1), _).", "1:35 unevaluated-arithmetic"},
        {"p(N) :- N is N - 1.", "can never hold"},
        {"p(L) :- maplist(sfe, L). safe(_).", "Did you mean safe/1?"},
        {"p(L) :- findall(X, membr(X, L), _).", "Did you mean member/2?"},
        {"p :- trace.", "use Step"},
        {"solution (_).", "1:1 space-before-bracket"},
        {"p :- noattack(1). no_attack(_).",
         "There is no predicate noattack/1. Did you mean no_attack/1?"},
        {"p :- q(1). q(_, _).", "There is q/2: count the arguments."},
        {"p :- write(\"hi\").", "1:12 double-quotes"},
        {":- use_module(library(tabling)).", "Tabling"},
        {":- no_such_directive(1).",
         "1:1 directive-failed: This directive raised an error. There is no"},
        {":- fail.", "This directive failed."},
        {":- op(2000, xfx, a).", "ignored-directive"}}) {
    EXPECT_TRUE(mentions(diagnostics_of(program), expected));
    EXPECT_EQ(result_of(program, "true"), "yes");
  }
}

TEST(Messages, SoundProgramsGetNoWarning) {
  EXPECT_EQ(
      diagnostics_of("#!/usr/bin/env swipl\n:- use_rendering(chess).\n"
                     ":- use_module(library(lists)).\n:- dynamic a/1, b/2.\n"
                     "p(X, Y, P) :- P = X-Y, P \\= X/Y, a(_), write([1]), assert(c(1)), c(_)."),
      "");
}

TEST(Messages, TypesetAndWindowsTextLoads) {
  EXPECT_EQ(result_of("p(X,\u00A0‘a b’) :– X is 3 − 1, ﬁndall(x, true, _).", "?– p(2, A)."),
            "'a b'");
  EXPECT_EQ(result_of("p('it’s').", "p(A)"), "'it’s'");
  EXPECT_EQ(result_of("\xEF\xBB\xBFp(1).\r\n% note\rq(2).\r\n?- q(X).\r\n", ""), "2");
  EXPECT_EQ(result_of("p(\x91"
                      "caf\xE9\x92).",
                      "p(X)"),
            "café");
  using std::string_literals::operator""s;
  EXPECT_EQ(result_of("\xFF\xFEp\0(\0\xE9\0)\0.\0"s, "p(X)"), "é");
  EXPECT_EQ(result_of("\0p\0(\0\xE9\0)\0."s, "p(X)"), "é");
}

TEST(Messages, ADottedCellIsAListCellThatKeepsItsSpelling) {
  EXPECT_EQ(result_of("", ".(1, 2) == [1|2], .(a, []) = [X]"), "a");
  EXPECT_EQ(result_of("p(.(1, 2)).", "findall(P, p(P), [Q]), X = [Q, [3|4]]"), "[.(1,2),[3|4]]");
  EXPECT_EQ(result_of("p :- not q, not(q). q :- fail.", "p"), "yes");
}

TEST(Messages, ARuntimeErrorHasASentenceForABeginner) {
  const std::string program = "fixed(1).";
  for (const auto& [query, expected] :
       {std::pair{"X is Y + 1", "Y has no value yet, so X is Y+1 cannot be worked out"},
        {"X is n - 1", "n is an atom, not a number"},
        {"X is 1 // 0", "divides by zero"},
        {"length(a, _N)", "length(a,_N) needs a list, but was given a."},
        {"assertz(fixed(2))", "put :- dynamic fixed/1. before"},
        {"fixd(1)", "Did you mean fixed/1?"},
        {"open(f, read, _)", "cannot reach files"},
        {"format('~w')", "not enough arguments"},
        {"throw(oops)", "threw oops"}}) {
    EXPECT_TRUE(mentions(message_of(program, query), expected));
  }
}

TEST(Messages, WhereSwiPrologLeavesTheStandardThisOneKeepsToIt) {
  EXPECT_EQ(result_of("", "catch((E = foo, throw(bar)), E, true)"), "bar");
  EXPECT_EQ(result_of("", "_ is 2 ^ -1"), "error(type_error(float,2),(is)/2)");
}

TEST(Messages, HaltEndsADirectiveOrTheQuery) {
  PrologRun run =
      finished_prolog(":- initialization(main). main :- write(a), halt, write(b).", "main");
  EXPECT_EQ(run.output(), "aa");
  EXPECT_EQ(run.summary().status, logic::Status::halted);
}

}  // namespace
}  // namespace queens
