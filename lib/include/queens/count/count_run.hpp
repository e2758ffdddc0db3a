#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens {

/// Every setting of a count.
std::vector<Setting> count_settings();

struct SolutionCounts {
  std::uint64_t total = 0;
  std::uint64_t unique = 0;  ///< Turned and mirrored copies count as one.

  bool operator==(const SolutionCounts&) const = default;
};

struct CountSummary {
  SolutionCounts counts;    ///< Of the jobs that are done.
  double jobs_done = 0;     ///< With an estimated share of the job in hand.
  std::string_view kernel;  ///< Such as "AVX2", or "scalar".
  /// From the literature, to check a whole count by. A shard has none.
  std::optional<SolutionCounts> published;
};

/// Counts the solutions of N queens, in slices, by a caller who holds the clock. The work is a list
/// of independent jobs. For several threads, start a run in each, and assign each job to one.
class CountRun {
 public:
  /// For example `CountRun::start({{"n", "16"}, {"shard", "3/8"}})`. It has all its jobs to do.
  static Result<CountRun> start(const SettingTexts& settings = {});

  CountRun(CountRun&& other) noexcept;
  CountRun& operator=(CountRun&& other) noexcept;
  ~CountRun();

  /// How many its shard has.
  std::uint64_t jobs() const;
  /// These, counted from 0, replace the jobs that it has not begun. Its counts go on.
  void assign(std::uint64_t first, std::uint64_t count);

  /// A step is a job. Any work at all may take some tens of milliseconds.
  void advance(Budget budget = {});
  bool finished() const;
  const SettingValues& settings() const;
  CountSummary summary() const;

 private:
  struct Body;
  explicit CountRun(std::unique_ptr<Body> body);

  std::unique_ptr<Body> body_;
};

}  // namespace queens
