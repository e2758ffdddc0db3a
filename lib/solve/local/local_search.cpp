#include "solve/local/local_search.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "solve/local/landscape.hpp"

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
  const std::uint64_t step = step_in_hand();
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

  const std::uint64_t least = board_.least_cost_after_a_move();
  board_.for_each_move([&](std::uint32_t column, std::uint32_t row, std::uint64_t cost) {
    frame.numbers.push_back({square_at(column, row), cost, cost == least});
  });
}

void LocalSearch::stage(SolveScene& scene) const {
  if (board_.n() == 0) return;
  scene.moves_by_cost = moves_by_cost(board_);
  scene.landscape = describe_landscape(board_, scene.moves_by_cost);
}

void LocalSearch::stage_moves(SolveScene& scene, bool marks_the_best) const {
  using Mark = SolveScene::Mark;
  if (board_.cost() == 0) return;
  const std::uint64_t least = board_.least_cost_after_a_move();
  board_.for_each_move([&](std::uint32_t column, std::uint32_t row, std::uint64_t cost) {
    Mark mark = cost == board_.cost() ? Mark::level : Mark::worse;
    if (cost < board_.cost()) mark = marks_the_best && cost == least ? Mark::best : Mark::better;
    scene.notes.push_back({square_at(column, row), mark, std::to_string(cost)});
  });
}

Prompt LocalSearch::ask_for_a_move(std::string text) const {
  const bool is_over = finished() && status() != SolveStatus::local_optimum;
  if (board_.n() == 0 || counts().steps == plan().max_steps ||
      no_more_picks(counts().steps, is_over))
    return {};
  return {std::move(text)};
}

std::optional<PickVerdict> LocalSearch::is_no_move(std::uint32_t column, std::uint32_t row) const {
  if (board_.rows()[column] != row) return std::nullopt;
  return PickVerdict{PickVerdict::Kind::impossible,
                     "The queen of column " + numbered(column) +
                         " is there already. Pick the square that she moves to."};
}

std::string LocalSearch::move_line() const {
  return cost_line("move: " + named(square_at(last_move_.column, last_move_.from)) + " to " +
                   named(square_at(last_move_.column, last_move_.to)));
}

std::string LocalSearch::cost_line(const std::string& event) const {
  return event + ", cost " + std::to_string(board_.cost()) + "\n";
}

std::vector<PseudocodeLine> LocalSearch::listing(
    const std::string& start, const std::string& goes_on,
    const std::function<void(Pseudocode&)>& write_step) const {
  Pseudocode code;
  code.add(0, start, counts().steps == 0);
  code.add(0, "while " + goes_on, counts().steps > 0);
  write_step(code);
  code.add(0, "return the solution", status() == SolveStatus::solved);
  return std::move(code).with_the_last_marked();
}

std::string LocalSearch::explain() const {
  if (status() == SolveStatus::solved) return "Found a solution.";
  const std::string cost = counted(board_.cost(), "attacking pair");
  const std::string caveat = " Local search cannot prove that there is no solution.";
  if (status() == SolveStatus::local_optimum) {
    const bool is_flat = board_.least_cost_after_a_move() == board_.cost();
    return (is_flat ? "Stuck on a plateau with " : "Stuck at a local optimum with ") + cost + "." +
           caveat;
  }
  return "Gave up at the limit of " + counted(counts().steps, "step") + ", with " + cost + "." +
         caveat;
}

std::string LocalSearch::tell_move() const {
  return std::string(was_picked() ? "You moved" : "Moved") + " the queen of column " +
         numbered(last_move_.column) + " from row " + numbered(last_move_.from) + " to row " +
         numbered(last_move_.to) + ". " + tell_cost(last_move_.cost_before);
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
