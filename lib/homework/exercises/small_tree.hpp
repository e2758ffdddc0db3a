#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "queens/board/position.hpp"
#include "queens/search/problem.hpp"

namespace queens::detail {

/// The whole tree of safe rows for five queens, on a board that has some squares closed. Closing
/// them makes it small enough to see, and gives each student a tree of their own.
struct SmallTree {
  static constexpr int n = 5;

  /// Nodes are referred to by their places in `nodes`.
  using Nodes = std::vector<std::size_t>;

  struct Node {
    std::string name{};  ///< A letter drawn at random, so that it tells nothing of any order.
    std::optional<std::size_t> parent{};
    Nodes children{};
    Position queens{};
    search::Cost cost = 1;  ///< Of the action that leads here.
    search::Cost g = 0;
    search::Cost h = 0;

    bool is_goal() const { return queens.size() == n; }
  };

  static SmallTree draw(Random& random, std::ptrdiff_t least_goals = 1);
  /// The same tree with costs on its squares, and an admissible heuristic.
  SmallTree priced(Random& random) const;

  std::size_t named(std::string_view name) const;
  /// "K, D and M".
  std::string names(const Nodes& some) const;
  /// The nodes after this one on the cheapest way down to a goal, if there is any way.
  std::optional<Nodes> cheapest_way(std::size_t from) const;
  /// What that way costs.
  std::optional<search::Cost> true_cost(std::size_t from) const;

  std::vector<Node> nodes;  ///< Each comes before its children, and those from left to right.
  bool has_costs = false;
};

}  // namespace queens::detail
