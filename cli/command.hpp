#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "queens/run/settings.hpp"

namespace queens::cli {

enum class ExitStatus { ran = 0, answer_is_no = 1, wrong_call = 2, failed = 3 };

/// Ends the command. The message, if there is one, goes to standard error.
class Failure : public std::runtime_error {
 public:
  Failure(ExitStatus status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  ExitStatus status() const { return status_; }

 private:
  ExitStatus status_;
};

template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Failure(ExitStatus::wrong_call, result.error().message);
  return *std::move(result);
}

/// A subcommand's command line. The settings are still as typed: the library checks them.
struct Call {
  SettingTexts settings;
  std::string file;
  std::vector<std::string> words;  ///< A position, numbers or paths.
  std::string trace_path;          ///< Empty for no trace, and "-" for standard output.
  bool force = false;              ///< The trace may replace any file but the input.
  bool json = false;
  bool csv = false;
  bool excel = false;
};

struct Command {
  enum class Input { nothing, program, position, numbers, files, name_and_folder };

  std::string_view name;
  std::string_view purpose;
  Input input = Input::nothing;
  std::string_view examples;
  std::vector<Setting> settings;
  ExitStatus (*run)(const Call& call);
  bool traces = true;
  bool tabulates = false;      ///< It has --csv and --excel.
  bool takes_program = false;  ///< By --program, as its other input is not the program.
};

Command search_command();
Command prolog_command();
Command solve_command();
Command count_command();
Command merge_command();
Command check_command();
Command check_trace_command();
Command explain_count_command();
Command exercise_command();
Command mark_command();
Command assignment_command();
Command grade_command();

}  // namespace queens::cli
