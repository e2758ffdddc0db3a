#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercises/question.hpp"
#include "queens/search/detail/strategies.hpp"
#include "queens/search/outcome.hpp"

namespace queens::detail {

/// A strategy, with all the conventions that a question has to state.
struct TreeStrategy {
  std::string_view name;
  std::string_view label;
  std::string_view rule;
  search::Options options;

  const search::detail::StrategyRow& row() const {
    return search::detail::row_of(options.strategy);
  }
  /// For the middle of a sentence.
  std::string noun() const;
};

namespace on_tree {

inline constexpr TreeStrategy breadth_first{"bfs",
                                            "Breadth-first search from the left",
                                            "The search takes the node that has waited longest.",
                                            {}};
inline constexpr TreeStrategy depth_first{
    "dfs",
    "Depth-first search from the left",
    "The search takes a deepest waiting node, and of those the leftmost.",
    {.strategy = search::Strategy::depth_first}};
inline constexpr TreeStrategy from_the_right{
    "dfs-right",
    "Depth-first search from the right",
    "The search takes a deepest waiting node, and of those the rightmost.",
    {.strategy = search::Strategy::depth_first, .dfs_next = search::DfsNext::last}};
inline constexpr TreeStrategy depth_limited{
    "limited",
    "Depth-limited search from the left (limit 2)",
    "The search goes depth-first, and tests a node at depth 2 without expanding it.",
    {.strategy = search::Strategy::depth_first, .depth_limit = 2}};
inline constexpr TreeStrategy deepening{
    "ids",
    "Iterative deepening from the left",
    "Each pass starts at the root again, and goes depth-first to a limit that is one deeper.",
    {.strategy = search::Strategy::iterative_deepening}};
inline constexpr TreeStrategy uniform_cost{
    "ucs",
    "Uniform-cost search",
    "The search takes the least g, the cost of the whole path.",
    {.strategy = search::Strategy::uniform_cost}};
inline constexpr TreeStrategy greedy{"greedy",
                                     "Greedy best-first search",
                                     "The search takes the least h, whatever the path has cost.",
                                     {.strategy = search::Strategy::greedy}};
inline constexpr TreeStrategy a_star{
    "astar",
    "A*",
    "The search takes the least f = g + h, where g is the whole path's cost.",
    {.strategy = search::Strategy::a_star}};

}  // namespace on_tree

/// What the engine does on a small tree, up to its first solution.
class TreeRun {
 public:
  struct Step {
    std::size_t node;
    SmallTree::Nodes fringe;    ///< Afterwards, in the order of their turns.
    SmallTree::Nodes explored;  ///< So far in this pass.
    std::uint64_t limit = 0;    ///< Of this pass of iterative deepening.
  };

  TreeRun(SmallTree tree, const TreeStrategy& strategy);

  const SmallTree& tree() const { return tree_; }
  const TreeStrategy& strategy() const { return *strategy_; }
  const search::Counts& counts() const { return counts_; }
  std::size_t length() const { return steps_.size(); }
  /// From 1.
  const Step& step(std::size_t number) const { return steps_[number - 1]; }
  const std::string& name_at(std::size_t number) const {
    return tree_.nodes[step(number).node].name;
  }

  search::Cost f(std::size_t node) const;
  /// "g + h = 4 + 9 = 13".
  std::string priority(std::size_t node) const;
  /// Whether a best-first search has had to choose among equals, for which no question has a rule.
  bool has_ties() const;

  TreeMoment moment(std::size_t number) const;
  Showing showing(std::size_t number) const;

 private:
  std::string sentence(std::size_t number) const;

  SmallTree tree_;
  const TreeStrategy* strategy_;
  std::vector<Step> steps_;
  search::Counts counts_;
};

/// With nothing reached yet.
TreeMoment blank_moment(const SmallTree& tree);
/// A question on this tree, with an option for each node unless it is answered with a number.
Question question_on(const SmallTree& tree, Question::Form form);

}  // namespace queens::detail
