#include <gtest/gtest.h>

#include "lab/prolog/prolog_inspector.hpp"
#include "support/dice.hpp"
#include "support/prolog.hpp"

namespace queens::detail {
namespace {

using Landmark = Inspector::Landmark;

/// A node a line, indented by its depth.
std::string outline(const std::string& program, const std::string& query) {
  const FoldedTree tree = finished_prolog(program, query, "--all").inspector().tree(std::nullopt);
  std::string text;
  for (const TreeNode& node : std::span(tree.nodes).subspan(1)) {
    for (auto above = node.parent; above != 0U; above = tree.nodes[*above].parent) text += " ";
    text += node.edge.empty() ? node.label : node.edge + ": " + node.label;
    if (node.kind == NodeKind::dead_end || node.kind == NodeKind::error) text += " x";
    text += "\n";
  }
  return text;
}

TEST(SldTree, HasABranchForEachClause) {
  EXPECT_EQ(outline("p(X) :- q(X), r(X).\nq(1).\nq(2).\nr(2).", "p(A), true"), R"(p(A), true
 line 1: q(A), r(A), true
  line 2: r(1), true x
  line 3: r(2), true
   line 4: true
    answer 1
)");
}

TEST(SldTree, AnEdgeHasItsUnifier) {
  PrologRun run =
      finished_prolog("app([], L, L).\napp([H|T], L, [H|R]) :- app(T, L, R).", "app([a], [b], L)");
  std::vector<std::string> unifiers;
  for (const TreeNode& node : run.inspector().tree(std::nullopt).nodes)
    unifiers.push_back(node.unifier);
  EXPECT_EQ(unifiers, (std::vector<std::string>{"", "", "L = [a|_14], H = a, T = [], L' = [b]",
                                                "_14 = [b], L' = [b]"}));
}

TEST(SldTree, ACutPrunesBranchesAndADisjunctionMakesThem) {
  const std::string facts = "q(1).\nq(2).\nb.";
  EXPECT_EQ(outline(facts, "q(X), !"), "q(X), !\n line 1: !\n  answer 1\n");
  EXPECT_EQ(outline(facts, "(fail ; b)"), "fail x\nb\n line 3: answer 1\n");
  EXPECT_EQ(outline(facts, "(q(X) -> (fail ; b) ; b)"),
            "q(X), ...\n line 1: fail x\n line 1: b\n  line 3: answer 1\n");
  EXPECT_EQ(outline(facts, "((b -> fail ; b) ; true)"),
            "b, ...\n line 3: fail x\ntrue\n answer 1\n");
  EXPECT_EQ(outline(facts, "b, X is Y"), "b, X is Y\n line 3: X is Y x\n");
}

TEST(SldTree, ShowsWhereNegationAndFindallGoBackOnAProof) {
  const std::string facts = "q(1).\nq(2).";
  EXPECT_EQ(outline(facts, "\\+ q(1)"), "\\+q(1) x\n q(1), ...\n  line 1: inner goal proved\n");
  EXPECT_EQ(outline(facts, "findall(X, q(X), L)"), R"(findall(X,q(X),L)
 q(X), ...
  line 1: inner goal proved
  line 2: inner goal proved
 answer 1
)");
}

TEST(SldTree, AccountsForEveryCallAndAnswerAtAnyStep) {
  PrologRun run = finished_prolog(std::nullopt, "", "--all");
  const std::uint64_t steps = run.progress().steps;
  Dice dice(3);
  for (int round = 0; round < 12; ++round) {
    run.inspector().move_to(round == 0 ? steps : 1 + dice.below(steps));
    const logic::Counts counts = run.summary().counts;
    const FoldedTree tree = run.inspector().tree(0);
    std::uint64_t nodes = 0;
    std::uint64_t answers = 0;
    for (const TreeNode& node : tree.nodes) {
      nodes += 1 + node.hidden;
      answers += node.hidden_goals + (node.kind == NodeKind::goal ? 1 : 0);
    }
    EXPECT_EQ(nodes, 1 + counts.calls + counts.answers);
    EXPECT_EQ(answers, counts.answers);
    const FoldedTree here = run.inspector().tree(std::nullopt);
    const auto stack = run.frame(unlimited).stack;
    if (stack.empty()) continue;
    const std::string name = stack[0].goal.substr(0, stack[0].goal.find('('));
    if (name == "member" || name == "no_attack" || name == "solution") {
      EXPECT_TRUE(here.nodes.at(here.focus.value()).label.starts_with(name));
    }
  }
}

TEST(SldTree, SaysWhereItEnds) {
  PrologRun run = finished_prolog("p :- between(1, 400000, _), fail.", "p");
  EXPECT_TRUE(mentions(run.inspector().tree(std::nullopt).note, "only"));
  run.inspector().move_to(100);
  EXPECT_EQ(run.inspector().tree(std::nullopt).note, "");
}

TEST(PrologInspector, GoesBackWithAnswersAndOutputAndFindsLandmarks) {
  PrologRun run = finished_prolog("q(1). q(2). q(3).", "q(X), write(X), X > 1", "--all");
  Inspector& inspector = run.inspector();
  EXPECT_EQ(inspector.step_of(Landmark::node, 3), 5U);
  EXPECT_EQ(inspector.step_of(Landmark::solution, 2), run.answers().at(1).step);
  const std::uint64_t first = run.answers().at(0).step;
  EXPECT_EQ(inspector.step_of(Landmark::line, first - 1), first + 1);
  inspector.move_to(first);
  EXPECT_EQ(run.output(), "12");
  EXPECT_EQ(run.answers().size(), 1U);
  inspector.move_to(0);
  EXPECT_TRUE(inspector.advance_to_dead_end({}));
  EXPECT_EQ(run.frame(unlimited).stack.at(0).goal, "1>1");
  EXPECT_FALSE(inspector.advance_to_dead_end({}));
  EXPECT_EQ(run.output(), "123");
}

}  // namespace
}  // namespace queens::detail
