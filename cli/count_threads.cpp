#include "count_threads.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <future>
#include <vector>

namespace queens::cli {
namespace {

struct Shared {
  std::atomic<std::uint64_t> next_job = 0;
  std::atomic<bool> stopped = false;
};

CountSummary take_jobs(const SettingTexts& settings, Shared& shared,
                       std::atomic<double>& jobs_done) {
  CountRun run = *CountRun::start(settings);
  for (std::uint64_t job = 0; !shared.stopped && (job = shared.next_job++) < run.jobs();) {
    run.assign(job, 1);
    while (!run.finished() && !shared.stopped) {
      run.advance({.work = 1U << 16U});
      jobs_done = run.summary().jobs_done;
    }
  }
  return run.summary();
}

}  // namespace

CountSummary count_in_threads(const SettingTexts& settings, std::uint64_t threads,
                              const std::function<bool(double jobs_done)>& go_on) {
  Shared shared;
  std::vector<std::atomic<double>> progress(static_cast<std::size_t>(threads));
  std::vector<std::future<CountSummary>> parts;
  CountSummary whole;
  try {
    for (std::atomic<double>& jobs_done : progress) {
      parts.push_back(std::async(std::launch::async, take_jobs, std::cref(settings),
                                 std::ref(shared), std::ref(jobs_done)));
    }
    for (std::future<CountSummary>& future : parts) {
      while (future.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
        double done = 0;
        for (const std::atomic<double>& jobs_done : progress) done += jobs_done;
        if (!go_on(done)) shared.stopped = true;
      }
      const CountSummary part = future.get();
      whole = {{whole.counts.total + part.counts.total, whole.counts.unique + part.counts.unique},
               whole.jobs_done + std::floor(part.jobs_done),
               part.kernel,
               part.published};
    }
  } catch (...) {
    shared.stopped = true;  // Or the futures would wait for the whole count.
    throw;
  }
  return whole;
}

}  // namespace queens::cli
