#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board/position.hpp"
#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens {

/// Every setting of constraint and local search.
std::vector<Setting> solve_settings(MemoryAllowance memory = {});

enum class SolveStatus {
  running,
  solved,
  impossible,     ///< Proved, which only constraint search can do.
  local_optimum,  ///< No answer, and no proof that there is none.
  limit,          ///< Likewise, at `max-steps`.
  stopped,
};

/// As the command and the JavaScript API spell it.
std::string_view name_of(SolveStatus status);

/// See docs/students/solve.md for what each counts. Those that a method does not have stay 0.
struct SolveCounts {
  std::uint64_t steps = 0;
  std::uint64_t solutions = 0;
  std::uint64_t assignments = 0;
  std::uint64_t checks = 0;
  std::uint64_t backtracks = 0;
  std::uint64_t sideways = 0;
  std::uint64_t restarts = 0;
  std::uint64_t revisions = 0;

  bool operator==(const SolveCounts&) const = default;
};

struct SolveSummary {
  SolveStatus status = SolveStatus::running;
  SolveCounts counts;
  std::optional<std::uint64_t> cost;  ///< In local search: the attacking pairs of its best board.
  std::string explanation;
};

/// One step, as a lecturer would show it. A board larger than 32 gets no marks.
struct SolveFrame {
  /// In local search, the cost after moving this column's queen here. In constraint search, the
  /// column of the queen that removed this square from its domain.
  struct Number {
    Square square;
    std::uint64_t value = 0;
    /// In local search, no move is cheaper. In constraint search, the queen does not attack the
    /// square: arc consistency has removed it.
    bool special = false;
  };

  /// A board of a beam or a population.
  struct Member {
    std::vector<int> rows;
    std::uint64_t cost = 0;
    std::uint64_t fitness = 0;  ///< The pairs that do not attack each other.
    std::vector<int> parents;   ///< Among `earlier`. The first gives the columns before `cut`.
    int cut = 0;
    std::optional<int> changed;  ///< The column that has mutated or moved.
  };

  struct Sample {
    std::uint64_t step = 0;
    std::uint64_t cost = 0;
  };

  std::uint64_t step = 0;
  BoardMarks board;
  Position focus;  ///< The squares that this step is about.
  std::vector<Number> numbers;
  std::vector<Member> members;
  std::vector<Member> earlier;  ///< The members before this step.
  std::vector<Sample> costs;    ///< So far. Of a long run, at most 1,025 evenly spaced ones.
  std::string sentence;
};

namespace detail {
class SolveInspector;
class SolveRunBody;
}  // namespace detail

/// Constraint or local search for N queens, run in slices by a caller who holds the clock.
class SolveRun {
 public:
  /// For example `SolveRun::start({{"method", "min-conflicts"}, {"n", "1000000"}})`. It is the
  /// first run of its settings, whatever `runs` says.
  static Result<SolveRun> start(const SettingTexts& settings = {}, History history = History::none,
                                MemoryAllowance memory = {});

  SolveRun(SolveRun&& other) noexcept;
  SolveRun& operator=(SolveRun&& other) noexcept;
  ~SolveRun();

  void advance(Budget budget = {});
  void stop();

  bool finished() const;
  Progress progress() const;
  const SettingValues& settings() const;
  SolveSummary summary();
  /// The first 10,000, each as its rows from 0.
  std::vector<std::vector<int>> solutions(std::uint64_t first = 0, std::uint64_t count = unlimited);
  /// The board as it stands, with -1 for a column without a queen.
  std::vector<int> rows();
  /// It looks into the past, and leaves the run where it is.
  SolveFrame frame(std::uint64_t step);

  /// For the page, and for the command's trace. Like all of `detail`, it may change.
  detail::SolveInspector& inspector();

 private:
  explicit SolveRun(std::unique_ptr<detail::SolveRunBody> body);

  std::unique_ptr<detail::SolveRunBody> body_;
};

}  // namespace queens
