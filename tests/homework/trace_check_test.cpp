// Right traces, under every convention and in every form that students print.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "formulations/heuristics.hpp"
#include "support/random_search.hpp"
#include "support/traces.hpp"

namespace {

/// The rows of each selected state, from `base`, padded with -1 to `width`.
Lines explored_lists(const plain::Outcome& outcome, int base, std::size_t width,
                     const char* brackets) {
  Lines lines;
  for (const plain::Board& board : outcome.selected) {
    std::string items;
    for (std::size_t column = 0; column < std::max(board.size(), width); ++column) {
      items += column > 0 ? ", " : "";
      items += column < board.size() ? std::to_string(board[column].second + base) : "-1";
    }
    lines.push_back(brackets[0] + items + brackets[1]);
  }
  return lines;
}

plain::Settings plain_settings(const std::string& strategy, int n) {
  return {.n = n, .strategy = strategy, .formulation = "safe-rows", .max_generated = 1'000'000};
}

TEST(TraceCheck, MatchesThePlainSearchUnderRandomSettings) {
  for (int seed = 0; seed < 150; ++seed) {
    Dice dice(seed);
    const plain::Settings settings =
        seed % 3 == 0 ? random_settings_with_costs(dice) : random_settings(dice);
    const std::string trace = plain::search(settings).trace;
    if (trace.empty()) continue;
    EXPECT_TRUE(has_verdict(checked(trace, options_for(settings), 1 + dice.below(5000)), "match"))
        << options_for(settings);
  }
}

TEST(TraceCheck, WithCostsTellsTheStrategiesAndHeuristicsApart) {
  const std::string board = " --costs 31415/92653/58979/32384/62643";
  const std::string blind = trace_of("--strategy bfs" + board);
  EXPECT_TRUE(has_verdict(checked(blind, "--insist --strategy ucs" + board), "wrong"));
  const auto report = checked(trace_of("--strategy astar --heuristic cheapest" + board), board);
  EXPECT_TRUE(has_verdict(report, "other-conventions"));
  EXPECT_TRUE(mentions(report.explanation, "heuristic=cheapest)"));
  const std::string drawn = "--strategy ucs --costs random --seed 7";
  EXPECT_TRUE(has_verdict(checked(trace_of(drawn + " -n 6"), drawn), "match"));
  EXPECT_EQ(try_check(blind, "--picks 2:3").error().place, "picks");
}

/// Uniform-cost search with a heap of (g, board), which breaks ties by the board.
Lines explored_with_a_heap(const plain::Settings& settings) {
  plain::Outcome outcome;
  for (std::set<std::pair<int, plain::Board>> heap{{0, {}}}; !heap.empty();) {
    const plain::Board board = heap.extract(heap.begin()).value().second;
    outcome.selected.push_back(board);
    if (std::ssize(board) == settings.n) break;
    for (int row = 0; row < settings.n; ++row) {
      plain::Board next = board;
      next.emplace_back(board.size(), row);
      if (plain::is_peaceful(next)) heap.emplace(plain::cost_of(next, settings), next);
    }
  }
  return explored_lists(outcome, 0, 0, "[]");
}

TEST(TraceCheck, WithCostsAnyOrderAmongEqualsPassesAndNoOther) {
  for (int seed = 0; seed < 6; ++seed) {
    Dice dice(seed);
    plain::Settings settings = plain_settings("ucs", 6 + seed % 2);
    settings.costs = random_costs(settings.n, dice);
    const std::string options = "--insist --strategy ucs --costs " + settings.costs;
    Lines lines = explored_with_a_heap(settings);
    const auto report = checked(joined(lines), options);
    EXPECT_TRUE(has_verdict(report, "other-conventions"));
    EXPECT_TRUE(mentions(report.explanation, "another order among equals"));
    lines.back().insert(0, "Solution: ");
    EXPECT_TRUE(has_verdict(checked(joined(lines), options), "other-conventions"));
    std::swap(lines[2], lines[40]);
    EXPECT_TRUE(has_verdict(checked(joined(lines), options), "wrong"));
  }
}

TEST(TraceCheck, MatchesInformedSearchAndTheCompleteFormulation) {
  std::vector<std::string> strategies;
  for (const auto& row : queens::search::detail::strategies) {
    const std::string name(row.name);
    if (!row.is_informed()) {
      strategies.push_back(name);
      continue;
    }
    for (const std::string_view heuristic : queens::detail::heuristics_for(false)) {
      strategies.push_back((name + " --heuristic ").append(heuristic));
    }
  }
  for (const std::string& strategy : strategies) {
    for (const std::string rest : {"", " --graph", " --graph --all", " --goal-test generation"}) {
      const std::string options =
          ("--formulation complete -n 5 --seed 3 --max-generated 3000 --strategy " + strategy)
              .append(rest);
      EXPECT_TRUE(has_verdict(checked(trace_of(options), options), "match")) << options;
    }
  }
}

TEST(TraceCheck, NamesEveryOtherConvention) {
  for (unsigned choice = 0; choice < 96; ++choice) {
    plain::Settings settings = plain_settings(std::array{"bfs", "dfs", "ids"}[choice % 3], 6);
    const unsigned bits = choice / 3;
    settings.ascending = (bits & 1U) != 0;
    settings.test_on_generation = (bits & 2U) != 0;
    settings.last_first = (bits & 4U) != 0 && settings.strategy != "bfs";
    const int base = (bits & 8U) != 0 ? 1 : 0;
    const bool only_explored = (bits & 16U) != 0;
    const plain::Outcome outcome = plain::search(settings);
    Lines lines = only_explored ? explored_lists(outcome, base, 0, "[]") : lines_of(outcome.trace);
    for (std::string& line : only_explored ? std::span<std::string>() : lines) {
      const std::size_t rows = line.find("qs): ") + 5;
      for (int queen = 0; queen < line[rows - 6] - '0'; ++queen) {
        if (base == 1) ++line[rows + 2 * static_cast<std::size_t>(queen)];
      }
    }
    const auto report = checked(joined(lines), "-n 6");
    SCOPED_TRACE(options_for(settings) + " " + report.explanation);
    const auto says = [&](const char* words) { return bool(mentions(report.explanation, words)); };
    const bool is_default = settings.strategy == "bfs" && (bits & 11U) == 0;
    EXPECT_TRUE(has_verdict(report, is_default ? "match" : "other-conventions"));
    EXPECT_EQ(says("rows from 1"), base == 1);
    EXPECT_EQ(says("goal-test=generation"), settings.test_on_generation);
    EXPECT_EQ(says("strategy=dfs"), settings.strategy == "dfs");
    EXPECT_EQ(says("strategy=ids"), settings.strategy == "ids");
    // A list of explored states cannot tell the other row order from the other end of the stack.
    if (only_explored && settings.strategy != "bfs") {
      EXPECT_EQ(says("order=ascending") != says("dfs-next=last"),
                settings.ascending != settings.last_first);
    } else {
      EXPECT_EQ(says("order=ascending"), settings.ascending);
      EXPECT_EQ(says("dfs-next=last"), settings.last_first);
    }
  }
}

TEST(TraceCheck, KnowsOtherFormulationsAndEndings) {
  EXPECT_TRUE(mentions(checked(trace_of("-n 4 --formulation next-column")).explanation,
                       "formulation=next-column"));
  EXPECT_TRUE(mentions(
      checked(trace_of("-n 3 --formulation any-square --graph"), "--formulation any-square")
          .explanation,
      "graph=true"));
  EXPECT_TRUE(mentions(checked(trace_of("-n 5 --all")).explanation, "all=true"));
  EXPECT_TRUE(mentions(checked(trace_of("-n 5"), "--goal-test generation").explanation,
                       "goal-test=selection"));
  EXPECT_TRUE(has_verdict(checked(trace_of("-n 5"), "--all"), "incomplete"));
  EXPECT_EQ(checked(trace_of("-n 5"), "-n 6").mistakes.size(), 1U);
  EXPECT_TRUE(has_verdict(
      checked(trace_of("-n 4 --formulation next-column"), "--formulation safe-rows"), "wrong"));
}

TEST(TraceCheck, KnowsDeepeningFromOneWithIdsThatBeginAgain) {
  std::string trace;
  for (int limit = 1; limit <= 5; ++limit)
    trace += trace_of("-n 5 --strategy dfs --depth-limit " + std::to_string(limit));
  const auto report = checked(trace, "--strategy ids");
  EXPECT_TRUE(has_verdict(report, "other-conventions"));
  EXPECT_TRUE(mentions(report.explanation, ": depth limits from 1 and ids that begin again"));
}

TEST(TraceCheck, EveryBeginningIsIncompleteWhereverItIsCut) {
  const std::string trace = trace_of("-n 5 --strategy ids");
  const std::size_t before_the_goal = trace.find("(5qs)");
  for (std::size_t size = trace.find('\n'); size < before_the_goal; size += 37) {
    EXPECT_TRUE(has_verdict(checked(trace.substr(0, size), "--strategy ids"), "incomplete"))
        << size;
  }
  EXPECT_TRUE(
      has_verdict(checked(trace.substr(0, trace.size() - 9), "--strategy ids"), "incomplete"));
  EXPECT_TRUE(
      has_verdict(checked("[]\n[(0,2)]\n[(0,1)", "--formulation any-square -n 3"), "incomplete"));
}

std::string as_utf16(const std::string& text, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(TraceCheck, TakesWhatStudentsPrint) {
  const plain::Outcome outcome = plain::search(plain_settings("bfs", 6));
  const Lines lines = lines_of(outcome.trace);
  Lines single = lines;
  for (std::string& line : single) line.resize(line.find('>') + 1);
  Lines only_current = lines;
  std::erase_if(only_current,
                [](const std::string& line) { return line.starts_with("successor"); });
  const Lines lists = explored_lists(outcome, 0, 0, "[]");
  const Lines tuples = explored_lists(outcome, 0, 6, "()");
  for (const std::string& text : {
           joined(single),
           joined(lines, ">\n"),
           joined(lines, ""),
           joined(single, " "),
           joined(lines, "\r\n"),
           joined(lines, "\r"),
           "My homework (1)\n" + joined(lines, "\nfringe: [1, 2]\n\n") +
               "Found <State (6qs): 4 2 0 5 3 1>",
           "\xEF\xBB\xBF" + joined(lines),
           as_utf16(joined(lines, "\r\n"), false),
           as_utf16(joined(lists), true),
           joined(lists),
           joined(tuples),
           joined(lists, ""),
           joined({lists.begin() + 1, lists.end()}),
           "main() starts\n" + joined(lists, "\nstill going\n") + "Solution: " + lists.back(),
           joined(tuples) + tuples.back(),
           joined(lists) + "[0, 0, 1, 0, 0, 0]\n[0, 0, 0, 0, 0, 1]\n[0, 1, 0, 0, 0, 0]\n"
                           "[0, 0, 0, 0, 1, 0]\n[1, 0, 0, 0, 0, 0]\n[0, 0, 0, 1, 0, 0]\n",
           "Exploring " +
               joined(lists, "\n adding [1]\n adding [2]\nFrontier: [[4], [3]]\nExploring "),
           joined(only_current),
           "<Node " + joined(tuples, ">\n<Node "),
       }) {
    for (const std::size_t piece : {1U, 100'000U}) {
      EXPECT_TRUE(has_verdict(checked(text, "", piece), "match")) << text.substr(0, 200);
    }
  }
}

TEST(TraceCheck, CountsTheLinesOfTheStudentsOwnText) {
  Lines lines = lines_of(trace_of("-n 4"));
  lines.erase(lines.begin() + 2);
  EXPECT_EQ(checked("Title\r\n" + joined(lines, "\r\n\r\n")).mistakes.at(0).line, 6U);
}

TEST(TraceCheck, RefusesWhatIsNoTraceOrTooLarge) {
  using queens::detail::TraceCheck;
  EXPECT_EQ(try_check("", "").error().code, "no-trace");
  EXPECT_EQ(try_check("Traceback: line 3", "").error().code, "no-trace");
  EXPECT_EQ(try_check("[]", "--strategy best").error().code, "bad-value");
  EXPECT_EQ(TraceCheck::start({}, TraceCheck::largest_trace + 1).error().code, "too-large");
  EXPECT_EQ(try_check(trace_of("-n 6 --formulation any-square --graph --max-generated 9000"),
                      "--formulation any-square --graph --max-memory 1")
                .error()
                .place,
            "max-memory");

  auto check = TraceCheck::start({});
  int mebibytes = 1;
  while (check->read(std::string(1U << 20U, 'x'))) ++mebibytes;
  EXPECT_EQ(mebibytes, 4);
}

}  // namespace
