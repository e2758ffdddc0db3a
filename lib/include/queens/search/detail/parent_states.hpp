#pragma once

#include <cstdint>
#include <deque>

namespace queens::search::detail {

/// The states of expanded nodes, kept until breadth-first search comes to their children. It is a
/// cache of bounded size, and every entry stays true for ever: a miss only costs a walk in the
/// tree, and a mark can ignore it.
template <class State>
class ParentStates {
 public:
  void offer(std::uint32_t id, const State& state) {
    if (id <= newest_ || size_ == capacity) return;
    Entry& entry = entries_.emplace_back();
    entry.id = newest_ = id;
    entry.state = state;
    ++size_;
  }

  /// Forgets the older nodes too, as their children have had their turn.
  bool take(std::uint32_t id, State& state) {
    while (size_ > 0 && entries_.front().id <= id) {
      const bool found = entries_.front().id == id;
      if (found) state = entries_.front().state;
      entries_.pop_front();
      --size_;
      if (found) return true;
    }
    return false;
  }

 private:
  struct Entry {
    std::uint32_t id;
    State state;
  };
  static constexpr std::uint32_t capacity = 1U << 20U;

  std::deque<Entry> entries_;
  std::uint32_t size_ = 0;
  std::uint32_t newest_ = 0;
};

}  // namespace queens::search::detail
