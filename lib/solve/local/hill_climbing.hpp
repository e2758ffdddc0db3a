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

  void stage(SolveScene& scene) const override {
    LocalSearch::stage(scene);
    stage_moves(scene, true);
    if (moved_) scene.focus = {square_at(last_move().column, last_move().to)};
  }

  void write_trace(std::string& text) const override {
    text += moved_ ? move_line() : cost_line("restart: at random");
  }

  std::vector<PseudocodeLine> pseudocode() const override {
    return listing("board ← the start", "a queen is attacked", [&](Pseudocode& code) {
      const bool has_stepped = counts().steps > 0;
      code.add(1, "move ← one that leaves the least cost", has_stepped);
      code.add(1, "if it lowers the cost, make it",
               moved_ && board().cost() < last_move().cost_before);
      if (most_sideways_ > 0) {
        code.add(1,
                 "else if it keeps the cost, make it, up to " + counted(most_sideways_, "time") +
                     " in a row",
                 sideways_in_a_row_ > 0);
      }
      if (most_restarts_ > 0)
        code.add(1, "else restart at random, up to " + counted(most_restarts_, "time"),
                 has_stepped && !moved_);
      code.add(1, "else stop: it is stuck", status() == SolveStatus::local_optimum);
    });
  }

  Prompt prompt() const override {
    return ask_for_a_move(most_restarts_ > 0 && !finished()
                              ? "Which move is next? If none, Step restarts."
                              : "Which move is next?");
  }

 private:
  bool step() override {
    const Pick* const pick = picked();
    moved_ = !stuck_ || pick != nullptr;
    if (pick != nullptr) {
      make_move(pick->first, pick->second.value());
    } else if (stuck_) {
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
        least > board().cost() || (least == board().cost() && sideways_in_a_row_ >= most_sideways_);
    if (stuck_ && counts().restarts == most_restarts_ && picked_in(step_in_hand() + 1) == nullptr)
      end(SolveStatus::local_optimum);
  }

  PickVerdict judge_pair(std::uint32_t column, std::uint32_t row) const override {
    if (auto refusal = is_no_move(column, row)) return *refusal;
    const std::uint64_t cost = board().cost_after(column, row);
    const std::uint64_t least = board().least_cost_after_a_move();
    if (!stuck_ && cost == least) return {};
    const std::string leaves = "That move leaves " + counted(cost, "attacking pair");
    return {PickVerdict::Kind::wrong,
            stuck_ ? leaves + ". No move lowers the cost, so hill climbing makes none."
                   : leaves + ", and another leaves " + with_commas(least) +
                         ". Hill climbing makes a best move."};
  }

  std::string sentence() const override {
    const std::string cost = counted(board().cost(), "attacking pair") + ".";
    std::string text =
        (counts().steps == 0 ? "The start has " : "Restarted at random, with ") + cost;
    if (moved_) text = tell_move();
    if (sideways_in_a_row_ > 0)
      text += " That is sideways move " + with_commas(sideways_in_a_row_) + " in a row.";
    return stuck_ && !finished() ? text + " No move lowers it." : text;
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
