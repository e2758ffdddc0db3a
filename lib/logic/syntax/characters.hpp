#pragma once

#include <string_view>

namespace queens::logic {

constexpr bool is_digit(char32_t c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_symbol(char32_t c) {
  constexpr std::u32string_view symbols = U"+-*/\\^<>=~:.?@#&$";
  return symbols.find(c) != std::u32string_view::npos;
}

/// What begins a variable: also the capitals of Western European, Greek and Cyrillic letters.
constexpr bool is_capital(char32_t c) {
  return (c >= 'A' && c <= 'Z') || c == '_' || (c >= 0xC0 && c <= 0xDE && c != 0xD7) ||
         (c >= 0x391 && c <= 0x3A9) || (c >= 0x400 && c <= 0x42F);
}

/// It takes no room on the screen, and comes along when text is copied.
constexpr bool is_invisible(char32_t c) {
  constexpr std::u32string_view others = U"\u00AD\u061C\u115F\u1160\u180E\u3164\uFEFF\uFE0F";
  return c >= 0xAD && ((c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
                       (c >= 0x2060 && c <= 0x2069) || others.find(c) != std::u32string_view::npos);
}

/// Letters of any script count. The blocks of punctuation, arrows and symbols do not.
constexpr bool is_alphanumeric(char32_t c) {
  if (c < 0x80) return is_digit(c) || is_capital(c) || (c >= 'a' && c <= 'z');
  if (is_invisible(c)) return false;
  return (c >= 0xC0 && c < 0x2B0 && c != 0xD7 && c != 0xF7) || (c >= 0x370 && c < 0x2000) ||
         (c >= 0x3040 && c < 0xD800);
}

}  // namespace queens::logic
