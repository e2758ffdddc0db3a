#include "lab/prolog/pruning.hpp"

#include <algorithm>
#include <optional>

#include "base/words.hpp"
#include "logic/constraints/reports.hpp"
#include "logic/constraints/solver.hpp"
#include "logic/terms/walks.hpp"

namespace queens::detail {
namespace {

using logic::Box;
using logic::Cell;
using logic::Domain;
using logic::Event;
using logic::Heap;
using logic::Machine;
using logic::Narrowing;

constexpr std::size_t most_listed = 60;
constexpr std::size_t longest_constraint = 60;

bool is_constraint(Machine& machine, const Box& box) {
  return !machine.database().predicates[box.predicate].in_program &&
         logic::constraint_for(machine.heap(), box.term) != nullptr;
}

/// The size of the trail at the port before, where the boxes tell it.
std::optional<std::uint32_t> start_of_step(const Machine& machine) {
  const Box& box = machine.box(machine.focus());
  if (machine.event() == Event::call) {
    const Box& caller = machine.box(box.parent);
    const bool follows_head = machine.database().clauses[caller.clause].first_goal == box.goal;
    return follows_head && caller.traced ? std::optional(caller.trail) : std::nullopt;
  }
  if (machine.event() != Event::exit) return std::nullopt;
  for (std::uint32_t index = machine.focus() + 1; index < machine.box_count(); ++index) {
    if (machine.box(index).traced) return std::nullopt;
  }
  return box.trail;
}

struct DeadEnd {
  Cell cause;               ///< Empty if a domain itself has refused a value.
  std::string with_values;  ///< The cause as it stood when it failed.
};

/// Nothing if the goal holds after all: it has failed only for want of a second answer.
std::optional<DeadEnd> fail_again(Machine& machine) {
  constexpr int most_slices = 400;
  Heap& heap = machine.heap();
  const Box& box = machine.box(machine.focus());
  logic::Agenda agenda;
  logic::Store store(heap, agenda);
  auto outcome = logic::Outcome::done;
  if (is_constraint(machine, box)) {
    outcome = logic::waits_if(logic::post(store, box.term));
  } else if (heap.is(box.term, "=", 2)) {
    const bool unifies = heap.unify(heap.argument(box.term, 0), heap.argument(box.term, 1));
    if (unifies) outcome = logic::Outcome::waits;
  }
  for (int slice = 0; outcome == logic::Outcome::waits && slice < most_slices; ++slice) {
    heap.effort = 0;
    outcome = logic::propagate(store, agenda).outcome;
  }
  logic::abandon(heap, agenda);
  if (outcome == logic::Outcome::fails) {
    return DeadEnd{store.cause,
                   store.cause ? machine.write(store.cause, {.longest = longest_constraint}) : ""};
  }
  heap.undo_to(box.trail);
  return std::nullopt;
}

/// Works while the heap is as it was before the step, when the variables still had their names.
class Narrator {
 public:
  Narrator(Machine& machine, logic::VariableNames later_names)
      : machine_(machine), heap_(machine.heap()), names_(machine.variable_names()) {
    names_.merge(later_names);
  }

  Pruning tell(std::vector<Narrowing> narrowings, const std::optional<DeadEnd>& dead_end) {
    // The solver's own variables for the parts of a goal are younger than that goal.
    std::erase_if(narrowings, [&](const Narrowing& one) {
      return one.cause && heap_.deref(one.variable).index() > one.cause.index();
    });
    Pruning pruning;
    for (const Narrowing& one : narrowings) {
      if (pruning.removals.size() == most_listed) break;
      pruning.removals.push_back({one.cause ? text(one.cause) : "The binding", effect(one)});
    }
    pruning.further = narrowings.size() - pruning.removals.size();
    pruning.sentence = dead_end ? failure(*dead_end, narrowings) : success(narrowings);
    // At its Exit, such a goal reads 1=1.
    const Cell goal = machine_.box(machine_.focus()).term;
    if (machine_.event() == Event::exit && heap_.is(goal, "=", 2) && !pruning.sentence.empty()) {
      pruning.sentence = "Now " + text(goal) + ". " + pruning.sentence;
    }
    return pruning;
  }

 private:
  std::string text(Cell term) const {
    return machine_.write(term, {.longest = longest_constraint, .names = &names_});
  }

  std::string text(const Domain& domain) const {
    std::vector<std::string> values;
    for (const logic::Interval part : domain.parts()) {
      if (part.low != part.high || values.size() == 4) return text(domain_term(heap_, domain));
      values.push_back(std::to_string(part.low));
    }
    return listed({values.begin(), values.end()}, "and");
  }

  std::string subject(Cell cause) const {
    if (!cause) return "The binding";
    return cause == machine_.box(machine_.focus()).term ? "It" : text(cause);
  }

