#include <emscripten/bind.h>

#include <optional>

#include "convert.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::wasm {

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
    return object({{"square", successor.square}, {"id", successor.id}});
  }
};

namespace {

/// Every run has an instance of the module to itself, so the garbage collector frees all of it.
std::optional<SearchRun> run;

val table() {
  return to_js(search_settings(browser_memory));
}

val start(const val& settings) {
  auto started = SearchRun::start(texts_from_js(settings), History::kept, browser_memory);
  if (!started) return to_js(started.error());
  run = *std::move(started);
  return val::null();
}

val settings() {
  return values_to_js(search_settings(browser_memory), run->settings());
}

void advance(double work, double steps) {
  run->advance({count_from_js(work), count_from_js(steps)});
}

void stop() {
  run->stop();
}
bool finished() {
  return run->finished();
}
val progress() {
  return to_js(run->progress());
}

val summary() {
  const SearchSummary summary = run->summary();
  const bool limited = summary.limit != search::Limit::none;
  return object({{"status", name_of(summary.status)},
                 {"limit", limited ? to_js(name_of(summary.limit)) : val::null()},
                 {"counts", summary.counts},
                 {"pathCost", summary.path_cost},
                 {"explanation", summary.explanation},
                 {"conventions", summary.conventions}});
}

/// All their rows end to end: a call for each number would take longer than the search.
val solutions(double first, double count) {
  std::string rows;
  for (const auto& solution : run->solutions(count_from_js(first), count_from_js(count))) {
    for (const int row : solution) rows += static_cast<char>(row);
  }
  return bytes_to_js(rows).call<val>("slice");
}

val frame(double step) {
  const SearchFrame frame = run->frame(count_from_js(step));
  return object({{"step", frame.step},
                 {"nodeId", frame.node_id},
                 {"pathCost", frame.path_cost},
                 {"board", frame.board},
                 {"successors", frame.successors},
                 {"goal", frame.goal},
                 {"counts", frame.counts},
                 {"firstLine", frame.first_line},
                 {"lineCount", frame.line_count},
                 {"sentence", frame.sentence}});
}

val trace(double first, double count) {
  return bytes_to_js(run->trace(count_from_js(first), count_from_js(count)));
}

val mark_rows(const val& rows) {
  const auto numbers = emscripten::vecFromJSArray<int>(rows);
  return to_js(mark_board(position_of_rows(numbers), static_cast<int>(numbers.size())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  using emscripten::function;
  function("table", table);
  function("start", start);
  function("settings", settings);
  function("advance", advance);
  function("stop", stop);
  function("finished", finished);
  function("progress", progress);
  function("summary", summary);
  function("solutions", solutions);
  function("frame", frame);
  function("trace", trace);
  function("markRows", mark_rows);
}

}  // namespace queens::wasm
