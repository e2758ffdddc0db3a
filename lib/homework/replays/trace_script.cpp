#include "homework/replays/trace_script.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "homework/traces/trace_check.hpp"
#include "homework/traces/trace_follower.hpp"

namespace queens::detail::grading {
namespace {

Move move_of_step(const BoardRules& rules, const Position& queens,
                  const std::vector<Position>& successors) {
  Move move{.board = queens, .sentence = "It selects " + rules.named(queens) + ". "};
  for (const Position& board : successors) move.successors.push_back({board});
  move.sentence += rules.is_goal(queens)
                       ? "That is a solution."
                       : "That has " + counted(successors.size(), "successor") + ".";
  move.begins_pass =
      queens == position_of_rows(rules.plan().start) && rules.plan().strategy().deepens;
  return move;
}

/// It breaks ties as the student does, for as long as the student is right.
std::vector<Move> right_moves(const FollowedTrace& followed, const Script& script) {
  StudentSearch search = followed.fresh_search.value();
  const std::size_t shared = script.mistake.value_or(0);
  std::vector<Move> moves;
  for (bool is_over = false; !is_over && moves.size() < FollowedTrace::most_steps;) {
    if (moves.size() < shared) search.prefer(script.yours[moves.size()].board);
    const std::optional<StudentNode> node = search.select(nullptr);
    if (!node) break;
    const std::vector<StudentNode> children = search.successors(*node, {});
    search.add(children);
    moves.push_back(move_of_step(search.rules(), node->queens, boards_of(children)));
    is_over = search.rules().is_goal(node->queens) && moves.size() > shared;
  }
  return moves;
}

}  // namespace

std::optional<Script> script_of_trace(std::string_view trace, const SettingTexts& settings) {
  Result<TraceCheck> check = TraceCheck::start(settings, trace.size());
  if (!check) return std::nullopt;
  FollowedTrace followed;
  check->keep_steps_in(followed);
  check->read(trace);
  const Result<TraceReport> report = check->finish();
  if (!report || followed.steps.empty()) return std::nullopt;

  const BoardRules& rules = followed.fresh_search.value().rules();
  Script script{.n = report->n, .base = report->base, .has_tree = true};
  for (const FollowedTrace::Step& step : followed.steps) {
    script.yours.push_back(move_of_step(rules, step.queens, step.successors));
    script.yours.back().line = static_cast<int>(step.first_line);
  }
  if (report->mistakes.empty()) return script;

  const Mistake& mistake = report->mistakes.front();
  const auto holds_mistake = [&](const FollowedTrace::Step& step) {
    return step.last_line >= mistake.line;
  };
  const auto step = std::find_if(followed.steps.begin(), followed.steps.end(), holds_mistake);
  script.mistake = static_cast<std::size_t>(step - followed.steps.begin());
  if (step == followed.steps.end())
    script.yours.push_back({.board = mistake.found_queens.value_or(Position()), .is_aside = true});
  Move& move = script.yours[*script.mistake];
  move.sentence = mistake.message;
  move.line = static_cast<int>(mistake.line);
  if (followed.steps.size() < FollowedTrace::most_steps)
    script.right = right_moves(followed, script);
  return script;
}

}  // namespace queens::detail::grading
