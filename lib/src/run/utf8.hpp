#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace queens::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Reads the character at `offset` and moves past it. A byte that is not valid UTF-8 is read as
/// the replacement character.
char32_t read_utf8(std::string_view text, std::size_t& offset);

void append_utf8(std::string& text, char32_t character);

}  // namespace queens::detail
