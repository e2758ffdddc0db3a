#pragma once

#include <string>
#include <string_view>

#include "logic/syntax/lexer.hpp"
#include "logic/syntax/source.hpp"

/// What to tell a beginner whose text does not parse.
namespace queens::logic {

struct Unexpected {
  std::string_view text;
  Span previous;  ///< The token before.
  const Token& token;
  bool is_infix;
  std::string_view expected;  ///< Such as "a full stop".
};

Note explain_unexpected(const Unexpected& found);
Note space_before_bracket(const Token& name, const Token& bracket);

/// Such as "U+200B".
std::string code_point(char32_t c);
std::string invisible_character(char32_t c);
/// A sentence with a space before it, if two names differ in a character that the eye may miss.
std::string hidden_difference(std::string_view one, std::string_view other);

}  // namespace queens::logic
