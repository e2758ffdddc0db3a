#pragma once

#include <optional>

#include "logic/constraints/store.hpp"
#include "logic/terms/term_store.hpp"

/// `copy_term/2` and `findall/3` copy a variable together with its constraints.
namespace queens::logic {

struct SavedTerm {
  StoredTerm stored;
  bool has_residue = false;  ///< Then it is stored as the head of a list of goals.
};

std::optional<SavedTerm> save(Heap& heap, TermStore& terms, Cell term);

/// Posts the constraints of the copy.
Cell fresh_copy(Store& store, const TermStore& terms, SavedTerm saved);

}  // namespace queens::logic
