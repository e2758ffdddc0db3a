#pragma once

#include <string>

#include "lab/prolog/source_text.hpp"
#include "logic/engine/machine.hpp"

namespace queens::detail {

/// For a query that has failed: the goal that no clause matched, the nearest clause, and where they
/// differ. Empty if nothing looks amiss. It runs `replay`, a machine at its start, for a while.
std::string explain_no_answer(logic::Machine replay, const SourceText& program);

}  // namespace queens::detail
