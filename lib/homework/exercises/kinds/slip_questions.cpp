// A trace of a small tree, as a student might have written it.
#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/kinds/tree_run.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t lines_of_trace = 5;

enum class Slip { wrong_node, wrong_end, wrong_order, lost_successor, lost_node };

struct SlipRow {
  Slip slip;
  std::string_view overlooked;
  std::string_view what;
};

constexpr auto slips = std::to_array<SlipRow>({
    {Slip::wrong_node, "overlooking a node that is taken out of turn",
     "takes a node that is not first in the fringe"},
    {Slip::wrong_end, "overlooking successors at the wrong end of the fringe",
     "adds the successors at the wrong end of the fringe"},
    {Slip::wrong_order, "overlooking successors in the wrong order",
     "adds the successors from right to left"},
    {Slip::lost_successor, "overlooking a missing successor", "leaves a successor out"},
    {Slip::lost_node, "overlooking a node that vanishes from the fringe",
     "drops a node that still waits"},
});

struct TraceLine {
  std::size_t node = 0;
  SmallTree::Nodes fringe{};

  bool operator==(const TraceLine&) const = default;
};

/// One step, with a slip or without. A slip that has no chance here changes nothing.
TraceLine line_after(SmallTree::Nodes fringe, const TreeRun& run, std::optional<Slip> slip) {
  if (slip == Slip::wrong_node && fringe.size() > 1) std::swap(fringe[0], fringe[1]);
  const std::size_t node = fringe.front();
  fringe.erase(fringe.begin());
  SmallTree::Nodes successors = run.tree().nodes[node].children;
  if (slip == Slip::wrong_order) std::reverse(successors.begin(), successors.end());
  if (slip == Slip::lost_successor && !successors.empty()) successors.pop_back();
  if (slip == Slip::lost_node && !fringe.empty()) fringe.pop_back();
  const bool in_front = run.strategy().row().is_depth_first() != (slip == Slip::wrong_end);
  fringe.insert(in_front ? fringe.begin() : fringe.end(), successors.begin(), successors.end());
  return {node, fringe};
}

std::string written(const TraceLine& line, const SmallTree& tree) {
  std::string text = "Explore " + tree.nodes[line.node].name + ". Fringe:";
  for (const std::size_t node : line.fringe) text += " " + tree.nodes[node].name;
  return text;
}

}  // namespace

std::optional<Question> ask_find_the_slip(Random& random, std::uint32_t place) {
  const TreeRun run(SmallTree::draw(random),
                    place % 2 == 0 ? on_tree::breadth_first : on_tree::depth_first);
  const std::size_t wrong = 1 + place / 2 % (lines_of_trace + 1);  // Past the last line, none is.
  const bool has_slip = wrong <= lines_of_trace;
  const SlipRow& row = one_among(slips, random);
  Question question = question_on(run.tree(), Question::Form::one);
  question.because = "Every line is right.";
  TraceLine line{.fringe = {0}};
  for (std::size_t number = 1; number <= lines_of_trace; ++number) {
    const TraceLine right = line_after(line.fringe, run, std::nullopt);
    line = number == wrong ? line_after(line.fringe, run, row.slip) : right;
    if (line.fringe.empty() || (number == wrong && line == right)) return std::nullopt;
    const std::string name = std::to_string(number);
    Question::Option option{name, name + ". " + written(line, run.tree())};
    if (number < wrong) {
      option.why_wrong = "Line " + name + " is right.";
      option.misconception = "taking a right step for a slip";
      option.run = run.showing(number);
    } else if (number > wrong) {
      option.why_wrong = "Line " + name + " follows from the line before it. The slip is earlier.";
    } else {
      question.because = "Line " + name + " " + std::string(row.what) + ". It should be \"" +
                         written(right, run.tree()) + "\".";
    }
    question.options.push_back(std::move(option));
  }
  question.options.push_back({.value = "none",
                              .label = "No line is wrong.",
                              .why_wrong = has_slip ? "The trace has a slip." : ""});
  question.situation = "A student has traced " + run.strategy().noun() +
                       ". Each line lists the fringe with its next node first.";
  question.prompt = "Which is the first wrong line?";
  question.usual_mistake = row.overlooked;
  question.run = run.showing(std::min(wrong, lines_of_trace));
  return question;
}

}  // namespace queens::detail
