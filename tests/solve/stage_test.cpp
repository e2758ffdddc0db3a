// The trace, the tree and the scene of a run, and the picks that they follow.
#include <map>
#include <set>
#include <sstream>

#include "base/text_buffer.hpp"
#include "support/dice.hpp"
#include "support/solving.hpp"

namespace queens::detail {
namespace {

using Board = std::set<std::pair<int, int>>;
using Mark = SolveScene::Mark;

std::pair<int, int> square_in(const std::string& line) {
  return {std::stoi(line.substr(line.find('(') + 1)), std::stoi(line.substr(line.find(',') + 1))};
}

/// What a reader can tell from the trace of a constraint search alone.
struct TraceReader {
  struct Placing {
    std::pair<int, int> queen;
    Board removed{};
  };

  explicit TraceReader(std::string_view trace) {
    std::istringstream lines{std::string(trace)};
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("assign")) assign(square_in(line));
      if (line.starts_with("remove")) placings.back().removed.insert(square_in(line));
      if (line.starts_with("backtrack")) take_back(std::stoi(line.substr(line.find("column") + 6)));
    }
  }

  void take_back(int column) {
    if (!placings.empty() && placings.back().queen.first == column) placings.pop_back();
  }

  void assign(std::pair<int, int> queen) {
    take_back(queen.first);
    placings.push_back({queen});
    Board board;
    for (const Placing& one : placings) board.insert(one.queen);
    EXPECT_TRUE(tried.insert(board).second);
  }

  Board removed() const {
    Board squares;
    for (const Placing& one : placings) squares.insert(one.removed.begin(), one.removed.end());
    for (const Placing& one : placings)
      std::erase_if(squares, [&](auto square) { return square.first == one.queen.first; });
    return squares;
  }

  std::vector<Placing> placings;
  std::set<Board> tried{{}};
};

constexpr std::uint32_t room_for_all = 4000;

std::set<Board> boards_on_the_map(SolveRun& run, const std::set<NodeKind>& kinds) {
  std::set<Board> boards;
  for (const MapNode& node : run.inspector().map({.pixels = room_for_all}, std::nullopt).nodes) {
    Board board;
    for (const auto [column, row] : node.queens) board.emplace(column, row);
    if (kinds.contains(node.kind)) boards.insert(board);
  }
  return boards;
}

std::set<Board> tried_on_the_map(SolveRun& run) {
  return boards_on_the_map(run, {NodeKind::explored, NodeKind::dead_end, NodeKind::goal});
}

Board marked(const SolveScene& scene, const std::set<Mark>& marks) {
  Board squares;
  for (const SolveScene::Note& note : scene.notes) {
    if (marks.contains(note.mark)) squares.emplace(note.square.column, note.square.row);
  }
  return squares;
}

std::string random_constraint_search(Dice& dice) {
  std::string options = "-n " + std::to_string(dice.between(4, 6)) + " --method " +
                        dice.pick({"backtracking", "forward-checking", "mac", "mac --arcs"});
  for (const char* const option : {" --mrv", " --lcv", " --all", " --order middle-out"})
    options += dice.one_in(3) ? option : "";
  return options;
}

void expect_the_stage_to_follow_the_trace(SolveRun& run, Dice& dice) {
  SolveInspector& inspector = run.inspector();
  inspector.move_to(1 + dice.below(inspector.furthest().steps));
  const TraceReader reader(inspector.trace(0, inspector.lines()));
  EXPECT_EQ(tried_on_the_map(run), reader.tried);
  EXPECT_EQ(marked(inspector.scene(unlimited), {Mark::removed, Mark::lost}), reader.removed());

  const MapView view{.pixels = room_for_all};
  for (const MapNode& node : inspector.map(view, std::nullopt).nodes) {
    if (node.kind != NodeKind::dead_end || !dice.one_in(4)) continue;
    const std::uint64_t step = inspector.step_at(view, node.place.level, node.place.left + 2);
    EXPECT_EQ(inspector.scene(step).focus, Position{node.queens.back()});
    EXPECT_EQ(inspector.map(view, step).selection.back(), node.place);
  }
}

/// All that the next step can take, by their verdicts.
std::map<PickVerdict::Kind, std::vector<std::string>> possible_picks(SolveRun& run) {
  std::map<PickVerdict::Kind, std::vector<std::string>> picks;
  const auto n = static_cast<std::uint32_t>(run.settings().integer("n").value());
  for (std::uint32_t pair = 0; pair < n * n; ++pair) {
    picks[run.inspector().judge({pair / n, pair % n}).kind].push_back(
        std::to_string(run.progress().steps + 1) + ":" + std::to_string(pair / n) + "-" +
        std::to_string(pair % n) + ",");
  }
  return picks;
}

