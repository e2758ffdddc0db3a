#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <bit>
#include <set>
#include <string>

#include "count/jobs.hpp"
#include "count/vector_kernel.hpp"
#include "support/counting.hpp"
#include "support/dice.hpp"

namespace {

using namespace queens::detail;

/// Calls `test` once for each kernel that this processor can run.
void for_each_kernel(const auto& test) {
  std::set<std::string_view> tried;
  for (auto left = static_cast<std::uint64_t>(hwy::SupportedTargets()); left != 0;
       left &= left - 1) {
    hwy::SetSupportedTargetsForTest(static_cast<std::int64_t>(left));
    hwy::GetChosenTarget().Update(static_cast<std::int64_t>(left));
    const Kernel kernel = vector_kernel();
    SCOPED_TRACE(kernel.name);
    if (tried.insert(kernel.name).second) test(kernel);
  }
  hwy::SetSupportedTargetsForTest(0);
  std::string names;
  for (const std::string_view name : tried) names.append(name).append(" ");
  testing::Test::RecordProperty("kernels", names);
  EXPECT_GE(tried.size(), 2U) << names;
}

TEST(CountTargets, EachGivesThePublishedCounts) {
  for_each_kernel([](const Kernel& kernel) {
    for (std::size_t n = 1; n <= known_counts.size(); ++n) {
      const auto summary = counted("-n " + std::to_string(n));
      EXPECT_EQ(summary.counts, known_counts[n - 1]) << n;
      EXPECT_EQ(summary.kernel, kernel.name);
    }
  });
}

/// Tries every row of every empty column against every queen.
std::uint64_t plain_completions(queens::Position& queens, int n, int column = 0) {
  if (column == n) return 1;
  const auto is_taken = [&](queens::Square queen) { return queen.column == column; };
  if (std::any_of(queens.begin(), queens.end(), is_taken))
    return plain_completions(queens, n, column + 1);
  std::uint64_t ways = 0;
  for (int row = 0; row < n; ++row) {
    const auto attacks = [&](queens::Square queen) {
      return queen.row == row || std::abs(queen.row - row) == std::abs(queen.column - column);
    };
    if (std::any_of(queens.begin(), queens.end(), attacks)) continue;
    queens.push_back({column, row});
    ways += plain_completions(queens, n, column + 1);
    queens.pop_back();
  }
  return ways;
}

// A whole count that needs the wide lanes takes minutes, so they are tested on parts of boards.
TEST(CountTargets, EachCompletesLargeBoardsAsAPlainSearchDoes) {
  std::uint64_t found = 0;
  for (int seed = 0; seed < 39; ++seed) {
    Dice dice(seed);
    const int n = 15 + seed % 13;
    const std::vector<Border> jobs = list_jobs(n);
    queens::Position queens = queens_of(jobs[dice.below(jobs.size())], n);
    OpenRows open(queens, n);
    for (int tries = 0; open.size > (n > 20 ? 13U : 11U) && tries < 9999; ++tries) {
      const queens::Square queen{dice.between(1, n - 2), dice.between(1, n - 2)};
      if (open.place(queen)) queens.push_back(queen);
    }
    const std::uint64_t ways = plain_completions(queens, n);
    for_each_kernel([&](const Kernel& kernel) { EXPECT_EQ(kernel.count(open), ways) << seed; });
    found += ways;
  }
  EXPECT_GT(found, 1000U);
}

}  // namespace
