#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace queens::detail {

struct PseudocodeLine {
  int indent = 0;
  std::string text;
  bool ran = false;  ///< In the step on show.
  bool ran_last = false;
};

/// Writes the lines of an algorithm whose steps go through them from the top down.
class Pseudocode {
 public:
  /// Returns its number.
  std::size_t add(int indent, std::string text, bool ran) {
    if (ran) last_ = lines_.size();
    lines_.push_back({indent, std::move(text), ran});
    return lines_.size() - 1;
  }

  std::vector<PseudocodeLine> with_the_last_marked() && {
    lines_.at(last_).ran_last = true;
    return std::move(lines_);
  }

 private:
  std::vector<PseudocodeLine> lines_;
  std::size_t last_ = 0;
};

}  // namespace queens::detail
