#include "logic/builtins/builtins.hpp"
#include "logic/terms/head_matcher.hpp"

namespace queens::logic {
namespace {

struct Parts {
  Cell head;
  Cell body;  ///< Empty for a fact.
};

Parts parts_of(const Heap& heap, Cell clause) {
  if (heap.functor_of(clause) != rule_functor) return {clause, {}};
  return {heap.argument(clause, 0), heap.argument(clause, 1)};
}

bool may_change(Heap& heap, const Predicate& predicate) {
  const bool is_static = predicate.is_reserved || (predicate.in_program && !predicate.is_dynamic);
  return !is_static ||
         permission_error(heap, "modify", "static_procedure", heap.indicator(predicate.functor));
}

bool make_dynamic(Heap& heap, Database& database, Cell functor) {
  Predicate& predicate = database.predicates[database.enter(functor)];
  if (!may_change(heap, predicate)) return false;
  predicate.in_program = predicate.is_dynamic = true;
  return true;
}

/// `'$dynamic'(Head)`.
bool make_head_dynamic(Call& call) {
  if (!call.heap.is_callable(call[0])) return type_error(call.heap, "callable", call[0]);
  return make_dynamic(call.heap, call.machine.edit_database(), call.heap.functor_of(call[0]));
}

template <Database::End end>
bool add_clause(Call& call) {
  Heap& heap = call.heap;
  auto [head, body] = parts_of(heap, call[0]);
  if (!heap.is_callable(head)) return type_error(heap, "callable", head);
  Database& database = call.machine.edit_database();
  if (!make_dynamic(heap, database, heap.functor_of(head))) return false;
  if (body == Cell::atom(Atom::truth)) body = {};
  const std::optional<std::uint32_t> clause = database.compile(heap, head, body, Origin::running);
  if (clause) database.link(*clause, end);
  return clause.has_value();
}

/// Finds the next clause that unifies, and leaves its number in the box.
bool next_clause(Call& call, Cell head, Cell body, bool to_change) {
  Heap& heap = call.heap;
  if (!heap.is_callable(head)) return type_error(heap, "callable", head);
  const Database& database = call.machine.database();
  const std::optional<std::uint32_t> number = database.find(heap.functor_of(head));
  if (!number) return false;
  const Predicate& predicate = database.predicates[*number];
  if (to_change && !may_change(heap, predicate)) return false;
  if (predicate.is_reserved) {
    return permission_error(heap, "access", "private_procedure", heap.indicator(predicate.functor));
  }

  Box& box = call.machine.current_box();
  if (!call.again) box.generation = database.generation;
  const auto step = [&] { box.clause = database.candidate(*number, heap, head, box.clause); };
  for (step(); box.clause != nowhere; step(), ++heap.effort) {
    const Clause& clause = database.clauses[box.clause];
    if (!clause.lives_in(box.generation) || (to_change && !clause.lives_in(database.generation))) {
      continue;
    }
    const std::uint32_t frame = heap.size();
    if (HeadMatcher::match(heap, database.code, {clause.head, clause.variables}, head) &&
        heap.unify(body, database.code.build(heap, clause.body, frame))) {
      if (clause.next != nowhere) call.offer_another();
      return true;
    }
    heap.undo_to(box.trail);
    heap.shrink_to(frame);
  }
  return false;
}

bool retract(Call& call) {
  const auto [head, body] = parts_of(call.heap, call[0]);
  if (!next_clause(call, head, body ? body : Cell::atom(Atom::truth), true)) return false;
  return call.machine.once_accepted(call, [](Call& accepted) {
    accepted.machine.retract(accepted.machine.current_box().clause);
    return true;
  });
}

/// `'$predicates'(Name/Arity, Indicators)` gives those of the program that have that name.
bool list_predicates(Call& call) {
  Heap& heap = call.heap;
  const bool is_pair = heap.is(call[0], "/", 2);
  const Cell name = is_pair ? heap.argument(call[0], 0) : call[0];
  const Cell arity = is_pair ? heap.argument(call[0], 1) : call[0];
  if (!(name.is_variable() || name.is_atom()) || !(arity.is_variable() || arity.is_small())) {
    return type_error(heap, "predicate_indicator", call[0]);
  }
  std::vector<Cell> indicators;
  for (const Predicate& predicate : call.machine.database().predicates) {
    const Atom its = predicate.functor.name();
    if (predicate.in_program &&
        (name.is_variable() ? !heap.text(its).starts_with('$') : name.name() == its)) {
      indicators.push_back(heap.indicator(predicate.functor));
    }
    ++heap.effort;
  }
  return call.unify(1, heap.list(indicators));
}

/// The items of a list, of a sequence with commas, or the one term.
std::optional<std::vector<Cell>> items_of(Heap& heap, Cell term) {
  if (heap.is_list_cell(term)) return need_list(heap, term);
  std::vector<Cell> items;
  WalkGuard guard(heap, term);
  for (; heap.functor_of(term) == and_functor; term = heap.argument(term, 1)) {
    if (!guard.allow(3)) return std::nullopt;
    items.push_back(heap.argument(term, 0));
  }
  items.push_back(term);
  return items;
}

}  // namespace

bool declare_dynamic(Heap& heap, Database& database, Cell indicators) {
  for (const Cell item : items_of(heap, indicators).value_or(std::vector<Cell>())) {
    if (!heap.is(item, "/", 2)) return type_error(heap, "predicate_indicator", item);
    const Cell name = heap.argument(item, 0);
    const Cell arity = heap.argument(item, 1);
    if (!name.is_atom() || !arity.is_small() || arity.value() < 0 ||
        arity.value() > Cell::most_arguments) {
      return type_error(heap, "predicate_indicator", item);
    }
    const Cell functor = Cell::functor(name.name(), static_cast<std::uint32_t>(arity.value()));
    if (!make_dynamic(heap, database, functor)) return false;
  }
  return !heap.ball;
}

bool declare_operators(Heap& heap, Database& database, Cell op_goal) {
  const std::optional<std::int64_t> priority = need_integer(heap, heap.argument(op_goal, 0));
  if (!priority) return false;
  if (*priority < 0 || *priority > 1200) {
    return domain_error(heap, "operator_priority", heap.argument(op_goal, 0));
  }
  const Cell type = heap.argument(op_goal, 1);
  if (!type.is_atom()) return type_error(heap, "atom", type);
  for (const Cell name : items_of(heap, heap.argument(op_goal, 2)).value_or(std::vector<Cell>())) {
    if (!name.is_atom()) return type_error(heap, "atom", name);
    for (const Atom fixed : {Atom::comma, Atom::bar, Atom::nil, Atom::curly, Atom::dot}) {
      if (name.name() == fixed) return permission_error(heap, "modify", "operator", name);
    }
    if (!database.operators.define(static_cast<int>(*priority), heap.name_of(type), name.name())) {
      return domain_error(heap, "operator_specifier", type);
    }
  }
  return !heap.ball;
}

void add_database_builtins(Builtins& builtins) {
  builtins.reserve("asserta", 1, add_clause<Database::End::front>);
  builtins.reserve("assertz", 1, add_clause<Database::End::back>);
  builtins.offer("assert", 1, add_clause<Database::End::back>);
  builtins.reserve("retract", 1, retract);
  builtins
      .reserve("clause", 2, [](Call& call) { return next_clause(call, call[0], call[1], false); })
      .signature = "_ callable";
  builtins.reserve("$predicates", 2, list_predicates);
  builtins.reserve("$dynamic", 1, make_head_dynamic);
  builtins.reserve("dynamic", 1, [](Call& call) {
    return declare_dynamic(call.heap, call.machine.edit_database(), call[0]);
  });
  builtins.reserve("op", 3, [](Call& call) {
    return declare_operators(call.heap, call.machine.edit_database(), call.term);
  });
}

}  // namespace queens::logic
