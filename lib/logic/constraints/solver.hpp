#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "logic/constraints/propagators.hpp"

/// Constraints over the integers, and `dif/2`. `post` turns a goal into propagators, and
/// `propagate` runs them until none has anything more to remove. Begin reading there.
namespace queens::logic {

struct Constraint {
  std::string_view name;
  std::uint32_t arity;
  bool (*post)(Store& store, Cell goal);
};

/// All that `post` takes.
std::span<const Constraint> constraints();
/// Null for a goal that is none of them.
const Constraint* constraint_for(const Heap& heap, Cell goal);

/// Such as `X #\= Y + 1`, `Qs ins 1..8` or `dif(A, B)`. It may fail, or raise an error, at once.
bool post(Store& store, Cell goal);

struct Propagation {
  Outcome outcome;  ///< `waits` means that there is more to do.
  std::uint64_t runs;
};

/// Goes on for a short while only, so that a run can pause in the midst of a long propagation.
Propagation propagate(Store& store, Agenda& agenda);

/// After a failure or an error, and before its work is undone.
void abandon(Heap& heap, Agenda& agenda);

}  // namespace queens::logic
