#include <optional>
#include <string>

#include "base/words.hpp"
#include "board_drawing.hpp"
#include "command.hpp"
#include "json_stream.hpp"
#include "output.hpp"
#include "pacer.hpp"
#include "queens/problems/search_run.hpp"
#include "settings_json.hpp"
#include "summary_text.hpp"
#include "trace_file.hpp"

namespace queens::cli {
namespace {

using detail::with_commas;

constexpr std::uint64_t solutions_at_once = 1000;

/// Returns the time taken, in milliseconds.
double search_to_the_end(SearchRun& run, const Call& call) {
  std::optional<Output> trace;
  if (!call.trace_path.empty()) trace = open_trace(call);
  Pacer pacer(call);
  while (!run.finished()) {
    if (trace) {
      trace->write(run.advance_traced({.work = 1U << 12U}));
    } else {
      run.advance({.work = 1U << 18U});
    }
    if (Pacer::interrupted()) run.stop();
    if (pacer.progress_is_due()) {
      const search::Counts counts = run.summary().counts;
      pacer.show_progress("explored " + with_commas(counts.explored) + ", fringe " +
                          with_commas(counts.fringe) + ", solutions " +
                          with_commas(counts.solutions));
    }
  }
  if (trace) trace->close();
  return pacer.elapsed_ms();
}

void print_json(SearchRun& run, double elapsed_ms) {
  const SearchSummary summary = run.summary();
  const search::Counts& counts = summary.counts;
  const bool is_cut = counts.solutions > 0 && run.solutions(counts.solutions - 1).empty();
  JsonStream json;
  json.add({{"status", name_of(summary.status)},
            {"limit", summary.limit == search::Limit::none ? Json() : Json(name_of(summary.limit))},
            {"explanation", summary.explanation},
            {"explored", counts.explored},
            {"generated", counts.generated},
            {"fringe", counts.fringe},
            {"max_fringe", counts.max_fringe},
            {"duplicates", counts.duplicates},
            {"passes", counts.passes},
            {"nodes_per_depth", counts.per_depth},
            {"path_cost", or_null(summary.path_cost)},
            {"least_cost", or_null(summary.least_cost)},
            {"cheapest_solution", summary.least_cost ? Json(summary.cheapest_solution) : Json()},
            {"solution_count", counts.solutions},
            {"distinct_solution_count", counts.distinct_solutions},
            {"solutions_cut", is_cut}});
  json.add_list("solutions",
                [&](std::uint64_t first) { return run.solutions(first, solutions_at_once); });
  json.add({{"conventions", summary.conventions},
            {"settings", settings_json(search_settings(), run.settings())},
            {"elapsed_ms", elapsed_ms}});
  json.close();
}

void print_solutions(SearchRun& run, const Call& call, Output& out) {
  // A screen is no place for thousands of lines that nobody asked for.
  const bool asked = detail::is_given(call.settings, "max-solutions");
  auto solutions = run.solutions(0, asked ? solutions_at_once : 100);
  if (solutions.empty()) return;
  const std::vector<int> first = solutions.front();
  if (solutions.size() == 1) {
    out.write("Solution (rows from 0): " + spaced(first) + "\n");
  } else {
    out.write("Solutions (rows from 0):\n");
    std::uint64_t listed = 0;
    while (!solutions.empty()) {
      std::string text;
      for (const std::vector<int>& rows : solutions) text += "  " + spaced(rows) + "\n";
      out.write(text);
      listed += solutions.size();
      solutions = run.solutions(listed, asked ? solutions_at_once : 0);
    }
    if (!asked && listed < run.summary().counts.solutions)
      out.write("  and more: --max-solutions or --json prints them\n");
    out.write("\nThe first of them:\n");
  }
  out.write("\n" + draw_board(position_of_rows(first), static_cast<int>(first.size())) + "\n");
}

std::string as_text(SearchRun& run, double elapsed_ms) {
  const SearchSummary summary = run.summary();
  const search::Counts& counts = summary.counts;
  const SettingValues& settings = run.settings();
  std::string text = row("Search", std::string(settings.text("strategy")) + ", " +
                                       std::string(settings.text("formulation")) +
                                       ", N = " + std::string(settings.text("n")));
  text += row("Conventions", summary.conventions);
  text += row("Status", std::string(name_of(summary.status)));
  text += row("Explored", with_commas(counts.explored));
  text += row("Generated", with_commas(counts.generated));
  text += row("Fringe",
              with_commas(counts.fringe) + " now, " + with_commas(counts.max_fringe) + " at most");
  text += row("Duplicates dropped", with_commas(counts.duplicates));
  if (counts.passes > 1) text += row("Passes", with_commas(counts.passes));
  text += row("Nodes per depth", spaced(counts.per_depth));
  text += row("Solutions", with_commas(counts.solutions));
  if (summary.path_cost) text += row("Path cost", with_commas(*summary.path_cost));
  if (summary.least_cost) text += row("Least cost", with_commas(*summary.least_cost));
  text += row("Elapsed", format_elapsed(elapsed_ms));
  return text + "\n" + summary.explanation + "\n";
}

ExitStatus run_search(const Call& call) {
  Result<SearchRun> run = SearchRun::start(call.settings);
  if (!run) throw Failure(ExitStatus::wrong_call, run.error().message);
  const double elapsed_ms = search_to_the_end(*run, call);
  if (call.json) {
    print_json(*run, elapsed_ms);
  } else {
    // The counts come last, so that a long list does not push them off the screen.
    Output out = Output::for_summary(call);
    print_solutions(*run, call, out);
    out.write(as_text(*run, elapsed_ms));
  }
  return ExitStatus::ran;
}

}  // namespace

Command search_command() {
  return {.name = "search",
          .purpose = "Search for N queens, and count what it takes.",
          .examples = R"(Examples:
  queens search                                     breadth-first, 8 queens
  queens search --strategy dfs -n 12 --all          all 14,200 solutions
  queens search --strategy dfs --depth-limit 5      depth-limited search
  queens search --formulation any-square -n 4 --graph
  queens search --strategy astar --graph            A*, moving queens
  queens search --strategy ucs --costs random       the cheapest solution
  queens search -n 4 --trace -                      print the trace
  queens search --trace bfs.txt --json              save it, and print JSON

Ctrl-C stops a search and prints the counts so far.)",
          .settings = search_settings(),
          .run = run_search};
}

}  // namespace queens::cli
