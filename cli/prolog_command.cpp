#include <csignal>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "command.hpp"
#include "input.hpp"
#include "json_stream.hpp"
#include "lab/prolog/prolog_inspector.hpp"
#include "logic/syntax/characters.hpp"
#include "output.hpp"
#include "pacer.hpp"
#include "queens/problems/prolog_run.hpp"
#include "settings_json.hpp"
#include "trace_file.hpp"

namespace queens::cli {
namespace {

using detail::counted;
using detail::with_commas;

/// In the form that editors understand: "queens.pl:3:7: warning: ...".
std::string located(const Call& call, const std::optional<SourcePlace>& place, bool is_error,
                    const std::string& message) {
  std::string text = "queens";
  if (place) {
    text = call.file.empty() ? "example" : call.file;
    if (place->in_query) text = "query";
    text += ":" + std::to_string(place->line) + ":" + std::to_string(place->column);
  }
  return text + (is_error ? ": error: " : ": warning: ") + message + "\n";
}

std::string with_full_stop(const std::string& goals) {
  return goals + (logic::is_symbol(static_cast<unsigned char>(goals.back())) ? " .\n" : ".\n");
}

/// A file whole, and else a line at a time, so that a program can prompt. It is empty at the end.
std::string more_input(std::size_t& bytes_read) {
  const int last = std::ftell(stdin) < 0 ? '\n' : EOF;
  // Nobody would look for an interrupt while this waits.
  const auto on_interrupt = std::signal(SIGINT, SIG_DFL);
  std::string bytes;
  for (int byte = 0; byte != last && (byte = std::getchar()) != EOF;) {
    if (++bytes_read > PrologRun::largest_program) {
      throw Failure(ExitStatus::wrong_call, "Standard input is larger than 16 MiB.");
    }
    bytes += static_cast<char>(byte);
  }
  static_cast<void>(std::signal(SIGINT, on_interrupt));
  return detail::decode_text(bytes);
}

/// Prints what a run says as it goes: its warnings, its output and its answers, in their order.
class Transcript {
 public:
  explicit Transcript(const Call& call) : call_(call) {}

  void catch_up(PrologRun& run, Pacer& pacer) {
    const PrologSummary summary = run.summary();
    std::string messages;
    for (; diagnostics_ < summary.diagnostics.size(); ++diagnostics_) {
      const Diagnostic& one = summary.diagnostics[diagnostics_];
      messages += located(call_, one.place, one.is_error, one.message);
    }
    const std::string text = call_.json ? "" : news(run);
    if (!messages.empty() || !text.empty()) pacer.wipe_progress();
    Output::error().write(messages);
    Output::for_summary(call_).write(text);
  }

  bool line_open() const { return line_open_; }

 private:
  std::string news(PrologRun& run) {
    std::string text;
    const auto add_output = [&](std::size_t end) {
      if (end > written_) line_open_ = run.output()[end - 1] != '\n';
      text += run.output().substr(written_, end - written_);
      written_ = end;
    };
    for (const logic::Answer& answer : run.answers(answers_)) {
      add_output(answer.output_size);
      text += (std::exchange(line_open_, false) ? "\n" : "") +
              with_full_stop(run.inspector().answer_line(answers_++, std::string::npos).text);
    }
    add_output(run.output().size());
    if (run.finished() && line_open_) text += "\n";
    return text;
  }

