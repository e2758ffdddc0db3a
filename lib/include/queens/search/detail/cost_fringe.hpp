#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>

#include "queens/search/detail/node_tree.hpp"
#include "queens/search/detail/strategies.hpp"

namespace queens::search::detail {

/// Best-first: a priority queue, in which the node with the least price is next, and of equals the
/// oldest. The nodes of one price form a chain, each linked to the next. Unlike a heap, a chain is
/// never rearranged, so a mark is just the two ends of each.
///
/// It can give up any of its nodes. So it also stands in for a queue or a stack when somebody picks
/// nodes out of turn, with prices that give their order.
template <Problem P>
class CostFringe {
 public:
  struct Chain {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
  };
  struct Mark {
    std::map<Cost, Chain> chains;  ///< By price. None is empty.
    std::uint32_t newest = 0;
    std::uint32_t picks = 0;
  };

  CostFringe(const StrategyRow& strategy, DfsNext next)
      : strategy_(&strategy), informed_(strategy.is_informed()), next_(next) {}

  void push_root(const P& problem, const Node<P>& root) { add(problem, root, root.id); }

  void push(const P& problem, const Node<P>& parent, typename P::Action action, NodeId id) {
    add(problem, successor(problem, parent, action, id), parent.id);
  }

  void end_expansion(const P& /*problem*/, const Node<P>& /*parent*/, NodeId /*first_id*/,
                     NodeId /*end_id*/) {}

  void pop(const P& problem, Path<P>& path) {
    std::uint32_t id = dequeue();
    while (is_replaced(id) || was_picked(id)) id = dequeue();
    tree_.walk_to(problem, id, tree_.depth(id), path);
  }

  /// Takes out a waiting node, whatever its price. It stays in its chain, and is passed over when
  /// its turn comes.
  void pick(const P& problem, std::uint32_t id, Path<P>& path) {
    pick_numbers_[id] = at_.picks++;
    tree_.walk_to(problem, id, tree_.depth(id), path);
  }

  /// The dearer node is passed over likewise.
  void replace(NodeId dearer, NodeId cheaper) { replacements_[dearer] = cheaper; }

  bool is_replaced(NodeId id) const {
    const auto replacement = replacements_.find(id);
    return replacement != replacements_.end() && replacement->second <= at_.newest;
  }

  /// A replaced node never has its turn.
  bool holds(const P& problem, NodeId id) const {
    if (id > at_.newest || was_picked(id)) return false;
    if (is_replaced(id)) return true;
    const Node<P> node = tree_.node(problem, static_cast<std::uint32_t>(id));
    const auto chain = at_.chains.find(price(problem, node));
    return chain != at_.chains.end() && chain->second.first <= id;
  }

  const NodeTree<P>& nodes() const { return tree_; }

  Mark mark() const { return at_; }
  std::size_t mark_cells() const { return 8 * at_.chains.size(); }
  void restore(const Mark& mark) { at_ = mark; }

 private:
  Cost price(const P& problem, const Node<P>& node) const {
    if (!strategy_->is_depth_first())
      return strategy_->f(node.path_cost, informed_ ? heuristic(problem, node.state) : 0);
    // On a stack, the later is the cheaper.
    const auto id = static_cast<std::uint32_t>(node.id);
    return ~Cost{next_ == DfsNext::first ? tree_.eldest_sibling(id) : id};
  }

  void add(const P& problem, const Node<P>& node, NodeId parent) {
    const auto id = at_.newest = static_cast<std::uint32_t>(node.id);
    tree_.add(id, static_cast<std::uint32_t>(parent), node.action);
    if (id == links_.size()) links_.emplace_back();
    const auto [entry, is_new] = at_.chains.try_emplace(price(problem, node), Chain{id, id});
    if (!is_new) entry->second.last = links_[entry->second.last] = id;
  }

  std::uint32_t dequeue() {
    Chain& cheapest = at_.chains.begin()->second;
    const std::uint32_t id = cheapest.first;
    if (id == cheapest.last) {
      at_.chains.erase(at_.chains.begin());
    } else {
      cheapest.first = links_[id];
    }
    return id;
  }

  bool was_picked(NodeId id) const {
    const auto number = pick_numbers_.find(id);
    return number != pick_numbers_.end() && number->second < at_.picks;
  }

  const StrategyRow* strategy_;
  bool informed_;
  DfsNext next_;
  Mark at_;
  // These only grow, and a replay writes the same values again.
  NodeTree<P> tree_;
  std::deque<std::uint32_t> links_;  ///< By id: the next in its chain.
  std::map<NodeId, NodeId> replacements_;
  std::map<NodeId, std::uint32_t> pick_numbers_;
};

}  // namespace queens::search::detail
