#include "homework/traces/conventions.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/words.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {
namespace {

/// Every way to choose one alternative from each list.
std::vector<SettingTexts> combinations(const std::vector<std::vector<SettingTexts>>& lists) {
  std::vector<SettingTexts> all{{}};
  for (const auto& alternatives : lists) {
    std::vector<SettingTexts> longer;
    for (const SettingTexts& begun : all) {
      for (const SettingTexts& alternative : alternatives) {
        longer.push_back(begun);
        longer.back().insert(longer.back().end(), alternative.begin(), alternative.end());
      }
    }
    all = std::move(longer);
  }
  return all;
}

/// The one that was asked for, and every other. Where each action costs 1, a strategy that goes by
/// g alone is breadth-first search again, so it is left out.
std::vector<SettingTexts> rival_strategies(bool is_complete, bool has_costs) {
  std::vector<SettingTexts> rivals{{}};
  const auto add = [&](const auto& is_wanted, const SettingTexts& variant) {
    for (const std::string_view name : names_of(search::detail::strategies, is_wanted)) {
      rivals.push_back({{"strategy", std::string(name)}});
      rivals.back().insert(rivals.back().end(), variant.begin(), variant.end());
    }
  };
  add([](const StrategyRow& row) { return row.fringe == search::detail::FringeKind::queue; }, {});
  for (const char* const next : {"first", "last"}) {
    add(std::mem_fn(&StrategyRow::is_depth_first), {{"dfs-next", next}});
  }
  if (has_costs)
    add([](const StrategyRow& row) { return row.is_best_first() && !row.is_informed(); }, {});
  if (!is_complete && !has_costs) return rivals;
  for (const HeuristicRow& heuristic : heuristics) {
    if (heuristic.needs_costs() != has_costs) continue;
    add(std::mem_fn(&StrategyRow::is_informed), {{"heuristic", std::string(heuristic.name)}});
  }
  return rivals;
}

/// The first state of a trace in our own format, if it has all its queens, as `start` takes it.
std::optional<std::string> full_start(const Beginning& beginning) {
  if (beginning.steps().empty()) return std::nullopt;
  const Print& first = beginning.steps().front();
  if (first.queens != first.numbers.size() || first.numbers.size() < 2) return std::nullopt;
  std::string rows;
  for (const int row : first.numbers) rows += (rows.empty() ? "" : " ") + std::to_string(row + 1);
  return rows;
}

/// A formulation that allows attacks is a rival only where they look intended.
std::vector<SettingTexts> rival_formulations(const Beginning& beginning, bool tries_every_row) {
  std::vector<SettingTexts> rivals{{}, {{"formulation", "safe-rows"}}};
  const auto& steps = beginning.steps();
  if (std::any_of(steps.begin(), steps.end(), std::mem_fn(&Print::in_pairs))) {
    for (const char* const graph : {"false", "true"})
      rivals.push_back({{"formulation", "any-square"}, {"graph", graph}});
  }
  if (tries_every_row) rivals.push_back({{"formulation", "next-column"}});
  return rivals;
}

std::vector<SettingTexts> rival_searches(const Beginning& beginning, const SettingTexts& given,
                                         const SettingValues& asked, bool tries_every_row) {
  const std::optional<std::string> start = full_start(beginning);
  const bool has_costs = !asked.text("costs").empty();
  const bool is_complete = (start && !has_costs) || asked.text("formulation") == "complete";
  std::vector<SettingTexts> spaces = rival_formulations(beginning, tries_every_row);
  if (is_complete) {
    std::vector<SettingTexts> starts{{}};
    if (start && !is_given(given, "start") && !is_given(given, "seed"))
      starts.push_back({{"start", *start}});
    spaces = combinations(
        {{{{"formulation", "complete"}}}, starts, {{{"graph", "false"}}, {{"graph", "true"}}}});
    spaces.emplace_back();
  }
  std::vector<SettingTexts> rivals =
      combinations({rival_strategies(is_complete, has_costs),
                    spaces,
                    {{{"order", "descending"}}, {{"order", "ascending"}}}});
  for (SettingTexts& rival : rivals) {
    std::erase_if(rival, [&](const auto& one) { return asked.text(one.first) == one.second; });
  }
  std::vector<SettingTexts> distinct;
  for (SettingTexts& rival : rivals) {
    if (!contains(distinct, rival)) distinct.push_back(std::move(rival));
  }
  return distinct;
}

/// Every setting spelt out, so that a preset cannot change one along with the strategy.
Result<SearchPlan> plan_rival(const SettingValues& asked, const SettingTexts& differences,
                              MemoryAllowance memory) {
  SettingTexts texts;
  for (const Setting& setting : search_settings(memory)) {
    if (setting.name != "preset") texts.emplace_back(setting.name, asked.text(setting.name));
  }
  texts.insert(texts.end(), differences.begin(), differences.end());
  for (;;) {
    SettingValues values;
    Result<SearchPlan> plan = plan_search(texts, memory, values);
    if (plan || plan.error().code != "does-not-apply") return plan;
    const auto is_unfit = [&](const auto& one) { return one.first == plan.error().place; };
    if (std::erase_if(texts, is_unfit) == 0) return plan;
  }
}

std::vector<Spelling> spellings(const Beginning& beginning, const SearchPlan& plan,
                                bool tries_every_row) {
  using Padding = Spelling::Padding;
  const std::vector<Print>& steps = beginning.steps();
  if (steps.empty()) return {{}};
  const Layout& layout = beginning.sorter().layout();
  const Print& first = steps.front();
  // One or two marked lines may just be the beginning of a whole trace.
  const bool only_explored = !layout.has_successors && (steps.size() > 2 || !first.queens);
  const bool places_queens = plan.formulation != Formulation::complete && !first.queens;
  const bool is_list =
      places_queens && first.form <= Print::Form::list && !layout.of_moves && !layout.of_pairs;
  const bool may_pad_with_rows = is_list && layout.is_padded;
  const bool has_ids = first.id.has_value();
  const bool deepens = plan.strategy().deepens;
  std::vector<Spelling> all{{.only_explored = only_explored,
                             .omits_root = only_explored &&
                                           plan.formulation != Formulation::complete &&
                                           standing_alone(first).size() == 1}};
  const auto vary = [&](bool can_differ, const auto& change) {
    for (std::size_t index = can_differ ? all.size() : 0; index-- > 0;) {
      Spelling other = all[index];
      change(other);
      all.push_back(other);
    }
  };
  if (may_pad_with_rows && first.numbers.back() == 0) {
    all[0].padding = Padding::zeros;
    vary(only_explored, [](Spelling& one) { one.omits_root = true; });
  }
  vary(may_pad_with_rows && plan.is_depth_first(),
       [](Spelling& one) { one.padding = Padding::leftovers; });
  vary(is_list && !layout.is_padded, [](Spelling& one) { one.newest_first = true; });
  vary(!first.side, [](Spelling& one) { one.base = 1; });
  if (plan.formulation == Formulation::safe_rows && tries_every_row) {
    vary(true, [](Spelling& one) { one.rejects_late = true; });
    vary(!only_explored, [](Spelling& one) { one.hides_rejected = one.rejects_late; });
  }
  // With costs, ties are common, and a heap breaks them by whatever else its entries hold.
  vary(plan.costs && plan.strategy().is_best_first(), [](Spelling& one) { one.any_tie = true; });
  vary(has_ids, [](Spelling& one) { one.first_id = 1; });
  vary(deepens, [](Spelling& one) { one.first_limit = 1; });
  vary(deepens && has_ids, [](Spelling& one) { one.restarts_ids = true; });
  return all;
}

/// Random costs are drawn for whatever N the trace shows.
bool names_each_cost(const SettingTexts& given) {
  return std::any_of(given.begin(), given.end(), [](const auto& one) {
    return one.first == "costs" && one.second.find_first_of("123456789") != std::string::npos;
  });
}

std::size_t distance(const Conventions& one) {
  const Spelling& spelling = one.spelling;
  return one.differences.size() + static_cast<std::size_t>(spelling.base) +
         static_cast<std::size_t>(spelling.first_id) + spelling.first_limit +
         (spelling.restarts_ids ? 1 : 0) + (spelling.newest_first ? 2 : 0) +
         (spelling.rejects_late ? 1 : 0) + (spelling.any_tie ? 1 : 0) +
         (spelling.padding == Spelling::Padding::leftovers ? 1 : 0);
}

}  // namespace

