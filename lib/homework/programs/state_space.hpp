#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formulations/square_costs.hpp"
#include "homework/programs/rows.hpp"

namespace queens::detail::grading {

/// The whole tree of the problem that a student's search is given: every way to put queens on safe
/// rows of the first columns. It has 2,057 states for N = 8.
class StateSpace {
 public:
  using Id = std::size_t;
  static constexpr Id root = 0;

  struct State {
    Rows rows;
    Id parent = root;
    std::vector<Id> children{};  ///< By ascending row, as `problem.actions` lists them.
    int g = 0;
    int h = 0;  ///< The heuristic `cheapest-safe`.
    /// The cheapest solution that has these queens. A dead end has none.
    std::optional<Id> best_goal{};

    int depth() const { return static_cast<int>(rows.size()); }
  };

  /// Without costs, each square costs 1.
  explicit StateSpace(int n, CostRows costs = {});

  int n() const { return n_; }
  const CostRows& costs() const { return costs_; }
  /// Each stands after its parent, and before its parent's next child.
  const std::vector<State>& states() const { return states_; }
  const State& operator[](Id id) const { return states_[id]; }

  bool is_goal(Id id) const { return states_[id].depth() == n_; }
  std::vector<Id> goals() const;
  std::optional<Id> find(const Rows& rows) const;

 private:
  void grow(Id id, const SquareCosts& costs);

  int n_;
  CostRows costs_;
  std::vector<State> states_;
};

/// With costs on which a search that ignores them, or that stops at the first goal that it
/// generates, does not come upon a cheapest solution by luck.
StateSpace with_telling_costs(int n, std::uint64_t seed);

}  // namespace queens::detail::grading
