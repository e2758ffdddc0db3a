// A paper of the kinds in kinds/: which are asked, and how each is drawn.
#include <algorithm>

#include "base/words.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "homework/exercises/questions.hpp"

namespace queens::detail {
namespace {

using Kinds = std::vector<const KindRow*>;

/// The first kind of each topic, then the second of each, and so on. So even a short paper is
/// spread over its topics.
Kinds kinds_in_turn(std::string_view topics) {
  Kinds kinds;
  for (const KindRow& kind : question_kinds()) {
    if (is_one_of(kind.topic, topics)) kinds.push_back(&kind);
  }
  const auto rank = [](const KindRow* kind) {
    return std::count_if(question_kinds().data(), kind,
                         [&](const KindRow& other) { return other.topic == kind->topic; });
  };
  std::stable_sort(kinds.begin(), kinds.end(),
                   [&](auto* one, auto* other) { return rank(one) < rank(other); });
  return kinds;
}

/// The seed has no say in this, so a whole class is asked the same kinds.
Kinds kinds_asked(const SettingValues& settings) {
  Kinds cycle = kinds_in_turn(settings.text("topics"));
  for (const KindRow& kind : question_kinds()) {
    if (kind.name == settings.text("exercise")) cycle = {&kind};
  }
  Kinds asked;
  while (asked.size() < settings.integer("questions"))
    asked.push_back(cycle[asked.size() % cycle.size()]);
  std::sort(asked.begin(), asked.end());
  return asked;
}

std::string title_of(const Kinds& kinds, bool is_mixed) {
  if (!is_mixed) return std::string(kinds.front()->label);
  std::string title;
  for (const TopicRow& topic : question_topics()) {
    const auto is_on_it = [&](const KindRow* kind) { return kind->topic == topic.name; };
    if (std::any_of(kinds.begin(), kinds.end(), is_on_it))
      title.append(title.empty() ? "" : ", ").append(topic.label);
  }
  return title;
}

}  // namespace

std::optional<Error> settle_topics(SettingsDraft& settings) {
  if (settings.values().text("exercise") != "mixed") return std::nullopt;
  const std::string given = lower_case(settings.values().text("topics"));
  const std::vector<std::string_view> words = split(given, " ,;\t\r\n");
  const std::vector<std::string_view> known =
      names_of(question_topics(), [](auto&) { return true; });
  const auto refusal = [&](const std::string& problem) {
    return Error{"bad-value", "topics", problem + " The topics are " + listed(known, "and") + "."};
  };
  if (words.empty()) return refusal("Choose at least one topic.");
  for (const std::string_view word : words) {
    if (!contains(known, word)) return refusal("There is no topic " + in_quotes(word) + ".");
  }
  std::string topics;
  for (const std::string_view name : known) {
    if (contains(words, name)) topics.append(topics.empty() ? "" : " ").append(name);
  }
  settings.assume("questions", std::to_string(kinds_in_turn(topics).size()));
  return settings.set("topics", topics);
}

void draw_paper(Exercise& exercise, Random& seeded) {
  const SettingValues& settings = exercise.settings;
  // Another paper with the same seed, such as a lesson's, must not give this one's answers away.
  Random random(seeded.bits() ^ hash_of(std::string(settings.text("exercise"))
                                            .append(settings.text("topics"))
                                            .append(settings.text("questions"))));
  const Kinds kinds = kinds_asked(settings);
  for (const KindRow* const kind : kinds) {
    const std::uint32_t place = random.below(1U << 30U);
    std::optional<Question> question;
    while (!question) question = kind->ask(random, place);
    question->kind = kind->name;
    exercise.questions.push_back(*std::move(question));
  }
  exercise.title = title_of(kinds, settings.text("exercise") == "mixed");
}

}  // namespace queens::detail
