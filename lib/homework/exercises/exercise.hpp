#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercises/question.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens::detail {

std::vector<Setting> exercise_settings();

/// Its questions are a pure function of its settings and its program. Hand-in files rely on that,
/// so the questions of a seed may never change.
struct Exercise {
  static constexpr std::size_t largest_program = std::size_t{1} << 16U;

  /// Without a program, a Prolog exercise takes the example that the settings choose.
  static Result<Exercise> set(const SettingTexts& settings,
                              std::optional<std::string_view> program);

  SettingValues settings;
  std::string title;
  std::string program;
  std::string query;
  std::vector<Question> questions;
};

}  // namespace queens::detail
