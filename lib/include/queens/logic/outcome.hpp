#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace queens::logic {

enum class Status {
  running,
  solved,      ///< It has an answer: the first, or all that there are.
  failed,      ///< It has none.
  halted,      ///< By `halt/0`.
  error,       ///< By a ball that nothing caught, or at a limit.
  unreadable,  ///< The program or the query has an error, so nothing ran.
  stopped,     ///< By its user.
};

/// What a step is: one of the four ports of a goal's box, an answer, or the end.
enum class Event { none, call, exit, redo, fail, answer, end, error };

struct Counts {
  std::uint64_t calls = 0;
  std::uint64_t exits = 0;
  std::uint64_t redos = 0;
  std::uint64_t fails = 0;
  std::uint64_t answers = 0;
  /// The calls, and the work that the trace does not show: calls inside the library and in
  /// directives, further answers of built-ins, and one for each 64 cells of a large term.
  std::uint64_t inferences = 0;

  bool operator==(const Counts&) const = default;
};

struct Binding {
  std::string name;
  std::string value;  ///< As `writeq/1` prints it.
  bool unbound = false;
};

struct Answer {
  std::vector<Binding> bindings;  ///< The query's variables, except those that begin with `_`.
  std::size_t output_size = 0;    ///< How many bytes the program had written by then.
  std::uint64_t step = 0;         ///< The one whose frame shows it.
  /// On the variables that it leaves open: their domains, such as `X in 1..3`, and then the
  /// constraints that still wait.
  std::vector<std::string> constraints{};
};

}  // namespace queens::logic
