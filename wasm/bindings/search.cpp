#include <emscripten/bind.h>

#include "convert.hpp"
#include "formulations/heuristics.hpp"
#include "hand_search.hpp"
#include "lab/search/search_inspector.hpp"
#include "map_conversions.hpp"
#include "run_bindings.hpp"
#include "tree_bindings.hpp"

namespace queens::wasm {

/// An uninformed search has no such key at all.
inline val with_heuristic(val described, std::optional<std::uint64_t> heuristic) {
  if (heuristic) described.set("heuristic", to_js(*heuristic));
  return described;
}

template <>
struct Js<search::Counts> {
  static val of(const search::Counts& counts) {
    return object({{"explored", counts.explored},
                   {"generated", counts.generated},
                   {"fringe", counts.fringe},
                   {"maxFringe", counts.max_fringe},
                   {"duplicates", counts.duplicates},
                   {"passes", counts.passes},
                   {"nodesPerDepth", counts.per_depth},
                   {"solutions", counts.solutions},
                   {"distinctSolutions", counts.distinct_solutions}});
  }
};

template <>
struct Js<SearchFrame::Successor> {
  static val of(const SearchFrame::Successor& successor) {
    return with_heuristic(object({{"square", successor.square}, {"id", successor.id}}),
                          successor.heuristic);
  }
};

template <>
struct Js<SearchFrame> {
  static val of(const SearchFrame& frame) {
    return with_heuristic(object({{"step", frame.step},
                                  {"nodeId", frame.node_id},
                                  {"pathCost", frame.path_cost},
                                  {"board", frame.board},
                                  {"successors", frame.successors},
                                  {"goal", frame.goal},
                                  {"counts", frame.counts},
                                  {"firstLine", frame.first_line},
                                  {"lineCount", frame.line_count},
                                  {"sentence", frame.sentence}}),
                          frame.heuristic);
  }
};

template <>
struct Js<detail::SearchNode> {
  static val of(const detail::SearchNode& node) {
    return object({{"frame", node.frame},
                   {"kind", name_of(node.kind)},
                   {"waits", node.waits},
                   {"path", node.path},
                   {"moves", node.moves},
                   {"nextColumn", node.next_column},
                   {"priority", node.priority},
                   {"successorF", node.successor_f},
                   {"sums", node.sums},
                   {"guessed", node.guessed},
                   {"overestimate", node.overestimate}});
  }
};

namespace {

using Bindings = RunBindings<SearchRun, search_settings>;

val start(const val& settings) {
  return Bindings::adopt(SearchRun::start(texts_from_js(settings), History::kept, browser_memory));
}

void advance(double work, double steps) {
  Bindings::run().advance({count_from_js(work), count_from_js(steps)});
}

val summary() {
  const SearchSummary summary = Bindings::run().summary();
  const bool limited = summary.limit != search::Limit::none;
  return object(
      {{"status", name_of(summary.status)},
       {"limit", limited ? to_js(name_of(summary.limit)) : val::null()},
       {"counts", summary.counts},
       {"pathCost", summary.path_cost},
       {"leastCost", summary.least_cost},
       {"cheapestSolution", summary.least_cost ? to_js(summary.cheapest_solution) : val::null()},
       {"explanation", summary.explanation},
       {"conventions", summary.conventions}});
}

/// All their rows end to end: a call for each number would take longer than the search.
val solutions(double first, double count) {
  std::string rows;
  for (const auto& solution :
       Bindings::run().solutions(count_from_js(first), count_from_js(count))) {
    for (const int row : solution) rows += static_cast<char>(row);
  }
  return bytes_to_js(rows).call<val>("slice");
}

val frame(double step) {
  return to_js(Bindings::run().frame(count_from_js(step)));
}

val node_at(double step) {
  return to_js(Bindings::run().inspector().node_at(count_from_js(step)));
}

val node(double id) {
  return to_js(Bindings::run().inspector().node(count_from_js(id)));
}

val id_of(const std::string& landmark, double number) {
  return to_js(
      Bindings::run().inspector().id_of(landmark_from_js(landmark), count_from_js(number)));
}

val fringe_to_js(const std::vector<detail::FringeEntry>& fringe) {
  val entries = val::array();
  for (const auto& [id, queens, g, h] : fringe) {
    const std::string priority = Bindings::run().inspector().priority(g, h);
    entries.call<void>("push", object({{"id", id}, {"queens", queens}, {"priority", priority}}));
  }
  return entries;
}

val fringe(double count) {
  return fringe_to_js(Bindings::run().inspector().fringe(count_from_js(count)));
}

val back_of_fringe(double count) {
  return fringe_to_js(Bindings::run().inspector().back_of_fringe(count_from_js(count)));
}

val id_at(const val& view, std::uint32_t level, double x) {
  return to_js(Bindings::run().inspector().id_at(view_from_js(view), level, x));
}

val costs() {
  return to_js(Bindings::run().inspector().costs());
}

val misjudged_node() {
  return to_js(Bindings::run().inspector().misjudged_node());
}

val cost_heuristics() {
  return to_js(detail::heuristics_for(true));
}

val strategy() {
  const detail::StrategyCaptions captions = Bindings::run().inspector().strategy();
  return object({{"fringe", captions.fringe},
                 {"priority", captions.priority},
                 {"depthFirst", captions.depth_first},
                 {"informed", captions.informed},
                 {"deepens", captions.deepens}});
}

val pseudocode(double step) {
  return to_js(Bindings::run().inspector().pseudocode(count_from_js(step)));
}

val mark(const val& queens, int n) {
  return to_js(mark_board(position_from_js(queens), n));
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  using emscripten::function;
  Bindings::bind();
  TreeBindings<Bindings>::bind();
  HandBindings::bind();
  function("start", start);
  function("advance", advance);
  function("summary", summary);
  function("solutions", solutions);
  function("frame", frame);
  function("nodeAt", node_at);
  function("node", node);
  function("idOf", id_of);
  function("fringe", fringe);
  function("backOfFringe", back_of_fringe);
  function("idAt", id_at);
  function("costs", costs);
  function("misjudgedNode", misjudged_node);
  function("costHeuristics", cost_heuristics);
  function("strategy", strategy);
  function("pseudocode", pseudocode);
  function("mark", mark);
}

}  // namespace queens::wasm
