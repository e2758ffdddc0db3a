#pragma once

#include <string_view>

#include "logic/terms/heap.hpp"

namespace queens::logic {

/// Raises the standard's error for the first argument of a goal that is not of its type.
///
/// The signature has a word for each argument: `atom`, `text` (an atom or a number), `character`,
/// `number`, `integer`, `natural`, `callable`, `list` (which may be open), or `_` for any term.
/// An argument may also be unbound, unless its word begins with `+`.
bool fits_signature(Heap& heap, Cell goal, std::string_view signature);

}  // namespace queens::logic
