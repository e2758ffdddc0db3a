// On what costs and a heuristic do to the result of a search.
#include <algorithm>
#include <array>
#include <utility>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/kinds/tree_run.hpp"

namespace queens::detail {
namespace {

const SmallTree::Node& solution_of(const TreeRun& run) {
  return run.tree().nodes[run.step(run.length()).node];
}

Diagnosis why_it_is_not_returned(const TreeRun& run, std::size_t picked, const TreeRun& cheapest) {
  const SmallTree::Node& node = run.tree().nodes[picked];
  Diagnosis diagnosis{.misconception = "",
                      .why = std::string(run.strategy().label) + " does not return " + node.name +
                             ". " + std::string(run.strategy().rule),
                      .run = run.showing(run.length())};
  if (&run == &cheapest) {
    diagnosis.misconception = "expecting an optimal search to return a dearer solution";
    diagnosis.why += " " + node.name + " costs " + std::to_string(node.g) + ".";
  } else if (node.name == solution_of(cheapest).name) {
    diagnosis.misconception = run.strategy().row().is_informed()
                                  ? "expecting greedy search to find the cheapest solution"
                                  : "expecting depth-first search to look at costs";
  }
  return diagnosis;
}

/// "3 + 4 = 7".
std::string sum_along(const SmallTree& tree, const SmallTree::Nodes& way) {
  std::string text;
  search::Cost sum = 0;
  for (const std::size_t node : way) {
    text += (text.empty() ? "" : " + ") + std::to_string(tree.nodes[node].cost);
    sum += tree.nodes[node].cost;
  }
  return way.size() > 1 ? text + " = " + std::to_string(sum) : text;
}

/// A node's h beside the truth.
TreeMoment guess_and_truth(const SmallTree& tree, std::size_t index) {
  const SmallTree::Node& node = tree.nodes[index];
  const std::string guess = "h = " + std::to_string(node.h);
  TreeMoment moment = blank_moment(tree);
  moment.current = {index};
  const std::optional<SmallTree::Nodes> way = tree.cheapest_way(index);
  if (!way) {
    moment.sentence = "No solution lies below " + node.name +
                      ", so the true cost is infinite, and " + guess + " is not too high.";
    return moment;
  }
  for (const std::size_t below : *way) moment.kinds[below] = NodeKind::explored;
  moment.kinds[way->back()] = NodeKind::goal;
  moment.sentence = "From " + node.name + ", the cheapest way to a solution costs " +
                    sum_along(tree, *way) + ", so " + guess +
                    (node.h > tree.true_cost(index) ? " is too high." : " is not too high.");
  return moment;
}

std::string_view misconception_of_blaming(const SmallTree& tree, std::size_t index) {
  const std::optional<search::Cost> truth = tree.true_cost(index);
  if (!truth) return "thinking that h can be too high above a dead end";
  if (truth == tree.nodes[index].h) return "taking an exact guess for an overestimate";
  return "comparing h with something other than the whole way to a solution";
}

std::optional<Question> ask_for_solutions(const SmallTree& tree, std::uint32_t place) {
  // Mostly greedy search is to miss the cheapest, but not so often that one could count on it.
  const TreeRun greedy(tree, on_tree::greedy);
  const bool greedy_is_lucky = solution_of(greedy).g == tree.true_cost(0);
  if (greedy_is_lucky != (place / 4 % 4 == 0)) return std::nullopt;
  const std::array runs{
      TreeRun(tree, place % 2 == 0 ? on_tree::depth_first : on_tree::from_the_right), greedy,
      TreeRun(tree, place / 2 % 2 == 0 ? on_tree::uniform_cost : on_tree::a_star)};
  if (greedy_is_lucky && solution_of(runs[0]).name == solution_of(runs[1]).name)
    return std::nullopt;

  Question question = question_on(tree, Question::Form::in_turn);
  std::erase_if(question.options, [&](const auto& option) {
    return !tree.nodes[tree.named(option.value)].is_goal();
  });
  for (const TreeRun& run : runs) {
    if (run.has_ties()) return std::nullopt;
    const SmallTree::Node& solution = solution_of(run);
    question.slots.emplace_back(run.strategy().label);
    question.right_words.push_back(solution.name);
    question.because += std::string(run.strategy().label) + " returns " + solution.name +
                        ", which costs " + std::to_string(solution.g) + ". ";
  }
  question.because += "That is the cheapest.";
  question.situation = "The heuristic h never overestimates.";
  question.prompt = "Which solution does each strategy return? Choose them in turn.";
  question.usual_mistake = "losing track of the branch that a strategy follows";
  question.run = runs[1].showing(runs[1].length());
  question.diagnose = [runs](const Question::Words& given) {
    std::size_t slot = 0;
    while (given[slot] == solution_of(runs[slot]).name) ++slot;
    return why_it_is_not_returned(runs[slot], runs[slot].tree().named(given[slot]), runs.back());
  };
  return question;
}

}  // namespace

std::optional<Question> ask_which_solution(Random& random, std::uint32_t place) {
  // Such a tree takes far longer to find than other costs for it.
  const SmallTree tree = SmallTree::draw(random, 3);
  std::optional<Question> question;
  for (int tries = 0; tries < 50 && !question; ++tries)
    question = ask_for_solutions(tree.priced(random), place);
  return question;
}

std::optional<Question> ask_admissible(Random& random, std::uint32_t place) {
  constexpr std::size_t suspects = 4;
  SmallTree tree = SmallTree::draw(random, 2).priced(random);
  SmallTree::Nodes offered;
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    if (!tree.nodes[index].is_goal()) offered.push_back(index);
  }
  random.shuffle(offered);
  offered.resize(suspects);
  const std::size_t culprit = place % (suspects + 1);  // Past the last, there is none.
  for (std::size_t turn = 0; turn < suspects; ++turn) {
    const std::optional<search::Cost> truth = tree.true_cost(offered[turn]);
    if (!truth && turn == culprit) return std::nullopt;
    // All the suspects come close, so that none stands out.
    const auto off = between<search::Cost>(0, 2, random);
    if (truth)
      tree.nodes[offered[turn]].h =
          turn == culprit ? *truth + 1 + off / 2 : *truth - std::min(off, *truth - 1);
  }

