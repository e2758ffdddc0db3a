#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "homework/programs/assignments.hpp"
#include "queens/run/error.hpp"

/// What can be told of a student's file without running it.
namespace queens::detail::grading {

/// Whether some line defines a function or a rule, or imports a module. A trace has none.
bool has_code(std::string_view text);

/// Whether it means to be the answers to an exercise.
bool is_hand_in(std::string_view bytes);

/// `text` is the bytes, decoded.
std::optional<Fault> why_no_program(const AssignmentRow& row, std::string_view file_name,
                                    std::string_view bytes, std::string_view text);
Fault too_large_a_file();

/// A program or a trace. It refuses what is no text.
Result<std::string> text_for_editor(std::string_view file_name, std::string_view bytes);

/// Of a student's files, the one with the highest rank is graded.
int rank_of_file(const AssignmentRow& row, std::string_view file_name, std::string_view bytes);

}  // namespace queens::detail::grading
