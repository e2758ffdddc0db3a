#include "logic/engine/explain.hpp"

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "logic/engine/explain_limits.hpp"
#include "logic/syntax/missing_features.hpp"
#include "logic/terms/scratch.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {
namespace {

constexpr std::size_t longest_term = 80;

std::string describe_type(std::string_view type) {
  for (const auto& [name, words] :
       {std::pair<std::string_view, std::string_view>{"callable", "a goal"},
        {"atomic", "an atom or a number"},
        {"compound", "a compound term"},
        {"clpfd_expression", "an integer, a variable or arithmetic on them"},
        {"clpfd_reifiable_expression", "a constraint or a truth value"},
        {"clpfd_domain", "a domain such as 1..8"},
        {"labeling_option", "an option such as ff or down"},
        {"consistent_labeling_options", "options that agree"},
        {"pair", "a pair such as Key-Value"},
        {"predicate_indicator", "a predicate such as queen/2"},
        {"not_less_than_zero", "an integer from 0 up"},
        {"not_less_than_one", "an integer from 1 up"}}) {
    if (type == name) return std::string(words);
  }
  std::string words(type);
  std::replace(words.begin(), words.end(), '_', ' ');
  return (words.find_first_of("aeiou") == 0 ? "an " : "a ") + words;
}

class Explainer {
 public:
  explicit Explainer(Machine& machine)
      : machine_(machine), heap_(machine.heap()), database_(machine.database()) {}

  Explanation explain(Cell ball) {
    if (heap_.is(ball, "error", 2) && heap_.is_callable(heap_.argument(ball, 0))) {
      result_.message = explain_kind(heap_.argument(ball, 0));
    }
    if (result_.message.empty()) {
      result_.message = "The program threw " + shown(ball) + ", and no catch/3 caught it.";
    }
    return result_;
  }

 private:
  std::string shown(Cell term) const { return machine_.write(term, {.longest = longest_term}); }

  std::string goal() const {
    const std::uint32_t box = called_by_program(machine_);
    return box == 0 ? "the query" : machine_.write_goal(machine_.box(box), longest_term);
  }

  std::string explain_kind(Cell kind) {
    const std::string_view name = heap_.name_of(kind);
    const std::uint32_t arity = heap_.functor_of(kind).arity();
    if (name == "instantiation_error") return explain_unbound();
    if (arity == 0) return "";
    const std::string what = machine_.write(heap_.argument(kind, 0), {.longest = longest_term});
    const Cell culprit = heap_.argument(kind, arity - 1);
    if (name == "type_error" && what == "evaluable") return explain_not_evaluable(culprit);
    if (name == "type_error" && what == "integer" && only_unifies()) {
      return "A variable with a domain can only be an integer, and here it would be " +
             shown(culprit) + ".";
    }
    if (name == "type_error" || name == "domain_error") {
      return goal() + " needs " + describe_type(what) + ", but was given " + shown(culprit) + "." +
             advice_on(what, culprit);
    }
    if (name == "existence_error" && functor_named(culprit)) {
      return explain_unknown(heap_, database_, functor_named(culprit));
    }
    if (name == "evaluation_error") return goal() + explain_evaluation(what);
    if (name == "permission_error") return explain_permission(culprit);
    if (name == "resource_error") return explain_limit(machine_, what);
    if (name == "format_error") return "The format does not fit its arguments: " + what + ".";
    if (name == "existence_error" && what == "variable") {
      return "The global variable " + shown(culprit) +
             " has no value. Give it one with nb_setval/2.";
    }
    if (name == "syntax_error") return explain_syntax(culprit);
    if (name != "representation_error") return "";
    if (what != "acyclic_term") return goal() + " was given something that is no " + what + ".";
    return "A term in " + predicate_in(machine_, called_by_program(machine_)) +
           " contains itself, as after X = f(X), so it has no end.";
  }

  bool is_at(std::string_view name, std::uint32_t arity) const {
    return heap_.is(machine_.box(machine_.focus()).term, name, arity);
  }

  /// For the usual slips with constraints.
  std::string advice_on(std::string_view type, Cell culprit) const {
    if (is_at("in", 2) && heap_.is_list_cell(culprit)) return " For a list, write ins.";
    return type == "clpfd_expression" && heap_.is(culprit, "/", 2)
               ? " To divide integers, write //."
               : "";
  }

  bool only_unifies() const {
    return machine_.box(machine_.focus()).clause != nowhere || is_at("=", 2) || is_at("\\=", 2);
  }

  std::string explain_syntax(Cell cause) const {
    if (!cause.is_atom() || heap_.is(cause, "illegal_number", 0)) {
      return goal() + " was given a text that is not a number.";
    }
    return goal() + " cannot read its input. " + std::string(heap_.name_of(cause));
  }

  /// For a term such as `member/2`.
  Cell functor_named(Cell indicator) const {
    if (!heap_.is(indicator, "/", 2)) return {};
    const Cell name = heap_.argument(indicator, 0);
    const Cell arity = heap_.argument(indicator, 1);
    if (!name.is_atom() || !arity.is_small()) return {};
    return Cell::functor(name.name(), static_cast<std::uint32_t>(arity.value()));
  }

