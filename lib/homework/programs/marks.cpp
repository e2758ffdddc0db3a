#include "homework/programs/marks.hpp"

#include <algorithm>
#include <map>

#include "base/words.hpp"

namespace queens::detail::grading {
namespace {

std::string unanswered(std::size_t first, std::size_t last) {
  const std::string from = std::to_string(first);
  return first == last ? "Question " + from + " has no answer."
                       : "Questions " + from + " to " + std::to_string(last) + " have no answer.";
}

}  // namespace

Points Marks::score() const {
  Points sum = 0;
  for (const Mark& mark : lines) sum += mark.score;
  return sum;
}

Points Marks::max_score() const {
  Points sum = 0;
  for (const Mark& mark : lines) sum += mark.max_score;
  return sum;
}

std::vector<Fault> Marks::faults() const {
  std::vector<Fault> faults;
  std::map<std::string, Points> lost;
  for (const Mark& mark : lines) {
    if (!mark.fault) continue;
    if (!lost.contains(mark.fault->name)) faults.push_back(*mark.fault);
    lost[mark.fault->name] += mark.max_score - mark.score;
  }
  std::stable_sort(faults.begin(), faults.end(), [&](const Fault& one, const Fault& other) {
    return lost[one.name] > lost[other.name];
  });
  const auto first_void =
      std::find_if(lines.begin(), lines.end(), [](auto& one) { return one.is_void; });
  std::stable_partition(faults.begin(), faults.end(), [&](const Fault& fault) {
    return first_void != lines.end() && fault.name == first_void->fault->name;
  });
  return faults;
}

std::string Marks::main_mistake() const {
  const std::vector<Fault> all = faults();
  return all.empty() ? "" : all.front().name;
}

std::vector<std::string> Marks::counted_mistakes() const {
  std::vector<std::string> names;
  for (const Fault& fault : faults()) {
    if (names.empty() || kind == Kind::hand_in) names.push_back(fault.name);
  }
  return names;
}

std::string reason_with_line(const Fault& fault) {
  return fault.line > 0 ? fault.reason + " That happens on line " + std::to_string(fault.line) + "."
                        : fault.reason;
}

Evidence evidence_of(const Task& task, std::span<const Record> records, std::size_t trial) {
  std::size_t largest = records.size() - 1;
  while (largest > trial && records[largest].failure) --largest;
  return {*task.row, task.trials[trial], records[trial], task.trials[largest], records[largest]};
}

Marks marks_for(const Task& task, std::span<const Record> records) {
  struct Tally {
    std::uint64_t tried = 0;
    std::uint64_t passed = 0;
  };
  Marks marks = no_marks(task, {});
  for (Mark& mark : marks.lines) mark.fault.reset();
  std::vector<Tally> tallies(marks.lines.size());
  for (std::size_t trial = 0; trial < records.size(); ++trial) {
    for (const Check& check : task.row->judge->checks(evidence_of(task, records, trial))) {
      Mark& mark = marks.lines[check.criterion];
      Tally& tally = tallies[check.criterion];
      ++tally.tried;
      tally.passed += check.fault ? 0U : 1U;
      if (!check.fault) continue;
      const bool voids = check.is_wrong && task.row->rubric[check.criterion].is_strict;
      if (!mark.fault || (voids && !mark.is_void)) {
        mark.fault = check.fault;
        mark.fault->reason.insert(0, task.trials[trial].title + ": ");
        mark.trial = trial;
      }
      mark.is_void |= voids;
    }
  }
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    const auto [tried, passed] = tallies[index];
    if (!marks.lines[index].is_void)
      marks.lines[index].score = (task.points[index] * passed + tried / 2) / tried;
  }
  return marks;
}

Marks no_marks(const Task& task, const Fault& fault) {
  Marks marks;
  for (std::size_t index = 0; index < task.points.size(); ++index)
    marks.lines.push_back(
        {std::string(task.row->rubric[index].name), 0, task.points[index], fault});
  return marks;
}

Marks marks_of_hand_in(const Task& task, const Exercise& exercise, std::string_view typed_name,
                       std::span<const std::string> answers) {
  const std::size_t questions = exercise.questions.size();
  if (answers.size() > questions) {
    return no_marks(task, {"a file that cannot be read",
                           "The file is damaged: it has more answers than there are questions."});
  }
  Marks marks{Marks::Kind::hand_in,
              {},
              exercise.program,
              lower_case(trimmed(exercise.settings.text("seed"))),
              std::string(trimmed(typed_name).substr(0, 200))};
  for (const Setting& setting : exercise_settings()) {
    if (setting.name != "seed")
      marks.paper.append("\n").append(exercise.settings.text(setting.name));
  }
  // Shares are rounded as they add up, right answers first. So the score is the exact fraction.
  const auto share = [&](std::size_t count) {
    return (task.max_score() * count + questions / 2) / questions;
  };
  std::size_t right = 0;
  std::size_t rest = questions;
  for (std::size_t index = 0; index < questions; ++index) {
    Mark& line = marks.lines.emplace_back(Mark{"Question " + std::to_string(index + 1)});
    if (index >= answers.size()) {
      line.fault = {"unanswered questions", unanswered(answers.size() + 1, questions)};
    } else if (const Feedback feedback = mark(exercise.questions[index], answers[index]);
               !feedback.right) {
      line.fault = {feedback.misconception, line.name + ": " + feedback.misconception + "."};
    }
    const std::size_t turn = line.fault ? rest-- : ++right;
    line.max_score = share(turn) - share(turn - 1);
    line.score = line.fault ? 0 : line.max_score;
  }
  return marks;
}

}  // namespace queens::detail::grading
