#include "base/file_kind.hpp"

#include <array>
#include <utility>
#include <vector>

#include "base/utf8.hpp"
#include "base/words.hpp"

namespace queens::detail {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> signatures{{
    {"\x89PNG", "a picture"},
    {"\xFF\xD8\xFF", "a picture"},
    {"GIF8", "a picture"},
    {"RIFF", "a picture or a recording"},
    {"%PDF", "a PDF document"},
    {"{\\rtf", "a document in Rich Text Format"},
    {"\xD0\xCF\x11\xE0", "an Office document"},
    {"PK\x03\x04", "a zip archive, or an Office document"},
    {"\x1F\x8B", "a compressed archive"},
    {"7z\xBC\xAF", "an archive"},
    {"Rar!", "an archive"},
    {"\177ELF", "a compiled program"},
    {"\xCA\xFE\xBA\xBE", "a compiled program"},
}};

bool is_web_page(std::string_view text) {
  return text.starts_with("<!doctype") || text.starts_with("<html") || text.starts_with("<p>");
}

/// Output may have a line that begins like a statement, but hardly two kinds of them.
bool is_source_code(std::string_view text) {
  std::vector<std::string_view> keywords;
  // A traceback quotes the program, and belongs to its output.
  for (const std::string_view line : split(text.substr(0, text.find("Traceback")), "\n")) {
    const std::string_view statement = trimmed(line);
    const std::string_view word = statement.substr(0, statement.find_first_of(" (<"));
    const bool opens_block = statement.ends_with(':') || statement.ends_with('{');
    if (statement.find(") :-") != std::string_view::npos) return true;
    if (is_one_of(word, "def import #include package using const let print printf") ||
        (opens_block && is_one_of(word, "class public function int void for while if"))) {
      if (!contains(keywords, word)) keywords.push_back(word);
    }
  }
  return keywords.size() >= 2 || contains(keywords, "def");
}

}  // namespace

std::string_view kind_of_document(std::string_view beginning) {
  for (const auto& [signature, kind] : signatures) {
    if (beginning.starts_with(signature)) return kind;
  }
  const std::string text = decode_text(beginning.substr(0, telling_bytes));
  if (is_web_page(lower_case(trimmed(text)))) return "a web page";
  return text.find("\"cell_type\"") != std::string::npos ? jupyter_notebook : "";
}

std::optional<std::string> wrong_kind_of_file(std::string_view beginning) {
  std::string_view kind = kind_of_document(beginning);
  if (kind.empty() && is_source_code(decode_text(beginning.substr(0, telling_bytes))))
    kind = "a program's source code";
  if (kind.empty()) return std::nullopt;
  return "This seems to be " + std::string(kind) + ". Give what the program prints, as plain text.";
}

}  // namespace queens::detail
