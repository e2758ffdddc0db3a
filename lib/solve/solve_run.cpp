#include "queens/solve/solve_run.hpp"

#include <algorithm>
#include <utility>

#include "solve/constraints/constraint_search.hpp"
#include "solve/solve_body.hpp"

namespace queens {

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
  const Progress present = body_->timeline.present();
  return {.steps = present.steps, .work = present.work};
}
const SettingValues& SolveRun::settings() const {
  return body_->plan.values;
}
std::vector<int> SolveRun::rows() {
  return body_->at_present().rows();
}
detail::SolveInspector& SolveRun::inspector() {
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
  const detail::Solver& solver = body_->after(step);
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
