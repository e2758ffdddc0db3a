#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "queens/run/budget.hpp"
#include "queens/search/detail/cost_fringe.hpp"
#include "queens/search/detail/queue_fringe.hpp"
#include "queens/search/detail/sprint.hpp"
#include "queens/search/detail/stack_fringe.hpp"
#include "queens/search/detail/state_set.hpp"
#include "queens/search/detail/strategies.hpp"
#include "queens/search/options.hpp"
#include "queens/search/outcome.hpp"
#include "queens/search/problem.hpp"

namespace queens::search {

template <Problem P>
struct Solution {
  typename P::State state;
  std::vector<typename P::Action> actions;
  Cost path_cost;
  NodeId id = 0;
};

namespace detail {

/// The nodes that somebody selects in the strategy's place, by step from 1. Each must wait by then.
using PickedNodes = std::map<std::uint64_t, std::uint32_t>;

}  // namespace detail

/// The one search loop. Begin reading at `step`: the strategies differ only in their fringe.
template <Problem P>
class Engine {
  using Queue = detail::QueueFringe<P>;
  using PriorityQueue = detail::CostFringe<P>;
  using Stack = detail::StackFringe<P>;
  using AnyFringe = std::variant<Queue, PriorityQueue, Stack>;

  /// All that changes as the search runs, apart from the fringe and the stores that only grow.
  struct Present {
    Status status = Status::running;
    Limit limit = Limit::none;
    Counts counts;
    detail::Path<P> path;
    std::uint32_t depth_limit = 0;  ///< Of this pass.
    bool cut_off = false;           ///< In this pass.
  };

 public:
  /// A place in the run. Only the engine that made it can restore it.
  class Mark {
    friend Engine;
    Present present_;
    std::variant<typename Queue::Mark, typename PriorityQueue::Mark, typename Stack::Mark> fringe_;
  };

  Engine(P problem, const Options& options, detail::PickedNodes picks = {})
      : problem_(std::move(problem)),
        options_(options),
        picks_(std::move(picks)),
        fringe_(new_fringe()),
        drops_duplicates_(options.graph && can_repeat),
        ceiling_(drops_duplicates_ || !std::holds_alternative<Stack>(fringe_)
                     ? std::min<std::uint64_t>(options.max_generated, options.max_stored)
                     : options.max_generated) {
    Observer nobody;
    const std::uint32_t first_limit = strategy().deepens ? 0 : last_depth_limit();
    now_.path.start(root());
    std::visit([&](auto& fringe) { this->begin_pass(first_limit, fringe, nobody); }, fringe_);
  }

  /// Takes whole steps until the budget is spent or the search is over.
  template <class O = Observer>
  void advance(Budget budget = {}, O&& observer = {}) {
    const std::uint64_t last_work = queens::detail::spent_at(work(), budget.work);
    const std::uint64_t last_step = queens::detail::spent_at(now_.counts.explored, budget.steps);
    std::visit([&](auto& fringe) { this->run(last_work, last_step, fringe, observer); }, fringe_);
  }

  bool finished() const { return now_.status != Status::running; }
  Status status() const { return now_.status; }
  Limit limit() const { return now_.limit; }
  const Counts& counts() const { return now_.counts; }
  const P& problem() const { return problem_; }

  /// The nodes from the root to the one selected last.
  std::span<const Node<P>> path() const { return now_.path.nodes(); }

  /// Whether this node has joined the fringe and not been selected. That stays true of one that a
  /// cheaper path has replaced, though `Counts::fringe` leaves it out.
  bool waits(NodeId id) const {
    // Before a pass's first step, the path holds its root and nothing has been selected.
    if (id == path().front().id) return now_.counts.fringe > 0 && id + 1 == now_.counts.generated;
    return std::visit([&](const auto& fringe) { return fringe.holds(problem_, id); }, fringe_);
  }

  /// What the search has stored, or null where it stores no such thing. All of it is `detail`.
  const PriorityQueue* best_first_fringe() const { return std::get_if<PriorityQueue>(&fringe_); }
  const detail::StateSet<P>* reached() const { return drops_duplicates_ ? &reached_ : nullptr; }
  const detail::NodeTree<P>* stored_nodes() const {
    if (const Queue* const queue = std::get_if<Queue>(&fringe_)) return &queue->nodes();
    return best_first_fringe() ? &best_first_fringe()->nodes() : nullptr;
  }

  /// Shows `visit` the paths to the first `count` nodes of the fringe, in the order of their turns.
  void peek(std::uint64_t count, const auto& visit) {
    const Mark before = mark();
    for (count = std::min(count, now_.counts.fringe); count > 0; --count) {
      std::visit([&](auto& fringe) { fringe.pop(problem_, now_.path); }, fringe_);
      visit(path());
    }
    restore(before);
  }

