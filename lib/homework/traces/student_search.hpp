#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "homework/board_rules.hpp"
#include "homework/traces/student_fringe.hpp"
#include "queens/search/outcome.hpp"

namespace queens::detail {

/// A search that takes its successors from the student. The engine could only tell what a right
/// trace holds; this tells what should come next in the student's, whatever came before.
class StudentSearch {
 public:
  StudentSearch(BoardRules rules, std::uint32_t first_limit);

  const BoardRules& rules() const { return rules_; }
  const StudentFringe& fringe() const { return fringe_; }
  std::uint32_t depth_limit() const { return depth_limit_; }
  search::Limit limit() const { return limit_; }

  /// Takes the node whose turn it is, or nothing at the end. It passes over doubtful nodes, unless
  /// one is the board that the student has `chosen`. A root comes without an id.
  std::optional<StudentNode> select(const Position* chosen);
  /// Makes this board the next, if it waits with as low an f as any.
  void prefer(const Position& queens) {
    if (peek()) fringe_.bring_forward(queens);
  }
  /// The node at the front of the fringe, which stays there.
  std::optional<StudentNode> peek();
  /// The right ones, in order. Whether a doubtful board is a duplicate is left to `listed`.
  std::vector<StudentNode> successors(const StudentNode& node, std::span<const StudentNode> listed);
  /// In the order of their generation.
  void add(std::span<const StudentNode> siblings);
  /// This board was selected out of turn, so it is doubtful when its turn comes.
  void excuse(const Position& queens) { excused_.push_back(queens); }
  bool is_next(const Position& queens) const {
    return !fringe_.empty() && fringe_.next().queens == queens;
  }

 private:
  struct Reached {
    std::uint32_t depth;
    bool doubtful;
  };

  static std::u16string key_of(const Position& queens);
  bool begin_pass();
  bool has_room();
  bool is_admitted(const StudentNode& node, std::span<const StudentNode> listed) const;
  bool is_replaced(const StudentNode& node) const;
  const search::Options& options() const { return rules_.plan().options; }

  BoardRules rules_;
  StudentFringe fringe_;
  bool drops_duplicates_;
  bool reopens_;
  std::unordered_map<std::u16string, Reached> reached_;
  std::vector<Position> excused_;
  std::uint32_t first_limit_;
  std::uint32_t depth_limit_ = 0;
  std::uint32_t passes_ = 0;
  bool cut_off_ = false;
  std::uint64_t generated_ = 0;
  search::Limit limit_ = search::Limit::none;
};

inline std::vector<Position> boards_of(const std::vector<StudentNode>& nodes) {
  std::vector<Position> boards;
  boards.reserve(nodes.size());
  for (const StudentNode& node : nodes) boards.push_back(node.queens);
  return boards;
}

inline bool has_board(std::span<const StudentNode> nodes, const Position& queens) {
  return std::any_of(nodes.begin(), nodes.end(),
                     [&](const StudentNode& node) { return node.queens == queens; });
}

}  // namespace queens::detail
