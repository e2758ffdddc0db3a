#pragma once

#include "homework/programs/grading.hpp"

namespace queens::cli {

/// Answers each of the grading's requests with a child process, which has limits on time, memory
/// and output. That is no sandbox: the program can do whatever the user can. Threads may call this
/// at once.
void run_in_python(detail::grading::Grading& grading);

}  // namespace queens::cli
