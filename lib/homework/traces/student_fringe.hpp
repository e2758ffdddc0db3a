#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "board/row_order.hpp"
#include "queens/board/position.hpp"

namespace queens::detail {

struct StudentNode {
  Position queens;
  std::uint32_t depth = 0;
  std::optional<std::uint64_t> id{};  ///< The student's own, if it can be relied on.
  /// It comes from a slip. The student may carry the slip on or not, so it need not be selected.
  bool doubtful = false;
};

/// The nodes that wait in a student's search, in a queue for each price. A student's board need not
/// follow from its parent's, so each is stored: as its differences from its neighbour in the queue,
/// which between siblings take four bytes.
class StudentFringe {
 public:
  explicit StudentFringe(bool newest_first) : newest_first_(newest_first) {}

  bool empty() const { return queues_.empty(); }
  void add(const StudentNode& node, std::uint64_t price);
  StudentNode next() const;
  void drop_next();
  /// To the front of the first queue, if it is in that one.
  void bring_forward(const Position& queens);
  /// It looks through the whole fringe.
  std::optional<StudentNode> find(const Position& queens) const;

 private:
  /// A node as numbers of ten bits.
  using Fields = std::array<std::uint16_t, largest_board + 8>;

  /// Each is a field's index and its flipped bits.
  using Changes = std::deque<std::uint16_t>;

  struct Queue {
    Changes changes;
    Fields before_oldest{};
    Fields newest{};
  };

  static Fields packed(const StudentNode& node);
  static StudentNode unpacked(const Fields& fields);
  static void append_changes(const Fields& before, const Fields& after, Changes& changes);
  static bool has_same_board(const Fields& one, const Fields& other);
  /// Returns whether this was a node's last change.
  static bool apply(std::uint16_t change, Fields& fields);

  bool newest_first_;
  std::map<std::uint64_t, Queue> queues_;
};

}  // namespace queens::detail
