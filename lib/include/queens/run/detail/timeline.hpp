#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "queens/run/budget.hpp"

namespace queens::detail {

/// What the timeline needs of an engine. A mark may be restored at any time, also after an earlier
/// one, and the run must then go on exactly as it did before.
// clang-format off
template <class E>
concept Replayable = requires(E engine, const E view, const typename E::Mark mark) {
  engine.advance(Budget{});
  engine.restore(mark);
  { view.mark() } -> std::same_as<typename E::Mark>;
  { view.mark_cells() } -> std::same_as<std::size_t>;  // A mark's size now, in 8-byte cells.
  { view.progress() } -> std::same_as<Progress>;
  { view.finished() } -> std::same_as<bool>;
};
// clang-format on

/// Gives a run a past without recording it. A run is a pure function of its settings, so any step
/// can be reached again by restoring an earlier mark and replaying from there.
///
/// The horizon is the furthest point that the run has reached. The engine itself stands wherever
/// the latest call left it.
template <Replayable Engine>
class Timeline {
 public:
  /// Marks share `cell_budget`, and are laid at least `interval` units of work apart.
  Timeline(Engine engine, std::size_t cell_budget, std::uint64_t interval = 8192)
      : engine_(std::move(engine)),
        horizon_(engine_.progress()),
        finished_(engine_.finished()),
        cell_budget_(cell_budget),
        interval_(interval),
        spacing_(interval),
        next_mark_(cell_budget == 0 ? unlimited : horizon_.work + interval) {
    kept_.push_back(snapshot());
  }

  Engine& engine() { return engine_; }
  const Progress& horizon() const { return horizon_; }
  bool finished() const { return finished_; }
  std::size_t kept_cells() const { return kept_cells_; }

  /// Runs on from the horizon.
  template <class... Observer>
  void extend(Budget budget, Observer&... observer) {
    seek_horizon();
    const std::uint64_t last_work = spent_at(horizon_.work, budget.work);
    const std::uint64_t last_step = spent_at(horizon_.steps, budget.steps);
    while (!finished_ && horizon_.work < last_work && horizon_.steps < last_step) {
      engine_.advance({.work = std::min(last_work, next_mark_) - horizon_.work,
                       .steps = last_step - horizon_.steps},
                      observer...);
      horizon_ = engine_.progress();
      finished_ = engine_.finished();
      if (horizon_.work >= next_mark_) lay_mark();
      if ((has_paused(observer) || ...)) break;
    }
  }

  void seek_horizon() {
    restore_before(&Progress::work, horizon_.work);
    // Some steps are no work, and some work belongs to a step that is not over.
    engine_.advance({.steps = horizon_.steps - engine_.progress().steps});
    engine_.advance({.work = horizon_.work - engine_.progress().work});
  }

  /// Leaves the engine just after `step`, or at the horizon if that comes first.
  void seek_step(std::uint64_t step) {
    if (step > horizon_.steps) return seek_horizon();
    // A place with this very count could lie past the end of the step, inside the next one.
    restore_before(&Progress::steps, step == 0 ? 0 : step - 1);
    if (step == 0) engine_.restore(kept_.front().mark);
    engine_.advance({.steps = step - engine_.progress().steps});
  }

  struct Lines {
    std::uint64_t unwanted = 0;  ///< Written before the first that was asked for.
    std::uint64_t wanted = 0;    ///< Fewer than were asked for, at the horizon.
  };

  /// Replays the steps that write these lines (counted from 0) before the eyes of `writer`. A step
  /// may write up to `slack` lines more than one, if each of them costs a unit of work.
  Lines replay_lines(std::uint64_t first, std::uint64_t count, std::uint64_t slack, auto& writer) {
    const std::uint64_t end = std::min(spent_at(first, count), horizon_.lines);
    if (first >= end) return {};
    restore_before(&Progress::lines, first);
    const auto up_to = [&](std::uint64_t line) {
      const std::uint64_t left = line - engine_.progress().lines;
      return Budget{.work = slack > 0 ? left : unlimited, .steps = left};
    };
    while (engine_.progress().lines + slack < first) engine_.advance(up_to(first - slack));
    const Lines lines{first - engine_.progress().lines, end - first};
    while (engine_.progress().lines < end) engine_.advance(up_to(end), writer);
    return lines;
  }

 private:
  struct Snapshot {
    Progress progress;
    std::size_t cells;
    typename Engine::Mark mark;
  };

  static bool has_paused(const auto& observer) {
    if constexpr (requires { observer.paused; }) {
      return observer.paused;
    } else {
      return false;
    }
  }

  Snapshot snapshot() const { return {engine_.progress(), engine_.mark_cells(), engine_.mark()}; }

  /// Moves to the latest known place at which `counter` is at most `target`.
  void restore_before(std::uint64_t Progress::*counter, std::uint64_t target) {
    const auto is_before = [&](const Snapshot& mark) { return mark.progress.*counter <= target; };
    const Snapshot* best = &*(std::partition_point(kept_.begin() + 1, kept_.end(), is_before) - 1);
    for (const Snapshot& mark : recent_) {
      if (is_before(mark)) best = &mark;
    }
    const Progress here = engine_.progress();
    if (here.*counter > target || here.work < best->progress.work) engine_.restore(best->mark);
  }

  void lay_mark() {
    const std::size_t cells = engine_.mark_cells();
    // Large marks are laid further apart, so that copying stays a small share of the run.
    next_mark_ = horizon_.work + std::max<std::uint64_t>(interval_, std::uint64_t{cells} * 2);
    if (cells > cell_budget_) return;
    recent_.push_back(snapshot());
    if (recent_.size() > recent_marks) {
      keep_if_due(std::move(recent_.front()));
      recent_.pop_front();
    }
  }

  void keep_if_due(Snapshot mark) {
    if (mark.progress.work - kept_.back().progress.work < spacing_) return;
    kept_cells_ += mark.cells;
    kept_.push_back(std::move(mark));
    while (kept_cells_ > cell_budget_) drop_every_other_mark();
  }

  void drop_every_other_mark() {
    std::size_t count = 1;
    kept_cells_ = 0;
    for (std::size_t index = 2; index < kept_.size(); index += 2) {
      kept_cells_ += kept_[index].cells;
      kept_[count++] = std::move(kept_[index]);
    }
    kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(count), kept_.end());
    spacing_ = std::max(spacing_, horizon_.work / count);
  }

  /// A page follows the end of a run, so the newest marks stay however sparse the others become.
  static constexpr std::size_t recent_marks = 2;

  Engine engine_;
  Progress horizon_;
  bool finished_;
  std::size_t cell_budget_;
  std::uint64_t interval_;
  std::uint64_t spacing_;  ///< The least work between two kept marks.
  std::uint64_t next_mark_;
  std::vector<Snapshot> kept_;  ///< Oldest first. The first is the start, outside the budget.
  std::size_t kept_cells_ = 0;
  std::deque<Snapshot> recent_;
};

}  // namespace queens::detail