/// Of a step that has been taken: what a student would have picked for it.
std::string pick_for_the_latest_step(SolveRun& run) {
  const SolveScene scene = run.inspector().scene(unlimited);
  std::optional<std::pair<int, int>> pick = scene.revised;
  for (const auto [column, row] : scene.focus) pick = {column, row};
  for (const auto& square : marked(scene, {Mark::refused})) pick = square;
  if (!pick) return "";
  return std::to_string(run.progress().steps) + ":" + std::to_string(pick->first) + "-" +
         std::to_string(pick->second) + ",";
}

TEST(SolveStage, WhoeverPicksAsTheMethodDoesIsRightAndGetsItsTrace) {
  for (int seed = 0; seed < 50 && !HasFailure(); ++seed) {
    Dice dice(seed);
    const std::string local = "-n 6 --seed " + std::to_string(seed) + " --method " +
                              dice.pick({"hill-climbing --sideways 3 --restarts 2", "annealing",
                                         "min-conflicts --start 111111"});
    const std::string options =
        (seed % 2 == 0 ? local : random_constraint_search(dice)) + " --max-steps 60";
    SCOPED_TRACE(options);
    SolveRun run = start_solving(options);
    std::string picks = " --picks ,";
    std::string trace;
    while (!run.finished()) {
      const std::vector<std::string> right = possible_picks(run)[PickVerdict::Kind::right];
      trace += run.inspector().advance_traced({.steps = 1});
      const std::string pick = pick_for_the_latest_step(run);
      EXPECT_TRUE(pick.empty() ? right.empty() : contains(right, pick)) << pick;
      EXPECT_TRUE(seed % 2 == 0 || right.size() <= 1);
      picks += pick;
    }
    SolveRun by_hand = solved(options + picks);
    EXPECT_EQ(by_hand.inspector().trace(0, unlimited), trace);
    EXPECT_EQ(by_hand.summary().counts, run.summary().counts);
    const std::uint64_t first = dice.below(run.inspector().lines());
    EXPECT_EQ(run.inspector().trace(first, 5), cut_lines(trace, first, 5));
  }
}

/// Some steps at random, with the rest handed back.
SolveRun played_at_random(std::string options, Dice& dice) {
  SolveRun run = start_solving(options += " --picks ,");
  for (std::uint64_t step = 1; step <= 12 && run.progress().steps == step - 1; ++step) {
    auto picks = possible_picks(run);
    const auto& some = picks[dice.one_in(4) ? PickVerdict::Kind::right : PickVerdict::Kind::wrong];
    const std::string pick = some.empty() ? "" : some[dice.below(some.size())];
    run = start_solving(options += pick);
    run.advance({.steps = step});
    EXPECT_TRUE(pick.empty() || pick == pick_for_the_latest_step(run)) << options;
  }
  run.advance();
  return run;
}

TEST(SolveStage, TheTreeAndTheDomainsFollowTheTraceWithPicksOrWithout) {
  for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
    Dice dice(seed);
    const std::string options = random_constraint_search(dice);
    SCOPED_TRACE(options + ", seed " + std::to_string(seed));
    SolveRun run = seed % 2 == 0 ? solved(options) : played_at_random(options, dice);
    EXPECT_EQ(run.summary().counts.solutions, solved(options).summary().counts.solutions);
    for (int look = 0; look < 3; ++look) expect_the_stage_to_follow_the_trace(run, dice);
  }
}

TEST(SolveStage, LocalSearchGoesOnFromAnyMovesEvenOutOfALocalOptimum) {
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    SolveRun run = played_at_random(
        "--method min-conflicts -n 6 --start 123456 --seed " + std::to_string(seed), dice);
    EXPECT_EQ(run.summary().cost, plain_cost(run.rows()));
  }
  SolveRun stuck = solved("--method hill-climbing --start 16257483");
  EXPECT_TRUE(mentions(stuck.inspector().judge({0, 1}).reason, "makes none"));
  EXPECT_GT(solved("--method hill-climbing --start 16257483 --picks 1:0-1").progress().steps, 1U);
}

