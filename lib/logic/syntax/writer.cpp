#include "logic/syntax/writer.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "base/utf8.hpp"
#include "logic/syntax/characters.hpp"
#include "logic/syntax/lexer.hpp"

namespace queens::logic {
namespace {

bool needs_quotes(std::string_view name) {
  if (name == "[]" || name == "{}" || name == "!" || name == ";") return false;
  if (name.empty() || name == "." || name.starts_with("/*")) return true;
  std::size_t offset = 0;
  const char32_t first = detail::read_utf8(name, offset);
  const auto fits = is_symbol(first) ? is_symbol : is_alphanumeric;
  bool plain = fits(first) && !is_capital(first) && !is_digit(first);
  while (plain && offset < name.size()) plain = fits(detail::read_utf8(name, offset));
  return !plain;
}

/// Whether two tokens would read as one if nothing stood between them.
bool would_fuse(char last, char first) {
  const auto is_word = [](char c) {
    return static_cast<unsigned char>(c) >= 0x80 || is_alphanumeric(static_cast<char32_t>(c));
  };
  const auto both_symbols =
      is_symbol(static_cast<unsigned char>(last)) && is_symbol(static_cast<unsigned char>(first));
  return both_symbols || (is_word(last) && is_word(first)) ||
         (first == '\'' && (last == '\'' || (last >= '0' && last <= '9')));
}

bool reads_as_operator(const Operators& operators, Cell term) {
  return term.is_atom() && (operators.is_operator(term.name()) || term.name() == Atom::bar);
}

/// The one that a compound term is written with, if any.
Operator operator_for(const Operators& operators, Cell functor) {
  if (functor.arity() == 2) return operators.find(functor.name(), Fixity::infix);
  if (functor.arity() != 1) return {};
  const Operator prefix = operators.find(functor.name(), Fixity::prefix);
  return prefix ? prefix : operators.find(functor.name(), Fixity::postfix);
}

/// Works from a stack of what is still to be written, last piece first.
class Writer {
 public:
  Writer(const Heap& heap, const Operators& operators, const WriteOptions& options)
      : heap_(heap), operators_(operators), options_(options) {}

  std::string write(Cell term) {
    push(Piece::term, term, options_.priority);
    while (!pending_.empty() && out_.size() <= options_.longest) {
      const Piece piece = pending_.back();
      pending_.pop_back();
      write(piece);
    }
    return out_.size() <= options_.longest ? std::move(out_)
                                           : detail::cut_short(out_, options_.longest);
  }

 private:
  struct Piece {
    enum Kind : std::uint8_t { term, operand, arguments, list_tail, infix, name, closing } kind;
    Cell cell;
    int number;  ///< A priority, the next argument, or a closing bracket.
  };

  void push(Piece::Kind kind, Cell cell, int number = 0) {
    pending_.push_back({kind, cell, number});
  }

  void write(const Piece& piece) {
    const Cell cell = heap_.deref(piece.cell);
    switch (piece.kind) {
      case Piece::operand:
        if (reads_as_operator(operators_, cell)) open('(', ')');
        [[fallthrough]];
      case Piece::term: return write_term(cell, piece.number);
      case Piece::arguments: return write_argument(cell, piece.number);
      case Piece::list_tail: return write_list_tail(cell);
      case Piece::infix: return write_infix(cell.name());
      case Piece::name: return write_name(cell.name());
      case Piece::closing: out_ += static_cast<char>(piece.number);
    }
  }

  void write_term(Cell term, int priority) {
    if (term.is_variable()) return write_variable(term);
    if (term.is_atom()) return write_name(term.name());
    if (const auto number = heap_.number_of(term)) return token(write_number(*number));
    const Cell functor = heap_.functor_of(term);
    const Cell first = heap_.argument(term, 0);
    if (functor == list_functor && !term.is_dotted()) {
      open('[', ']');
      push(Piece::list_tail, heap_.argument(term, 1));
      push(Piece::term, first, 999);
    } else if (functor == Cell::functor(Atom::curly, 1)) {
      open('{', '}');
      push(Piece::term, first, 1200);
    } else if (options_.number_variables && first.is_small() && first.value() >= 0 &&
               heap_.is(term, "$VAR", 1)) {
      const std::int64_t round = first.value() / 26;
      token(static_cast<char>('A' + first.value() % 26) + (round > 0 ? std::to_string(round) : ""));
    } else if (options_.ignore_operators || !write_operation(term, priority)) {
      functor == list_functor ? token(".") : write_name(functor.name());
      out_ += '(';
      push(Piece::closing, {}, ')');
      push(Piece::arguments, term, 0);
    }
  }

  bool write_operation(Cell term, int priority) {
    const Atom name = heap_.functor_of(term).name();
    const std::uint32_t arity = heap_.functor_of(term).arity();
    const Cell first = heap_.argument(term, 0);
    const Operator op = operator_for(operators_, heap_.functor_of(term));
    if (!op) return false;
    if (op.priority > priority) open('(', ')');
    if (arity == 1 && operators_.find(name, Fixity::prefix)) {
      write_name(name);
      prefix_end_ = out_.size();
      push(Piece::operand, first, op.right);
    } else {
      if (arity == 2) push(Piece::operand, heap_.argument(term, 1), op.right);
      push(arity == 2 ? Piece::infix : Piece::name, Cell::atom(name));
      push(Piece::operand, first, op.left);
    }
    return true;
  }

