#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "logic/engine/machine.hpp"
#include "logic/terms/errors.hpp"
#include "logic/terms/walks.hpp"

/// The predicates that are written in C++. The rest of the library is Prolog: see library.cpp.
namespace queens::logic {

class Builtins {
 public:
  Builtins(Heap& heap, Database& database) : heap_(heap), database_(database) {}

  /// One that no program may replace.
  Predicate& reserve(std::string_view name, std::uint32_t arity, Builtin builtin) {
    Predicate& predicate = offer(name, arity, builtin);
    predicate.is_reserved = true;
    return predicate;
  }

  /// Gives a signature to one that is written in Prolog.
  void sign(std::string_view name, std::uint32_t arity, std::string_view signature) {
    offer(name, arity, nullptr).signature = signature;
  }

  Predicate& offer(std::string_view name, std::uint32_t arity, Builtin builtin) {
    const std::uint32_t number = database_.enter(Cell::functor(heap_.intern(name), arity));
    database_.predicates[number].builtin = builtin;
    return database_.predicates[number];
  }

 private:
  Heap& heap_;
  Database& database_;
};

void add_control_builtins(Builtins& builtins);
void add_term_builtins(Builtins& builtins);
void add_list_builtins(Builtins& builtins);
void add_text_builtins(Builtins& builtins);
void add_database_builtins(Builtins& builtins);
void add_output_builtins(Builtins& builtins);
void add_input_builtins(Builtins& builtins);
void add_chance_builtins(Builtins& builtins);
void add_global_builtins(Builtins& builtins);
void add_grammar_builtins(Builtins& builtins);
void add_dif(Builtins& builtins);

/// These three are library(clpfd).
void add_constraint_builtins(Builtins& builtins);
void define_constraint_operators(Heap& heap, Operators& operators);
std::string_view constraint_library();

/// The library's Prolog text: what no program may replace, and what any may.
std::string_view reserved_library();
std::string_view replaceable_library();

/// For `op/3`, `dynamic/1` and `set_prolog_flag/2`, which are also needed while a program is read.
bool declare_operators(Heap& heap, Database& database, Cell op_goal);
bool declare_dynamic(Heap& heap, Database& database, Cell indicators);
bool set_flag(Heap& heap, Database& database, Cell goal);
DoubleQuotes double_quotes_of(const Database& database);

/// Makes `rule` the clause that a `Head --> Body` stands for, or raises an error.
bool translate_grammar_rule(Heap& heap, ReadTerm& rule);

/// An error for a term that is no goal.
std::optional<Cell> with_more_arguments(Heap& heap, Cell goal, std::span<const Cell> more);

/// How many items to make, if the memory budget has room for that many of so many cells.
std::optional<std::uint32_t> need_size(Call& call, Cell term, std::uint64_t cells_each);
std::vector<Cell> fresh_variables(Heap& heap, std::uint32_t count);

/// The text of an atom, a number, or a list of codes or characters.
std::optional<std::string> need_text(Heap& heap, Cell term);

std::optional<Number> read_number(std::string_view text);

/// The whole term, or an error for one that is cyclic or enormous.
std::optional<std::string> term_text(Call& call, Cell term, WriteOptions options);

/// What `format/2` prints, when the line so far is `column` characters long.
std::optional<std::string> format(Call& call, Cell pattern, Cell arguments, std::size_t column);

}  // namespace queens::logic
