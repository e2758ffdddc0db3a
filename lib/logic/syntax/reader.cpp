#include "logic/syntax/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "logic/syntax/mistakes.hpp"

namespace queens::logic {

Cell text_term(Heap& heap, std::string_view text, DoubleQuotes form) {
  if (form == DoubleQuotes::atom) return heap.atom(text);
  std::vector<Cell> items;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    const char32_t code = detail::read_utf8(text, offset);
    items.push_back(form == DoubleQuotes::codes ? Cell::small(code)
                                                : heap.atom(text.substr(begin, offset - begin)));
  }
  return heap.list(items);
}

Reader::Reader(std::string_view text, Heap& heap, const Operators& operators,
               std::vector<Note>& notes)
    : text_(text), lexer_(text), heap_(heap), operators_(operators), notes_(notes) {
  advance();
  advance();
}

std::optional<ReadTerm> Reader::read(bool needs_stop) {
  result_ = {};
  result_.first_address = heap_.size();
  variable_numbers_.clear();
  tokens_ = 0;
  Parsed parsed = term(1200, false);
  if (parsed.cell && token_.kind != Token::Kind::stop && (needs_stop || !at_end())) {
    parsed = unexpected("a full stop");
  }
  while (token_.kind != Token::Kind::stop && !at_end()) advance();
  has_passed_stop_ = !at_end();
  advance();
  if (!parsed.cell) return std::nullopt;
  result_.address = hold(parsed);
  return std::move(result_);
}

/// Operator precedence parsing. Left operands wait on a stack of their own, so that a long chain
/// such as the goals of a clause does not nest.
///
/// Within arguments a comma or a bar ends the term, and any priority is allowed, as in SWI-Prolog.
Reader::Parsed Reader::term(int most, bool in_arguments) {
  struct Waiting {
    Parsed left;
    Atom name;
    Operator infix;
  };
  std::vector<Waiting> waiting;
  const auto allowed = [&] { return waiting.empty() ? most : waiting.back().infix.right; };

  Parsed right = operand(most, in_arguments);
  while (right.cell) {
    const std::optional<Atom> name = operator_ahead(in_arguments);
    const Operator infix = name ? operators_.find(*name, Fixity::infix) : Operator{};
    const Operator postfix = name ? operators_.find(*name, Fixity::postfix) : Operator{};
    const auto fits = [&](Operator op) {
      return op && op.priority <= allowed() && right.priority <= op.left;
    };
    if (fits(infix)) {
      waiting.push_back({right, *name, infix});
      advance();
      right = operand(allowed(), in_arguments);
    } else if (fits(postfix)) {
      advance();
      right = build(*name, {right}, {right.span.begin, previous_.end}, postfix.priority);
    } else if (!waiting.empty()) {
      const Waiting& top = waiting.back();
      right = build(top.name, {top.left, right}, {top.left.span.begin, right.span.end},
                    top.infix.priority);
      waiting.pop_back();
    } else {
      break;
    }
  }
  return right;
}

std::optional<Atom> Reader::operator_ahead(bool in_arguments) {
  if (token_.is(",") && !in_arguments) return Atom::comma;
  if (token_.is("|") && !in_arguments) return Atom::semicolon;
  if (!token_.is_name() || token_.text == ",") return std::nullopt;
  return heap_.intern(token_.text);
}

Reader::Parsed Reader::operand(int most, bool in_arguments) {
  if (nesting_ == deepest_nesting) {
    return fail(token_.span, "This term is nested more than " + std::to_string(deepest_nesting) +
                                 " levels deep. Build it with a predicate instead.");
  }
  // Each character of a string becomes an item of a list.
  if (token_.kind == Token::Kind::string) tokens_ += token_.text.size();
  if ((tokens_ + 1) * token_bytes > room) {
    out_of_room = token_.span;
    return {};
  }
  ++nesting_;
  Parsed parsed;
  if (token_.kind == Token::Kind::number) {
    parsed = number({});
  } else if (token_.kind == Token::Kind::variable) {
    parsed = variable();
  } else if (token_.kind == Token::Kind::string) {
    parsed = {text_term(heap_, token_.text, double_quotes), token_.span};
    advance();
  } else if (token_.is_name() || (token_.is("[") && following_.is("]")) ||
             (token_.is("{") && following_.is("}"))) {
    parsed = named(most, in_arguments);
  } else if (token_.is("[")) {
    parsed = list();
  } else if (token_.is("(") || token_.is("{")) {
    parsed = bracketed();
  } else {
    parsed = unexpected("a term");
  }
  --nesting_;
  return parsed;
}

Reader::Parsed Reader::number(Span sign) {
  Number value = token_.number;
  const Span span{sign.empty() ? token_.span.begin : sign.begin, token_.span.end};
  if (value.integer < 0 && sign.empty()) {
    return fail(span, "This number is too large: integers have 64 bits here.");
  }
  if (value.integer >= 0 && !sign.empty()) value = {value.is_float, -value.integer, -value.real};
  advance();
  return {heap_.number(value), span};
}

