#include <emscripten/bind.h>

#include <algorithm>

#include "convert.hpp"
#include "queens/solve/experiment.hpp"
#include "queens/solve/solve_run.hpp"
#include "run_bindings.hpp"
#include "solve/methods.hpp"
#include "solve/solve_inspector.hpp"
#include "tree_bindings.hpp"

namespace queens::wasm {

template <>
struct Js<SolveFrame::Number> {
  static val of(const SolveFrame::Number& number) {
    return object(
        {{"square", number.square}, {"value", number.value}, {"special", number.special}});
  }
};

template <>
struct Js<SolveFrame::Member> {
  static val of(const SolveFrame::Member& member) {
    return object({{"rows", member.rows},
                   {"cost", member.cost},
                   {"fitness", member.fitness},
                   {"parents", member.parents},
                   {"cut", member.cut},
                   {"changed", member.changed}});
  }
};

template <>
struct Js<SolveFrame::Sample> {
  static val of(SolveFrame::Sample sample) {
    return object({{"step", sample.step}, {"cost", sample.cost}});
  }
};

template <>
struct Js<detail::MethodRow::Boards> {
  static val of(const detail::MethodRow::Boards& boards) {
    return object({{"title", boards.title}, {"breed", boards.breed}});
  }
};

template <>
struct Js<detail::SolveScene::Note> {
  static val of(const detail::SolveScene::Note& note) {
    return object({{"square", note.square}, {"mark", name_of(note.mark)}, {"text", note.text}});
  }
};

template <>
struct Js<Estimate> {
  static val of(const Estimate& estimate) {
    return object({{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}});
  }
};

namespace {

using Bindings = RunBindings<SolveRun, solve_settings>;

Experiment* experiment = nullptr;

val start(const val& settings) {
  return Bindings::adopt(SolveRun::start(texts_from_js(settings), History::kept, browser_memory));
}

void advance(double work, double steps) {
  Bindings::run().advance({count_from_js(work), count_from_js(steps)});
}

val summary() {
  const SolveSummary summary = Bindings::run().summary();
  const SolveCounts& counts = summary.counts;
  return object({{"status", name_of(summary.status)},
                 {"counts", object({{"steps", counts.steps},
                                    {"solutions", counts.solutions},
                                    {"assignments", counts.assignments},
                                    {"checks", counts.checks},
                                    {"backtracks", counts.backtracks},
                                    {"sideways", counts.sideways},
                                    {"restarts", counts.restarts},
                                    {"revisions", counts.revisions}})},
                 {"cost", summary.cost},
                 {"explanation", summary.explanation}});
}

val solutions(double first, double count) {
  val all = val::array();
  for (const auto& rows : Bindings::run().solutions(count_from_js(first), count_from_js(count))) {
    all.call<void>("push", numbers_to_js(rows));
  }
  return all;
}

val rows() {
  return numbers_to_js(Bindings::run().rows());
}

val frame(double step) {
  const SolveFrame frame = Bindings::run().frame(count_from_js(step));
  return object({{"step", frame.step},
                 {"board", frame.board},
                 {"focus", frame.focus},
                 {"numbers", frame.numbers},
                 {"members", frame.members},
                 {"earlier", frame.earlier},
                 {"costs", frame.costs},
                 {"sentence", frame.sentence}});
}

val method() {
  const std::string_view name = Bindings::run().settings().text("method");
  const auto rows = detail::methods();
  const auto row =
      std::find_if(rows.begin(), rows.end(), [&](const auto& one) { return one.name == name; });
  const bool looks_ahead = row->inference && row->inference != detail::Inference::none;
  return object({{"looksAhead", looks_ahead}, {"boards", row->boards}});
}

detail::SolveInspector& inspector() {
  return Bindings::run().inspector();
}

val scene(double step) {
  const detail::SolveScene scene = inspector().scene(count_from_js(step));
  return object({{"base", scene.base},
                 {"notes", scene.notes},
                 {"legend", scene.legend},
                 {"focus", scene.focus},
                 {"attacks", scene.attacks},
                 {"columns", scene.columns},
                 {"rowsLeft", scene.rows_left},
                 {"nextColumn", scene.next_column},
                 {"kind", name_of(scene.kind)},
                 {"depth", scene.depth},
                 {"revised", scene.revised},
                 {"queue", scene.queue},
                 {"queueLength", scene.queue_length},
                 {"movesByCost", scene.moves_by_cost},
                 {"landscape", scene.landscape},
                 {"temperature", scene.temperature},
                 {"pseudocode", scene.pseudocode},
                 {"firstLine", scene.first_line},
                 {"lineCount", scene.line_count}});
}

val prompt() {
  const detail::Prompt prompt = inspector().prompt();
  return object({{"text", prompt.text}, {"isForAnArc", prompt.is_for_an_arc}});
}

void count_as_typed() {
  inspector().count_as_typed();
}

val lines() {
  return to_js(inspector().lines());
}

val trace(double first, double count) {
  return bytes_to_js(inspector().trace(count_from_js(first), count_from_js(count)));
}

val step_at(const val& view, std::uint32_t level, double x) {
  return to_js(inspector().step_at(view_from_js(view), level, x));
}

val step_beside(double step, const std::string& name) {
  using detail::Way;
  const Way across = name == "left" ? Way::left : Way::right;
  const Way along = name == "up" ? Way::up : Way::down;
  return to_js(inspector().step_beside(count_from_js(step),
                                       name == "up" || name == "down" ? along : across));
}

val window_of_the_work() {
  return to_js(inspector().window_of_the_work());
}

val start_experiment(const val& settings) {
  Result<Experiment> started = Experiment::start(texts_from_js(settings), browser_memory);
  if (!started) return to_js(started.error());
  experiment = new Experiment(*std::move(started));
  return val::null();
}

/// Returns whether it has finished.
bool advance_experiment(double work) {
  experiment->advance({.work = count_from_js(work)});
  return experiment->finished();
}

val experiment_summary() {
  const ExperimentSummary summary = experiment->summary();
  return object({{"runs", summary.runs},
                 {"successes", summary.successes},
                 {"successRate", summary.success_rate},
                 {"stepsWhenSolved", summary.steps_when_solved},
                 {"stepsWhenUnsolved", summary.steps_when_unsolved}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  using emscripten::function;
  Bindings::bind();
  TreeBindings<Bindings>::bind();
  function("start", start);
  function("advance", advance);
  function("summary", summary);
  function("solutions", solutions);
  function("rows", rows);
  function("frame", frame);
  function("method", method);
  function("scene", scene);
  function("prompt", prompt);
  function("countAsTyped", count_as_typed);
  function("lines", lines);
  function("trace", trace);
  function("idAt", step_at);
  function("stepBeside", step_beside);
  function("windowOfTheWork", window_of_the_work);
  function("startExperiment", start_experiment);
  function("advanceExperiment", advance_experiment);
  function("experimentSummary", experiment_summary);
}

}  // namespace queens::wasm
