#include "logic/terms/term_store.hpp"

#include "logic/terms/walks.hpp"

namespace queens::logic {

std::optional<StoredTerm> TermStore::add(Heap& heap, Cell term, std::vector<Cell>* variables) {
  // Copies `source` into the cell at `place`. Without a source, the structure there is complete.
  struct Task {
    Cell source;
    std::uint32_t place;
  };
  const std::uint32_t trail_size = heap.trail_size();
  const std::uint32_t root = cells_.extend(1);
  std::uint32_t slots = 0;
  WalkGuard guard(heap, term);
  std::vector<Task> tasks{{term, root}};
  while (!tasks.empty()) {
    const Task task = tasks.back();
    tasks.pop_back();
    Cell cell = heap.deref(task.source);
    if (!cell) {
      const Cell structure = cells_[task.place];
      cell = structure.moved_to(structure.index(), size() - structure.index());
    } else if (cell.is_variable()) {
      if (variables != nullptr) variables->push_back(cell);
      heap.bind(cell, Cell::slot(slots));  // For now, so that its next occurrence finds the slot.
      cell = Cell::slot(slots++).as_first_use();
    } else if (cell.is_structure()) {
      const Cell functor = heap[cell.index()];
      if (!guard.allow(1 + functor.arity())) break;
      const std::uint32_t address = cells_.extend(1 + functor.arity());
      cells_[address] = functor;
      tasks.push_back({Cell(), task.place});
      for (std::uint32_t offset = functor.arity(); offset > 0; --offset) {
        tasks.push_back({heap[cell.index() + offset], address + offset});
      }
      cell = cell.moved_to(address);
    }
    cells_[task.place] = cell;
  }
  heap.undo_to(trail_size);
  if (tasks.empty()) return StoredTerm{cells_[root], slots};
  cells_.shrink_to(root);
  return std::nullopt;
}

}  // namespace queens::logic