  std::string explain_unbound() {
    if ((is_at("$need_finite", 1) || is_at("ins", 2)) &&
        heap_.argument(machine_.box(machine_.focus()).term, 0).is_variable()) {
      return goal() + " needs a list of variables. For a single one, write " +
             (is_at("ins", 2) ? "in." : "it in [ ].");
    }
    if (is_at("$need_finite", 1)) {
      return goal() +
             " can only try the values of a finite domain. Give each variable one first, as by Qs "
             "ins 1..8.";
    }
    const std::uint32_t index = written_in_source(machine_);
    if (index == 0) return goal() + " needs a value where it has a variable.";
    const Box& box = machine_.box(index);
    const Goal& goal = database_.goals[box.goal];
    const bool assigns = goal.kind == Goal::Kind::assignment;
    const bool needs_right =
        assigns || (index == machine_.focus() && goal.kind == Goal::Kind::call &&
                    (is_at("in", 2) || is_at("ins", 2)));
    find_unbound(needs_right ? database_.code.argument(goal.term, 1) : goal.term,
                 machine_.box(box.parent));
    const bool several = result_.unbound.size() > 1;
    std::string text =
        result_.unbound.empty()
            ? "A variable"
            : detail::listed({result_.unbound.begin(), result_.unbound.end()}, "and");
    text += several ? " have no value yet" : " has no value yet";
    text += ", so " +
            as_written(machine_, database_.clauses[machine_.box(box.parent).clause], goal.term);
    const bool calculates = assigns || goal.kind == Goal::Kind::comparison;
    text += calculates ? " cannot be worked out. Arithmetic does not solve for unknowns. "
                       : " cannot run. ";
    if (calculates && blames_constrained_)
      return text + "Constraints do: write #=, #\\= or #< instead.";
    return text + "Goals run from left to right, so whatever gives " +
           (several ? "them values" : "it a value") + " must come earlier.";
  }

  /// The variables of a stored term that are unbound, or hold an unbound one, in `caller`'s frame.
  void find_unbound(Cell term, const Box& caller) {
    const Clause& clause = database_.clauses[caller.clause];
    const std::uint32_t cells = term.is_structure() ? term.extent() : 1;
    std::vector<std::uint32_t> slots;
    for (std::uint32_t offset = 0; offset < cells; ++offset) {
      const Cell cell = term.is_structure() ? database_.code[term.index() + offset] : term;
      if (cell.is_slot()) slots.push_back(cell.index());
    }
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    for (const std::uint32_t slot : slots) {
      const Atom name = database_.names[clause.first_name + slot];
      const std::vector<Cell> variables = variables_of(heap_, heap_[caller.frame + slot]);
      if (name != Atom::nil && result_.unbound.size() < 8 && !variables.empty()) {
        blames_constrained_ = blames_constrained_ || variables[0].is_constrained();
        result_.unbound.emplace_back(heap_.text(name));
      }
    }
  }

  std::string explain_not_evaluable(Cell culprit) const {
    const Cell functor = functor_named(culprit);
    if (!functor) return "";
    const std::string_view name = heap_.text(functor.name());
    const std::string start = goal() + " cannot be worked out: ";
    if (functor == list_functor || functor.name() == Atom::nil)
      return start + "a list is no number.";
    if (!missing_predicate(name).empty()) return start + std::string(missing_predicate(name));
    if (name == "end_of_file") return start + "end_of_file is no number.";
    if (functor.arity() > 0)
      return start + write_indicator(heap_, functor) + " is no arithmetic function.";
    return start + write_atom(name) +
           " is an atom, not a number. A variable begins with a capital.";
  }

  static std::string explain_evaluation(std::string_view what) {
    if (what == "zero_divisor") return " divides by zero.";
    if (what == "int_overflow") return " gives a result too large for an integer of 64 bits.";
    return what == "float_overflow" ? " gives a result too large for a float."
                                    : " has no defined result.";
  }

  std::string explain_permission(Cell culprit) const {
    const Cell functor = functor_named(culprit);
    const auto number = functor ? database_.find(functor) : std::nullopt;
    if (!number) return goal() + " may not change " + shown(culprit) + ".";
    const std::string name = write_indicator(heap_, functor);
    if (!database_.predicates[*number].in_program)
      return name + " is built in, and cannot be changed.";
    return name + " is fixed by the program's text. To change it while it runs, put :- dynamic " +
           name + ". before its clauses.";
  }

  Machine& machine_;
  Heap& heap_;
  const Database& database_;
  Explanation result_;
  bool blames_constrained_ = false;
};

std::uint32_t innermost(const Machine& machine, auto wanted) {
  std::uint32_t index = machine.focus();
  while (index != 0 && !wanted(machine.box(index))) index = machine.box(index).parent;
  return index;
}

bool is_programs_own(const Machine& machine, const Box& box) {
  const Goal& goal = machine.database().goals[box.goal];
  // In a directive no box is traced, so there the goal's kind has to tell.
  return box.traced || (goal.traced && goal.kind != Goal::Kind::variable);
}

}  // namespace

