#include "homework/classes/gradebook.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/words.hpp"

namespace queens::detail::grading {
namespace {

/// Its first cells are users' text.
std::string line_of_cells(const std::vector<std::string>& cells, std::size_t users_cells = 1) {
  std::string line;
  for (std::size_t index = 0; index < cells.size(); ++index)
    line.append(index > 0 ? "," : "").append(csv_cell(cells[index], index < users_cells));
  return line + "\r\n";
}

bool is_known_to(Platform platform, const Student& student) {
  return student.platform == platform && !student.id.empty();
}

/// Of every question, in their order. The count shows a paper that is shorter than the one set.
std::string feedback_on_answers(const Marks& marks) {
  const auto right = std::count_if(marks.lines.begin(), marks.lines.end(),
                                   [](const Mark& line) { return !line.fault; });
  std::string text =
      std::to_string(right) + " of " + std::to_string(marks.lines.size()) + " right.";
  for (const Mark& line : marks.lines) {
    if (line.fault && !text.ends_with(line.fault->reason)) text += " " + line.fault->reason;
  }
  return text;
}

std::string feedback_on(const Marks& marks, const FileChoice& file) {
  std::string text = file.note();
  const auto add = [&](const std::string& more) { text += text.empty() ? more : " " + more; };
  if (marks.kind == Marks::Kind::hand_in) {
    add(feedback_on_answers(marks));
  } else {
    for (const Fault& fault : marks.faults()) add(reason_with_line(fault));
  }
  return text;
}

std::string some_of(std::vector<std::string_view> names) {
  const std::string others = with_commas(names.size() - 5) + " more";
  if (names.size() > 6) {
    names.resize(5);
    names.push_back(others);
  }
  return listed(names, "and");
}

std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool is_markup = c == '<' || c == '>' || c == '&';
    html += is_markup ? "&#" + std::to_string(int{c}) + ";" : std::string(1, c);
  }
  return html;
}

bool has_hand_ins(std::span<const Grade> grades) {
  return std::any_of(grades.begin(), grades.end(),
                     [](const Grade& grade) { return grade.marks.kind == Marks::Kind::hand_in; });
}

std::string csv_of_hand_ins(std::span<const Grade> grades) {
  std::string csv =
      line_of_cells({"student", "file", "name", "seed", "id", "score", "max_score", "feedback"});
  for (const auto& [student, file, marks] : grades) {
    csv += line_of_cells(
        {student.name, file.path(), marks.typed_name, marks.seed, student.id,
         points_text(marks.score()), points_text(marks.max_score()), feedback_on(marks, file)},
        4);
  }
  return csv;
}

std::string plain_csv(const Task& task, std::span<const Grade> grades) {
  std::vector<std::string> header{"student", "file", "id", "score", "max_score"};
  for (const Criterion& criterion : task.row->rubric) header.emplace_back(criterion.name);
  header.insert(header.end(), {"mistake", "feedback"});
  std::string csv = line_of_cells(header);
  for (const auto& [student, file, marks] : grades) {
    std::vector<std::string> cells{student.name, file.path(), student.id,
                                   points_text(marks.score()), points_text(marks.max_score())};
    for (std::size_t index = 0; index < task.points.size(); ++index)
      cells.push_back(marks.kind == Marks::Kind::program ? points_text(marks.lines[index].score)
                                                         : "");
    cells.insert(cells.end(), {marks.main_mistake(), feedback_on(marks, file)});
    csv += line_of_cells(cells, 2);
  }
  return csv;
}

/// The grading worksheet. Moodle needs the first, third and fourth of these headings, in the
/// teacher's language, and shows the comments as HTML.
std::string moodle_csv(std::span<const Grade> grades) {
  std::string csv = "Identifier,Full name,Grade,Last modified (grade),Feedback comments\r\n";
  for (const auto& [student, file, marks] : grades) {
    if (!is_known_to(Platform::moodle, student)) continue;
    csv += line_of_cells({"Participant " + student.id, student.name, points_text(marks.score()), "",
                          as_html(feedback_on(marks, file))},
                         2);
  }
  return csv;
}

