#include "base/csv.hpp"

#include "base/utf8.hpp"

namespace queens::detail {
namespace {

/// East Asian editions of Excel also take the full-width signs.
bool is_formula(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = read_utf8(text, offset);
    if (plain_form(c) != ' ') return is_among(c, U"=+-@＝＋－＠");
  }
  return false;
}

}  // namespace

std::string csv_cell(std::string_view content, bool is_users) {
  std::string text(content);
  for (char& c : text) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = c == '\n' ? ' ' : '?';
  }
  const bool is_number =
      !text.empty() && text.find_first_not_of("0123456789 .,:/%eE-") == std::string::npos;
  if (is_formula(text) || (is_users && is_number)) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

}  // namespace queens::detail
