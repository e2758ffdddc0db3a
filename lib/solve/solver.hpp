#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/verdict.hpp"
#include "queens/solve/solve_run.hpp"
#include "solve/solve_inspector.hpp"
#include "solve/solve_plan.hpp"
#include "solve/trail.hpp"

namespace queens::detail {

/// The largest board that a frame has marks for.
inline constexpr std::uint32_t largest_marked = 32;

/// What the methods have in common. Each is a value: a copy goes on exactly as the original would.
class Solver {
 public:
  virtual ~Solver() = default;
  virtual std::unique_ptr<Solver> copy() const = 0;
  /// Its size, in cells of 8 bytes.
  virtual std::size_t cells() const = 0;

  void advance(Budget budget);
  bool finished() const { return status_ != SolveStatus::running; }
  SolveStatus status() const { return status_; }
  const SolveCounts& counts() const { return counts_; }
  Progress progress() const { return {counts_.steps, counts_.steps + further_lines_, work_}; }

  /// With -1 for a column without a queen.
  virtual std::vector<int> rows() const = 0;
  virtual std::optional<std::uint64_t> cost() const = 0;
  /// The listed one at this index, which is less than the count.
  virtual std::vector<int> solution(std::size_t index) const = 0;
  /// Whether the latest step has led to a place from which it cannot go on.
  virtual bool is_at_dead_end() const = 0;
  /// Fills in all but the step and the board.
  virtual void describe(SolveFrame& frame) const = 0;
  /// What a status other than running and stopped means.
  virtual std::string explain() const = 0;

  // These four are about the latest step too.
  virtual void stage(SolveScene& scene) const = 0;
  virtual std::vector<PseudocodeLine> pseudocode() const = 0;
  virtual void write_trace(std::string& text) const = 0;
  virtual std::uint64_t lines_of_step() const { return counts_.steps > 0 ? 1 : 0; }
  /// Local search has no tree to be anywhere in.
  virtual Trail trail() const { return {}; }

  // And these two about the next.
  virtual Prompt prompt() const { return {}; }
  PickVerdict judge(Pick pick) const;

 protected:
  explicit Solver(const SolvePlan& plan) : plan_(&plan) {}

  /// Takes one step, or a part of a long one. Returns whether the step is over.
  virtual bool step() = 0;

  /// May take many steps at once, but fewer than are left, and none that ends the run.
  virtual void sprint(Budget /*left*/) {}

  /// For two numbers that are less than N, when there is a prompt.
  virtual PickVerdict judge_pair(std::uint32_t /*first*/, std::uint32_t /*second*/) const {
    return {};
  }

  /// For this step, from 1. It has been found to be possible.
  const Pick* picked_in(std::uint64_t step) const {
    const auto pick = plan_->picks.find(step);
    return pick == plan_->picks.end() ? nullptr : &pick->second;
  }
  /// For the step that is being taken.
  const Pick* picked() const { return picked_in(counts_.steps + 1); }
  bool was_picked() const { return picked_in(counts_.steps) != nullptr; }

  /// A row or a column, and a square, as the reader counts.
  std::string numbered(std::uint32_t number) const {
    return std::to_string(number + static_cast<std::uint32_t>(plan_->base));
  }
  std::string named(Square square) const { return detail::named(square, plan_->base); }

  const SolvePlan& plan() const { return *plan_; }
  SolveCounts& tally() { return counts_; }
  void end(SolveStatus status) { status_ = status; }
  /// In units of about ten nanoseconds.
  void charge(std::uint64_t work) { work_ += work; }
  /// Of the trace, beyond the one that every step has.
  void count_lines(std::uint64_t lines) { further_lines_ += lines; }

 private:
  const SolvePlan* plan_;
  SolveStatus status_ = SolveStatus::running;
  SolveCounts counts_;
  std::uint64_t work_ = 0;
  std::uint64_t further_lines_ = 0;
};

inline Square square_at(std::uint32_t column, std::uint32_t row) {
  return {static_cast<int>(column), static_cast<int>(row)};
}

}  // namespace queens::detail
