#include "lab/search/search_timeline.hpp"

#include "lab/search/search_loops.hpp"
#include "lab/search/timeline_of.hpp"

namespace queens::detail {

std::unique_ptr<SearchTimeline> SearchTimeline::start(const SearchPlan& plan, History history) {
  const auto of = [&]<class P>(const P& problem) -> std::unique_ptr<SearchTimeline> {
    return std::make_unique<TimelineOf<P>>(problem, plan, history);
  };
  switch (plan.formulation) {
    case Formulation::any_square: return of(AnySquare(plan.n, plan.order, plan.costs.get()));
    case Formulation::next_column: return of(NextColumn(plan.n, plan.order, plan.costs.get()));
    case Formulation::complete: return of(Complete(plan.start, plan.order, plan.heuristic));
    case Formulation::safe_rows: break;
  }
  return of(SafeRows(plan.n, plan.order, plan.costs.get()));
}

}  // namespace queens::detail
