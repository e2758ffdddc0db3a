#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <string>

#include "classic_count.hpp"
#include "queens/count/count_run.hpp"

namespace {

void count_classic(benchmark::State& state) {
  while (state.KeepRunning())
    state.counters["total"] = classic_count(static_cast<unsigned>(state.range(0)));
}

/// It does nothing for a target that the processor lacks.
void count_with(benchmark::State& state, std::int64_t target) {
  const bool is_supported = (hwy::SupportedTargets() & target) != 0;
  hwy::SetSupportedTargetsForTest(is_supported ? target : 0);
  while (state.KeepRunning()) {
    if (!is_supported) continue;
    auto run = queens::CountRun::start({{"n", std::to_string(state.range(0))}});
    run->advance();
    state.counters["total"] = static_cast<double>(run->summary().counts.total);
    state.counters["unique"] = static_cast<double>(run->summary().counts.unique);
    state.SetLabel(std::string(run->summary().kernel));
  }
  hwy::SetSupportedTargetsForTest(0);
}

BENCHMARK(count_classic)->Arg(16)->Arg(17)->Iterations(1);
BENCHMARK_CAPTURE(count_with, vbmi2, HWY_AVX3_DL)->Arg(16)->Arg(17)->Iterations(1);
BENCHMARK_CAPTURE(count_with, avx512, HWY_AVX3)->Arg(16)->Arg(17)->Iterations(1);
BENCHMARK_CAPTURE(count_with, avx2, HWY_AVX2)->Arg(16)->Arg(17)->Iterations(1);
BENCHMARK_CAPTURE(count_with, sse4, HWY_SSE4)->Arg(16)->Arg(17)->Iterations(1);
BENCHMARK_CAPTURE(count_with, neon, HWY_NEON)->Arg(16)->Arg(17)->Iterations(1);

}  // namespace
