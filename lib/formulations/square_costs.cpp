#include "formulations/square_costs.hpp"

#include <algorithm>
#include <numeric>

namespace queens::detail {

SquareCosts::SquareCosts(const CostRows& rows, RowOrder order, const HeuristicRow* heuristic)
    : n_(static_cast<int>(rows.size())), order_(order), heuristic_(heuristic) {
  int row = n_;
  for (const std::vector<std::uint8_t>& costs : rows) {
    const auto turn = static_cast<std::size_t>(turn_of(--row));
    for (std::size_t column = 0; column < costs.size(); ++column) {
      columns_[column].costs[turn] = costs[column];
      columns_[column].turns[costs[column] - 1U] |= 1U << turn;
    }
  }
}

search::Cost SquareCosts::of(const Position& queens) const {
  search::Cost sum = 0;
  for (const Square queen : queens) sum += of(queen);
  return sum;
}

std::vector<search::Cost> SquareCosts::guesses(const Position& queens) const {
  std::vector<search::Cost> terms;
  for (int column = 0; column < n_; ++column) {
    const auto is_in_it = [&](Square queen) { return queen.column == column; };
    if (std::any_of(queens.begin(), queens.end(), is_in_it)) continue;
    std::uint32_t unattacked = 0;
    for (int row = 0; row < n_; ++row) {
      const auto attacks_it = [&](Square queen) { return attacks(queen, {column, row}); };
      if (std::none_of(queens.begin(), queens.end(), attacks_it)) unattacked |= 1U << turn_of(row);
    }
    terms.push_back(guess(column, unattacked));
  }
  return terms;
}

search::Cost SquareCosts::guess(const Position& queens) const {
  const std::vector<search::Cost> terms = guesses(queens);
  return std::accumulate(terms.begin(), terms.end(), search::Cost{0});
}

}  // namespace queens::detail
