#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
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

/// A subcommand's command line. The settings are still as typed: the library checks them.
struct Call {
  SettingTexts settings;
  std::string file;
  std::vector<std::string> words;  ///< A position that was typed on the line.
  std::string trace_path;          ///< Empty for no trace, and "-" for standard output.
  bool json = false;

  bool has(std::string_view name) const {
    return std::any_of(settings.begin(), settings.end(),
                       [&](const auto& given) { return given.first == name; });
  }
};

struct Command {
  enum class Input { nothing, program, position };

  std::string_view name;
  std::string_view purpose;
  Input input = Input::nothing;
  std::string_view examples;
  std::vector<Setting> settings;
  ExitStatus (*run)(const Call& call);
  bool traces = true;
};

Command search_command();
Command prolog_command();
Command solve_command();
Command check_command();

}  // namespace queens::cli
