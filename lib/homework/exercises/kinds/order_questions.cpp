// On the order in which a search goes through a small tree.
#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/kinds/tree_run.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t steps_to_take = 4;

constexpr std::array plain_orders{&on_tree::breadth_first, &on_tree::depth_first,
                                  &on_tree::from_the_right};

/// The node is not in the fringe.
Diagnosis why_it_cannot_be_next(const TreeRun& run, std::size_t step, std::size_t picked) {
  const SmallTree::Node& node = run.tree().nodes[picked];
  const TreeRun::Step& before = run.step(step - 1);
  const bool deepens = run.strategy().row().deepens;
  if (run.step(step).node == 0) {
    return {"not starting each pass from the root",
            "The pass with the limit " + std::to_string(before.limit) + " is over by then."};
  }
  if (contains(before.explored, picked)) {
    if (deepens && picked == 0)
      return {"starting the next pass too early", "Some nodes of this pass still wait."};
    return {"exploring a node twice",
            node.name + " has been explored already. Going back past a node is no step."};
  }
  const std::size_t parent = node.parent.value();
  if (contains(before.explored, parent)) {
    return {"going past the depth limit",
            run.tree().nodes[parent].name + " lies at the limit, so it is not expanded."};
  }
  return {"exploring a node before its parent",
          node.name + " is not in the fringe, as its parent " + run.tree().nodes[parent].name +
              " has not been expanded."};
}

Diagnosis why_it_waits_its_turn(const TreeRun& run, std::size_t step, std::size_t picked) {
  const SmallTree::Node& node = run.tree().nodes[picked];
  const SmallTree::Node& due = run.tree().nodes[run.step(step).node];
  if (node.queens.size() == due.queens.size()) {
    return {"taking the nodes of one level in the wrong order",
            node.name + " is as deep as " + due.name + ", but " + due.name + " comes first."};
  }
  if (node.queens.size() > due.queens.size()) {
    return {"going deep where the search goes wide",
            node.name + " is deeper than " + due.name + ", which has waited longer."};
  }
  return {"going wide where the search goes deep",
          node.name + " has to wait, as " + due.name + " is deeper."};
}

/// Whatever the picked node is best by, and the right one is not, is what the student went by.
Diagnosis why_it_is_not_best(const TreeRun& run, std::size_t step, std::size_t picked) {
  using Node = SmallTree::Node;
  const std::vector<Node>& nodes = run.tree().nodes;
  const std::size_t due = run.step(step).node;
  const SmallTree::Nodes& fringe = run.step(step - 1).fringe;
  const auto is_best_by = [&](search::Cost (*measure)(const Node&)) {
    return std::all_of(fringe.begin(), fringe.end(), [&](std::size_t other) {
      return other == picked || measure(nodes[picked]) < measure(nodes[other]);
    });
  };
  Diagnosis diagnosis{"", nodes[picked].name + " has " + run.priority(picked) + ", and " +
                              nodes[due].name + " has " + run.priority(due) + "."};
  if (nodes[picked].is_goal()) {
    diagnosis.misconception = "taking a solution as soon as it is generated";
  } else if (nodes[picked].parent == run.step(step - 1).node) {
    diagnosis.misconception = "staying on one branch, when the best node lies on another";
  } else if (is_best_by([](const Node& node) { return node.h; })) {
    diagnosis.misconception = "going by h alone";
  } else if (is_best_by([](const Node& node) { return node.g; })) {
    diagnosis.misconception = "going by g alone";
  } else if (is_best_by([](const Node& node) { return node.cost; })) {
    diagnosis.misconception = "going by the last action's cost alone";
  }
  return diagnosis;
}

std::optional<Question> ask_to_go_on(const TreeRun& run, Random& random) {
  constexpr std::size_t latest_start = 9;
  if (run.length() <= steps_to_take || run.has_ties()) return std::nullopt;
  const auto done =
      between<std::size_t>(1, std::min(run.length() - steps_to_take, latest_start), random);
  Question question = question_on(run.tree(), Question::Form::in_turn);
  std::size_t choices = 0;
  for (std::size_t step = done + 1; step <= done + steps_to_take; ++step) {
    question.slots.push_back("Step " + std::to_string(step));
    question.right_words.push_back(run.name_at(step));
    choices += run.tree().nodes[run.step(step).node].parent == run.step(step - 1).node ? 0U : 1U;
  }
  // Straight down one branch, there is nothing to know.
  if (choices < (run.strategy().row().is_depth_first() ? 1 : 2)) return std::nullopt;

  question.moment = run.moment(done);
  question.situation =
      std::string(run.strategy().label) + " has just explored " + run.name_at(done);
  if (run.strategy().row().deepens)
    question.situation += ", in the pass with the limit " + std::to_string(run.step(done).limit);
  question.situation += ".";
  question.prompt = "Which four nodes does it explore next? Choose them in turn.";
  question.because = std::string(run.strategy().rule) + " That gives " +
                     listed({question.right_words.begin(), question.right_words.end()}, "and") +
                     ".";
  question.usual_mistake = "misjudging which waiting node is best";
  question.run = run.showing(done);
  question.diagnose = [run, done](const Question::Words& given) {
    std::size_t step = done + 1;
    while (given[step - done - 1] == run.name_at(step)) ++step;
    const std::size_t picked = run.tree().named(given[step - done - 1]);
    auto* explain =
        run.strategy().row().is_best_first() ? why_it_is_not_best : why_it_waits_its_turn;
    if (!contains(run.step(step - 1).fringe, picked)) explain = why_it_cannot_be_next;
    Diagnosis diagnosis = explain(run, step, picked);
    diagnosis.why.insert(0, "It goes wrong in step " + std::to_string(step) + ". ");
    diagnosis.run = run.showing(step - 1);  // With the fringe that there was to choose from.
    return diagnosis;
  };
  return question;
}

