#pragma once

#include "base/words.hpp"
#include "solve/local/local_search.hpp"

namespace queens::detail {

/// Simulated annealing: a random move, which if it is worse by d is taken with the chance e^(-d/T).
/// Fractions are whole numbers of 2^-32, as `std::exp` differs between platforms.
class Annealing final : public LocalSearch {
 public:
  Annealing(const SolvePlan& plan, std::uint64_t seed)
      : LocalSearch(plan, seed),
        temperature_(one * plan.number("temperature") / 100),
        cooling_(plan.number("cooling")) {
    board() = FullBoard(starting_rows(0));
    take_stock();
  }

  std::unique_ptr<Solver> copy() const override { return std::make_unique<Annealing>(*this); }

  void describe(SolveFrame& frame) const override {
    LocalSearch::describe(frame);
    if (counts().steps > 0) frame.focus = {tried_};
  }

  void stage(SolveScene& scene) const override {
    LocalSearch::stage(scene);
    stage_moves(scene, false);
    scene.temperature = in_thousandths(temperature_);
    if (taken_) scene.focus = {tried_};
    for (SolveScene::Note& note : scene.notes) {
      if (counts().steps > 0 && note.square == tried_) note.mark = SolveScene::Mark::refused;
    }
  }

  void write_trace(std::string& text) const override {
    text += taken_
                ? move_line()
                : cost_line("refuse: " + named(tried_) + ", worse by " + std::to_string(worse_by_));
  }

  std::vector<PseudocodeLine> pseudocode() const override {
    return listing("board ← the start; T ← the temperature", "a queen is attacked",
                   [&](Pseudocode& code) {
                     const bool has_stepped = counts().steps > 0;
                     code.add(1, "T ← a little less", counts().steps > 1);
                     code.add(1, "move ← any, at random", has_stepped);
                     code.add(1, "d ← how much it raises the cost", has_stepped);
                     code.add(1, "if d ≤ 0, make it", has_stepped && worse_by_ == 0);
                     code.add(1, "else make it with the chance e^(−d/T)", worse_by_ > 0);
                   });
  }

  Prompt prompt() const override {
    return ask_for_a_move("Which move is tried next? Any will do.");
  }

 private:
  static constexpr std::uint64_t one = std::uint64_t{1} << 32U;

  bool step() override {
    if (counts().steps > 0) temperature_ -= temperature_ / cooling_;
    std::uint32_t column = random().below(plan().n);
    std::uint32_t row = other_row(board().rows()[column]);
    if (const Pick* const pick = picked()) {
      column = pick->first;
      row = pick->second.value();
    }
    const std::uint64_t cost = board().cost_after(column, row);
    tried_ = square_at(column, row);
    worse_by_ = cost > board().cost() ? cost - board().cost() : 0;
    taken_ = worse_by_ == 0 || (random().bits() >> 32U) < chance();
    if (cost == board().cost()) ++tally().sideways;
    if (taken_) make_move(column, row);
    charge(4);
    take_stock();
    return true;
  }

  PickVerdict judge_pair(std::uint32_t column, std::uint32_t row) const override {
    return is_no_move(column, row).value_or(PickVerdict{});
  }

  /// e^-x is nearly (1 - x/k)^k for a large k, here 2^16.
  std::uint64_t chance() const {
    const std::uint64_t x_over_k = temperature_ == 0 ? one : (worse_by_ << 48U) / temperature_;
    if (x_over_k >= one) return 0;
    std::uint64_t power = one - x_over_k;
    for (int squaring = 0; squaring < 16; ++squaring) power = power * power >> 32U;
    return power;
  }

  static std::string in_thousandths(std::uint64_t fraction) {
    const std::uint64_t rounded = (fraction * 1000 + one / 2) / one;
    return std::to_string(rounded / 1000) + "." + std::to_string(1000 + rounded % 1000).substr(1);
  }

  std::string sentence() const override {
    const std::string heat = "the temperature " + in_thousandths(temperature_);
    if (counts().steps == 0) {
      return "The start has " + counted(board().cost(), "attacking pair") + ", at " + heat + ".";
    }
    if (worse_by_ == 0) return tell_move() + " A move that is no worse is always taken.";
    const std::string odds = "At " + heat + ", its chance was " + in_thousandths(chance()) + ".";
    if (taken_) return tell_move() + " " + odds;
    return "Refused a move to " + named(tried_) + ", which is worse by " + with_commas(worse_by_) +
           ". " + odds;
  }

  std::uint64_t temperature_;
  std::uint64_t cooling_;
  Square tried_;
  std::uint64_t worse_by_ = 0;
  bool taken_ = false;
};

}  // namespace queens::detail