  /// The first goals found, as many as `max_solutions`.
  std::span<const Solution<P>> solutions() const {
    const auto listed = std::min(now_.counts.solutions, options_.max_solutions);
    return {solutions_.data(), static_cast<std::size_t>(listed)};
  }

  /// A trace has a line for each node selected and each successor generated.
  Progress progress() const {
    const Counts& counts = now_.counts;
    return {counts.explored, counts.explored + counts.generated - counts.passes, work()};
  }

  Mark mark() const {
    Mark mark;
    mark.present_ = now_;
    std::visit([&](const auto& fringe) { mark.fringe_ = fringe.mark(); }, fringe_);
    return mark;
  }

  std::size_t mark_cells() const {
    return 32 + 12 * now_.counts.per_depth.size() +
           std::visit([](const auto& fringe) { return fringe.mark_cells(); }, fringe_);
  }

  void restore(const Mark& mark) {
    now_ = mark.present_;
    std::visit(
        [&]<class F>(F& fringe) { fringe.restore(std::get<typename F::Mark>(mark.fringe_)); },
        fringe_);
  }

 private:
  // A step takes nanoseconds, so it is compiled as one piece, without its rare parts.
  template <class Fringe, class O>
  [[gnu::flatten]] void run(std::uint64_t last_work, std::uint64_t last_step, Fringe& fringe,
                            O& observer) {
    while (!finished() && work() < last_work && now_.counts.explored < last_step) {
      if constexpr (std::is_same_v<O, Observer>) {
        sprint_.run(problem_, options_, fringe, now_,
                    {last_work - work(), last_step - now_.counts.explored}, ceiling_);
      }
      step(fringe, observer);
    }
  }

  /// Selects a node, tests it for the goal, and generates all its successors.
  void step(auto& fringe, auto& observer) {
    select(fringe);
    const Node<P>& node = now_.path.back();
    count_selected();
    observer.selected(node);

    if (options_.goal_test == GoalTest::selection && problem_.is_goal(node.state)) {
      record_goal(node, observer);
      if (finished()) return;
    }
    if (node.depth < now_.depth_limit) {
      expand(node, fringe, observer);
    } else if (!is_terminal(node.state)) {
      now_.cut_off = true;
      observer.cut_off(node);
    }
    if (now_.counts.fringe == 0 && !finished()) end_pass(fringe, observer);
  }

  /// The path then ends at the node whose turn it is, or else at the one that has been picked.
  template <class Fringe>
  void select(Fringe& fringe) {
    if constexpr (std::is_same_v<Fringe, PriorityQueue>) {
      const auto pick = picks_.find(now_.counts.explored + 1);
      if (pick != picks_.end()) return fringe.pick(problem_, pick->second, now_.path);
    }
    fringe.pop(problem_, now_.path);
  }

  /// Gives each successor the next id and puts it in the fringe, unless graph search drops it.
  void expand(const Node<P>& node, auto& fringe, auto& observer) {
    const NodeId first_id = now_.counts.generated;
    NodeId id = first_id;
    // Even depth-first tree search stores its path, which a cycle makes endless.
    if (node.depth + 1 >= options_.max_stored) return abandon(now_.counts.generated);
    for (const typename P::Action action : problem_.actions(node.state)) {
      // Worked out only where it is needed: a plain tree search never looks at it here.
      const auto successor = [&] { return detail::successor(problem_, node, action, id); };

      if (drops_duplicates_ && !admit(successor(), fringe)) {
        ++now_.counts.duplicates;
        observer.dropped(successor());
        continue;
      }
      if (id == ceiling_) {  // It would be one more than a limit allows.
        abandon(id);
        break;
      }
      fringe.push(problem_, node, action, id);
      observer.generated(successor());
      if (options_.goal_test == GoalTest::generation && problem_.is_goal(successor().state)) {
        record_goal(successor(), observer);
      }
      ++id;
      if (finished()) break;
    }
    fringe.end_expansion(problem_, node, first_id, id);
    count_generated(node.depth + 1, id - first_id);
  }

  /// Graph search keeps a successor whose state is new in this pass. A strategy that reopens
  /// also keeps a strictly cheaper path, in place of the dearer one if that still waits.
  template <class Fringe>
  bool admit(const Node<P>& successor, Fringe& fringe) {
    if constexpr (can_repeat) {
      const NodeId root_id = path().front().id;
      const auto earlier = reached_.find(problem_, successor.state, root_id, successor.id);
      if (earlier && !(strategy().reopens && successor.path_cost < earlier->path_cost))
        return false;
      if (successor.id == ceiling_) return true;  // The search ends before anything is replaced.
      reached_.add(problem_, successor.id, successor, path().back().id);
      if constexpr (std::is_same_v<Fringe, PriorityQueue>) {
        if (earlier && fringe.holds(problem_, earlier->number)) {
          fringe.replace(earlier->number, successor.id);
          --now_.counts.fringe;
        }
      }
    }
    return true;
  }

