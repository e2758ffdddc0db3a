#include "homework/exercises/question.hpp"

#include "base/words.hpp"
#include "board/verdict.hpp"

namespace queens::detail {
namespace {

Feedback mark_option(const Question& question, std::string_view answer) {
  Feedback feedback{
      .key = question.key(), .key_squares = {}, .reason = "That is none of the options."};
  for (const Question::Option& option : question.options) {
    if (option.value == answer) feedback.reason = option.why_wrong;
  }
  feedback.right = answer == feedback.key;
  feedback.reason += (feedback.right ? "" : " ") + question.because;
  return feedback;
}

Feedback mark_squares(const Question& question, std::string_view answer) {
  constexpr std::size_t most_reasons = 3;
  const std::vector<std::string_view> given = split(answer, " ");
  Feedback feedback{.key = question.key(), .key_squares = question.key_squares(), .reason = {}};
  std::size_t wrong = 0;
  std::size_t understood = 0;
  for (int index = 0; index < question.n * question.n; ++index) {
    const Square square{index / question.n, index % question.n};
    const Question::Ruling& ruling = question.rulings[static_cast<std::size_t>(index)];
    const bool is_chosen = contains(given, named(square));
    understood += is_chosen ? 1 : 0;
    if (is_chosen != ruling.belongs && wrong++ < most_reasons) {
      feedback.reason += (is_chosen ? "" : "Left out: ") + ruling.why + " ";
    }
  }
  if (wrong > most_reasons)
    feedback.reason +=
        "The answer is off at " + counted(wrong - most_reasons, "more square") + ". ";
  const bool is_legible = answer == "none" || (understood > 0 && understood == given.size());
  if (!is_legible) feedback.reason = "That is no list of squares. ";
  feedback.right = is_legible && wrong == 0;
  feedback.reason += question.because;
  return feedback;
}

}  // namespace

Position Question::key_squares() const {
  Position squares;
  for (int index = 0; index < std::ssize(rulings); ++index) {
    if (rulings[static_cast<std::size_t>(index)].belongs) squares.push_back({index / n, index % n});
  }
  return squares;
}

std::string Question::key() const {
  for (const Option& option : options) {
    if (option.why_wrong.empty()) return option.value;
  }
  std::string text;
  for (const Square square : key_squares()) text += (text.empty() ? "" : " ") + named(square);
  return text.empty() ? "none" : text;
}

Feedback mark(const Question& question, std::string_view answer) {
  return question.options.empty() ? mark_squares(question, answer) : mark_option(question, answer);
}

}  // namespace queens::detail
