#include "homework/classes/roster.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>

#include "base/words.hpp"
#include "board/position_text.hpp"

namespace queens::detail::grading {
namespace {

using PathParts = std::vector<std::string_view>;

bool is_digits(std::string_view word) {
  return !word.empty() && has_only(word, "0123456789");
}

/// "Ada Lovelace_17_assignsubmission_file", as a folder or before the file's own name.
std::optional<Student> moodle_student(std::string_view part) {
  const std::size_t end = part.find("_assignsubmission_");
  const std::size_t gap = part.substr(0, end).rfind('_');
  if (end == std::string_view::npos || gap == std::string_view::npos) return std::nullopt;
  const std::string_view id = part.substr(gap + 1, end - gap - 1);
  if (!is_digits(id)) return std::nullopt;
  return Student{std::string(part.substr(0, gap)), Platform::moodle, std::string(id)};
}

/// "lovelaceada_LATE_17_2041_bfs.py", with the user's number and then the file's. Without a file
/// it ends in "_text.html" or "_link.html". An anonymous one is "anon_a7Xk2_2041_bfs.py".
std::optional<Student> canvas_student(std::string_view part) {
  std::vector<std::string_view> words = split(part, "_");
  std::erase(words, "LATE");
  if (words.size() < 3) return std::nullopt;
  const bool is_followed =
      (is_digits(words[2]) && words.size() > 3) || is_one_of(words[2], "text.html link.html");
  if (!is_followed) return std::nullopt;
  if (words[0] == "anon") return Student{"anon_" + std::string(words[1]), Platform::canvas};
  const bool is_sortable_name =
      words[0] == lower_case(words[0]) && words[0].find_first_of(" .-") == std::string_view::npos;
  if (!is_digits(words[1]) || !is_sortable_name) return std::nullopt;
  return Student{std::string(words[0]), Platform::canvas, std::string(words[1])};
}

/// What `queens assignment` writes beside the starter file, and what Python leaves behind.
bool is_handed_out(const PathParts& parts) {
  return contains(parts, "__pycache__") || parts.back().ends_with("queens_lab.py") ||
         parts.back().ends_with("assignment.json");
}

/// How many folders, from the top, hold all the paths.
std::size_t shared_folders(const std::vector<PathParts>& all) {
  for (std::size_t depth = 0;; ++depth) {
    const auto lies_within = [&](const PathParts& parts) {
      return depth + 1 < parts.size() && parts[depth] == all.front()[depth];
    };
    if (!std::all_of(all.begin(), all.end(), lies_within)) return depth;
  }
}

Student student_of(const PathParts& parts, std::size_t shared, bool may_be_canvas) {
  for (const std::string_view part : parts) {
    if (auto student = moodle_student(part)) return *std::move(student);
  }
  // Further in, the names are the student's own, and may have numbers by chance.
  for (std::size_t depth = 0; may_be_canvas && depth < parts.size(); ++depth) {
    const bool lies_in_download =
        depth == shared + 1 && lower_case(parts[shared]).find("submissions") != std::string::npos;
    const bool is_handed_in =
        depth + 1 == parts.size() || lower_case(parts[depth]).ends_with(".zip");
    auto student = is_handed_in && (depth <= shared || lies_in_download)
                       ? canvas_student(parts[depth])
                       : std::nullopt;
    if (student) return *std::move(student);
  }
  return {std::string(parts[shared])};
}

/// Canvas gives no two students one number, but "smith_2024_01_bfs.py" has a year in its place.
bool has_numbers_of_canvas(const std::vector<PathParts>& all, std::size_t shared) {
  std::map<std::string, std::string> names;
  return std::all_of(all.begin(), all.end(), [&](const PathParts& parts) {
    const auto [name, platform, id] = student_of(parts, shared, true);
    return platform != Platform::canvas || id.empty() ||
           names.try_emplace(id, name).first->second == name;
  });
}

}  // namespace

std::vector<Submission> submissions_in(const std::vector<std::string>& paths) {
  std::vector<PathParts> all;
  for (const std::string& path : paths) {
    PathParts& parts = all.emplace_back(split(path, "/"));
    if (parts.empty()) parts.emplace_back();
  }
  if (all.empty()) return {};
  const std::size_t shared = shared_folders(all);
  const bool may_be_canvas = has_numbers_of_canvas(all, shared);
  std::vector<Submission> submissions;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (std::size_t file = 0; file < all.size(); ++file) {
    const bool is_work = !paths[file].ends_with('/') && !is_handed_out(all[file]);
    if (is_handed_out(all[file]) && all[file].size() == shared + 1 && all.size() > 1) continue;
    const Student student = student_of(all[file], shared, may_be_canvas);
    const auto [place, is_new] = places.try_emplace({student.name, student.id}, submissions.size());
    if (is_new) submissions.push_back({student, {}});
    if (is_work) submissions[place->second].files.push_back(file);
  }
  return submissions;
}

Submission submission_of_one(const std::vector<std::string>& paths) {
  Submission all;
  for (const Submission& part : submissions_in(paths)) {
    all.student = part.student;
    all.files.insert(all.files.end(), part.files.begin(), part.files.end());
  }
  std::sort(all.files.begin(), all.files.end());
  return all;
}

Platform platform_named(std::string_view name) {
  if (name == "moodle") return Platform::moodle;
  return name == "canvas" ? Platform::canvas : Platform::none;
}

}  // namespace queens::detail::grading
