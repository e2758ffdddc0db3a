// The judge of a program that gives all solutions, in Python or in Prolog.
#include <algorithm>

#include "base/words.hpp"
#include "homework/programs/assignments.hpp"

namespace queens::detail::grading {
namespace {

enum SolutionsCriterion : std::size_t { all_right, none_missing, none_twice, none_at_all, ends };

std::vector<Trial> solutions_trials(const AssignmentRow& row, const std::vector<int>& sizes,
                                    std::uint64_t /*seed*/) {
  std::vector<int> all = sizes;
  if (!contains(all, 2) && !contains(all, 3)) all.push_back(3);
  std::sort(all.begin(), all.end());
  std::vector<Trial> trials;
  trials.reserve(all.size());
  for (const int n : all) trials.push_back(trial_on(row.function, StateSpace(n)));
  if (!row.is_prolog) add_second_call(trials);
  return trials;
}

/// A program's answers, held against the solutions.
struct Answers {
  explicit Answers(const Evidence& evidence)
      : space(*evidence.trial.space), base(evidence.assignment.is_prolog ? 1 : 0) {
    std::vector<bool> is_given(space.states().size());
    for (const Value& item : evidence.record.items) {
      std::optional<Fault>& fault = faults.emplace_back(fault_of(item));
      if (fault) {
        if (!wrong) wrong = fault;
        continue;
      }
      has_any_right = true;
      const StateSpace::Id goal = space.find(item.rows).value_or(StateSpace::root);
      if (is_given[goal]) fault = {"a solution twice", "It gives " + item.text + " again."};
      if (!repeated) repeated = fault;
      is_given[goal] = true;
    }
    for (const StateSpace::Id goal : space.goals()) {
      if (!is_given[goal]) missing.push_back(goal);
    }
  }

  std::optional<Fault> fault_of(const Value& item) const {
    if (item.kind != Value::Kind::rows) {
      return Fault{"an answer that is no list of rows",
                   "It gives " + item.text + ", where a list of rows belongs."};
    }
    const std::optional<std::string> why = why_no_solution(item.rows, space.n(), base);
    if (!why) return std::nullopt;
    const std::string reason = "It gives " + item.text + ", which is no solution. " + *why;
    if (!why_no_board(item.rows, space.n())) return Fault{"overlooks an attack", reason};
    const bool is_blank =
        std::all_of(item.rows.begin(), item.rows.end(), [](int row) { return row < 0; });
    if (is_blank && base == 0) {
      return Fault{"keeps a list without copying it",
                   reason + " If the list changes after it was kept, keep a copy."};
    }
    return Fault{std::ssize(item.rows) == space.n() ? "rows count from the wrong number"
                                                    : "an answer of the wrong length",
                 reason};
  }

  std::optional<Fault> fault_of_missing() const {
    if (missing.empty()) return std::nullopt;
    if (!has_any_right && wrong) return wrong;
    return Fault{"misses solutions", "It misses " + with_commas(missing.size()) + " of " +
                                         counted(space.goals().size(), "solution") +
                                         (missing.size() == 1 ? ": " : ", such as ") +
                                         as_list(space[missing.front()].rows, base) + "."};
  }

  const StateSpace& space;
  int base;
  std::vector<std::optional<Fault>> faults;  ///< One for each answer.
  std::optional<Fault> wrong;
  std::optional<Fault> repeated;
  std::vector<StateSpace::Id> missing;
  bool has_any_right = false;
};

/// Why there are no answers to judge, or why they have not come to their end.
std::optional<Fault> fault_of_call(const Record& record) {
  if (record.failure || !record.value) return record.failure;
  return Fault{"returns no list",
               "It returns " + record.value->text +
                   ". Return a list of solutions, which is empty if there is none."};
}

std::vector<Check> solutions_checks(const Evidence& evidence) {
  const Answers answers(evidence);
  const std::optional<Fault> failure = fault_of_call(evidence.record);
  if (answers.space.goals().empty())
    return {{none_at_all, answers.wrong ? answers.wrong : failure}};

  std::optional<Fault> missing = answers.fault_of_missing();
  if (missing && failure) missing = failure;
  // A program that gives nothing has made no mistake, and has earned nothing by that.
  const auto unless_idle = [&](const std::optional<Fault>& fault) {
    if (answers.has_any_right || fault) return fault;
    if (!answers.wrong) return missing;
    return std::optional(
        Fault{answers.wrong->name, "It gives no right solution, so this earns nothing."});
  };
  std::vector<Check> checks{{all_right, unless_idle(answers.wrong)},
                            {none_missing, missing},
                            {none_twice, unless_idle(answers.repeated)}};
  if (evidence.assignment.is_prolog) checks.push_back({ends, unless_idle(failure)});
  return checks;
}

Script solutions_script(const Evidence& evidence) {
  const Answers answers(evidence);
  const int n = evidence.trial.n;
  Script script{.n = n, .base = answers.base};
  const auto add = [&](Move move, bool is_fault) {
    if (is_fault && !script.mistake) script.mistake = script.yours.size();
    script.yours.push_back(std::move(move));
  };
  for (const Value& item : evidence.record.items) {
    const std::optional<Fault>& fault = answers.faults[script.yours.size()];
    add({on_board(item.rows, n),
         fault ? fault->reason : "It gives the solution " + item.text + "."},
        fault.has_value());
  }
  std::optional<Fault> fault = fault_of_call(evidence.record);
  if (!fault) fault = answers.fault_of_missing();
  const Fault end = fault.value_or(Fault{"", "It gives no more."});
  if (!script.mistake && !answers.missing.empty()) {
    script.right = script.yours;
    for (const StateSpace::Id goal : answers.missing)
      script.right.push_back({position_of_rows(answers.space[goal].rows), "This one is missing."});
  }
  add({{}, end.reason, end.line}, fault.has_value());
  return script;
}

}  // namespace

Judge solutions_judge() {
  return {solutions_trials, solutions_checks, solutions_script};
}

}  // namespace queens::detail::grading
