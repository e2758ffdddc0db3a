#pragma once

#include <optional>

#include "lab/search/search_timeline.hpp"
#include "replay/picks.hpp"

namespace queens::detail {

/// Tries them out, as the engine takes each on trust.
std::optional<Error> check_picks(const SearchPlan& plan);

/// In the step after the timeline's present. Nothing, if it is a node that waits.
std::optional<PickVerdict> why_it_cannot_be_picked(SearchTimeline& timeline, Pick pick);

/// `due` is the node that the strategy would select. A reason never gives it away.
PickVerdict judge_waiting_node(const SearchPlan& plan, const SearchFrame& picked,
                               const FringeEntry& due);

}  // namespace queens::detail
