// The keys are held to a reference in tests/questions. This is about all the other answers.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "homework/exercises/exercise.hpp"
#include "support/traces.hpp"

namespace {

using queens::detail::Feedback;
using AnswerForm = queens::detail::Question::Form;

std::vector<queens::detail::Question> paper_of(const std::string& options) {
  return queens::detail::Exercise::set(settings_of(options), std::nullopt)->questions;
}

/// Those that differ from the key in one place.
std::set<std::string> near_misses(const queens::detail::Question& question) {
  std::set<std::string> answers;
  const std::string key = question.key();
  for (int number = 0; number < 30 && question.form == AnswerForm::number; ++number)
    answers.insert(std::to_string(number));
  for (int index = 0; index < std::ssize(question.rulings); ++index)
    answers.insert(queens::detail::named({index / question.n, index % question.n}));
  for (const auto& option : question.options) {
    if (question.form != AnswerForm::in_turn) answers.insert(option.value);
    if (question.form == AnswerForm::some && !mentions(key, option.value))
      answers.insert(key + " " + option.value);
    for (std::size_t slot = 0; slot < question.slots.size(); ++slot)
      answers.insert(std::string(key).replace(2 * slot, 1, option.value));
  }
  answers.erase(key);
  return answers;
}

TEST(Paper, EveryWrongAnswerNamesAMisconceptionAndHasARunToShow) {
  std::map<std::string_view, std::set<std::string>> named;
  for (const std::string seed : {"a", "b", "c"}) {
    for (const auto& question : paper_of("--exercise mixed --seed " + seed)) {
      const Feedback right = mark(question, question.key());
      EXPECT_TRUE(right.right && right.misconception.empty()) << question.kind;
      for (const std::string& answer : near_misses(question)) {
        const Feedback wrong = mark(question, answer);
        EXPECT_FALSE(wrong.right || wrong.misconception.empty()) << question.kind << " " << answer;
        EXPECT_GT(wrong.reason.size(), right.reason.size() + 10) << wrong.reason;
        EXPECT_TRUE(question.tree ? wrong.run.step < wrong.run.moments.size()
                                  : !wrong.run.settings.empty());
        named[question.kind].insert(wrong.misconception);
      }
      for (const char* const nonsense : {"", "?", "-1", "A B C D E F G H J"})
        EXPECT_FALSE(mark(question, nonsense).right);
    }
  }
  for (const auto& [kind, misconceptions] : named) EXPECT_GE(misconceptions.size(), 2U) << kind;
}

TEST(Paper, ASetIsRightInAnyOrderAndASequenceIsNot) {
  const auto reversed = [](const std::string& key) {
    return std::string(key.rbegin(), key.rend());
  };
  const auto fringe = paper_of("--exercise fringe").front();
  EXPECT_TRUE(mark(fringe, reversed(fringe.key())).right);
  const auto turns = paper_of("--exercise best-first").front();
  EXPECT_FALSE(mark(turns, reversed(turns.key())).right);
}

TEST(Paper, TakesItsTopicsInTurnHoweverTheyAreWritten) {
  const auto asked = [](const std::string& options) {
    std::string text;
    for (const auto& question : paper_of("--exercise mixed " + options))
      text.append(question.kind).append(" ");
    return text;
  };
  EXPECT_EQ(asked("--topics constraints,graph"), "repeated-states mrv revise ");
  EXPECT_EQ(asked("--topics uninformed,prolog --questions 3"), "next-nodes fringe next-port ");
  EXPECT_EQ(paper_of("--exercise mixed --topics Prolog;puzzle,prolog").back().program,
            paper_of("--exercise mixed --topics puzzle,prolog --questions 3").back().program);
  for (const char* const options :
       {"--exercise mixed --topics puzzel", "--exercise mixed --topics ,", "--topics puzzle"}) {
    EXPECT_EQ(queens::detail::Exercise::set(settings_of(options), std::nullopt).error().place,
              "topics");
  }
}

// Hand-ins and the state in a gradebook rely on these.
TEST(Paper, TheVariantsOfASeedNeverChange) {
  std::string keys;
  for (const auto& question : paper_of("--exercise mixed --seed s1")) keys += question.key() + "; ";
  EXPECT_EQ(keys,
            "4; 3; B N G W; T K Z; bfs; 21; dfs:4; 1; (0,2); T Y J E; V A V; E; 5; (6,5) (6,6); "
            "plateau; Fail: safe(1,1); 2; 3 4 5 6 7; ");
}

}  // namespace
