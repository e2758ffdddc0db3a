#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "homework/programs/assignments.hpp"
#include "queens/run/settings.hpp"

namespace queens::detail::grading {

/// In hundredths, so that every machine adds and rounds alike.
using Points = std::uint64_t;

/// "7.5" or "10".
std::string points_text(Points points);

/// Those for practice give no grade, and are offered only where they are asked for.
std::vector<Setting> assignment_settings(bool with_practice = false);

/// An assignment as an instructor has set it.
struct Task {
  static Result<Task> set(const SettingTexts& settings, bool with_practice = false);

  /// Paragraphs for the student, a line each, with code between backticks.
  std::string text() const;
  std::string file_name() const;
  Points max_score() const;

  const AssignmentRow* row;
  SettingValues settings;
  std::vector<int> sizes;
  std::vector<Points> points;  ///< For each criterion.
  bool has_usual_shares;       ///< The points were set as a total, if at all.
  std::vector<Trial> trials;
};

}  // namespace queens::detail::grading
