#pragma once

#include "lab/prolog/pruning.hpp"
#include "lab/prolog/source_text.hpp"
#include "logic/engine/machine.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail {

struct PrologSources {
  SourceText program;
  SourceText query;
};

/// A frame, with what only the page draws.
struct PrologScene {
  PrologFrame frame{};
  Pruning pruning{};
  Position left{};       ///< The squares that are in the domains of their columns,
  Position ruled_out{};  ///< and those that these domains lack.
  std::vector<std::string> domains{};
  bool is_solution = false;
};

/// None of these changes the run.
PrologScene describe_step(logic::Machine& machine, const PrologSources& sources,
                          const BoardHints& hints);
PrologError describe_error(logic::Machine& machine, const PrologSources& sources);
/// At a Call: the current goal and those that wait after it, as many as fit a line.
std::string describe_resolvent(logic::Machine& machine);

}  // namespace queens::detail
