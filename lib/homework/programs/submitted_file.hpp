#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "homework/programs/assignments.hpp"
#include "queens/run/error.hpp"

/// What can be told of a student's file without running it.
namespace queens::detail::grading {

inline constexpr std::size_t largest_program = std::size_t{1} << 20U;

/// Whether neither its name nor its text is that of a program.
bool may_be_trace(const AssignmentRow& row, std::string_view file_name, std::string_view text);

/// Whether it means to be the answers to an exercise.
bool is_hand_in(std::string_view bytes);

/// `text` is the bytes, decoded.
std::optional<Fault> why_no_program(const AssignmentRow& row, std::string_view file_name,
                                    std::string_view bytes, std::string_view text);
Fault too_large_a_file();

/// A program or a trace. It refuses what is no text.
Result<std::string> text_for_editor(std::string_view file_name, std::string_view bytes);

/// Picks, of a student's files, the one that is most likely the work.
class FileChoice {
 public:
  /// Without bytes, it cannot be read. Returns whether it is the best so far.
  bool offer(const AssignmentRow& row, std::string_view path,
             std::optional<std::string_view> bytes);

  const std::string& path() const { return path_; }
  /// A sentence where several files might have been meant, and otherwise nothing.
  std::string note() const;

 private:
  std::string path_;
  /// Then the length of its name, as a later version's is mostly the longer: "bfs (1).py".
  std::pair<int, std::size_t> rank_{-1, 0};
  std::size_t programs_ = 0;
};

}  // namespace queens::detail::grading
