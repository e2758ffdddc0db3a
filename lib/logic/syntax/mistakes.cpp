#include "logic/syntax/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <utility>

#include "base/utf8.hpp"
#include "base/words.hpp"
#include "logic/syntax/characters.hpp"
#include "logic/syntax/missing_features.hpp"

namespace queens::logic {
namespace {

using detail::in_quotes;

Note error_at(Span span, std::string message) {
  return {true, "syntax-error", span, std::move(message)};
}

std::string_view usual_spelling(std::string_view name) {
  if (name == "<=") return "=<";
  if (name == "=>") return ">=";
  if (name == "<>" || name == "/=" || name == "=/=") return "=\\= or \\=";
  if (name == "#<=") return "#=<";
  if (name == "#=>") return "#>=";
  if (name == "#==" || name == "#=:=") return "#=";
  if (detail::is_one_of(name, R"(#=\= #\== #/= #<>)")) return "#\\=";
  if (name == "&&" || name == "and") return "a comma";
  if (name == "or") return "a semicolon";
  if (name == ":=") return "is, or :- after a head,";
  return name == "<-" ? ":-" : "";
}

}  // namespace

Note explain_unexpected(const Unexpected& found) {
  const Token& token = found.token;
  const std::string expected(found.expected);
  if (token.kind == Token::Kind::error) return error_at(token.span, token.text);
  if (token.kind == Token::Kind::end) {
    return error_at(found.previous, "The text ends here, but " + expected + " must follow.");
  }
  const auto gap = found.text.substr(found.previous.end, token.span.begin - found.previous.end);
  std::size_t length = 0;
  // It is read as a space, and has cut a word in two.
  if (const char32_t c = gap.empty() ? 0 : detail::read_utf8(gap, length);
      is_invisible(c) && length == gap.size()) {
    return error_at({found.previous.end, token.span.begin}, invisible_character(c));
  }
  const std::string_view rest = found.text.substr(token.span.begin);
  if (rest.starts_with(". (")) {
    return error_at(token.span, "A dot and a space end a clause. Write .(X,Y) without the space.");
  }
  if (rest.starts_with("!=")) {
    return error_at({token.span.begin, token.span.begin + 2},
                    R"("!=" is no operator in Prolog. Write =\= or \= instead.)");
  }
  if (token.kind == Token::Kind::stop) {
    return error_at(token.span, "The clause ends here, but " + expected + " must come first.");
  }
  const std::string shown =
      in_quotes(found.text.substr(token.span.begin, token.span.end - token.span.begin));
  if (expected == "a term" || (token.kind == Token::Kind::punctuation && !token.is("("))) {
    return error_at(token.span, "Expected " + expected + " here, but found " + shown + ".");
  }
  if (const auto missing = missing_operator(token.text); token.is_name() && !missing.empty()) {
    return {true, "missing-feature", token.span,
            shown + " cannot be used. " + std::string(missing)};
  }
  if (const auto usual = usual_spelling(token.text); token.is_name() && !usual.empty()) {
    return error_at(token.span,
                    shown + " is no operator in Prolog. Write " + std::string(usual) + " instead.");
  }
  if (token.text == ".")
    return error_at(token.span, "A full stop needs a space or a new line after it.");
  if (found.is_infix) {
    return error_at(token.span, shown +
                                    " cannot follow the operator before it. Add brackets, or see "
                                    "whether a comma or a full stop is missing earlier.");
  }
  if (gap.substr(0, gap.find('\n')).find('%') != std::string_view::npos) {
    return error_at(
        found.previous,
        "A comma or " + expected +
            " is missing after this. A % begins a comment; for a remainder, write mod.");
  }
  if (gap.find('\n') != std::string_view::npos) {
    return error_at(found.previous,
                    "A comma or " + expected + " is missing after this, before " + shown + ".");
  }
  return error_at(token.span,
                  "A comma, an operator or " + expected + " is missing before " + shown + ".");
}

std::string code_point(char32_t c) {
  std::array<char, 16> code{};
  static_cast<void>(std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(c)));
  return code.data();
}

std::string invisible_character(char32_t c) {
  return "An invisible character (" + code_point(c) +
         ") stands here. Delete it, or type the word again.";
}

std::string hidden_difference(std::string_view one, std::string_view other) {
  std::size_t here = 0;
  std::size_t there = 0;
  while (here < one.size() || there < other.size()) {
    const char32_t mine = here < one.size() ? detail::read_utf8(one, here) : 0;
    const char32_t theirs = there < other.size() ? detail::read_utf8(other, there) : 0;
    if (mine == theirs) continue;
    const char32_t odd = std::max(mine, theirs);
    if (odd < 0x80) break;
    return std::string(" The ") + (odd == mine ? "clause" : "goal") + " has the " +
           (is_invisible(odd) ? "invisible " : "") + "character " + code_point(odd) + " there.";
  }
  return "";
}

Note space_before_bracket(const Token& name, const Token& bracket) {
  return {false,
          "space-before-bracket",
          {name.span.begin, bracket.span.end},
          "No space may stand between " + in_quotes(name.text) +
              " and its bracket. It is read without the space here, but other Prologs refuse it."};
}

}  // namespace queens::logic
