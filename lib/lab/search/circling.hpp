#pragma once

#include "lab/search/search_settings.hpp"

namespace queens::detail {

/// In the complete formulation any move can be taken back, so a tree search that stores its nodes
/// may fill its memory with a few boards. If it is sure never to find a solution, this has it
/// abandoned early. A limit that the user has set on generated states is left to stand.
void bound_circling_search(SearchPlan& plan);

}  // namespace queens::detail
