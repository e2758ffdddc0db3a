#include "solve/solve_body.hpp"

#include <algorithm>
#include <utility>

#include "base/text_buffer.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t history_cells = std::size_t{1} << 20U;

}  // namespace

std::string_view name_of(SolveScene::Mark mark) {
  using Mark = SolveScene::Mark;
  switch (mark) {
    case Mark::left: return "left";
    case Mark::tried: return "tried";
    case Mark::removed: return "removed";
    case Mark::lost: return "lost";
    case Mark::failed: return "failed";
    case Mark::best: return "best";
    case Mark::better: return "better";
    case Mark::level: return "level";
    case Mark::worse: return "worse";
    case Mark::refused: break;
  }
  return "refused";
}

SolveRunBody::SolveRunBody(SolvePlan solve_plan, History history)
    : plan(std::move(solve_plan)),
      timeline({plan.method->start(plan, plan.seed)},
               history == History::kept && plan.n <= 100'000 ? history_cells : 0) {}

const Solver& SolveRunBody::at_present() {
  timeline.seek_present();
  return *timeline.engine().solver;
}

const Solver& SolveRunBody::after(std::uint64_t step) {
  // The present needs no replay, which matters when the board is too large for a mark.
  if (step >= timeline.present().steps) return at_present();
  timeline.seek_step(step);
  return *timeline.engine().solver;
}

std::optional<std::uint64_t> SolveRunBody::step_of(Landmark landmark, std::uint64_t number) {
  const auto holds = [&](const SolverEngine& engine) {
    return landmark == Landmark::line ? engine.progress().lines > number
                                      : engine.solver->counts().solutions >= number;
  };
  timeline.seek_present();
  if (landmark == Landmark::node || !holds(timeline.engine())) return std::nullopt;
  const bool is_last = landmark == Landmark::solution && !plan.values.flag("all");
  return is_last ? timeline.present().steps : timeline.first_step(0, holds);
}

bool SolveRunBody::advance_to_dead_end(Budget budget) {
  return timeline.extend_until(budget, [&](Budget step) {
    timeline.extend(step);
    return at_present().is_at_dead_end();
  });
}

SolveScene SolveRunBody::scene(std::uint64_t step) {
  const Solver& solver = after(step);
  SolveScene scene;
  scene.base = plan.base;
  scene.legend = plan.method->legend;
  scene.pseudocode = solver.pseudocode();
  scene.line_count = solver.lines_of_step();
  scene.first_line = solver.progress().lines - scene.line_count;
  if (plan.n <= largest_marked) solver.stage(scene);
  return scene;
}

std::string_view SolveRunBody::trace(std::uint64_t first_line, std::uint64_t count) {
  const std::uint64_t end = std::min(spent_at(first_line, count), furthest().lines);
  if (first_line >= end) return {};
  timeline.seek_before_line(first_line);
  Solver& solver = *timeline.engine().solver;
  std::uint64_t first_written = solver.progress().lines;
  for (text_.clear(); solver.progress().lines < end;) {
    solver.advance({.steps = 1});
    if (solver.progress().lines > first_line) {
      solver.write_trace(text_);
    } else {
      first_written = solver.progress().lines;
    }
  }
  return cut_lines(text_, first_line - first_written, end - first_line);
}

std::string_view SolveRunBody::advance_traced(Budget budget) {
  text_.clear();
  timeline.extend_until(budget, [&](Budget step) {
    const std::uint64_t before = lines();
    timeline.extend(step);
    if (lines() > before) at_present().write_trace(text_);
    return false;
  });
  return text_;
}

ConstraintTree& SolveRunBody::tree_now() {
  if (!tree_) tree_.emplace(plan);
  tree_->begin(at_present().trail());
  return *tree_;
}

Route SolveRunBody::route_after(std::uint64_t step) {
  const Trail trail = after(step).trail();
  return tree_now().route_of(trail);
}

std::uint64_t SolveRunBody::step_that_tried(const Position& queens) {
  if (queens.empty()) return 0;
  const auto holds = [&](const SolverEngine& one) { return one.solver->trail().has_tried(queens); };
  return timeline.first_step(0, holds).value();
}

TreeMap SolveRunBody::map(const MapView& view, std::optional<std::uint64_t> selected) {
  if (!has_tree()) return {};
  const Route selection = selected ? route_after(*selected) : Route();
  const Route current = route_after(unlimited);
  TreeMap map = map_tree(*tree_, view);
  MapLayout layout(*tree_, view);
  if (timeline.present().steps > 0) {
    map.path = layout.places_on(current);
    map.current_depth = static_cast<std::uint32_t>(current.size());
  }
  if (selected) map.selection = layout.places_on(selection);
  return map;
}

std::uint64_t SolveRunBody::step_at(const MapView& view, std::uint32_t level, double x) {
  if (!has_tree()) return 0;
  ConstraintTree& tree = tree_now();
  return step_that_tried(tree.tried_on(route_at(tree, view, level, x)));
}

std::optional<std::uint64_t> SolveRunBody::step_beside(std::uint64_t step, Way way) {
  if (!has_tree()) return std::nullopt;
  Route route = route_after(step);
  if (way == Way::down) {
    route.push_back(0);
  } else if (route.empty()) {
    return std::nullopt;
  } else if (way == Way::up) {
    route.pop_back();
    return step_that_tried(tree_->tried_on(route));
  } else {
    way == Way::left ? --route.back() : ++route.back();
  }
  for (; route.back() < plan.n; way == Way::left ? --route.back() : ++route.back()) {
    const Position queens = tree_->tried_on(route);
    if (queens.size() == route.size()) return step_that_tried(queens);
  }
  return std::nullopt;
}

MapWindow SolveRunBody::zoom(const MapView& view, Zoom zoom, std::uint64_t step) {
  if (!has_tree()) return {};
  const Route target = route_after(step);
  return zoomed(*tree_, view, zoom, target);
}

MapWindow SolveRunBody::window_of_the_work() {
  // A smaller tree has the room to be shown whole.
  constexpr std::size_t fewest_levels = 7;
  const bool goes_from_the_left =
      !plan.values.flag("all") && !plan.values.flag("lcv") && plan.picks.empty();
  if (!has_tree() || at_present().status() != SolveStatus::solved || !goes_from_the_left) return {};
  const Route solution = route_after(unlimited);
  const auto turn =
      std::find_if(solution.begin(), solution.end(), [](auto one) { return one > 0; });
  if (solution.size() < fewest_levels || turn == solution.end()) return {};
  return {.top = {solution.begin(), turn}, .first = 0, .count = *turn + 1};
}

}  // namespace queens::detail
