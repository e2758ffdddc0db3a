#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "homework/classes/roster.hpp"
#include "homework/common_mistakes.hpp"
#include "homework/programs/marks.hpp"
#include "homework/programs/submitted_file.hpp"

namespace queens::detail::grading {

struct Grade {
  Student student;
  FileChoice file;
  Marks marks;
};

/// For a student with nothing to read. `cause` is a sentence, or empty if there is no file at all.
Marks marks_without_file(const Task& task, const std::string& cause = "");

/// Whether some program has earned marks. Otherwise the class may have been set traces or an
/// exercise.
bool has_programs(std::span<const Grade> grades);
/// Where programs were asked for, a trace or a hand-in earns nothing.
void refuse_other_kinds(const Task& task, std::span<Grade> grades);

/// The commonest is first.
std::vector<CommonMistake> common_mistakes(std::span<const Grade> grades);

/// With `Platform::none`, a column for each line of the rubric. Otherwise it is what that platform
/// imports, and it is refused if no student's files have that platform's names.
Result<std::string> gradebook_csv(const Task& task, std::span<const Grade> grades,
                                  Platform platform);
/// A sentence on those who have handed in several programs, or nothing.
std::string note_on_choices(std::span<const Grade> grades);
/// On those whose hand-in is of another exercise than most, or shares its seed. It may be empty.
std::string note_on_papers(std::span<const Grade> grades);
/// A sentence on the students that such a file leaves out. It is empty if it has them all.
std::string note_on_omissions(std::span<const Grade> grades, Platform platform);

}  // namespace queens::detail::grading
