#include <gtest/gtest.h>

#include <string>

#include "count/job_counter.hpp"
#include "support/counting.hpp"
#include "support/dice.hpp"

namespace {

using queens::CountRun;
using queens::SolutionCounts;

TEST(Count, EveryTechniqueGivesThePublishedCounts) {
  for (const std::string technique : {"plain", "bit-sets", "symmetry", "vectors"}) {
    for (std::size_t n = 1; n <= (technique == "plain" ? 11 : 13); ++n) {
      const auto summary = counted("--technique " + technique + " -n " + std::to_string(n));
      EXPECT_EQ(summary.counts, known_counts[n - 1]) << technique << n;
      EXPECT_EQ(summary.published, known_counts[n - 1]);
    }
  }
}

TEST(Count, ShardsAddUpAlsoWhenThereAreMoreThanJobs) {
  for (const std::size_t n : {1U, 3U, 8U, 12U}) {
    for (const int shards : {1, 2, 7, 100}) {
      SolutionCounts sum;
      for (int shard = 1; shard <= shards; ++shard) {
        const auto part = counted("-n " + std::to_string(n) + " --shard " + std::to_string(shard) +
                                  "/" + std::to_string(shards));
        sum = {sum.total + part.counts.total, sum.unique + part.counts.unique};
        EXPECT_EQ(part.published.has_value(), shards == 1);
      }
      EXPECT_EQ(sum, known_counts[n - 1]) << n << " in " << shards;
    }
  }
}

// Saved results of version 1 rely on this.
TEST(Count, TheShardsNeverChange) {
  EXPECT_EQ(counted("-n 12 --shard 3/8").counts, (SolutionCounts{1688, 213}));
  EXPECT_EQ(counted("-n 19 --shard 5/1000000").counts, (SolutionCounts{242008, 30251}));
}

TEST(Count, NeitherSlicesNorTheSharingOfJobsChangeTheResult) {
  Dice dice(1);
  std::array<CountRun, 2> runs{*CountRun::start({{"n", "13"}}), *CountRun::start({{"n", "13"}})};
  for (std::uint64_t next = 0; next < runs[0].jobs();) {
    CountRun& run = runs[dice.below(2)];
    const std::uint64_t count = dice.below(40);
    run.assign(next, count);
    next += count;
    while (!run.finished()) run.advance({.work = 1 + dice.below(3000), .steps = 1 + dice.below(5)});
  }
  EXPECT_EQ(runs[0].summary().counts.total + runs[1].summary().counts.total, 73'712U);
  EXPECT_EQ(runs[0].summary().counts.unique + runs[1].summary().counts.unique, 9233U);
}

// Only boards from 17 on are split into pieces, unless the kernel is made to take fewer rows.
TEST(Count, SplittingAJobIntoPiecesKeepsItsCountsAndItsShare) {
  using namespace queens::detail;
  JobCounter counter(12, {"small", count_completions, 5}, true);
  SolutionCounts sum;
  for (const Border job : list_jobs(12)) {
    for (counter.begin(job); !counter.finished();) counter.step();
    sum = {sum.total + counter.counts().total, sum.unique + counter.counts().unique};
    EXPECT_NEAR(counter.share_done(), 1, 1e-9);
  }
  EXPECT_EQ(sum, known_counts[11]);
}

TEST(Count, TheLargestBoardShowsProgressWithinItsFirstJob) {
  auto run = CountRun::start({{"n", "27"}});
  run->advance({.work = 1U << 20U});
  EXPECT_GT(run->summary().jobs_done, 0);
  EXPECT_LT(run->summary().jobs_done, 0.01);
}

TEST(Count, RefusesWhatIsNoSizeOrShard) {
  for (const char* const n : {"0", "28"}) EXPECT_EQ(CountRun::start({{"n", n}}).error().place, "n");
  for (const char* const shard :
       {"0/4", "5/4", "1/0", "3", "1/", "/2", "1/2/3", "a/b", "-1/2", "1/1000001"}) {
    EXPECT_EQ(CountRun::start({{"shard", shard}}).error().place, "shard") << shard;
  }
}

}  // namespace
