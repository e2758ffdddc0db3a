#include "solve/solver.hpp"

#include <algorithm>

namespace queens::detail {

void Solver::advance(Budget budget) {
  const std::uint64_t last_work = spent_at(work_, budget.work);
  const std::uint64_t last_step = spent_at(counts_.steps, budget.steps);
  while (!finished() && work_ < last_work && counts_.steps < last_step) {
    sprint({last_work - work_, std::min(last_step, plan_->max_steps) - counts_.steps});
    ++work_;
    if (step() && ++counts_.steps == plan_->max_steps && !finished()) end(SolveStatus::limit);
  }
}

PickVerdict Solver::judge(Pick pick) const {
  if (prompt().text.empty()) {
    return no_more_picks(counts_.steps, finished())
        .value_or(PickVerdict{PickVerdict::Kind::impossible, "This step leaves no choice."});
  }
  if (pick.second && std::max(pick.first, *pick.second) < plan_->n)
    return judge_pair(pick.first, *pick.second);
  return {PickVerdict::Kind::impossible,
          "It takes two numbers from 0 to " + std::to_string(plan_->n - 1) + ", such as 1-3."};
}

}  // namespace queens::detail