Result<std::vector<Conventions>> possible_conventions(const Beginning& beginning,
                                                      const Assignment& assignment) {
  const SettingTexts& given = assignment.settings;
  const bool is_sized = is_given(given, "n") || is_given(given, "start") || names_each_cost(given);
  const auto size_from = [&](int base) {
    auto size = is_sized ? std::nullopt : beginning.size(base);
    if (size) size->n = std::min(size->n, largest_board);
    return size;
  };
  const std::array sizes{size_from(0), size_from(1)};
  SettingTexts settings = given;
  if (sizes[0]) settings.emplace_back("n", std::to_string(sizes[0]->n));
  SettingValues asked;
  const Result<SearchPlan> as_set = plan_search(settings, assignment.memory, asked);
  if (!as_set) return as_set.error();

  const bool tries_every_row = beginning.tries_every_row(as_set->n);
  std::vector<Conventions> all;
  for (const SettingTexts& differences : rival_searches(beginning, given, asked, tries_every_row)) {
    const Result<SearchPlan> plan = plan_rival(asked, differences, assignment.memory);
    if (!plan) continue;
    const auto is_fixed = [&](const char* name, bool by_giving) {
      return is_given(differences, name) &&
             (assignment.insists || (by_giving && is_given(given, name)));
    };
    for (const Spelling& spelling : spellings(beginning, *plan, tries_every_row)) {
      const auto& size = sizes.at(static_cast<std::size_t>(spelling.base));
      all.push_back({*plan, spelling, differences, !is_sized && (!size || size->is_guess),
                     is_fixed("strategy", false) || is_fixed("formulation", true)});
      if (size && plan->start.empty() && !plan->costs) all.back().plan.n = size->n;
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const auto& one, const auto& other) {
    return distance(one) < distance(other);
  });
  return all;
}

