#include "lab/search/cost_words.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/words.hpp"
#include "formulations/cheapest_solution.hpp"
#include "search/strategy_words.hpp"

namespace queens::detail {
namespace {

std::string written_out(const std::vector<search::Cost>& terms) {
  constexpr std::size_t most_terms = 8;
  search::Cost sum = 0;
  std::string text;
  for (const search::Cost term : terms) {
    text += (text.empty() ? "" : "+") + std::to_string(term);
    sum += term;
  }
  return (terms.size() > 1 && terms.size() <= most_terms ? text + " = " : "") + std::to_string(sum);
}

std::string as_rows(const Position& queens) {
  std::string text;
  for (const Square queen : queens) text += (text.empty() ? "" : " ") + std::to_string(queen.row);
  return "[" + text + "]";
}

}  // namespace

std::string sums_for(const SearchPlan& plan, const Moves& moves) {
  if (!plan.costs) return "";
  std::vector<search::Cost> paid;
  for (const Square queen : moves) paid.push_back(plan.costs->of(queen));
  const std::string g = "g = " + written_out(paid);
  return plan.is_informed() ? g + ", h = " + written_out(plan.costs->guesses(moves)) : g;
}

Position guessed_squares(const SearchPlan& plan, const Moves& moves) {
  Position squares;
  if (!plan.costs || !plan.is_informed() || !plan.heuristic->admissible) return squares;
  const std::vector<search::Cost> terms = plan.costs->guesses(moves);
  const std::vector<Square> attacked = attacked_squares(moves, plan.n);
  auto term = terms.begin();
  for (int column = 0; column < plan.n; ++column) {
    if (std::any_of(moves.begin(), moves.end(), [&](Square one) { return one.column == column; }))
      continue;
    std::optional<Square> found;
    for (Square square{column, 0}; square.row < plan.n; ++square.row) {
      if (plan.costs->of(square) == *term && (!found || !contains(attacked, square)))
        found = square;
    }
    if (found) squares.push_back(*found);
    ++term;
  }
  return squares;
}

std::string overestimate_at(const SearchPlan& plan, const Moves& moves) {
  if (!plan.is_informed() || plan.heuristic->admissible || plan.n > largest_with_known_costs)
    return "";
  const Position queens = plan.queens_after(moves);
  const auto rest = cheapest_solution(plan.n, plan.costs ? queens : Position(), [&](Square square) {
    return plan.costs ? plan.costs->of(square) : (contains(queens, square) ? 0 : 1);
  });
  const search::Cost h = plan.h(queens);
  if (!rest || h <= rest->cost) return "";
  return "overestimates: the rest " + (plan.costs ? "costs only " + std::to_string(rest->cost)
                                                  : "takes only " + counted(rest->cost, "move"));
}

std::string explain_misjudgement(const SearchPlan& plan, const SearchFrame& node, search::Cost paid,
                                 search::Cost least) {
  return "Node " + std::to_string(node.node_id) + " leads to a solution of cost " +
         std::to_string(least) + ", but with " +
         priority_in_full(plan.strategy(), node.path_cost, node.heuristic.value_or(0)) +
         " it was still waiting when the search found one of cost " + std::to_string(paid) + ".";
}

std::string explain_cost(const SearchPlan& plan, const SearchSummary& summary,
                         const std::optional<Moves>& misjudged) {
  if (!plan.costs || !summary.path_cost) return "";
  std::string text =
      (plan.options.all ? " The first costs " : " It costs ") + std::to_string(*summary.path_cost);
  if (summary.least_cost ? summary.least_cost == summary.path_cost : plan.promises_the_cheapest()) {
    text += plan.promises_the_cheapest()
                ? ", and none is cheaper."
                : ". None is cheaper, but this search does not promise that.";
  } else if (summary.least_cost) {
    text += ", but " + as_rows(position_of_rows(summary.cheapest_solution)) +
            " (rows from 0) costs " + std::to_string(*summary.least_cost) + ".";
  } else {
    text += ". This search does not promise the cheapest.";
  }
  if (!misjudged) return text;
  return text + " At " + as_rows(*misjudged) + ", h = " + std::to_string(plan.h(*misjudged)) + " " +
         overestimate_at(plan, *misjudged) + ".";
}

}  // namespace queens::detail