TEST(SolveStage, WhatAMethodNeverTriesIsTheRestOfBacktrackingsTree) {
  SolveRun plain = solved("--method backtracking --all -n 7");
  for (const auto& [method, assignments] :
       {std::pair{"backtracking", 113U}, {"forward-checking", 88U}, {"mac", 20U}}) {
    SolveRun first = solved(std::string("--method ") + method);
    EXPECT_EQ(tried_on_the_map(first).size(), assignments + 1);
    EXPECT_EQ(first.inspector().window_of_the_work(), (MapWindow{{0}, 0, 3}));
    SolveRun all = solved(std::string("--all -n 7 --method ") + method);
    std::set<Board> boards = tried_on_the_map(all);
    boards.merge(boards_on_the_map(all, {NodeKind::pruned}));
    EXPECT_EQ(boards, tried_on_the_map(plain));
  }
}

TEST(SolveStage, BacktrackingShowsItsTestsAndTriedRowsLookTried) {
  SolveRun plain = solved("--method backtracking -n 4");
  const SolveScene second = plain.inspector().scene(2);
  EXPECT_EQ(marked(second, {Mark::failed}), (Board{{1, 3}, {1, 2}}));
  EXPECT_EQ(second.notes.size(), 2U);
  EXPECT_EQ(second.attacks.size(), 2U);
  SolveRun ahead = solved("-n 4");
  EXPECT_TRUE(mentions(ahead.frame(6).sentence, "Column 1 has no row left to try"));
  EXPECT_EQ(marked(ahead.inspector().scene(6), {Mark::tried}), (Board{{1, 1}, {1, 0}}));
}

TEST(SolveStage, MrvAndLcvShowTheScoresThatTheyGoBy) {
  SolveRun run = start_solving("-n 5 --given a1 --mrv --lcv");
  const SolveScene scene = run.inspector().scene(0);
  EXPECT_EQ(scene.rows_left, (std::vector<std::optional<std::uint32_t>>{std::nullopt, 3, 3, 3, 3}));
  std::map<int, std::string> scores;
  for (const SolveScene::Note& note : scene.notes) {
    if (note.mark == Mark::left && note.square.column == scene.next_column)
      scores[note.square.row] = note.text;
  }
  EXPECT_EQ(scores, (std::map<int, std::string>{{2, "5"}, {3, "4"}, {4, "5"}}));
  EXPECT_TRUE(mentions(run.inspector().judge({1, 4}).reason, "removes 5 squares, and another 4"));
  EXPECT_TRUE(mentions(run.inspector().judge({2, 1}).reason, "so has another"));
  EXPECT_TRUE(mentions(run.inspector().judge({1, 1}).reason, "attacked by the queen on (0,0)"));
}

TEST(SolveStage, TellsASlopeFromAPlateauAndCountsRowsAsTheyWereTyped) {
  const auto landscape = [](const std::string& start) {
    return start_solving("--method hill-climbing --start " + start).inspector().scene(0).landscape;
  };
  // Russell and Norvig's two boards.
  EXPECT_TRUE(mentions(landscape("43254323"), "A slope"));
  EXPECT_TRUE(mentions(landscape("16257483"), "strict local optimum: all 56 moves"));
  EXPECT_TRUE(mentions(landscape("12"), "None of its 4 boards"));
  EXPECT_TRUE(mentions(landscape("1423"), "After 1 sideways move"));
  SolveRun run = solved("--method hill-climbing --start 2414");
  EXPECT_EQ(run.inspector().trace(0, 1), "move: (3,3) to (3,2), cost 0\n");
  run.inspector().count_as_typed();
  EXPECT_EQ(run.inspector().trace(0, 1), "move: (4,4) to (4,3), cost 0\n");
  EXPECT_TRUE(mentions(run.frame(1).sentence, "column 4 from row 4 to row 3"));
}

TEST(SolveStage, PicksThatCannotBeMadeAreRefusedWithTheirStep) {
  for (const auto& [options, cause] :
       {std::pair{"--picks 1:0-0,2:0-3", "step 2. Column 0 has her queen"},
        {"--picks 1:0-8", "from 0 to 7"},
        {"--picks 1:3", "two numbers"},
        {"-n 4 --picks 3:2-0", "latest queen first"},
        {"-n 4 --picks 3:1-1", "tried already"},
        {"--picks 900:0-0", "is over after"},
        {"--method mac --arcs --picks 2:0-1", "not in the queue"},
        {"--method min-conflicts --picks 1:0-0", "no choice"},
        {"--method beam --picks 1:0-0", "no single choice"},
        {"--method hill-climbing --start 16257483 --picks 3:0-1", "is over after 0"},
        {"-n 40 --picks 1:0-0", "up to 32"}}) {
    EXPECT_TRUE(mentions(SolveRun::start(settings_of(options)).error().message, cause));
  }
}

}  // namespace
}  // namespace queens::detail