  void begin_pass(std::uint32_t depth_limit, auto& fringe, auto& observer) {
    if (now_.counts.generated == ceiling_) return abandon(now_.counts.generated);
    now_.depth_limit = depth_limit;
    now_.cut_off = false;
    now_.path.start(root());
    const Node<P>& root = now_.path.back();
    fringe.push_root(problem_, root);
    ++now_.counts.passes;
    count_generated(0, 1);
    if constexpr (can_repeat) {
      if (drops_duplicates_) reached_.add(problem_, root.id, root);
    }
    if (options_.goal_test == GoalTest::generation && problem_.is_goal(root.state)) {
      record_goal(root, observer);
    }
  }

  [[gnu::noinline]] void end_pass(auto& fringe, auto& observer) {
    if (strategy().deepens && now_.cut_off && now_.depth_limit < last_depth_limit()) {
      begin_pass(now_.depth_limit + 1, fringe, observer);
    } else if (now_.counts.solutions > 0) {
      now_.status = Status::solved;
    } else {
      now_.status = now_.cut_off ? Status::cutoff : Status::exhausted;
    }
  }

  /// Ids count from 0, so the id `max_generated` is the first that this limit refuses.
  void abandon(NodeId refused) {
    now_.status = Status::limit;
    now_.limit = refused == options_.max_generated ? Limit::generated : Limit::memory;
  }

  /// `goal` is the end of the path or a successor of it.
  [[gnu::noinline]] void record_goal(const Node<P> goal, auto& observer) {
    Counts& counts = now_.counts;
    // In a replay, the list has this solution already.
    if (counts.solutions == solutions_.size() && counts.solutions < options_.max_solutions) {
      std::vector<typename P::Action> actions(goal.depth, goal.action);
      for (std::uint32_t depth = 1; depth < goal.depth; ++depth) {
        actions[depth - 1] = path()[depth].action;
      }
      solutions_.push_back({goal.state, std::move(actions), goal.path_cost, goal.id});
    }
    ++counts.solutions;
    if (is_new_goal(goal)) ++counts.distinct_solutions;
    if (!options_.all) now_.status = Status::solved;
    observer.found(goal);
  }

  bool is_new_goal(const Node<P>& goal) {
    if constexpr (can_repeat) {
      if (goals_.find(problem_, goal.state, 0, now_.counts.distinct_solutions)) return false;
      goals_.add(problem_, now_.counts.distinct_solutions, goal);
      return true;
    } else {
      // Earlier passes have found the goals above this pass's deepest level.
      return !strategy().deepens || goal.depth == now_.depth_limit;
    }
  }

  void count_selected() {
    ++now_.counts.explored;
    --now_.counts.fringe;
  }

  void count_generated(std::uint32_t depth, std::uint64_t nodes) {
    Counts& counts = now_.counts;
    if (depth == counts.per_depth.size()) {
      if (nodes == 0) return;
      counts.per_depth.emplace_back();
    }
    counts.per_depth[depth] += nodes;
    counts.generated += nodes;
    counts.fringe += nodes;
    counts.max_fringe = std::max(counts.max_fringe, counts.fringe);
  }

  bool is_terminal(const typename P::State& state) const {
    if constexpr (requires { problem_.is_terminal(state); }) {
      return problem_.is_terminal(state);
    } else {
      return false;
    }
  }

  Node<P> root() const { return {.state = problem_.initial_state(), .id = now_.counts.generated}; }

  std::uint64_t work() const {
    return now_.counts.explored + now_.counts.generated + now_.counts.duplicates;
  }

  const detail::StrategyRow& strategy() const { return detail::row_of(options_.strategy); }

  std::uint32_t last_depth_limit() const {
    return options_.depth_limit.value_or(std::numeric_limits<std::uint32_t>::max());
  }

  AnyFringe new_fringe() const {
    switch (picks_.empty() ? strategy().fringe : detail::FringeKind::priority_queue) {
      case detail::FringeKind::queue: return Queue();
      case detail::FringeKind::stack: return Stack(options_.dfs_next);
      case detail::FringeKind::priority_queue: break;
    }
    return PriorityQueue(strategy(), options_.dfs_next);
  }

  static constexpr bool can_repeat = detail::CanRepeatStates<P>;

  P problem_;
  Options options_;
  detail::PickedNodes picks_;
  AnyFringe fringe_;
  bool drops_duplicates_;
  std::uint64_t ceiling_;  ///< The first id that may not be given out.
  Present now_;
  detail::StateSet<P> reached_;  ///< Numbered by node id.
  detail::StateSet<P> goals_;
  std::vector<Solution<P>> solutions_;
  detail::Sprint<P> sprint_;  ///< For speed alone.
};

}  // namespace queens::search
