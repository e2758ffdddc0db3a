#include "formulations/square_costs.hpp"

#include <cstdlib>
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
  terms.reserve(largest_board);
  for (int column = 0; column < n_; ++column) {
    bool is_empty = true;
    std::uint32_t attacked = 0;
    for (const Square queen : queens) {
      const std::uint32_t level = 1U << turn_of(queen.row);
      const int distance = std::abs(column - queen.column);
      attacked |= level | level << distance | level >> distance;
      is_empty = is_empty && distance > 0;
    }
    if (is_empty) terms.push_back(guess(column, ~attacked));
  }
  return terms;
}

search::Cost SquareCosts::guess(const Position& queens) const {
  const std::vector<search::Cost> terms = guesses(queens);
  return std::accumulate(terms.begin(), terms.end(), search::Cost{0});
}

}  // namespace queens::detail
