#pragma once

#include <string>

namespace queens::detail {

struct PseudocodeLine {
  int indent = 0;
  std::string text;
  bool ran = false;  ///< In the step on show.
  bool ran_last = false;
};

}  // namespace queens::detail
