#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/syntax/lexer.hpp"
#include "logic/syntax/operators.hpp"
#include "logic/terms/heap.hpp"
#include "queens/run/budget.hpp"

namespace queens::logic {

/// A term as it was read: on the heap, with the names and places that the heap does not keep.
struct ReadTerm {
  struct Variable {
    std::string name;
    Cell cell;
    Span first_use;
    int uses = 0;
  };

  std::uint32_t address = 0;  ///< Of a cell that holds the whole term.
  std::vector<Variable> variables;
  std::uint32_t first_address = 0;
  std::vector<Span>
      spans;  ///< For each cell from `first_address`: where what it holds was written.

  Span span_at(std::uint32_t cell) const { return spans[cell - first_address]; }
};

enum class DoubleQuotes { codes, chars, atom };

/// The list of codes or of one-letter atoms, or the atom, for a text.
Cell text_term(Heap& heap, std::string_view text, DoubleQuotes form);

/// Reads ISO Prolog, one clause at a time, so that a directive can change the operators between
/// two.
class Reader {
 public:
  static constexpr int deepest_nesting = 400;

  Reader(std::string_view text, Heap& heap, const Operators& operators, std::vector<Note>& notes);

  bool at_end() const { return token_.kind == Token::Kind::end; }

  /// Whether the latest term has ended in a full stop, and the end of what has been read.
  bool has_passed_stop() const { return has_passed_stop_; }
  std::uint32_t position() const { return previous_.end; }
  /// Where the next term begins.
  std::uint32_t next_position() const { return token_.span.begin; }

  /// After an error it adds a note, skips to the next full stop and returns nothing.
  std::optional<ReadTerm> read(bool needs_stop = true);

  DoubleQuotes double_quotes = DoubleQuotes::codes;
  /// The bytes that one term may take while it is read. Past them `read` returns nothing, and sets
  /// `out_of_room` in place of a note.
  std::uint64_t room = unlimited;
  std::optional<Span> out_of_room;

 private:
  /// A fixed charge, so that reading stops at the same place on every platform.
  static constexpr std::uint64_t token_bytes = 24;

  /// Without a cell after an error.
  struct Parsed {
    Cell cell{};
    Span span{};
    int priority = 0;
  };

  Parsed term(int most, bool in_arguments);
  Parsed operand(int most, bool in_arguments);
  Parsed number(Span sign);
  Parsed variable();
  Parsed bracketed();
  Parsed list();
  Parsed named(int most, bool in_arguments);
  Parsed with_arguments(Atom name, Span name_span);
  bool read_items(std::vector<Parsed>& items);
  std::optional<Atom> operator_ahead(bool in_arguments);
  bool operand_ahead();

  Parsed build(Atom name, const std::vector<Parsed>& arguments, Span span, int priority = 0);
  std::uint32_t hold(const Parsed& parsed);
  void advance();
  bool take_if(std::string_view punctuation);
  bool close(std::string_view bracket);
  Parsed fail(Span span, std::string message);
  Parsed unexpected(std::string_view expected);

  std::string_view text_;
  Lexer lexer_;
  Heap& heap_;
  const Operators& operators_;
  std::vector<Note>& notes_;
  Token token_;
  Token following_;
  Span previous_;
  ReadTerm result_;
  std::map<std::string, std::size_t> variable_numbers_;
  int nesting_ = 0;
  bool has_passed_stop_ = false;
  std::uint64_t tokens_ = 0;  ///< Of this term so far.
};

}  // namespace queens::logic
