#include "logic/program/loader.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "logic/builtins/builtins.hpp"
#include "logic/program/traps.hpp"

namespace queens::logic {
namespace {

bool has_error(const std::vector<Note>& notes) {
  return std::any_of(notes.begin(), notes.end(), [](const Note& note) { return note.is_error; });
}

/// One long clause can have any number.
void drop_later_warnings(std::vector<Note>& notes) {
  std::size_t warnings = 0;
  std::erase_if(notes, [&](const Note& note) { return !note.is_error && ++warnings > most_notes; });
}

std::uint32_t argument_address(const Heap& heap, std::uint32_t address, std::uint32_t number) {
  return heap[address].index() + 1 + number;
}

/// In GNU Prolog the constraints need no import.
bool calls_gnu_constraints(std::string_view text, bool is_query = false) {
  if (text.find("fd_") == std::string_view::npos) return false;
  constexpr std::string_view names =
      "fd_domain fd_domain_bool fd_all_different fd_labeling fd_labelingff";
  bool calls = false;
  bool begins_clause = !is_query;
  Lexer lexer(text);
  for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
    const bool is_one = token.is_name() && detail::is_one_of(token.text, names);
    calls = calls || (is_one && !begins_clause);
    begins_clause = token.kind == Token::Kind::stop;
  }
  return calls;
}

bool is_import(const Heap& heap, Cell goal) {
  return heap.is(goal, "use_module", 1) || heap.is(goal, "use_module", 2) ||
         heap.is(goal, "ensure_loaded", 1) || heap.is_list_cell(goal);
}

}  // namespace

Loader::Loader(std::uint64_t max_bytes)
    : database_(*(job_.database = std::make_shared<Database>(job_.heap))) {
  job_.max_bytes = max_bytes;
  Builtins builtins(heap_, database_);
  for (const auto add :
       {add_control_builtins, add_term_builtins, add_list_builtins, add_text_builtins,
        add_database_builtins, add_output_builtins, add_input_builtins, add_chance_builtins,
        add_global_builtins, add_grammar_builtins, add_dif}) {
    add(builtins);
  }
  for (const Cell control : {and_functor, or_functor, if_functor}) {
    database_.predicates[database_.enter(control)].is_reserved = true;
  }
  load_library(reserved_library(), database_.operators, true);
  load_library(replaceable_library(), database_.operators, false);
  declare_dynamic(heap_, database_, heap_.indicator(Cell::functor(heap_.intern("$clock"), 2)));
}

void Loader::import_constraints() {
  if (std::exchange(has_constraints_, true)) return;
  Builtins builtins(heap_, database_);
  add_constraint_builtins(builtins);
  define_constraint_operators(heap_, database_.operators);
  Operators standard(heap_);  // The program may have changed its own.
  define_constraint_operators(heap_, standard);
  load_library(constraint_library(), standard, false);
}

void Loader::load_library(std::string_view text, const Operators& operators, bool reserved) {
  // A slip in the library would show as an error of every program.
  Reader reader(text, heap_, operators, program_notes);
  for (const std::uint32_t size = heap_.size(); !reader.at_end(); heap_.shrink_to(size)) {
    const std::optional<ReadTerm> read = reader.read();
    if (!read) continue;
    const Cell term = heap_[read->address];
    const bool is_rule = heap_.functor_of(term) == rule_functor;
    const Cell head = is_rule ? heap_.argument(term, 0) : term;
    const Cell body = is_rule ? heap_.argument(term, 1) : Cell();
    database_.link(database_.compile(heap_, head, body, Origin::library).value(),
                   Database::End::back);
    database_.predicates[database_.enter(heap_.functor_of(head))].is_reserved = reserved;
  }
}

std::optional<ReadTerm> Loader::read_within_budget(Reader& reader, bool needs_stop,
                                                   std::vector<Note>& notes) {
  reader.room = job_.max_bytes - std::min(database_.bytes() + heap_.atom_bytes(), job_.max_bytes);
  std::optional<ReadTerm> read = reader.read(needs_stop);
  if (reader.out_of_room) {
    has_outgrown_budget_ = true;
    notes.push_back({true, std::string(too_large), *reader.out_of_room,
                     "Reading this far has used up the memory budget of " +
                         detail::with_commas(job_.max_bytes >> 20U) +
                         " MiB. Raise max-memory, or shorten the program."});
  }
  return read;
}

