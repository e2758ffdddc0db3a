#include <gtest/gtest.h>

#include "support/dice.hpp"
#include "support/prolog.hpp"

namespace queens {
namespace {

std::string random_key(Dice& dice) {
  const std::string number = std::to_string(dice.between(0, 9));
  return dice.pick<std::string>({"_", number, number + ".5", "k" + number, "f(" + number + ")",
                                 "f(_)", "f(g(" + number + "))", "q(" + number + ",_)",
                                 "q(_," + number + ")", "[" + number + "|_]", "[]"});
}

/// The model keeps the same facts in a list, which no index touches.
constexpr std::string_view against_a_list = R"(
:- dynamic p/3.
run([], Facts) :- length(Facts, N), write(N).
run([Step|Steps], Facts) :- step(Step, Facts, Later), !, run(Steps, Later).
run([Step|_], _) :- write(Step).
step(z(F), Facts, Later) :- assertz(F), append(Facts, [F], Later).
step(a(F), Facts, [F|Facts]) :- asserta(F).
step(call(F), Facts, Facts) :- findall(F, F, Found), findall(F, member(F, Facts), All), Found =@= All.
step(retract(F), Facts, Later) :-
    (   \+ \+ retract(F)
    ->  once((append(Before, [G|After], Facts), \+ G \= F)), append(Before, After, Later)
    ;   \+ member(F, Facts), Later = Facts
    ).
)";

TEST(Index, FindsWhatAScanFindsWhileClausesComeAndGo) {
  Dice dice(5);
  std::string steps;
  for (int number = 0; number < 1500; ++number) {
    const std::string step = dice.pick({"z", "z", "a", "call", "call", "retract"});
    steps += (number == 0 ? "" : ",") + step;
    steps += "(p(" + random_key(dice);
    steps += "," + random_key(dice);
    steps += "," + (step.size() == 1 ? std::to_string(number) : "_") + "))";
  }
  PrologRun run =
      finished_prolog(std::string(against_a_list) + "go :- run([" + steps + "], []).", "go");
  const std::string output(run.output());
  ASSERT_EQ(output.find_first_not_of("0123456789"), std::string::npos) << output;
  EXPECT_GT(std::stoi(output), 300);
}

TEST(Index, ALookUpCostsTheSameHoweverManyFactsThereAre) {
  for (const std::string key : {"I", "k(I)", "at(row, I)"}) {
    std::string query = "forall(between(1, 20000, I), assertz(p(" + key + ", I))), ";
    query += "forall(between(1, 20000, I), p(" + key + ", I))";
    EXPECT_EQ(result_of("", query + ", I = done", "--max-inferences 300000"), "done") << key;
  }
}

}  // namespace
}  // namespace queens
