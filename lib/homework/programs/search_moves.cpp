#include "homework/programs/search_moves.hpp"

#include "base/words.hpp"

namespace queens::detail::grading {

Script script_over(const StateSpace& space) {
  Script script{.n = space.n(), .costs = space.costs(), .has_tree = true};
  for (StateSpace::Id id = 0; id < space.states().size(); ++id)
    script.outline.push_back(expansion_of(space, id, [](StateSpace::Id) { return ""; }));
  return script;
}

Move expansion_of(const StateSpace& space, StateSpace::Id id,
                  const std::function<std::string(StateSpace::Id)>& priority) {
  const auto& [rows, parent, children, g, h, best_goal] = space[id];
  const std::string own = priority(id);
  Move move{
      .board = position_of_rows(rows),
      .sentence = "It expands " + as_state(rows) +
                  (own.empty() ? "" : ", whose priority is " + own) + ". " +
                  (children.empty() ? "That is a dead end."
                                    : "That has " + counted(children.size(), "successor") + ".")};
  for (const StateSpace::Id child : children)
    move.successors.push_back({position_of_rows(space[child].rows), priority(child)});
  return move;
}

Move return_of(const StateSpace& space, std::optional<StateSpace::Id> goal) {
  if (!goal)
    return {.board = {}, .sentence = "It returns None: there is no solution.", .is_aside = true};
  const StateSpace::State& state = space[*goal];
  return {
      .board = position_of_rows(state.rows),
      .sentence = "It returns the solution " + as_state(state.rows) +
                  (space.costs().empty() ? "." : ", which costs " + std::to_string(state.g) + ".")};
}

}  // namespace queens::detail::grading
