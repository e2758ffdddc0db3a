#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "logic/terms/atoms.hpp"
#include "logic/terms/cell.hpp"
#include "logic/terms/number.hpp"
#include "logic/terms/stack.hpp"

namespace queens::logic {

/// The terms of a running program, and the trail of bindings that backtracking undoes.
///
/// No function here or built on this recurses over a term, so a term may be as deep as memory
/// allows. Those that take a `Cell` expect it dereferenced, unless they walk the whole term.
class Heap {
 public:
  Cell& operator[](std::uint32_t address) { return cells_[address]; }
  Cell operator[](std::uint32_t address) const { return cells_[address]; }
  Cell* data() { return cells_.data(); }
  std::uint32_t size() const { return cells_.size(); }
  std::uint32_t trail_size() const { return trail_.size(); }
  std::uint64_t bytes() const {
    return (std::uint64_t{size()} + replaced_.size()) * 8 + trail_size() * std::uint64_t{4};
  }
  std::uint64_t atom_bytes() const { return atom_bytes_; }

  // Looking at terms.

  Cell deref(Cell term) const { return deref(cells_.data(), term); }
  static Cell deref(const Cell* cells, Cell term) {
    while (term.is_variable()) {
      const Cell next = cells[term.index()];
      if (next == term) break;
      term = next;
    }
    return term;
  }

  /// An atom counts as a functor without arguments. Variables and small integers have none.
  Cell functor_of(Cell term) const {
    if (term.is_structure()) return cells_[term.index()];
    return term.is_atom() ? Cell::functor(term.name(), 0) : Cell();
  }

  /// Counted from 0, and dereferenced.
  Cell argument(Cell term, std::uint32_t number) const {
    return deref(cells_[term.index() + 1 + number]);
  }

  bool is_compound(Cell term) const {
    return term.is_structure() && cells_[term.index()].name() > Atom::boxed_float;
  }
  bool is_callable(Cell term) const { return term.is_atom() || is_compound(term); }
  bool is_list_cell(Cell term) const { return functor_of(term) == list_functor; }
  bool is(Cell term, std::string_view name, std::uint32_t arity) const {
    return is_callable(term) && functor_of(term).arity() == arity && name_of(term) == name;
  }
  std::optional<Number> number_of(Cell term) const;
  std::string_view text(Atom atom) const { return atoms_->text(atom); }
  std::string_view name_of(Cell term) const { return text(functor_of(term).name()); }

  // Making terms.

  /// The cells are not initialised.
  std::uint32_t allocate(std::uint32_t count) { return cells_.extend(count); }

  void reserve(std::uint32_t count) { cells_.reserve(count); }
  std::uint32_t allocate_reserved(std::uint32_t count) { return cells_.extend_reserved(count); }

  /// Returns the address of the first.
  std::uint32_t new_variables(std::uint32_t count) {
    const std::uint32_t first = allocate(count);
    for (std::uint32_t at = first; at < first + count; ++at) cells_[at] = Cell::reference(at);
    return first;
  }

  Cell variable() { return Cell::reference(new_variables(1)); }
  Atom intern(std::string_view text);
  Cell atom(std::string_view text) { return Cell::atom(intern(text)); }
  /// A float or a large integer is a structure of two halves, so that unifying, copying and storing
  /// need no case for it.
  Cell number(Number number);
  Cell integer(std::int64_t value) { return number(Number::of(value)); }
  Cell compound(Atom name, std::span<const Cell> arguments);
  Cell compound(std::string_view name, std::initializer_list<Cell> arguments);
  Cell list(std::span<const Cell> items, Cell tail = nil);
  /// Such as `member/2`.
  Cell indicator(Cell functor);

  // Binding and undoing.

  void bind(Cell variable, Cell value) {
    if (variable.attribute() != 0) [[unlikely]] {
      return bind_constrained(variable, value);
    }
    cells_[variable.index()] = value;
    trail_.push(variable.index());
  }

