#include "homework/programs/prolog_trial.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "board/verdict.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail::grading {
namespace {

/// Far more than the 352 solutions of the largest board.
constexpr std::uint64_t most_answers = 2000;

PrologRun start_query(std::string_view program, const Trial& trial, History history) {
  const SettingTexts settings{
      {"query", std::string(trial.function) + "(" + std::to_string(trial.n) + ", Qs)"},
      {"all", "true"},
      {"max-inferences", std::to_string(work_allowed(trial.n))},
      {"max-memory", "128"}};
  return *PrologRun::start(program, settings, history);
}

Value value_of_answer(const logic::Answer& answer) {
  const std::string& term = answer.bindings.front().value;
  Value other{.kind = Value::Kind::other, .text = cut_short(term, 80)};
  if (!answer.constraints.empty()) other.text += " with constraints left, as labelling is missing";
  if (!term.starts_with('[') || term.size() > 400) return other;
  Rows rows;
  for (const std::string_view word :
       split(std::string_view(term).substr(1, term.size() - 2), ",")) {
    const std::optional<std::uint64_t> row = read_integer(word);
    if (!row || *row > 1'000'000) return other;
    rows.push_back(static_cast<int>(*row) - 1);
  }
  return {.kind = Value::Kind::rows, .rows = rows, .text = as_list(rows, 1)};
}

Fault fault_of_prolog(const PrologSummary& summary) {
  const PrologError& error = summary.error.value();
  const int line = error.place && !error.place->in_query ? error.place->line : 0;
  const auto is = [&](std::string_view kind) { return error.term.find(kind) != std::string::npos; };
  if (summary.status == logic::Status::unreadable) return {"a syntax error", error.message, line};
  if (is("resource_error")) {
    return {"does not end",
            "It was stopped after " + counted(summary.counts.answers, "answer") + " and " +
                counted(summary.counts.inferences, "inference") +
                ". A recursion may lack an end, or a generator a bound.",
            line};
  }
  if (is("existence_error")) return {"an unknown predicate", error.message, line};
  return {is("instantiation_error") ? "a variable without a value" : "ends in an error",
          error.message, line};
}

bool lies_within(const Position& part, const Position& whole) {
  return std::all_of(part.begin(), part.end(),
                     [&](Square queen) { return contains(whole, queen); });
}

/// Follows the board of a run, as a depth-first search.
class BoardPath {
 public:
  explicit BoardPath(std::vector<Move>& moves) : moves_(moves) {
    moves_.push_back({{}, "It begins with the empty board."});
  }

  void go_to(Position queens, int line, int base) {
    sort_squares(queens);
    if (lies_within(queens, moves_[path_.back()].board)) return;
    while (!lies_within(moves_[path_.back()].board, queens)) path_.pop_back();
    Move& parent = moves_[path_.back()];
    const auto is_new = [&](Square queen) { return !contains(parent.board, queen); };
    const Square queen = *std::find_if(queens.begin(), queens.end(), is_new);
    parent.successors.push_back({queens});
    path_.push_back(moves_.size());
    moves_.push_back({queens, "It tries a queen on " + named(queen, base) + ".", line});
  }

 private:
  std::vector<Move>& moves_;
  std::vector<std::size_t> path_{0};
};

}  // namespace

Record prolog_record(std::string_view program, const Trial& trial) {
  PrologRun run = start_query(program, trial, History::none);
  std::uint64_t answers = 0;
  while (!run.finished() && answers < most_answers)
    answers += run.advance({}, {.answer = true}) ? 1U : 0U;
  Record record;
  for (const logic::Answer& answer : run.answers()) record.items.push_back(value_of_answer(answer));
  record.printed = cut_short(run.output(), 100'000);
  const PrologSummary summary = run.summary();
  if (summary.error) record.failure = fault_of_prolog(summary);
  if (summary.status == logic::Status::halted)
    record.failure = {"ends itself", "It calls halt. Let the query succeed or fail instead."};
  if (!run.finished())
    record.failure = {"far too many answers", "It was stopped after " + counted(answers, "answer") +
                                                  ", far more than there are solutions."};
  record.has_loaded = summary.status != logic::Status::unreadable;
  return record;
}

Script with_prolog_search(Script answers, std::string_view program, const Trial& trial) {
  constexpr std::uint64_t most_steps = 20'000;
  PrologRun run = start_query(program, trial, History::kept);
  Script script{.n = answers.n, .base = answers.base, .has_tree = true};
  BoardPath path(script.yours);
  std::size_t told = 0;
  const auto tell_next = [&] {
    if (told == answers.mistake) script.mistake = script.yours.size();
    script.yours.push_back(answers.yours[told++]);
    script.yours.back().is_aside = true;
  };
  while (!run.finished() && run.progress().steps < most_steps && told < answers.yours.size()) {
    run.advance({.steps = 1});
    const PrologFrame frame = run.frame(run.progress().steps);
    const int line = frame.goal && !frame.goal->in_query ? frame.goal->line : 0;
    if (frame.board.n <= trial.n) path.go_to(frame.board.queens, line, answers.base);
    if (frame.event == logic::Event::answer) tell_next();
  }
  while (told < answers.yours.size()) tell_next();
  return script;
}

}  // namespace queens::detail::grading
