#include <gtest/gtest.h>

#include "support/runs.hpp"
#include "support/shell.hpp"

namespace {

using PrologCommand = Shell;

TEST_F(PrologCommand, RunsTheTemplateProgramByDefault) {
  const auto json = run("queens prolog --all --json").json();
  EXPECT_EQ(json.at("answers").size(), 92U);
  EXPECT_EQ(json.at("answers")[0].at("S"),
            "[.(1,4),.(2,2),.(3,7),.(4,3),.(5,6),.(6,8),.(7,5),.(8,1)]");
  EXPECT_EQ(json.at("calls"), 164'738);
  EXPECT_EQ(json.at("error"), nullptr);
  EXPECT_EQ(run("queens prolog --trace - | grep -c ^Redo").out, "9387\n");
}

TEST_F(PrologCommand, PrintsOutputAndAnswersInTheirOrder) {
  write("p.pl", "p(X, _) :- member(X, [1, 2]), write(X).");
  const Outcome outcome = run("queens prolog - --query 'p(X, Y)' --all <p.pl");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(outcome.out.starts_with("1\nX = 1.\n2\nX = 2.\n% Found 2 answers")) << outcome.out;
  EXPECT_TRUE(run("queens prolog --query fail").out.starts_with("false.\n"));
}

TEST_F(PrologCommand, AnErrorExitsWith3AndKeepsTheAnswersBeforeIt) {
  const Outcome outcome = run("queens prolog --query 'solution(S), template(S).' --json");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.json().at("calls"), 38);
  EXPECT_EQ(outcome.json().at("error").at("term"), "error(instantiation_error,(=\\=)/2)");
  EXPECT_TRUE(mentions(outcome.err, "example:20:5: error: X and X1"));
  EXPECT_EQ(run("queens prolog --query 'member(X, [1, a]), X > 0' --all --json")
                .json()
                .at("answers")
                .size(),
            1U);
}

TEST_F(PrologCommand, AnAnswerReadsBackAsAQuery) {
  write("p.pl",
        ":- use_module(library(clpfd)).\np('@@'). p((a :- b)). p(-). p('a b'). p(- 1). p(X) :- X "
        "#> 2.");
  const Outcome outcome = run("queens prolog p.pl --query 'p(X)' --all | grep -v ^% | tee answers");
  EXPECT_TRUE(outcome.out.starts_with("X = @@ .\nX = (a:-b).\n")) << outcome.out;
  EXPECT_EQ(
      run(R"(while read -r line; do queens prolog p.pl --query "$line" | grep -v ^%; done <answers)")
          .out,
      outcome.out);
}

TEST_F(PrologCommand, ReadsStandardInputAndDrawsFromItsSeed) {
  write("p.pl",
        "p(L) :- read(N), read(end_of_file), numlist(1, N, Ns), random_permutation(Ns, L).");
  const auto drawn = [&](const std::string& command) {
    return run(command + " --query 'p(L)' --json").json().at("answers").at(0).at("L");
  };
  const auto first = drawn("echo 20. | queens prolog p.pl");
  EXPECT_EQ(drawn("queens prolog p.pl --input 20. --seed 1"), first);
  EXPECT_NE(drawn("queens prolog p.pl --input 20. --seed 2"), first);
}

TEST_F(PrologCommand, OffersToLeaveOutPastedOutput) {
  write("p.pl", "p(1).\n\nX = 1 ;\nfalse.\n8 ?- p(X).\n");
  const Outcome refused = run("queens prolog p.pl --query 'p(X)'");
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(mentions(refused.err, "--skip-unreadable"));
  const Outcome outcome = run("queens prolog p.pl --query 'p(X)' --skip-unreadable");
  EXPECT_TRUE(outcome.out.starts_with("X = 1.")) << outcome.out;
  EXPECT_TRUE(mentions(outcome.err, "p.pl:3:1: warning: This is left out."));
}

TEST_F(PrologCommand, AMarkingScriptSurvivesALoop) {
  write("p.pl", "queens(_, _) :- repeat, fail.");
  const Outcome outcome =
      run("queens prolog p.pl --query 'queens(6, Q)' --max-inferences 99999 --json");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.json().at("error").at("term"), "error(resource_error(inferences),queens/2)");
}

TEST_F(PrologCommand, UnreadableInputExitsWith2AndTouchesNoFile) {
  write("t", "precious");
  write("bad.pl", "p.\nq(.");
  write("good.pl", "p.");
  for (const auto& [options, cause] : {std::pair{"bad.pl --query p", "bad.pl:2:3: error:"},
                                       {"good.pl --query 'p('", "query:1:2: error:"},
                                       {"good.pl", "A query is missing"},
                                       {"good.pl --query p -n 4", "n does not apply"},
                                       {"missing.pl", "cannot read missing.pl"},
                                       {".", "cannot read ."},
                                       {"/dev/zero", "larger than 16 MiB"}}) {
    const Outcome outcome = run(std::string("queens prolog --force --trace t ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_TRUE(mentions(outcome.err, cause));
    EXPECT_EQ(read("t"), "precious");
  }
  EXPECT_EQ(run("queens prolog bad.pl --query p --json").json().at("error").at("line"), 2);
}

}  // namespace
