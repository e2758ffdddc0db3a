#pragma once

#include <algorithm>
#include <string>

#include "queens/run/settings.hpp"

namespace queens::cli {

/// A line of a summary.
inline std::string row(std::string label, const std::string& value) {
  label.resize(20, ' ');
  return label + value + "\n";
}

/// "--strategy dfs -n 8 --all".
inline std::string as_options(const SettingTexts& settings) {
  std::string text;
  for (const auto& [name, value] : settings) {
    text += text.empty() ? "" : " ";
    text += (name.size() == 1 ? "-" : "--") + name;
    if (value != "true") text += (value == "false" ? "=" : " ") + value;
  }
  return text;
}

/// A user's text without the control characters that a terminal would obey.
inline std::string harmless(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; },
      '?');
  return text;
}

std::string spaced(const auto& numbers) {
  std::string text;
  for (const auto number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  return text;
}

}  // namespace queens::cli
