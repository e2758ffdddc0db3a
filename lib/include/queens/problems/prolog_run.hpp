#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board/position.hpp"
#include "queens/logic/outcome.hpp"
#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"

namespace queens {

/// Every setting of a Prolog run.
std::vector<Setting> prolog_settings(MemoryAllowance memory = {});

/// As the command and the JavaScript API spell them.
std::string_view name_of(logic::Status status);
std::string_view name_of(logic::Event event);

/// A stretch of the program or of the query. Lines and characters count from 1, and the end is just
/// past the last character.
struct SourcePlace {
  bool in_query = false;
  int line = 1;
  int column = 1;
  int end_line = 1;
  int end_column = 1;
};

struct Diagnostic {
  bool is_error = false;  ///< Otherwise it is a warning, and the program runs all the same.
  std::string code;       ///< Such as "syntax-error" or "singleton".
  SourcePlace place;
  std::string message;
};

struct PrologError {
  std::string term;     ///< The ball, such as `error(instantiation_error,(=\=)/2)`.
  std::string message;  ///< The same for a beginner.
  std::optional<SourcePlace> place;
  std::vector<std::string> unbound;  ///< The variables to blame, by their names at `place`.
};

struct PrologSummary {
  logic::Status status = logic::Status::running;
  logic::Counts counts;
  std::optional<PrologError> error;
  std::vector<Diagnostic> diagnostics;  ///< The errors first.
  std::string explanation;
};

/// One step of a Prolog run.
struct PrologFrame {
  struct Caller {
    std::uint32_t depth = 0;
    std::string goal;
  };

  std::uint64_t step = 0;
  logic::Event event = logic::Event::none;
  /// The current goal first, then its callers. Of a deep stack, only the nearest.
  std::vector<Caller> stack;
  std::optional<SourcePlace> goal;       ///< Where the current goal is written.
  std::optional<SourcePlace> clause;     ///< The clause that it is written in.
  std::optional<SourcePlace> matched;    ///< At Exit and Redo, the clause that proved it.
  std::vector<logic::Binding> bindings;  ///< Of the variables of `clause`.
  std::vector<logic::Binding> query_bindings;
  BoardMarks board;
  int base = 1;                  ///< The program's own number for the first row and column.
  Position compared;             ///< The two queens that the current clause is comparing, or none.
  std::uint64_t first_line = 0;  ///< This step's line of the trace, if `line_count` is 1.
  std::uint64_t line_count = 0;
  std::string sentence;
};

/// Where `PrologRun::advance` pauses before its budget is spent.
struct Until {
  bool answer = false;
  /// At the next port that is this deep or less, or at an answer. That steps over a goal.
  std::uint32_t depth = 0;
};

namespace detail {
class PrologInspector;
class PrologRunBody;
}  // namespace detail

/// A query to a Prolog program, run in slices by a caller who holds the clock. A step is a port, an
/// answer, or the end.
class PrologRun {
 public:
  static constexpr std::size_t largest_program = std::size_t{16} << 20U;

  /// Without a program, it runs the example that the settings choose. The text may be UTF-8, UTF-16
  /// or Windows-1252. A text with errors gives a run that has ended as `unreadable`.
  static Result<PrologRun> start(std::optional<std::string_view> program,
                                 const SettingTexts& settings = {}, History history = History::none,
                                 MemoryAllowance memory = {});

  PrologRun(PrologRun&& other) noexcept;
  PrologRun& operator=(PrologRun&& other) noexcept;
  ~PrologRun();

  /// Returns whether it has paused for `until`.
  bool advance(Budget budget = {}, Until until = {});
  /// Returns the new lines of the trace, valid until the next call on this run. Exit and Redo ports
  /// are no work, so limit the steps to limit the text.
  std::string_view advance_traced(Budget budget);
  void stop();

  bool finished() const;
  Progress progress() const;
  const SettingValues& settings() const;
  /// As they were read, which is what places refer to.
  std::string_view program() const;
  std::string_view query() const;

  PrologSummary summary();
  std::vector<logic::Answer> answers(std::uint64_t first = 0, std::uint64_t count = unlimited);
  /// What the program has written, valid until the next call on this run.
  std::string_view output();

  /// These two look into the past, and leave the run where it is. They stop at its latest step.
  PrologFrame frame(std::uint64_t step);
  std::string_view trace(std::uint64_t first_line, std::uint64_t count);

  /// For the page's timeline and tree. Like all of `detail`, it may change.
  detail::PrologInspector& inspector();

 private:
  explicit PrologRun(std::unique_ptr<detail::PrologRunBody> body);

  std::unique_ptr<detail::PrologRunBody> body_;
};

}  // namespace queens
