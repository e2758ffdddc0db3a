#include "logic/engine/database.hpp"

#include <map>

#include "logic/terms/errors.hpp"

namespace queens::logic {
namespace {

/// Turns a body into goals that are linked by `next`.
class BodyCompiler {
 public:
  BodyCompiler(Database& database, Heap& heap, Origin origin, const ReadTerm* source)
      : database_(database), heap_(heap), origin_(origin), source_(source) {}

  /// Returns the first goal, or nothing if a part of the body is a number.
  std::optional<std::uint32_t> compile(Cell body, std::uint32_t address) {
    const std::uint32_t first = schedule({body, address}, nowhere, nowhere);
    while (!tasks_.empty()) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      if (!compile(task)) return std::nullopt;
    }
    return first;
  }

 private:
  /// A part of the stored body, and the cell that holds it in the source.
  struct Part {
    Cell term;
    std::uint32_t address;
  };

  struct Task {
    Part part;
    std::uint32_t goal;       ///< The goal that the part begins with.
    std::uint32_t next;       ///< The one that follows it.
    std::uint32_t condition;  ///< The choice whose condition it lies in.
  };

  std::uint32_t add(const Goal& goal) {
    database_.goals.push(goal);
    return database_.goals.size() - 1;
  }

  std::uint32_t schedule(Part part, std::uint32_t next, std::uint32_t condition) {
    tasks_.push_back({part, add({}), next, condition});
    return tasks_.back().goal;
  }

  Part argument(Part part, std::uint32_t number) const {
    return {database_.code.argument(part.term, number),
            source_ == nullptr ? 0 : heap_[part.address].index() + 1 + number};
  }

  bool compile(const Task& task) {
    const Cell functor = database_.code.functor_of(task.part.term);
    if (functor == and_functor) {
      const std::uint32_t second = schedule(argument(task.part, 1), task.next, task.condition);
      tasks_.push_back({argument(task.part, 0), task.goal, second, task.condition});
    } else if (functor == or_functor) {
      compile_choice(task, argument(task.part, 0),
                     schedule(argument(task.part, 1), task.next, task.condition));
    } else if (functor == if_functor) {
      const Cell fail = heap_.atom("fail");
      const std::uint32_t predicate = database_.enter(heap_.functor_of(fail));
      compile_choice(task, task.part, add({.predicate = predicate, .term = fail}));
    } else if (origin_ == Origin::library && functor == Cell::functor(Atom::curly, 1)) {
      // The library shows this goal of its own in the trace.
      const Task inner{argument(task.part, 0), task.goal, task.next, task.condition};
      compile(inner);
      database_.goals[task.goal].traced = true;
    } else if (task.part.term.is_slot() || (functor && functor.name() > Atom::boxed_float)) {
      const Goal goal = simple_goal(task, functor);
      database_.goals[task.goal] = goal;
    } else {
      return false;
    }
    return true;
  }

  void compile_choice(const Task& task, Part first, std::uint32_t otherwise) {
    std::uint32_t next = nowhere;
    if (database_.code.functor_of(first.term) == if_functor) {
      const std::uint32_t then = schedule(argument(first, 1), task.next, task.condition);
      const std::uint32_t commit =
          add({.kind = Goal::Kind::commit, .next = then, .other = task.goal});
      next = schedule(argument(first, 0), commit, task.goal);
    } else {
      next = schedule(first, task.next, task.condition);
    }
    database_.goals[task.goal] = {.kind = Goal::Kind::choice, .next = next, .other = otherwise};
  }

  Goal simple_goal(const Task& task, Cell functor) {
    // What the library calls through a variable is the program's own goal.
    const bool from_library = origin_ == Origin::library && !task.part.term.is_slot();
    Goal goal{.traced = !from_library,
              .from_library = from_library,
              .next = task.next,
              .term = task.part.term,
              .span = source_ == nullptr ? Span{} : source_->span_at(task.part.address)};
    if (task.part.term.is_slot()) {
      goal.kind = Goal::Kind::variable;
      return goal;
    }
    goal.predicate = database_.enter(functor);
    if (functor == cut_functor) {
      goal.kind = Goal::Kind::cut;
      goal.other = task.condition;
    } else if (functor.arity() == 2) {
      recognise_arithmetic(goal, heap_.text(functor.name()));
    }
    return goal;
  }

