#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace queens::detail {

/// How many students have made each.
using MistakeTally = std::map<std::string, std::size_t>;

struct CommonMistake {
  std::string name;
  std::size_t students = 0;
};

inline std::vector<CommonMistake> commonest_first(const MistakeTally& tally) {
  std::vector<CommonMistake> mistakes;
  mistakes.reserve(tally.size());
  for (const auto& [name, students] : tally) mistakes.push_back({name, students});
  std::stable_sort(mistakes.begin(), mistakes.end(), [](const auto& one, const auto& other) {
    return one.students > other.students;
  });
  return mistakes;
}

}  // namespace queens::detail
