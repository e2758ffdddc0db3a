#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/terms/heap.hpp"

namespace queens::logic {

struct StoredTerm {
  Cell root;
  std::uint32_t variables = 0;
};

/// Terms that outlive backtracking: clauses, the results of `findall/3`, a thrown ball.
///
/// Variables are numbered slots. To use a term, make that many variables on the heap, and pass the
/// address of the first as its `frame`. Each subterm's cells lie together, so that copying it to
/// the heap is one pass.
class TermStore {
 public:
  Cell operator[](std::uint32_t index) const { return cells_[index]; }
  const Cell* data() const { return cells_.data(); }
  std::uint32_t size() const { return cells_.size(); }

  Cell functor_of(Cell term) const {
    if (term.is_structure()) return cells_[term.index()];
    return term.is_atom() ? Cell::functor(term.name(), 0) : Cell();
  }

  Cell argument(Cell term, std::uint32_t number) const { return cells_[term.index() + 1 + number]; }

  /// Raises an error for a cyclic term. `variables` receives the heap's variable for each slot.
  std::optional<StoredTerm> add(Heap& heap, Cell term, std::vector<Cell>* variables = nullptr);

  Cell build(Heap& heap, Cell term, std::uint32_t frame) const {
    if (!term.is_structure()) return term.is_slot() ? heap[frame + term.index()] : term;
    const std::uint32_t address = heap.allocate(term.extent());
    return copy(data(), term, heap.data() + frame, heap.data(), address);
  }

  /// Copies a stored structure to `address` among `cells`, where there is room for it.
  static Cell copy(const Cell* code, Cell term, const Cell* frame, Cell* cells,
                   std::uint32_t address) {
    const Cell* from = code + term.index();
    const Cell* const last = from + term.extent() - 1;
    Cell* to = cells + address;
    *to = *from;
    do {
      const Cell cell = *++from;
      if (cell.is_slot()) [[likely]] {
        *++to = frame[cell.index()];
      } else {
        *++to = cell.is_structure() ? cell.moved_to(cell.index() - term.index() + address) : cell;
      }
    } while (from != last);
    return term.moved_to(address);
  }

  Cell fresh_copy(Heap& heap, StoredTerm term) const {
    heap.effort += term.root.is_structure() ? term.root.extent() : 1;
    return build(heap, term.root, heap.new_variables(term.variables));
  }

 private:
  Stack<Cell> cells_;
};

}  // namespace queens::logic
