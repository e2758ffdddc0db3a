#include <algorithm>
#include <string>

#include "base/words.hpp"
#include "homework/exercises/questions.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens::detail {
namespace {

using logic::Event;

constexpr std::uint64_t lines_shown = 8;

std::string line_of(Event port, const std::string& goal) {
  return capitalised(std::string(queens::name_of(port))) + ": " + goal;
}

/// The ports that can follow one.
std::vector<Event> sequels_of(Event port) {
  if (port == Event::exit) return {Event::call, Event::exit, Event::redo};
  if (port == Event::call) return {Event::call, Event::exit, Event::fail};
  if (port == Event::fail) return {Event::call, Event::redo, Event::fail};
  return {Event::call, Event::exit, Event::redo, Event::fail};
}

/// Two ports by two goals, so that the options alone give nothing away.
Question ask_about_port(PrologRun& run, std::uint64_t step, Random& random) {
  const PrologFrame before = run.frame(step - 1);
  const PrologFrame next = run.frame(step);
  Question question{.situation = "This is the trace up to step " + with_commas(step - 1) + ".",
                    .prompt = "What does Prolog do now?",
                    .kind = "prolog",
                    .n = before.board.n,
                    .base = before.base,
                    .queens = before.board.queens,
                    .program = std::string(run.program()),
                    .because = why_it_follows(before, next),
                    .usual_mistake = "expecting the wrong port or goal",
                    .run = in_view("prolog",
                                   {{"program", std::string(run.program())},
                                    {"query", std::string(run.query())},
                                    {"all", "true"}},
                                   step)};
  if (before.goal && !before.goal->in_query) question.program_line = before.goal->line;
  const std::uint64_t shown = std::min(lines_shown, next.first_line);
  for (const std::string_view line : split(run.trace(next.first_line - shown, shown), "\n")) {
    question.lines.emplace_back(line.substr(0, 400));
  }

  std::vector<Event> ports = sequels_of(before.event);
  std::erase(ports, next.event);
  const Event other_port = ports[random.below(static_cast<std::uint32_t>(ports.size()))];
  const std::string& goal = next.stack[0].goal;
  const auto functor = [](const std::string& text) { return text.substr(0, text.find('(')); };
  std::vector<std::string> goals{goal};
  for (const PrologFrame::Caller& rival : before.stack) {
    const bool is_same_box =
        rival.depth == next.stack[0].depth && functor(rival.goal) == functor(goal);
    if (goals.size() == 1 && rival.goal != goal && !is_same_box) goals.push_back(rival.goal);
  }
  for (const std::string& candidate : goals) {
    for (const Event port : {next.event, other_port}) {
      std::string why(port == next.event ? "" : meaning_of(port));
      if (why.empty() && candidate != goal) why = "That is the right port, but of another goal.";
      question.options.push_back(
          {.value = line_of(port, candidate), .label = line_of(port, candidate), .why_wrong = why});
    }
  }
  random.shuffle(question.options);
  return question;
}

}  // namespace

std::string_view meaning_of(Event port) {
  if (port == Event::call) return "Call would mean that Prolog begins a new goal.";
  if (port == Event::exit) return "Exit would mean that a goal has just been proved.";
  return port == Event::redo
             ? "Redo would mean that backtracking returns to a goal that has exited."
             : "Fail would mean that a goal has no further answer.";
}

std::string why_it_follows(const PrologFrame& before, const PrologFrame& next) {
  const bool goes_deeper = next.stack[0].depth > before.stack[0].depth;
  switch (next.event) {
    case Event::call:
      if (goes_deeper)
        return "A clause matches the goal, so Prolog calls the first goal of its body.";
      return before.event == Event::exit ? "A goal is proved, so Prolog calls the one after it."
                                         : "That way has failed, so Prolog tries the next "
                                           "alternative, from its first goal.";
    case Event::exit:
      if (next.stack[0].depth < before.stack[0].depth && before.event == Event::exit) {
        return "That was the last goal of its clause, so its caller is proved too.";
      }
      return "The goal succeeds with no further goal to prove. " + next.sentence;
    case Event::redo:
      return goes_deeper ? "Backtracking goes on into the last goal that this one called."
                         : "Prolog backtracks to the latest goal that has exited.";
    default: return "The goal fails. " + next.sentence;
  }
}

std::optional<Error> ask_about_prolog(Exercise& exercise, std::optional<std::string_view> program,
                                      Random& random) {
  if (program && program->size() > Exercise::largest_program) {
    return Error{"too-large", "program", "The program of an exercise may have at most 64 KiB."};
  }
  SettingTexts settings = settings_for_run(exercise, program ? "query" : "n example query");
  settings.insert(settings.end(),
                  {{"all", "true"}, {"max-inferences", "200000"}, {"max-memory", "64"}});
  Result<PrologRun> run = PrologRun::start(program, settings, History::kept);
  if (!run) return run.error();
  if (const PrologSummary summary = run->summary(); summary.status == logic::Status::unreadable) {
    const SourcePlace place = summary.diagnostics.front().place;
    const std::string name = place.in_query ? "query" : "program";
    return Error{"bad-value", name,
                 "The " + name + " cannot be read, at line " + std::to_string(place.line) + ": " +
                     summary.diagnostics.front().message};
  }
  // A step that writes a line is a port, and a question needs two in a row.
  std::vector<std::uint64_t> steps;
  for (bool after_port = false; !run->finished() && run->progress().steps < steps_asked_about;) {
    const std::uint64_t lines = run->progress().lines;
    run->advance({.steps = 1});
    const bool at_port = run->progress().lines > lines;
    if (std::exchange(after_port, at_port) && at_port) steps.push_back(run->progress().steps);
  }
  for (const std::uint64_t step : pick_stretch(steps, exercise, random)) {
    exercise.questions.push_back(ask_about_port(*run, step, random));
  }
  exercise.program = run->program();
  exercise.query = run->query();
  exercise.title = "Prolog: ?- " + exercise.query;
  return std::nullopt;
}

}  // namespace queens::detail
