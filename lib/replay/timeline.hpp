#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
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
/// The horizon is the furthest point that the run has reached. The present is where it goes on
/// from: the horizon, unless `move_to` has taken it back. The engine itself stands wherever the
/// latest call left it.
template <Replayable Engine>
class Timeline {
 public:
  /// Marks share `cell_budget`, and are laid at least `interval` units of work apart.
  Timeline(Engine engine, std::size_t cell_budget, std::uint64_t interval = 8192)
      : engine_(std::move(engine)),
        horizon_(engine_.progress()),
        present_(horizon_),
        finished_(engine_.finished()),
        cell_budget_(cell_budget),
        interval_(interval),
        spacing_(interval),
        next_mark_(cell_budget == 0 ? unlimited : horizon_.work + interval) {
    kept_.push_back(snapshot());
  }

  Engine& engine() { return engine_; }
  const typename Engine::Mark& start() const { return kept_.front().mark; }
  const Progress& horizon() const { return horizon_; }
  const Progress& present() const { return present_; }
  /// Whether the present is the end, or the run has been stopped there.
  bool finished() const { return finished_ || stopped_; }
  bool stopped() const { return stopped_; }
  std::size_t kept_cells() const { return kept_cells_; }

  /// Runs on from the present.
  template <class... Observer>
  void extend(Budget budget, Observer&... observer) {
    seek_present();
    const std::uint64_t last_work = spent_at(present_.work, budget.work);
    const std::uint64_t last_step = spent_at(present_.steps, budget.steps);
    while (!finished() && present_.work < last_work && present_.steps < last_step) {
      engine_.advance({.work = std::min(last_work, next_mark_) - present_.work,
                       .steps = last_step - present_.steps},
                      observer...);
      settle();
      if (present_.work >= next_mark_) lay_mark();
      if ((has_paused(observer) || ...)) break;
    }
  }

  /// Calls `step` with what is left of the budget, for it to take one step, until it returns true.
  bool extend_until(Budget budget, const auto& step) {
    const std::uint64_t last_work = spent_at(present_.work, budget.work);
    const std::uint64_t last_step = spent_at(present_.steps, budget.steps);
    while (!finished() && present_.work < last_work && present_.steps < last_step) {
      if (step(Budget{.work = last_work - present_.work, .steps = 1})) return true;
    }
    return false;
  }

  /// Ends the run at the present, until it is moved.
  void stop() { stopped_ = !finished_; }

  /// Makes the present the place just after `step`, or the horizon if that comes first.
  void move_to(std::uint64_t step) {
    stopped_ = false;
    present_ = horizon_;
    seek_step(step);
    settle();
  }

  void seek_present() {
    if (engine_.progress() == present_) return;
    restore_before([&](const Progress& place) { return is_earlier(place, present_); });
    // Some steps are no work, and some work belongs to a step that is not over.
    engine_.advance({.steps = present_.steps - engine_.progress().steps});
    engine_.advance({.work = present_.work - engine_.progress().work});
  }

  /// Leaves the engine just after `step`, or at the present if that comes first.
  void seek_step(std::uint64_t step) {
    if (step > present_.steps) return seek_present();
    // A place with this very count could lie past the end of the step, inside the next one.
    restore_before([&](const Progress& place) { return place.steps < step; });
    engine_.advance({.steps = step - engine_.progress().steps});
  }

  /// Leaves the engine at some place before it writes this line.
  void seek_before_line(std::uint64_t line) {
    restore_before([&](const Progress& place) { return place.lines <= line; });
  }

  /// The first step past `after`, and up to the present, that leaves `holds(engine)` true. Once
  /// true, it must stay so.
  std::optional<std::uint64_t> first_step(std::uint64_t after, const auto& holds) {
    std::uint64_t reached = present_.steps + 1;
    const auto holds_after = [&](std::uint64_t step) {
      seek_step(step);
      if (holds(engine_)) return true;
      if (engine_.mark_cells() <= cell_budget_) probe_ = snapshot();
      return false;
    };
    // The answer is often near. If not, the marks narrow it down without any replay.
    constexpr std::uint64_t near = 256;
    for (std::uint64_t stride = 1; stride <= near && after + stride < reached; stride *= 4) {
      const std::uint64_t step = after + stride;
      (holds_after(step) ? reached : after) = step;
    }
    if (after + near < reached) narrow_by_marks(after, reached, holds);
    while (after + 1 < reached) {
      const std::uint64_t middle = after + (reached - after) / 2;
      if (holds_after(middle)) {
        reached = middle;
      } else {
        after = middle;
      }
    }
    return reached > present_.steps ? std::nullopt : std::optional(reached);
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
    seek_before_line(first);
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

  static bool is_earlier(const Progress& one, const Progress& other) {
    return one.work < other.work || (one.work == other.work && one.steps < other.steps);
  }

  void settle() {
    present_ = engine_.progress();
    finished_ = engine_.finished();
    if (is_earlier(horizon_, present_)) horizon_ = present_;
  }

  /// Moves to the latest known place that is early enough, or else to the start.
  void restore_before(const auto& is_early) {
    const auto is_usable = [&](const Snapshot& mark) { return is_early(mark.progress); };
    const Snapshot* best = &*(std::partition_point(kept_.begin() + 1, kept_.end(), is_usable) - 1);
    for (const Snapshot& mark : recent_) {
      if (is_usable(mark)) best = &mark;
    }
    if (probe_ && is_usable(*probe_) && probe_->progress.work > best->progress.work) {
      best = &*probe_;
    }
    const Progress here = engine_.progress();
    if (!is_early(here) || here.work < best->progress.work) engine_.restore(best->mark);
  }

  void narrow_by_marks(std::uint64_t& after, std::uint64_t& reached, const auto& holds) {
    const auto is_too_early = [&](const Snapshot& mark) {
      const std::uint64_t step = mark.progress.steps;
      if (step <= after || step >= reached) return step <= after;
      engine_.restore(mark.mark);
      (holds(engine_) ? reached : after) = step;
      return after == step;
    };
    static_cast<void>(std::partition_point(kept_.begin(), kept_.end(), is_too_early));
    // A mark may lie inside a step, where the engine could be mistaken for being at its end.
    engine_.restore(kept_.front().mark);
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
  Progress present_;
  bool finished_;
  bool stopped_ = false;
  std::size_t cell_budget_;
  std::uint64_t interval_;
  std::uint64_t spacing_;  ///< The least work between two kept marks.
  std::uint64_t next_mark_;
  std::vector<Snapshot> kept_;  ///< Oldest first. The first is the start, outside the budget.
  std::size_t kept_cells_ = 0;
  std::deque<Snapshot> recent_;
  std::optional<Snapshot> probe_;  ///< Spares a bisection from replaying what it has ruled out.
};

}  // namespace queens::detail
