#pragma once

#include <string>
#include <vector>

#include "lab/prolog/prolog_board.hpp"
#include "logic/engine/machine.hpp"

namespace queens::detail {

/// What the constraints have done in one step. Propagation has no ports, so this is how it shows.
struct Pruning {
  struct Removal {
    std::string constraint;  ///< Such as `Q1#\=Q2`.
    std::string effect;      ///< Such as "removes 1 from Q2".
  };

  std::vector<Removal> removals;  ///< In order. Of very many, only the first.
  std::size_t further = 0;        ///< How many more there are.
  Position removed;               ///< The squares of the board that they took.
  std::string sentence;           ///< Empty if no constraint has a part in the step.
};

/// For a machine at a port. A Fail has undone its work, so that is done once more, and the heap is
/// left at the dead end for the board to show. The caller takes that back with a `Scratch`.
Pruning describe_pruning(logic::Machine& machine, const BoardHints& hints);

/// Such as "Q1 in 1..8", for the variables of the query and of the current goal.
std::vector<std::string> describe_domains(logic::Machine& machine);

}  // namespace queens::detail