void Loader::load_program(std::string_view text) {
  if (calls_gnu_constraints(text)) import_constraints();
  Reader reader(text, heap_, database_.operators, program_notes);
  for (; !reader.at_end() && !has_outgrown_budget_; heap_.shrink_to(0)) {
    if (program_notes.size() > most_notes) {
      if (has_error(program_notes)) break;
      program_notes.resize(most_notes);
    }
    const std::size_t first_note = program_notes.size();
    const std::uint32_t begin = reader.next_position();
    reader.double_quotes = double_quotes_of(database_);
    if (auto read = read_within_budget(reader, true, program_notes)) add(*read, text);
    if (skips_unreadable && !has_outgrown_budget_)
      leave_out({begin, reader.position()}, first_note);
  }
}

void Loader::add(ReadTerm& read, std::string_view text) {
  const Cell term = heap_[read.address];
  // Older programs write their imports as queries.
  const bool is_query = heap_.is(term, "?-", 1) && !is_import(heap_, heap_.argument(term, 0));
  if (is_query && suggested_query_.empty()) {
    suggested_query_ = read.span_at(argument_address(heap_, read.address, 0));
  } else if (is_query) {
    program_notes.push_back({false, "extra-query", read.span_at(read.address),
                             "This query is not run: only the first in a program is."});
  } else if (heap_.is(term, ":-", 1) || heap_.is(term, "?-", 1)) {
    add_directive(read, argument_address(heap_, read.address, 0));
  } else if (heap_.is(term, "use_module", 1) && heap_.is(heap_.argument(term, 0), "library", 1)) {
    program_notes.push_back(
        {false, "missing-neck", read.span_at(read.address),
         "An import begins with :-. It is read with that here, but other Prologs refuse it."});
    add_directive(read, read.address);
  } else if (heap_.is(term, "-->", 2) && !translate_grammar_rule(heap_, read)) {
    heap_.ball = {};
    program_notes.push_back({true, "bad-clause", read.span_at(read.address),
                             "A grammar rule is made of names, lists in [ ] and goals in { }."});
  } else {
    add_clause(read, text);
  }
}

/// Makes warnings of the errors that a clause has brought.
void Loader::leave_out(Span clause, std::size_t first_note) {
  for (Note& note : std::span(program_notes).subspan(first_note)) {
    if (note.is_error) note = {false, "left-out", clause, "This is left out. " + note.message};
  }
}

void Loader::add_clause(const ReadTerm& read, std::string_view text) {
  const bool is_rule = heap_.functor_of(heap_[read.address]) == rule_functor;
  const std::uint32_t head_address =
      is_rule ? argument_address(heap_, read.address, 0) : read.address;
  const std::uint32_t body_address = is_rule ? head_address + 1 : 0;
  const Cell head = heap_[head_address];
  if (const std::string why = why_no_head(heap_, database_, head); !why.empty()) {
    if (Slips::note_joined_clauses(heap_, read, text, program_notes)) return;
    program_notes.push_back({true, "bad-clause", read.span_at(head_address), why});
    return;
  }
  const std::optional<std::uint32_t> clause = database_.compile(
      heap_, head, is_rule ? heap_[body_address] : Cell(), Origin::program, &read, body_address);
  if (!clause) return note_ball(read.span_at(read.address), true, program_notes);
  database_.link(*clause, Database::End::back);
  has_clauses_ = true;
  slips_.look_at(heap_, read, text, program_notes);
  if (is_rule) warn_of_goals(heap_, read, body_address, program_notes);
}

void Loader::add_directive(const ReadTerm& read, std::uint32_t address) {
  const Cell goal = heap_[address];
  if (heap_.is(goal, "initialization", 1) || heap_.is(goal, "initialization", 2)) {
    address = argument_address(heap_, address, 0);
  } else if (declare(goal, read.span_at(address))) {
    if (heap_.ball) note_ball(read.span_at(address), false, program_notes);
    return;
  }
  add_task(read, address, Origin::program, program_notes);
}

