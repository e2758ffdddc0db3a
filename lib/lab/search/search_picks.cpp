#include "lab/search/search_picks.hpp"

#include <string>

#include "search/strategy_words.hpp"

namespace queens::detail {
namespace {

std::string why_it_waits(const SearchPlan& plan, const SearchFrame& picked,
                         const FringeEntry& due) {
  const StrategyRow& strategy = plan.strategy();
  if (strategy.is_depth_first()) {
    return picked.board.queens.size() < due.queens.size() ? "a deeper node is on the stack"
                                                          : "another is above it on the stack";
  }
  if (!strategy.is_best_first()) return "an older node is in the queue";
  const search::Cost h = picked.heuristic.value_or(0);
  const search::Cost least = strategy.f(due.path_cost, due.heuristic.value_or(0));
  return "it has " + priority_in_full(strategy, picked.path_cost, h) +
         (strategy.f(picked.path_cost, h) == least ? ", but so has an older node"
                                                   : ", and another has " + std::to_string(least));
}

}  // namespace

std::optional<Error> check_picks(const SearchPlan& plan) {
  if (plan.picks.empty()) return std::nullopt;
  const auto trial = SearchTimeline::start(plan, History::none);
  return impossible_pick(plan.picks, [&](std::uint64_t step, Pick pick) {
    trial->advance({.steps = step - 1 - trial->present().steps});
    return why_it_cannot_be_picked(*trial, pick).value_or(PickVerdict{});
  });
}

std::optional<PickVerdict> why_it_cannot_be_picked(SearchTimeline& timeline, Pick pick) {
  if (auto refusal = no_more_picks(timeline.present().steps, timeline.finished())) return refusal;
  std::string reason = "Node " + std::to_string(pick.first);
  if (pick.second) {
    reason = "A search picks a node, by its id alone.";
  } else if (!timeline.has_reached(Milestone::generated, pick.first)) {
    reason += " has not been generated yet.";
  } else if (timeline.has_reached(Milestone::selected, pick.first)) {
    reason += " has left the fringe.";
  } else if (timeline.has_reached(Milestone::replaced, pick.first)) {
    reason += " has been replaced by a cheaper path to its board.";
  } else {
    return std::nullopt;
  }
  return PickVerdict{PickVerdict::Kind::impossible, reason};
}

PickVerdict judge_waiting_node(const SearchPlan& plan, const SearchFrame& picked,
                               const FringeEntry& due) {
  if (picked.node_id == due.id) return {};
  return {PickVerdict::Kind::wrong,
          "Node " + std::to_string(picked.node_id) +
              " has to wait: " + why_it_waits(plan, picked, due) + ". " +
              search::detail::worded(plan.strategy().words.rule, plan.options)};
}

}  // namespace queens::detail
