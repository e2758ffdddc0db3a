// What programs can ask of the solver. Labelling is Prolog: see constraint_library.cpp.
#include <algorithm>
#include <tuple>
#include <utility>

#include "logic/builtins/builtins.hpp"
#include "logic/constraints/solver.hpp"
#include "logic/engine/arithmetic.hpp"

namespace queens::logic {
namespace {

bool post_goal(Call& call) {
  Store store = call.machine.store();
  return post(store, call.term);
}

/// How many propagators have been put on a variable.
Int degree_of(const Heap& heap, Cell term) {
  using records::Variable;
  Int degree = 0;
  for (const auto chain : {Variable::when_fixed, Variable::when_narrowed}) {
    if (!term.is_constrained()) break;
    records::for_each_in_chain(heap, term.attribute() + chain, [&](std::uint32_t) { ++degree; });
  }
  return degree;
}

/// For `fd_inf/2` and its kin, which tell something of their first argument.
template <Cell (*tell)(const Domains&, Cell)>
bool reflect(Call& call) {
  if (!call[0].is_variable() && !need_value(call.heap, call[0])) return false;
  return call.unify(1, tell(Domains(call.heap), call[0]));
}

Cell lowest(const Domains& domains, Cell term) {
  return bound_term(domains.heap, domains.bounds(term).low);
}
Cell highest(const Domains& domains, Cell term) {
  return bound_term(domains.heap, domains.bounds(term).high);
}
Cell domain_size(const Domains& domains, Cell term) {
  return bound_term(domains.heap, domains.size(term));
}
Cell whole_domain(const Domains& domains, Cell term) {
  return domain_term(domains.heap, domains.domain(term));
}
Cell degree(const Domains& domains, Cell term) {
  return Cell::small(degree_of(domains.heap, term));
}

bool need_finite(Call& call) {
  const std::optional<std::vector<Cell>> items = need_list(call.heap, call[0]);
  return items && std::all_of(items->begin(), items->end(), [&](Cell item) {
           return (item.is_variable() && Domains(call.heap).size(item) != sup) ||
                  need_integer(call.heap, item);
         });
}

/// The least of these is labelled next, and of equals the leftmost.
std::pair<Int, Int> urgency(Heap& heap, std::string_view selection, Cell variable) {
  const Domains domains(heap);
  if (selection == "ff") return {domains.size(variable), 0};
  if (selection == "ffc") return {domains.size(variable), -degree_of(heap, variable)};
  if (selection == "min") return {domains.bounds(variable).low, 0};
  if (selection == "max") return {-domains.bounds(variable).high, 0};
  return {static_cast<Int>(heap.chance.bits() >> 1U), 0};
}

/// `'$select'(Selection, Variables, Next, Open)`. `Open` is the list from its first variable on.
bool select_variable(Call& call) {
  Heap& heap = call.heap;
  if (!call[0].is_atom()) return false;
  const std::string_view selection = heap.name_of(call[0]);
  Cell open;
  Cell best;
  std::pair<Int, Int> least;
  WalkGuard guard(heap, call[1]);
  for (Cell rest = call[1]; heap.is_list_cell(rest) && guard.allow(3);
       rest = heap.argument(rest, 1)) {
    const Cell item = heap.argument(rest, 0);
    if (!item.is_variable()) continue;
    if (selection == "leftmost") return call.unify(2, item) && call.unify(3, rest);
    const std::pair<Int, Int> its = urgency(heap, selection, item);
    if (!best || its < least) std::tie(best, least) = std::pair(item, its);
    if (!open) open = rest;
  }
  return best && call.unify(2, best) && call.unify(3, open);
}

/// `'$value'(Order, Variable, Skipped, Value)`. Only `up` and `down` can skip.
bool choose_value(Call& call) {
  Heap& heap = call.heap;
  const Domains domains(heap);
  const Int size = domains.size(call[1]);
  if (!call[1].is_variable() || size == sup || !call[2].is_small()) return false;
  Int place = call[2].value();
  if (place < 0 || place >= size) return false;
  if (heap.is(call[0], "down", 0)) place = size - 1 - place;
  if (heap.is(call[0], "middle", 0)) place = (size - 1) / 2;
  if (heap.is(call[0], "random", 0)) place = random_integer(heap, 0, size - 1);
  const Domain domain = domains.domain(call[1]);
  for (const auto [low, high] : domain.parts()) {
    if (place <= high - low) return call.unify(3, heap.integer(low + place));
    place -= high - low + 1;
  }
  return false;
}

}  // namespace

void add_dif(Builtins& builtins) {
  builtins.offer("dif", 2, post_goal);
}

void add_constraint_builtins(Builtins& builtins) {
  for (const Constraint& one : constraints()) builtins.offer(one.name, one.arity, post_goal);
  builtins.offer("fd_var", 1, [](Call& call) { return Domains(call.heap).has_domain(call[0]); });
  builtins.offer("fd_inf", 2, reflect<lowest>);
  builtins.offer("fd_sup", 2, reflect<highest>);
  builtins.offer("fd_size", 2, reflect<domain_size>);
  builtins.offer("fd_dom", 2, reflect<whole_domain>);
  builtins.offer("fd_degree", 2, reflect<degree>);
  builtins.reserve("$need_finite", 1, need_finite);
  builtins.reserve("$select", 4, select_variable);
  builtins.reserve("$value", 4, choose_value);
}

void define_constraint_operators(Heap& heap, Operators& operators) {
  operators.define_all(heap, 760, "yfx", "#<==> #<=>");
  operators.define_all(heap, 750, "xfy", "#==>");
  operators.define_all(heap, 750, "yfx", "#<==");
  operators.define_all(heap, 740, "yfx", "#\\/");
  operators.define_all(heap, 730, "yfx", "#\\");
  operators.define_all(heap, 720, "yfx", "#/\\");
  operators.define_all(heap, 710, "fy", "#\\");
  operators.define_all(heap, 700, "xfx",
                       R"(#= #\= #< #> #=< #>= in ins #=# #\=# #<# #># #=<# #>=#)");
  operators.define_all(heap, 450, "xfx", "..");
}

}  // namespace queens::logic
