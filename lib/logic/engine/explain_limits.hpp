#pragma once

#include <string>
#include <string_view>

#include "logic/engine/machine.hpp"

namespace queens::logic {

/// For a machine that has raised `resource_error(What)`.
std::string explain_limit(Machine& machine, std::string_view what);

}  // namespace queens::logic
