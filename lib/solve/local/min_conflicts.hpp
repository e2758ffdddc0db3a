#pragma once

#include <cstdint>
#include <vector>

#include "solve/local/greedy_start.hpp"
#include "solve/local/local_search.hpp"

namespace queens::detail {

/// Minton's repair method: a greedy start, and then a random attacked queen moves to one of its
/// least attacked rows. The start takes a time in proportion to N, and the repairs are few.
class MinConflicts final : public LocalSearch {
 public:
  MinConflicts(const SolvePlan& plan, std::uint64_t seed);

  std::unique_ptr<Solver> copy() const override { return std::make_unique<MinConflicts>(*this); }
  std::size_t cells() const override {
    return LocalSearch::cells() + start_.cells() + columns_in_row_.size();
  }
  void describe(SolveFrame& frame) const override;
  void stage(SolveScene& scene) const override;
  std::vector<PseudocodeLine> pseudocode() const override;
  void write_trace(std::string& text) const override;
  Prompt prompt() const override { return ask_for_a_move("Which queen goes where?"); }

 private:
  bool step() override;
  /// A part of the first step. Returns whether it was the last.
  bool place_greedily();
  void begin_repairs(Rows rows);
  std::uint32_t pick_attacked_column();
  std::uint32_t least_attacked_row(std::uint32_t column);
  void suspect_attackers(std::uint32_t column);
  void suspect(std::uint32_t column);
  /// The other queens that attack a square.
  std::uint32_t conflicts(std::uint32_t column, std::uint32_t row) const;
  std::uint32_t fewest_conflicts(std::uint32_t column) const;
  PickVerdict judge_pair(std::uint32_t column, std::uint32_t row) const override;
  std::string sentence() const override;

  GreedyStart start_;
  Rows suspects_;  ///< Every column whose queen is attacked, and some whose queen no longer is.
  Rows empty_rows_;
  Rows columns_in_row_;  ///< Combined by exclusive or, which for a single queen is its column.
  bool repaired_ = false;
};

}  // namespace queens::detail