  // Nor is the culprit's h the highest of them any more often than the lowest.
  const auto is_higher = [&](std::size_t other) {
    return tree.nodes[other].h > tree.nodes[offered[culprit]].h;
  };
  if (culprit < suspects &&
      std::cmp_not_equal(std::count_if(offered.begin(), offered.end(), is_higher),
                         place / (suspects + 1) % suspects))
    return std::nullopt;

  Question question = question_on(tree, Question::Form::one);
  for (const std::size_t index : offered)
    question.run.moments.push_back(guess_and_truth(tree, index));
  question.because = "No h is more than the cheapest way from its node to a solution.";
  for (std::size_t turn = 0; turn < suspects; ++turn) {
    const std::string& name = tree.nodes[offered[turn]].name;
    const std::string& finding = question.run.moments[turn].sentence;
    question.options.push_back({.value = name,
                                .label = "No, it is too high at " + name + ".",
                                .why_wrong = turn == culprit ? "" : finding,
                                .misconception = misconception_of_blaming(tree, offered[turn]),
                                .run = Showing{{}, question.run.moments, turn}});
    if (turn != culprit) continue;
    question.because = finding;
    question.run.step = turn;
  }
  question.options.push_back(
      {.value = "none",
       .label = "Yes, it is admissible.",
       .why_wrong = culprit < suspects ? "One node is enough to spoil it." : "",
       .misconception = "overlooking an overestimate"});
  question.moment.current = offered;
  question.situation =
      "The heuristic h is known not to overestimate, except perhaps at the four ringed nodes.";
  question.prompt = "Is it admissible?";
  return question;
}

}  // namespace queens::detail
