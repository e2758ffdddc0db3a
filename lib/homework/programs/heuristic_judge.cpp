// The judge of a heuristic. The student's function is asked about every state, and A* runs here.
#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "base/words.hpp"
#include "homework/programs/assignments.hpp"
#include "homework/programs/search_moves.hpp"

namespace queens::detail::grading {
namespace {

enum HeuristicCriterion : std::size_t { is_admissible, saves_work };

using Guess = std::function<double(StateSpace::Id)>;

std::vector<Trial> heuristic_trials(const AssignmentRow& row, const std::vector<int>& sizes,
                                    std::uint64_t seed) {
  std::vector<Trial> trials;
  for (const int n : sizes) {
    Trial& trial =
        trials.emplace_back(trial_with_problem(row.function, with_telling_costs(n, seed)));
    std::vector<Rows> states;
    for (const StateSpace::State& state : trial.space->states()) states.push_back(state.rows);
    trial.arguments.append(", ").append(as_lists(states));
  }
  return trials;
}

/// The states that A* selects. The last is a goal.
std::vector<StateSpace::Id> selected_by_a_star(const StateSpace& space, const Guess& h) {
  std::vector<StateSpace::Id> selected;
  std::set<std::pair<double, StateSpace::Id>> fringe{{0, StateSpace::root}};
  while (selected.empty() || !space.is_goal(selected.back())) {
    selected.push_back(fringe.extract(fringe.begin()).value().second);
    for (const StateSpace::Id child : space[selected.back()].children)
      fringe.emplace(space[child].g + h(child), child);
  }
  return selected;
}

std::vector<Move> moves_of_a_star(const StateSpace& space, const Guess& h) {
  std::vector<Move> moves;
  const auto f = [&](StateSpace::Id id) { return as_number(space[id].g + h(id)); };
  for (const StateSpace::Id id : selected_by_a_star(space, h))
    moves.push_back(space.is_goal(id) ? return_of(space, id) : expansion_of(space, id, f));
  return moves;
}

std::optional<Fault> fault_of_guesses(const Evidence& evidence) {
  const auto& [assignment, trial, record, largest_trial, largest_record] = evidence;
  if (record.failure) return record.failure;
  for (StateSpace::Id id = 0; id < trial.space->states().size(); ++id) {
    const Value guess = id < record.items.size() ? record.items[id] : Value();
    if (guess.kind == Value::Kind::number && !std::isnan(guess.number)) continue;
    return Fault{"returns no number", "For " + as_state((*trial.space)[id].rows) + " it returns " +
                                          guess.text + ", where a number belongs."};
  }
  return std::nullopt;
}

int cost_to_come(const StateSpace& space, StateSpace::Id id) {
  return space[space[id].best_goal.value_or(id)].g - space[id].g;
}

/// Those on the way to the cheapest solution first, as they can keep A* from it. No guess is too
/// high for a state that leads to no solution.
std::vector<StateSpace::Id> overestimated(const StateSpace& space, const Record& record) {
  std::vector<StateSpace::Id> states;
  for (StateSpace::Id id = 0; id < space.states().size(); ++id) {
    if (space[id].best_goal && record.items[id].number > cost_to_come(space, id) + 1e-9)
      states.push_back(id);
  }
  std::stable_partition(states.begin(), states.end(), [&](StateSpace::Id id) {
    return id != StateSpace::root && space[id].best_goal == space[StateSpace::root].best_goal;
  });
  return states;
}

Fault overestimate_at(const StateSpace& space, const Record& record, StateSpace::Id id) {
  return {"overestimates", "For " + as_state(space[id].rows) + " it guesses " +
                               record.items[id].text + ", but the rest can be placed for " +
                               std::to_string(cost_to_come(space, id)) + ": " +
                               as_state(space[space[id].best_goal.value_or(id)].rows) + "."};
}

std::vector<Check> heuristic_checks(const Evidence& evidence) {
  if (const std::optional<Fault> fault = fault_of_guesses(evidence))
    return {{is_admissible, fault, false}, {saves_work, fault, false}};
  const StateSpace& space = *evidence.trial.space;
  std::vector<Check> checks{{is_admissible}, {saves_work}};
  if (const auto states = overestimated(space, evidence.record); !states.empty())
    checks[is_admissible].fault = overestimate_at(space, evidence.record, states.front());
  const std::size_t guided =
      selected_by_a_star(space, [&](auto id) { return evidence.record.items[id].number; }).size();
  const std::size_t blind = selected_by_a_star(space, [](auto /*id*/) { return 0; }).size();
  if (guided >= blind) {
    checks[saves_work].fault = {"saves no work", "With it, A* selects " + counted(guided, "state") +
                                                     ". Without any, it selects " +
                                                     with_commas(blind) + "."};
  }
  return checks;
}

Script heuristic_script(const Evidence& evidence) {
  const StateSpace& space = *evidence.trial.space;
  const Record& record = evidence.record;
  Script script = script_over(space);
  if (const std::optional<Fault> fault = fault_of_guesses(evidence)) {
    script.add_mistake({{}, fault->reason, fault->line});
    return script;
  }
  script.yours = moves_of_a_star(space, [&](auto id) { return record.items[id].number; });
  const std::vector<StateSpace::Id> states = overestimated(space, record);
  if (states.empty()) return script;
  script.right = moves_of_a_star(space, [&](auto id) { return space[id].h; });
  script.mistake = script.yours.size();
  for (const StateSpace::Id id : states) {
    const Position rest = position_of_rows(space[space[id].best_goal.value_or(id)].rows);
    script.yours.push_back({.board = position_of_rows(space[id].rows),
                            .sentence = overestimate_at(space, record, id).reason,
                            .is_aside = true,
                            .focus = {rest.begin() + space[id].depth(), rest.end()}});
  }
  return script;
}

}  // namespace

Judge heuristic_judge() {
  return {heuristic_trials, heuristic_checks, heuristic_script};
}

}  // namespace queens::detail::grading
