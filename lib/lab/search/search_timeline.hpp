#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/words.hpp"
#include "lab/search/search_inspector.hpp"
#include "lab/search/search_settings.hpp"
#include "lab/search/tree/state_walker.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {

/// What one step did.
struct StepRecord {
  std::vector<std::uint64_t> path{};  ///< The ids from the root to the node that it selected.
  Moves moves{};
  std::uint64_t path_cost = 0;
  std::optional<std::uint64_t> heuristic{};  ///< Only an informed search records h and f.
  NodeKind kind = NodeKind::fringe;
  std::vector<SearchFrame::Successor> successors{};
  std::vector<std::uint64_t> successor_f{};
  /// The ids of the solutions that it found. Tested on generation, there can be several.
  std::vector<std::uint64_t> goals{};
  bool began_pass = false;
  search::Status status = search::Status::running;  ///< After it.
  std::uint64_t first_line = 0;
  std::uint64_t end_line = 0;

  bool found(std::uint64_t id) const { return contains(goals, id); }
  bool abandoned() const { return status == search::Status::limit; }
};

/// What becomes true at some step of a search and stays so, which lets a bisection find that step.
enum class Milestone {
  generated,  ///< This id has been given out.
  selected,   ///< And it has left the fringe.
  replaced,   ///< Or a cheaper path has taken its place there.
  solution,   ///< There are this many.
  line,       ///< This one has been written.
};

/// A search with its timeline. It hides which formulation it is for, so that the choice is made
/// once a call, not once a node.
class SearchTimeline {
 public:
  static std::unique_ptr<SearchTimeline> start(const SearchPlan& plan, History history);
  virtual ~SearchTimeline() = default;

  virtual void advance(Budget budget) = 0;
  virtual std::string_view advance_traced(Budget budget) = 0;
  /// Returns whether it has paused at one.
  virtual bool advance_to_dead_end(Budget budget) = 0;
  virtual void move_to(std::uint64_t step) = 0;
  virtual void stop() = 0;

  virtual bool finished() const = 0;
  virtual Progress present() const = 0;
  virtual Progress horizon() const = 0;
  virtual SearchSummary figures() = 0;
  virtual std::vector<std::vector<int>> solutions(std::uint64_t first, std::uint64_t count) = 0;
  virtual std::vector<FringeEntry> fringe(std::uint64_t count) = 0;
  /// At the initial state. It must not outlive the timeline.
  virtual std::unique_ptr<StateWalker> states() = 0;
  /// These two are for a search that stores its nodes. A root is its own parent.
  virtual std::uint64_t parent_of(std::uint64_t id) = 0;
  virtual Moves moves_to(std::uint64_t id) = 0;
  virtual bool has_reached(Milestone milestone, std::uint64_t number) = 0;

  virtual std::optional<std::uint64_t> first_step(std::uint64_t after, Milestone milestone,
                                                  std::uint64_t number) = 0;
  virtual StepRecord record(std::uint64_t step) = 0;
  /// Valid until the next call.
  virtual const search::Counts& counts_after(std::uint64_t step) = 0;
  virtual std::string_view trace(std::uint64_t first_line, std::uint64_t count) = 0;
};

}  // namespace queens::detail
