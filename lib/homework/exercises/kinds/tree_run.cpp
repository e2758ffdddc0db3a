#include "homework/exercises/kinds/tree_run.hpp"

#include <utility>

#include "base/words.hpp"
#include "queens/search/engine.hpp"

namespace queens::detail {
namespace {

/// A state is a node of the tree, and an action is the child to go to.
struct TreeProblem {
  using State = std::size_t;
  using Action = std::size_t;
  static constexpr bool one_path_per_state = true;

  static State initial_state() { return 0; }
  SmallTree::Nodes actions(State node) const { return tree->nodes[node].children; }
  static State result(State /*node*/, Action child) { return child; }
  search::Cost action_cost(State /*node*/, Action child) const { return tree->nodes[child].cost; }
  bool is_goal(State node) const { return tree->nodes[node].is_goal(); }
  search::Cost heuristic(State node) const { return tree->nodes[node].h; }

  const SmallTree* tree;
};

struct LatestSelection : search::Observer {
  void selected(const search::Node<TreeProblem>& node) { state = node.state; }

  std::size_t state = 0;
};

}  // namespace

std::string TreeStrategy::noun() const {
  return label == "A*" ? std::string(label) : lower_case(label);
}

TreeRun::TreeRun(SmallTree tree, const TreeStrategy& strategy)
    : tree_(std::move(tree)), strategy_(&strategy) {
  search::Engine engine(TreeProblem{&tree_}, strategy.options);
  SmallTree::Nodes explored;
  while (!engine.finished()) {
    const std::uint64_t limit = engine.counts().passes - 1;
    LatestSelection latest;
    engine.advance({.steps = 1}, latest);
    if (latest.state == 0) explored.clear();
    explored.push_back(latest.state);
    Step& step = steps_.emplace_back(Step{latest.state, {}, explored, limit});
    engine.peek(unlimited, [&](const auto& path) { step.fringe.push_back(path.back().state); });
  }
  counts_ = engine.counts();
}

search::Cost TreeRun::f(std::size_t node) const {
  return strategy_->row().f(tree_.nodes[node].g, tree_.nodes[node].h);
}

std::string TreeRun::priority(std::size_t node) const {
  const std::string formula(strategy_->row().priority.formula);
  const SmallTree::Node& at = tree_.nodes[node];
  const std::string sum = std::to_string(at.g) + " + " + std::to_string(at.h) + " = ";
  return formula + " = " + (formula.size() > 1 ? sum : "") + std::to_string(f(node));
}

bool TreeRun::has_ties() const {
  for (std::size_t number = 1; number < length() && strategy_->row().is_best_first(); ++number) {
    const SmallTree::Nodes& fringe = step(number).fringe;
    if (fringe.size() > 1 && f(fringe[0]) == f(fringe[1])) return true;
  }
  return false;
}

std::string TreeRun::sentence(std::size_t number) const {
  if (number == 0) return "At first, only the root " + tree_.nodes[0].name + " waits.";
  const Step& now = step(number);
  const SmallTree::Node& node = tree_.nodes[now.node];
  const bool is_best_first = strategy_->row().is_best_first();
  std::string text = "Step " + std::to_string(number) + " explores " + node.name;
  if (is_best_first) text += ", with " + priority(now.node);
  if (strategy_->row().deepens) text += ", under the limit " + std::to_string(now.limit);
  if (node.is_goal()) return text + ". It is a solution.";
  if (now.fringe.empty()) return text + ". The fringe is empty.";
  if (now.fringe.front() == 0) return text + ". That ends the pass, and the root waits again.";
  text += ". The fringe, next first:";
  for (const std::size_t waiting : now.fringe) {
    text += (waiting == now.fringe.front() ? " " : ", ") + tree_.nodes[waiting].name;
    if (is_best_first) text += " (" + std::to_string(f(waiting)) + ")";
  }
  return text + ".";
}

TreeMoment TreeRun::moment(std::size_t number) const {
  TreeMoment moment = blank_moment(tree_);
  moment.kinds[0] = NodeKind::fringe;
  moment.sentence = std::string(strategy_->label) + ". " + sentence(number);
  if (number == 0) return moment;
  const Step& now = step(number);
  for (const std::size_t node : now.fringe) moment.kinds[node] = NodeKind::fringe;
  for (const std::size_t node : now.explored)
    moment.kinds[node] = tree_.nodes[node].is_goal() ? NodeKind::goal : NodeKind::explored;
  moment.current = {now.node};
  return moment;
}

Showing TreeRun::showing(std::size_t number) const {
  Showing showing{.step = number};
  for (std::size_t each = 0; each <= length(); ++each) showing.moments.push_back(moment(each));
  return showing;
}

TreeMoment blank_moment(const SmallTree& tree) {
  return {.kinds = std::vector(tree.nodes.size(), NodeKind::unreached)};
}

Question question_on(const SmallTree& tree, Question::Form form) {
  Question question{.situation = {},
                    .prompt = {},
                    .form = form,
                    .n = SmallTree::n,
                    .tree = tree,
                    .moment = blank_moment(tree)};
  if (form != Question::Form::some && form != Question::Form::in_turn) return question;
  for (const SmallTree::Node& node : tree.nodes) question.options.push_back({node.name, node.name});
  return question;
}

}  // namespace queens::detail
