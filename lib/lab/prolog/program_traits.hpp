#pragma once

#include "logic/engine/machine.hpp"

namespace queens::detail {

/// Told from the clauses that the query and the directives can lead to.
struct ProgramTraits {
  /// They have a name such as `queens` or `attack`, or work out a difference, as for a diagonal.
  bool is_about_queens = false;
  bool reads_input = false;
  bool uses_chance = false;
  /// Some clauses cannot be read, and the setting `skip-unreadable` would run the others.
  bool could_skip_unreadable = false;
};

/// All but the last, which only the loader knows.
ProgramTraits traits_of(const logic::Job& job);

}  // namespace queens::detail
