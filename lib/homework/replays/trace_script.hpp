#pragma once

#include <optional>
#include <string_view>

#include "homework/replays/script.hpp"
#include "queens/run/settings.hpp"

namespace queens::detail::grading {

/// The search that a trace tells of, as the checker reads it. Nothing, if it is not understood.
/// Each move has its line of the trace.
std::optional<Script> script_of_trace(std::string_view trace, const SettingTexts& settings);

}  // namespace queens::detail::grading
