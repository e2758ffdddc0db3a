#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/programs/trial.hpp"

namespace queens::detail::grading {

/// Why marks are lost.
struct Fault {
  std::string name;    ///< A few words that a class's mistakes are counted by.
  std::string reason;  ///< Sentences for the student.
  int line = 0;        ///< Of the program, from 1. 0 is none.
};

/// Something that a student's function has given back.
struct Value {
  enum class Kind { none, number, rows, set, other };

  Kind kind = Kind::none;
  double number = 0;
  Rows rows{};
  std::string text = "None";  ///< Fit for a message.
};

/// What came of one trial. It is the program's own account, so any of it may be nonsense.
struct Record {
  struct Expansion {
    Rows state;
    int line = 0;
  };

  bool has_loaded = false;
  bool lacks_function = false;
  bool has_overrun = false;  ///< It was ended at a limit.
  std::optional<Fault> failure{};
  std::vector<Expansion> expansions{};
  std::optional<Value> value{};  ///< What was returned, unless that was a list of items.
  std::vector<Value> items{};
  std::vector<Value> argument{};  ///< As the function has left it.
  std::string printed{};
  std::vector<int> printed_by{};  ///< For each line of that, the line of the program.
  bool is_print_cut = false;
};

/// Takes the lines of one trial off the front of `events`, and returns whether they were all there.
/// queens_lab.py sends these:
///
///     ready, loaded, again         expand LINE ROW...      print TEXT
///     missing FUNCTION...          value VALUE             cut
///     error LINE CLASS MESSAGE     item VALUE              end
///     limit LINE work|memory       argument VALUE          from LINE LINES-PRINTED
///
/// A VALUE is `none`, `number X`, `rows ROW...`, `set ROW...` or `other TEXT`.
bool read_record(std::string_view& events, const Trial& trial, Record& record);

/// "2.5" or "3".
std::string as_number(double number);

}  // namespace queens::detail::grading
