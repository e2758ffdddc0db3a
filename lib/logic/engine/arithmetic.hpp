#pragma once

#include <optional>

#include "logic/terms/heap.hpp"
#include "logic/terms/integers.hpp"

namespace queens::logic {

/// The value of an expression, or an error.
std::optional<Number> evaluate(Heap& heap, Cell expression);

/// Each from `low` to `high` alike.
Int random_integer(Heap& heap, Int low, Int high);

}  // namespace queens::logic
