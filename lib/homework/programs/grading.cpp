#include "homework/programs/grading.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "homework/programs/prolog_trial.hpp"
#include "homework/programs/search_order.hpp"
#include "homework/programs/submitted_file.hpp"
#include "homework/replays/trace_script.hpp"
#include "homework/traces/trace_check.hpp"

namespace queens::detail::grading {
namespace {

/// One slip may be endless on a board or two. After this many, the rest would only take time.
constexpr int most_overruns = 3;

Result<TraceReport> check_whole(std::string_view trace, const SettingTexts& settings) {
  Result<TraceCheck> check = TraceCheck::start(settings, trace.size());
  if (!check) return check.error();
  check->read(trace);
  return check->finish();
}

Fault fault_of_ending(bool ran_out_of_time) {
  if (!ran_out_of_time)
    return {"ends itself", "Python ended in the middle of the program, or has crashed."};
  return {"does not end", "The program was stopped, as it was stuck for " +
                              counted(PythonLimits::seconds_of_silence, "second") + "."};
}

/// From the lines of what a program has printed to the lines that have printed them.
std::optional<Script> with_lines_of(const Record& run, std::optional<Script> script) {
  if (!script) return script;
  for (Move& move : script->yours) {
    const auto index = static_cast<std::size_t>(move.line) - 1;
    move.line = index < run.printed_by.size() ? run.printed_by[index] : 0;
  }
  return script;
}

Marks marks_of_trace(const Task& task, const Result<TraceReport>& report) {
  Mark mark{"The trace is right", task.max_score(), task.max_score()};
  if (!report) {
    mark.fault = {"a trace that is not understood", report.error().message};
  } else if (!report->is_right()) {
    const bool has_mistake = !report->mistakes.empty();
    std::string name(has_mistake ? name_of(report->mistakes.front().kind)
                                 : name_of(report->verdict));
    std::replace(name.begin(), name.end(), '-', ' ');
    mark.fault = {"a trace: " + name, report->explanation};
  }
  if (mark.fault) mark.score = 0;
  return {Marks::Kind::trace, {mark}};
}

}  // namespace

Grading::Grading(std::shared_ptr<const Task> task, std::string_view file_name,
                 std::string_view bytes, bool runs_any)
    : task_(std::move(task)), runs_any_(runs_any) {
  const AssignmentRow& row = *task_->row;
  if (bytes.size() > largest_file) {
    refusal_ = too_large_a_file();
    return;
  }
  program_ = decode_text(bytes);
  if (may_be_trace(row, file_name, program_)) {
    Result<TraceReport> report = check_whole(program_, trace_settings());
    const bool is_trace = report ? report->states > 1 : report.error().code == "not-understood";
    if (is_trace) {
      as_trace_ = std::move(report);
      return;
    }
  }
  refusal_ = why_no_program(row, file_name, bytes, program_);
  if (!refusal_ && program_.size() > largest_program) refusal_ = too_large_a_file();
  wants_plain_run_ = !refusal_ && !row.judge;
  while (row.is_prolog && !refusal_ && records_.size() < task_->trials.size())
    add(prolog_record(program_, task_->trials[records_.size()]));
}

std::optional<std::string> Grading::request() const {
  if (wants_plain_run_) return request_for({});
  if (refusal_ || as_trace_ || records_.size() == task_->trials.size()) return std::nullopt;
  std::string request;
  for (std::size_t next = records_.size(); next < task_->trials.size(); ++next)
    request += request_for(task_->trials[next]);
  return request;
}

void Grading::take(std::string_view events, bool ran_out_of_time) {
  const auto read = [&](const Trial& trial, Record& record) {
    const bool is_whole = read_record(events, trial, record);
    if (!is_whole && !record.has_overrun) record.failure = fault_of_ending(ran_out_of_time);
    record.has_overrun = !is_whole;
    return is_whole;
  };
  if (std::exchange(wants_plain_run_, false)) {
    read({}, plain_run_.emplace());
    return;
  }
  for (bool goes_on = true; goes_on && !refusal_ && records_.size() < task_->trials.size();) {
    Record record;
    goes_on = read(task_->trials[records_.size()], record);
    if (!goes_on && ran_out_of_time) overruns_ = most_overruns;
    add(std::move(record));
  }
}

void Grading::add(Record record) {
  const std::string_view function = task_->trials[records_.size()].function;
  const auto has_that_function = [&](const Trial& trial) { return trial.function == function; };
  const bool is_the_only =
      std::all_of(task_->trials.begin(), task_->trials.end(), has_that_function);
  if (records_.empty() && !record.has_loaded && (!record.lacks_function || is_the_only)) {
    refusal_ = record.failure.value_or(fault_of_ending(false));
    const bool has_run = !record.lacks_function && refusal_->name != "a syntax error";
    if (has_run && refusal_->name != "a missing module") {
      refusal_->reason +=
          " The file does so as it is loaded. Put what only tries it out under "
          "if __name__ == \"__main__\".";
    }
    if (refusal_->name == "does not end") refusal_->name = "too much work as it is loaded";
    printed_in_loading_ = record.printed;
    wants_plain_run_ = runs_any_ && record.lacks_function;
    return;
  }
  overruns_ += record.has_overrun ? 1 : 0;
  records_.push_back(std::move(record));
  if (overruns_ < most_overruns) return;
  Record untried;
  untried.failure = {records_.back().failure.value_or(Fault()).name,
                     "It was not tried, as the program had to be stopped on smaller boards."};
  records_.resize(task_->trials.size(), untried);
}

Marks Grading::marks() const {
  if (as_trace_) return marks_of_trace(*task_, *as_trace_);
  Marks marks;
  if (task_->row->judge.has_value())
    marks = refusal_ ? no_marks(*task_, *refusal_) : marks_for(*task_, records_);
  const std::optional<Fault>& failure = plain_run_ ? plain_run_->failure : refusal_;
  if (failure && (plain_run_ || marks.lines.empty()))
    marks.lines.push_back({.name = "It runs as a program", .fault = failure});
  return marks;
}

std::string Grading::printed(std::size_t trial) const {
  if (!plain_run_ && trial >= records_.size()) return printed_in_loading_;
  const Record& record = plain_run_ ? *plain_run_ : records_[trial];
  return record.printed + (record.is_print_cut ? "\n[The rest is not kept.]\n" : "");
}

SettingTexts Grading::trace_settings() const {
  const AssignmentRow& row = *task_->row;
  if (const std::string_view n = task_->settings.text("n"); !n.empty())
    return {{"n", std::string(n)}};
  // A trace does not say which costs it was made with.
  const bool names_a_strategy = row.rule != nullptr && row.rule->measure.empty();
  if (!names_a_strategy) return {};
  return {{"strategy", std::string(row.name)}, {"insist", "true"}};
}

std::optional<Result<TraceReport>> Grading::trace_report() const {
  if (as_trace_) return as_trace_;
  if (!plain_run_ || (plain_run_->failure && plain_run_->printed.empty())) return std::nullopt;
  return check_whole(plain_run_->printed, trace_settings());
}

std::optional<Script> Grading::script(std::size_t trial) const {
  if (as_trace_) return script_of_trace(program_, trace_settings());
  if (plain_run_)
    return with_lines_of(*plain_run_, script_of_trace(plain_run_->printed, trace_settings()));
  if (trial >= records_.size()) return std::nullopt;
  Script script = task_->row->judge->script(evidence_of(*task_, records_, trial));
  if (!task_->row->is_prolog) return script;
  return with_prolog_search(std::move(script), program_, task_->trials[trial]);
}

}  // namespace queens::detail::grading
