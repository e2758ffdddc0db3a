#include <utility>

#include "base/words.hpp"
#include "homework/exercises/exercise.hpp"
#include "homework/exercises/kinds/kinds.hpp"
#include "lab/search/search_settings.hpp"
#include "queens/problems/prolog_run.hpp"
#include "queens/problems/search_run.hpp"
#include "queens/solve/solve_run.hpp"

namespace queens::detail {
namespace {

/// The last five follow one long run, and take its settings.
std::vector<Setting::Choice> exercises() {
  std::vector<Setting::Choice> choices = choices_of(question_kinds());
  choices.insert(choices.begin(),
                 {"mixed", "A mixed paper", "Every kind of question on the topics."});
  choices.insert(
      choices.end(),
      {{"search", "Drill: a long search", "The next node and then its successors, in turn."},
       {"selection", "Drill: the next node", "Which node of the fringe is selected next."},
       {"successors", "Drill: successors", "Which successors the selected node has."},
       {"forward-checking", "Drill: forward checking", "Which squares a new queen removes."},
       {"prolog", "Drill: a long Prolog trace", "Which line of the trace comes next."}});
  return choices;
}

Setting topics_setting() {
  Setting setting{.name = "topics",
                  .label = "Topics",
                  .help = "What a mixed paper asks about: one or more of these.",
                  .kind = Setting::Kind::text,
                  .choices = choices_of(question_topics()),
                  .applies_when = {{"exercise", {"mixed"}, "Only a mixed paper has topics."}},
                  .common = true};
  for (const TopicRow& topic : question_topics())
    setting.default_value.append(setting.default_value.empty() ? "" : " ").append(topic.name);
  return setting;
}

}  // namespace

std::vector<Setting> exercise_settings() {
  using Kind = Setting::Kind;
  std::vector<Setting> table{
      {.name = "exercise",
       .label = "Exercise",
       .help = "What is asked about.",
       .kind = Kind::choice,
       .default_value = "search",
       .choices = exercises(),
       .common = true},
      topics_setting(),
      {.name = "seed",
       .label = "Seed",
       .help = "Any text, such as a student's number. It picks the variant.",
       .kind = Kind::text,
       .default_value = "1",
       .common = true},
      {.name = "questions",
       .label = "Questions",
       .help =
           "A mixed paper has one of each kind, unless this is given. A short run may have fewer.",
       .kind = Kind::integer,
       .default_value = "6",
       .minimum = 1,
       .maximum = 50,
       .common = true}};
  const auto borrow = [&](const std::vector<Setting>& from, std::string_view name, bool common,
                          const std::optional<Setting::Condition>& when) {
    Setting& setting = table.emplace_back(setting_named(from, name));
    setting.common = common;
    if (when) setting.applies_when = when;
  };
  const std::vector<Setting> search = search_settings();
  const Setting::Condition searches{
      "exercise", {"search", "selection", "successors"}, "Only a search has it."};
  borrow(search, "n", true,
         {{"exercise",
           {"search", "selection", "successors", "forward-checking", "prolog"},
           "These questions choose their own boards."}});
  table.back().minimum = 4;
  table.back().maximum = 12;
  borrow(search, "strategy", true, searches);
  for (const std::string_view name : {"formulation", "graph", "order"})
    borrow(search, name, false, searches);
  for (const std::string_view name : {"dfs-next", "depth-limit", "heuristic"})
    borrow(search, name, false, {});
  // No exercise has costs.
  table.back().help = "The guess h at how many moves are left.";
  std::erase_if(table.back().choices, [](const Setting::Choice& choice) {
    return contains(heuristics_for(true), choice.value);
  });
  borrow(solve_settings(), "mrv", true,
         {{"exercise", {"forward-checking"}, "Only forward checking chooses its column."}});
  const Setting::Condition prolog{"exercise", {"prolog"}, "Only Prolog has a program and a query."};
  borrow(prolog_settings(), "example", true, prolog);
  // What labelling does next depends on the domains, which a question does not show.
  std::erase_if(table.back().choices,
                [](const Setting::Choice& choice) { return choice.value == "clpfd"; });
  borrow(prolog_settings(), "query", false, prolog);
  return table;
}

}  // namespace queens::detail
