// The constraints, by the names that programs call them.
#include <algorithm>
#include <array>
#include <vector>

#include "base/words.hpp"
#include "logic/constraints/expressions.hpp"
#include "logic/constraints/solver.hpp"
#include "logic/terms/errors.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {
namespace {

bool narrow_all(Store& store, std::span<const Cell> terms, Cell domain_term) {
  const std::optional<Domain> domain = need_domain(store.heap, domain_term);
  return domain && std::all_of(terms.begin(), terms.end(), [&](Cell term) {
           return store.admit(term) && store.narrow(term, *domain);
         });
}

bool post_in(Store& store, Cell goal) {
  const Cell term = store.heap.argument(goal, 0);
  return narrow_all(store, {&term, 1}, store.heap.argument(goal, 1));
}

bool post_ins(Store& store, Cell goal) {
  const auto terms = need_list(store.heap, store.heap.argument(goal, 0));
  return terms && narrow_all(store, *terms, store.heap.argument(goal, 1));
}

bool post_all_different(Store& store, Cell goal) {
  Heap& heap = store.heap;
  const Cell list = heap.argument(goal, 0);
  if (!need_list(heap, list)) return false;
  for (Cell rest = list; rest != nil; rest = heap.argument(rest, 1)) {
    const std::array arguments{heap.argument(rest, 0), rest, list};
    if (!add_propagator(store, Rule::exclusion, arguments, std::span(arguments).first(1),
                        Wake::when_fixed)) {
      return false;
    }
  }
  return true;
}

bool post_all_distinct(Store& store, Cell goal) {
  if (!post_all_different(store, goal)) return false;
  const std::vector<Cell> items = walk_list(store.heap, store.heap.argument(goal, 0)).items;
  return add_propagator(store, Rule::matching, items, items, Wake::when_narrowed);
}

bool post_element(Store& store, Cell goal) {
  Heap& heap = store.heap;
  std::optional<std::vector<Cell>> items = need_list(heap, heap.argument(goal, 1));
  if (!items) return false;
  items->insert(items->begin(), {heap.argument(goal, 0), heap.argument(goal, 2)});
  return add_propagator(store, Rule::element, *items, *items, Wake::when_narrowed);
}

/// `sum(Xs, Relation, Total)`, and `scalar_product/4`, which has the factors before them.
bool post_sum(Store& store, Cell goal) {
  Heap& heap = store.heap;
  const std::uint32_t first = heap.functor_of(goal).arity() - 3;
  const auto items = need_list(heap, heap.argument(goal, first));
  const auto factors = items && first > 0 ? need_list(heap, heap.argument(goal, 0)) : items;
  if (!factors || factors->size() != items->size()) return false;
  const Cell relation = heap.argument(goal, first + 1);
  if (relation.is_variable()) return instantiation_error(heap);
  if (!relation.is_atom() ||
      !detail::is_one_of(heap.name_of(relation), R"(#= #\= #< #> #=< #>=)")) {
    return domain_error(heap, "scalar_product_relation", relation);
  }
  Cell sum = Cell::small(0);
  for (std::size_t index = 0; index < items->size(); ++index) {
    const Cell factor = first > 0 ? (*factors)[index] : Cell::small(1);
    if (!need_value(heap, factor) || !store.admit((*items)[index])) return false;
    sum = heap.compound("+", {sum, heap.compound("*", {factor, (*items)[index]})});
  }
  return post_formula(store,
                      heap.compound(heap.name_of(relation), {sum, heap.argument(goal, first + 2)}));
}

bool post_dif(Store& store, Cell goal) {
  const std::array terms{store.heap.argument(goal, 0), store.heap.argument(goal, 1)};
  store.add(Rule::dif, terms);
  return true;
}

constexpr std::array<Constraint, 22> table{{
    {"#\\=", 2, post_formula},
    {"#=", 2, post_formula},
    {"#<", 2, post_formula},
    {"#>", 2, post_formula},
    {"#=<", 2, post_formula},
    {"#>=", 2, post_formula},
    {"#/\\", 2, post_formula},
    {"#\\/", 2, post_formula},
    {"#\\", 1, post_formula},
    {"#\\", 2, post_formula},
    {"#==>", 2, post_formula},
    {"#<==", 2, post_formula},
    {"#<==>", 2, post_formula},
    {"#<=>", 2, post_formula},
    {"in", 2, post_in},
    {"ins", 2, post_ins},
    {"all_different", 1, post_all_different},
    {"all_distinct", 1, post_all_distinct},
    {"element", 3, post_element},
    {"sum", 3, post_sum},
    {"scalar_product", 4, post_sum},
    {"dif", 2, post_dif},
}};

}  // namespace

std::span<const Constraint> constraints() {
  return table;
}

const Constraint* constraint_for(const Heap& heap, Cell goal) {
  return row_for(heap, goal, table);
}

bool post(Store& store, Cell goal) {
  store.cause = goal;
  const Constraint* const constraint = constraint_for(store.heap, goal);
  return constraint != nullptr ? constraint->post(store, goal)
                               : type_error(store.heap, "constraint", goal);
}

}  // namespace queens::logic
