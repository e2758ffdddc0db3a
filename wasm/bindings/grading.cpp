#include "homework/programs/grading.hpp"

#include <emscripten/bind.h>

#include <memory>
#include <utility>

#include "base/settings_draft.hpp"
#include "convert.hpp"
#include "homework/classes/gradebook.hpp"
#include "homework/programs/submitted_file.hpp"
#include "replay_bindings.hpp"

namespace queens::wasm {

namespace grading = detail::grading;

template <>
struct Js<grading::Mark> {
  static val of(const grading::Mark& mark) {
    const grading::Fault fault = mark.fault.value_or(grading::Fault());
    return object({{"name", mark.name},
                   {"score", grading::points_text(mark.score)},
                   {"maxScore", grading::points_text(mark.max_score)},
                   {"reason", reason_with_line(fault)},
                   {"line", fault.line},
                   {"trial", mark.trial}});
  }
};

template <>
struct Js<grading::Marks> {
  static val of(const grading::Marks& marks) {
    const auto shows_main = [&](const grading::Mark& mark) {
      return mark.fault && mark.fault->name == marks.main_mistake();
    };
    const auto main = std::find_if(marks.lines.begin(), marks.lines.end(), shows_main);
    return object({{"trial", main == marks.lines.end() ? val::null() : to_js(main->trial)},
                   {"isOfProgram", marks.kind == grading::Marks::Kind::program},
                   {"score", grading::points_text(marks.score())},
                   {"maxScore", grading::points_text(marks.max_score())},
                   {"mistake", marks.main_mistake()},
                   {"countedMistakes", marks.counted_mistakes()},
                   {"isOfAnswers", marks.kind == grading::Marks::Kind::hand_in},
                   {"seed", marks.seed},
                   {"typedName", marks.typed_name},
                   {"lines", marks.lines}});
  }
};

template <>
struct Js<grading::Submission> {
  static val of(const grading::Submission& submission) {
    return object({{"name", submission.student.name},
                   {"id", submission.student.id},
                   {"files", submission.files}});
  }
};

template <>
struct Js<detail::CommonMistake> {
  static val of(const detail::CommonMistake& mistake) {
    return object({{"name", mistake.name}, {"students", mistake.students}});
  }
};

namespace {

struct Desk {
  std::shared_ptr<const grading::Task> task;
  std::optional<grading::Grading> grading;
  std::vector<grading::Grade> grades;
};

Desk& desk() {
  static Desk one;
  return one;
}

val set_task(const val& settings, bool with_practice) {
  return result_to_js(grading::Task::set(texts_from_js(settings), with_practice),
                      [](const grading::Task& task) {
                        desk().task = std::make_shared<const grading::Task>(task);
                        std::vector<val> trials;
                        for (const grading::Trial& trial : task.trials)
                          trials.push_back(object({{"title", trial.title}, {"n", trial.n}}));
                        return object({{"name", task.row->name},
                                       {"label", task.row->label},
                                       {"text", task.text()},
                                       {"starter", task.row->starter},
                                       {"fileName", task.file_name()},
                                       {"isProlog", task.row->is_prolog},
                                       {"rubric", grading::no_marks(task, {})},
                                       {"trials", trials}});
                      });
}

val grade(const std::string& name, const std::string& bytes, bool runs_any, const val& runs) {
  grading::Grading& grading = desk().grading.emplace(desk().task, name, bytes, runs_any);
  for (const val& run : emscripten::vecFromJSArray<val>(runs))
    grading.take(run["events"].as<std::string>(), run["isLate"].as<bool>());
  const std::optional<std::string> request = grading.request();
  if (!request) return val::null();
  using Limits = grading::PythonLimits;
  return object({{"program", grading.program()},
                 {"request", *request},
                 {"secondsOfSilence", Limits::seconds_of_silence},
                 {"seconds", Limits::seconds},
                 {"mostCharacters", Limits::bytes_of_events},
                 {"mostMiB", grading::most_mebibytes}});
}

val describe_trace(const Result<detail::TraceReport>& report) {
  std::string_view verdict = "unreadable";
  if (report) verdict = report->is_right() ? "right" : name_of(report->verdict);
  return object({{"verdict", verdict},
                 {"explanation", report ? report->explanation : report.error().message}});
}

val findings() {
  const grading::Grading& grading = desk().grading.value();
  const auto report = grading.trace_report();
  return object({{"marks", grading.marks()},
                 {"hasTrials", !grading.records().empty()},
                 {"trace", report ? describe_trace(*report) : val::null()}});
}

val printed(unsigned trial) {
  return to_js(desk().grading->printed(trial));
}

val start_replay(unsigned trial) {
  return ReplayBindings::start(desk().grading->script(trial));
}

val text_of(const std::string& name, const std::string& bytes) {
  return result_to_js(grading::text_for_editor(name, bytes),
                      [](const std::string& text) { return to_js(text); });
}

val begin_class(const val& paths) {
  const auto submissions = grading::submissions_in(emscripten::vecFromJSArray<std::string>(paths));
  desk().grades.clear();
  for (const grading::Submission& submission : submissions)
    desk().grades.push_back({submission.student, {}, {}});
  return to_js(submissions);
}

bool offer(unsigned student, const std::string& path, const val& bytes) {
  const std::optional<std::string> content =
      bytes.isNull() ? std::nullopt : std::optional(bytes.as<std::string>());
  return desk().grades.at(student).file.offer(*desk().task->row, path, content);
}

bool is_hand_in(const std::string& bytes) {
  return grading::is_hand_in(bytes);
}

val enter(unsigned student, grading::Marks marks) {
  return to_js(desk().grades.at(student).marks = std::move(marks));
}

val enter_graded(unsigned student) {
  return enter(student, desk().grading->marks());
}

val enter_unread(unsigned student, const std::string& cause) {
  return enter(student, grading::marks_without_file(*desk().task, cause));
}

val enter_hand_in(unsigned student, const val& settings, const std::string& program,
                  const std::string& typed_name, const val& answers) {
  const auto own = program.empty() ? std::nullopt : std::optional<std::string_view>(program);
  const Result<detail::Exercise> exercise = detail::Exercise::set(texts_from_js(settings), own);
  if (!exercise) return enter_unread(student, exercise.error().message);
  return enter(student,
               grading::marks_of_hand_in(*desk().task, *exercise, typed_name,
                                         emscripten::vecFromJSArray<std::string>(answers)));
}

val finish_class() {
  std::vector<grading::Grade>& grades = desk().grades;
  if (grading::has_programs(grades)) grading::refuse_other_kinds(*desk().task, grades);
  std::vector<grading::Marks> marks;
  marks.reserve(grades.size());
  for (const grading::Grade& grade : grades) marks.push_back(grade.marks);
  std::vector<val> gradebooks;
  for (const std::string_view name : {"moodle", "canvas", ""}) {
    const grading::Platform platform = grading::platform_named(name);
    const Result<std::string> csv = grading::gradebook_csv(*desk().task, grades, platform);
    if (!csv) continue;
    gradebooks.push_back(object({{"platform", name},
                                 {"csv", *csv},
                                 {"note", grading::note_on_omissions(grades, platform)}}));
  }
  return object({{"marks", marks},
                 {"note", grading::note_on_choices(grades) + " " + grading::note_on_papers(grades)},
                 {"mistakes", grading::common_mistakes(grades)},
                 {"gradebooks", gradebooks}});
}

val table() {
  return to_js(grading::assignment_settings(true));
}

val graded_names() {
  return to_js(
      detail::names_of(grading::assignments(), [](const auto& row) { return !row.is_practice; }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(grading) {
  using emscripten::function;
  function("table", table);
  function("gradedNames", graded_names);
  function("setTask", set_task);
  function("textOf", text_of);
  function("grade", grade);
  function("findings", findings);
  function("printed", printed);
  function("startReplay", start_replay);
  function("beginClass", begin_class);
  function("offer", offer);
  function("isHandIn", is_hand_in);
  function("enterGraded", enter_graded);
  function("enterUnread", enter_unread);
  function("enterHandIn", enter_hand_in);
  function("finishClass", finish_class);
  ReplayBindings::bind();
}

}  // namespace queens::wasm
