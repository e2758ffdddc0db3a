// The engine on problems that have nothing to do with queens, through the public headers alone.
#include "queens/search/engine.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "support/dice.hpp"

namespace queens::search {
namespace {

struct Graph {
  struct Edge {
    char from = 0;
    char to = 0;
    Cost cost = 0;
  };
  using State = char;
  using Action = Edge;

  static State initial_state() { return 'S'; }
  std::vector<Edge> actions(State state) const {
    std::vector<Edge> out = edges;
    std::erase_if(out, [&](const Edge& edge) { return edge.from != state; });
    return out;
  }
  static State result(State /*state*/, Edge edge) { return edge.to; }
  static Cost action_cost(State /*state*/, Edge edge) { return edge.cost; }
  static bool is_goal(State state) { return state == 'G'; }
  static std::uint64_t hash(State state) { return static_cast<std::uint64_t>(state); }

  std::vector<Edge> edges;
};

struct Selections : Observer {
  void selected(const Node<Graph>& node) { states += node.state; }
  std::string states;
};

Graph detour() {
  return {{{'S', 'G', 10}, {'S', 'A', 1}, {'A', 'G', 1}}};
}

Engine<Graph> finished(const Graph& graph, const Options& options) {
  Engine engine(graph, options);
  engine.advance();
  return engine;
}

/// A binary tree in which no two paths cost the same.
struct AllPricesDiffer {
  using State = Cost;
  using Action = Cost;
  static constexpr bool one_path_per_state = true;

  static State initial_state() { return 1; }
  static std::vector<Cost> actions(State state) {
    return state % 5 == 0 ? std::vector<Cost>{2 * state + 1}
                          : std::vector<Cost>{2 * state, 2 * state + 1};
  }
  static State result(State /*state*/, Action next) { return next; }
  static Cost action_cost(State state, Action next) { return next - state; }
  static bool is_goal(State /*state*/) { return false; }
};

TEST(Engine, AMarkHoldsOnlyThePricesThatStillWait) {
  Engine engine(AllPricesDiffer{}, {.strategy = Strategy::uniform_cost});
  engine.advance({.steps = 3000});
  EXPECT_LE(engine.mark_cells(), 400 + 8 * engine.counts().fringe);
  const auto mark = engine.mark();
  engine.advance({.steps = 500});
  const Cost reached = engine.path().back().state;
  engine.restore(mark);
  engine.advance({.steps = 500});
  EXPECT_EQ(engine.path().back().state, reached);
}

TEST(Engine, UniformCostGraphSearchReplacesTheDearerPath) {
  const auto engine = finished(detour(), {.strategy = Strategy::uniform_cost, .graph = true});
  ASSERT_EQ(engine.status(), Status::solved);
  EXPECT_EQ(engine.solutions()[0].path_cost, 2U);
  ASSERT_EQ(engine.solutions()[0].actions.size(), 2U);
  EXPECT_EQ(engine.solutions()[0].actions[0].to, 'A');
  EXPECT_EQ(engine.counts().generated, 4U);
  EXPECT_EQ(engine.counts().fringe, 0U);
}

TEST(Engine, AReplacedNodeIsNeverSelected) {
  const Options all{.strategy = Strategy::uniform_cost, .graph = true, .all = true};
  Graph graph = detour();
  graph.edges.push_back({'S', 'Z', 20});
  Engine engine(graph, all);
  Selections selections;
  engine.advance({}, selections);
  EXPECT_EQ(selections.states, "SAGZ");
}

TEST(Engine, OtherStrategiesTakeTheDearPath) {
  EXPECT_EQ(finished(detour(), {.graph = true}).solutions()[0].path_cost, 10U);
  const Options hasty{.strategy = Strategy::uniform_cost, .goal_test = GoalTest::generation};
  EXPECT_EQ(finished(detour(), hasty).solutions()[0].path_cost, 10U);
}

TEST(Engine, OnlyGraphSearchGetsOutOfACycle) {
  const Graph cycle{{{'S', 'A', 1}, {'A', 'S', 1}}};
  const auto graph = finished(cycle, {.strategy = Strategy::depth_first, .graph = true});
  EXPECT_EQ(graph.status(), Status::exhausted);
  EXPECT_EQ(graph.counts().duplicates, 1U);
  const auto tree = finished(cycle, {.max_stored = 5000});
  EXPECT_EQ(tree.limit(), Limit::memory);
  EXPECT_EQ(tree.counts().generated, 5000U);
  // An endless path is stored nodes too.
  const auto deep = finished(cycle, {.strategy = Strategy::depth_first, .max_stored = 5000});
  EXPECT_EQ(deep.limit(), Limit::memory);
  EXPECT_EQ(deep.counts().generated, 5000U);
}

TEST(Engine, ARootCanBeAGoal) {
  struct Home : Graph {
    static State initial_state() { return 'G'; }
  };
  for (const GoalTest test : {GoalTest::selection, GoalTest::generation}) {
    Engine engine(Home{}, {.goal_test = test});
    engine.advance();
    EXPECT_EQ(engine.status(), Status::solved);
    EXPECT_TRUE(engine.solutions()[0].actions.empty());
    EXPECT_EQ(engine.counts().explored, test == GoalTest::selection ? 1U : 0U);
  }
}

Graph random_graph(Dice& dice) {
  Graph graph;
  const auto place = [&] { return dice.pick({'S', 'A', 'B', 'C', 'D', 'E', 'F', 'G'}); };
  for (int edges = dice.between(3, 25); edges > 0; --edges) {
    graph.edges.push_back({place(), place(), dice.below(12)});
  }
  return graph;
}

std::map<char, Cost> bellman_ford(const Graph& graph) {
  std::map<char, Cost> costs{{'S', 0}};
  for (int round = 0; round < 8; ++round) {
    for (const auto& [from, to, cost] : graph.edges) {
      if (!costs.contains(from)) continue;
      const Cost through = costs[from] + cost;
      costs[to] = costs.contains(to) ? std::min(costs[to], through) : through;
    }
  }
  return costs;
}

TEST(Engine, UniformCostAgreesWithBellmanFord) {
  for (int seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Graph graph = random_graph(dice);
    const auto costs = bellman_ford(graph);
    const auto engine =
        finished(graph, {.strategy = Strategy::uniform_cost, .graph = true, .all = true});
    EXPECT_EQ(engine.counts().explored, costs.size());
    ASSERT_EQ(engine.solutions().size(), costs.count('G'));
    if (costs.contains('G')) {
      EXPECT_EQ(engine.solutions()[0].path_cost, costs.at('G'));
    }
  }
}

TEST(Engine, AMarkCanBeRestoredFromBeforeOrAfter) {
  for (int seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Engine engine(random_graph(dice),
                  {.strategy = dice.pick({Strategy::breadth_first, Strategy::uniform_cost,
                                          Strategy::depth_first, Strategy::iterative_deepening}),
                   .graph = !dice.one_in(3),
                   .all = true,
                   .max_generated = 60});
    std::vector<Engine<Graph>::Mark> marks;
    Selections whole;
    while (!engine.finished()) {
      marks.push_back(engine.mark());
      engine.advance({.steps = 1}, whole);
    }
    const Counts counts = engine.counts();
    for (int round = 0; round < 4; ++round) {
      const std::size_t step = dice.below(marks.size());
      engine.restore(marks[dice.below(marks.size())]);
      engine.restore(marks[step]);
      Selections rest;
      engine.advance({}, rest);
      EXPECT_EQ(rest.states, whole.states.substr(step));
      EXPECT_EQ(engine.counts(), counts);
    }
  }
}

}  // namespace
}  // namespace queens::search