  void write_argument(Cell term, int number) {
    const auto index = static_cast<std::uint32_t>(number);
    if (index > 0) out_ += ',';
    if (index + 1 < heap_.functor_of(term).arity()) push(Piece::arguments, term, number + 1);
    push(Piece::term, heap_.argument(term, index), 999);
  }

  void write_list_tail(Cell tail) {
    if (tail == nil) return;
    const bool goes_on = heap_.is_list_cell(tail) && !tail.is_dotted();
    out_ += goes_on ? ',' : '|';
    if (goes_on) push(Piece::list_tail, heap_.argument(tail, 1));
    push(Piece::term, goes_on ? heap_.argument(tail, 0) : tail, 999);
  }

  void write_infix(Atom name) {
    if (name == Atom::comma) return token(",");
    const char first = heap_.text(name).empty() ? ' ' : heap_.text(name).front();
    // Space on one side calls for space on the other, or `a- -b` could become `a -(b)`.
    const bool spaced =
        would_fuse('a', first) || would_fuse(out_.empty() ? ' ' : out_.back(), first);
    if (spaced) out_ += ' ';
    write_name(name);
    if (spaced) out_ += ' ';
  }

  void write_name(Atom name) {
    options_.quoted ? token(write_atom(heap_.text(name))) : token(heap_.text(name));
  }

  void write_variable(Cell variable) {
    if (options_.names != nullptr) {
      const auto name = options_.names->find(variable.index());
      if (name != options_.names->end()) return token(name->second);
    }
    token("_" + std::to_string(variable.index()));
  }

  void open(char opening, char closing) {
    token({&opening, 1});
    push(Piece::closing, {}, closing);
  }

  void token(std::string_view text) {
    if (text.empty()) return;
    if (!out_.empty()) {
      // After a prefix operator, "(" would open its arguments, and a digit would take its sign.
      const bool signed_number = out_.back() == '-' && text[0] >= '0' && text[0] <= '9';
      const bool misleads =
          prefix_end_ == out_.size() && (text[0] == '(' || text[0] == '{' || signed_number);
      if (misleads || would_fuse(out_.back(), text[0])) out_ += ' ';
    }
    out_ += text.substr(0, options_.longest + 1);
  }

  const Heap& heap_;
  const Operators& operators_;
  const WriteOptions& options_;
  std::vector<Piece> pending_;
  std::string out_;
  std::size_t prefix_end_ = 0;
};

}  // namespace

std::string write_term(const Heap& heap, const Operators& operators, Cell term,
                       const WriteOptions& options) {
  return Writer(heap, operators, options).write(term);
}

bool needs_brackets(const Heap& heap, const Operators& operators, Cell term, int priority) {
  return reads_as_operator(operators, term) ||
         operator_for(operators, heap.functor_of(term)).priority > priority;
}

std::string write_float(double value, int digits, char style) {
  std::array<char, 512> text{};
  const int shown = std::min(digits, 100);
  int length = 0;
  if (style == 'f') length = std::snprintf(text.data(), text.size(), "%.*f", shown, value);
  if (style == 'e') length = std::snprintf(text.data(), text.size(), "%.*e", shown, value);
  if (style == 'g') length = std::snprintf(text.data(), text.size(), "%.*g", shown, value);
  std::replace(text.begin(), text.begin() + length, ',', '.');
  return text.data();
}

std::string write_number(Number number) {
  if (!number.is_float) return std::to_string(number.integer);
  std::string text;
  for (int digits = 15; digits <= 17; ++digits) {
    text = write_float(number.real, digits, 'g');
    if (text.find('.') == std::string::npos)
      text.insert(std::min(text.find('e'), text.size()), ".0");
    if (const std::size_t at = text.find("e-0"); at != std::string::npos) text.erase(at + 2, 1);
    const bool negative = text[0] == '-';
    const double read_back =
        Lexer(std::string_view(text).substr(negative ? 1 : 0)).next().number.real;
    if ((negative ? -read_back : read_back) == number.real) break;
  }
  return text;
}

std::string write_atom(std::string_view name) {
  if (!needs_quotes(name)) return std::string(name);
  constexpr std::string_view escaped = "\\'\a\b\f\n\r\t\v";
  constexpr std::string_view letters = "\\'abfnrtv";
  std::string text = "'";
  for (const char c : name) {
    if (const std::size_t index = escaped.find(c); index != std::string_view::npos) {
      text += {'\\', letters[index]};
    } else if (static_cast<unsigned char>(c) < 0x20 || c == 0x7F) {
      text += "\\" + std::to_string(c / 64 * 100 + c / 8 % 8 * 10 + c % 8) + "\\";
    } else {
      text += c;
    }
  }
  return text + "'";
}

std::string write_indicator(const Heap& heap, Cell functor) {
  return write_atom(heap.text(functor.name())) + "/" + std::to_string(functor.arity());
}

}  // namespace queens::logic
