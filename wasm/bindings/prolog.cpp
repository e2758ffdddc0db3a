#include <emscripten/bind.h>

#include <optional>

#include "convert.hpp"
#include "lab/prolog/prolog_inspector.hpp"
#include "lab/prolog/reversed_goals.hpp"
#include "queens/problems/prolog_run.hpp"
#include "run_bindings.hpp"

namespace queens::wasm {

template <>
struct Js<detail::TreeNode> {
  static val of(const detail::TreeNode& node) {
    return object({{"kind", name_of(node.kind)},
                   {"key", node.key},
                   {"number", node.number},
                   {"parent", node.parent},
                   {"hidden", node.hidden},
                   {"hiddenGoals", node.hidden_goals},
                   {"onPath", node.on_path},
                   {"label", node.label},
                   {"edge", node.edge},
                   {"unifier", node.unifier}});
  }
};

template <>
struct Js<SourcePlace> {
  static val of(const SourcePlace& place) {
    return object({{"source", std::string_view(place.in_query ? "query" : "program")},
                   {"line", place.line},
                   {"column", place.column},
                   {"endLine", place.end_line},
                   {"endColumn", place.end_column}});
  }
};

template <>
struct Js<Diagnostic> {
  static val of(const Diagnostic& one) {
    return object({{"severity", std::string_view(one.is_error ? "error" : "warning")},
                   {"code", one.code},
                   {"place", one.place},
                   {"message", one.message}});
  }
};

template <>
struct Js<PrologError> {
  static val of(const PrologError& error) {
    return object({{"term", error.term},
                   {"message", error.message},
                   {"place", error.place},
                   {"unbound", error.unbound}});
  }
};

template <>
struct Js<logic::Counts> {
  static val of(const logic::Counts& counts) {
    return object({{"calls", counts.calls},
                   {"exits", counts.exits},
                   {"redos", counts.redos},
                   {"fails", counts.fails},
                   {"answers", counts.answers},
                   {"inferences", counts.inferences}});
  }
};

template <>
struct Js<logic::Binding> {
  static val of(const logic::Binding& binding) {
    return object({{"name", binding.name}, {"value", binding.value}, {"unbound", binding.unbound}});
  }
};

template <>
struct Js<logic::Answer> {
  static val of(const logic::Answer& answer) {
    return object({{"bindings", answer.bindings},
                   {"constraints", answer.constraints},
                   {"step", answer.step}});
  }
};

template <>
struct Js<PrologFrame::Caller> {
  static val of(const PrologFrame::Caller& caller) {
    return object({{"depth", caller.depth}, {"goal", caller.goal}});
  }
};

template <>
struct Js<PrologFrame> {
  static val of(const PrologFrame& frame) {
    return object({{"step", frame.step},
                   {"event", name_of(frame.event)},
                   {"stack", frame.stack},
                   {"goal", frame.goal},
                   {"clause", frame.clause},
                   {"matched", frame.matched},
                   {"bindings", frame.bindings},
                   {"queryBindings", frame.query_bindings},
                   {"board", frame.board},
                   {"base", frame.base},
                   {"compared", frame.compared},
                   {"firstLine", frame.first_line},
                   {"lineCount", frame.line_count},
                   {"sentence", frame.sentence}});
  }
};

template <>
struct Js<detail::Pruning::Removal> {
  static val of(const detail::Pruning::Removal& removal) {
    return object({{"constraint", removal.constraint}, {"effect", removal.effect}});
  }
};

namespace {

using Bindings = RunBindings<PrologRun, prolog_settings>;

val start(const val& program, const val& settings) {
  std::optional<std::string> text;
  if (!program.isNull()) text = program.as<std::string>();
  return Bindings::adopt(
      PrologRun::start(text, texts_from_js(settings), History::kept, browser_memory));
}

val program() {
  return to_js(Bindings::run().program());
}
val query() {
  return to_js(Bindings::run().query());
}

val reversed_query() {
  return to_js(detail::reverse_goals(Bindings::run().program(), Bindings::run().query()));
}

bool advance(double work, double steps, bool until_answer, unsigned until_depth) {
  return Bindings::run().advance({count_from_js(work), count_from_js(steps)},
                                 {until_answer, until_depth});
}

val output() {
  return bytes_to_js(Bindings::run().output());
}

val answers(double first, double count) {
  return to_js(Bindings::run().answers(count_from_js(first), count_from_js(count)));
}

val summary() {
  const PrologSummary summary = Bindings::run().summary();
  return object({{"status", name_of(summary.status)},
                 {"counts", summary.counts},
                 {"error", summary.error},
                 {"diagnostics", summary.diagnostics},
                 {"explanation", summary.explanation}});
}

val frame(double step) {
  return to_js(Bindings::run().frame(count_from_js(step)));
}

val scene(double step) {
  const detail::PrologScene scene = Bindings::run().inspector().scene(count_from_js(step));
  return object({{"frame", scene.frame},
                 {"left", scene.left},
                 {"ruledOut", scene.ruled_out},
                 {"removed", scene.pruning.removed},
                 {"removals", scene.pruning.removals},
                 {"furtherRemovals", scene.pruning.further},
                 {"domains", scene.domains},
                 {"isSolution", scene.is_solution}});
}

val traits() {
  const detail::ProgramTraits& traits = Bindings::run().inspector().traits();
  return object({{"isAboutQueens", traits.is_about_queens},
                 {"readsInput", traits.reads_input},
                 {"usesChance", traits.uses_chance},
                 {"couldSkipUnreadable", traits.could_skip_unreadable}});
}

val answer_line(double number, unsigned longest) {
  const auto line = Bindings::run().inspector().answer_line(count_from_js(number), longest);
  return object({{"text", line.text}, {"isWrong", line.is_wrong}});
}

val tree(const val& selected) {
  const detail::FoldedTree tree = Bindings::run().inspector().tree(key_from_js(selected));
  return object(
      {{"nodes", tree.nodes}, {"focus", tree.focus}, {"size", tree.size}, {"note", tree.note}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(prolog) {
  using emscripten::function;
  Bindings::bind();
  function("start", start);
  function("program", program);
  function("query", query);
  function("reversedQuery", reversed_query);
  function("advance", advance);
  function("output", output);
  function("answers", answers);
  function("summary", summary);
  function("frame", frame);
  function("scene", scene);
  function("traits", traits);
  function("answerLine", answer_line);
  function("tree", tree);
}

}  // namespace queens::wasm
