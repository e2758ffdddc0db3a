// The judge, on events that a plain search in C++ sends in Python's place.
#include "homework/programs/grading.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <random>

#include "homework/replays/replay.hpp"
#include "support/files.hpp"
#include "textbook/queens.hpp"

namespace {

using queens::SettingTexts;
using namespace queens::detail::grading;

std::shared_ptr<const Task> task_for(const SettingTexts& settings) {
  return std::make_shared<const Task>(*Task::set(settings, true));
}

std::string spelt(const Rows& rows) {
  std::string text;
  for (const int row : rows) text.append(" ").append(std::to_string(row));
  return text;
}

/// It shares nothing with the judge but the table of costs, and breaks ties by chance.
class AnyTieSearch {
 public:
  AnyTieSearch(std::string strategy, const Trial& trial, std::mt19937& chance)
      : strategy_(std::move(strategy)),
        costs_(trial.space->costs()),
        problem_{trial.n},
        chance_(chance) {}

  std::string events() {
    for (int limit = strategy_ == "ids" ? 0 : problem_.n; limit <= problem_.n; ++limit) {
      if (pass(limit)) return events_;
    }
    return events_ + "value none\nend\n";
  }

 private:
  int cost(std::size_t column, int row) const {
    return costs_.empty() ? 1 : costs_[static_cast<std::size_t>(problem_.n - 1 - row)][column];
  }

  int priority(const Rows& rows) const {
    const int depth = static_cast<int>(rows.size());
    if (strategy_ != "ucs" && strategy_ != "astar") return strategy_ == "bfs" ? depth : -depth;
    int sum = 0;
    for (std::size_t column = 0; column < rows.size(); ++column) sum += cost(column, rows[column]);
    for (auto column = rows.size(); strategy_ == "astar" && std::cmp_less(column, problem_.n);
         ++column) {
      int least = 10;
      for (int row = 0; row < problem_.n; ++row) {
        if (queens::textbook::conflicts(rows, column, row) == 0)
          least = std::min(least, cost(column, row));
      }
      sum += least;
    }
    return sum;
  }

  bool pass(int limit) {
    std::multimap<std::pair<int, std::mt19937::result_type>, Rows> fringe{{{}, {}}};
    while (!fringe.empty()) {
      const Rows rows = fringe.extract(fringe.begin()).mapped();
      if (problem_.is_goal(rows)) {
        events_.append("value rows").append(spelt(rows)).append("\nend\n");
        return true;
      }
      if (std::ssize(rows) >= limit) continue;
      events_.append("expand 7").append(spelt(rows)).append("\n");
      for (const int row : problem_.actions(rows)) {
        const Rows next = queens::textbook::QueensProblem::result(rows, row);
        fringe.emplace(std::pair(priority(next), chance_()), next);
      }
    }
    return false;
  }

