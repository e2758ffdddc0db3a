#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "logic/engine/machine.hpp"
#include "logic/program/slips.hpp"
#include "logic/syntax/reader.hpp"

namespace queens::logic {

/// Reads a program and a query into a job for the machine, and notes what is wrong with them.
class Loader {
 public:
  /// With the library loaded. A text that outgrows the job's budget is read no further, and gets an
  /// error with the code `too_large`.
  explicit Loader(std::uint64_t max_bytes = unlimited);

  static constexpr std::string_view too_large = "too-large";

  /// Declarations take effect as they are read. Other directives run after all of it has been read.
  void load_program(std::string_view text);
  /// The first `?- Goal.` of the program.
  Span suggested_query() const { return suggested_query_; }
  bool has_directives() const { return !job_.tasks.empty(); }
  bool defines(std::string_view name, std::uint32_t arity);
  void load_query(std::string_view text);

  /// Whether the program has errors, and clauses that could run without those that have them.
  bool could_skip_unreadable() const;

  /// Call it last. If either text has an error, the job has no tasks.
  Job finish();

  bool skips_unreadable = false;  ///< A clause with an error is then left out, with a warning.
  std::vector<Note> program_notes;
  std::vector<Note> query_notes;

 private:
  void import_constraints();
  void import_modules(Cell modules, Span span);
  void load_library(std::string_view text, const Operators& operators, bool reserved);
  std::optional<ReadTerm> read_within_budget(Reader& reader, bool needs_stop,
                                             std::vector<Note>& notes);
  void add(ReadTerm& read, std::string_view text);
  void leave_out(Span clause, std::size_t first_note);
  void add_clause(const ReadTerm& read, std::string_view text);
  void add_directive(const ReadTerm& read, std::uint32_t address);
  bool declare(Cell goal, Span span);
  void add_task(const ReadTerm& read, std::uint32_t address, Origin origin,
                std::vector<Note>& notes);
  void note_ball(Span span, bool is_error, std::vector<Note>& notes);

  Job job_;
  Heap& heap_ = job_.heap;
  Database& database_;
  Span suggested_query_;
  bool has_outgrown_budget_ = false;
  bool has_constraints_ = false;
  bool has_clauses_ = false;
  Slips slips_;
};

}  // namespace queens::logic
