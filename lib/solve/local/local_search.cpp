#include "solve/local/local_search.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace queens::detail {

std::vector<int> LocalSearch::rows() const {
  if (board_.n() == 0) {
    std::vector<int> none(plan().n, -1);
    return none;
  }
  return {board_.rows().begin(), board_.rows().end()};
}

std::optional<std::uint64_t> LocalSearch::cost() const {
  return board_.n() == 0 ? std::nullopt : std::optional(board_.cost());
}

Rows LocalSearch::random_rows() {
  Rows rows(plan().n);
  for (std::uint32_t& row : rows) row = random_.below(plan().n);
  return rows;
}

Rows LocalSearch::starting_rows(std::size_t index) {
  return index < plan().starts.size() ? plan().starts[index] : random_rows();
}

std::uint32_t LocalSearch::other_row(std::uint32_t row) {
  return (row + 1 + random_.below(plan().n - 1)) % plan().n;
}

void LocalSearch::make_move(std::uint32_t column, std::uint32_t row) {
  last_move_ = {column, board_.rows()[column], row, board_.cost()};
  board_.move(column, row);
}

void LocalSearch::take_stock() {
  constexpr std::size_t most_samples = 1024;
  // Only the start is taken stock of before any work.
  const std::uint64_t step = counts().steps + (progress().work > 0 ? 1 : 0);
  if (step % stride_ == 0) costs_.push_back({step, board_.cost()});
  if (costs_.size() > most_samples) {
    stride_ *= 2;
    std::erase_if(costs_, [&](SolveFrame::Sample sample) { return sample.step % stride_ != 0; });
  }
  if (board_.cost() > 0) return;
  tally().solutions = 1;
  end(SolveStatus::solved);
}

void LocalSearch::describe(SolveFrame& frame) const {
  frame.sentence = sentence();
  if (board_.n() == 0) return;
  if (status() == SolveStatus::solved) frame.sentence += " That is a solution.";
  frame.costs = costs_;
  if (counts().steps % stride_ != 0) frame.costs.push_back({counts().steps, board_.cost()});
  if (board_.n() > largest_marked || board_.cost() == 0) return;

  std::uint64_t least = unlimited;
  for (std::uint32_t column = 0; column < board_.n(); ++column) {
    for (std::uint32_t row = 0; row < board_.n(); ++row) {
      if (row == board_.rows()[column]) continue;
      frame.numbers.push_back({square_at(column, row), board_.cost_after(column, row)});
      least = std::min(least, frame.numbers.back().value);
    }
  }
  for (SolveFrame::Number& number : frame.numbers) number.special = number.value == least;
}

std::string LocalSearch::explain() const {
  if (status() == SolveStatus::solved) return "Found a solution.";
  const std::string cost = counted(board_.cost(), "attacking pair");
  const std::string caveat =
      " This is no solution, and local search cannot prove that there is none.";
  if (status() == SolveStatus::local_optimum) {
    return "Stuck at a local optimum with " + cost + ": no single move lowers that." + caveat;
  }
  return "Gave up at the limit of " + counted(counts().steps, "step") + ", with " + cost + "." +
         caveat;
}

std::string LocalSearch::tell_move() const {
  return "Moved the queen of column " + std::to_string(last_move_.column) + " from row " +
         std::to_string(last_move_.from) + " to row " + std::to_string(last_move_.to) + ". " +
         tell_cost(last_move_.cost_before);
}

std::string LocalSearch::tell_cost(std::uint64_t before) const {
  const std::string now = with_commas(board_.cost());
  if (board_.cost() == before) return "The cost stays " + now + ".";
  return (board_.cost() < before ? "The cost falls from " : "The cost rises from ") +
         with_commas(before) + " to " + now + ".";
}

SolveFrame::Member LocalSearch::member_of(const Rows& rows, std::uint64_t cost) {
  SolveFrame::Member member;
  member.rows.assign(rows.begin(), rows.end());
  member.cost = cost;
  member.fitness = std::uint64_t{rows.size()} * (rows.size() - 1) / 2 - cost;
  return member;
}

}  // namespace queens::detail
