#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace queens::detail::grading {

enum class Platform { none, moodle, canvas };

struct Student {
  std::string name;
  Platform platform = Platform::none;
  /// Moodle's number of the participant, or Canvas's of the user. Canvas hides it for anonymous
  /// marking.
  std::string id{};

  bool operator==(const Student&) const = default;
};

struct Submission {
  Student student;
  std::vector<std::size_t> files;  ///< Among the paths. A folder with nothing in it has none.
};

/// Sorts the files of a class by student, in the order of each one's first. An empty folder's path
/// ends with a slash.
///
/// Moodle's and Canvas's names say whose a file is. Otherwise, each file or folder within the one
/// that holds them all is a student's.
std::vector<Submission> submissions_in(const std::vector<std::string>& paths);
/// Where all are known to be one student's.
Submission submission_of_one(const std::vector<std::string>& paths);

/// "moodle" or "canvas". Any other name is none.
Platform platform_named(std::string_view name);

}  // namespace queens::detail::grading
