#pragma once

#include <optional>
#include <string>

#include "lab/search/search_settings.hpp"
#include "queens/problems/search_run.hpp"

/// What a search has paid, beside what it need have paid.
namespace queens::detail {

/// "g = 3 + 1 = 4, h = 5 + 2 = 7". Without costs it is empty.
std::string sums_for(const SearchPlan& plan, const Moves& moves);

/// In each empty column, a square that costs what an admissible heuristic has guessed for it.
Position guessed_squares(const SearchPlan& plan, const Moves& moves);

/// "overestimates: the rest costs only 7". It is empty unless the heuristic is known to
/// overestimate at the board that these moves lead to.
std::string overestimate_at(const SearchPlan& plan, const Moves& moves);

/// Of a node on the way to the cheapest solution, which still waited when one of cost `paid` was
/// found.
std::string explain_misjudgement(const SearchPlan& plan, const SearchFrame& node, search::Cost paid,
                                 search::Cost least);

/// Whether the first solution is the cheapest, and if not, which is. `misjudged` leads to a board
/// on the way to that, at which the heuristic overestimates.
std::string explain_cost(const SearchPlan& plan, const SearchSummary& summary,
                         const std::optional<Moves>& misjudged);

}  // namespace queens::detail
