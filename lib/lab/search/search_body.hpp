#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "formulations/cheapest_solution.hpp"
#include "lab/search/search_inspector.hpp"
#include "lab/search/search_settings.hpp"
#include "lab/search/search_timeline.hpp"
#include "lab/search/tree/search_tree.hpp"

namespace queens::detail {

/// What a `SearchRun` holds. It finds nodes by asking the timeline, and stores none of its own.
class SearchRunBody final : public SearchInspector {
 public:
  SearchRunBody(SearchPlan search_plan, History history);

  void move_to(std::uint64_t step) override { timeline->move_to(step); }
  Progress furthest() const override { return timeline->horizon(); }
  std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) override;
  bool advance_to_dead_end(Budget budget) override;

  SearchNode node_at(std::uint64_t step) override;
  std::optional<SearchNode> node(std::uint64_t id) override;
  std::optional<std::uint64_t> id_of(Landmark landmark, std::uint64_t number) override;
  std::vector<FringeEntry> fringe(std::uint64_t count) override { return timeline->fringe(count); }
  std::vector<FringeEntry> back_of_fringe(std::uint64_t count) override;
  std::string priority(std::uint64_t g, std::optional<std::uint64_t> h) const override;
  StrategyCaptions strategy() const override;
  std::vector<PseudocodeLine> pseudocode(std::uint64_t step) override;

  std::vector<int> costs() const override;
  std::optional<std::uint64_t> misjudged_node() override;
  PickVerdict judge(Pick pick) override;
  SearchSummary summary();

  TreeMap map(const MapView& view, std::optional<std::uint64_t> selected) override;
  std::uint64_t id_at(const MapView& view, std::uint32_t level, double x) override;
  MapWindow zoom(const MapView& view, Zoom zoom, std::uint64_t id) override;

  SearchPlan plan;
  std::unique_ptr<SearchTimeline> timeline;

 private:
  std::optional<std::uint64_t> step_at(Milestone milestone, std::uint64_t number) const;
  const StepRecord& shown_record(std::uint64_t step);
  SearchNode waiting_node(std::uint64_t id, std::uint64_t generated_at) const;
  /// With costs, on a board that is small enough.
  const std::optional<PricedSolution>& cheapest();
  SearchTree& tree_now();
  Moves moves_to(std::uint64_t id);

  std::optional<PricedSolution> cheapest_;
  std::optional<SearchTree> tree_;  ///< Made when it is first drawn, as that measures it.
  /// The page asks twice about the step on show, and each record takes a replay.
  std::optional<std::pair<std::uint64_t, StepRecord>> shown_;
};

}  // namespace queens::detail
