#pragma once

#include <cstdint>
#include <functional>

#include "queens/count/count_run.hpp"

namespace queens::cli {

/// Shares a count's jobs among threads, each of which takes the next when it is free. Ten times a
/// second, `go_on` is told how many are done, and may end the count. The settings must be valid.
CountSummary count_in_threads(const SettingTexts& settings, std::uint64_t threads,
                              const std::function<bool(double jobs_done)>& go_on);

}  // namespace queens::cli
