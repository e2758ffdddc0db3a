#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input.hpp"

namespace queens::cli {

/// A student's answers to an exercise, as the page saves them.
struct HandIn {
  std::string name;
  SettingTexts settings;
  std::optional<std::string> program;
  std::vector<std::string> answers;
};

HandIn read_hand_in(const InputFile& file);

}  // namespace queens::cli
