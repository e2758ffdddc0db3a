#include "logic/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "logic/syntax/characters.hpp"
#include "logic/syntax/mistakes.hpp"

namespace queens::logic {
namespace {

using detail::append_utf8;
using detail::is_among;
using detail::plain_form;
bool is_layout(char32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string_view ligature(char32_t c) {
  constexpr std::array<std::string_view, 5> letters{"ff", "fi", "fl", "ffi", "ffl"};
  return c >= 0xFB00 && c <= 0xFB04 ? letters[c - 0xFB00] : "";
}

bool is_word_character(char32_t c) {
  return is_alphanumeric(c) || !ligature(c).empty();
}

unsigned digit_value(char32_t c) {
  if (is_digit(c)) return c - '0';
  const char32_t lower = c | 0x20U;
  return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 99;
}

std::string_view advice_on(char32_t c) {
  switch (c) {
    case U'≠': return " For numbers that differ, write =\\=; for terms, \\=.";
    case U'≤': return " Write =< instead.";
    case U'≥': return " Write >= instead.";
    case U'←': return " Write :- instead.";
    case U'→': return " Write -> instead.";
    case U'¬': return " Write \\+ instead.";
    case U'×': return " Write * instead.";
    case U'…': return " Write out what it stands for.";
    default: return " Delete it, or type it again.";
  }
}

}  // namespace

char32_t Lexer::peek(int ahead) const {
  char32_t c = end_of_text;
  for (std::size_t offset = offset_; ahead >= 0; --ahead) {
    c = offset < text_.size() ? detail::read_utf8(text_, offset) : end_of_text;
  }
  return plain_form(c);
}

char32_t Lexer::take_verbatim() {
  return offset_ < text_.size() ? detail::read_utf8(text_, offset_) : end_of_text;
}

char32_t Lexer::take() {
  return plain_form(take_verbatim());
}

bool Lexer::take_if(char32_t wanted) {
  if (peek() != wanted) return false;
  take();
  return true;
}

void Lexer::fail(std::string message) {
  if (token_.kind == Token::Kind::error) return;
  token_.kind = Token::Kind::error;
  token_.text = std::move(message);
}

Token Lexer::next() {
  token_ = {};
  const std::uint32_t before = position();
  if (skip_layout()) {
    token_.after_layout = position() > before;
    token_.span.begin = position();
    read_token();
  }
  token_.span.end = position();
  return std::move(token_);
}

bool Lexer::skip_layout() {
  while (true) {
    if (is_layout(peek())) {
      take();
    } else if (peek() == '%' || (offset_ == 0 && text_.starts_with("#!"))) {
      while (peek() != '\n' && peek() != end_of_text) take();
    } else if (peek() == '/' && peek(1) == '*') {
      token_.span.begin = position();
      take();
      take();
      while (peek() != end_of_text && !(peek() == '*' && peek(1) == '/')) take();
      if (take() == end_of_text) {
        fail("This comment is never closed with */.");
        return false;
      }
      take();
    } else {
      return true;
    }
  }
}

void Lexer::read_token() {
  const char32_t c = peek();
  if (c == end_of_text) {
    token_.kind = Token::Kind::end;
  } else if (is_digit(c)) {
    read_number();
  } else if (is_word_character(c)) {
    read_word();
  } else if (is_among(c, U"'\"`")) {
    read_quoted();
  } else if (is_symbol(c)) {
    read_symbols();
  } else if (is_among(c, U"()[]{},|!;")) {
    token_.kind = c == '!' || c == ';' ? Token::Kind::name : Token::Kind::punctuation;
    append_utf8(token_.text, take());
  } else {
    refuse_character();
  }
}

void Lexer::read_word() {
  token_.kind = is_capital(peek()) ? Token::Kind::variable : Token::Kind::name;
  while (is_word_character(peek())) {
    const char32_t c = take();
    if (ligature(c).empty()) append_utf8(token_.text, c);
    token_.text += ligature(c);
  }
}

void Lexer::read_symbols() {
  // A comment may follow a full stop directly.
  const bool comment_next = peek(1) == '%' || (peek(1) == '/' && peek(2) == '*');
  if (peek() == '.' && (is_layout(peek(1)) || peek(1) == end_of_text || comment_next)) {
    token_.kind = Token::Kind::stop;
    append_utf8(token_.text, take());
    return;
  }
  token_.kind = Token::Kind::name;
  while (is_symbol(peek())) append_utf8(token_.text, take());
}

void Lexer::read_number() {
  token_.kind = Token::Kind::number;
  if (peek() == '0' && peek(1) == '\'') return read_character_code();
  unsigned base = 10;
  for (const auto& [letter, its_base] : {std::pair{U'x', 16U}, {U'o', 8U}, {U'b', 2U}}) {
    if (peek() == '0' && peek(1) == letter && digit_value(peek(2)) < its_base) base = its_base;
  }
  if (base != 10) offset_ += 2;
  const std::optional<std::uint64_t> value = read_digits(base);
  const bool fraction = peek() == '.' && is_digit(peek(1));
  const bool exponent = is_among(peek(), U"eE") && is_digit(peek(is_among(peek(1), U"+-") ? 2 : 1));
  if (base == 10 && (fraction || exponent)) return read_float();
  if (!value) return fail("This number is too large: integers have 64 bits here.");
  token_.number = Number::of(static_cast<std::int64_t>(*value));
}

std::optional<std::uint64_t> Lexer::read_digits(unsigned base) {
  constexpr std::uint64_t largest = std::uint64_t{1} << 63U;
  std::uint64_t value = 0;
  bool fits = true;
  while (digit_value(peek()) < base) {
    const unsigned digit = digit_value(take());
    fits = fits && value <= (largest - digit) / base;
    value = value * base + digit;
    if (peek() == '_' && is_digit(peek(1))) take();
  }
  return fits ? std::optional(value) : std::nullopt;
}

void Lexer::read_float() {
  // The point moves into the exponent, as strtod would expect the host's own decimal sign.
  std::string digits(text_.substr(token_.span.begin, offset_ - token_.span.begin));
  std::erase(digits, '_');
  std::int64_t exponent = 0;
  if (take_if('.')) {
    for (; is_digit(peek()); --exponent) append_utf8(digits, take());
  }
  if (is_among(peek(), U"eE") && is_digit(peek(is_among(peek(1), U"+-") ? 2 : 1))) {
    take();
    const bool negative = !is_digit(peek()) && take() == '-';
    constexpr std::uint64_t far_too_large = 1'000'000'000;
    const auto power = std::min(read_digits(10).value_or(far_too_large), far_too_large);
    exponent += static_cast<std::int64_t>(power) * (negative ? -1 : 1);
  }
  const double value = std::strtod((digits + "e" + std::to_string(exponent)).c_str(), nullptr);
  if (std::isinf(value)) return fail("This number is too large for a float.");
  token_.number = Number::of_float(value);
}

void Lexer::read_character_code() {
  take();
  take();
  std::optional<char32_t> c = take_verbatim();
  if (c == U'\\') {
    c = read_escape();
  } else if (c == U'\'') {
    take_if('\'');
  }
  if (!c || c == end_of_text) return fail("A character must follow 0'.");
  token_.number = Number::of(*c);
}

void Lexer::read_quoted() {
  const char32_t opening = take_verbatim();
  const char32_t quote = plain_form(opening);
  // Between plain quotes a typographic one is text, as in 'it’s'.
  const auto is_closing = [&](char32_t c) {
    return (opening == quote ? c : plain_form(c)) == quote;
  };
  token_.kind = quote == '\'' ? Token::Kind::quoted_name : Token::Kind::string;
  std::string text;
  while (true) {
    if (peek() == '\n' || peek() == end_of_text)
      return fail("This quote is not closed on its line.");
    const char32_t c = take_verbatim();
    if (is_closing(c) && !take_if(quote)) break;
    if (c != '\\') {
      append_utf8(text, c);
    } else if (!take_if('\n')) {
      append_utf8(text, read_escape().value_or(U'?'));
    }
  }
  if (token_.kind != Token::Kind::error) token_.text = std::move(text);
}

std::optional<char32_t> Lexer::read_escape() {
  constexpr std::u32string_view letters = U"abfnrtves\\'\"`";
  constexpr std::u32string_view meanings = U"\a\b\f\n\r\t\v\x1b \\'\"`";
  if (const std::size_t index = letters.find(peek()); index != std::u32string_view::npos) {
    take();
    return meanings[index];
  }
  // Octal or hexadecimal digits up to a backslash, or \u with four digits.
  const bool four = take_if('u');
  const unsigned base = four || take_if('x') ? 16 : 8;
  char32_t code = 0;
  int digits = 0;
  for (; digit_value(peek()) < base && digits < (four ? 4 : 7); ++digits) {
    code = code * base + digit_value(take());
  }
  if (digits > 0 && !four) take_if('\\');
  if (digits >= (four ? 4 : 1) && detail::is_character(code)) return code;
  fail(R"(A backslash in quotes begins an escape such as \n. For the sign itself, write \\.)");
  return std::nullopt;
}

void Lexer::refuse_character() {
  const char32_t c = take();
  if (is_invisible(c) || c < ' ') return fail(invisible_character(c));
  std::string shown;
  append_utf8(shown, c);
  fail("The character " + detail::in_quotes(shown) + " (" + code_point(c) + ") is not Prolog." +
       std::string(advice_on(c)));
}

}  // namespace queens::logic