  std::string strategy_;
  queens::detail::CostRows costs_;
  queens::textbook::QueensProblem problem_;
  std::mt19937& chance_;
  std::string events_ = "loaded\n";
};

Grading graded(const std::shared_ptr<const Task>& task,
               const std::function<std::string(const Trial&)>& events_of) {
  Grading grading(task, "work.py", "def search(problem): ...");
  std::string events;
  for (const Trial& trial : task->trials) events += events_of(trial);
  grading.take(events, false);
  EXPECT_FALSE(grading.request());
  return grading;
}

TEST(Grading, PassesAnyOrderAmongEqualsAndHalvesAnotherStrategy) {
  const std::vector<std::string> strategies{"bfs", "dfs", "ids", "ucs", "astar"};
  for (unsigned seed = 1; seed <= 8; ++seed) {
    std::mt19937 chance(seed);
    for (const std::string& asked : strategies) {
      const auto task =
          task_for({{"assignment", asked}, {"sizes", "4-6"}, {"seed", std::to_string(seed)}});
      for (const std::string& used : strategies) {
        // Without costs, the last two are breadth-first search or no strategy at all.
        if (task->trials[0].space->costs().empty() && (used == "ucs" || used == "astar")) continue;
        const Marks marks = graded(task, [&](const Trial& trial) {
                              return AnyTieSearch(used, trial, chance).events();
                            }).marks();
        SCOPED_TRACE(testing::Message() << used << " for " << asked << ", seed " << seed);
        EXPECT_GE(marks.score(), used == asked ? 100'00 : 40'00);
        EXPECT_LE(marks.score(), used == asked ? 100'00 : 60'00);
      }
    }
  }
}

TEST(Grading, HasThePublishedTree) {
  EXPECT_EQ(StateSpace(8).states().size(), 2057U);
  EXPECT_EQ(StateSpace(8).goals().size(), 92U);
}

TEST(Grading, ReplaysAStackBesideAQueueFromWhereTheyPart) {
  std::mt19937 chance(1);
  const Grading grading = graded(task_for({{"sizes", "4"}}), [&](const Trial& trial) {
    return AnyTieSearch("dfs", trial, chance).events();
  });
  const Replay replay(grading.script(1).value());
  // The root and one child are right. A grandchild is not, while three children wait.
  ASSERT_EQ(replay.script().mistake, 2U);
  EXPECT_EQ(replay.frame(0, 2).board.queens, replay.frame(1, 2).board.queens);
  EXPECT_EQ(replay.frame(0, 3).board.queens.size(), 2U);
  EXPECT_EQ(replay.frame(0, 3).move->line, 7);
  EXPECT_EQ(replay.frame(1, 3).board.queens.size(), 1U);
  EXPECT_EQ(replay.frame(1, 3).front.front().board.size(), 1U);
  EXPECT_EQ(replay.frame(1, replay.steps()).kind, queens::detail::NodeKind::goal);
  EXPECT_EQ(replay.step_beside(0, 3, Replay::Way::up), 2U);
}

TEST(Grading, ReplaysATraceUpToItsMistake) {
  std::string trace = read_file(places::in_tests("data/bfs-4.trace"));
  const auto task = task_for({{"assignment", "any"}});
  const Script right = Grading(task, "", trace).script(0).value();
  EXPECT_EQ(right.yours.size(), 16U);
  EXPECT_FALSE(right.mistake);
  trace.replace(trace.find("3 1 0 0"), 7, "3 2 0 0");
  const Script wrong = Grading(task, "", trace).script(0).value();
  ASSERT_EQ(wrong.mistake, 1U);
  EXPECT_EQ(wrong.yours[1].line, 7);
  EXPECT_EQ(wrong.right[1].successors[0].board, queens::position_of_rows({3, 1}));
}

/// A program can send whatever it likes.
std::string nonsense_for(const Trial& trial, std::mt19937& chance) {
  const std::vector<std::string> kinds{"expand 1",    "item rows",  "item set",
                                       "item number", "value rows", "argument set",
                                       "from",        "error",      "item"};
  const std::vector<std::string> words{"0", "1", "2",  "3",           "0",  "1",
                                       "2", "3", "-1", "99999999999", "nan"};
  std::string events = "loaded\n";
  const std::size_t usual = chance() % kinds.size();
  for (auto lines = chance() % 2 == 0 ? static_cast<unsigned>(trial.n) : chance() % 20; lines > 0;
       --lines) {
    events += kinds[chance() % 8 == 0 ? chance() % kinds.size() : usual];
    for (auto count = chance() % 2 == 0 ? 4 : chance() % 6; count > 0; --count)
      events.append(" ").append(words[chance() % words.size()]);
    events += '\n';
  }
  return events + "end\n";
}

TEST(Grading, SurvivesNonsenseAndReplaysIt) {
  std::mt19937 chance(1);
  const auto nonsense = [&](const Trial& trial) { return nonsense_for(trial, chance); };
  for (const AssignmentRow& row : assignments()) {
    if (row.is_prolog || !row.judge) continue;
    const auto task = task_for({{"assignment", std::string(row.name)}, {"sizes", "4"}});
    for (int round = 0; round < 40; ++round) {
      const Grading grading = graded(task, nonsense);
      if (!row.is_practice) {
        EXPECT_LT(grading.marks().score(), 50'00U) << row.name;
      }
      const Replay replay(grading.script(chance() % task->trials.size()).value());
      for (std::size_t step = 0; step <= replay.steps(); ++step) {
        const std::size_t lane = step % replay.lanes();
        EXPECT_EQ(replay.frame(lane, step).board.n, replay.script().n);
        EXPECT_LE(replay.step_at(lane, step, {.pixels = 50}, 2, 20), replay.steps());
      }
    }
  }
}

TEST(Grading, AsksAgainAfterALimitAndGivesUpAfterTheClock) {
  const auto task = task_for({{"assignment", "backtracking"}, {"sizes", "1,4,5"}});
  Grading grading(task, "work.py", "def solutions(n): ...");
  grading.take("ready\nloaded\nitem rows 0\nend\nloaded\nlimit 3 work\n", false);
  EXPECT_EQ(grading.request(), request_for(task->trials[2]) + request_for(task->trials[3]) +
                                   request_for(task->trials[4]));
  grading.take("ready\nloaded\n", true);
  EXPECT_FALSE(grading.request());
  EXPECT_EQ(points_text(grading.marks().score()), "22.5");
  EXPECT_EQ(grading.marks().lines[3].fault->line, 3);
}

TEST(Task, TakesSizesAndPoints) {
  EXPECT_EQ(task_for({{"sizes", "[8, 4–6]"}})->sizes, (std::vector{4, 5, 6, 8}));
  EXPECT_EQ(task_for({{"points", "7.5"}})->points, (std::vector<Points>{300, 375, 75}));
  EXPECT_EQ(task_for({{"points", "1, 0, 2.25"}})->points, (std::vector<Points>{100, 0, 225}));
  for (const AssignmentRow& row : assignments()) {
    const auto task = task_for({{"assignment", std::string(row.name)}});
    EXPECT_EQ(task->max_score(), !row.judge ? 0U : 100'00U) << row.name;
  }
  for (const auto& setting : SettingTexts{{"sizes", "3"},
                                          {"sizes", "10"},
                                          {"sizes", "6-4"},
                                          {"sizes", "four"},
                                          {"points", "7,5"},
                                          {"points", "0"},
                                          {"points", "-1"},
                                          {"points", "1.234"},
                                          {"assignment", "heuristic"}}) {
    const auto task = Task::set({setting});
    ASSERT_FALSE(task) << setting.second;
    EXPECT_EQ(task.error().place, setting.first);
  }
}

}  // namespace
