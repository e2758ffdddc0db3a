#include <benchmark/benchmark.h>
#include <malloc.h>

#include <string>

#include "heap_meter.hpp"
#include "queens/problems/search_run.hpp"
#include "textbook_search.hpp"

namespace {

constexpr int board = 12;

/// Every round gets its memory from the system, as a command or a new WebAssembly instance does.
bool next_round(benchmark::State& state) {
  if (!state.KeepRunning()) return false;
  state.PauseTiming();
  malloc_trim(0);
  state.ResumeTiming();
  return true;
}

void check(benchmark::State& state, textbook::Tally tally) {
  if (tally.generated != 856'189 || tally.solutions != 14'200) state.SkipWithError("wrong counts");
}

queens::SearchRun start(const char* strategy, int n = board, const char* listed = "10000") {
  return *queens::SearchRun::start(
      {{"strategy", strategy}, {"n", std::to_string(n)}, {"all", ""}, {"max-solutions", listed}});
}

textbook::Tally tally_of(queens::SearchRun& run) {
  const auto counts = run.summary().counts;
  return {counts.generated, counts.solutions};
}

void baseline(benchmark::State& state, bool depth_first) {
  while (next_round(state)) check(state, textbook::all_solutions(board, depth_first));
}

void bare_masks(benchmark::State& state) {
  while (next_round(state)) {
    textbook::Tally tally;
    std::uint32_t every_row = (1U << board) - 1;
    benchmark::DoNotOptimize(every_row);
    textbook::bare_masks(every_row, 0, 0, 0, tally);
    check(state, tally);
  }
}

void untraced(benchmark::State& state, const char* strategy) {
  while (next_round(state)) {
    auto run = start(strategy);
    run.advance();
    check(state, tally_of(run));
  }
}

void traced(benchmark::State& state, const char* strategy) {
  while (next_round(state)) {
    auto run = start(strategy);
    while (!run.finished()) benchmark::DoNotOptimize(run.advance_traced({.work = 2048}).back());
    check(state, tally_of(run));
  }
}

void memory(benchmark::State& state, const char* strategy, int n, const char* listed) {
  while (next_round(state)) {
    const HeapMeter meter;
    auto run = start(strategy, n, listed);
    run.advance();
    state.counters["peak_bytes"] = static_cast<double>(HeapMeter::peak_bytes());
    state.counters["generated"] = static_cast<double>(tally_of(run).generated);
  }
}

BENCHMARK_CAPTURE(baseline, bfs, false);
BENCHMARK_CAPTURE(baseline, dfs, true);
BENCHMARK(bare_masks);
BENCHMARK_CAPTURE(untraced, bfs, "bfs");
BENCHMARK_CAPTURE(untraced, dfs, "dfs");
BENCHMARK_CAPTURE(traced, bfs, "bfs");
BENCHMARK_CAPTURE(traced, dfs, "dfs");
BENCHMARK_CAPTURE(memory, bfs, "bfs", board, "10000")->Iterations(1);
BENCHMARK_CAPTURE(memory, dfs_small, "dfs", 10, "1")->Iterations(1);
BENCHMARK_CAPTURE(memory, dfs_large, "dfs", 13, "1")->Iterations(1);

}  // namespace
