// A search fails at a great many goals, and rightly. The one to blame belongs to a predicate that
// has never succeeded at all, and was not called in order to fail.
#include "lab/prolog/no_answer.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "base/words.hpp"
#include "logic/engine/explain.hpp"
#include "logic/syntax/mistakes.hpp"
#include "logic/terms/scratch.hpp"
#include "logic/terms/walks.hpp"

namespace queens::detail {
namespace {

using logic::Box;
using logic::Cell;
using logic::Clause;
using logic::Event;
using logic::Goal;
using logic::Machine;
using logic::Predicate;

constexpr Budget replayed{.work = 500'000, .steps = 2'500'000};
constexpr std::size_t longest_term = 70;

/// Keeps a record of each of the program's predicates.
class Witness final : public logic::Follower {
 public:
  struct Record {
    bool has_succeeded = false;
    std::uint64_t unmatched_at = 0;  ///< The first step at which no clause matched.
    std::uint64_t deepest_at = 0;
    std::uint32_t depth = 0;
  };

  void opened(const Machine& machine, std::uint32_t index) override {
    const logic::Database& database = machine.database();
    const Box& box = machine.box(index);
    const std::uint32_t next = database.goals[box.goal].next;
    const bool decides =
        next != logic::nowhere && (database.goals[next].kind == Goal::Kind::commit ||
                                   database.goals[next].kind == Goal::Kind::cut);
    may_fail_.resize(std::max<std::size_t>(may_fail_.size(), index + std::size_t{1}));
    may_fail_[index] = decides || may_fail_[box.parent];
  }

  void resumed(std::uint32_t /*box*/) override {}
  void entered(const Machine& /*machine*/, std::uint32_t /*box*/) override {}

  void stepped(const Machine& machine) override {
    const Box& box = machine.box(machine.focus());
    const Predicate& predicate = machine.database().predicates[box.predicate];
    if (machine.focus() == 0 || !(predicate.in_program || box.predicate == not_unifiable)) return;
    Record& record = records[box.predicate];
    const std::uint64_t step = machine.progress().steps;
    if (machine.event() == Event::exit) record.has_succeeded = true;
    if (machine.event() != Event::fail) return;
    if (box.depth > record.depth)
      std::tie(record.deepest_at, record.depth) = std::pair(step, box.depth);
    const bool is_unmatched = box.clause == logic::nowhere || !predicate.in_program;
    if (is_unmatched && record.unmatched_at == 0 && !may_fail_[machine.focus()]) {
      record.unmatched_at = step;
    }
  }

  std::optional<std::uint32_t> not_unifiable;  ///< `\=`, which gets a record too.
  std::map<std::uint32_t, Record> records;

 private:
  std::vector<bool> may_fail_;  ///< By box: it is a condition, or lies inside one.
};

/// Holds the goal that a machine is failing against the heads of the program's clauses.
class Comparison {
 public:
  Comparison(Machine& machine, const SourceText& program)
      : machine_(machine),
        heap_(machine.heap()),
        database_(machine.database()),
        program_(program),
        goal_(machine.box(machine.focus()).term),
        predicate_(database_.predicates[machine.box(machine.focus()).predicate]) {}

  std::string explain() {
    const std::string name = write_indicator(heap_, predicate_.functor);
    const bool is_unmatched = machine_.box(machine_.focus()).clause == logic::nowhere;
    const std::string goal = machine_.write(goal_, {.longest = longest_term});
    const std::string start = is_unmatched ? "No clause matches " + goal + "."
                                           : name + " gets as far as " + goal + ", and never ends.";
    if (const Clause* const misspelt = under_another_name()) return start + misspelling(*misspelt);
    const Clause* const clause = is_unmatched ? nearest_clause() : nullptr;
    std::string text = start + (clause == nullptr ? "" : difference(*clause));
    if (predicate_.first_clause == logic::nowhere) return text + " " + name + " has none.";
    if (logic::lacks_base_case(database_, predicate_)) {
      text += " Every clause of " + name + " calls it again: a base case is missing.";
    }
    return text;
  }

 private:
  /// The numbers of the arguments that do not unify.
  std::vector<std::uint32_t> clashes(const Clause& clause) {
    const logic::Scratch scratch(heap_);
    const Cell head =
        database_.code.build(heap_, clause.head, heap_.new_variables(clause.variables));
    const std::uint32_t arity =
        std::min(heap_.functor_of(head).arity(), predicate_.functor.arity());
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 0; number < arity; ++number) {
      if (!unifies(heap_.argument(goal_, number), heap_.argument(head, number)))
        numbers.push_back(number);
    }
    return numbers;
  }

  /// Binds nothing if they do not.
  bool unifies(Cell one, Cell other) {
    const std::uint32_t trail_size = heap_.trail_size();
    if (heap_.unify(one, other)) return true;
    heap_.undo_to(trail_size);
    return false;
  }

  /// Of equals, a fact, as that is what a base case mostly is.
  const Clause* nearest_clause() {
    const Clause* nearest = nullptr;
    std::pair<std::size_t, bool> least;
    for (std::uint32_t number = predicate_.first_clause; number != logic::nowhere;) {
      const Clause& clause = database_.clauses[number];
      number = clause.next;
      if (!clause.lives_in(database_.generation)) continue;
      const std::pair distance(clashes(clause).size(), clause.first_goal != logic::nowhere);
      if (nearest == nullptr || distance < least)
        std::tie(nearest, least) = std::pair(&clause, distance);
    }
    return nearest;
  }

  /// A clause that would match, but for a slip in its name or an argument too many or too few.
  const Clause* under_another_name() {
    const std::string_view name = heap_.text(predicate_.functor.name());
    for (const Predicate& other : database_.predicates) {
      if (&other == &predicate_ || other.first_clause == logic::nowhere) continue;
      const Clause& clause = database_.clauses[other.first_clause];
      const std::string_view its = heap_.text(other.functor.name());
      const bool is_near = its == name ? clause.first_goal == logic::nowhere
                                       : other.functor.arity() == predicate_.functor.arity() &&
                                             !nearest(name, {its}).empty();
      if (is_near && clause.next == logic::nowhere && !is_called(other) &&
          (its == name || clashes(clause).empty())) {
        return &clause;
      }
    }
    return nullptr;
  }

  bool is_called(const Predicate& predicate) const {
    for (std::uint32_t number = 1; number < database_.goals.size(); ++number) {
      const Goal& goal = database_.goals[number];
      if (!goal.span.empty() && &database_.predicates[goal.predicate] == &predicate) return true;
    }
    return false;
  }

  std::string introduce(const Clause& clause) {
    const std::string head = logic::as_written(machine_, clause, clause.head);
    if (clause.span.empty()) return " The nearest clause is " + head;
    return " The nearest clause, on line " + std::to_string(program_.place(clause.span).line) +
           ", is " + head;
  }

  std::string misspelling(const Clause& clause) {
    const Cell functor = database_.code.functor_of(clause.head);
    if (functor.name() == predicate_.functor.name()) {
      return introduce(clause) + ": it has " + counted(functor.arity(), "argument") + ", not " +
             std::to_string(predicate_.functor.arity()) + ".";
    }
    return introduce(clause) + ": its name is spelt differently." +
           logic::hidden_difference(heap_.text(functor.name()), heap_.name_of(goal_));
  }

  std::string difference(const Clause& clause) {
    const std::vector<std::uint32_t> numbers = clashes(clause);
    if (numbers.empty()) return introduce(clause) + ": a constraint rules it out.";
    const std::string start = introduce(clause);
    const std::uint32_t frame = heap_.new_variables(clause.variables);
    logic::VariableNames names = machine_.variable_names();
    names.merge(logic::names_in(machine_, clause, frame));
    Cell given = goal_;
    Cell wanted = database_.code.build(heap_, clause.head, frame);
    // Down to the first two parts that cannot be made the same.
    for (int depth = 0; depth < 1000 && heap_.is_compound(given) &&
                        heap_.functor_of(given) == heap_.functor_of(wanted);
         ++depth) {
      std::uint32_t number = 0;
      while (number + 1 < heap_.functor_of(given).arity() &&
             unifies(heap_.argument(given, number), heap_.argument(wanted, number))) {
        ++number;
      }
      given = heap_.argument(given, number);
      wanted = heap_.argument(wanted, number);
    }
    const auto text = [&](Cell term) {
      return machine_.write(term, {.longest = longest_term / 2, .names = &names});
    };
    return start + ": in argument " + std::to_string(numbers[0] + 1) + " it has " + text(wanted) +
           " where the goal has " + text(given) + "." + advice(given, wanted);
  }

  std::string advice(Cell given, Cell wanted) const {
    if (given.is_atom() && wanted.is_atom()) {
      std::string hidden = logic::hidden_difference(heap_.name_of(wanted), heap_.name_of(given));
      if (!hidden.empty()) return hidden;
    }
    for (const auto& [term, other] : {std::pair{given, wanted}, {wanted, given}}) {
      const std::string_view name = term.is_atom() ? heap_.name_of(term) : "";
      if (name.empty() || name[0] < 'a' || name[0] > 'z' || other.is_atom()) continue;
      return " " + std::string(name) +
             " is an atom. A variable begins with a capital: " + capitalised(std::string(name)) +
             ".";
    }
    return "";
  }

  Machine& machine_;
  logic::Heap& heap_;
  const logic::Database& database_;
  const SourceText& program_;
  Cell goal_;
  const Predicate& predicate_;
};

}  // namespace

std::string explain_no_answer(Machine replay, const SourceText& program) {
  const Machine::Mark start = replay.mark();
  Witness witness;
  witness.not_unifiable = replay.database().find(Cell::functor(replay.heap().intern("\\="), 2));
  logic::Watch watch{.follower = &witness};
  replay.advance(replayed, watch);

  // One that can never succeed comes first. Of those, the earliest to fail is the innermost.
  std::optional<std::pair<bool, std::uint64_t>> culprit;
  for (const auto& [number, record] : witness.records) {
    const bool could_succeed =
        !logic::lacks_base_case(replay.database(), replay.database().predicates[number]);
    const std::uint64_t step =
        record.unmatched_at > 0 || could_succeed ? record.unmatched_at : record.deepest_at;
    if (record.has_succeeded || step == 0 || (could_succeed && !replay.finished())) continue;
    if (!culprit || std::pair(could_succeed, step) < *culprit) culprit = {could_succeed, step};
  }
  if (!culprit) return "";
  replay.restore(start);
  replay.advance({.steps = culprit->second});
  const Box& box = replay.box(replay.focus());
  if (box.predicate != witness.not_unifiable) return Comparison(replay, program).explain();
  if (logic::variables_of(replay.heap(), box.term).empty()) return "";
  return replay.write_goal(box, longest_term) +
         " fails, as its sides can still be made equal. To keep them apart, write " +
         (replay.heap().has_constraints ? "#\\=" : "dif/2") + ", or give them values first.";
}

}  // namespace queens::detail