std::string describe_differences(const Conventions& conventions) {
  const std::vector<Setting> table = search_settings();
  std::vector<std::string> phrases;
  for (const auto& [name, value] : conventions.differences) {
    const Setting& setting = setting_named(table, name);
    std::string phrase =
        name == "all" ? "all solutions" : (value == "true" ? "graph search" : "tree search");
    if (name == "start") phrase = "another initial state";
    for (const Setting::Choice& choice : setting.choices) {
      if (choice.value != value) continue;
      phrase = "the " + lower_case(setting.label) + " \"" + lower_case(choice.label) + "\"";
    }
    phrases.push_back(phrase.append(" (").append(name).append("=").append(value).append(")"));
  }
  if (conventions.spelling.base == 1) phrases.emplace_back("rows from 1");
  if (conventions.spelling.newest_first) phrases.emplace_back("the newest queen first");
  if (conventions.spelling.padding == Spelling::Padding::zeros)
    phrases.emplace_back("0 also for an empty column");
  if (conventions.spelling.padding == Spelling::Padding::leftovers)
    phrases.emplace_back("old rows left in the empty columns");
  if (conventions.spelling.rejects_late)
    phrases.emplace_back("attacked boards that are generated, and dropped when selected");
  if (conventions.spelling.any_tie) phrases.emplace_back("another order among equals");
  if (conventions.spelling.first_id == 1) phrases.emplace_back("ids from 1");
  if (conventions.spelling.first_limit == 1) phrases.emplace_back("depth limits from 1");
  if (conventions.spelling.restarts_ids) phrases.emplace_back("ids that begin again in each pass");
  return listed({phrases.begin(), phrases.end()}, "and");
}

}  // namespace queens::detail
