// queens exercise prints an answer key, and queens mark applies it to a hand-in file.
#include <optional>
#include <set>
#include <string>

#include "base/words.hpp"
#include "command.hpp"
#include "hand_in.hpp"
#include "homework/exercises/departures.hpp"
#include "homework/exercises/exercise.hpp"
#include "input.hpp"
#include "output.hpp"
#include "question_paper.hpp"
#include "submissions.hpp"
#include "summary_text.hpp"

namespace queens::cli {
namespace {

using detail::Exercise;
using detail::Feedback;

/// The exercise that the call describes.
Exercise exercise_of(const Call& call) {
  std::optional<std::string> program;
  if (!call.file.empty()) program = read_input(call, Exercise::largest_program);
  return or_refuse(Exercise::set(call.settings, program));
}

ExitStatus run_exercise(const Call& call) {
  const Exercise exercise = exercise_of(call);
  std::string text =
      exercise.title + "\nSeed: " + std::string(exercise.settings.text("seed")) + "\n";
  Json questions = Json::array();
  for (const detail::Question& question : exercise.questions) {
    questions.push_back(question_json(question));
    text += "\n" + std::to_string(questions.size()) + ". " + question_text(question);
  }
  const Json json{{"title", exercise.title},
                  {"settings", settings_json(detail::exercise_settings(), exercise.settings)},
                  {"questions", questions}};
  Output::standard().write(call.json ? printed(json) : harmless(text));
  return ExitStatus::ran;
}

Judgement mark_file(const InputFile& file, const Exercise& set, const Call& call) {
  const HandIn hand_in = read_hand_in(file);
  const Exercise exercise = or_refuse(Exercise::set(hand_in.settings, hand_in.program));
  const std::size_t total = exercise.questions.size();
  if (hand_in.answers.size() > total) {
    throw Failure(ExitStatus::wrong_call,
                  file.name + " is damaged: it has more answers than its exercise has questions.");
  }
  std::string lines;
  Json marks = Json::array();
  std::size_t score = 0;
  std::set<std::string> misconceptions;
  for (const std::string& answer : hand_in.answers) {
    const Feedback feedback = detail::mark(exercise.questions[marks.size()], answer);
    score += feedback.right ? 1 : 0;
    marks.push_back({{"given", answer},
                     {"answer", feedback.key},
                     {"right", feedback.right},
                     {"misconception", feedback.right ? Json() : Json(feedback.misconception)}});
    if (!feedback.right) misconceptions.insert(feedback.misconception);
    lines += std::to_string(marks.size()) +
             (feedback.right ? ". right: " + feedback.key
                             : ". wrong: " + detail::in_quotes(answer) + ", not " + feedback.key +
                                   " (" + feedback.misconception + ")") +
             "\n";
  }
  std::string other;
  if (!call.settings.empty())
    other = detail::departures(exercise, set, detail::is_given(call.settings, "seed"));
  if (!other.empty() && hand_in.program && call.file.empty())
    other += " If a program of your own was set, give it with --program.";
  const std::string verdict = other.empty() ? "marked" : "other-exercise";
  const std::string seed(exercise.settings.text("seed"));
  const std::string explanation =
      other.empty() ? exercise.title : "This is not the exercise that was set." + other;
  return {other.empty(),
          explanation + "\n" + (hand_in.name.empty() ? "" : row("Name", hand_in.name)) +
              row("Seed", seed) +
              row("Score", std::to_string(score) + " of " + std::to_string(total)) +
              row("Answered", std::to_string(marks.size())) + "\n" + lines,
          {{"verdict", verdict},
           {"name", hand_in.name},
           {"score", score},
           {"answered", marks.size()},
           {"questions", total},
           {"explanation", explanation},
           {"settings", settings_json(detail::exercise_settings(), exercise.settings)},
           {"marks", marks}},
          {verdict, hand_in.name, seed, std::to_string(score), std::to_string(marks.size()),
           std::to_string(total), explanation},
          other.empty() ? misconceptions : std::set<std::string>()};
}

ExitStatus run_mark(const Call& call) {
  const Exercise set = exercise_of(call);
  return judge_submissions(
      call, {{"verdict", "name", "seed", "score", "answered", "questions", "explanation"},
             [&](const InputFile& file) { return mark_file(file, set, call); },
             {"name", "seed"}});
}

}  // namespace

Command exercise_command() {
  return {.name = "exercise",
          .purpose = "Print the answer key of an exercise of the page's Practise view.",
          .input = Command::Input::program,
          .examples = R"(Examples:
  queens exercise --exercise mixed --seed s1234567  one student's variant
  queens exercise --exercise mixed --topics uninformed,heuristics
  queens exercise --exercise prolog -n 4            about the example program)",
          .settings = detail::exercise_settings(),
          .run = run_exercise,
          .traces = false};
}

Command mark_command() {
  return {.name = "mark",
          .purpose = "Mark the hand-in files of an exercise again.",
          .input = Command::Input::files,
          .examples = R"(Examples:
  queens mark hand-in.json                          the file names its exercise
  queens mark hand-ins --exercise mixed > marks.csv a folder, and what was set
  queens mark class.zip --excel > marks.csv         Moodle's or Canvas's zip
  queens mark hand-ins --exercise prolog --program family.pl --query 'aunt(X, Y)'

A class's commonest misconceptions go to standard error, or into the JSON.
With any setting, it exits with 1 if a file is of another exercise than these
settings describe. The seed may differ, unless it is given.)",
          .settings = detail::exercise_settings(),
          .run = run_mark,
          .traces = false,
          .tabulates = true,
          .takes_program = true};
}

}  // namespace queens::cli