Diagnosis why_it_is_no_fringe(const TreeRun& run, std::size_t step, const Question::Words& given) {
  const SmallTree& tree = run.tree();
  const TreeRun::Step& now = run.step(step);
  SmallTree::Nodes explored;
  SmallTree::Nodes unreached;
  SmallTree::Nodes missing = now.fringe;
  for (const std::string_view name : given) {
    const std::size_t node = tree.named(name);
    if (std::erase(missing, node) == 0)
      (contains(now.explored, node) ? explored : unreached).push_back(node);
  }
  if (!explored.empty()) {
    return {"keeping explored nodes in the fringe",
            "A node leaves the fringe when it is explored, and that has happened to " +
                tree.names(explored) + "."};
  }
  if (!unreached.empty()) {
    return {"putting nodes in the fringe before they are generated",
            "A node joins the fringe when its parent is expanded, and that has not happened for " +
                tree.names(unreached) + "."};
  }
  const auto is_new = [&](std::size_t node) { return tree.nodes[node].parent == now.node; };
  return {std::all_of(missing.begin(), missing.end(), is_new)
              ? "leaving the newest successors out of the fringe"
              : "forgetting nodes that wait from earlier steps",
          "Left out: " + tree.names(missing) + ", generated and not yet explored."};
}

}  // namespace

std::optional<Question> ask_next_nodes(Random& random, std::uint32_t place) {
  constexpr std::array strategies{&on_tree::breadth_first, &on_tree::breadth_first,
                                  &on_tree::depth_first,   &on_tree::from_the_right,
                                  &on_tree::depth_limited, &on_tree::deepening};
  const TreeRun run(SmallTree::draw(random), *strategies[place % strategies.size()]);
  return ask_to_go_on(run, random);
}

std::optional<Question> ask_best_first(Random& random, std::uint32_t place) {
  constexpr std::array strategies{&on_tree::uniform_cost, &on_tree::greedy, &on_tree::a_star,
                                  &on_tree::a_star};
  const TreeRun run(SmallTree::draw(random).priced(random), *strategies[place % strategies.size()]);
  return ask_to_go_on(run, random);
}

std::optional<Question> ask_fringe(Random& random, std::uint32_t place) {
  const TreeRun run(SmallTree::draw(random), *plain_orders[place % plain_orders.size()]);
  const auto step = between<std::size_t>(3, run.length() - 1, random);
  const SmallTree::Nodes& fringe = run.step(step).fringe;
  if (fringe.size() < 3) return std::nullopt;
  Question question = question_on(run.tree(), Question::Form::some);
  question.moment.current = {run.step(step).node};
  question.situation =
      std::string(run.strategy().label) + " has just expanded " + run.name_at(step) + ".";
  question.prompt = "What does the fringe hold now? Choose each node.";
  for (const std::size_t node : fringe) question.right_words.push_back(run.tree().nodes[node].name);
  question.because =
      "The fringe holds what has been generated and not yet explored: " + run.tree().names(fringe) +
      ".";
  question.run = run.showing(step);
  question.diagnose = [run, step](const Question::Words& given) {
    return why_it_is_no_fringe(run, step, given);
  };
  return question;
}

std::optional<Question> ask_which_strategy(Random& random, std::uint32_t place) {
  constexpr std::array strategies{&on_tree::breadth_first, &on_tree::depth_first,
                                  &on_tree::from_the_right, &on_tree::depth_limited};
  const TreeRun run(SmallTree::draw(random), *strategies[place % strategies.size()]);
  const auto steps = between<std::size_t>(4, 8, random);
  if (run.length() <= steps) return std::nullopt;
  const SmallTree::Nodes& explored = run.step(steps).explored;
  Question question = question_on(run.tree(), Question::Form::one);
  for (const TreeStrategy* const strategy : strategies) {
    Question::Option& option = question.options.emplace_back(
        Question::Option{std::string(strategy->name), std::string(strategy->label)});
    if (strategy == &run.strategy()) continue;
    const TreeRun rival(run.tree(), *strategy);
    const std::size_t last = std::min(steps, rival.length());
    std::size_t parting = 1;
    while (parting <= last && contains(explored, rival.step(parting).node)) ++parting;
    if (parting > last) return std::nullopt;
    option.why_wrong = "That would have explored " + rival.name_at(parting) + " in step " +
                       std::to_string(parting) + ", and this search has not.";
    option.misconception = "mixing up breadth-first and depth-first order";
    if (strategy->row().is_depth_first() && run.strategy().row().is_depth_first()) {
      option.misconception = strategy->options.dfs_next == run.strategy().options.dfs_next
                                 ? "misjudging what a depth limit does"
                                 : "mixing up which child depth-first search takes first";
    }
    option.run = rival.showing(parting);
  }
  random.shuffle(question.options);
  question.moment = {.kinds = run.moment(steps).kinds};
  question.situation = "A search has taken " + counted(steps, "step") + " on this tree.";
  question.prompt = "Which strategy is it?";
  question.because = "It is " + run.strategy().noun() + ", which explores " +
                     run.tree().names(explored) + ", in that order.";
  question.run = run.showing(steps);
  return question;
}

}  // namespace queens::detail
