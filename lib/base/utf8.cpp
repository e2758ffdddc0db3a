#include "base/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace queens::detail {
namespace {

/// The first character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> first_of_length{0, 0x80, 0x800, 0x10000};

char32_t read_utf16(std::string_view bytes, std::size_t& offset, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement_character;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  char32_t character = unit(offset);
  offset += 2;
  if (character >> 10U == 0x36 && unit(offset) >> 10U == 0x37) {
    character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit(offset) & 0x3FFU);
    offset += 2;
  }
  return is_character(character) ? character : replacement_character;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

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
  if (character < first_of_length[length - 1] || !is_character(character)) {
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

char32_t plain_form(char32_t c) {
  if (c < 0x80) return c;
  if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return '-';
  if ((c >= 0x2000 && c <= 0x200B) || is_among(c, U"\u00A0\u202F\u205F\u3000\uFEFF")) return ' ';
  if (is_among(c, U"\u2028\u2029")) return '\n';
  if (is_among(c, U"‘’′´")) return '\'';
  if (is_among(c, U"“”„")) return '"';
  if (c == U'∗') return '*';
  return c == U'∣' ? U'|' : c;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string cut_short(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) return std::string(text);
  while (longest > 0 && (text[longest] & 0xC0) == 0x80) --longest;
  return std::string(text.substr(0, longest)) + "...";
}

Encoding encoding_of(std::string_view bytes) {
  if (bytes.size() < 2) return Encoding::utf8;
  // Without a mark, UTF-16 shows by the zero byte of its first character.
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return Encoding::utf16_big;
  return bytes.starts_with("\xFF\xFE") || bytes[1] == 0 ? Encoding::utf16_little : Encoding::utf8;
}

char32_t read_character(std::string_view bytes, std::size_t& offset, Encoding encoding) {
  if (encoding != Encoding::utf8) return read_utf16(bytes, offset, encoding == Encoding::utf16_big);
  const std::size_t begin = offset;
  const char32_t character = read_utf8(bytes, offset);
  return offset > begin + 1 ? character
                            : from_windows_1252(static_cast<unsigned char>(bytes[begin]));
}

std::string decode_text(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  std::string text;
  char32_t before = 0;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const bool is_first = offset == 0;
    const char32_t character = read_character(bytes, offset, encoding);
    const bool is_skipped = is_first ? character == 0xFEFF : before == '\r' && character == '\n';
    if (!is_skipped) append_utf8(text, character == '\r' ? U'\n' : character);
    before = character;
  }
  return text;
}

}  // namespace queens::detail
