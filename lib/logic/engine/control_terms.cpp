#include "logic/engine/control_terms.hpp"

#include <utility>

#include "logic/terms/walks.hpp"

namespace queens::logic {
namespace {

/// `shape` lists the constructs and the goals ("_") in prefix order.
void define_shape(Database& database, Heap& heap, const std::string& shape) {
  std::vector<Cell> variables;
  std::vector<Cell> parts;
  for (std::size_t index = shape.size() - 1; index > 0; --index) {
    if (shape[index] == '_') {
      parts.push_back(variables.emplace_back(heap.variable()));
    } else if (shape[index] == '!') {
      parts.push_back(Cell::atom(Atom::cut));
    } else {
      const Cell left = parts.back();
      parts.pop_back();
      const std::string name = shape[index] == '-' ? "->" : shape.substr(index, 1);
      parts.back() = heap.compound(name, {left, parts.back()});
    }
  }
  const std::vector<Cell> parameters(variables.rbegin(), variables.rend());
  const Cell head = heap.compound(heap.intern(shape), parameters);
  if (const auto clause = database.compile(heap, head, parts.back(), Origin::library)) {
    database.link(*clause, Database::End::back);
  }
}

}  // namespace

Cell as_predicate_call(Machine& machine, Cell term) {
  Heap& heap = machine.heap();
  std::string shape = "$";
  std::vector<Cell> goals;
  std::vector<Cell> pending{term};
  WalkGuard guard(heap, term);
  while (!pending.empty()) {
    const Cell part = pending.back();
    pending.pop_back();
    const Cell functor = heap.functor_of(part);
    // Compiling makes a goal many times as large as it is as a term.
    if (!guard.allow(32)) return heap.compound("throw", {std::exchange(heap.ball, {})});
    if (is_control(functor) || functor == cut_functor) {
      shape += heap.text(functor.name()).front();
      for (std::uint32_t left = functor.arity(); left > 0; --left) {
        pending.push_back(heap.argument(part, left - 1));
      }
    } else if (heap.number_of(part)) {
      return heap.compound("$not_callable", {term});
    } else {
      shape += '_';
      goals.push_back(part);
    }
  }
  const Cell call = heap.compound(heap.intern(shape), goals);
  const std::optional<std::uint32_t> known = machine.database().find(heap.functor_of(call));
  if (!known) define_shape(machine.edit_database(), heap, shape);
  return call;
}

}  // namespace queens::logic
