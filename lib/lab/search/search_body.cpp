#include "lab/search/search_body.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "base/words.hpp"
#include "lab/search/cost_words.hpp"
#include "lab/search/search_picks.hpp"
#include "lab/search/search_words.hpp"
#include "search/strategy_words.hpp"

namespace queens::detail {

SearchRunBody::SearchRunBody(SearchPlan search_plan, History history)
    : plan(std::move(search_plan)), timeline(SearchTimeline::start(plan, history)) {}

const std::optional<PricedSolution>& SearchRunBody::cheapest() {
  if (!cheapest_ && plan.costs && plan.n <= largest_with_known_costs)
    cheapest_ = cheapest_solution(plan.n, {}, [&](Square one) { return plan.costs->of(one); });
  return cheapest_;
}

SearchSummary SearchRunBody::summary() {
  SearchSummary summary = timeline->figures();
  if (cheapest()) {
    summary.least_cost = cheapest_->cost;
    for (const Square queen : cheapest_->queens) summary.cheapest_solution.push_back(queen.row);
  }
  const auto misjudged = misjudged_node();
  summary.explanation =
      explain_outcome(plan, summary) +
      explain_cost(plan, summary,
                   misjudged ? std::optional(timeline->moves_to(*misjudged)) : std::nullopt);
  summary.conventions = name_conventions(plan);
  return summary;
}

std::vector<int> SearchRunBody::costs() const {
  std::vector<int> costs;
  for (int index = 0; plan.costs && index < plan.n * plan.n; ++index)
    costs.push_back(static_cast<int>(plan.costs->of(Square{index / plan.n, index % plan.n})));
  return costs;
}

/// The last one, as that is where the search left the cheapest path, if it did.
std::optional<std::uint64_t> SearchRunBody::misjudged_node() {
  if (!plan.is_informed() || plan.heuristic->admissible || !cheapest()) return std::nullopt;
  const auto solved_at = step_at(Milestone::solution, 1);
  if (!solved_at) return std::nullopt;
  const std::uint64_t generated = timeline->counts_after(*solved_at).generated;
  std::optional<std::uint64_t> misjudged;
  Moves way;
  // Children have higher ids than their parent, so one pass goes down the whole path.
  for (std::uint64_t id = 0, parent = 0; id < generated && std::ssize(way) < plan.n; ++id) {
    if (id > 0 && (timeline->parent_of(id) != parent ||
                   timeline->moves_to(id).back() != cheapest_->queens[way.size()])) {
      continue;
    }
    way = timeline->moves_to(parent = id);
    if (!overestimate_at(plan, way).empty()) misjudged = id;
  }
  return misjudged;
}

PickVerdict SearchRunBody::judge(Pick pick) {
  if (auto refusal = why_it_cannot_be_picked(*timeline, pick)) return *std::move(refusal);
  return judge_waiting_node(plan, node(pick.first).value().frame, fringe(1).front());
}

std::optional<std::uint64_t> SearchRunBody::step_at(Milestone milestone,
                                                    std::uint64_t number) const {
  if (!timeline->has_reached(milestone, number)) return std::nullopt;
  return timeline->first_step(0, milestone, number);
}

std::optional<std::uint64_t> SearchRunBody::step_of(Landmark landmark, std::uint64_t number) {
  if (landmark == Landmark::node) return step_at(Milestone::selected, number);
  return step_at(landmark == Landmark::line ? Milestone::line : Milestone::solution, number);
}

bool SearchRunBody::advance_to_dead_end(Budget budget) {
  return timeline->advance_to_dead_end(budget);
}

SearchTree& SearchRunBody::tree_now() {
  if (!tree_) tree_.emplace(*timeline, plan);
  tree_->begin(shown_record(timeline->present().steps));
  return *tree_;
}

Moves SearchRunBody::moves_to(std::uint64_t id) {
  if (const StepRecord& latest = shown_record(timeline->present().steps); latest.path.back() == id)
    return latest.moves;
  std::optional<SearchNode> found = node(id);
  return found ? std::move(found->moves) : Moves();
}

TreeMap SearchRunBody::map(const MapView& view, std::optional<std::uint64_t> selected) {
  const Moves chosen = selected ? moves_to(*selected) : Moves();
  SearchTree& tree = tree_now();
  const Route selection = tree.route_of(chosen);
  TreeMap map = map_tree(tree, view);
  map.depth_limit = tree.depth_limit();
  MapLayout layout(tree, view);
  if (timeline->present().steps > 0) {
    map.path = layout.places_on(tree.current());
    map.current_depth = static_cast<std::uint32_t>(tree.current().size());
  }
  if (selected) map.selection = layout.places_on(selection);
  return map;
}

std::uint64_t SearchRunBody::id_at(const MapView& view, std::uint32_t level, double x) {
  SearchTree& tree = tree_now();
  // The path is drawn wider than it may be.
  constexpr double reach = 3;
  const std::vector<MapPlace> path = MapLayout(tree, view).places_on(tree.current());
  if (level < path.size() && path[level].width() < reach && std::abs(path[level].left - x) < reach)
    return shown_record(timeline->present().steps).path.at(view.window.top.size() + level);
  return tree.id_on(route_at(tree, view, level, x));
}

MapWindow SearchRunBody::zoom(const MapView& view, Zoom zoom, std::uint64_t id) {
  const Moves moves = moves_to(id);
  SearchTree& tree = tree_now();
  return zoomed(tree, view, zoom, tree.route_of(moves));
}

std::vector<FringeEntry> SearchRunBody::back_of_fringe(std::uint64_t count) {
  if (!plan.selects_oldest()) return {};
  const search::Counts counts = timeline->counts_after(timeline->present().steps);
  std::vector<FringeEntry> entries;
  for (auto id = counts.generated - std::min(count, counts.fringe); id < counts.generated; ++id) {
    const Moves moves = timeline->moves_to(id);
    entries.push_back({id, plan.queens_after(moves), plan.g(moves, moves.size())});
  }
  return entries;
}

const StepRecord& SearchRunBody::shown_record(std::uint64_t step) {
  if (!shown_ || shown_->first != step) shown_.emplace(step, timeline->record(step));
  return shown_->second;
}

SearchNode SearchRunBody::node_at(std::uint64_t step) {
  step = std::min(step, timeline->present().steps);
  const StepRecord& record = shown_record(step);
  SearchFrame frame{.step = step,
                    .node_id = record.path.back(),
                    .path_cost = record.path_cost,
                    .board = mark_board(plan.queens_after(record.moves), plan.n),
                    .successors = record.successors,
                    .goal = !record.goals.empty(),
                    .counts = timeline->counts_after(step),
                    .first_line = record.first_line,
                    .line_count = record.end_line - record.first_line,
                    .sentence = {},
                    .heuristic = record.heuristic};
  frame.sentence = explain_step(plan, frame, record);
  return {std::move(frame),
          record.kind,
          step == 0,
          record.began_pass,
          record.path,
          record.moves,
          plan.next_column(record.moves),
          priority(record.path_cost, record.heuristic),
          record.successor_f,
          sums_for(plan, record.moves),
          overestimate_at(plan, record.moves),
          guessed_squares(plan, record.moves)};
}

std::optional<SearchNode> SearchRunBody::node(std::uint64_t id) {
  if (const auto step = step_at(Milestone::selected, id)) return node_at(*step);
  if (id == 0) return node_at(0);
  const auto step = step_at(Milestone::generated, id);
  if (!step) return std::nullopt;
  SearchNode node = waiting_node(id, *step);
  if (!node.overestimate.empty() && misjudged_node() == id)
    node.frame.sentence = explain_misjudgement(
        plan, node.frame, timeline->figures().path_cost.value(), cheapest().value().cost);
  return node;
}

SearchNode SearchRunBody::waiting_node(std::uint64_t id, std::uint64_t generated_at) const {
  const StepRecord record = timeline->record(generated_at);
  // Unless it is among the successors, it is the root of a new pass, and has no line.
  SearchNode node{.frame = {},
                  .kind = record.found(id) ? NodeKind::goal : NodeKind::fringe,
                  .waits = true,
                  .path = {},
                  .moves = {}};
  if (timeline->has_reached(Milestone::replaced, id)) node.kind = NodeKind::duplicate;
  SearchFrame& frame = node.frame;
  frame.first_line = record.first_line;
  for (const SearchFrame::Successor& successor : record.successors) {
    if (successor.id) ++frame.first_line;
    if (successor.id != id) continue;
    node.path = record.path;
    node.moves = record.moves;
    node.moves.push_back(successor.square);
    frame.heuristic = successor.heuristic;
    frame.line_count = 1;
    break;
  }
  node.path.push_back(id);
  frame.step = generated_at;
  frame.node_id = id;
  frame.path_cost = plan.g(node.moves, node.moves.size());
  frame.goal = record.found(id);
  frame.board = mark_board(plan.queens_after(node.moves), plan.n);
  frame.counts = timeline->counts_after(generated_at);
  frame.sentence = explain_waiting(plan, node, record);
  node.priority = priority(frame.path_cost, frame.heuristic);
  node.sums = sums_for(plan, node.moves);
  node.overestimate = overestimate_at(plan, node.moves);
  node.guessed = guessed_squares(plan, node.moves);
  return node;
}

std::string SearchRunBody::priority(std::uint64_t g, std::optional<std::uint64_t> h) const {
  std::string paid = plan.costs ? "g = " + std::to_string(g) : "";
  if (!h) return paid;
  const bool has_g = contains(plan.strategy().priority.formula, 'g');
  return priority_in_brief(plan.strategy(), g, *h) + (has_g || paid.empty() ? "" : ", " + paid);
}

StrategyCaptions SearchRunBody::strategy() const {
  const StrategyRow& row = plan.strategy();
  return {.fringe = capitalised(std::string(name_of(row.fringe))),
          .priority = plan.has_priorities() ? priority_name(row) : "",
          .depth_first = row.is_depth_first(),
          .informed = row.is_informed(),
          .deepens = row.deepens};
}

std::vector<PseudocodeLine> SearchRunBody::pseudocode(std::uint64_t step) {
  step = std::min(step, timeline->present().steps);
  const StepRecord& record = shown_record(step);
  search::detail::StepEvents events{.selected = step > 0,
                                    .picked = plan.picks.contains(step),
                                    .found = !record.goals.empty(),
                                    .cut_off = record.kind == NodeKind::cut_off,
                                    .began_pass = record.began_pass,
                                    .status = record.status};
  for (const SearchFrame::Successor& successor : record.successors) {
    (successor.id ? events.generated : events.dropped) = true;
  }
  return search::detail::pseudocode(plan.options, root_name(plan), events);
}

std::optional<std::uint64_t> SearchRunBody::id_of(Landmark landmark, std::uint64_t number) {
  if (landmark == Landmark::solution && number == 1 && timeline->record(0).found(0)) return 0;
  const auto step = step_of(landmark, number);
  if (!step) return std::nullopt;
  const StepRecord record = timeline->record(*step);
  if (landmark == Landmark::solution) {
    const std::uint64_t before = timeline->counts_after(*step).solutions - record.goals.size();
    if (number <= before) return std::nullopt;
    return record.goals[static_cast<std::size_t>(number - before - 1)];
  }
  std::uint64_t line = record.first_line;
  for (const SearchFrame::Successor& successor : record.successors) {
    if (landmark == Landmark::line && successor.id && ++line == number) return successor.id;
  }
  return record.path.back();
}

}  // namespace queens::detail
