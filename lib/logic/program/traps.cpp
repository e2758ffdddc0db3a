#include "logic/program/traps.hpp"

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "logic/engine/explain.hpp"
#include "logic/syntax/missing_features.hpp"

namespace queens::logic {
namespace {

using detail::is_one_of;

bool is_operation(const Heap& heap, Cell term, std::string_view names) {
  return heap.is_compound(term) && heap.functor_of(term).arity() <= 2 &&
         is_one_of(heap.name_of(term), names);
}

/// `X-Y` and `X/Y` are also how Prolog writes pairs, so alone they prove nothing.
bool is_surely_arithmetic(const Heap& heap, Cell term) {
  if (is_operation(heap, term, "+ * // mod abs")) return true;
  return heap.is(term, "-", 2) && heap.argument(term, 0).is_variable() &&
         heap.argument(term, 1).is_small();
}

bool steps_from(const Heap& heap, Cell expression, Cell variable) {
  if (!is_operation(heap, expression, "+ -") || heap.functor_of(expression).arity() != 2)
    return false;
  const Cell step = heap.argument(expression, 1);
  return heap.argument(expression, 0) == variable && step.is_small() && step.value() != 0;
}

std::string arithmetic_trap(const Heap& heap, Cell goal) {
  if (heap.functor_of(goal).arity() != 2 || !is_operation(heap, goal, "= \\= == \\== is"))
    return "";
  const Cell left = heap.argument(goal, 0);
  const Cell right = heap.argument(goal, 1);
  if (heap.name_of(goal) == "is") {
    if (!left.is_variable() || !steps_from(heap, right, left)) return "";
    return "This can never hold: a variable keeps its value. Give the result a new name.";
  }
  const bool denies = heap.name_of(goal).starts_with('\\');
  const bool sure = is_surely_arithmetic(heap, left) || is_surely_arithmetic(heap, right);
  // `P = X-Y` is how pairs are made and taken apart. Any other use of a minus is suspect.
  const bool makes_pair = !denies && left.is_variable();
  if (!sure && (makes_pair || (!heap.is(left, "-", 2) && !heap.is(right, "-", 2)))) return "";
  std::string text =
      std::string(heap.name_of(goal)) +
      " looks at how two terms are built, and works nothing out: to it, 3-1 and 2 differ. ";
  if (makes_pair)
    return text + "To give a variable a value write is, and to compare values write =:=.";
  text +=
      denies ? "To compare values, write =\\= instead." : "To compare values, write =:= instead.";
  return sure ? text : text + " For pairs it is right.";
}

/// An argument of a library predicate that is a goal, and how many arguments the call adds to it.
struct GoalArgument {
  std::uint32_t number;
  std::uint32_t added;
};

std::vector<GoalArgument> goal_arguments(const Heap& heap, Cell functor) {
  if (functor.arity() == 0) return {};
  const std::string_view name = heap.text(functor.name());
  if (is_control(functor) || (name == "forall" && functor.arity() == 2)) return {{1, 0}, {0, 0}};
  if (is_one_of(name, "\\+ not once ignore catch time")) return {{0, 0}};
  if (is_one_of(name, "findall bagof setof aggregate_all ^") && functor.arity() > 1)
    return {{1, 0}};
  if (is_one_of(name, "call maplist foldl")) return {{0, functor.arity() - 1}};
  if (is_one_of(name, "include exclude partition")) return {{0, 1}};
  return {};
}

/// The first predicate that does not exist, in a stored goal or in the goals that it is given.
Cell unknown_in(const Heap& heap, const Database& database, Cell goal,
                std::set<std::uint64_t>& excused) {
  std::vector<std::pair<Cell, std::uint32_t>> pending{{goal, 0}};
  while (!pending.empty()) {
    const auto [term, added] = pending.back();
    pending.pop_back();
    const Cell written = database.code.functor_of(term);
    if (!written || written.name() <= Atom::boxed_float) continue;
    const Cell functor = Cell::functor(written.name(), written.arity() + added);
    const std::optional<std::uint32_t> number = database.find(functor);
    if (!is_control(functor) && !(number && database.predicates[*number].exists())) {
      if (excused.insert(functor.bits()).second) return functor;
    } else if (added == 0 && !database.predicates[number.value()].in_program) {
      for (const GoalArgument inner : goal_arguments(heap, functor)) {
        pending.emplace_back(database.code.argument(term, inner.number), inner.added);
      }
    }
  }
  return {};
}

/// The predicates that the program makes while it runs.
std::set<std::uint64_t> asserted_functors(const Heap& heap, const Database& database) {
  std::set<std::uint64_t> functors;
  for (std::uint32_t index = 0; index + 1 < database.code.size(); ++index) {
    const Cell cell = database.code[index];
    if (cell.tag() != Cell::Tag::functor || cell.arity() != 1) continue;
    const std::string_view name = heap.text(cell.name());
    if (!name.starts_with("assert") && name != "retractall") continue;
    Cell clause = database.code[index + 1];
    if (database.code.functor_of(clause) == rule_functor)
      clause = database.code.argument(clause, 0);
    functors.insert(database.code.functor_of(clause).bits());
  }
  return functors;
}

}  // namespace

void warn_of_goals(const Heap& heap, const ReadTerm& read, std::uint32_t address,
                   std::vector<Note>& notes) {
  std::vector<std::uint32_t> pending{address};
  while (!pending.empty()) {
    const std::uint32_t at = pending.back();
    pending.pop_back();
    const Cell goal = heap[at];
    if (const auto inside = goal_arguments(heap, heap.functor_of(goal)); !inside.empty()) {
      for (const GoalArgument inner : inside) {
        if (inner.added == 0) pending.push_back(goal.index() + 1 + inner.number);
      }
    } else if (std::string trap = arithmetic_trap(heap, goal); !trap.empty()) {
      notes.push_back({false, "unevaluated-arithmetic", read.span_at(at), std::move(trap)});
    } else if ((heap.is(goal, "write", 1) || heap.is(goal, "writeln", 1)) &&
               heap.is_list_cell(heap.argument(goal, 0)) &&
               read.span_at(heap.argument(goal, 0).index() + 1).empty()) {
      // The items of a list have no places of their own when it was written as a string.
      notes.push_back({false, "double-quotes", read.span_at(goal.index() + 1),
                       "Double quotes make a list of character codes, so this prints numbers. Use "
                       "single quotes."});
    }
  }
}

void warn_of_unknown_predicates(const Heap& heap, const Database& database,
                                const std::vector<std::uint32_t>& tasks,
                                std::vector<Note>& program_notes, std::vector<Note>& query_notes) {
  constexpr std::size_t most = 20;
  std::set<std::uint64_t> excused = asserted_functors(heap, database);
  const std::uint32_t first_of_query = database.clauses[tasks.back()].first_goal;
  std::set<std::uint32_t> directives;
  for (const std::uint32_t task : tasks) {
    if (task != tasks.back()) directives.insert(database.clauses[task].first_goal);
  }
  std::size_t count = 0;
  for (std::uint32_t number = 1; number < database.goals.size() && count < most; ++number) {
    const Goal& goal = database.goals[number];
    if (goal.kind != Goal::Kind::call || goal.span.empty() || directives.contains(number)) continue;
    const Cell unknown = unknown_in(heap, database, goal.term, excused);
    if (!unknown) continue;
    (number >= first_of_query ? query_notes : program_notes)
        .push_back(
            {false, "unknown-predicate", goal.span, explain_unknown(heap, database, unknown)});
    ++count;
  }
}

std::string why_no_head(const Heap& heap, const Database& database, Cell head) {
  if (!heap.is_callable(head))
    return "A clause begins with the name of a predicate, with a small letter.";
  const Cell functor = heap.functor_of(head);
  if (functor == list_functor) return "A list cannot be a clause.";
  const std::optional<std::uint32_t> number = database.find(functor);
  if (!number || !database.predicates[*number].is_reserved) return "";
  const std::string slip =
      "If this is a goal of the clause before, that must end in a comma, not a full stop.";
  if (is_control(functor))
    return "These goals belong to no clause: a head and :- are missing. " + slip;
  return write_indicator(heap, functor) + " is built in, and a program cannot define it. " + slip;
}

std::string why_no_module(const Heap& heap, Cell module) {
  if (!heap.is(module, "library", 1))
    return "This is ignored. " + std::string(missing_predicate("consult"));
  const Cell name = heap.argument(module, 0);
  const std::string_view text = name.is_atom() ? heap.name_of(name) : "";
  if (is_one_of(text, "lists apply between aggregate pairs writef statistics random dif"))
    return "";
  if (!missing_library(text).empty()) return std::string(missing_library(text));
  return "This library is not part of this Prolog, so the directive is ignored.";
}

}  // namespace queens::logic
