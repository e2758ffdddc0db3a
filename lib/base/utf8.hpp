#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace queens::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_character(std::int64_t code) {
  return code >= 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

constexpr bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

/// The plain character that a typeset dash, quote or space stands for, or the same character.
char32_t plain_form(char32_t c);

/// Reads the character at `offset` and moves past it. A byte that is not valid UTF-8 is read as
/// the replacement character.
char32_t read_utf8(std::string_view text, std::size_t& offset);

void append_utf8(std::string& text, char32_t character);

std::size_t count_characters(std::string_view text);

/// Past `longest` bytes, it ends in "..." after a whole character.
std::string cut_short(std::string_view text, std::size_t longest);

enum class Encoding { utf8, utf16_little, utf16_big };

/// By a file's first two bytes.
Encoding encoding_of(std::string_view bytes);

/// Like `read_utf8`, but a byte that is not valid UTF-8 is read as Windows-1252.
char32_t read_character(std::string_view bytes, std::size_t& offset, Encoding encoding);

/// A file's bytes as valid UTF-8 with \n for line ends. They may be UTF-8 or UTF-16, with or
/// without a byte order mark, or Windows-1252.
std::string decode_text(std::string_view bytes);

}  // namespace queens::detail
