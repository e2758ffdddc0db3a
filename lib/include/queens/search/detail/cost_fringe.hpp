#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>

#include "queens/search/detail/node_tree.hpp"
#include "queens/search/detail/strategies.hpp"

namespace queens::search::detail {

/// Best-first: a priority queue, in which the node with the least f is next, and of equals the
/// oldest. There is one plain queue for each f. Unlike a heap, such queues only grow, so a mark is
/// two counters for each.
template <Problem P>
class CostFringe {
 public:
  struct Span {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
  };
  struct Mark {
    std::map<Cost, Span> spans;
    std::uint32_t newest = 0;
    std::uint32_t turn = 0;
  };

  explicit CostFringe(const StrategyRow& strategy)
      : f_(strategy.priority.f), informed_(strategy.is_informed()) {}

  void push_root() { enqueue(0, 0); }

  void push(const P& problem, const Node<P>& parent, typename P::Action action, NodeId id) {
    newest_ = static_cast<std::uint32_t>(id);
    tree_.add(newest_, static_cast<std::uint32_t>(parent.id), action);
    const Cost g = parent.path_cost + problem.action_cost(parent.state, action);
    const Cost h = informed_ ? heuristic(problem, problem.result(parent.state, action)) : 0;
    enqueue(f_(g, h), newest_);
  }

  /// The dearer node stays in its queue, and is passed over when its turn comes.
  void replace(NodeId dearer, NodeId cheaper) { replacements_[dearer] = cheaper; }

  /// Gives the next turn to a waiting node, whatever its f. It too stays in its queue. A replay
  /// makes the same choice.
  void choose(NodeId id) {
    choices_[turn_] = id;
    turns_of_chosen_[id] = turn_;
  }

  void end_expansion(const P& /*problem*/, const Node<P>& /*parent*/, NodeId /*first_id*/,
                     NodeId /*end_id*/) {}

  void pop(const P& problem, Path<P>& path) {
    const auto choice = choices_.find(turn_);
    const auto id =
        choice == choices_.end() ? next_in_line() : static_cast<std::uint32_t>(choice->second);
    ++turn_;
    tree_.walk_to(problem, id, tree_.depth(id), path);
  }

  const NodeTree<P>& nodes() const { return tree_; }

  bool is_replaced(NodeId id) const {
    const auto replacement = replacements_.find(id);
    return replacement != replacements_.end() && replacement->second <= newest_;
  }

  /// A replaced node never has its turn.
  bool holds(NodeId id) const {
    if (was_chosen(id)) return false;
    return is_replaced(id) || std::any_of(queues_.begin(), queues_.end(), [&](const auto& entry) {
             const auto& [ids, waiting] = entry.second;
             const auto first = ids.begin();
             return std::binary_search(first + static_cast<std::ptrdiff_t>(waiting.next),
                                       first + static_cast<std::ptrdiff_t>(waiting.end), id);
           });
  }

  Mark mark() const {
    Mark mark{.spans = {}, .newest = newest_, .turn = turn_};
    for (const auto& [cost, queue] : queues_) mark.spans[cost] = queue.waiting;
    return mark;
  }

  std::size_t mark_cells() const { return 6 * queues_.size(); }

  void restore(const Mark& mark) {
    for (auto& [cost, queue] : queues_) {
      const auto span = mark.spans.find(cost);
      queue.waiting = span == mark.spans.end() ? Span{} : span->second;
    }
    newest_ = mark.newest;
    turn_ = mark.turn;
    cheapest_ = 0;
  }

 private:
  struct Queue {
    std::deque<std::uint32_t> ids;  ///< After a restore, those past `waiting` are yet to come.
    Span waiting;
  };

  void enqueue(Cost cost, std::uint32_t id) {
    cheapest_ = std::min(cheapest_, cost);
    Queue& queue = queues_[cost];
    if (queue.waiting.end++ == queue.ids.size()) queue.ids.push_back(id);
  }

  bool was_chosen(NodeId id) const {
    const auto chosen = turns_of_chosen_.find(id);
    return chosen != turns_of_chosen_.end() && chosen->second < turn_;
  }

  std::uint32_t next_in_line() {
    std::uint32_t id = dequeue();
    while (is_replaced(id) || was_chosen(id)) id = dequeue();
    return id;
  }

  std::uint32_t dequeue() {
    auto entry = queues_.lower_bound(cheapest_);
    while (entry->second.waiting.next == entry->second.waiting.end) ++entry;
    cheapest_ = entry->first;
    return entry->second.ids[entry->second.waiting.next++];
  }

  Cost (*f_)(Cost g, Cost h);
  bool informed_;
  NodeTree<P> tree_;
  std::map<Cost, Queue> queues_;
  std::map<NodeId, NodeId> replacements_;
  std::map<std::uint32_t, NodeId> choices_;  ///< By turn.
  std::map<NodeId, std::uint32_t> turns_of_chosen_;
  Cost cheapest_ = 0;  ///< No queue before this one has anyone waiting.
  std::uint32_t newest_ = 0;
  std::uint32_t turn_ = 0;  ///< How many nodes have been taken out.
};

}  // namespace queens::search::detail
