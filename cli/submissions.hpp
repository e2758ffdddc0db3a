#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "input.hpp"
#include "settings_json.hpp"

namespace queens::cli {

/// What came of one student's file.
struct Judgement {
  bool passed = false;
  std::string text;
  Json json;
  std::vector<std::string> cells;  ///< One for each column.
  std::set<std::string> misconceptions{};
};

struct Examiner {
  /// Those after "file". For an unreadable file, the first says so and the last says why.
  std::vector<std::string_view> columns;
  /// It throws a `Failure` for a file that it cannot read.
  std::function<Judgement(const InputFile& file)> judge;
  /// The columns that hold what a user has typed, which a spreadsheet must not take for numbers.
  std::vector<std::string_view> users_columns{};
};

/// Prints the judgement of the call's one file. Of several files, a folder or a zip it prints a
/// table, in which an unreadable file or an empty folder is a row like any other.
ExitStatus judge_submissions(const Call& call, const Examiner& examiner);

}  // namespace queens::cli
