#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "lab/search/search_timeline.hpp"
#include "lab/search/trace_writer.hpp"
#include "lab/search/tree/state_walker_of.hpp"
#include "queens/search/engine.hpp"
#include "replay/timeline.hpp"

namespace queens::detail {

inline constexpr std::size_t search_history_cells = std::size_t{1} << 19U;
inline constexpr std::uint64_t most_lines_in_a_step = 1 + largest_board * largest_board;

template <class P>
Moves moves_on(std::span<const search::Node<P>> path, const P& problem) {
  Moves moves;
  for (const auto& node : path.subspan(1)) moves.push_back(problem.square(node.action, node.depth));
  return moves;
}

template <class P>
std::optional<search::Cost> heuristic_of(const StrategyRow& strategy, const P& problem,
                                         const search::Node<P>& node) {
  if (!strategy.is_informed()) return std::nullopt;
  return search::detail::heuristic(problem, node.state);
}

inline search::detail::PickedNodes picked_nodes(const SearchPlan& plan) {
  search::detail::PickedNodes nodes;
  for (const auto& [step, pick] : plan.picks) nodes[step] = pick.first;
  return nodes;
}

/// Fills in a record as its step is taken.
template <class P>
struct StepRecorder : search::Observer {
  using Node = search::Node<P>;

  /// The one at the end of the engine's path.
  [[gnu::noinline]] void describe(const Node& node) {
    record.path.clear();
    for (const Node& ancestor : engine.path()) record.path.push_back(ancestor.id);
    record.moves = moves_on(engine.path(), engine.problem());
    record.path_cost = node.path_cost;
    record.heuristic = heuristic_of(strategy, engine.problem(), node);
  }

  [[gnu::noinline]] void selected(const Node& node) {
    describe(node);
    record.successors.clear();
    record.successor_f.clear();
    const auto actions = engine.problem().actions(node.state);
    record.kind = actions.begin() == actions.end() ? NodeKind::dead_end : NodeKind::explored;
    if (engine.problem().is_goal(node.state)) record.kind = NodeKind::goal;
  }
  void generated(const Node& node) { add_successor(node, node.id); }
  void dropped(const Node& node) { add_successor(node, std::nullopt); }
  void cut_off(const Node& /*node*/) { record.kind = NodeKind::cut_off; }
  void found(const Node& node) { record.goals.push_back(node.id); }

  [[gnu::noinline]] void add_successor(const Node& node, std::optional<std::uint64_t> id) {
    const std::optional<search::Cost> h = heuristic_of(strategy, engine.problem(), node);
    record.successors.push_back({engine.problem().square(node.action, node.depth), id, h});
    if (h) record.successor_f.push_back(strategy.f(node.path_cost, *h));
  }

  const search::Engine<P>& engine;
  const StrategyRow& strategy;
  StepRecord& record;
};

template <class P>
class TimelineOf final : public SearchTimeline {
 public:
  TimelineOf(const P& problem, const SearchPlan& plan, History history)
      : timeline_({problem, plan.options, picked_nodes(plan)},
                  history == History::kept ? search_history_cells : 0),
        plan_(plan),
        strategy_(plan.strategy()) {}

  void advance(Budget budget) override { timeline_.extend(budget); }

  std::string_view advance_traced(Budget budget) override {
    TraceWriter<P> writer = new_writer();
    timeline_.extend(budget, writer);
    return text_.text();
  }

  bool advance_to_dead_end(Budget budget) override {
    StepRecord record;
    StepRecorder<P> recorder{{}, engine(), strategy_, record};
    return timeline_.extend_until(budget, [&](Budget step) {
      timeline_.extend(step, recorder);
      return record.kind == NodeKind::dead_end;
    });
  }

  void move_to(std::uint64_t step) override { timeline_.move_to(step); }
  void stop() override { timeline_.stop(); }
  bool finished() const override { return timeline_.finished(); }
  Progress present() const override { return timeline_.present(); }
  Progress horizon() const override { return timeline_.horizon(); }

  SearchSummary figures() override {
    timeline_.seek_present();
    SearchSummary summary;
    summary.status = timeline_.stopped() ? search::Status::stopped : engine().status();
    summary.limit = engine().limit();
    summary.counts = engine().counts();
    if (!engine().solutions().empty()) summary.path_cost = engine().solutions().front().path_cost;
    return summary;
  }