  /// Changes any cell until backtracking undoes it.
  void assign(std::uint32_t address, Cell value) {
    replaced_.push(std::exchange(place(address), value));
    trail_.push(address | assigned);
  }

  /// For `assign`, the place of the one term that is kept without a variable that leads to it.
  static constexpr std::uint32_t root_address = (1U << 31U) - 1;
  Cell root() const { return root_; }

  /// Without the occurs check, as in every Prolog. It ends on cyclic terms too.
  bool unify(Cell one, Cell other) {
    one = deref(one);
    other = deref(other);
    if (one.is_structure() && other.is_structure()) return unify_structures(one, other);
    return unify_simple(one, other);
  }

  void undo_to(std::uint32_t trail_size) {
    for (std::uint32_t entry = trail_.size(); entry > trail_size; --entry) {
      const std::uint32_t address = trail_[entry - 1];
      if (address < assigned) [[likely]] {
        cells_[address] = Cell::reference(address);
      } else {
        undo_assignment(address - assigned);
      }
    }
    trail_.shrink_to(trail_size);
  }

  struct Change {
    std::uint32_t address;
    Cell before;
    Cell after;
  };

  /// Undoes the trail likewise, and returns what it held, in order. `redo` makes it so again.
  std::vector<Change> take_back_to(std::uint32_t trail_size);
  void redo(std::span<const Change> changes);

  void shrink_to(std::uint32_t size) { cells_.shrink_to(size); }

  /// In the standard order of terms: negative, zero or positive.
  int compare(Cell one, Cell other);

  /// The error that is being raised. A function that sets it returns false or nothing.
  Cell ball;
  /// Cells handled since the machine last charged for them, as one goal can do a lot of work.
  std::uint64_t effort = 0;
  /// The constrained variables that have been bound, and that the solver has yet to see.
  std::vector<Cell> woken;
  bool has_constraints = false;  ///< Whether any variable has had one so far.
  /// For `random/1` and its kin. Backtracking does not take a draw back.
  detail::Random chance{1};

 private:
  /// Marks an entry of the trail whose cell held something else than an unbound variable.
  static constexpr std::uint32_t assigned = 1U << 31U;

  /// Of two structures: so many arguments remain, just after these addresses.
  struct Arguments {
    std::uint32_t left;
    std::uint32_t right;
    std::uint32_t count;
  };

  Cell& place(std::uint32_t address) { return address == root_address ? root_ : cells_[address]; }
  [[gnu::noinline]] void bind_constrained(Cell variable, Cell value);

  void undo_assignment(std::uint32_t address) {
    place(address) = replaced_[replaced_.size() - 1];
    replaced_.shrink_to(replaced_.size() - 1);
    if (!woken.empty() && woken.back().index() == address) woken.pop_back();
  }

  bool unify_simple(Cell one, Cell other) {
    if (one == other) return true;
    // The younger variable is bound to the older, so that the older one's name survives.
    if (other.is_variable() && !(one.is_variable() && one.index() > other.index())) {
      bind(other, one);
    } else if (one.is_variable()) {
      bind(one, other);
    } else {
      return false;
    }
    return true;
  }

  bool unify_structures(Cell one, Cell other);
  int compare_principals(Cell one, Cell other) const;
  template <class Differ>
  int walk_in_step(Cell one, Cell other, Differ differ);

  std::shared_ptr<Atoms> atoms_ = std::make_shared<Atoms>();
  std::uint32_t atoms_charged_ = 0;
  std::uint64_t atom_bytes_ = 0;
  Stack<Cell> cells_;
  Stack<std::uint32_t> trail_;
  Stack<Cell> replaced_;  ///< What the cells of the `assigned` entries held.
  Cell root_ = nil;
  std::vector<Arguments> pending_;  ///< Room for `walk_in_step`, and empty otherwise.
  std::vector<std::pair<std::uint32_t, Cell>> merged_;
};

}  // namespace queens::logic
