#pragma once

#include <cstdint>
#include <limits>

namespace queens {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// How far one call of `advance` may go: it returns when either allowance is spent. A run's
/// results never depend on how it is cut into budgets.
struct Budget {
  std::uint64_t work = unlimited;   ///< Roughly proportional to time. Use it to stay responsive.
  std::uint64_t steps = unlimited;  ///< Exact. Use it to animate.
};

/// How far a run has come.
struct Progress {
  std::uint64_t steps = 0;
  std::uint64_t lines = 0;  ///< Of the trace, whether or not anyone wrote them down.
  std::uint64_t work = 0;

  bool operator==(const Progress&) const = default;
};

/// Whether a run keeps marks, a few megabytes at most, so that it can revisit its past quickly.
/// Without them it replays from the start.
enum class History { none, kept };

namespace detail {

/// The value of a counter at which an allowance is spent.
constexpr std::uint64_t spent_at(std::uint64_t now, std::uint64_t allowance) {
  return allowance > unlimited - now ? unlimited : now + allowance;
}

}  // namespace detail
}  // namespace queens
