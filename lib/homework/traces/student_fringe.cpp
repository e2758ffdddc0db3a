#include "homework/traces/student_fringe.hpp"

#include <algorithm>

namespace queens::detail {
namespace {

constexpr unsigned field_bits = 10;
constexpr unsigned field_mask = (1U << field_bits) - 1;

// After the squares come the size with the flags, the depth and the id, their highest bits first.
constexpr std::size_t size_field = largest_board;
constexpr std::size_t id_field = size_field + 4;
constexpr std::size_t last_field = id_field + 3;
constexpr unsigned has_id = 1U << 8U;
constexpr unsigned is_doubtful = 1U << 9U;

}  // namespace

StudentFringe::Fields StudentFringe::packed(const StudentNode& node) {
  Fields fields{};
  const auto spread = [&](std::uint64_t number, std::size_t first, std::size_t last) {
    for (std::size_t index = last; index >= first; --index, number >>= field_bits) {
      fields[index] = static_cast<std::uint16_t>(number & field_mask);
    }
  };
  for (std::size_t index = 0; index < node.queens.size(); ++index) {
    const Square queen = node.queens[index];
    fields[index] = static_cast<std::uint16_t>(queen.column * largest_board + queen.row);
  }
  spread(node.queens.size() | (node.id ? has_id : 0) | (node.doubtful ? is_doubtful : 0),
         size_field, size_field);
  spread(node.depth, size_field + 1, id_field - 1);
  spread(node.id.value_or(0), id_field, last_field);
  return fields;
}

StudentNode StudentFringe::unpacked(const Fields& fields) {
  const auto gathered = [&](std::size_t first, std::size_t last) {
    std::uint64_t number = 0;
    for (std::size_t index = first; index <= last; ++index) {
      number = (number << field_bits) | fields[index];
    }
    return number;
  };
  StudentNode node{.queens = Position(fields[size_field] % has_id),
                   .depth = static_cast<std::uint32_t>(gathered(size_field + 1, id_field - 1)),
                   .doubtful = (fields[size_field] & is_doubtful) != 0};
  if ((fields[size_field] & has_id) != 0) node.id = gathered(id_field, last_field);
  for (std::size_t index = 0; index < node.queens.size(); ++index) {
    node.queens[index] = {fields[index] / largest_board, fields[index] % largest_board};
  }
  return node;
}

bool StudentFringe::apply(std::uint16_t change, Fields& fields) {
  const std::size_t index = change >> field_bits;
  fields[index] ^= static_cast<std::uint16_t>(change & field_mask);
  return index == last_field;
}

void StudentFringe::append_changes(const Fields& before, const Fields& after, Changes& changes) {
  for (std::size_t index = 0; index <= last_field; ++index) {
    const auto flipped = static_cast<std::size_t>(before[index] ^ after[index]);
    if (flipped == 0 && index != last_field) continue;
    changes.push_back(static_cast<std::uint16_t>((index << field_bits) | flipped));
  }
}

bool StudentFringe::has_same_board(const Fields& one, const Fields& other) {
  return one[size_field] % has_id == other[size_field] % has_id &&
         std::equal(one.begin(), one.begin() + size_field, other.begin());
}

void StudentFringe::add(const StudentNode& node, std::uint64_t price) {
  Queue& queue = queues_[price];
  const Fields fields = packed(node);
  append_changes(queue.newest, fields, queue.changes);
  queue.newest = fields;
}

void StudentFringe::bring_forward(const Position& queens) {
  Queue& queue = queues_.begin()->second;
  Changes& changes = queue.changes;
  const Fields wanted = packed({.queens = queens});
  Fields fields = queue.before_oldest;
  auto end = changes.begin();
  const auto read_a_node = [&] {
    while (!apply(*end, fields)) ++end;
    ++end;
  };
  read_a_node();
  const Fields oldest = fields;
  const auto size_of_oldest = end - changes.begin();
  while (end != changes.end() && !has_same_board(oldest, wanted)) {
    const auto start = end - changes.begin();
    const Fields before = fields;
    read_a_node();
    if (!has_same_board(fields, wanted)) continue;
    Changes front;
    append_changes(queue.before_oldest, fields, front);
    append_changes(fields, oldest, front);
    // The node after it now follows the one before it.
    Changes bridge;
    if (end == changes.end()) {
      queue.newest = before;
    } else {
      read_a_node();
      append_changes(before, fields, bridge);
    }
    changes.insert(changes.erase(changes.begin() + start, end), bridge.begin(), bridge.end());
    changes.erase(changes.begin(), changes.begin() + size_of_oldest);
    changes.insert(changes.begin(), front.begin(), front.end());
    return;
  }
}

StudentNode StudentFringe::next() const {
  const Queue& queue = queues_.begin()->second;
  if (newest_first_) return unpacked(queue.newest);
  Fields fields = queue.before_oldest;
  for (auto change = queue.changes.begin(); !apply(*change, fields);) ++change;
  return unpacked(fields);
}

void StudentFringe::drop_next() {
  Queue& queue = queues_.begin()->second;
  auto& changes = queue.changes;
  if (newest_first_) {
    do {
      apply(changes.back(), queue.newest);
      changes.pop_back();
    } while (!changes.empty() && changes.back() >> field_bits != last_field);
  } else {
    for (bool done = false; !done; changes.pop_front()) {
      done = apply(changes.front(), queue.before_oldest);
    }
  }
  if (changes.empty()) queues_.erase(queues_.begin());
}

std::optional<StudentNode> StudentFringe::find(const Position& queens) const {
  const Fields wanted = packed({.queens = queens});
  for (const auto& [price, queue] : queues_) {
    Fields fields = queue.before_oldest;
    for (const std::uint16_t change : queue.changes) {
      if (apply(change, fields) && has_same_board(fields, wanted)) return unpacked(fields);
    }
  }
  return std::nullopt;
}

}  // namespace queens::detail
