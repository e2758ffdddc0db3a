#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/programs/marks.hpp"
#include "homework/traces/trace_report.hpp"

namespace queens::detail::grading {

/// What the caller holds Python to. Work is counted, so the clock only ends a program that is stuck
/// within one line, such as `sum(itertools.count())`.
struct PythonLimits {
  static constexpr int seconds_of_silence = 10;
  static constexpr int seconds = 180;
  static constexpr std::size_t bytes_of_events = std::size_t{64} << 20U;
};

/// One student's file on its way to its marks. The caller runs Python, and judges nothing:
///
///     while (const auto request = grading.request()) {
///       // In a new interpreter: queens_lab.record(grading.program(), *request, send)
///       grading.take(all that was sent, whether the clock ran out);
///     }
///
/// Prolog and traces need no interpreter, and are done at once.
class Grading {
 public:
  static constexpr std::size_t largest_file = std::size_t{16} << 20U;

  /// With `runs_any`, a file without the function is run as a program, for what it prints.
  Grading(std::shared_ptr<const Task> task, std::string_view file_name, std::string_view bytes,
          bool runs_any = false);

  const std::string& program() const { return program_; }
  std::optional<std::string> request() const;
  void take(std::string_view events, bool ran_out_of_time);

  // Once there is no request:
  Marks marks() const;
  /// Without any, the file could not be tried.
  std::span<const Record> records() const { return records_; }
  /// In a trial, or as a whole program if it was run so.
  std::string printed(std::size_t trial) const;
  /// The checker's word on the file, if it is a trace, or on what it has printed as a program.
  std::optional<Result<TraceReport>> trace_report() const;
  /// That of a trial, or of the trace. Nothing, if there is neither.
  std::optional<Script> script(std::size_t trial) const;

 private:
  void add(Record record);
  SettingTexts trace_settings() const;

  std::shared_ptr<const Task> task_;
  std::string program_;
  bool runs_any_;
  std::optional<Result<TraceReport>> as_trace_;  ///< If the file is a trace, and no program.
  bool wants_plain_run_ = false;
  std::optional<Fault> refusal_;  ///< Why no trial can be made.
  std::vector<Record> records_;
  std::optional<Record> plain_run_;
  std::string printed_in_loading_;  ///< Where that has failed.
  int overruns_ = 0;
};

}  // namespace queens::detail::grading
