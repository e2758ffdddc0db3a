#include "queens/run/detail/words.hpp"

#include <cstddef>

#include "run/utf8.hpp"

namespace queens::detail {

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return with_commas(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

std::string one_of(const std::vector<std::string_view>& words) {
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) text += index + 1 == words.size() ? " or " : ", ";
    text += words[index];
  }
  return text;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown = "\"";
  std::size_t offset = 0;
  while (offset < text.size() && offset < longest) {
    const char32_t character = read_utf8(text, offset);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    append_utf8(shown, control ? replacement_character : character);
  }
  return shown + (offset < text.size() ? "...\"" : "\"");
}

}  // namespace queens::detail
