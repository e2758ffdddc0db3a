// On the time and the memory that a search takes on a small tree.
#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/kinds/tree_run.hpp"

namespace queens::detail {
namespace {

constexpr std::array rivals_in_effort{&on_tree::breadth_first, &on_tree::depth_first,
                                      &on_tree::from_the_right};

Diagnosis why_it_is_miscounted(const TreeRun& run, std::uint64_t given) {
  const std::string number = std::to_string(given);
  const std::size_t goal = run.step(run.length()).node;
  std::size_t generated_at = 1;
  while (!contains(run.step(generated_at).fringe, goal)) ++generated_at;
  if (given + 1 == run.length())
    return {"leaving the root or the solution uncounted", number + " is one too few."};
  if (given == run.counts().generated) {
    return {"counting generated nodes as explored",
            number + " nodes are generated, but some of them still wait at the end."};
  }
  if (given == SmallTree::n + 1) {
    return {"counting only the path to the solution",
            "The path has " + number + " nodes, but the search explores others on its way."};
  }
  if (given == generated_at || given == generated_at + 1) {
    return {"stopping when the solution is generated",
            "The solution is generated in step " + std::to_string(generated_at) +
                ", but it then waits for its turn like any node.",
            run.showing(generated_at)};
  }
  for (const TreeStrategy* const other : rivals_in_effort) {
    if (TreeRun(run.tree(), *other).length() == given)
      return {"counting for another strategy", number + " is the count of " + other->noun() + "."};
  }
  return {"", number + (given < run.length() ? " is too few." : " is too many."),
          run.showing(static_cast<std::size_t>(std::min<std::uint64_t>(given, run.length())))};
}

std::size_t fullest_step(const TreeRun& run) {
  std::size_t step = 1;
  while (run.step(step).fringe.size() < run.counts().max_fringe) ++step;
  return step;
}

std::string at_its_fullest(const TreeRun& run) {
  const std::size_t step = fullest_step(run);
  return std::string(run.strategy().label) + " holds up to " +
         counted(run.counts().max_fringe, "node") + ": " + run.tree().names(run.step(step).fringe) +
         ", after step " + std::to_string(step) + ".";
}

}  // namespace

std::optional<Question> ask_node_count(Random& random, std::uint32_t place) {
  const TreeRun run(SmallTree::draw(random), *rivals_in_effort[place % rivals_in_effort.size()]);
  // It has to turn back at least once, and leave something unexplored.
  if (run.length() <= SmallTree::n + 2 || run.counts().fringe == 0) {
    return std::nullopt;
  }
  Question question = question_on(run.tree(), Question::Form::number);
  question.situation =
      std::string(run.strategy().label) +
      " tests each node when it takes it from the fringe, and stops at a solution.";
  question.prompt = "How many nodes does it explore? Count the root and the solution too.";
  question.right_words = {std::to_string(run.length())};
  question.because = "It explores " + counted(run.length(), "node") + ": " +
                     run.tree().names(run.step(run.length()).explored) + ".";
  question.usual_mistake = "losing count of the explored nodes";
  question.run = run.showing(run.length());
  question.diagnose = [run](const Question::Words& given) {
    return why_it_is_miscounted(run, read_integer(given.front()).value());
  };
  return question;
}

/// Each strategy is offered with two numbers, so that "depth-first" alone is no answer.
std::optional<Question> ask_least_memory(Random& random, std::uint32_t place) {
  const SmallTree tree = SmallTree::draw(random);
  std::vector<TreeRun> runs;
  runs.reserve(rivals_in_effort.size());
  for (const TreeStrategy* const strategy : rivals_in_effort) runs.emplace_back(tree, *strategy);
  const auto need = [](const TreeRun& run) { return run.counts().max_fringe; };
  std::stable_sort(runs.begin(), runs.end(), [&](const TreeRun& one, const TreeRun& other) {
    return need(one) < need(other);
  });
  const std::uint64_t least = need(runs[0]);
  // The root's successors are a tempting guess, so they are the right number only half the time.
  const std::uint64_t guess = tree.nodes[0].children.size();
  if (least == need(runs[1]) || guess < 3 || least != guess + place % 2) return std::nullopt;

  Question question = question_on(tree, Question::Form::one);
  for (const TreeRun& run : runs) {
    for (const std::uint64_t nodes : {guess, guess + 1}) {
      Question::Option option{
          .value = std::string(run.strategy().name) + ":" + std::to_string(nodes),
          .label = std::string(run.strategy().label) + ", with " + counted(nodes, "node"),
          .run = run.showing(fullest_step(run))};
      if (need(run) > least) {
        option.why_wrong = at_its_fullest(run);
        option.misconception = run.strategy().row().is_depth_first()
                                   ? "forgetting that a stack keeps the siblings of its path"
                                   : "forgetting that a queue holds a whole level";
      } else if (nodes != least) {
        option.why_wrong = "That is the right strategy, but not the right number.";
        option.misconception = "miscounting the fringe";
      }
      question.options.push_back(std::move(option));
    }
  }
  random.shuffle(question.options);
  question.situation = "Three searches go through this tree, each up to its first solution.";
  question.prompt = "Whose fringe stays the smallest, and how many nodes does it hold at the most?";
  question.because = at_its_fullest(runs[0]) + " The others need more.";
  question.run = runs[0].showing(fullest_step(runs[0]));
  return question;
}

}  // namespace queens::detail
