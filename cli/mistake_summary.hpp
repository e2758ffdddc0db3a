#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "homework/common_mistakes.hpp"
#include "settings_json.hpp"

namespace queens::cli {

inline Json mistakes_json(const std::vector<detail::CommonMistake>& mistakes) {
  Json json = Json::array();
  for (const auto& [name, students] : mistakes)
    json.push_back({{"name", name}, {"students", students}});
  return json;
}

/// It is empty if there are none.
inline std::string mistakes_text(const std::vector<detail::CommonMistake>& mistakes) {
  constexpr std::size_t most_listed = 8;
  std::string text = mistakes.empty() ? "" : "\nThe commonest mistakes:\n";
  for (std::size_t index = 0; index < std::min(mistakes.size(), most_listed); ++index) {
    std::string students = detail::counted(mistakes[index].students, "student");
    students.resize(std::max<std::size_t>(students.size() + 1, 16), ' ');
    text.append("  ").append(students).append(mistakes[index].name).append("\n");
  }
  return text;
}

}  // namespace queens::cli
