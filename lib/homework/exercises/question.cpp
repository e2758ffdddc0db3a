#include "homework/exercises/question.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "board/verdict.hpp"

namespace queens::detail {
namespace {

using Form = Question::Form;
/// Nothing, for the right answer.
using Finding = std::optional<Diagnosis>;

Diagnosis illegible(const std::string& why) {
  return {"an answer that cannot be read", why};
}

const Question::Option* option_with(const Question& question, std::string_view value) {
  const auto found = std::find_if(question.options.begin(), question.options.end(),
                                  [&](const auto& option) { return option.value == value; });
  return found == question.options.end() ? nullptr : &*found;
}

Finding judge_option(const Question& question, std::string_view answer) {
  const Question::Option* const option = option_with(question, answer);
  if (option == nullptr) return illegible("That is none of the options.");
  if (answer == question.key()) return std::nullopt;
  return Diagnosis{option->misconception, option->why_wrong, option->run};
}

Finding judge_options(const Question& question, std::string_view answer) {
  Question::Words given = split(answer, " ");
  Question::Words right(question.right_words.begin(), question.right_words.end());
  const auto is_option = [&](std::string_view word) { return option_with(question, word); };
  if (question.form == Form::some && answer == "none") {
    given.clear();
  } else if (given.empty() || !std::all_of(given.begin(), given.end(), is_option)) {
    return illegible("That is no list of the options.");
  }
  if (question.form == Form::some) {
    std::sort(right.begin(), right.end());
    std::sort(given.begin(), given.end());
    given.erase(std::unique(given.begin(), given.end()), given.end());
  } else if (given.size() != right.size()) {
    return illegible("The answer needs " + counted(right.size(), "node") + ".");
  }
  return given == right ? Finding() : question.diagnose(given);
}

Finding judge_number(const Question& question, std::string_view answer) {
  const std::optional<std::uint64_t> number = read_integer(trimmed(answer));
  if (!number) return illegible("That is no whole number.");
  const std::string given = std::to_string(*number);
  return given == question.key() ? Finding() : question.diagnose({given});
}

Finding judge_squares(const Question& question, std::string_view answer) {
  constexpr std::size_t most_reasons = 3;
  const Question::Words given = split(answer, " ");
  Diagnosis diagnosis{};
  std::size_t wrong = 0;
  std::size_t understood = 0;
  for (int index = 0; index < question.n * question.n; ++index) {
    const Square square{index / question.n, index % question.n};
    const Question::Ruling& ruling = question.rulings[static_cast<std::size_t>(index)];
    const bool is_chosen = contains(given, named(square));
    understood += is_chosen ? 1 : 0;
    if (is_chosen == ruling.belongs || wrong++ >= most_reasons) continue;
    diagnosis.why.append(wrong > 1 ? " " : "").append(is_chosen ? "" : "Left out: ");
    diagnosis.why += ruling.why;
    // A square too many says more of what was thought than one that is missing.
    if (wrong == 1 || is_chosen) diagnosis.misconception = ruling.misconception;
  }
  if (wrong > most_reasons)
    diagnosis.why += " The answer is off at " + counted(wrong - most_reasons, "more square") + ".";
  if (answer != "none" && (understood == 0 || understood != given.size()))
    return illegible("That is no list of squares.");
  return wrong == 0 ? Finding() : diagnosis;
}

Finding judge(const Question& question, std::string_view answer) {
  switch (question.form) {
    case Form::one: return judge_option(question, answer);
    case Form::some:
    case Form::in_turn: return judge_options(question, answer);
    case Form::number: return judge_number(question, answer);
    case Form::squares: break;
  }
  return judge_squares(question, answer);
}

}  // namespace

std::string_view name_of(Form form) {
  switch (form) {
    case Form::one: return "one";
    case Form::some: return "some";
    case Form::in_turn: return "in-turn";
    case Form::number: return "number";
    case Form::squares: break;
  }
  return "squares";
}

Position Question::key_squares() const {
  Position squares;
  for (int index = 0; index < std::ssize(rulings); ++index) {
    if (rulings[static_cast<std::size_t>(index)].belongs) squares.push_back({index / n, index % n});
  }
  return squares;
}

std::string Question::key() const {
  for (const Option& option : options) {
    if (form == Form::one && option.why_wrong.empty()) return option.value;
  }
  std::string text;
  for (const std::string& word : right_words) text += (text.empty() ? "" : " ") + word;
  for (const Square square : key_squares()) text += (text.empty() ? "" : " ") + named(square);
  return text.empty() ? "none" : text;
}

Feedback mark(const Question& question, std::string_view answer) {
  const Finding finding = judge(question, answer);
  Feedback feedback{!finding, question.key(), question.key_squares(), question.because,
                    "",       question.run};
  if (!finding) return feedback;
  feedback.reason.insert(0, finding->why + " ");
  feedback.misconception =
      finding->misconception.empty() ? question.usual_mistake : finding->misconception;
  if (finding->run) feedback.run = *finding->run;
  return feedback;
}

}  // namespace queens::detail
