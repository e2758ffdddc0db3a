#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "homework/programs/record.hpp"

namespace queens::detail::grading {

/// What a strategy requires of the order in which states are expanded.
struct OrderRule {
  std::string_view name;  ///< In the middle of a sentence.
  /// Of the states that wait, one with the least must be next. Any of them may.
  int (*priority)(const StateSpace::State& state);
  std::string_view measure;  ///< What the priority is called, if it is no depth.
  std::string_view demand;   ///< A sentence.
  bool backtracks;           ///< It comes back to the states on its path, and may ask again.
  bool deepens;
};

extern const OrderRule breadth_first, depth_first, iterative_deepening, uniform_cost, a_star;

/// A search that is told which state to expand, and says whether its rule allows that.
///
/// A goal has no successors, so expanding it changes nothing, and it never has to be next. That is
/// why the goal test may come at either moment: only the solution's cost can tell them apart.
class SearchOrder {
 public:
  using Id = StateSpace::Id;

  SearchOrder(const StateSpace& space, const OrderRule& rule);

  /// Asking again for the actions of the state in hand, or for those of a goal, is no step.
  bool is_step(Id id) const;
  bool begins_pass(Id id) const;
  std::optional<Fault> fault_in(Id id) const;
  /// Whether or not it is allowed.
  void expand(Id id);

  /// One that may be next: of equals, the first in the tree. Nothing at the end.
  std::optional<Id> due() const;
  /// The cheapest of those that the search has generated.
  std::optional<Id> goal() const { return goal_; }
  /// Whether each state on the way to this one was expanded, from the root down.
  bool has_reached(Id id) const { return ever_reached_[id]; }
  /// In this pass, it has expanded all that it may.
  bool is_exhausted() const { return waiting_.empty(); }
  bool has_seen_all() const;

 private:
  enum class Status : std::uint8_t { unreached, waiting, expanded };

  void add(Id id);
  bool is_on_path(Id id) const;
  Fault passed_over(Id id, Id due) const;

  const StateSpace* space_;
  const OrderRule* rule_;
  std::vector<Status> status_;
  std::vector<bool> ever_reached_;
  std::vector<bool> ever_expanded_;
  std::set<std::pair<int, Id>> waiting_;  ///< Without goals, and within the depth limit.
  std::optional<Id> latest_;
  std::optional<Id> goal_;
  /// The passes with the limits 0 and 1 expand the root at most, so they need no judging.
  int depth_limit_ = 2;
};

/// The rule that this search keeps from first to last, if there is one.
const OrderRule* rule_kept_by(const StateSpace& space, const Record& record);

}  // namespace queens::detail::grading
