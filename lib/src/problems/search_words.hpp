#pragma once

#include <string>

#include "problems/search_settings.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {

/// What a step did that its frame's board does not show.
struct StepEvents {
  bool cut_off = false;
  bool began_pass = false;
  bool abandoned = false;
};

std::string explain_step(const SearchPlan& plan, const SearchFrame& frame, StepEvents events);
std::string explain_outcome(const SearchPlan& plan, const SearchSummary& summary);
std::string name_conventions(const SearchPlan& plan);

}  // namespace queens::detail
