// The judge of the five searches.
#include <algorithm>

#include "base/words.hpp"
#include "homework/programs/assignments.hpp"
#include "homework/programs/search_moves.hpp"
#include "homework/programs/search_order.hpp"

namespace queens::detail::grading {
namespace {

enum SearchCriterion : std::size_t { finds_solution, keeps_order, finds_none, finds_cheapest };

std::vector<Trial> search_trials(const AssignmentRow& row, const std::vector<int>& sizes,
                                 std::uint64_t seed) {
  std::vector<Trial> trials;
  const auto add = [&](int n) {
    trials.push_back(trial_with_problem(
        row.function, row.rule->measure.empty() ? StateSpace(n) : with_telling_costs(n, seed)));
  };
  add(3);
  std::for_each(sizes.begin(), sizes.end(), add);
  add_second_call(trials);
  return trials;
}

/// Calls `visit(order, id, expansion, fault)` before each step is taken. It has no id if it is no
/// state of the problem.
SearchOrder follow_search(const Evidence& evidence, const auto& visit) {
  const StateSpace& space = *evidence.trial.space;
  SearchOrder order(space, *evidence.assignment.rule);
  for (const Record::Expansion& expansion : evidence.record.expansions) {
    const std::optional<StateSpace::Id> id = space.find(expansion.state);
    if (id && !order.is_step(*id)) continue;
    std::optional<Fault> fault =
        id ? order.fault_in(*id)
           : Fault{"expands a board that is no state",
                   "It expands " + as_state(expansion.state) +
                       ", which no actions lead to. Make successors with problem.result."};
    if (fault) fault->line = expansion.line;
    visit(order, id, expansion, fault);
    if (id) order.expand(*id);
  }
  return order;
}

Fault with_diagnosis(Fault fault, const Evidence& evidence) {
  const OrderRule* const kept =
      rule_kept_by(*evidence.largest_trial.space, evidence.largest_record);
  if (kept == nullptr || kept == evidence.assignment.rule) return fault;
  fault.name = std::string(kept->name) + " instead";
  fault.reason += " This program searches as " + std::string(kept->name) + " does.";
  return fault;
}

std::optional<StateSpace::Id> goal_returned(const Evidence& evidence) {
  const std::optional<Value>& value = evidence.record.value;
  if (!value || value->kind != Value::Kind::rows) return std::nullopt;
  const std::optional<StateSpace::Id> id = evidence.trial.space->find(value->rows);
  return id && evidence.trial.space->is_goal(*id) ? id : std::nullopt;
}

Fault fault_of_giving_up(const SearchOrder& order, const StateSpace& space) {
  if (order.goal()) {
    return {"misses the goal", "It returns None, though it has come to the solution " +
                                   as_state(space[*order.goal()].rows) + "."};
  }
  const StateSpace::Id due = order.due().value_or(StateSpace::root);
  if (due == StateSpace::root && !order.is_exhausted())
    return {"an answer that no search found", "It returns None without a search."};
  return {"gives up too soon",
          "It returns None before it has searched all states. " +
              (order.is_exhausted() ? std::string("Another pass is due.")
                                    : as_state(space[due].rows) + " is still waiting.")};
}

std::optional<Fault> fault_of_answer(const Evidence& evidence, const SearchOrder& order) {
  if (evidence.record.failure) return evidence.record.failure;
  const StateSpace& space = *evidence.trial.space;
  const Value value = evidence.record.value.value_or(Value());
  const bool is_solvable = space[StateSpace::root].best_goal.has_value();
  if (value.kind == Value::Kind::none) {
    if (!is_solvable && order.has_seen_all()) return std::nullopt;
    return fault_of_giving_up(order, space);
  }
  if (!is_solvable) {
    return Fault{"not None without a solution",
                 "It returns " + value.text + ". There is no solution, so it must return None."};
  }
  if (value.kind != Value::Kind::rows) {
    return Fault{"returns no state", "It returns " + value.text +
                                         ". Return the goal state, or a node with it as .state."};
  }
  const std::string returns = "It returns " + as_state(value.rows);
  if (const auto why = why_no_solution(value.rows, space.n()))
    return Fault{"returns a board that is no solution",
                 returns + ", which is no solution. " + *why};
  if (order.has_reached(goal_returned(evidence).value_or(StateSpace::root))) return std::nullopt;
  return Fault{"an answer that no search found",
               returns + ", but has not reached it through problem.actions."};
}

std::optional<Fault> fault_of_cost(const Evidence& evidence, bool has_kept_order) {
  const StateSpace& space = *evidence.trial.space;
  const StateSpace::State& found = space[goal_returned(evidence).value_or(StateSpace::root)];
  const StateSpace::State& best = space[space[StateSpace::root].best_goal.value_or(0)];
  if (found.g <= best.g) return std::nullopt;
  const std::string reason = "It returns " + as_state(found.rows) + ", which costs " +
                             std::to_string(found.g) + ", but " + as_state(best.rows) + " costs " +
                             std::to_string(best.g) + ".";
  if (!has_kept_order) return Fault{"a dearer solution", reason};
  return Fault{"tests for the goal too early",
               reason + " Test a state when it leaves the fringe, and not when it joins."};
}

std::vector<Check> search_checks(const Evidence& evidence) {
  std::optional<Fault> breach;
  const SearchOrder order =
      follow_search(evidence, [&](const auto& /*order*/, auto /*id*/, const auto& /*expansion*/,
                                  const std::optional<Fault>& fault) {
        if (!breach) breach = fault;
      });
  const std::optional<Fault> answer = fault_of_answer(evidence, order);
  const bool is_solvable = (*evidence.trial.space)[StateSpace::root].best_goal.has_value();
  const bool has_come_far = order.goal() || order.has_seen_all();

  std::vector<Check> checks{{is_solvable ? finds_solution : finds_none, answer}};
  if (breach) {
    checks.push_back({keeps_order, with_diagnosis(*breach, evidence)});
  } else if (is_solvable) {
    checks.push_back({keeps_order, has_come_far ? std::nullopt : answer, false});
  }
  if (is_solvable && !evidence.assignment.rule->measure.empty())
    checks.push_back({finds_cheapest, answer ? answer : fault_of_cost(evidence, !breach), !answer});
  return checks;
}

Script search_script(const Evidence& evidence) {
  const StateSpace& space = *evidence.trial.space;
  const OrderRule& rule = *evidence.assignment.rule;
  const auto move_of = [&](const SearchOrder& order, StateSpace::Id id) {
    Move move = expansion_of(space, id, [&](StateSpace::Id one) {
      return rule.measure.empty() ? "" : std::to_string(rule.priority(space[one]));
    });
    move.begins_pass = id == StateSpace::root;
    if (order.begins_pass(id)) move.sentence.insert(0, "A new pass begins. ");
    return move;
  };
  Script script = script_over(space);
  const auto add = [&](Move move, const std::optional<Fault>& fault, const SearchOrder& before) {
    if (script.mistake || !fault) {
      if (script.yours.size() < Script::most_moves) script.yours.push_back(std::move(move));
      return;
    }
    move.sentence = fault->reason;
    script.add_mistake(std::move(move));
    SearchOrder order = before;
    for (auto due = order.due(); due; due = order.due()) {
      script.right.push_back(move_of(order, *due));
      order.expand(*due);
    }
    script.right.push_back(return_of(space, order.goal()));
  };

  const SearchOrder last = follow_search(
      evidence, [&](const SearchOrder& order, std::optional<StateSpace::Id> id,
                    const Record::Expansion& expansion, const std::optional<Fault>& fault) {
        Move move = id ? move_of(order, *id)
                       : Move{on_board(expansion.state, space.n()), fault.value_or(Fault()).reason};
        move.line = expansion.line;
        add(std::move(move), fault, order);
      });
  std::optional<Fault> fault = fault_of_answer(evidence, last);
  Move end = return_of(space, goal_returned(evidence));
  if (fault) {
    const Value value = evidence.record.value.value_or(Value());
    end = {on_board(value.rows, space.n()), fault->reason, fault->line};
    end.is_aside = true;
  } else if (!rule.measure.empty()) {
    fault = fault_of_cost(evidence, true);
  }
  add(std::move(end), fault, last);
  return script;
}

}  // namespace

Judge search_judge() {
  return {search_trials, search_checks, search_script};
}

}  // namespace queens::detail::grading