  const Call& call_;
  std::size_t diagnostics_ = 0;
  std::uint64_t answers_ = 0;
  std::size_t written_ = 0;
  bool line_open_ = false;
};

/// Returns the time taken, in milliseconds.
double run_to_the_end(PrologRun& run, const Call& call) {
  std::optional<Output> trace;
  if (!call.trace_path.empty() && !run.finished()) trace = open_trace(call);
  Pacer pacer(call);
  Transcript transcript(call);
  transcript.catch_up(run, pacer);
  detail::PrologInspector& inspector = run.inspector();
  if (!detail::is_given(call.settings, "input") && call.file != "-") inspector.open_input();
  for (std::size_t bytes_read = 0; !run.finished();) {
    if (inspector.awaits_input()) inspector.add_input(more_input(bytes_read));
    if (trace) {
      trace->write(run.advance_traced({.work = 1U << 16U, .steps = 1U << 12U}));
    } else {
      run.advance({.work = 1U << 18U});
    }
    if (Pacer::interrupted()) run.stop();
    transcript.catch_up(run, pacer);
    if (pacer.progress_is_due() && !transcript.line_open()) {
      const logic::Counts counts = run.summary().counts;
      pacer.show_progress(counted(counts.inferences, "inference") + ", " +
                          counted(counts.answers, "answer"));
    }
  }
  if (trace) trace->close();
  return pacer.elapsed_ms();
}

Json with_place(Json json, const std::optional<SourcePlace>& place) {
  if (!place) return json;
  json.update({{"source", place->in_query ? "query" : "program"},
               {"line", place->line},
               {"column", place->column}});
  return json;
}

Json answers_json(const std::vector<logic::Answer>& answers) {
  Json json = Json::array();
  for (const logic::Answer& answer : answers) {
    Json& values = json.emplace_back(Json::object());
    for (const logic::Binding& binding : answer.bindings) values[binding.name] = binding.value;
  }
  return json;
}

void print_json(PrologRun& run, const PrologSummary& summary, double elapsed_ms) {
  Json diagnostics = Json::array();
  for (const Diagnostic& one : summary.diagnostics) {
    diagnostics.push_back(with_place({{"severity", one.is_error ? "error" : "warning"},
                                      {"code", one.code},
                                      {"message", one.message}},
                                     one.place));
  }
  const auto& error = summary.error;
  JsonStream json;
  json.add({{"status", name_of(summary.status)}, {"query", run.query()}});
  // One at a time, as a single answer can have megabytes.
  bool has_constraints = false;
  json.add_list("answers", [&](std::uint64_t first) {
    const std::vector<logic::Answer> one = run.answers(first, 1);
    has_constraints = has_constraints || (!one.empty() && !one[0].constraints.empty());
    return answers_json(one);
  });
  json.add_list("constraints", [&](std::uint64_t first) {
    Json lists = Json::array();
    for (const logic::Answer& answer : run.answers(first, has_constraints ? 1 : 0)) {
      lists.emplace_back(answer.constraints);
    }
    return lists;
  });
  json.add_text("output", run.output());
  json.add({{"calls", summary.counts.calls},
            {"exits", summary.counts.exits},
            {"redos", summary.counts.redos},
            {"fails", summary.counts.fails},
            {"inferences", summary.counts.inferences},
            {"error",
             error ? with_place({{"term", error->term}, {"message", error->message}}, error->place)
                   : Json()},
            {"diagnostics", std::move(diagnostics)},
            {"explanation", summary.explanation},
            {"elapsed_ms", elapsed_ms}});
  json.close();
}

/// As a comment, so that what is printed still reads as Prolog.
std::string as_text(const PrologSummary& summary, double elapsed_ms) {
  const logic::Counts& counts = summary.counts;
  return std::string(summary.status == logic::Status::failed ? "false.\n" : "") + "% " +
         (summary.error ? "Ended by an error." : summary.explanation) + "\n% " +
         with_commas(counts.calls) + " Call, " + with_commas(counts.exits) + " Exit, " +
         with_commas(counts.redos) + " Redo, " + with_commas(counts.fails) + " Fail; " +
         counted(counts.inferences, "inference") + " in " + format_elapsed(elapsed_ms) + "\n";
}

ExitStatus run_prolog(const Call& call) {
  std::optional<std::string> program;
  if (!call.file.empty()) program = read_input(call, PrologRun::largest_program);
  Result<PrologRun> run = PrologRun::start(program, call.settings);
  if (!run) throw Failure(ExitStatus::wrong_call, run.error().message);
  const double elapsed_ms = run_to_the_end(*run, call);

  const PrologSummary summary = run->summary();
  const bool unreadable = summary.status == logic::Status::unreadable;
  if (summary.error && !unreadable) {
    Output::error().write(located(call, summary.error->place, true,
                                  summary.error->message + "\n  " + summary.error->term));
  }
  if (unreadable && run->inspector().traits().could_skip_unreadable) {
    Output::error().write(
        "queens: To run without the clauses that cannot be read, add --skip-unreadable.\n");
  }
  if (call.json) print_json(*run, summary, elapsed_ms);
  if (unreadable) return ExitStatus::wrong_call;
  if (!call.json) Output::for_summary(call).write(as_text(summary, elapsed_ms));
  return summary.error ? ExitStatus::failed : ExitStatus::ran;
}

}  // namespace

Command prolog_command() {
  return {.name = "prolog",
          .purpose = "Run a query against a Prolog program.",
          .input = Command::Input::program,
          .examples = R"text(Examples:
  queens prolog --all                               the 92 answers of the template program
  queens prolog --example select -n 10              another example, on a larger board
  queens prolog --example clpfd -n 100              constraints, and a hundred queens
  queens prolog -n 4 --trace - --spy no_attack      the ports of one predicate
  queens prolog --query "permutation([1,2,3], P)" --all --json

To mark a submission that may loop:
    queens prolog hand-in.pl --query "queens(6, Qs)" --all --max-inferences 1000000 --json)text",
          .settings = prolog_settings(),
          .run = run_prolog};
}

}  // namespace queens::cli
