#include <functional>

#include "logic/builtins/builtins.hpp"
#include "logic/engine/arithmetic.hpp"

namespace queens::logic {
namespace {

bool cannot_unify(Call& call) {
  const std::uint32_t trail_size = call.heap.trail_size();
  if (call.again || !call.unify(0, call[1])) {
    call.heap.undo_to(trail_size);
    return true;
  }
  call.offer_another();  // For the case that a constraint objects.
  return call.machine.once_accepted(call, [](Call& /*accepted*/) { return false; });
}

template <class Relation>
bool in_standard_order(Call& call) {
  return Relation()(call.heap.compare(call[0], call[1]), 0);
}

bool compare(Call& call) {
  const int order = call.heap.compare(call[1], call[2]);
  if (order == 0) return call.unify(0, call.heap.atom("="));
  return call.unify(0, call.heap.atom(order < 0 ? "<" : ">"));
}

bool is(Call& call) {
  const std::optional<Number> value = evaluate(call.heap, call[1]);
  return value && call.unify(0, call.heap.number(*value));
}

template <class Relation>
bool in_numeric_order(Call& call) {
  const std::optional<Number> left = evaluate(call.heap, call[0]);
  const std::optional<Number> right = left ? evaluate(call.heap, call[1]) : std::nullopt;
  return right && Relation()(compare_numbers(*left, *right), 0);
}

template <bool wants_float>
bool is_number(Call& call) {
  const std::optional<Number> number = call.heap.number_of(call[0]);
  return number && number->is_float == wants_float;
}

/// Builds a term from its name, for `functor/3` and `=../2`.
bool unify_with_built(Call& call, Cell name, std::span<const Cell> arguments) {
  Heap& heap = call.heap;
  if (name.is_variable() || heap.is_compound(name)) return type_error(heap, "atomic", name);
  if (arguments.empty()) return call.unify(0, name);
  if (!name.is_atom()) return type_error(heap, "atom", name);
  return call.unify(0, heap.compound(name.name(), arguments));
}

bool functor(Call& call) {
  Heap& heap = call.heap;
  if (heap.is_compound(call[0])) {
    const Cell functor = heap.functor_of(call[0]);
    return call.unify(1, Cell::atom(functor.name())) && call.unify(2, Cell::small(functor.arity()));
  }
  if (!call[0].is_variable()) return call.unify(1, call[0]) && call.unify(2, Cell::small(0));
  const std::optional<std::uint32_t> arity = need_size(call, call[2], 2);
  return arity && unify_with_built(call, call[1], fresh_variables(heap, *arity));
}

/// `arg/3` once the number is known.
bool argument_at(Call& call) {
  const std::optional<std::int64_t> number = need_integer(call.heap, call[0]);
  if (!number) return false;
  if (!call.heap.is_compound(call[1])) return type_error(call.heap, "compound", call[1]);
  return *number >= 1 && *number <= call.heap.functor_of(call[1]).arity() &&
         call.unify(2, call.heap.argument(call[1], static_cast<std::uint32_t>(*number - 1)));
}

bool univ(Call& call) {
  Heap& heap = call.heap;
  if (call[0].is_variable()) {
    const std::optional<std::vector<Cell>> items = need_list(heap, call[1]);
    if (!items) return false;
    if (items->empty()) return domain_error(heap, "non_empty_list", nil);
    return unify_with_built(call, items->front(), std::span(*items).subspan(1));
  }
  std::vector<Cell> items{call[0]};
  if (heap.is_compound(call[0])) {
    const Cell functor = heap.functor_of(call[0]);
    items = {Cell::atom(functor.name())};
    for (std::uint32_t index = 0; index < functor.arity(); ++index) {
      items.push_back(heap.argument(call[0], index));
    }
  }
  return call.unify(1, heap.list(items));
}

bool copy_term(Call& call) {
  TermStore terms;
  const std::optional<SavedTerm> saved = save(call.heap, terms, call[0]);
  Store store = call.machine.store();
  return saved && call.unify(1, fresh_copy(store, terms, *saved));
}

}  // namespace

void add_term_builtins(Builtins& builtins) {
  builtins.reserve("=", 2, [](Call& call) { return call.unify(0, call[1]); });
  builtins.reserve("\\=", 2, cannot_unify);
  builtins.reserve("unify_with_occurs_check", 2, [](Call& call) {
    return call.unify(0, call[1]) && !is_cyclic(call.heap, call[0]);
  });
  builtins.reserve("==", 2, in_standard_order<std::equal_to<>>);
  builtins.reserve("\\==", 2, in_standard_order<std::not_equal_to<>>);
  builtins.reserve("@<", 2, in_standard_order<std::less<>>);
  builtins.reserve("@>", 2, in_standard_order<std::greater<>>);
  builtins.reserve("@=<", 2, in_standard_order<std::less_equal<>>);
  builtins.reserve("@>=", 2, in_standard_order<std::greater_equal<>>);
  builtins.reserve("compare", 3, compare);

  builtins.reserve("is", 2, is);
  builtins.reserve("=:=", 2, in_numeric_order<std::equal_to<>>);
  builtins.reserve("=\\=", 2, in_numeric_order<std::not_equal_to<>>);
  builtins.reserve("<", 2, in_numeric_order<std::less<>>);
  builtins.reserve(">", 2, in_numeric_order<std::greater<>>);
  builtins.reserve("=<", 2, in_numeric_order<std::less_equal<>>);
  builtins.reserve(">=", 2, in_numeric_order<std::greater_equal<>>);

  builtins.reserve("var", 1, [](Call& call) { return call[0].is_variable(); });
  builtins.reserve("nonvar", 1, [](Call& call) { return !call[0].is_variable(); });
  builtins.reserve("atom", 1, [](Call& call) { return call[0].is_atom(); });
  builtins.reserve("number", 1,
                   [](Call& call) { return call.heap.number_of(call[0]).has_value(); });
  builtins.reserve("integer", 1, is_number<false>);
  builtins.reserve("float", 1, is_number<true>);
  builtins.reserve("atomic", 1, [](Call& call) {
    return !call[0].is_variable() && !call.heap.is_compound(call[0]);
  });
  builtins.reserve("compound", 1, [](Call& call) { return call.heap.is_compound(call[0]); });
  builtins.reserve("callable", 1, [](Call& call) { return call.heap.is_callable(call[0]); });
  builtins.reserve("ground", 1,
                   [](Call& call) { return variables_of(call.heap, call[0]).empty(); });
  builtins.offer("cyclic_term", 1, [](Call& call) { return is_cyclic(call.heap, call[0]); });

  builtins.reserve("functor", 3, functor);
  builtins.reserve("$arg", 3, argument_at);
  builtins.reserve("=..", 2, univ);
  builtins.reserve("copy_term", 2, copy_term);
  builtins.reserve("term_variables", 2, [](Call& call) {
    return call.unify(1, call.heap.list(variables_of(call.heap, call[0])));
  });
}

}  // namespace queens::logic
