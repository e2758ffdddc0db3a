#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "logic/engine/machine.hpp"

/// Reads the machine's present for a beginner. Nothing here changes a run.
namespace queens::logic {

struct Explanation {
  std::string message;
  std::vector<std::string> unbound;  ///< The source names of the variables that are to blame.
};

/// For the uncaught ball.
Explanation explain_error(Machine& machine);

/// "There is no foo/1", with the nearest name that does exist, or the feature that is missing.
std::string explain_unknown(const Heap& heap, const Database& database, Cell functor);

inline constexpr std::string_view lack_of_input =
    "The program has read past the end of its input, and was given end_of_file.";

/// Whether a clause is sure to call its own predicate again.
bool calls_itself(const Database& database, const Clause& clause);
/// Whether every clause is.
bool lacks_base_case(const Database& database, const Predicate& predicate);

/// The names that a clause has for its variables, when those lie from `frame` on.
VariableNames names_in(Machine& machine, const Clause& clause, std::uint32_t frame);
/// A stored part of a clause, with those names.
std::string as_written(Machine& machine, const Clause& clause, Cell term);

/// Such as "member/2", or "the query" for box 0.
std::string predicate_in(Machine& machine, std::uint32_t box);

/// The innermost box whose goal is the program's own, rather than the library's.
std::uint32_t called_by_program(const Machine& machine);

/// The innermost box whose goal stands in the program's or the query's text, or 0.
std::uint32_t written_in_source(const Machine& machine);

/// A box of the predicate that the nearest callers most often belong to.
std::uint32_t deepest_recursion(const Machine& machine);

/// The named variables of the clause that a box is running.
std::vector<Binding> bindings_of(Machine& machine, std::uint32_t box);

/// "Call", "Exit", "Redo" or "Fail".
std::string_view port_name(Event port);

}  // namespace queens::logic