/// Canvas needs the first three headings, and finds a student by the second. It asks which
/// assignment the fourth is, unless one has that title.
std::string canvas_csv(const Task& task, std::span<const Grade> grades) {
  const std::string title(has_hand_ins(grades) ? "Queens Lab questions" : task.row->label);
  std::string csv = line_of_cells({"Student", "ID", "Section", title}) +
                    line_of_cells({"Points Possible", "", "", points_text(task.max_score())});
  for (const auto& [student, file, marks] : grades) {
    if (is_known_to(Platform::canvas, student))
      csv += line_of_cells({student.name, student.id, "", points_text(marks.score())});
  }
  return csv;
}

}  // namespace

Marks marks_without_file(const Task& task, const std::string& cause) {
  if (cause.empty()) return no_marks(task, {"no file", "No file has been handed in."});
  return no_marks(task, {"a file that cannot be read", cause});
}

bool has_programs(std::span<const Grade> grades) {
  return std::any_of(grades.begin(), grades.end(), [](const Grade& grade) {
    return grade.marks.kind == Marks::Kind::program && grade.marks.score() > 0;
  });
}

void refuse_other_kinds(const Task& task, std::span<Grade> grades) {
  for (auto& [student, file, marks] : grades) {
    if (marks.kind == Marks::Kind::program) continue;
    const std::string what =
        marks.kind == Marks::Kind::trace ? "a trace" : "the hand-in of an exercise";
    marks = no_marks(
        task, {what + ", and no program", "This is " + what + ". The assignment takes a program."});
  }
}

std::vector<CommonMistake> common_mistakes(std::span<const Grade> grades) {
  MistakeTally tally;
  for (const Grade& grade : grades) {
    for (const std::string& name : grade.marks.counted_mistakes()) ++tally[name];
  }
  return commonest_first(tally);
}

Result<std::string> gradebook_csv(const Task& task, std::span<const Grade> grades,
                                  Platform platform) {
  if (platform == Platform::none)
    return has_hand_ins(grades) ? csv_of_hand_ins(grades) : plain_csv(task, grades);
  const auto is_known = [&](const Grade& grade) { return is_known_to(platform, grade.student); };
  if (std::none_of(grades.begin(), grades.end(), is_known)) {
    return Error{"bad-value", "gradebook",
                 std::string("No file's name has a student's number as ") +
                     (platform == Platform::moodle ? "Moodle" : "Canvas") +
                     " writes it. Give the zip of all submissions, as it was downloaded."};
  }
  return platform == Platform::moodle ? moodle_csv(grades) : canvas_csv(task, grades);
}

std::string note_on_choices(std::span<const Grade> grades) {
  std::vector<std::string_view> names;
  for (const Grade& grade : grades) {
    if (!grade.file.note().empty()) names.push_back(grade.student.name);
  }
  return names.empty() ? "" : "Only one of several programs is graded for " + some_of(names) + ".";
}

std::string note_on_papers(std::span<const Grade> grades) {
  MistakeTally papers;
  MistakeTally seeds;
  for (const auto& [student, file, marks] : grades) {
    if (marks.kind != Marks::Kind::hand_in) continue;
    ++papers[marks.paper];
    ++seeds[marks.seed];
  }
  if (papers.empty()) return "";
  const std::string usual = commonest_first(papers).front().name;
  std::vector<std::string_view> strays;
  std::vector<std::string_view> twins;
  for (const auto& [student, file, marks] : grades) {
    if (marks.kind != Marks::Kind::hand_in) continue;
    if (marks.paper != usual) strays.push_back(student.name);
    // One seed for all is the instructor's.
    if (seeds.size() > 1 && seeds[marks.seed] > 1) twins.push_back(student.name);
  }
  std::string note;
  if (!strays.empty())
    note =
        "Not all have answered the same exercise. Check the hand-in of " + some_of(strays) + ". ";
  if (!twins.empty()) note += "These share a seed with another hand-in: " + some_of(twins) + ".";
  return std::string(trimmed(note));
}

std::string note_on_omissions(std::span<const Grade> grades, Platform platform) {
  const auto is_left_out = [&](const Grade& grade) {
    return !is_known_to(platform, grade.student);
  };
  const auto first = std::find_if(grades.begin(), grades.end(), is_left_out);
  if (platform == Platform::none || first == grades.end()) return "";
  const auto count = static_cast<std::uint64_t>(std::count_if(first, grades.end(), is_left_out));
  return "The CSV leaves out " + counted(count, "submission") +
         " without a student's number, such as " + in_quotes(first->student.name) + ".";
}

}  // namespace queens::detail::grading
