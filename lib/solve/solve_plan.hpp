#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "queens/board/position.hpp"
#include "queens/run/settings.hpp"
#include "replay/picks.hpp"
#include "solve/methods.hpp"

namespace queens::detail {

/// In the order of the setting's choices.
enum class ValueOrder { descending, ascending, middle_out };

/// A row for each column.
using Rows = std::vector<std::uint32_t>;

/// The checked settings of a run, in the types that the solvers take.
struct SolvePlan {
  SettingValues values;
  const MethodRow* method = nullptr;
  std::uint32_t n = 0;
  std::uint64_t max_steps = 0;
  std::uint64_t seed = 0;
  ValueOrder order = ValueOrder::descending;
  Position given;
  std::vector<Rows> starts;
  Picks picks;
  /// The column that is picked next on each of these boards, with -1 for a column without a queen.
  std::map<std::vector<int>, std::uint32_t> picked_columns;
  int base = 0;        ///< What words and trace count rows and columns from.
  int typed_base = 0;  ///< What `given` or `start` does.

  std::uint32_t number(std::string_view name) const {
    return static_cast<std::uint32_t>(values.integer(name).value_or(0));
  }
};

Result<SolvePlan> plan_solve(const SettingTexts& settings, MemoryAllowance memory);

}  // namespace queens::detail
