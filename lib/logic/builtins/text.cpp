#include "base/utf8.hpp"
#include "logic/builtins/builtins.hpp"

namespace queens::logic {
namespace {

std::optional<std::string> atomic_text(Heap& heap, Cell term) {
  if (term.is_atom()) {
    heap.effort += heap.name_of(term).size() / 8;
    return std::string(heap.name_of(term));
  }
  if (const std::optional<Number> number = heap.number_of(term)) return write_number(*number);
  type_error(heap, "atomic", term);
  return std::nullopt;
}

enum class Makes { atom, number, either };

/// `atom_codes/2` and its kin, in both directions.
template <Makes makes, DoubleQuotes form>
bool convert(Call& call) {
  Heap& heap = call.heap;
  if (!call[0].is_variable()) {
    const std::optional<std::string> text = atomic_text(heap, call[0]);
    if (!text || !call.machine.has_room(24 * std::uint64_t{text->size()})) return false;
    const std::uint32_t trail_size = heap.trail_size();
    if (call.unify(1, text_term(heap, *text, form))) return true;
    // A number has other spellings, such as "07".
    heap.undo_to(trail_size);
    if (makes != Makes::number || !variables_of(heap, call[1]).empty()) return false;
  }
  const std::optional<std::string> text = need_text(heap, call[1]);
  if (!text) return false;
  const std::optional<Number> number = makes == Makes::atom ? std::nullopt : read_number(*text);
  if (number) return call.unify(0, heap.number(*number));
  if (makes == Makes::number) return simple_error(heap, "syntax_error", "illegal_number");
  return call.unify(0, heap.atom(*text));
}

bool atom_length(Call& call) {
  const std::optional<std::string> text = atomic_text(call.heap, call[0]);
  return text &&
         call.unify(1, Cell::small(static_cast<std::int64_t>(detail::count_characters(*text))));
}

bool atom_number(Call& call) {
  const bool reads = !call[0].is_variable();
  const std::optional<std::string> text = atomic_text(call.heap, call[reads ? 0 : 1]);
  if (!text) return false;
  if (!reads) return call.unify(0, call.heap.atom(*text));
  const std::optional<Number> number = read_number(*text);
  return number && call.unify(1, call.heap.number(*number));
}

/// `'$join'(Parts, Separator, Atom)`.
bool join(Call& call) {
  const std::optional<std::vector<Cell>> parts = need_list(call.heap, call[0]);
  const std::optional<std::string> separator =
      parts ? atomic_text(call.heap, call[1]) : std::nullopt;
  if (!separator) return false;
  std::string joined;
  for (const Cell& part : *parts) {
    const std::optional<std::string> text = atomic_text(call.heap, part);
    if (!text || !call.machine.has_room(4 * std::uint64_t{joined.size()})) return false;
    joined += (&part == parts->data() ? "" : *separator) + *text;
  }
  return call.unify(2, call.heap.atom(joined));
}

}  // namespace

std::optional<Number> read_number(std::string_view text) {
  Lexer lexer(text);
  Token token = lexer.next();
  const bool negative = token.is_name() && token.text == "-";
  if (negative || (token.is_name() && token.text == "+")) token = lexer.next();
  if (token.kind != Token::Kind::number || token.span.end != text.size()) return std::nullopt;
  Number number = token.number;
  if (number.integer < 0) return negative ? std::optional(number) : std::nullopt;
  return negative ? Number{number.is_float, -number.integer, -number.real} : number;
}

std::optional<std::string> need_text(Heap& heap, Cell term) {
  if (term != nil && !heap.is_list_cell(term)) return atomic_text(heap, term);
  const std::optional<std::vector<Cell>> items = need_list(heap, term);
  if (!items) return std::nullopt;
  std::string text;
  for (const Cell item : *items) {
    if (item.is_small() && detail::is_character(item.value()) && !items->front().is_atom()) {
      detail::append_utf8(text, static_cast<char32_t>(item.value()));
    } else if (item.is_atom() && detail::count_characters(heap.name_of(item)) == 1) {
      text += heap.name_of(item);
    } else {
      const bool is_code = item.is_small() && !items->front().is_atom();
      is_code ? simple_error(heap, "representation_error", "character_code")
              : type_error(heap, "character", item);
      return std::nullopt;
    }
  }
  return text;
}

void add_text_builtins(Builtins& builtins) {
  builtins.reserve("atom_codes", 2, convert<Makes::atom, DoubleQuotes::codes>).signature =
      "text list";
  builtins.reserve("atom_chars", 2, convert<Makes::atom, DoubleQuotes::chars>).signature =
      "text list";
  builtins.reserve("number_codes", 2, convert<Makes::number, DoubleQuotes::codes>).signature =
      "number list";
  builtins.reserve("number_chars", 2, convert<Makes::number, DoubleQuotes::chars>).signature =
      "number list";
  builtins.offer("name", 2, convert<Makes::either, DoubleQuotes::codes>);
  builtins.reserve("atom_length", 2, atom_length).signature = "+text natural";
  builtins.sign("char_code", 2, "character integer");
  builtins.sign("atom_concat", 3, "text text text");
  builtins.sign("sub_atom", 5, "+text integer integer integer text");
  builtins.offer("atom_number", 2, atom_number);
  builtins.reserve("$join", 3, join);
}

}  // namespace queens::logic
