#pragma once

#include <cstdint>
#include <string>

#include "logic/engine/machine.hpp"

namespace queens::detail {

/// The machine's stacks at the Call of a goal, and the clause that it was resolved with, if any.
struct Resolution {
  std::uint32_t trail = 0;
  std::uint32_t frame = 0;
  std::uint32_t clause = logic::nowhere;
};

/// Such as "S = [1|T], X = 1": what has been bound since, of the goal's variables and then of the
/// clause's. The machine must stand at the next Call or answer of that branch.
std::string describe_unifier(logic::Machine& machine, Resolution resolution);

}  // namespace queens::detail
