#include "lab/prolog/prolog_words.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "board/verdict.hpp"
#include "lab/prolog/prolog_board.hpp"
#include "logic/engine/arithmetic.hpp"
#include "logic/engine/explain.hpp"

namespace queens {

using logic::Event;
using logic::Status;

std::string_view name_of(Status status) {
  switch (status) {
    case Status::running: return "running";
    case Status::solved: return "solved";
    case Status::failed: return "failed";
    case Status::halted: return "halted";
    case Status::error: return "error";
    case Status::unreadable: return "unreadable";
    case Status::stopped: break;
  }
  return "stopped";
}

std::string_view name_of(Event event) {
  switch (event) {
    case Event::none: return "none";
    case Event::call: return "call";
    case Event::exit: return "exit";
    case Event::redo: return "redo";
    case Event::fail: return "fail";
    case Event::answer: return "answer";
    case Event::end: return "end";
    case Event::error: break;
  }
  return "error";
}

namespace detail {
namespace {

constexpr std::string_view constraints_remain =
    " Constraints remain, and they may have no solution. label/1 would try values.";

/// A lone domain or `dif/2` can always be met, and is an answer as it stands.
bool may_be_unsolvable(const logic::Answer& answer) {
  return std::any_of(
      answer.constraints.begin(), answer.constraints.end(), [](const std::string& goal) {
        return !goal.starts_with("dif(") &&
               (goal.find('#') != std::string::npos || goal.find(" in ") == std::string::npos);
      });
}

std::string why_failed(logic::Machine& machine, const PrologFrame& frame) {
  const logic::Box& box = machine.box(machine.focus());
  const logic::Database& database = machine.database();
  const logic::Predicate& predicate = database.predicates[box.predicate];
  // Only a test that has never succeeded fails because of its values.
  const bool is_test = database.goals[box.goal].kind == logic::Goal::Kind::comparison;
  if (is_test) {
    logic::Heap& heap = machine.heap();
    const logic::Cell goal = machine.goal_term(box);
    const Random chance = heap.chance;
    const auto left = logic::evaluate(heap, heap.argument(goal, 0));
    const auto right = logic::evaluate(heap, heap.argument(goal, 1));
    const int order = left && right ? logic::compare_numbers(*left, *right) : 0;
    // Another draw says nothing of the one that was made.
    if (left && right && heap.chance == chance &&
        ((database.goals[box.goal].accepts >> (order + 1)) & 1) == 0) {
      std::string text = order == 0 ? "Both sides are " + logic::write_number(*left) + "."
                                    : "The sides are " + logic::write_number(*left) + " and " +
                                          logic::write_number(*right) + ".";
      if (frame.compared.empty() || frame.board.attacks.empty()) return text;
      return text + " The queens on " + named(frame.compared[0], frame.base) + " and " +
             named(frame.compared[1], frame.base) + " attack each other.";
    }
  }
  if (!predicate.in_program) return "It has no answer, or no further one.";
  return box.clause == logic::nowhere ? "No clause matches it." : "It has no clause left to try.";
}

std::string about_the_call(logic::Machine& machine) {
  const logic::Box& box = machine.box(machine.focus());
  // Only labelling shows goals of the library.
  if (!machine.database().goals[box.goal].from_library) return "Prolog tries to prove this goal.";
  if (logic::Heap& heap = machine.heap(); heap.is(box.term, "=", 2)) {
    const logic::Int size = logic::Domains(heap).size(heap.argument(box.term, 0));
    return "Labelling tries one of the " + counted(static_cast<std::uint64_t>(size), "value") +
           " that it has left.";
  }
  return machine.heap().is(box.term, "#\\=", 2)
             ? "Labelling has tried that value, and now rules it out."
             : "Labelling tries one half of the domain.";
}

std::string about_the_board(logic::Machine& machine, const PrologFrame& frame) {
  if (const std::string_view remark = latest_remark(machine); !remark.empty()) {
    return " It is " + std::string(remark) + ".";
  }
  const auto number = static_cast<std::size_t>(machine.counts().answers - 1);
  if (may_be_unsolvable(machine.answer(number).answer)) {
    return std::string(constraints_remain);
  }
  const bool expects_board = static_cast<bool>(machine.job().remark);
  return expects_board && frame.board.queens.empty() ? " No variable of the query holds a board."
                                                     : "";
}

}  // namespace

std::string_view latest_remark(const logic::Machine& machine) {
  return machine.answer(static_cast<std::size_t>(machine.counts().answers - 1)).notes->remark;
}

std::string judge_answers(const logic::Machine& machine) {
  const auto count = static_cast<std::size_t>(machine.counts().answers);
  std::size_t solutions = 0;
  std::size_t others = 0;
  std::string first_other;
  for (std::size_t number = 0; number < count; ++number) {
    const std::string& remark = machine.answer(number).notes->remark;
    if (remark == a_solution) {
      ++solutions;
    } else if (!remark.empty() && others++ == 0) {
      first_other = count == 1 ? " It is " : " Answer " + with_commas(number + 1) + " is ";
      first_other.append(remark).append(".");
    }
  }
  if (others > 1) return " " + with_commas(others) + " are not solutions." + first_other;
  const bool is_open = count > 0 && may_be_unsolvable(machine.answer(count - 1).answer);
  if (others == 0 && is_open) return std::string(constraints_remain);
  if (others == 1 || solutions < count || count == 0) return first_other;
  return count == 1 ? " It is a solution." : " Each is a solution.";
}

std::string answer_text(const logic::AnswerRecord& record, std::size_t longest) {
  std::string text;
  const auto add = [&](std::string_view name, std::string_view value, bool in_brackets) {
    text.append(text.empty() ? "" : ", ").append(name).append(name.empty() ? "" : " = ");
    text.append(in_brackets ? "(" : "")
        .append(cut_short(value, longest))
        .append(in_brackets ? ")" : "");
  };
  for (std::size_t index = 0; index < record.notes->bracketed.size(); ++index) {
    const logic::Binding& binding = record.answer.bindings[index];
    if (binding.value != binding.name)
      add(binding.name, binding.value, record.notes->bracketed[index]);
  }
  const std::size_t size = text.size();
  for (const std::string& goal : record.answer.constraints) {
    if (text.size() - size > longest) return text + ", ...";
    add("", goal, false);
  }
  return text.empty() ? "true" : text;
}

std::string explain_step(logic::Machine& machine, const PrologFrame& frame) {
  switch (frame.event) {
    case Event::none: return frame.step == 0 ? "Nothing has been called yet." : "Working.";
    case Event::call: return about_the_call(machine);
    case Event::exit:
      if (!frame.matched) return "It holds.";
      return "Proved by the clause on line " + std::to_string(frame.matched->line) + ".";
    case Event::redo: return "Backtracking asks it for another answer.";
    case Event::fail: return why_failed(machine, frame);
    case Event::answer:
      return "Every goal of the query is proved: answer " + with_commas(machine.counts().answers) +
             "." + about_the_board(machine, frame);
    case Event::error: return logic::explain_error(machine).message;
    case Event::end: break;
  }
  return machine.status() == Status::halted ? "The program called halt."
                                            : "No choice is left to go back to.";
}

std::string explain_outcome(const PrologSummary& summary, bool all) {
  switch (summary.status) {
    case Status::running: return "The query is not over yet.";
    case Status::solved:
      return all ? "Found " + counted(summary.counts.answers, "answer") + ", and there are no more."
                 : "Found an answer.";
    case Status::failed: return "The query has no answer.";
    case Status::halted: return "The program called halt.";
    case Status::stopped: return "Stopped before the end. The counts are those so far.";
    case Status::error:
    case Status::unreadable: break;
  }
  return summary.error ? summary.error->message : "";
}

}  // namespace detail
}  // namespace queens
