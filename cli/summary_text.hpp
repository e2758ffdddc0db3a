#pragma once

#include <string>

namespace queens::cli {

/// A line of a summary.
inline std::string row(std::string label, const std::string& value) {
  label.resize(20, ' ');
  return label + value + "\n";
}

std::string spaced(const auto& numbers) {
  std::string text;
  for (const auto number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  return text;
}

}  // namespace queens::cli
