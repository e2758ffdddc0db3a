#pragma once

#include "base/words.hpp"
#include "solve/local/local_search.hpp"

namespace queens::detail {

/// Steepest ascent: of all moves, one of the cheapest, at random.
class HillClimbing final : public LocalSearch {
 public:
  HillClimbing(const SolvePlan& plan, std::uint64_t seed)
      : LocalSearch(plan, seed),
        most_sideways_(plan.number("sideways")),
        most_restarts_(plan.number("restarts")) {
    board() = FullBoard(starting_rows(0));
    look_around();
  }

  std::unique_ptr<Solver> copy() const override { return std::make_unique<HillClimbing>(*this); }
  bool is_at_dead_end() const override { return stuck_; }

  void describe(SolveFrame& frame) const override {
    LocalSearch::describe(frame);
    if (moved_) frame.focus = {square_at(last_move().column, last_move().to)};
  }

 private:
  bool step() override {
    moved_ = !stuck_;
    if (stuck_) {
      ++tally().restarts;
      board() = FullBoard(random_rows());
    } else {
      make_move(best_column_, best_row_);
    }
    const bool sideways = moved_ && board().cost() == last_move().cost_before;
    sideways_in_a_row_ = sideways ? sideways_in_a_row_ + 1 : 0;
    if (sideways) ++tally().sideways;
    charge(std::uint64_t{plan().n} * plan().n / 4);
    look_around();
    return true;
  }

  /// Chooses the next move now, so that being stuck is known without a further step.
  void look_around() {
    take_stock();
    stuck_ = false;
    if (finished()) return;
    std::uint64_t least = unlimited;
    std::uint32_t ties = 0;
    for (std::uint32_t column = 0; column < plan().n; ++column) {
      for (std::uint32_t row = 0; row < plan().n; ++row) {
        const std::uint64_t cost = board().cost_after(column, row);
        if (row == board().rows()[column] || cost > least) continue;
        ties = cost < least ? 1 : ties + 1;
        least = cost;
        // The k-th tie wins with the chance 1/k, which makes them all alike in the end.
        if (ties > 1 && random().below(ties) != 0) continue;
        best_column_ = column;
        best_row_ = row;
      }
    }
    stuck_ =
        least > board().cost() || (least == board().cost() && sideways_in_a_row_ == most_sideways_);
    if (stuck_ && counts().restarts == most_restarts_) end(SolveStatus::local_optimum);
  }

  std::string sentence() const override {
    const std::string cost = counted(board().cost(), "attacking pair") + ".";
    std::string text =
        (counts().steps == 0 ? "The start has " : "Restarted at random, with ") + cost;
    if (moved_) text = tell_move();
    if (sideways_in_a_row_ > 0)
      text += " That is sideways move " + with_commas(sideways_in_a_row_) + " in a row.";
    return stuck_ ? text + " No move lowers it: a local optimum." : text;
  }

  std::uint32_t most_sideways_;
  std::uint32_t most_restarts_;
  std::uint32_t sideways_in_a_row_ = 0;
  std::uint32_t best_column_ = 0;
  std::uint32_t best_row_ = 0;
  bool moved_ = false;
  bool stuck_ = false;
};

}  // namespace queens::detail
