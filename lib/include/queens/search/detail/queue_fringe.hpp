#pragma once

#include <cstddef>
#include <cstdint>

#include "queens/search/detail/node_tree.hpp"

namespace queens::search::detail {

/// Breadth-first: the oldest node is next. Ids follow the order of generation, so the queue is
/// simply the ids from `next` up to `end`.
template <Problem P>
class QueueFringe {
 public:
  struct Mark {
    std::uint32_t next = 0;
    std::uint32_t end = 1;
    std::uint32_t depth = 0;      ///< Of the level being selected.
    std::uint32_t level_end = 1;  ///< The first id of the level below.
  };

  void push_root(const P& /*problem*/, const Node<P>& /*root*/) {}

  void push(const P& /*problem*/, const Node<P>& parent, typename P::Action action, NodeId /*id*/) {
    tree_.add(at_.end++, static_cast<std::uint32_t>(parent.id), action);
  }

  void end_expansion(const P& /*problem*/, const Node<P>& /*parent*/, NodeId /*first_id*/,
                     NodeId /*end_id*/) {}

  void pop(const P& problem, Path<P>& path) {
    if (at_.next == at_.level_end) {
      ++at_.depth;
      at_.level_end = at_.end;
    }
    tree_.walk_to(problem, at_.next++, at_.depth, path);
  }

  bool holds(const P& /*problem*/, NodeId id) const { return at_.next <= id && id < at_.end; }
  const NodeTree<P>& nodes() const { return tree_; }

  Mark mark() const { return at_; }
  std::size_t mark_cells() const { return 2; }
  void restore(const Mark& mark) { at_ = mark; }

 private:
  friend class Sprint<P>;

  NodeTree<P> tree_;
  Mark at_;
};

}  // namespace queens::search::detail
