#include <gtest/gtest.h>

#include <string>

#include "lab/search/search_inspector.hpp"
#include "support/runs.hpp"

namespace queens {
namespace {

/// A bar marks each line that the step went through, and an arrow its last.
std::string listing(const std::string& options, std::uint64_t step) {
  SearchRun run = finished_search(options);
  std::string text = "\n";
  for (const detail::PseudocodeLine& line : run.inspector().pseudocode(step)) {
    const char mark = line.ran ? '|' : ' ';
    text += line.ran_last ? '>' : mark;
    text += std::string(static_cast<std::size_t>(1 + 2 * line.indent), ' ') + line.text + "\n";
  }
  return text;
}

TEST(Pseudocode, UniformCostGraphSearchShowsItsRuleForReopening) {
  EXPECT_EQ(listing("--strategy ucs --formulation any-square --graph -n 2", 3), R"(
  fringe ← a priority queue with the empty board
  reached ← just that state
| while the fringe is not empty
|   node ← the cheapest in the fringe
|   if node is a goal
      return it
|   for each successor of node
|     if it was reached at no higher g, drop it
|     mark it as reached; drop a dearer path
>     add it, by its path cost
  return failure
)");
}

TEST(Pseudocode, AStepThatEndsAPassGoesOnToTheNextFringe) {
  EXPECT_EQ(listing("--strategy ids --dfs-next last --goal-test generation -n 4", 1), R"(
| for limit ← 0, 1, 2, …
>   fringe ← a stack with the empty board
|   while the fringe is not empty
|     node ← the top of the fringe
|     if node is at the limit
|       cut it off
      for each successor of node
        push it, the last on top
        if it is a goal, return it
    if nothing was cut off, stop
  if a node was cut off, return cutoff
  return failure
)");
}

TEST(Pseudocode, TheLastStepEndsOnTheLineThatGivesTheStatus) {
  EXPECT_TRUE(mentions(listing("-n 4", unlimited), ">     return it\n"));
  EXPECT_TRUE(mentions(listing("-n 3", unlimited), "> return failure"));
  EXPECT_TRUE(mentions(listing("-n 4 --all", unlimited), "> return the solutions"));
  EXPECT_TRUE(
      mentions(listing("--strategy dfs --depth-limit 2", unlimited), "> if a node was cut"));
  EXPECT_TRUE(mentions(listing("--max-generated 5", unlimited), ">     give up"));
  EXPECT_TRUE(mentions(listing("--strategy astar -n 4", 0),
                       "> fringe ← a priority queue with the initial"));
}

}  // namespace
}  // namespace queens
