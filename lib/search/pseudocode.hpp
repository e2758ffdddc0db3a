#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/pseudocode_line.hpp"
#include "queens/search/options.hpp"
#include "queens/search/outcome.hpp"

namespace queens::search::detail {

/// What happened in one step. Before the first, nothing has been selected.
struct StepEvents {
  bool selected = false;
  bool picked = false;  ///< By hand, in the strategy's place.
  bool found = false;
  bool cut_off = false;
  bool generated = false;
  bool dropped = false;
  bool began_pass = false;
  Status status = Status::running;  ///< After it.
};

using queens::detail::PseudocodeLine;

/// The algorithm for these very options, with the lines that the step went through. `root` is what
/// the initial state is called, such as "the empty board".
std::vector<PseudocodeLine> pseudocode(const Options& options, std::string_view root,
                                       const StepEvents& step);

}  // namespace queens::search::detail
