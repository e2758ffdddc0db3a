#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <span>
#include <string>

#include "base/words.hpp"
#include "board_drawing.hpp"
#include "command.hpp"
#include "json_stream.hpp"
#include "output.hpp"
#include "pacer.hpp"
#include "queens/solve/experiment.hpp"
#include "queens/solve/solve_run.hpp"
#include "settings_json.hpp"
#include "solve/solve_inspector.hpp"
#include "summary_text.hpp"
#include "trace_file.hpp"

namespace queens::cli {
namespace {

using detail::with_commas;

constexpr Budget slice{.work = 1U << 18U};

void add_estimate(Json& json, const std::string& key, const std::optional<Estimate>& estimate) {
  json[key] = estimate ? Json(estimate->value) : Json();
  json[key + "_interval"] = estimate ? Json{estimate->low, estimate->high} : Json();
}

void add_rows(JsonStream& json, const std::string& key, std::span<const int> rows) {
  json.add_list(key, [&](std::size_t first) {
    return rows.subspan(first, std::min<std::size_t>(rows.size() - first, 10'000));
  });
}

Json experiment_json(const ExperimentSummary& experiment) {
  Json json{{"runs", experiment.runs}, {"successes", experiment.successes}};
  add_estimate(json, "success_rate", experiment.success_rate);
  add_estimate(json, "mean_steps_solved", experiment.steps_when_solved);
  add_estimate(json, "mean_steps_unsolved", experiment.steps_when_unsolved);
  return json;
}

void print_json(SolveRun& run, const std::optional<ExperimentSummary>& experiment, bool interrupted,
                double elapsed_ms) {
  const SolveSummary summary = run.summary();
  const SolveCounts& counts = summary.counts;
  JsonStream json;
  json.add({{"status", name_of(interrupted ? SolveStatus::stopped : summary.status)},
            {"explanation", summary.explanation}});
  if (const auto first = run.solutions(0, 1); first.empty()) {
    json.add({{"solution", nullptr}});
  } else {
    add_rows(json, "solution", first.front());
  }
  json.add({{"solution_count", counts.solutions},
            {"steps", counts.steps},
            {"assignments", counts.assignments},
            {"checks", counts.checks},
            {"backtracks", counts.backtracks},
            {"revisions", counts.revisions},
            {"sideways", counts.sideways},
            {"restarts", counts.restarts},
            {"cost", or_null(summary.cost)}});
  if (run.settings().flag("all"))
    json.add_list("solutions", [&](std::uint64_t first) { return run.solutions(first, 100); });
  if (summary.cost > 0U) add_rows(json, "board", run.rows());
  if (experiment) json.add(experiment_json(*experiment));
  json.add(
      {{"settings", settings_json(solve_settings(), run.settings())}, {"elapsed_ms", elapsed_ms}});
  json.close();
}

std::string describe_boards(SolveRun& run, const SolveSummary& summary) {
  constexpr std::size_t most_shown = 100;
  const auto n = run.settings().integer("n").value();
  const bool is_stuck = summary.cost > 0U;
  if (!is_stuck && summary.counts.solutions == 0) return "";
  if (n > 1000) return "The board is too large to print here: --json prints it.\n\n";
  const auto boards =
      is_stuck ? std::vector<std::vector<int>>{run.rows()} : run.solutions(0, most_shown);
  std::string text = is_stuck ? "The last board, which is no solution" : "Solution";
  text += boards.size() > 1 ? "s (rows from 0):\n" : " (rows from 0):";
  for (const auto& rows : boards) text += (boards.size() > 1 ? "  " : " ") + spaced(rows) + "\n";
  if (summary.counts.solutions > most_shown) text += "  and more: --json prints them\n";
  if (n > 32) return text + "\n";
  return text + "\n" + draw_board(position_of_rows(boards.front()), static_cast<int>(n)) + "\n";
}

std::string heading(const SettingValues& settings) {
  return row("Method", std::string(settings.text("method")) +
                           ", N = " + with_commas(settings.integer("n").value()));
}

std::string as_text(SolveRun& run, double elapsed_ms) {
  const SolveSummary summary = run.summary();
  const SolveCounts& counts = summary.counts;
  std::string text = describe_boards(run, summary) + heading(run.settings());
  text += row("Status", std::string(name_of(summary.status)));
  text += row("Steps", with_commas(counts.steps));
  if (summary.cost) {
    text += row("Seed", std::string(run.settings().text("seed")));
    text += row("Attacking pairs", with_commas(*summary.cost));
    if (counts.sideways > 0) text += row("Sideways moves", with_commas(counts.sideways));
    if (counts.restarts > 0) text += row("Restarts", with_commas(counts.restarts));
  } else {
    text += row("Assignments", with_commas(counts.assignments));
    text += row("Checks", with_commas(counts.checks));
    text += row("Backtracks", with_commas(counts.backtracks));
    if (counts.revisions > 0) text += row("Revisions", with_commas(counts.revisions));
    text += row("Solutions", with_commas(counts.solutions));
  }
  return text + row("Elapsed", format_elapsed(elapsed_ms)) + "\n" + summary.explanation + "\n";
}

std::string as_text(const std::optional<Estimate>& estimate, double scale, const char* unit) {
  if (!estimate) return "fewer than two such runs";
  std::array<char, 128> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "%.1f%s (%.1f to %.1f)",
                                  estimate->value * scale, unit, estimate->low * scale,
                                  estimate->high * scale));
  return text.data();
}

std::string as_text(const SettingValues& settings, const ExperimentSummary& summary,
                    double elapsed_ms) {
  return heading(settings) +
         row("Runs", with_commas(summary.runs) + ", with the seeds from " +
                         std::string(settings.text("seed"))) +
         row("Solved", with_commas(summary.successes)) +
         row("Success rate", as_text(summary.success_rate, 100, "%")) +
         row("Steps when solved", as_text(summary.steps_when_solved, 1, "")) +
         row("Steps when unsolved", as_text(summary.steps_when_unsolved, 1, "")) +
         row("Elapsed", format_elapsed(elapsed_ms)) + "\nIn brackets: 95% confidence intervals.\n";
}

ExperimentSummary repeat(const Call& call, Pacer& pacer) {
  Experiment experiment = *Experiment::start(call.settings);
  while (!experiment.finished() && !Pacer::interrupted()) {
    experiment.advance(slice);
    if (pacer.progress_is_due())
      pacer.show_progress("runs " + with_commas(experiment.summary().runs));
  }
  return experiment.summary();
}

ExitStatus run_solve(const Call& call) {
  Pacer pacer(call);
  Result<SolveRun> run = SolveRun::start(call.settings);
  if (!run) throw Failure(ExitStatus::wrong_call, run.error().message);
  std::optional<Output> trace;
  if (!call.trace_path.empty()) trace = open_trace(call);
  while (!run->finished()) {
    trace ? trace->write(run->inspector().advance_traced({.work = 1U << 12U}))
          : run->advance(slice);
    if (Pacer::interrupted()) run->stop();
    if (pacer.progress_is_due()) pacer.show_progress("steps " + with_commas(run->progress().steps));
  }
  if (trace) trace->close();
  std::optional<ExperimentSummary> experiment;
  if (detail::is_given(call.settings, "runs")) experiment = repeat(call, pacer);
  const double elapsed_ms = pacer.elapsed_ms();
  pacer.wipe_progress();
  if (call.json) {
    print_json(*run, experiment, Pacer::interrupted(), elapsed_ms);
  } else {
    Output::for_summary(call).write(experiment ? as_text(run->settings(), *experiment, elapsed_ms)
                                               : as_text(*run, elapsed_ms));
  }
  return ExitStatus::ran;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .purpose = "Solve N queens by constraint search or local search.",
          .examples = R"(Examples:
  queens solve --given "b4 d5" --all                the two completions
  queens solve -n 1000 --mrv --order middle-out     a large board
  queens solve --method hill-climbing --runs 10000  its success rate
  queens solve --method min-conflicts -n 1000000
  queens solve --method mac --arcs -n 4 --trace -   AC-3, an arc at a time

Ctrl-C stops a run and prints the counts so far.)",
          .settings = solve_settings(),
          .run = run_solve};
}

}  // namespace queens::cli
