#pragma once

#include <memory>
#include <vector>

#include "command.hpp"
#include "homework/classes/gradebook.hpp"

namespace queens::cli {

/// Grades each student among the call's files, several at a time. With `is_one_student`, all the
/// files are one student's.
std::vector<detail::grading::Grade> grade_class(
    const Call& call, const std::shared_ptr<const detail::grading::Task>& task, bool is_one_student,
    std::size_t threads);

}  // namespace queens::cli
