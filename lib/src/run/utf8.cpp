#include "run/utf8.hpp"

#include <array>
#include <bit>

namespace queens::detail {
namespace {

/// The first character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> first_of_length{0, 0x80, 0x800, 0x10000};

}  // namespace

char32_t read_utf8(std::string_view text, std::size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() - offset < length - 1) return replacement_character;

  char32_t character = lead & (0x7FU >> length);
  for (const char byte : text.substr(offset, length - 1)) {
    if ((byte & 0xC0) != 0x80) return replacement_character;
    character = (character << 6U) | static_cast<char32_t>(byte & 0x3F);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < first_of_length[length - 1] || character > 0x10FFFF || surrogate) {
    return replacement_character;
  }
  offset += length - 1;
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  unsigned trailing = 0;
  while (trailing < 3 && character >= first_of_length[trailing + 1]) ++trailing;
  const unsigned lead_bits = trailing == 0 ? 0 : 0xFF80U >> trailing;
  text += static_cast<char>(lead_bits | (character >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * trailing)) & 0x3FU));
}

}  // namespace queens::detail
