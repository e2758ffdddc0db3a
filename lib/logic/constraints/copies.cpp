#include "logic/constraints/copies.hpp"

#include <vector>

#include "logic/constraints/reports.hpp"
#include "logic/constraints/solver.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {

std::optional<SavedTerm> save(Heap& heap, TermStore& terms, Cell term) {
  const std::vector<Cell> residue =
      heap.has_constraints ? residue_of(heap, term) : std::vector<Cell>();
  const std::optional<StoredTerm> stored =
      terms.add(heap, residue.empty() ? term : heap.list({&term, 1}, heap.list(residue)));
  return stored ? std::optional(SavedTerm{*stored, !residue.empty()}) : std::nullopt;
}

Cell fresh_copy(Store& store, const TermStore& terms, SavedTerm saved) {
  Heap& heap = store.heap;
  const Cell copy = terms.fresh_copy(heap, saved.stored);
  if (!saved.has_residue) return copy;
  // They held of the original, so they cannot fail.
  for (const Cell goal : walk_list(heap, heap.argument(copy, 1)).items) post(store, goal);
  return heap.argument(copy, 0);
}

}  // namespace queens::logic