  void recognise_arithmetic(Goal& goal, std::string_view name) const {
    const TermStore& code = database_.code;
    // In this order, a name's place spells out its bits for less, equal and greater.
    std::uint8_t accepts = 0;
    for (const std::string_view comparison : {"<", "=:=", "=<", ">", "=\\=", ">="}) {
      ++accepts;
      if (name != comparison) continue;
      goal.kind = Goal::Kind::comparison;
      goal.accepts = accepts;
      goal.sum.add(code, code.argument(goal.term, 0), 1);
      goal.sum.add(code, code.argument(goal.term, 1), -1);
    }
    if (name == "is") {
      goal.kind = Goal::Kind::assignment;
      goal.sum.add(code, code.argument(goal.term, 1), 1);
    }
  }

  Database& database_;
  Heap& heap_;
  Origin origin_;
  const ReadTerm* source_;
  std::vector<Task> tasks_;
};

Cell key_of(const TermStore& code, Cell head, std::uint32_t number) {
  if (number >= code.functor_of(head).arity()) return {};
  const Cell argument = code.argument(head, number);
  if (argument.is_slot()) return {};
  return argument.is_structure() ? code.functor_of(argument) : argument;
}

}  // namespace

std::uint32_t Database::enter(Cell functor) {
  const auto [entry, is_new] =
      numbers_.emplace(functor.bits(), static_cast<std::uint32_t>(predicates.size()));
  if (is_new) predicates.push_back({.functor = functor});
  return entry->second;
}

std::optional<std::uint32_t> Database::find(Cell functor) const {
  const auto entry = numbers_.find(functor.bits());
  return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<std::uint32_t> Database::compile(Heap& heap, Cell head, Cell body, Origin origin,
                                               const ReadTerm* source, std::uint32_t body_address) {
  const bool is_fact = !body;
  if (is_fact) body = Cell::atom(Atom::truth);
  std::vector<Cell> variables;
  const auto stored = code.add(heap, heap.compound(":-", {head, body}), &variables);
  if (!stored) return std::nullopt;

  Clause clause{.head = code.argument(stored->root, 0),
                .variables = stored->variables,
                .origin = origin,
                .body = code.argument(stored->root, 1)};
  clause.keys = {key_of(code, clause.head, 0), key_of(code, clause.head, 1)};
  if (!is_fact) {
    const auto first = BodyCompiler(*this, heap, origin, source).compile(clause.body, body_address);
    if (!first) {
      type_error(heap, "callable", body);
      return std::nullopt;
    }
    clause.first_goal = *first;
  }
  if (source != nullptr) {
    clause.span = source->span_at(source->address);
    clause.first_name = static_cast<std::uint32_t>(names.size());
    std::map<std::uint32_t, Atom> named;
    for (const auto& variable : source->variables) {
      named[variable.cell.index()] = heap.intern(variable.name);
    }
    for (const Cell variable : variables) {
      names.push_back(named.emplace(variable.index(), Atom::nil).first->second);
    }
  }
  clauses.push(clause);
  return clauses.size() - 1;
}

void Database::link(std::uint32_t clause, End end) {
  const std::uint32_t number = enter(code.functor_of(clauses[clause].head));
  Predicate& predicate = predicates[number];
  const bool library = clauses[clause].origin == Origin::library;
  std::uint32_t& first = library ? predicate.library_clause : predicate.first_clause;
  std::uint32_t& last = library ? predicate.last_library_clause : predicate.last_clause;
  predicate.in_program = predicate.in_program || !library;
  clauses[clause].born = ++generation;
  if (first == nowhere) {
    first = last = clause;
  } else if (end == End::front) {
    clauses[clause].next = first;
    first = clause;
  } else {
    clauses[last].next = clause;
    last = clause;
  }
  if (library) return;
  clauses[clause].is_put_first = end == End::front;
  if (predicate.living++ == 0 || end == End::front) predicate.first_living = clause;
  index_.add(*this, number, clause);
}

std::uint32_t Database::retract(std::uint32_t clause) {
  clauses[clause].died = ++generation;
  const std::uint32_t number = enter(code.functor_of(clauses[clause].head));
  Predicate& predicate = predicates[number];
  --predicate.living;
  while (predicate.living > 0 && !clauses[predicate.first_living].lives_in(generation)) {
    predicate.first_living = clauses[predicate.first_living].next;
  }
  return number;
}

void Database::tidy(std::uint32_t number, std::uint32_t oldest, std::uint32_t newest) {
  Predicate& predicate = predicates[number];
  index_.forget(number);
  predicate.last_clause = nowhere;
  for (std::uint32_t* link = &predicate.first_clause; *link != nowhere;) {
    Clause& clause = clauses[*link];
    if (clause.lives_in(generation) || (clause.born <= newest && clause.died > oldest)) {
      predicate.last_clause = *link;
      link = &clause.next;
      ++predicate.tidy_in;
    } else {
      *link = clause.next;
    }
  }
}

}  // namespace queens::logic
