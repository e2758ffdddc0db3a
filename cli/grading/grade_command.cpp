#include <algorithm>
#include <filesystem>
#include <thread>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "folders.hpp"
#include "grading/class_grader.hpp"
#include "grading/task_file.hpp"
#include "json_stream.hpp"
#include "mistake_summary.hpp"
#include "summary_text.hpp"

namespace queens::cli {
namespace {

using grading::points_text;

std::vector<Setting> grade_settings() {
  using Kind = Setting::Kind;
  return {{.name = "gradebook",
           .label = "",
           .help = "Print the CSV that a learning platform imports.",
           .kind = Kind::choice,
           .choices = {{"", "", ""},
                       {"moodle", "", "For \"Upload grading worksheet\"."},
                       {"canvas", "", "For \"Import\" in the gradebook."}}},
          {.name = "one-student",
           .label = "",
           .help = "All the files are one student's, as in an autograder.",
           .default_value = "false"},
          {.name = "threads",
           .label = "",
           .help = "How many programs run at a time. By default, one for each core.",
           .kind = Kind::integer,
           .minimum = 1,
           .maximum = 256}};
}

/// Gradescope's format.
Json results_json(const grading::Marks& marks, const grading::FileChoice& file) {
  Json tests = Json::array();
  for (const auto& [name, score, max_score, fault, trial, is_void] : marks.lines) {
    tests.push_back({{"name", name},
                     {"score", points_json(score)},
                     {"max_score", points_json(max_score)},
                     {"output", fault ? reason_with_line(*fault) : ""}});
  }
  return {{"score", points_json(marks.score())},
          {"max_score", points_json(marks.max_score())},
          {"output", file.note()},
          {"tests", tests}};
}

void print_class_json(const std::vector<grading::Grade>& grades) {
  JsonStream json;
  json.open_list("files");
  for (const auto& [student, file, marks] : grades) {
    Json result{{"file", file.path()}, {"student", student.name}, {"id", student.id}};
    result["mistake"] = marks.main_mistake();
    result.update(results_json(marks, file));
    json.add(Json::array({result}));
  }
  json.close_list();
  json.add({{"mistakes", mistakes_json(grading::common_mistakes(grades))}});
  json.close();
}

std::string padded(std::string text, std::size_t width) {
  return text.append(width - std::min(width, detail::count_characters(text)), ' ');
}

std::string out_of(grading::Points score, grading::Points max_score) {
  return points_text(score) + " of " + points_text(max_score);
}

std::string marks_text(const grading::Task& task, const grading::Marks& marks) {
  std::string text =
      std::string(task.row->label) + ": " + out_of(marks.score(), marks.max_score()) + "\n\n";
  std::string said;
  for (const auto& [name, score, max_score, fault, trial, is_void] : marks.lines) {
    text.append(padded(out_of(score, max_score), 14)).append(name).append("\n");
    if (!fault || said == fault->reason) continue;
    said = fault->reason;
    text.append(14, ' ').append(reason_with_line(*fault)).append("\n");
  }
  return text;
}

std::string class_text(const std::vector<grading::Grade>& grades) {
  std::size_t width = 7;
  for (const grading::Grade& grade : grades)
    width =
        std::max(width, std::min<std::size_t>(detail::count_characters(grade.student.name), 40));
  std::string text;
  const auto add_line = [&](std::string name, const std::string& marks,
                            const std::string& mistake) {
    std::replace(name.begin(), name.end(), '\n', ' ');
    text.append(padded(name, width)).append("  ");
    text.append(mistake.empty() ? marks : padded(marks, 15) + mistake).append("\n");
  };
  add_line("Student", "Marks", "Main mistake");
  for (const auto& [student, file, marks] : grades) {
    add_line(student.name, out_of(marks.score(), marks.max_score()), marks.main_mistake());
  }
  return text + mistakes_text(grading::common_mistakes(grades)) + "\n--csv has the reasons.\n";
}

void print_grades(const Call& call, const grading::Task& task,
                  const std::vector<grading::Grade>& grades, bool is_one,
                  grading::Platform platform) {
  Output out = Output::standard();
  if (call.csv || call.excel || platform != grading::Platform::none) {
    const std::string csv = or_refuse(grading::gradebook_csv(task, grades, platform));
    out.write((call.excel && platform == grading::Platform::none ? "\xEF\xBB\xBF" : "") + csv);
  } else if (is_one) {
    const auto& [student, file, marks] = grades.front();
    out.write(call.json ? printed(results_json(marks, file)) : harmless(marks_text(task, marks)));
  } else {
    call.json ? print_class_json(grades) : out.write(harmless(class_text(grades)));
  }
  for (const std::string& note :
       {is_one ? grades.front().file.note() : grading::note_on_choices(grades),
        grading::note_on_papers(grades), grading::note_on_omissions(grades, platform)}) {
    if (!note.empty()) Output::error().write(harmless(note).append("\n"));
  }
}

ExitStatus run_grade(const Call& call) {
  const SettingValues own = own_values(call, grade_settings());
  const std::string_view gradebook = own.text("gradebook");
  if (!gradebook.empty() && call.json)
    throw Failure(ExitStatus::wrong_call, "--gradebook prints CSV, so leave out --json.");
  const auto task = task_of(call.settings);
  for (const std::string& path : call.words) {
    std::error_code fault;
    if (path != "-" && !std::filesystem::exists(std::filesystem::status(path, fault)))
      throw cannot_read(path, fault.message());
  }
  const bool is_one =
      own.flag("one-student") || (call.words.size() == 1 && !is_folder(call.words[0]));
  const std::size_t threads =
      own.integer("threads").value_or(std::max(std::thread::hardware_concurrency(), 1U));
  std::vector<grading::Grade> grades = grade_class(call, task, is_one, threads);
  if (grades.empty())
    throw Failure(ExitStatus::wrong_call, "there is no student's file among these.");
  if (is_one || grading::has_programs(grades)) grading::refuse_other_kinds(*task, grades);

  print_grades(call, *task, grades, is_one, grading::platform_named(gradebook));
  return ExitStatus::ran;
}

}  // namespace

Command grade_command() {
  return {.name = "grade",
          .purpose = "Run students' programs for an assignment, and mark them.",
          .input = Command::Input::files,
          .examples = R"(Examples:
  queens grade --assignment bfs bfs.py              the marks, with reasons
  queens grade --assignment bfs class.zip           Moodle's or Canvas's zip
  queens grade --settings assignment.json class.zip --gradebook moodle > marks.csv

Python programs run with python3, and only its standard library. They have
limits, but no sandbox: they can do whatever you can. For programs that you do
not trust, use the page or a container. It exits with 0 whatever the marks.)",
          .settings = task_settings_and(grade_settings()),
          .run = run_grade,
          .traces = false,
          .tabulates = true};
}

}  // namespace queens::cli
