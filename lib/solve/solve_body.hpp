#pragma once

#include <memory>
#include <optional>
#include <string>

#include "replay/timeline.hpp"
#include "solve/constraints/constraint_tree.hpp"
#include "solve/solve_inspector.hpp"
#include "solve/solver.hpp"

namespace queens::detail {

/// Any solver, as an engine for the timeline.
struct SolverEngine {
  using Mark = std::shared_ptr<const Solver>;

  void advance(Budget budget) const { solver->advance(budget); }
  Mark mark() const { return solver->copy(); }
  std::size_t mark_cells() const { return solver->cells(); }
  void restore(const Mark& mark) {
    solver.reset();  // Before the copy, as a large board should not be in memory twice.
    solver = mark->copy();
  }
  Progress progress() const { return solver->progress(); }
  bool finished() const { return solver->finished(); }

  std::unique_ptr<Solver> solver;
};

/// What a `SolveRun` holds.
class SolveRunBody final : public SolveInspector {
 public:
  SolveRunBody(SolvePlan solve_plan, History history);

  /// These are valid until the next call.
  const Solver& at_present();
  const Solver& after(std::uint64_t step);

  void move_to(std::uint64_t step) override { timeline.move_to(step); }
  Progress furthest() const override { return timeline.horizon(); }
  std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) override;
  bool advance_to_dead_end(Budget budget) override;

  void count_as_typed() override { plan.base = plan.typed_base; }
  SolveScene scene(std::uint64_t step) override;
  std::uint64_t lines() const override { return timeline.present().lines; }
  std::string_view trace(std::uint64_t first_line, std::uint64_t count) override;
  std::string_view advance_traced(Budget budget) override;
  Prompt prompt() override { return at_present().prompt(); }
  PickVerdict judge(Pick pick) override { return at_present().judge(pick); }

  TreeMap map(const MapView& view, std::optional<std::uint64_t> selected) override;
  std::uint64_t step_at(const MapView& view, std::uint32_t level, double x) override;
  std::optional<std::uint64_t> step_beside(std::uint64_t step, Way way) override;
  MapWindow zoom(const MapView& view, Zoom zoom, std::uint64_t step) override;
  MapWindow window_of_the_work() override;

  SolvePlan plan;
  Timeline<SolverEngine> timeline;

 private:
  bool has_tree() const { return plan.method->inference && plan.n <= largest_marked; }
  ConstraintTree& tree_now();
  Route route_after(std::uint64_t step);
  std::uint64_t step_that_tried(const Position& queens);

  std::optional<ConstraintTree> tree_;  ///< Made when it is first drawn, as that measures it.
  std::string text_;
};

}  // namespace queens::detail
