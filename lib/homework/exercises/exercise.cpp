#include "homework/exercises/exercise.hpp"

#include "base/words.hpp"
#include "homework/exercises/questions.hpp"
#include "lab/search/search_settings.hpp"

namespace queens::detail {

Showing in_view(std::string_view view, SettingTexts settings, std::uint64_t step) {
  settings.emplace_back("view", view);
  return {.settings = std::move(settings), .step = step};
}

SettingTexts settings_for_run(const Exercise& exercise, std::string_view names) {
  SettingTexts texts;
  for (const Setting& setting : exercise_settings()) {
    if (!is_one_of(setting.name, names) || !exercise.settings.applies(setting)) continue;
    texts.emplace_back(setting.name, exercise.settings.text(setting.name));
  }
  return texts;
}

Result<Exercise> Exercise::set(const SettingTexts& settings,
                               std::optional<std::string_view> program) {
  const std::vector<Setting> table = exercise_settings();
  Result<SettingsDraft> draft = SettingsDraft::read(table, settings);
  if (!draft) return draft.error();
  assume_formulation(*draft);
  if (auto error = draft->misfit()) return *std::move(error);
  if (auto error = settle_topics(*draft)) return *std::move(error);
  const std::string_view seed = trimmed(draft->values().text("seed"));
  if (seed.empty() || seed.size() > 100) {
    return Error{"bad-value", "seed",
                 "seed must be a text of 1 to 100 characters, such as a student's number."};
  }
  Random random(hash_of(lower_case(seed)));
  Exercise exercise{draft->values(), {}, {}, {}, {}};
  const std::string_view kind = exercise.settings.text("exercise");
  std::optional<Error> error;
  if (kind == "prolog") {
    error = ask_about_prolog(exercise, program, random);
  } else if (program) {
    error = Error{"does-not-apply", "program",
                  "A program does not apply here. Set exercise to prolog."};
  } else if (kind == "forward-checking") {
    error = ask_about_forward_checking(exercise, random);
  } else if (is_one_of(kind, "search selection successors")) {
    error = ask_about_search(exercise, random);
  } else {
    draw_paper(exercise, random);
  }
  if (error) return *std::move(error);
  if (exercise.questions.empty()) {
    return Error{"bad-value", "exercise",
                 "This run ends before there is anything to ask. Choose other settings."};
  }
  return exercise;
}

}  // namespace queens::detail
