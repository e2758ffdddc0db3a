#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens {

/// A value with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct ExperimentSummary {
  std::uint64_t runs = 0;  ///< Those that have ended.
  std::uint64_t successes = 0;
  std::optional<Estimate> success_rate;  ///< From 0 to 1, with Wilson's interval.
  /// Means, with Student's interval. Each takes two runs of its kind.
  std::optional<Estimate> steps_when_solved;
  std::optional<Estimate> steps_when_unsolved;
};

/// As many runs as the setting `runs` says, with the seeds from `seed` on.
class Experiment {
 public:
  /// It takes the settings of a `SolveRun`.
  static Result<Experiment> start(const SettingTexts& settings, MemoryAllowance memory = {});

  Experiment(Experiment&& other) noexcept;
  Experiment& operator=(Experiment&& other) noexcept;
  ~Experiment();

  /// A step is one whole run.
  void advance(Budget budget = {});
  bool finished() const;
  const SettingValues& settings() const;
  ExperimentSummary summary() const;

 private:
  struct Body;
  explicit Experiment(std::unique_ptr<Body> body);

  std::unique_ptr<Body> body_;
};

}  // namespace queens
