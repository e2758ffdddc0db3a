#include <emscripten/bind.h>

#include <utility>

#include "base/words.hpp"
#include "convert.hpp"
#include "homework/count_explanation.hpp"
#include "homework/exercises/exercise.hpp"
#include "homework/traces/trace_check.hpp"

namespace queens::wasm {

using detail::CountSource;
using detail::Question;

template <>
struct Js<CountSource::Match> {
  static val of(const CountSource::Match& match) {
    // As text, since the larger ones do not fit a double.
    return object({{"number", detail::with_commas(match.number)}, {"ways", match.ways}});
  }
};

template <>
struct Js<CountSource> {
  static val of(const CountSource& source) {
    return object({{"title", source.title},
                   {"settings", source.settings},
                   {"solveSettings", source.solve_settings},
                   {"matches", source.matches},
                   {"programs", source.presets}});
  }
};

template <>
struct Js<detail::PassedOver> {
  static val of(const detail::PassedOver& lines) {
    return object({{"line", lines.line}, {"text", lines.text}, {"count", lines.count}});
  }
};

template <>
struct Js<Question::Option> {
  static val of(const Question::Option& option) {
    return object({{"value", option.value},
                   {"label", option.label},
                   {"note", option.note},
                   {"queens", option.queens}});
  }
};

template <>
struct Js<Question::Number> {
  static val of(const Question::Number& number) {
    return object({{"square", number.square}, {"value", number.value}});
  }
};

template <>
struct Js<detail::SmallTree::Node> {
  static val of(const detail::SmallTree::Node& node) {
    return object({{"name", node.name},
                   {"parent", node.parent},
                   {"queens", node.queens},
                   {"cost", node.cost},
                   {"h", node.h},
                   {"isGoal", node.is_goal()}});
  }
};

template <>
struct Js<detail::SmallTree> {
  static val of(const detail::SmallTree& tree) {
    return object(
        {{"n", detail::SmallTree::n}, {"nodes", tree.nodes}, {"hasCosts", tree.has_costs}});
  }
};

template <>
struct Js<detail::TreeMoment> {
  static val of(const detail::TreeMoment& moment) {
    std::vector<std::string_view> kinds;
    kinds.reserve(moment.kinds.size());
    for (const detail::NodeKind kind : moment.kinds) kinds.push_back(name_of(kind));
    return object({{"kinds", kinds}, {"current", moment.current}, {"sentence", moment.sentence}});
  }
};

template <>
struct Js<detail::Showing> {
  static val of(const detail::Showing& run) {
    return object({{"settings", run.settings}, {"moments", run.moments}, {"step", run.step}});
  }
};

template <>
struct Js<Question> {
  static val of(const Question& question) {
    BoardMarks board = mark_board(question.queens, question.n);
    if (question.hides_attacks) {
      board.attacks.clear();
      board.attacked.clear();
    }
    return object({{"situation", question.situation},
                   {"prompt", question.prompt},
                   {"form", name_of(question.form)},
                   {"board", board},
                   {"base", question.base},
                   {"focus", question.focus},
                   {"removed", question.removed},
                   {"columns", question.columns},
                   {"numbers", question.numbers},
                   {"otherBoards", question.other_boards},
                   {"tree", question.tree},
                   {"moment", question.moment},
                   {"program", question.program},
                   {"slots", question.slots},
                   {"lines", question.lines},
                   {"programLine", question.program_line},
                   {"options", question.options}});
  }
};

namespace {

// Without static initialisers. Each is replaced by the next of its kind.
detail::TraceCheck* check = nullptr;
detail::Exercise* exercise = nullptr;

val start_check(const val& settings, double size) {
  return hold(
      check,
      detail::TraceCheck::start(texts_from_js(settings), count_from_js(size), browser_memory),
      [](const auto& /*check*/) { return true; });
}

bool read_trace(const std::string& bytes) {
  return check->read(bytes);
}

val describe_report(const detail::TraceReport& report) {
  const auto board = [&](const std::optional<Position>& queens) {
    return queens ? to_js(mark_board(*queens, report.n)) : val::null();
  };
  std::vector<val> mistakes;
  for (const detail::Mistake& mistake : report.mistakes) {
    mistakes.push_back(object({{"kind", name_of(mistake.kind)},
                               {"line", mistake.line},
                               {"message", mistake.message},
                               {"text", mistake.found},
                               {"found", board(mistake.found_queens)},
                               {"expected", board(mistake.expected_queens)}}));
  }
  return object({{"verdict", name_of(report.verdict)},
                 {"explanation", report.explanation},
                 {"n", report.n},
                 {"states", report.states},
                 {"base", report.base},
                 {"mistakes", mistakes},
                 {"passedOver", report.passed_over}});
}

val finish_check() {
  return result_to_js(check->finish(), describe_report);
}

val explain(const std::string& n, const std::string& numbers) {
  return result_to_js(detail::explain_counts(n, numbers),
                      [](const detail::CountExplanation& result) {
                        return object({{"explained", result.explained},
                                       {"explanation", result.explanation},
                                       {"sources", result.sources}});
                      });
}

val set_exercise(const val& settings, const std::string& program) {
  const auto own = program.empty() ? std::nullopt : std::optional<std::string_view>(program);
  return hold(
      exercise, detail::Exercise::set(texts_from_js(settings), own),
      [](const detail::Exercise& set) {
        return object({{"title", set.title},
                       {"settings", values_to_js(detail::exercise_settings(), set.settings)},

                       {"questions", set.questions}});
      });
}

val mark(unsigned index, const std::string& answer) {
  const detail::Feedback feedback = detail::mark(exercise->questions[index], answer);
  return object({{"right", feedback.right},
                 {"key", feedback.key},
                 {"keySquares", feedback.key_squares},
                 {"reason", feedback.reason},
                 {"misconception", feedback.misconception},
                 {"run", feedback.run}});
}

val table() {
  return to_js(detail::exercise_settings());
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework) {
  using emscripten::function;
  function("table", table);
  function("startCheck", start_check);
  function("readTrace", read_trace);
  function("finishCheck", finish_check);
  function("explain", explain);
  function("setExercise", set_exercise);
  function("mark", mark);
}

}  // namespace queens::wasm
