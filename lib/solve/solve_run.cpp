#include "queens/solve/solve_run.hpp"

#include <algorithm>
#include <utility>

#include "replay/inspector.hpp"
#include "replay/timeline.hpp"
#include "solve/constraints/constraint_search.hpp"
#include "solve/solver.hpp"

namespace queens {
namespace detail {
namespace {

constexpr std::size_t history_cells = std::size_t{1} << 20U;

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

}  // namespace

class SolveRunBody final : public Inspector {
 public:
  SolveRunBody(SolvePlan solve_plan, History history)
      : plan(std::move(solve_plan)),
        timeline({plan.method->start(plan, plan.seed)},
                 history == History::kept && plan.n <= 100'000 ? history_cells : 0) {}

  const Solver& at_present() {
    timeline.seek_present();
    return *timeline.engine().solver;
  }

  void move_to(std::uint64_t step) override { timeline.move_to(step); }
  Progress furthest() const override { return timeline.horizon(); }

  std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) override {
    const auto holds = [&](const SolverEngine& engine) {
      return engine.solver->counts().solutions >= number;
    };
    if (landmark != Landmark::solution || at_present().counts().solutions < number)
      return std::nullopt;
    return plan.values.flag("all") ? timeline.first_step(0, holds) : timeline.present().steps;
  }

  bool advance_to_dead_end(Budget budget) override {
    return timeline.extend_until(budget, [&](Budget step) {
      timeline.extend(step);
      return at_present().is_at_dead_end();
    });
  }

  SolvePlan plan;
  Timeline<SolverEngine> timeline;
};

}  // namespace detail

std::string_view name_of(SolveStatus status) {
  switch (status) {
    case SolveStatus::running: return "running";
    case SolveStatus::solved: return "solved";
    case SolveStatus::impossible: return "impossible";
    case SolveStatus::local_optimum: return "local-optimum";
    case SolveStatus::limit: return "limit";
    case SolveStatus::stopped: break;
  }
  return "stopped";
}

Result<SolveRun> SolveRun::start(const SettingTexts& settings, History history,
                                 MemoryAllowance memory) {
  Result<detail::SolvePlan> plan = detail::plan_solve(settings, memory);
  if (!plan) return plan.error();
  return SolveRun(std::make_unique<detail::SolveRunBody>(*std::move(plan), history));
}

SolveRun::SolveRun(std::unique_ptr<detail::SolveRunBody> body) : body_(std::move(body)) {}
SolveRun::SolveRun(SolveRun&& other) noexcept = default;
SolveRun& SolveRun::operator=(SolveRun&& other) noexcept = default;
SolveRun::~SolveRun() = default;

void SolveRun::advance(Budget budget) {
  body_->timeline.extend(budget);
}
void SolveRun::stop() {
  body_->timeline.stop();
}
bool SolveRun::finished() const {
  return body_->timeline.finished();
}
Progress SolveRun::progress() const {
  return body_->timeline.present();
}
const SettingValues& SolveRun::settings() const {
  return body_->plan.values;
}
std::vector<int> SolveRun::rows() {
  return body_->at_present().rows();
}
detail::Inspector& SolveRun::inspector() {
  return *body_;
}

SolveSummary SolveRun::summary() {
  const detail::Solver& solver = body_->at_present();
  SolveSummary summary{solver.status(), solver.counts(), solver.cost(),
                       "The search is not over yet."};
  if (solver.finished()) summary.explanation = solver.explain();
  if (body_->timeline.stopped()) {
    summary.status = SolveStatus::stopped;
    summary.explanation = "Stopped before the end. The counts are those so far.";
  }
  return summary;
}

std::vector<std::vector<int>> SolveRun::solutions(std::uint64_t first, std::uint64_t count) {
  const detail::Solver& solver = body_->at_present();
  const auto listed =
      std::min<std::uint64_t>(solver.counts().solutions, detail::ConstraintSearch::most_listed);
  std::vector<std::vector<int>> lists;
  for (std::uint64_t index = first; index < listed && index - first < count; ++index) {
    lists.push_back(solver.solution(static_cast<std::size_t>(index)));
  }
  return lists;
}

SolveFrame SolveRun::frame(std::uint64_t step) {
  // The present needs no replay, which matters when the board is too large for a mark.
  step >= progress().steps ? body_->timeline.seek_present() : body_->timeline.seek_step(step);
  const detail::Solver& solver = *body_->timeline.engine().solver;
  SolveFrame frame;
  frame.step = solver.counts().steps;
  frame.board.n = static_cast<int>(body_->plan.n);
  if (body_->plan.n <= detail::largest_marked) {
    Position queens = position_of_rows(solver.rows());
    std::erase_if(queens, [](Square queen) { return queen.row < 0; });
    frame.board = mark_board(std::move(queens), frame.board.n);
  }
  solver.describe(frame);
  return frame;
}

}  // namespace queens
