#include "logic/engine/explain_limits.hpp"

#include <cstdlib>
#include <optional>
#include <vector>

#include "base/words.hpp"
#include "logic/engine/explain.hpp"

namespace queens::logic {
namespace {

/// A small goal's symbols from the left, with all variables alike.
std::optional<std::vector<Cell>> shape_of(const Heap& heap, Cell goal) {
  std::vector<Cell> symbols;
  for (std::vector<Cell> pending{goal}; !pending.empty();) {
    const Cell term = pending.back();
    pending.pop_back();
    symbols.push_back(term.is_variable() ? Cell() : term);
    if (!term.is_structure()) continue;
    symbols.back() = heap.functor_of(term);
    if (symbols.size() + symbols.back().arity() > 500) return std::nullopt;
    for (std::uint32_t left = symbols.back().arity(); left > 0; --left) {
      pending.push_back(heap.argument(term, left - 1));
    }
  }
  return symbols;
}

/// The nearest calls of the same predicate that a box lies in.
std::vector<Cell> earlier_calls(const Machine& machine, const Box& box) {
  std::vector<Cell> goals;
  std::uint32_t index = box.parent;
  for (int seen = 0; index != 0 && seen < 20; index = machine.box(index).parent, ++seen) {
    if (machine.box(index).predicate == box.predicate) goals.push_back(machine.box(index).term);
  }
  return goals;
}

/// Why an argument will never again be the number that a clause has there, or nothing.
std::string why_it_misses(Machine& machine, const Clause& clause, Cell goal, Cell earlier) {
  const Heap& heap = machine.heap();
  const TermStore& code = machine.database().code;
  for (std::uint32_t number = 0; number < heap.functor_of(goal).arity(); ++number) {
    const Cell wanted = code.argument(clause.head, number);
    const Cell now = heap.argument(goal, number);
    const Cell before = heap.argument(earlier, number);
    if (!wanted.is_small()) continue;
    const auto distance = [&](Cell term) { return std::abs(term.value() - wanted.value()); };
    const char* advice = nullptr;
    if (heap.is(now, "-", 2) || heap.is(now, "+", 2)) {
      advice = ": an argument is not worked out. Do that first with is.";
    } else if (now.is_small() && before.is_small() && distance(now) > distance(before)) {
      advice = ". If that clause is to end the recursion, give the others a test such as N > 0.";
    }
    if (advice != nullptr) {
      return " Argument " + std::to_string(number + 1) + " moves away from the base case " +
             as_written(machine, clause, clause.head) + advice;
    }
  }
  return "";
}

/// It blames the program only where it can tell that the recursion has no end.
std::string explain_growth(Machine& machine, const Box& box) {
  const std::string keeps =
      " This Prolog keeps every call, so that it can be traced and redone: it has no last-call "
      "optimisation. If the program is meant to go this far, raise max-memory, or loop with "
      "between/3 and fail.";
  if (box.depth < 1000) {
    if (machine.box_count() * std::uint64_t{400} > machine.job().max_bytes) {
      return ", with a proof of " + detail::with_commas(machine.box_count()) + " calls." + keeps;
    }
    return ". Look for a goal with endless answers, or raise max-memory.";
  }
  const std::string start = ", " + detail::with_commas(box.depth) + " calls deep";
  if (lacks_base_case(machine.database(), machine.database().predicates[box.predicate])) {
    return start + ". Every clause of it calls it again: a base case is missing.";
  }
  const std::vector<Cell> earlier = earlier_calls(machine, box);
  const auto shape = shape_of(machine.heap(), box.term);
  for (const Cell goal : earlier) {
    if (shape && shape_of(machine.heap(), goal) == shape) {
      return start +
             ". It calls itself with the same arguments, so it comes no nearer to a base case.";
    }
  }
  std::string miss;
  std::uint32_t number =
      earlier.empty() ? nowhere : machine.database().predicates[box.predicate].first_clause;
  for (; number != nowhere && miss.empty(); number = machine.database().clauses[number].next) {
    const Clause& clause = machine.database().clauses[number];
    if (!calls_itself(machine.database(), clause))
      miss = why_it_misses(machine, clause, box.term, earlier[0]);
  }
  const std::string goal = machine.write_goal(box, 50);
  return start + ", at " + goal + (goal.ends_with("...") ? "" : ".") +
         (miss.empty() ? keeps : miss);
}

}  // namespace

std::string explain_limit(Machine& machine, std::string_view what) {
  const std::uint32_t culprit = deepest_recursion(machine);
  const std::string name = predicate_in(machine, culprit);
  if (what == "inferences") {
    return "Gave up in " + name + " at the limit of " +
           detail::with_commas(machine.job().max_inferences) +
           " inferences. Look for a loop without end, or raise max-inferences.";
  }
  if (what == "output")
    return "The program has written more than 32 MiB. Look for a loop without end.";
  if (what != "memory") return "A term in " + name + " is too large to go through.";
  return name + " has used up the memory budget of " +
         detail::with_commas(machine.job().max_bytes >> 20U) + " MiB" +
         explain_growth(machine, machine.box(culprit));
}

}  // namespace queens::logic
