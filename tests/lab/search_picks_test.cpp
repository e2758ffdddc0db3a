#include <gtest/gtest.h>

#include "support/random_search.hpp"
#include "support/runs.hpp"
#include "support/same_tree.hpp"

namespace queens::detail {
namespace {

plain::Settings small_search(int seed, Dice& dice) {
  plain::Settings settings =
      seed % 2 == 0 ? random_settings_with_costs(dice) : random_settings(dice);
  settings.max_generated = std::min<std::uint64_t>(settings.max_generated, 400);
  return settings;
}

std::string as_pick(std::uint64_t step, std::uint64_t id) {
  return std::to_string(step) + ":" + std::to_string(id) + ",";
}

TEST(SearchPicks, WhoeverPicksAsTheTextbookDoesGetsItsTrace) {
  for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
    Dice dice(seed);
    const plain::Settings settings = small_search(seed, dice);
    const std::string trace = plain::search(settings).trace;
    std::string picks = ",";
    for (const auto& [id, node] : PlainTree(trace, unlimited).nodes) {
      // The other steps are handed back.
      if (node.step > 0 && !dice.one_in(4)) picks += as_pick(node.step, id);
    }
    const std::string options = options_for(settings) + " --picks " + picks;
    EXPECT_TRUE(finished_search(options).trace(0, unlimited) == trace) << options;
  }
}

/// Picks any waiting node, of which only the first is the strategy's. Returns its id.
std::uint64_t pick_at_random(SearchRun& run, Dice& dice) {
  const std::vector<FringeEntry> fringe = run.inspector().fringe(unlimited);
  const std::uint64_t id = fringe[dice.below(fringe.size())].id;
  EXPECT_EQ(run.inspector().judge({static_cast<std::uint32_t>(id)}).kind,
            id == fringe[0].id ? PickVerdict::Kind::right : PickVerdict::Kind::wrong);
  return id;
}

TEST(SearchPicks, RandomPicksAreFollowedAndTheTreeWithThem) {
  for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
    Dice dice(seed);
    std::string options = options_for(small_search(seed, dice)) + " --picks ,";
    SearchRun run = start_search(options, History::kept);
    std::string trace;
    for (std::uint64_t step = 1; step <= 12 && !run.finished(); ++step) {
      const std::uint64_t id = pick_at_random(run, dice);
      run = start_search(options += as_pick(step, id), History::kept);
      const std::string longer(run.advance_traced({.steps = step}));
      ASSERT_TRUE(longer.starts_with(trace + "current state: " + std::to_string(id) + ":"))
          << options;
      trace = longer;
    }
    SCOPED_TRACE(options);
    run.advance();
    if (run.progress().steps == 0) continue;
    const std::uint64_t step = 1 + dice.below(run.progress().steps);
    const PlainTree tree(std::string(run.trace(0, unlimited)), step);
    run.inspector().move_to(step);
    expect_same_tree(run, tree, tree.current);
  }
}

TEST(SearchPicks, HandedBackDepthFirstSearchGoesOnBelowThePick) {
  SearchRun run = finished_search("--strategy dfs -n 4 --picks 4:3");
  EXPECT_EQ(run.solutions(), (std::vector<std::vector<int>>{{1, 3, 0, 2}}));
  EXPECT_EQ(run.progress().steps, 7U);
}

TEST(SearchPicks, AWrongOneIsToldItsRuleAndAnImpossibleOneIsRefused) {
  const auto reason = [](const std::string& options, std::uint64_t steps, std::uint32_t id) {
    SearchRun run = start_search(options, History::kept);
    run.advance({.steps = steps});
    return run.inspector().judge({id}).reason;
  };
  EXPECT_TRUE(mentions(reason("", 1, 2), "selects the oldest"));
  EXPECT_TRUE(mentions(reason("--strategy dfs", 2, 2), "a deeper node"));
  const std::string ucs = "--strategy ucs --costs 3111/1111/1111/2111";
  EXPECT_TRUE(mentions(reason(ucs, 1, 1), "g = 3, and another has 1"));
  EXPECT_TRUE(mentions(reason(ucs, 1, 3), "so has an older node"));
  for (const auto& [picks, cause] : {std::pair{"2:5", "not been generated"},
                                     {"2:1,3:1", "step 3. Node 1 has left"},
                                     {"99:1", "over after 16"},
                                     {"2:1-2", "id alone"},
                                     {"2:1,2:2", "each step once"},
                                     {"2", "a colon"},
                                     {"2:x", "\"2:x\""},
                                     {"2-1", "a colon"},
                                     {"100001:1", "100,000"},
                                     {"2:99999999999", "a colon"}}) {
    EXPECT_TRUE(mentions(SearchRun::start({{"n", "4"}, {"picks", picks}}).error().message, cause));
  }
}

}  // namespace
}  // namespace queens::detail
