#include "grading/class_grader.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <optional>

#include "base/words.hpp"
#include "folders.hpp"
#include "grading/python_process.hpp"
#include "grading/task_file.hpp"
#include "hand_in.hpp"
#include "pacer.hpp"

namespace queens::cli {
namespace {

using grading::Grade;
using grading::Grading;
using grading::Marks;
using SharedTask = std::shared_ptr<const grading::Task>;

struct Candidate {
  std::string name;
  std::string bytes{};
  std::optional<std::string> trouble{};  ///< Why it cannot be read.
};

Candidate candidate_of(const InputFile& file) {
  if (file.size > Grading::largest_file)
    return {.name = file.name, .trouble = grading::too_large_a_file().reason};
  try {
    return {.name = file.name, .bytes = file.read(Grading::largest_file)};
  } catch (const Failure& failure) {
    return {.name = file.name, .trouble = detail::capitalised(failure.what())};
  }
}

Marks marks_of_answers(const Candidate& file, const grading::Task& task) {
  try {
    const HandIn hand_in = read_hand_in(
        {file.name, file.bytes.size(), [&](const InputFile::Taker& take) { take(file.bytes); }});
    const auto exercise = or_refuse(detail::Exercise::set(hand_in.settings, hand_in.program));
    return grading::marks_of_hand_in(task, exercise, hand_in.name, hand_in.answers);
  } catch (const Failure& failure) {
    return grading::marks_without_file(task, failure.what());
  }
}

Marks marks_of(const Candidate& file, const SharedTask& task) {
  if (file.trouble) return grading::marks_without_file(*task, *file.trouble);
  if (grading::is_hand_in(file.bytes)) return marks_of_answers(file, *task);
  Grading grading(task, file.name, file.bytes);
  run_in_python(grading);
  return grading.marks();
}

/// Holds only as many files as are being graded.
class Graders {
 public:
  Graders(const Call& call, std::size_t threads, std::size_t students)
      : pacer_(call), threads_(threads), students_(students) {}

  void start(Candidate file, const SharedTask& task, Grade& grade) {
    wait_for(threads_ - 1);
    running_.push_back(std::async(std::launch::async, [file = std::move(file), task, &grade] {
      grade.marks = marks_of(file, task);
    }));
  }

  /// Until no more than so many are running.
  void wait_for(std::size_t most) {
    while (running_.size() > most) {
      running_.remove_if([&](std::future<void>& one) {
        if (one.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) return false;
        one.get();
        ++done_;
        return true;
      });
      if (Pacer::interrupted()) throw Failure(ExitStatus::failed, "stopped. Nothing is graded.");
      if (pacer_.progress_is_due())
        pacer_.show_progress(detail::with_commas(done_) + " of " +
                             detail::counted(students_, "student"));
    }
  }

 private:
  Pacer pacer_;
  std::size_t threads_;
  std::size_t students_;
  std::size_t done_ = 0;
  std::list<std::future<void>> running_;
};

std::vector<std::string> paths_of(const Call& call, bool is_one_student) {
  std::vector<std::string> paths;
  try {
    visit_files(call.words, {[&](const InputFile& file) { paths.push_back(file.name); },
                             [&](const std::string& name) { paths.push_back(name + "/"); }});
  } catch (const Failure&) {
    // That one student's folder is empty, or their zip damaged, is their result.
    if (!is_one_student || call.words.empty()) throw;
  }
  return paths;
}

}  // namespace

std::vector<Grade> grade_class(const Call& call, const SharedTask& task, bool is_one_student,
                               std::size_t threads) {
  const std::vector<std::string> paths = paths_of(call, is_one_student);
  const std::vector<grading::Submission> submissions =
      is_one_student ? std::vector{grading::submission_of_one(paths)}
                     : grading::submissions_in(paths);
  std::vector<Grade> grades;
  std::vector<std::optional<std::size_t>> owners(paths.size());
  for (const auto& [student, files] : submissions) {
    for (const std::size_t file : files) owners[file] = grades.size();
    grades.push_back({student, {}, grading::marks_without_file(*task)});
  }
  if (paths.empty()) return grades;

  Graders graders(call, threads, grades.size());
  std::vector<std::optional<Candidate>> best(grades.size());
  std::size_t index = 0;
  const auto visit = [&](const InputFile& file) {
    const std::optional<std::size_t> owner = owners.at(index++);
    if (!owner) return;
    std::optional<Candidate>& chosen = best[*owner];
    Candidate next = candidate_of(file);
    const auto bytes = next.trouble ? std::nullopt : std::optional<std::string_view>(next.bytes);
    if (grades[*owner].file.offer(*task->row, file.name, bytes)) chosen = std::move(next);
    if (index - 1 == submissions[*owner].files.back())
      graders.start(*std::exchange(chosen, std::nullopt), task, grades[*owner]);
  };
  visit_files(call.words, {visit, [&](const std::string& /*empty folder*/) { ++index; }});
  graders.wait_for(0);
  return grades;
}

}  // namespace queens::cli
