#include <algorithm>
#include <string>

#include "base/words.hpp"
#include "homework/board_rules.hpp"
#include "homework/exercises/questions.hpp"
#include "lab/search/search_body.hpp"
#include "lab/search/search_words.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t most_options = 6;

struct Topic {
  std::uint64_t step;
  bool is_selection;
};

/// What the strategy goes by.
std::string merits(const SearchPlan& plan, const FringeEntry& node) {
  const std::string cost = std::to_string(node.path_cost);
  if (node.heuristic) return "g = " + cost + ", h = " + std::to_string(*node.heuristic);
  return (plan.strategy().is_best_first() ? "g = " : "depth ") + cost;
}

std::string why_later(const BoardRules& rules, const FringeEntry& node, const FringeEntry& next) {
  const std::string rival = "node " + std::to_string(next.id);
  const std::string subject = "Node " + std::to_string(node.id);
  if (rules.plan().is_depth_first() && node.path_cost != next.path_cost) {
    return subject + " is not as deep as " + rival + ".";
  }
  const auto f = [&](const FringeEntry& entry) {
    return rules.plan().strategy().f(entry.path_cost, entry.heuristic.value_or(0));
  };
  if (rules.plan().is_informed() && f(node) != f(next)) {
    return subject + " comes to " + std::to_string(f(node)) + ", and " + rival + " to " +
           std::to_string(f(next)) + ".";
  }
  return subject + " was generated " + (node.id > next.id ? "after " : "before ") + rival +
         ", as its id shows.";
}

/// The options are those that a student might take for the next: the runner-up, the oldest, the
/// newest, and some others.
Question ask_selection(SearchRunBody& run, const BoardRules& rules, std::uint64_t step,
                       Random& random) {
  run.move_to(step - 1);
  const SearchFrame before = run.node_at(step - 1).frame;
  const std::vector<FringeEntry> fringe = run.fringe(4096);
  const auto by_id = [](const FringeEntry& one, const FringeEntry& other) {
    return one.id < other.id;
  };
  std::vector<const FringeEntry*> offered{fringe.data()};
  const auto offer = [&](const FringeEntry& node) {
    if (!contains(offered, &node)) offered.push_back(&node);
  };
  offer(fringe[1]);
  offer(*std::min_element(fringe.begin(), fringe.end(), by_id));
  offer(*std::max_element(fringe.begin(), fringe.end(), by_id));
  while (offered.size() < std::min(most_options, fringe.size())) {
    offer(fringe[random.below(static_cast<std::uint32_t>(fringe.size()))]);
  }
  random.shuffle(offered);

  const std::uint64_t waiting = before.counts.fringe;
  Question question{
      .situation = "Step " + with_commas(step - 1) + " has explored node " +
                   std::to_string(before.node_id) + ". The fringe holds " +
                   counted(waiting, "node") +
                   (waiting > offered.size() ? ", and the next is among these." : "."),
      .prompt = "Which node is selected next?",
      .kind = "selection",
      .n = rules.plan().n,
      .queens = before.board.queens,
      .because = rules.selection_rule() + " That is node " + std::to_string(fringe[0].id) + ".",
      .usual_mistake = "selecting a node out of turn"};
  for (const FringeEntry* const node : offered) {
    const std::string id = std::to_string(node->id);
    question.options.push_back({id, "Node " + id, merits(rules.plan(), *node), node->queens,
                                node == fringe.data() ? "" : why_later(rules, *node, fringe[0])});
  }
  return question;
}

Question ask_successors(SearchRunBody& run, const BoardRules& rules, std::uint64_t step) {
  run.move_to(step);
  const SearchNode node = run.node_at(step);
  const SearchFrame& frame = node.frame;
  const search::Options& options = rules.plan().options;
  Question question{
      .situation = "Step " + with_commas(step) + " selects node " + std::to_string(frame.node_id) +
                   ", at depth " + std::to_string(frame.path_cost) + ".",
      .prompt = rules.is_complete()
                    ? "Which successors does it have? Mark each square that a queen moves to."
                    : "Which successors does it have? Mark the square of each new queen.",
      .kind = "successors",
      .n = rules.plan().n,
      .queens = frame.board.queens,
      .usual_mistake = "misjudging a node's successors"};
  if (rules.plan().strategy().deepens) {
    const std::uint64_t limit = frame.counts.passes - (node.began_pass ? 2 : 1);
    question.situation += " This pass has the depth limit " + std::to_string(limit) + ".";
  } else if (options.depth_limit) {
    question.situation += " The depth limit is " + std::to_string(*options.depth_limit) + ".";
  }
  // Which states were generated before cannot be seen, so duplicates count as successors here.
  if (options.graph && rules.plan().repeats_states()) {
    question.situation += " Count those too that graph search then drops.";
  }
  const bool is_cut_off = node.kind == NodeKind::cut_off;
  rule_on_squares(question, [&](Square square) -> Question::Ruling {
    if (is_cut_off) return {false, rules.named(square) + " would lie past the depth limit."};
    const auto refusal = rules.why_not(question.queens, square);
    return {!refusal, refusal.value_or(rules.why_allowed(square))};
  });
  question.because = frame.successors.empty()
                         ? "Every square of the next column is attacked."
                         : "The node has " + counted(frame.successors.size(), "successor") + ".";
  if (is_cut_off) question.because = "A node at the depth limit is tested, but not expanded.";
  return question;
}

}  // namespace

std::optional<Error> ask_about_search(Exercise& exercise, Random& random) {
  SettingTexts settings = settings_for_run(
      exercise, "n strategy formulation graph order dfs-next depth-limit heuristic");
  if (exercise.settings.text("formulation") == "complete") {
    settings.emplace_back("seed", std::to_string(random.below(1'000'000)));
  }
  SettingValues values;
  const Result<SearchPlan> plan = plan_search(settings, {}, values);
  if (!plan) return plan.error();
  const BoardRules rules(*plan);
  SearchRunBody run(*plan, History::kept);
  const std::string_view kind = exercise.settings.text("exercise");
  std::vector<Topic> topics;
  for (std::uint64_t step = 1; step <= steps_asked_about && !run.timeline->finished(); ++step) {
    if (kind != "successors" && run.timeline->counts_after(step - 1).fringe > 1)
      topics.push_back({step, true});
    run.timeline->advance({.steps = 1});
    const StepRecord record = run.timeline->record(step);
    // Most nodes are leaves, and "none" is soon learnt.
    const bool is_dull = record.kind == NodeKind::goal ||
                         rules.is_terminal(plan->queens_after(record.moves)) ||
                         (record.successors.empty() && step % 4 != 0);

    if (kind != "selection" && !is_dull && !record.abandoned()) topics.push_back({step, false});
  }
  for (const auto [step, is_selection] : pick_stretch(topics, exercise, random)) {
    exercise.questions.push_back(is_selection ? ask_selection(run, rules, step, random)
                                              : ask_successors(run, rules, step));
    exercise.questions.back().run = in_view("search", settings, step);
  }
  const std::vector<Setting> table = search_settings();
  const auto label = [&](std::string_view name) {
    const auto& choices = setting_named(table, name).choices;
    const auto is_chosen = [&](const Setting::Choice& one) {
      return one.value == values.text(name);
    };
    return std::string(std::find_if(choices.begin(), choices.end(), is_chosen)->label);
  };
  exercise.title = label("strategy") + " search, " + lower_case(label("formulation")) +
                   ", N = " + std::to_string(plan->n) + ": " + name_conventions(*plan);
  return std::nullopt;
}

}  // namespace queens::detail
