#pragma once

#include <span>
#include <vector>

#include "logic/constraints/store.hpp"

/// What the solver has done, and has left to do, as terms.
namespace queens::logic {

/// The goals that would constrain a copy of `term` as it is: the domains of its variables, and then
/// the constraints that still wait, each as it was posted.
std::vector<Cell> residue_of(Heap& heap, Cell term);

struct Narrowing {
  Cell variable;
  Cell cause;  ///< The goal of the constraint. Empty if unification joined two variables.
  Domain before;
  Domain after;
};

/// Those among the changes that the heap has just taken back.
std::vector<Narrowing> narrowings_in(Heap& heap, std::span<const Heap::Change> changes);

}  // namespace queens::logic