  std::vector<std::vector<int>> solutions(std::uint64_t first, std::uint64_t count) override {
    timeline_.seek_present();
    const auto listed = engine().solutions();
    std::vector<std::vector<int>> lists;
    for (std::uint64_t index = first; index < listed.size() && index - first < count; ++index) {
      const auto& actions = listed[static_cast<std::size_t>(index)].actions;
      std::vector<int>& rows = lists.emplace_back(plan_.start);
      rows.resize(static_cast<std::size_t>(plan_.n));
      for (std::uint32_t depth = 1; depth <= actions.size(); ++depth) {
        const Square queen = engine().problem().square(actions[depth - 1], depth);
        rows[static_cast<std::size_t>(queen.column)] = queen.row;
      }
    }
    return lists;
  }

  std::vector<FringeEntry> fringe(std::uint64_t count) override {
    timeline_.seek_present();
    std::vector<FringeEntry> entries;
    engine().peek(count, [&](std::span<const search::Node<P>> path) {
      const search::Node<P>& node = path.back();
      entries.push_back({node.id, plan_.queens_after(moves_on(path, engine().problem())),
                         node.path_cost, heuristic_of(strategy_, engine().problem(), node)});
    });
    return entries;
  }

  std::unique_ptr<StateWalker> states() override {
    return std::make_unique<StateWalkerOf<P>>(engine());
  }

  std::uint64_t parent_of(std::uint64_t id) override {
    return engine().stored_nodes()->parent(static_cast<std::uint32_t>(id));
  }

  Moves moves_to(std::uint64_t id) override {
    Moves moves;
    for (const auto action : engine().stored_nodes()->actions_to(static_cast<std::uint32_t>(id)))
      moves.push_back(
          engine().problem().square(action, static_cast<std::uint32_t>(moves.size()) + 1));
    return moves;
  }

  bool has_reached(Milestone milestone, std::uint64_t number) override {
    timeline_.seek_present();
    return holds(milestone, number);
  }

  std::optional<std::uint64_t> first_step(std::uint64_t after, Milestone milestone,
                                          std::uint64_t number) override {
    return timeline_.first_step(after, [&](const auto&) { return holds(milestone, number); });
  }

  StepRecord record(std::uint64_t step) override {
    if (step == 0) return record_start();
    timeline_.seek_step(step - 1);
    StepRecord record{.first_line = engine().progress().lines};
    const std::uint64_t passes = engine().counts().passes;
    StepRecorder<P> recorder{{}, engine(), strategy_, record};
    engine().advance({.steps = 1}, recorder);
    record.status = engine().status();
    record.began_pass = engine().counts().passes > passes;
    record.end_line = engine().progress().lines;
    return record;
  }

  const search::Counts& counts_after(std::uint64_t step) override {
    // A search pauses only between steps, so this count means this place.
    if (engine().counts().explored != step) timeline_.seek_step(step);
    return engine().counts();
  }

  std::string_view trace(std::uint64_t first_line, std::uint64_t count) override {
    TraceWriter<P> writer = new_writer();
    const auto lines = timeline_.replay_lines(first_line, count, most_lines_in_a_step, writer);
    return cut_lines(text_.text(), lines.unwanted, lines.wanted);
  }

 private:
  search::Engine<P>& engine() { return timeline_.engine(); }

  StepRecord record_start() {
    timeline_.seek_step(0);
    StepRecord record{.status = engine().status()};
    StepRecorder<P>{{}, engine(), strategy_, record}.describe(engine().path().front());
    // With the goal test on generation, a solved start ends the search before any step.
    if (engine().counts().solutions > 0) record.goals.push_back(0);
    return record;
  }

  bool holds(Milestone milestone, std::uint64_t number) {
    const search::Counts& counts = engine().counts();
    switch (milestone) {
      case Milestone::generated: return counts.generated > number;
      case Milestone::selected: return counts.generated > number && !engine().waits(number);
      case Milestone::replaced:
        return engine().best_first_fringe() != nullptr &&
               engine().best_first_fringe()->is_replaced(number);
      case Milestone::solution: return counts.solutions >= number;
      case Milestone::line: break;
    }
    return engine().progress().lines > number;
  }

  TraceWriter<P> new_writer() {
    text_.clear();
    return {engine(), text_};
  }

  Timeline<search::Engine<P>> timeline_;
  SearchPlan plan_;
  const StrategyRow& strategy_;
  TextBuffer text_;
};

}  // namespace queens::detail
