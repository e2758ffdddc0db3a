#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "logic/engine/clause_index.hpp"
#include "logic/engine/linear_sum.hpp"
#include "logic/syntax/operators.hpp"
#include "logic/syntax/reader.hpp"
#include "logic/terms/term_store.hpp"

namespace queens::logic {

/// The arguments of a call to a built-in, dereferenced.
struct Call;
/// Returns whether the goal succeeds. For an error it also sets the heap's ball.
using Builtin = bool (*)(Call& call);

/// Goals and clauses are numbered from 1, so that 0 can end a body or a predicate.
inline constexpr std::uint32_t nowhere = 0;

/// Where a clause comes from. The library's goals mean the library's predicates, whatever the
/// program defines, and are left out of the trace.
enum class Origin : std::uint8_t { library, program, query, running };

/// One instruction of a compiled body.
struct Goal {
  enum class Kind : std::uint8_t {
    call,
    comparison,  ///< Arithmetic. It is a call too, but can mostly skip building its term.
    assignment,  ///< `is/2`, likewise.
    variable,    ///< Not known until it runs.
    cut,
    choice,  ///< `;` or `->`: go on with `next`, and on backtracking with `other`.
    commit,  ///< The condition of the choice at `other` has succeeded.
  };

  Kind kind = Kind::call;
  bool traced = false;
  bool from_library = false;
  std::uint8_t accepts = 0;  ///< For a comparison: bits for less, equal and greater.
  std::uint32_t predicate = 0;
  std::uint32_t next = nowhere;
  std::uint32_t other = nowhere;  ///< A cut inside a condition has that condition's choice here.
  Cell term{};
  Span span{};
  LinearSum sum{};  ///< Of a comparison, left minus right. Of an assignment, the right side.
};

struct Clause {
  Cell head{};
  /// The functor or value of the first two arguments, to pass over a clause quickly.
  std::array<Cell, 2> keys{};
  std::uint32_t variables = 0;
  std::uint32_t first_goal = nowhere;
  std::uint32_t next = nowhere;
  /// A call sees the clauses of the generation in which it began, as the standard demands.
  std::uint32_t born = 0;
  std::uint32_t died = ~0U;
  Origin origin = Origin::running;
  bool is_put_first = false;  ///< By `asserta/1`.
  Cell body{};
  Span span{};
  std::uint32_t first_name = 0;  ///< Into the names of variables, unless it was made by `assert/1`.

  bool lives_in(std::uint32_t generation) const { return born <= generation && generation < died; }
  /// It rises along a predicate's clauses.
  std::int64_t rank() const { return is_put_first ? -std::int64_t{born} : born; }
};

/// Passes over the clauses from `number` on whose keys rule them out. The trace has no port for a
/// head that does not match, so this short cut is invisible.
inline std::uint32_t first_that_may_match(const Clause* clauses, std::uint32_t number, Heap& heap,
                                          Cell goal) {
  const auto key_of = [&](std::uint32_t argument) {
    const Cell term = heap.argument(goal, argument);
    if (term.is_structure()) return heap[term.index()];
    return term.is_variable() ? Cell() : term;
  };
  const Cell first = goal.is_structure() ? key_of(0) : Cell();
  for (; number != nowhere; number = clauses[number].next, ++heap.effort) {
    const std::array<Cell, 2>& keys = clauses[number].keys;
    if (keys[0] != first && first && keys[0]) continue;
    if (!keys[1] || !key_of(1) || keys[1] == key_of(1)) break;
  }
  return number;
}

/// What one name and arity means: to the program, and to the library.
struct Predicate {
  Cell functor{};
  std::uint32_t first_clause = nowhere;
  std::uint32_t library_clause = nowhere;
  Builtin builtin = nullptr;
  std::string_view signature{};  ///< Of the library's: see `fits_signature`.
  bool in_program = false;       ///< Then it replaces the library's, for the program's own goals.
  bool is_dynamic = false;
  bool is_reserved = false;  ///< By the standard: no program may replace it.
  std::uint32_t last_clause = nowhere;
  std::uint32_t last_library_clause = nowhere;
  std::uint32_t living = 0;              ///< How many of the program's clauses are not retracted,
  std::uint32_t first_living = nowhere;  ///< and a clause before which none is.
  std::uint32_t tidy_in = 64;            ///< Retractions until dead clauses are next unlinked.

  bool is_indexed() const { return living > ClauseIndex::most_unindexed; }
  bool exists() const { return in_program || builtin != nullptr || library_clause != nowhere; }
};

/// The clauses and operators of a program and of the library.
class Database {
 public:
  explicit Database(Heap& heap) : operators(heap) {
    goals.push({});
    clauses.push({});
  }

  /// Its number. A predicate is entered when it is first mentioned.
  std::uint32_t enter(Cell functor);
  std::optional<std::uint32_t> find(Cell functor) const;

  /// Compiles `Head :- Body` or a fact into a clause that no predicate has yet. `source`, if there
  /// is one, is the term as it was read, and `body_address` is its cell that holds the body.
  std::optional<std::uint32_t> compile(Heap& heap, Cell head, Cell body, Origin origin,
                                       const ReadTerm* source = nullptr,
                                       std::uint32_t body_address = 0);

  enum class End { front, back };
  void link(std::uint32_t clause, End end);

  /// Returns the number of its predicate.
  std::uint32_t retract(std::uint32_t clause);

  /// The next clause of the program to try on a goal, or the first after `nowhere`.
  std::uint32_t candidate(std::uint32_t predicate, Heap& heap, Cell goal,
                          std::uint32_t previous) const {
    if (predicates[predicate].is_indexed())
      return index_.next(*this, predicate, heap, goal, previous);
    return previous == nowhere ? predicates[predicate].first_clause : clauses[previous].next;
  }

  /// Unlinks the retracted clauses that no call from `oldest` to `newest` generation can see.
  void tidy(std::uint32_t number, std::uint32_t oldest, std::uint32_t newest);

  /// A fixed charge for each part, the same on every platform.
  std::uint64_t bytes() const {
    return code.size() * std::uint64_t{8} + goals.size() * std::uint64_t{56} +
           clauses.size() * std::uint64_t{72} + predicates.size() * std::uint64_t{96};
  }

  /// Empty unless the program has set it.
  std::string_view flag(std::string_view name) const {
    const auto entry = flags.find(name);
    return entry == flags.end() ? "" : entry->second;
  }

  Operators operators;
  std::map<std::string_view, std::string_view> flags;
  TermStore code;
  Stack<Goal> goals;
  Stack<Clause> clauses;
  std::vector<Predicate> predicates;
  std::vector<Atom> names;  ///< Of variables, by slot. An anonymous one has `nil`.
  std::uint32_t generation = 0;

 private:
  std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
  mutable ClauseIndex index_;  ///< It changes no answer, so marks may share it as it grows.
};

}  // namespace queens::logic
