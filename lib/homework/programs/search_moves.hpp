#pragma once

#include <functional>
#include <string>

#include "homework/programs/state_space.hpp"
#include "homework/replays/script.hpp"

namespace queens::detail::grading {

/// An empty script whose tree is this space.
Script script_over(const StateSpace& space);

/// `priority` gives each successor its caption.
Move expansion_of(const StateSpace& space, StateSpace::Id id,
                  const std::function<std::string(StateSpace::Id)>& priority);

/// The last move of a search.
Move return_of(const StateSpace& space, std::optional<StateSpace::Id> goal);

}  // namespace queens::detail::grading
