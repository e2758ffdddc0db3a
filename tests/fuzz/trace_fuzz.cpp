// Any bytes get a report or a refusal, and the same one however they are cut into pieces.
#include <array>
#include <cstdlib>
#include <string>

#include "queens/homework/detail/trace_check.hpp"

namespace {

std::string outcome(const queens::SettingTexts& settings, std::string_view text,
                    std::size_t piece) {
  auto check = queens::detail::TraceCheck::start(settings);
  for (std::size_t at = 0; at < text.size(); at += piece) check->read(text.substr(at, piece));
  const auto report = check->finish();
  return report ? report->explanation : report.error().message;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::array<queens::SettingTexts, 4> searches{{
      {},
      {{"strategy", "ids"}, {"n", "4"}, {"max-generated", "12"}},
      {{"strategy", "astar"}, {"n", "4"}, {"graph", ""}},
      {{"formulation", "any-square"}, {"n", "3"}, {"graph", ""}, {"goal-test", "generation"}},
  }};
  const queens::SettingTexts& settings = searches[size % searches.size()];
  if (outcome(settings, {data, size}, 1) != outcome(settings, {data, size}, 4096)) std::abort();
  return 0;
}
