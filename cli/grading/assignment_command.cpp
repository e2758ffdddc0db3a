#include <filesystem>

#include "base/words.hpp"
#include "grading/embedded.hpp"
#include "grading/task_file.hpp"
#include "input.hpp"
#include "output.hpp"
#include "zip_archive.hpp"

namespace queens::cli {
namespace {

std::vector<Setting> handout_settings() {
  return {{.name = "gradescope",
           .label = "",
           .help = "Write an autograder for Gradescope to this zip.",
           .kind = Setting::Kind::text}};
}

std::string task_markdown(const grading::Task& task) {
  const std::string words = task.text();
  std::string text = "# " + std::string(task.row->label) + "\n\n";
  for (const std::string_view paragraph : detail::split(words, "\n"))
    text.append(paragraph).append("\n\n");
  text += "## Marks\n\n";
  for (std::size_t index = 0; index < task.points.size(); ++index) {
    text.append("- ").append(task.row->rubric[index].name).append(": ");
    text.append(grading::points_text(task.points[index])).append("\n");
  }
  text +=
      "\n## Checking your work\n\nOpen Queens Lab in a browser, and go to Homework, Your code. "
      "Drop `assignment.json` and `" +
      task.file_name() +
      "` on it, and press Run. With the command, it is:\n\n"
      "    queens grade --settings assignment.json " +
      task.file_name() + "\n";
  if (task.row->rule == nullptr) return text;
  return text +
         "\nTo try it with Python alone, end your file with:\n\n"
         "    if __name__ == \"__main__\":\n"
         "        from queens_lab import Problem\n"
         "        print(search(Problem(8)))\n";
}

std::vector<std::string> write_handout(const grading::Task& task,
                                       const std::filesystem::path& folder) {
  std::vector<std::pair<std::string, std::string>> files{
      {"task.md", task_markdown(task)},
      {task.file_name(), std::string(task.row->starter)},
      {"assignment.json", task_file(task)}};
  if (task.row->rule != nullptr) files.emplace_back("queens_lab.py", embedded::recorder());
  std::vector<std::string> paths;
  std::error_code fault;
  for (const auto& [name, text] : files) {
    const std::string& path = paths.emplace_back((folder / name).string());
    if (std::filesystem::exists(path, fault) && InputFile::at(path).read(text.size()) != text) {
      throw Failure(ExitStatus::wrong_call,
                    path + " exists, and would be lost. Name another folder, or remove it.");
    }
  }
  std::filesystem::create_directories(folder, fault);
  if (fault)
    throw Failure(ExitStatus::wrong_call,
                  "cannot make " + folder.string() + ": " + fault.message());
  for (std::size_t index = 0; index < files.size(); ++index) {
    Output file = Output::file(paths[index]);
    file.write(files[index].second);
    file.close();
  }
  return paths;
}

bool is_autograder(const std::string& path) {
  try {
    const std::vector<ZipArchive::Entry> entries = ZipArchive(path).entries();
    return std::any_of(entries.begin(), entries.end(),
                       [](auto& one) { return one.path == "judge.tar.gz"; });
  } catch (const Failure&) {
    return false;
  }
}

void write_autograder(const grading::Task& task, const std::string& path) {
  if (std::error_code none;
      std::filesystem::file_size(path, none) > 0 && !none && !is_autograder(path))
    throw Failure(ExitStatus::wrong_call,
                  path + " exists, and is no earlier autograder. Name another file.");
  const std::string settings = task_file(task);
  write_zip(path, {{"setup.sh", embedded::setup_script(), true},
                   {"run_autograder", embedded::run_script(), true},
                   {"assignment.json", settings},
                   {"judge.tar.gz", embedded::judge_source()}});
}

ExitStatus run_assignment(const Call& call) {
  const std::string zip(own_values(call, handout_settings()).text("gradescope"));
  SettingTexts settings = call.settings;
  std::span<const std::string> words = call.words;
  const bool is_named =
      detail::is_given(settings, "assignment") || detail::is_given(settings, "settings");
  if (words.size() > (is_named ? 1 : 0)) {
    settings.emplace_back("assignment", words.front());
    words = words.subspan(1);
  }
  const auto task = task_of(settings);
  if (words.size() > 1)
    throw Failure(ExitStatus::wrong_call,
                  "did not expect " + detail::in_quotes(words[1]) + ". Try --help.");
  std::vector<std::string> written;
  if (!words.empty()) written = write_handout(*task, words.front());
  if (!zip.empty()) write_autograder(*task, written.emplace_back(zip));

  std::string text = written.empty() ? task_markdown(*task) : "";
  for (const std::string& path : written) text.append("Wrote ").append(path).append("\n");
  const Json json{{"assignment", task->row->name},
                  {"task", task_markdown(*task)},
                  {"max_score", points_json(task->max_score())},
                  {"files", written}};
  Output::standard().write(call.json ? printed(json) : text);
  return ExitStatus::ran;
}

}  // namespace

Command assignment_command() {
  return {.name = "assignment",
          .purpose = "Write an assignment's task and starter file, or its autograder.",
          .input = Command::Input::name_and_folder,
          .examples = R"(Examples:
  queens assignment bfs                             print the task and rubric
  queens assignment bfs handout                     a folder for the students
  queens assignment astar handout --sizes 4-6 --points 20
  queens assignment bfs --gradescope autograder.zip)",
          .settings = task_settings_and(handout_settings()),
          .run = run_assignment,
          .traces = false};
}

}  // namespace queens::cli
