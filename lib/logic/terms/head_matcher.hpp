#pragma once

#include <cstdint>
#include <utility>

#include "logic/terms/term_store.hpp"

namespace queens::logic {

/// Unifies a goal with the stored head of a clause, and builds only what a variable is bound to.
///
/// Most of a run's time is spent here. So the heap has room for the whole head beforehand, and this
/// works with plain pointers.
class HeadMatcher {
 public:
  static std::uint32_t cells_for(StoredTerm head) { return head.variables + head.root.extent(); }

  /// The goal must have the head's functor. The clause's variables are made on top of the heap.
  static bool match(Heap& heap, const TermStore& code, StoredTerm head, Cell goal) {
    heap.reserve(cells_for(head));
    return match_in_reserved(heap, code.data(), head, goal);
  }

  static bool match_in_reserved(Heap& heap, const Cell* code, StoredTerm head, Cell goal) {
    const std::uint32_t frame = heap.allocate_reserved(head.variables);
    const HeadMatcher matcher(heap, code, frame);
    Cell variable = Cell::reference(frame);
    for (Cell* cell = matcher.frame_; cell != matcher.frame_ + head.variables; ++cell) {
      *cell = std::exchange(variable, variable.next_reference());
    }
    return !goal.is_structure() || matcher.arguments(head.root, goal, deepest);
  }

 private:
  /// Below so many levels, the general unification takes over.
  static constexpr int deepest = 3;

  HeadMatcher(Heap& heap, const Cell* code, std::uint32_t frame)
      : heap_(heap), code_(code), cells_(heap.data()), frame_(cells_ + frame) {}

  bool arguments(Cell pattern, Cell term, int depth) const {
    const Cell* patterns = code_ + pattern.index();
    const Cell* const last = patterns + patterns->arity();
    const Cell* terms = cells_ + term.index();
    do {
      const Cell wanted = *++patterns;
      const Cell given = *++terms;
      if (!wanted.is_structure()) {
        if (!simple(wanted, given)) return false;
      } else if (wanted.extent() == 3 && depth > 0) {
        if (!pair(wanted, given)) return false;
      } else if (!structure(*this, wanted, given, depth)) {
        return false;
      }
    } while (patterns != last);
    return true;
  }

  Cell value_of(Cell pattern) const {
    return pattern.is_slot() ? frame_[pattern.index()] : pattern;
  }

  /// For a variable or a constant.
  bool simple(Cell pattern, Cell term) const {
    if (!pattern.is_first_use()) return heap_.unify(value_of(pattern), term);
    frame_[pattern.index()] = term;  // The frame is new, so this needs no trail.
    return true;
  }

  /// What `structure` does, without a loop, for two simple arguments as in `[H|T]`.
  bool pair(Cell pattern, Cell term) const {
    const Cell* const patterns = code_ + pattern.index();
    term = Heap::deref(cells_, term);
    if (term.is_structure()) {
      const Cell* const terms = cells_ + term.index();
      return terms[0] == patterns[0] && simple(patterns[1], terms[1]) &&
             simple(patterns[2], terms[2]);
    }
    if (!term.is_variable()) return false;
    const std::uint32_t address = heap_.allocate_reserved(3);
    Cell* const built = cells_ + address;
    built[0] = patterns[0];
    built[1] = value_of(patterns[1]);
    built[2] = value_of(patterns[2]);
    heap_.effort += 3;
    heap_.bind(term, pattern.moved_to(address));
    return true;
  }

  [[gnu::noinline]] static bool structure(HeadMatcher self, Cell pattern, Cell term, int depth) {
    term = Heap::deref(self.cells_, term);
    if (term.is_structure() && depth > 0) {
      return self.cells_[term.index()] == self.code_[pattern.index()] &&
             self.arguments(pattern, term, depth - 1);
    }
    if (!term.is_structure() && !term.is_variable()) return false;
    self.heap_.effort += pattern.extent();
    const std::uint32_t address = self.heap_.allocate_reserved(pattern.extent());
    return self.heap_.unify(
        term, TermStore::copy(self.code_, pattern, self.frame_, self.cells_, address));
  }

  Heap& heap_;
  const Cell* code_;
  Cell* cells_;
  Cell* frame_;
};

}  // namespace queens::logic
