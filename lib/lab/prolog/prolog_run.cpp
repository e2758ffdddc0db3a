#include "queens/problems/prolog_run.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text_buffer.hpp"
#include "base/words.hpp"
#include "lab/prolog/prolog_body.hpp"
#include "lab/prolog/prolog_examples.hpp"
#include "lab/prolog/prolog_frame.hpp"
#include "lab/prolog/prolog_words.hpp"
#include "logic/program/loader.hpp"

namespace queens {
namespace {

using detail::in_quotes;

std::string query_for(logic::Loader& loader, std::string_view program, std::string_view given) {
  if (!given.empty()) return detail::decode_text(given);
  if (const logic::Span span = loader.suggested_query(); !span.empty()) {
    return std::string(program.substr(span.begin, span.end - span.begin)) + ".";
  }
  if (loader.defines("template", 1) && loader.defines("solution", 1))
    return "template(S), solution(S).";
  return loader.has_directives() ? "true." : "";
}

/// From "solution, no_attack/2".
Result<std::vector<logic::Job::Spy>> read_spies(logic::Job& job, std::string_view text) {
  std::vector<logic::Job::Spy> spies;
  for (std::string_view word : detail::split(text, ", ")) {
    std::optional<std::uint32_t> arity;
    std::uint32_t number = 0;
    const char* const end = word.data() + word.size();
    const std::size_t slash = word.rfind('/');
    if (slash != std::string_view::npos && slash + 1 < word.size() &&
        std::from_chars(word.data() + slash + 1, end, number).ptr == end) {
      arity = number;
      word = word.substr(0, slash);
    }
    const logic::Job::Spy spy{job.heap.intern(word), arity};
    const auto& predicates = job.database->predicates;
    const auto is_meant = [&](const logic::Predicate& known) { return spy.matches(known.functor); };
    if (!job.tasks.empty() && std::none_of(predicates.begin(), predicates.end(), is_meant)) {
      const std::string name = std::string(word) + (arity ? "/" + std::to_string(*arity) : "");
      return Error{"bad-value", "spy",
                   "spy must name predicates, and there is no " + in_quotes(name) + "."};
    }
    spies.push_back(spy);
  }
  return spies;
}

void add_diagnostics(std::vector<Diagnostic>& diagnostics, const detail::SourceText& source,
                     std::span<const logic::Note> notes) {
  for (const logic::Note& note : notes) {
    diagnostics.push_back({note.is_error, note.code, source.place(note.span), note.message});
  }
}

std::optional<Error> check_program(std::string_view program, const std::vector<Setting>& table,
                                   const SettingValues& values) {
  if (program.size() > PrologRun::largest_program) {
    return Error{"too-large", "program", "The program is larger than 16 MiB."};
  }
  for (const Setting& setting : table) {
    const std::string name(setting.name);
    if ((name == "example" || name == "n") && values.text(name) != setting.default_value) {
      return Error{"does-not-apply", name,
                   name + " does not apply here. It is for the examples, and a program is given."};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<PrologRun> PrologRun::start(std::optional<std::string_view> program,
                                   const SettingTexts& settings, History history,
                                   MemoryAllowance memory) {
  const std::vector<Setting> table = prolog_settings(memory);
  const Result<SettingValues> values = parse_settings(table, settings);
  if (!values) return values.error();
  if (auto error = program ? check_program(*program, table, *values) : std::nullopt) return *error;
  std::string text = program
                         ? detail::decode_text(*program)
                         : detail::prolog_example(values->text("example"),
                                                  static_cast<int>(values->integer("n").value()));
  logic::Loader loader(values->integer("max-memory").value() << 20U);
  loader.skips_unreadable = values->flag("skip-unreadable");
  loader.load_program(text);
  std::string query = query_for(loader, text, values->text("query"));
  loader.load_query(query);
  logic::Job job = loader.finish();

  const auto spies = read_spies(job, values->text("spy"));
  if (!spies) return spies.error();
  job.spies = *spies;
  job.all = values->flag("all");
  job.max_inferences = values->integer("max-inferences").value();
  job.heap.chance = detail::Random(values->integer("seed").value());
  job.input = detail::decode_text(values->text("input"));
  detail::ProgramTraits traits = detail::traits_of(job);
  traits.could_skip_unreadable = loader.could_skip_unreadable();
  if (traits.is_about_queens) job.remark = detail::judge_answer;

  detail::PrologSources sources{{std::move(text), false}, {std::move(query), true}};
  std::vector<Diagnostic> diagnostics;
  add_diagnostics(diagnostics, sources.program, loader.program_notes);
  add_diagnostics(diagnostics, sources.query, loader.query_notes);
  std::stable_partition(diagnostics.begin(), diagnostics.end(),
                        [](const Diagnostic& one) { return one.is_error; });
  return PrologRun(std::make_unique<detail::PrologRunBody>(
      *values, std::move(sources), std::move(diagnostics), traits, std::move(job), history));
}

PrologRun::PrologRun(std::unique_ptr<detail::PrologRunBody> body) : body_(std::move(body)) {}
PrologRun::PrologRun(PrologRun&& other) noexcept = default;
PrologRun& PrologRun::operator=(PrologRun&& other) noexcept = default;
PrologRun::~PrologRun() = default;

bool PrologRun::advance(Budget budget, Until until) {
  logic::Watch watch{.until_answer = until.answer, .until_depth = until.depth};
  body_->timeline.extend(budget, watch);
  return watch.paused;
}

std::string_view PrologRun::advance_traced(Budget budget) {
  body_->text.clear();
  logic::Watch watch{.trace = &body_->text};
  body_->timeline.extend(budget, watch);
  return body_->text;
}

void PrologRun::stop() {
  body_->timeline.stop();
}
bool PrologRun::finished() const {
  return body_->timeline.finished();
}
Progress PrologRun::progress() const {
  return body_->timeline.present();
}
const SettingValues& PrologRun::settings() const {
  return body_->settings;
}
detail::PrologInspector& PrologRun::inspector() {
  return *body_;
}
std::string_view PrologRun::program() const {
  return body_->sources.program.text();
}
std::string_view PrologRun::query() const {
  return body_->sources.query.text();
}
std::string_view PrologRun::output() {
  return body_->at_present().output();
}

PrologSummary PrologRun::summary() {
  logic::Machine& machine = body_->at_present();
  PrologSummary summary{body_->timeline.stopped() ? logic::Status::stopped : machine.status(),
                        machine.counts(), std::nullopt, body_->diagnostics, ""};
  add_diagnostics(summary.diagnostics, body_->sources.program, machine.notes());
  if (summary.status == logic::Status::error) {
    summary.error = detail::describe_error(machine, body_->sources);
  } else if (summary.status == logic::Status::unreadable) {
    const Diagnostic& first = summary.diagnostics.front();
    const std::string place = std::string(first.place.in_query ? "query(" : "program(") +
                              std::to_string(first.place.line) + "," +
                              std::to_string(first.place.column);
    const std::string kind = first.code == logic::Loader::too_large
                                 ? "resource_error(memory)"
                                 : "syntax_error(" + logic::write_atom(first.code) + ")";
    summary.error = {"error(" + kind + "," + place + "))", first.message, first.place, {}};
  }
  summary.explanation = detail::explain_outcome(summary, machine.job().all);
  if (summary.status == logic::Status::solved || summary.status == logic::Status::failed) {
    summary.explanation += body_->afterword();
  }
  return summary;
}

std::vector<logic::Answer> PrologRun::answers(std::uint64_t first, std::uint64_t count) {
  const logic::Machine& machine = body_->at_present();
  std::vector<logic::Answer> answers;
  for (std::uint64_t index = first; index < machine.counts().answers && index - first < count;
       ++index) {
    answers.push_back(machine.answer(static_cast<std::size_t>(index)).answer);
  }
  return answers;
}

PrologFrame PrologRun::frame(std::uint64_t step) {
  return body_->scene(step).frame;
}

std::string_view PrologRun::trace(std::uint64_t first_line, std::uint64_t count) {
  body_->text.clear();
  logic::Watch watch{.trace = &body_->text};
  const auto lines = body_->timeline.replay_lines(first_line, count, 0, watch);
  return detail::cut_lines(body_->text, lines.unwanted, lines.wanted);
}

}  // namespace queens
