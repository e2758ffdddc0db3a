// Against SWI-Prolog in its traditional mode, where that is installed.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/dice.hpp"
#include "support/prolog.hpp"
#include "support/random_constraints.hpp"
#include "support/shell.hpp"

namespace {

class Swi : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (lacks("swipl")) GTEST_SKIP() << "swipl is not installed";
  }

  std::string theirs(const std::string& program) const {
    write("p.pl",
          ":- encoding(utf8).\n:- style_check(-singleton).\n:- op(900, fy, not).\n" + program);
    const Outcome outcome =
        run("LC_ALL=C.UTF-8 swipl --traditional -q -g main -t halt p.pl </dev/null");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  static std::string ours(const std::string& program) {
    queens::PrologRun run = finished_prolog(program, "main");
    EXPECT_EQ(run.summary().status, queens::logic::Status::solved) << run.summary().explanation;
    return std::string(run.output());
  }
};

TEST_F(Swi, QueensProgramsInManyStylesGiveTheSameAnswersInTheSameOrder) {
  int programs = 0;
  for (const auto& file : std::filesystem::directory_iterator(places::in_tests("data/prolog"))) {
    SCOPED_TRACE(file.path().string());
    const std::string program =
        read_file(file.path()) + "main :- forall(go(X), (writeq(X), nl)).\n";
    const std::string expected = theirs(program);
    EXPECT_NE(expected, "");
    EXPECT_EQ(ours(program), expected);
    ++programs;
  }
  EXPECT_GE(programs, 12);
}

TEST_F(Swi, BuiltInsGiveTheSameAnswersAndErrors) {
  for (const char* file : {"builtin_goals.pl", "constraint_goals.pl"}) {
    const std::string program = read_test_data(file);
    EXPECT_EQ(ours(program), theirs(program));
  }
}

TEST_F(Swi, RandomConstraintProblemsHaveTheSameAnswersInTheSameOrder) {
  Dice dice(7);
  std::string program =
      ":- use_module(library(clpfd)).\n"
      "main :- forall(clause(p(Vs), Goal), (findall(Vs, Goal, All), write(All), nl)).\n"
      ":- dynamic(p/1).\n";
  for (int round = 0; round < 150; ++round) {
    program += "p(Vs) :- " + RandomConstraints(dice).goals();
    program +=
        dice.pick({", label(Vs).\n", ", labeling([down], Vs).\n", ", labeling([bisect], Vs).\n"});
  }
  EXPECT_EQ(ours(program), theirs(program));
}

std::string random_atom(Dice& dice) {
  return dice.pick({"a",      "b1",  "'A'",  "'a b'", "''",  "'it''s'", "'\\n'",
                    "'\\\\'", "'é'", "[]",   "{}",    "!",   "';'",     "','",
                    "'|'",    "'+'", "'-'",  "'*'",   "'='", "':-'",    "'\\\\+'",
                    "mod",    "'#'", "'/*'", "'%'",   "'1'", "'\\1\\'", "dynamic"});
}

/// In functional notation, which every Prolog reads the same way.
std::string random_term(Dice& dice, int depth) {
  const auto inner = [&] { return random_term(dice, depth - 1); };
  const int kind = dice.between(depth > 0 ? 0 : 7, 9);
  if (kind == 7) return "(" + random_atom(dice) + ")";
  if (kind == 8) return dice.pick({"X", "Y", "_"});
  if (kind == 9) {
    return dice.pick({"0", "1", "-1", "42", "1.5", "-0.25", "1.0e22", "2.5e-9",
                      "9223372036854775807", "-9223372036854775808", "0.30000000000000004"});
  }
  const std::string first = inner();
  if (kind <= 1)
    return dice.pick({"'-'", "'+'", "'\\\\'", "'\\\\+'", "':-'", "dynamic", "'{}'", "f"}) +
           ("(" + first + ")");
  const std::string second = inner();
  if (kind == 2) return "[" + first + dice.pick({",", "|"}) + second + "]";
  return dice.pick({"'-'", "'+'", "'*'", "'^'", "'**'", "'='", "','", "';'", "'->'", "':-'", "':'",
                    "is", "mod", "'=..'", "'<'", "g", "'a b'"}) +
         ("(" + first + "," + second + ")");
}

TEST_F(Swi, RandomTermsThatOneWritesTheOtherReadsBack) {
  Dice dice(2024);
  std::string facts;
  for (int number = 0; number < 3000; ++number) {
    facts += "t(" + std::to_string(number) + ", " + random_term(dice, dice.between(0, 4)) + ").\n";
  }
  const std::string write_all =
      "main :- forall(t(N, T), (write('w('), write(N), write(', ('), writeq(T), write(' )).'), "
      "nl)).\n";
  const std::string compare_all =
      "main :- forall((t(N, T), \\+ (w(N, W), W =@= T)), (write_canonical(T), nl)),"
      " aggregate_all(count, w(_, _), Count), write(Count).\n";
  const std::string our_text = ours(facts + write_all);
  EXPECT_EQ(theirs(facts + our_text + compare_all), "3000");
  EXPECT_EQ(ours(facts + our_text + compare_all), "3000");
  EXPECT_EQ(ours(facts + theirs(facts + write_all) + compare_all), "3000");
}

}  // namespace
