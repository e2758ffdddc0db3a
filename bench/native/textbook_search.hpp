#pragma once

#include <cstdint>
#include <cstdlib>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

/// The baseline: search as a textbook's pseudocode suggests it. Every node is on the heap, with a
/// pointer to its parent and its own copy of the board.
namespace textbook {

struct Node {
  std::shared_ptr<const Node> parent;
  std::vector<int> rows;
};

struct Tally {
  std::uint64_t generated = 1;
  std::uint64_t solutions = 0;
};

inline bool is_safe(const std::vector<int>& rows, int row) {
  auto distance = static_cast<int>(rows.size());
  for (const int other : rows) {
    if (other == row || std::abs(other - row) == distance--) return false;
  }
  return true;
}

inline Tally all_solutions(int n, bool depth_first) {
  Tally tally;
  std::deque<std::shared_ptr<const Node>> fringe{std::make_shared<Node>()};
  while (!fringe.empty()) {
    const auto node = std::move(depth_first ? fringe.back() : fringe.front());
    depth_first ? fringe.pop_back() : fringe.pop_front();
    if (static_cast<int>(node->rows.size()) == n) {
      ++tally.solutions;
      continue;
    }
    for (int row = n - 1; row >= 0; --row) {
      if (!is_safe(node->rows, row)) continue;
      std::vector<int> rows = node->rows;
      rows.push_back(row);
      fringe.push_back(std::make_shared<Node>(Node{node, std::move(rows)}));
      ++tally.generated;
    }
  }
  return tally;
}

/// The other yardstick: the same tree with no fringe, ids or counts per depth, and no pausing.
inline void bare_masks(std::uint32_t every_row, std::uint32_t level, std::uint32_t rising,
                       std::uint32_t falling, Tally& tally) {
  if (level == every_row) ++tally.solutions;
  for (std::uint32_t safe = every_row & ~(level | rising | falling); safe != 0; safe &= safe - 1) {
    const std::uint32_t row = safe & (0 - safe);
    ++tally.generated;
    bare_masks(every_row, level | row, (rising | row) << 1U, (falling | row) >> 1U, tally);
  }
}

}  // namespace textbook
