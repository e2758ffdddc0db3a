#include "replay/picks.hpp"

#include <limits>
#include <vector>

#include "base/words.hpp"

namespace queens::detail {

Setting picks_setting(std::string_view help) {
  return {.name = "picks", .label = "Your picks", .help = help, .kind = Setting::Kind::text};
}

Result<Picks> read_picks(std::string_view text) {
  Picks picks;
  for (const std::string_view entry : split(text, ", \t\r\n")) {
    std::vector<std::uint32_t> numbers;
    std::string spelling;
    for (const std::string_view digits : split(entry, ":-")) {
      const auto number = read_integer(digits);
      if (!number || *number > std::numeric_limits<std::uint32_t>::max()) break;
      if (!numbers.empty()) spelling += numbers.size() == 1 ? ':' : '-';
      spelling += digits;
      numbers.push_back(static_cast<std::uint32_t>(*number));
    }
    std::string expected;
    if (spelling != entry || numbers.size() < 2 || numbers.size() > 3) {
      expected = "a step, a colon and what is picked in it, such as 2:3 or 2:1-4";
    } else if (numbers[0] < 1 || numbers[0] > last_step_to_pick) {
      expected = "steps from 1 to " + with_commas(last_step_to_pick);
    } else if (picks.contains(numbers[0])) {
      expected = "each step once";
    }
    if (!expected.empty()) {
      return Error{"bad-value", "picks",
                   "picks takes " + expected + ", not " + in_quotes(entry) + "."};
    }
    picks[numbers[0]] = {numbers[1], numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt};
  }
  return picks;
}

std::optional<PickVerdict> no_more_picks(std::uint64_t steps, bool is_over) {
  if (!is_over && steps < last_step_to_pick) return std::nullopt;
  return PickVerdict{
      PickVerdict::Kind::impossible,
      is_over ? "The search is over after " + counted(steps, "step") + "."
              : "Only the first " + with_commas(last_step_to_pick) + " steps can be picked."};
}

}  // namespace queens::detail
