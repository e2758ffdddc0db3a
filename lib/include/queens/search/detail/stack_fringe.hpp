#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "queens/search/detail/path.hpp"
#include "queens/search/detail/slots.hpp"
#include "queens/search/options.hpp"

namespace queens::search::detail {

/// Waiting actions, for a problem that has no set of its own to keep them in.
template <class Action>
class ActionList {
 public:
  void add(Action action) {
    if (empty()) first_ = end_ = 0;
    actions_.grown_to(end_++) = action;
  }

  bool empty() const { return first_ == end_; }
  std::uint32_t size() const { return end_ - first_; }
  Action take_first() { return actions_[first_++]; }
  Action take_last() { return actions_[--end_]; }
  std::size_t cells() const { return 5 + actions_.size() / 4; }

 private:
  Slots<Action> actions_;
  std::uint32_t first_ = 0;
  std::uint32_t end_ = 0;
};

/// Depth-first: a successor of the latest expansion is next. Every waiting node is a child of a
/// node on the path, so the stack is one family of siblings for each depth, however long it runs.
template <Problem P>
class StackFringe {
 public:
  /// All of it is small, so a mark is a copy.
  using Mark = StackFringe;

  explicit StackFringe(DfsNext next = DfsNext::first) : next_(next) {}

  void push_root(const P& /*problem*/, const Node<P>& /*root*/) { depth_ = 0; }

  void push(const P& /*problem*/, const Node<P>& parent, typename P::Action action, NodeId /*id*/) {
    if constexpr (!HasActionSets<P>) families_.grown_to(parent.depth + 1).waiting.add(action);
  }

  void end_expansion(const P& problem, const Node<P>& parent, NodeId first_id, NodeId end_id) {
    depth_ = parent.depth + 1;
    Family& family = families_.grown_to(depth_);
    if constexpr (HasActionSets<P>) {
      family.waiting = problem.actions(parent.state);
      // The search may have ended in the middle of the expansion.
      while (family.waiting.size() > end_id - first_id) family.waiting.take_last();
    }
    family.next_id = next_ == DfsNext::first ? first_id : end_id - 1;
  }

  void pop(const P& problem, Path<P>& path) {
    if (depth_ == 0) return;  // It is the root's turn, and the path holds that already.
    while (families_[depth_].waiting.empty()) --depth_;
    Family& family = families_[depth_];
    if (next_ == DfsNext::first) {
      path.branch(problem, depth_, family.waiting.take_first(), family.next_id++);
    } else {
      path.branch(problem, depth_, family.waiting.take_last(), family.next_id--);
    }
  }

  bool holds(const P& /*problem*/, NodeId id) const {
    for (std::uint32_t depth = 1; depth <= depth_; ++depth) {
      const Family& family = families_[depth];
      const NodeId turns = next_ == DfsNext::first ? id - family.next_id : family.next_id - id;
      if (turns < family.waiting.size()) return true;
    }
    return false;
  }

  Mark mark() const { return *this; }
  void restore(const Mark& mark) { *this = mark; }

  std::size_t mark_cells() const {
    std::size_t cells = 2 * families_.size();
    if constexpr (!HasActionSets<P>) {
      for (std::uint32_t index = 0; index < families_.size(); ++index) {
        cells += families_[index].waiting.cells();
      }
    }
    return cells;
  }

 private:
  friend class Sprint<P>;

  struct Family {
    std::conditional_t<HasActionSets<P>, ActionsOf<P>, ActionList<typename P::Action>> waiting;
    NodeId next_id = 0;  ///< Siblings have consecutive ids.
  };

  DfsNext next_;
  Slots<Family> families_;   ///< By depth.
  std::uint32_t depth_ = 0;  ///< No deeper family has anyone waiting.
};

}  // namespace queens::search::detail
