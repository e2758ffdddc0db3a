#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

/// A student's own choices are a setting like any other. So a run stays a pure function of its
/// settings: to undo a pick is to leave it out, and every step without one is the algorithm's.
namespace queens::detail {

/// Checking a pick takes a run up to its step.
inline constexpr std::uint64_t last_step_to_pick = 100'000;

/// A node's id. Or two numbers: a column and a row, or the two columns of an arc.
struct Pick {
  std::uint32_t first = 0;
  std::optional<std::uint32_t> second{};

  bool operator==(const Pick&) const = default;
};

/// By step, from 1.
using Picks = std::map<std::uint64_t, Pick>;

/// What the algorithm makes of a pick for its next step.
struct PickVerdict {
  enum class Kind {
    right,       ///< It could have made this one itself.
    wrong,       ///< It would not, but the run can go on that way.
    impossible,  ///< No run can.
  };

  Kind kind = Kind::right;
  std::string reason{};  ///< The rule that it breaks.
};

Setting picks_setting(std::string_view help);

/// From "2:3,3:9", or "1:0-7,2:1-4".
Result<Picks> read_picks(std::string_view text);

/// The refusal of the first impossible pick. `judge_at(step, pick)` takes a run to just before that
/// step, and is called in their order.
std::optional<Error> impossible_pick(const Picks& picks, const auto& judge_at) {
  for (const auto& [step, pick] : picks) {
    const PickVerdict verdict = judge_at(step, pick);
    if (verdict.kind != PickVerdict::Kind::impossible) continue;
    return Error{"bad-value", "picks",
                 "picks does not fit step " + std::to_string(step) + ". " + verdict.reason};
  }
  return std::nullopt;
}

/// Why nothing can be picked after this many steps, if that is so.
std::optional<PickVerdict> no_more_picks(std::uint64_t steps, bool is_over);

}  // namespace queens::detail
