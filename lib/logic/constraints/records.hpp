#pragma once

#include <cstdint>

#include "logic/terms/heap.hpp"

/// What the solver knows lies on the heap, as rows of cells. So backtracking undoes it, and a mark
/// of the run copies it, with no help from here. These name the cells of each kind of row.
namespace queens::logic::records {

/// Of a constrained variable. `domain` is empty if only `dif/2` constrains it. `when_fixed` and
/// `when_narrowed` begin chains of the propagators that wait for that.
struct Variable {
  enum : std::uint32_t { domain, when_fixed, when_narrowed, variable, cells };
};

struct Link {
  enum : std::uint32_t { propagator, next, cells };
};

/// Never changed: a narrower domain is a new row. The two ends of each part follow these cells.
/// `cause` is the goal whose constraint made it, and `age` counts the domains before it.
struct Values {
  enum : std::uint32_t { cause, age, size, parts, cells };
};

/// Its arguments follow these cells.
struct Propagator {
  enum : std::uint32_t { kind, goal, is_queued, is_done, arity, cells };
};

/// Only a variable's `domain` has this tag, so the trail tells which domains have changed.
constexpr Cell values_at(std::uint32_t address) {
  return Cell::slot(address);
}

/// Addresses and counts are small integers, and an empty cell reads as 0.
inline std::uint32_t number_in(Cell cell) {
  return static_cast<std::uint32_t>(cell.value());
}

/// Calls `visit` with each propagator of the chain that begins in the cell at `start`.
void for_each_in_chain(const Heap& heap, std::uint32_t start, auto visit) {
  for (std::uint32_t link = number_in(heap[start]); link != 0;
       link = number_in(heap[link + Link::next])) {
    visit(number_in(heap[link + Link::propagator]));
  }
}

}  // namespace queens::logic::records