  std::string effect(const Narrowing& one) const {
    const std::string name = text(one.variable);
    if (one.after.empty()) return "leaves no value for " + name;
    const Domain gone = one.before & ~one.after;
    const auto [low, high] = one.after.parts().front();
    const bool fixes = one.after.parts().size() == 1 && low == high;
    // Nothing is gone if an endless domain now ends at the very last integer.
    if (gone.empty() || gone.parts().front().low == logic::inf ||
        gone.parts().back().high == logic::sup) {
      return fixes ? "makes " + name + " " + text(one.after)
                   : "limits " + name + " to " + text(domain_term(heap_, one.after));
    }
    return "removes " + text(gone) + " from " + name +
           (fixes ? ", which leaves " + text(one.after) : "");
  }

  std::string success(const std::vector<Narrowing>& narrowings) const {
    if (narrowings.empty()) return "";
    const std::string first = subject(narrowings[0].cause) + " " + effect(narrowings[0]);
    if (narrowings.size() == 1) return first + ".";
    if (narrowings.size() > 2) {
      return first + ", and " + with_commas(narrowings.size() - 1) + " more removals follow.";
    }
    return first + ". " + subject(narrowings[1].cause) + " " + effect(narrowings[1]) + ".";
  }

  std::string failure(const DeadEnd& dead_end, const std::vector<Narrowing>& narrowings) const {
    if (!dead_end.cause) return "The domain does not allow that value.";
    const std::string who = subject(dead_end.cause);
    const std::string start = who == "It" ? who : "Then " + who;
    const bool empties = !narrowings.empty() && narrowings.back().after.empty();
    if (empties) return start + " " + effect(narrowings.back()) + ": a dead end.";
    if (dead_end.with_values != text(dead_end.cause)) {
      return start + " comes to " + dead_end.with_values + ", which cannot hold: a dead end.";
    }
    return start + " cannot hold with the values that are left: a dead end.";
  }

  Machine& machine_;
  Heap& heap_;
  logic::VariableNames names_;
};

Position squares_taken(const Heap& heap, const std::vector<Narrowing>& narrowings,
                       const PrologBoard& board) {
  Position squares;
  for (const Narrowing& one : narrowings) {
    const Cell variable = heap.deref(one.variable);
    for (const OpenColumn& open : board.open_columns) {
      for (int row = 0; open.row == variable && row < board.marks.n; ++row) {
        if (one.before.contains(row + board.base) && !one.after.contains(row + board.base)) {
          squares.push_back({open.column, row});
        }
      }
    }
  }
  return squares;
}

}  // namespace

Pruning describe_pruning(Machine& machine, const BoardHints& hints) {
  Heap& heap = machine.heap();
  const Box& box = machine.box(machine.focus());
  if (!heap.has_constraints && !is_constraint(machine, box)) return {};
  if (machine.event() == Event::redo && machine.database().goals[box.goal].from_library) {
    const std::vector<Heap::Change> changes = heap.take_back_to(box.trail);
    const std::string choice = machine.write_goal(box, longest_constraint);
    heap.redo(changes);
    return {{}, 0, {}, "Labelling takes back " + choice + ", with all that followed from it."};
  }
  const auto dead_end = machine.event() == Event::fail ? fail_again(machine) : std::nullopt;
  const std::optional<std::uint32_t> start = dead_end ? box.trail : start_of_step(machine);
  if (!start) return {};

  logic::VariableNames later_names = machine.variable_names();
  const std::vector<Heap::Change> changes = heap.take_back_to(*start);
  const std::vector<Narrowing> narrowings = logic::narrowings_in(heap, changes);
  Pruning pruning = Narrator(machine, std::move(later_names)).tell(narrowings, dead_end);
  if (!narrowings.empty())
    pruning.removed = squares_taken(heap, narrowings, find_board(machine, hints));
  heap.redo(changes);

  if (pruning.sentence.empty() && machine.event() == Event::exit && is_constraint(machine, box) &&
      !logic::variables_of(heap, box.term).empty()) {
    pruning.sentence = "It removes nothing yet, and waits for its variables.";
  }
  return pruning;
}

std::vector<std::string> describe_domains(Machine& machine) {
  Heap& heap = machine.heap();
  if (!heap.has_constraints) return {};
  std::vector<Cell> terms;
  for (std::uint32_t slot = 0; slot < machine.database().clauses[machine.box(0).clause].variables;
       ++slot) {
    terms.push_back(heap[slot]);
  }
  if (machine.focus() != 0) terms.push_back(machine.goal_term(machine.box(machine.focus())));
  const logic::VariableNames names = machine.variable_names();
  const logic::Domains domains(heap);
  std::vector<std::string> texts;
  for (const Cell variable : logic::variables_of(heap, heap.list(terms))) {
    if (!domains.has_domain(variable) || texts.size() == most_listed) continue;
    const Cell goal = heap.compound("in", {variable, domain_term(heap, domains.domain(variable))});
    texts.push_back(machine.write(goal, {.longest = 120, .names = &names}));
  }
  return texts;
}

}  // namespace queens::detail