Reader::Parsed Reader::variable() {
  const Token token = token_;
  advance();
  if (token_.is("(") && !token_.after_layout) {
    return fail(token.span, detail::in_quotes(token.text) +
                                " is a variable, so it cannot take arguments. The name of a "
                                "predicate begins with a small letter.");
  }
  if (token.text == "_") return {heap_.variable(), token.span};
  const auto [entry, is_new] = variable_numbers_.emplace(token.text, result_.variables.size());
  if (is_new) result_.variables.push_back({token.text, heap_.variable(), token.span});
  ReadTerm::Variable& variable = result_.variables[entry->second];
  ++variable.uses;
  return {variable.cell, token.span};
}

Reader::Parsed Reader::bracketed() {
  const bool curly = token_.is("{");
  const std::uint32_t begin = token_.span.begin;
  advance();
  const Parsed inner = term(1200, false);
  if (!inner.cell || !close(curly ? "}" : ")")) return {};
  const Span span{begin, previous_.end};
  return curly ? build(Atom::curly, {inner}, span) : Parsed{inner.cell, span};
}

Reader::Parsed Reader::list() {
  const std::uint32_t begin = token_.span.begin;
  advance();
  std::vector<Parsed> items;
  if (!read_items(items)) return {};
  Parsed tail = take_if("|") ? term(1200, true) : Parsed{nil, token_.span};
  if (!tail.cell || !close("]")) return {};
  for (; !items.empty(); items.pop_back()) {
    tail = build(Atom::dot, {items.back(), tail}, {items.back().span.begin, previous_.end});
  }
  return {tail.cell, {begin, previous_.end}};
}

Reader::Parsed Reader::named(int most, bool in_arguments) {
  Token token = token_;
  advance();
  if (token.kind == Token::Kind::punctuation) {
    token.text += token_.text;
    token.span.end = token_.span.end;
    advance();
  }
  const bool bare = token.kind != Token::Kind::quoted_name;
  if (bare && token.text == "-" && token_.kind == Token::Kind::number && !token_.after_layout) {
    return number(token.span);
  }
  const Atom name = heap_.intern(token.text);
  if (token_.is("(") && (!token_.after_layout || !operators_.is_operator(name))) {
    if (token_.after_layout) notes_.push_back(space_before_bracket(token, token_));
    Parsed parsed = with_arguments(name, token.span);
    if (bare && heap_.is_list_cell(parsed.cell)) parsed.cell = parsed.cell.dotted();
    return parsed;
  }
  const Operator prefix = operators_.find(name, Fixity::prefix);
  if (!prefix || !operand_ahead()) return {Cell::atom(name), token.span};
  // An operator too strong for its place, as in `X = \+a`, takes what it can get.
  const Parsed inner = term(std::min(prefix.right, most), in_arguments);
  if (!inner.cell) return {};
  return build(name, {inner}, {token.span.begin, inner.span.end}, std::min(prefix.priority, most));
}

/// After a prefix operator: whether it has an operand, or is a plain atom as in `- = X`.
bool Reader::operand_ahead() {
  if (token_.kind == Token::Kind::punctuation)
    return token_.is("(") || token_.is("[") || token_.is("{");
  if (!token_.is_name()) return token_.kind != Token::Kind::stop && !at_end();
  const Atom name = heap_.intern(token_.text);
  const bool has_arguments = following_.is("(") && !following_.after_layout;
  return has_arguments || operators_.find(name, Fixity::prefix) ||
         !operators_.find(name, Fixity::infix);
}

Reader::Parsed Reader::with_arguments(Atom name, Span name_span) {
  advance();
  std::vector<Parsed> arguments;
  if (!read_items(arguments) || !close(")")) return {};
  return build(name, arguments, {name_span.begin, previous_.end});
}

bool Reader::read_items(std::vector<Parsed>& items) {
  do {
    items.push_back(term(1200, true));
    if (!items.back().cell) return false;
  } while (take_if(","));
  return true;
}

Reader::Parsed Reader::build(Atom name, const std::vector<Parsed>& arguments, Span span,
                             int priority) {
  const Cell functor = Cell::functor(name, static_cast<std::uint32_t>(arguments.size()));
  const std::uint32_t address = hold({functor, span});
  for (const Parsed& argument : arguments) hold(argument);
  return {Cell::structure(address), span, priority};
}

std::uint32_t Reader::hold(const Parsed& parsed) {
  const std::uint32_t address = heap_.allocate(1);
  heap_[address] = parsed.cell;
  result_.spans.resize(address - result_.first_address);
  result_.spans.push_back(parsed.span);
  return address;
}

void Reader::advance() {
  ++tokens_;
  previous_ = token_.span;
  token_ = std::exchange(following_, lexer_.next());
}

bool Reader::take_if(std::string_view punctuation) {
  if (!token_.is(punctuation)) return false;
  advance();
  return true;
}

bool Reader::close(std::string_view bracket) {
  if (take_if(bracket)) return true;
  unexpected("a closing " + std::string(bracket));
  return false;
}

Reader::Parsed Reader::fail(Span span, std::string message) {
  notes_.push_back({true, "syntax-error", span, std::move(message)});
  return {};
}

Reader::Parsed Reader::unexpected(std::string_view expected) {
  const bool is_infix =
      token_.is_name() && operators_.find(heap_.intern(token_.text), Fixity::infix);
  notes_.push_back(explain_unexpected({text_, previous_, token_, is_infix, expected}));
  return {};
}

}  // namespace queens::logic