/// Returns false for a goal that is no declaration.
bool Loader::declare(Cell goal, Span span) {
  if (heap_.is(goal, "op", 3)) {
    declare_operators(heap_, database_, goal);
  } else if (heap_.is(goal, "dynamic", 1)) {
    declare_dynamic(heap_, database_, heap_.argument(goal, 0));
  } else if (is_import(heap_, goal)) {
    import_modules(heap_.is_list_cell(goal) ? goal : heap_.argument(goal, 0), span);
  } else if (heap_.is(goal, "set_prolog_flag", 2)) {
    set_flag(heap_, database_, goal);
  } else {
    // These ask for what holds here anyway.
    return heap_.is(goal, "discontiguous", 1) || heap_.is(goal, "module", 2) ||
           heap_.is(goal, "multifile", 1) || heap_.is(goal, "style_check", 1) ||
           heap_.is(goal, "use_rendering", 1) || heap_.is(goal, "use_rendering", 2);
  }
  return true;
}

/// One, or a list of them.
void Loader::import_modules(Cell modules, Span span) {
  const bool is_list = heap_.is_list_cell(modules);
  for (const Cell module : is_list ? walk_list(heap_, modules).items : std::vector{modules}) {
    const std::string name = write_term(heap_, database_.operators, module);
    if (detail::is_one_of(name,
                          "library(clpfd) library(clp/clpfd) library(clpz) library(bounds)")) {
      import_constraints();
    } else if (std::string why = why_no_module(heap_, module); !why.empty()) {
      program_notes.push_back({false, "ignored-directive", span, std::move(why)});
    }
  }
}

void Loader::add_task(const ReadTerm& read, std::uint32_t address, Origin origin,
                      std::vector<Note>& notes) {
  const auto clause = database_.compile(heap_, nil, heap_[address], origin, &read, address);
  if (!clause) return note_ball(read.span_at(address), origin == Origin::query, notes);
  job_.tasks.push_back(*clause);
  warn_of_goals(heap_, read, address, notes);
}

void Loader::note_ball(Span span, bool is_error, std::vector<Note>& notes) {
  const Cell kind = heap_.argument(std::exchange(heap_.ball, {}), 0);
  const bool is_number =
      heap_.is(kind, "type_error", 2) && heap_.is(heap_.argument(kind, 0), "callable", 0);
  notes.push_back({is_error, is_error ? "bad-clause" : "ignored-directive", span,
                   is_number ? "A number stands here where a goal should be."
                             : "This is ignored, as it raises " +
                                   write_term(heap_, database_.operators, kind) + "."});
}

bool Loader::defines(std::string_view name, std::uint32_t arity) {
  const std::optional<std::uint32_t> number =
      database_.find(Cell::functor(heap_.intern(name), arity));
  return number && database_.predicates[*number].in_program;
}

void Loader::load_query(std::string_view text) {
  if (has_outgrown_budget_) return;
  if (calls_gnu_constraints(text, true)) import_constraints();
  Reader reader(text, heap_, database_.operators, query_notes);
  reader.double_quotes = double_quotes_of(database_);
  if (reader.at_end()) {
    // It may stand in the part that could not be read.
    if (has_error(program_notes)) return;
    query_notes.push_back({true, "no-query", {}, "A query is missing: there is no goal to run."});
    return;
  }
  const std::optional<ReadTerm> read = read_within_budget(reader, false, query_notes);
  if (!read) return;
  if (!reader.at_end()) {
    const std::uint32_t end = read->span_at(read->address).end;
    query_notes.push_back({true,
                           "syntax-error",
                           {end, end + 1},
                           "A query ends at its first full stop. Join its goals with commas."});
    return;
  }
  const Cell term = heap_[read->address];
  const bool prompted = heap_.is(term, "?-", 1) || heap_.is(term, ":-", 1);
  add_task(*read, prompted ? argument_address(heap_, read->address, 0) : read->address,
           Origin::query, query_notes);
}

bool Loader::could_skip_unreadable() const {
  const auto needs_more = [](const Note& note) {
    return note.code == too_large || note.code == "missing-feature";
  };
  return has_clauses_ && has_error(program_notes) &&
         std::none_of(program_notes.begin(), program_notes.end(), needs_more);
}

Job Loader::finish() {
  drop_later_warnings(program_notes);
  drop_later_warnings(query_notes);
  if (has_error(program_notes) || has_error(query_notes)) {
    job_.tasks.clear();
  } else {
    // After an error, predicates would seem missing only because their clauses did not load.
    warn_of_unknown_predicates(heap_, database_, job_.tasks, program_notes, query_notes);
  }
  return std::move(job_);
}

}  // namespace queens::logic
