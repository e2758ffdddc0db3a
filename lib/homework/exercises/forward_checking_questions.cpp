#include <algorithm>
#include <string>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "homework/board_rules.hpp"
#include "homework/exercises/questions.hpp"
#include "queens/solve/solve_run.hpp"

namespace queens::detail {
namespace {

/// A step that has placed a queen and left every column a row.
Question ask_removals(const SolveFrame& frame) {
  const Square queen = frame.focus.front();
  Question question{
      .situation = "Step " + with_commas(frame.step) + " places a queen on " + named(queen) + ".",
      .prompt = "Which squares does forward checking remove now? Mark each.",
      .kind = "forward-checking",
      .n = frame.board.n,
      .queens = frame.board.queens,
      .focus = frame.focus,
      .usual_mistake = "misjudging what forward checking removes"};
  Position fresh;
  for (const SolveFrame::Number& number : frame.numbers) {
    (static_cast<int>(number.value) == queen.column ? fresh : question.removed)
        .push_back(number.square);
  }
  if (!question.removed.empty())
    question.situation += " Earlier queens have removed the crossed squares.";
  rule_on_squares(question, [&](Square square) -> Question::Ruling {
    if (contains(fresh, square)) return {true, attack_on(square, queen)};
    const auto is_in_column = [&](Square one) { return one.column == square.column; };
    if (std::any_of(question.queens.begin(), question.queens.end(), is_in_column)) {
      return {false, named(square) +
                         " is in a column that has its queen, and only the others are checked."};
    }
    if (contains(question.removed, square)) return {false, named(square) + " was removed before."};
    return {false, "The new queen does not attack " + named(square) + "."};
  });
  question.because =
      "The new queen removes " + counted(fresh.size(), "square") + " from the empty columns.";
  return question;
}

}  // namespace

std::optional<Error> ask_about_forward_checking(Exercise& exercise, Random& random) {
  SettingTexts settings = settings_for_run(exercise, "n mrv");
  settings.insert(settings.end(), {{"method", "forward-checking"}, {"all", "true"}});
  Result<SolveRun> run = SolveRun::start(settings);
  if (!run) return run.error();
  std::vector<SolveFrame> frames;
  while (!run->finished() && run->progress().steps < steps_asked_about) {
    run->advance({.steps = 1});
    // At a dead end the focus is a whole column. Programs differ in how much they remove there.
    if (SolveFrame frame = run->frame(unlimited);
        frame.focus.size() == 1 && frame.board.n - std::ssize(frame.board.queens) > 1) {
      frames.push_back(std::move(frame));
    }
  }
  for (const SolveFrame& frame : pick_stretch(std::move(frames), exercise, random)) {
    exercise.questions.push_back(ask_removals(frame));
    exercise.questions.back().run = in_view("solve", settings, frame.step);
  }
  exercise.title = "Forward checking, N = " + std::string(exercise.settings.text("n")) +
                   (exercise.settings.flag("mrv") ? ": the column with the fewest rows first"
                                                  : ": columns from the left");
  return std::nullopt;
}

}  // namespace queens::detail
