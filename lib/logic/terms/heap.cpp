#include "logic/terms/heap.hpp"

#include <algorithm>
#include <cstring>

namespace queens::logic {

std::optional<Number> Heap::number_of(Cell term) const {
  if (term.is_small()) return Number::of(term.value());
  if (!term.is_structure() || is_compound(term)) return std::nullopt;
  const auto half = [&](std::uint32_t which) {
    return static_cast<std::uint64_t>(argument(term, which).value());
  };
  const std::uint64_t bits = half(0) << 32U | half(1);
  if (functor_of(term).name() == Atom::boxed_integer) {
    return Number::of(static_cast<std::int64_t>(bits));
  }
  double real = 0;
  std::memcpy(&real, &bits, sizeof real);
  return Number::of_float(real);
}

Cell Heap::number(Number number) {
  if (!number.is_float && Cell::fits_small(number.integer)) return Cell::small(number.integer);
  auto bits = static_cast<std::uint64_t>(number.integer);
  if (number.is_float) std::memcpy(&bits, &number.real, sizeof bits);
  const std::initializer_list<Cell> halves{
      Cell::small(static_cast<std::int64_t>(bits >> 32U)),
      Cell::small(static_cast<std::int64_t>(bits & 0xFFFF'FFFFU))};
  return compound(number.is_float ? Atom::boxed_float : Atom::boxed_integer,
                  {halves.begin(), halves.size()});
}

Atom Heap::intern(std::string_view text) {
  const Atom atom = atoms_->intern(text);
  effort += text.size() / 8;
  // A replay finds the atom in the table already, and must be charged all the same.
  if (static_cast<std::uint32_t>(atom) >= atoms_charged_) {
    atoms_charged_ = static_cast<std::uint32_t>(atom) + 1;
    atom_bytes_ += 96 + text.size();
  }
  return atom;
}

Cell Heap::compound(Atom name, std::span<const Cell> arguments) {
  if (arguments.empty()) return Cell::atom(name);
  const auto arity = static_cast<std::uint32_t>(arguments.size());
  const std::uint32_t address = allocate(1 + arity);
  cells_[address] = Cell::functor(name, arity);
  for (std::uint32_t index = 0; index < arity; ++index)
    cells_[address + 1 + index] = arguments[index];
  return Cell::structure(address);
}

Cell Heap::compound(std::string_view name, std::initializer_list<Cell> arguments) {
  return compound(intern(name), {arguments.begin(), arguments.size()});
}

Cell Heap::list(std::span<const Cell> items, Cell tail) {
  effort += items.size();
  const std::uint32_t first = allocate(3 * static_cast<std::uint32_t>(items.size()));
  for (std::uint32_t address = size(); address > first; address -= 3) {
    cells_[address - 3] = list_functor;
    cells_[address - 2] = items[(address - first) / 3 - 1];
    cells_[address - 1] = tail;
    tail = Cell::structure(address - 3);
  }
  return tail;
}

Cell Heap::indicator(Cell functor) {
  return compound("/", {Cell::atom(functor.name()), Cell::small(functor.arity())});
}

void Heap::bind_constrained(Cell variable, Cell value) {
  assign(variable.index(), value);
  woken.push_back(variable);
}

std::vector<Heap::Change> Heap::take_back_to(std::uint32_t trail_size) {
  std::vector<Change> changes;
  while (trail_.size() > trail_size) {
    const std::uint32_t address = trail_[trail_.size() - 1] & ~assigned;
    const Cell after = place(address);
    undo_to(trail_.size() - 1);
    changes.push_back({address, place(address), after});
  }
  std::reverse(changes.begin(), changes.end());
  return changes;
}

void Heap::redo(std::span<const Change> changes) {
  for (const auto& [address, before, after] : changes) {
    before == Cell::reference(address) ? bind(before, after) : assign(address, after);
  }
}

/// Walks two terms side by side until `differ` returns other than 0 for a pair of subterms.
///
/// Two structures with one functor are assumed equal while their arguments are looked at: the first
/// points at the second for that time. A cycle or a shared subterm thus comes up only once.
template <class Differ>
int Heap::walk_in_step(Cell one, Cell other, Differ differ) {
  const auto resolve = [&](Cell term) {
    term = deref(term);
    while (term.is_structure() && cells_[term.index()].is_structure()) term = cells_[term.index()];
    return term;
  };
  int difference = 0;
  for (Arguments rest{};; --rest.count) {
    const Cell left = resolve(one);
    const Cell right = resolve(other);
    ++effort;
    if (!right.is_structure() || !is_compound(left) || functor_of(left) != functor_of(right)) {
      difference = differ(left, right);
    } else if (left.index() != right.index()) {
      if (rest.count > 0) pending_.push_back(rest);
      rest = {left.index(), right.index(), functor_of(left).arity()};
      merged_.emplace_back(left.index(), std::exchange(cells_[left.index()], right));
    }
    if (difference != 0 || (rest.count == 0 && pending_.empty())) break;
    if (rest.count == 0) {
      rest = pending_.back();
      pending_.pop_back();
    }
    one = cells_[++rest.left];
    other = cells_[++rest.right];
  }
  for (const auto& [address, functor] : merged_) cells_[address] = functor;
  merged_.clear();
  pending_.clear();
  return difference;
}

bool Heap::unify_structures(Cell one, Cell other) {
  const auto differ = [&](Cell left, Cell right) {
    if (left.is_structure() && right.is_structure()) return compare_principals(left, right);
    return unify_simple(left, right) ? 0 : 1;
  };
  return walk_in_step(one, other, differ) == 0;
}

int Heap::compare(Cell one, Cell other) {
  if (one.is_small() && other.is_small()) return order_of(one.value(), other.value());
  return walk_in_step(one, other,
                      [&](Cell left, Cell right) { return compare_principals(left, right); });
}

/// Variables come before numbers, then atoms, then compound terms. Arguments are not looked at.
int Heap::compare_principals(Cell one, Cell other) const {
  const auto rank = [&](Cell term) {
    if (term.is_variable()) return 0;
    return is_callable(term) ? 2 : 1;
  };
  if (one == other) return 0;
  if (rank(one) != rank(other)) return order_of(rank(one), rank(other));
  if (one.is_variable()) return order_of(one.index(), other.index());
  if (is_callable(one)) {
    const int by_arity = order_of(functor_of(one).arity(), functor_of(other).arity());
    return by_arity != 0 ? by_arity : name_of(one).compare(name_of(other));
  }
  const Number left = number_of(one).value_or(Number{});
  const Number right = number_of(other).value_or(Number{});
  const int by_value = compare_numbers(left, right);
  return by_value != 0 ? by_value : order_of(right.is_float, left.is_float);
}

}  // namespace queens::logic
