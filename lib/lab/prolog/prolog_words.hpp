#pragma once

#include <string>

#include "logic/engine/machine.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail {

/// For the step that the machine has just taken, and whose frame is otherwise complete.
std::string explain_step(logic::Machine& machine, const PrologFrame& frame);
std::string explain_outcome(const PrologSummary& summary, bool all);

/// What was said of the latest answer's board, if anything.
std::string_view latest_remark(const logic::Machine& machine);
/// Whether the answers so far are solutions, with a space before it. Empty if none is a board.
std::string judge_answers(const logic::Machine& machine);

/// As goals that read back, without a full stop. A value is cut at `longest` bytes.
std::string answer_text(const logic::AnswerRecord& record, std::size_t longest);

}  // namespace queens::detail
