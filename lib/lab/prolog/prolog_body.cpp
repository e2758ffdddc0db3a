#include "lab/prolog/prolog_body.hpp"

#include <utility>

#include "lab/prolog/no_answer.hpp"
#include "lab/prolog/prolog_words.hpp"
#include "logic/engine/explain.hpp"

namespace queens::detail {
namespace {

/// A mark holds the whole proof so far, so these are larger than a search's.
constexpr std::size_t history_cells = std::size_t{1} << 22U;

}  // namespace

PrologRunBody::PrologRunBody(SettingValues values, PrologSources texts,
                             std::vector<Diagnostic> found, ProgramTraits traits, logic::Job job,
                             History history)
    : settings(std::move(values)),
      sources(std::move(texts)),
      diagnostics(std::move(found)),
      timeline(logic::Machine(std::move(job)), history == History::kept ? history_cells : 0),
      traits_(traits),
      tree_(timeline, sources.program) {}

logic::Machine& PrologRunBody::at_present() {
  timeline.seek_present();
  return timeline.engine();
}

PrologScene PrologRunBody::scene(std::uint64_t step) {
  timeline.seek_step(step);
  return describe_step(timeline.engine(), sources,
                       {static_cast<int>(settings.integer("n").value()), traits_.is_about_queens});
}

PrologInspector::AnswerLine PrologRunBody::answer_line(std::uint64_t number, std::size_t longest) {
  const logic::AnswerRecord& record = timeline.engine().answer(static_cast<std::size_t>(number));
  const std::string& remark = record.notes->remark;
  return {answer_text(record, longest), !remark.empty() && remark != a_solution};
}

const std::string& PrologRunBody::afterword() {
  if (afterword_) return *afterword_;
  const logic::Machine& machine = at_present();
  if (machine.status() != logic::Status::failed) return afterword_.emplace(judge_answers(machine));
  if (machine.has_lacked_input())
    return afterword_.emplace(" " + std::string(logic::lack_of_input));
  logic::Machine replay = machine;
  replay.restore(timeline.start());
  const std::string why = explain_no_answer(std::move(replay), sources.program);
  return afterword_.emplace(why.empty() ? "" : " " + why);
}

std::optional<std::uint64_t> PrologRunBody::step_of(Landmark landmark, std::uint64_t number) {
  const auto holds = [&](const logic::Machine& machine) {
    if (landmark == Landmark::line) return machine.progress().lines > number;
    const logic::Counts& counts = machine.counts();
    return (landmark == Landmark::node ? counts.calls : counts.answers) >= number;
  };
  if ((landmark != Landmark::line && number == 0) || !holds(at_present())) return std::nullopt;
  // A step makes at most one line, Call or answer.
  return timeline.first_step(landmark == Landmark::line ? number : number - 1, holds);
}

bool PrologRunBody::advance_to_dead_end(Budget budget) {
  logic::Watch watch{.until_dead_end = true};
  timeline.extend(budget, watch);
  return watch.paused;
}

}  // namespace queens::detail
