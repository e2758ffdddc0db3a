#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "base/settings_draft.hpp"
#include "homework/exercises/exercise.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail {

/// Questions are taken from this many steps at the beginning of a run.
inline constexpr std::uint64_t steps_asked_about = 2000;

// Each of these adds the title and the questions to an exercise that has its settings.
void draw_paper(Exercise& exercise, Random& seeded);
std::optional<Error> ask_about_search(Exercise& exercise, Random& random);
std::optional<Error> ask_about_forward_checking(Exercise& exercise, Random& random);
std::optional<Error> ask_about_prolog(Exercise& exercise, std::optional<std::string_view> program,
                                      Random& random);

/// Checks the topics of a mixed paper, and spells them in one way. Unless the number of questions
/// is given, it has one of each kind.
std::optional<Error> settle_topics(SettingsDraft& settings);

Showing in_view(std::string_view view, SettingTexts settings, std::uint64_t step);

/// For one who has chosen this port, and should not have.
std::string_view meaning_of(logic::Event port);
std::string why_it_follows(const PrologFrame& before, const PrologFrame& next);

/// Those of the exercise's settings that have these names and apply.
SettingTexts settings_for_run(const Exercise& exercise, std::string_view names);

/// As many in a row as the exercise has questions, or all of them, from a random place.
template <class T>
std::vector<T> pick_stretch(std::vector<T> candidates, const Exercise& exercise, Random& random) {
  const auto wanted = static_cast<std::size_t>(exercise.settings.integer("questions").value());
  if (candidates.size() <= wanted) return candidates;
  const auto first = candidates.begin() +
                     static_cast<std::ptrdiff_t>(
                         random.below(static_cast<std::uint32_t>(candidates.size() - wanted + 1)));
  return {first, first + static_cast<std::ptrdiff_t>(wanted)};
}

void rule_on_squares(Question& question, const auto& rule) {
  question.form = Question::Form::squares;
  for (int column = 0; column < question.n; ++column) {
    for (int row = 0; row < question.n; ++row)
      question.rulings.push_back(rule(Square{column, row}));
  }
}

}  // namespace queens::detail
