// Any program must run, be described and be traced without harm, and tracing must change nothing.
#include <cstdlib>

#include "lab/prolog/prolog_inspector.hpp"
#include "queens/problems/prolog_run.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const queens::SettingTexts settings{
      {"all", ""}, {"max-inferences", "600"}, {"max-memory", "1"}, {"input", "4. a"}};
  const std::string_view program(data, size);
  auto quick = *queens::PrologRun::start(program, settings);
  quick.advance();
  const queens::PrologSummary summary = quick.summary();
  if (summary.status == queens::logic::Status::unreadable) return 0;

  auto watched = *queens::PrologRun::start(program, settings);
  for (std::uint64_t steps = 1; !watched.finished(); ++steps) {
    watched.advance_traced({.steps = steps});
    watched.inspector().scene(queens::unlimited);
  }
  watched.inspector().tree(std::nullopt);
  if (watched.frame(queens::unlimited).sentence != quick.frame(queens::unlimited).sentence)
    std::abort();
  if (watched.summary().counts != summary.counts || watched.output() != quick.output() ||
      watched.summary().explanation != summary.explanation) {
    std::abort();
  }
  return 0;
}