Explanation explain_error(Machine& machine) {
  Explanation explanation = Explainer(machine).explain(machine.uncaught());
  if (machine.has_lacked_input()) explanation.message += " " + std::string(lack_of_input);
  return explanation;
}

std::string explain_unknown(const Heap& heap, const Database& database, Cell functor) {
  const std::string_view name = heap.text(functor.name());
  const std::string text = "There is no predicate " + write_indicator(heap, functor) + ".";
  std::vector<std::string_view> names;
  std::map<std::string_view, Cell> functors;
  // The program's own come first, as the likelier meaning.
  for (const bool own : {true, false}) {
    for (const Predicate& known : database.predicates) {
      const std::string_view other = heap.text(known.functor.name());
      if (!known.exists() || known.in_program != own || other.starts_with('$')) continue;
      if (functors.emplace(other, known.functor).second) names.push_back(other);
      if (known.functor.arity() == functor.arity()) functors[other] = known.functor;
    }
  }
  if (const auto same = functors.find(name); same != functors.end()) {
    return text + " There is " + write_indicator(heap, same->second) + ": count the arguments.";
  }
  if (!missing_predicate(name).empty()) return text + " " + std::string(missing_predicate(name));
  const std::string_view near = detail::nearest(name, names);
  return near.empty() ? text
                      : text + " Did you mean " + write_indicator(heap, functors[near]) + "?";
}

bool calls_itself(const Database& database, const Clause& clause) {
  const Cell functor = database.code.functor_of(clause.head);
  for (std::uint32_t number = clause.first_goal; number != nowhere;) {
    const Goal& goal = database.goals[number];
    if (goal.kind == Goal::Kind::choice) return false;
    if (goal.kind == Goal::Kind::call && database.predicates[goal.predicate].functor == functor)
      return true;
    number = goal.next;
  }
  return false;
}

bool lacks_base_case(const Database& database, const Predicate& predicate) {
  std::uint32_t number = predicate.first_clause;
  while (number != nowhere && calls_itself(database, database.clauses[number]))
    number = database.clauses[number].next;
  return number == nowhere && predicate.first_clause != nowhere;
}

VariableNames names_in(Machine& machine, const Clause& clause, std::uint32_t frame) {
  VariableNames names;
  for (std::uint32_t slot = 0; slot < clause.variables && !clause.span.empty(); ++slot) {
    const Atom name = machine.database().names[clause.first_name + slot];
    names[frame + slot] = name == Atom::nil ? "_" : machine.heap().text(name);
  }
  return names;
}

std::string as_written(Machine& machine, const Clause& clause, Cell term) {
  Heap& heap = machine.heap();
  const Scratch scratch(heap);
  const std::uint32_t frame = heap.new_variables(clause.variables);
  const VariableNames names = names_in(machine, clause, frame);
  return write_term(heap, machine.database().operators,
                    machine.database().code.build(heap, term, frame),
                    {.longest = longest_term, .names = &names});
}

std::string predicate_in(Machine& machine, std::uint32_t box) {
  if (box == 0) return "the query";
  return write_indicator(machine.heap(),
                         machine.database().predicates[machine.box(box).predicate].functor);
}

std::uint32_t called_by_program(const Machine& machine) {
  return innermost(machine, [&](const Box& box) { return is_programs_own(machine, box); });
}

std::uint32_t written_in_source(const Machine& machine) {
  return innermost(
      machine, [&](const Box& box) { return !machine.database().goals[box.goal].span.empty(); });
}

std::uint32_t deepest_recursion(const Machine& machine) {
  std::map<std::uint32_t, int> occurrences;
  std::uint32_t best = called_by_program(machine);
  int seen = 0;
  for (std::uint32_t index = best; index != 0 && seen < 200; index = machine.box(index).parent) {
    const Box& box = machine.box(index);
    if (!is_programs_own(machine, box)) continue;
    ++seen;
    // One of the program's own predicates says more than the built-in that it was in just then.
    const int weight = machine.database().predicates[box.predicate].in_program ? 20 : 1;
    const int count = occurrences[box.predicate] += weight;
    if (count > occurrences[machine.box(best).predicate]) best = index;
  }
  return best;
}

std::vector<Binding> bindings_of(Machine& machine, std::uint32_t box) {
  const Clause& clause = machine.database().clauses[machine.box(box).clause];
  Heap& heap = machine.heap();
  std::vector<Binding> bindings;
  for (std::uint32_t slot = 0; slot < clause.variables && !clause.span.empty(); ++slot) {
    const Atom name = machine.database().names[clause.first_name + slot];
    if (name == Atom::nil || bindings.size() == 100) continue;
    const Cell value = heap.deref(heap[machine.box(box).frame + slot]);
    bindings.push_back({std::string(heap.text(name)),
                        machine.write(value, {.priority = 999, .longest = 300}),
                        value.is_variable()});
  }
  return bindings;
}

std::string_view port_name(Event port) {
  if (port == Event::call) return "Call";
  if (port == Event::exit) return "Exit";
  return port == Event::redo ? "Redo" : "Fail";
}

}  // namespace queens::logic
