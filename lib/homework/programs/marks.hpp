#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "homework/exercises/exercise.hpp"
#include "homework/programs/task.hpp"

namespace queens::detail::grading {

/// One line of a rubric, marked.
struct Mark {
  std::string name;
  Points score = 0;
  Points max_score = 0;
  /// On the smallest board that shows one. Its reason names the board.
  std::optional<Fault> fault{};
  std::size_t trial = 0;  ///< The one with the fault.
  bool is_void = false;   ///< By a wrong rule, which may be the cause of the other faults.
};

/// What a student's file has earned.
struct Marks {
  enum class Kind { program, trace, hand_in };

  Kind kind = Kind::program;
  std::vector<Mark> lines{};
  // These three are of a hand-in.
  std::string paper{};  ///< The same for all variants of one exercise.
  std::string seed{};
  std::string typed_name{};

  Points score() const;
  Points max_score() const;
  /// Those of different names. The main one is first: a wrong rule, or else the costliest.
  std::vector<Fault> faults() const;
  /// Its name. It is empty for full marks.
  std::string main_mistake() const;
  /// For the summary of a class. Of a program that is only the main one, as the others mostly
  /// follow from it.
  std::vector<std::string> counted_mistakes() const;
};

/// With the line of the program, if it has one.
std::string reason_with_line(const Fault& fault);

Evidence evidence_of(const Task& task, std::span<const Record> records, std::size_t trial);

/// There is a record for each of the task's trials.
Marks marks_for(const Task& task, std::span<const Record> records);
/// For a file that could not be tried at all.
Marks no_marks(const Task& task, const Fault& fault);
/// For the answers to an exercise, out of the task's points.
Marks marks_of_hand_in(const Task& task, const Exercise& exercise, std::string_view typed_name,
                       std::span<const std::string> answers);

}  // namespace queens::detail::grading
