#include "homework/programs/submitted_file.hpp"

#include <algorithm>
#include <string>

#include "base/file_kind.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"

namespace queens::detail::grading {
namespace {

bool has_line_with(std::string_view text, std::string_view beginning) {
  return text.starts_with(beginning) ||
         text.find("\n" + std::string(beginning)) != std::string_view::npos;
}

bool looks_like_python(std::string_view text) {
  return has_line_with(text, "def ") || has_line_with(text, "import ") ||
         has_line_with(text, "for ");
}

bool looks_like_prolog(std::string_view text) {
  return text.find(") :-") != std::string_view::npos || text.find("):-") != std::string_view::npos;
}

bool defines_function(const AssignmentRow& row, std::string_view text) {
  const std::string name(row.function);
  if (row.is_prolog) return has_line_with(text, name + "(");
  return has_line_with(text, "def " + name + "(") || has_line_with(text, name + " =");
}

std::string_view last_part_of(std::string_view path) {
  return path.substr(path.find_last_of('/') + 1);
}

std::string extension_of(std::string_view file_name) {
  const std::size_t dot = file_name.find_last_of("./");
  return dot == std::string_view::npos || file_name[dot] == '/' ? ""
                                                                : lower_case(file_name.substr(dot));
}

bool has_right_extension(const AssignmentRow& row, std::string_view file_name) {
  return is_one_of(extension_of(file_name), row.is_prolog ? ".pl .pro .prolog" : ".py");
}

bool has_code(std::string_view text) {
  return looks_like_python(text) || looks_like_prolog(text) || has_line_with(text, "print(");
}

}  // namespace

bool may_be_trace(const AssignmentRow& row, std::string_view file_name, std::string_view text) {
  return !has_right_extension(row, file_name) && !defines_function(row, text) && !has_code(text);
}

bool is_hand_in(std::string_view bytes) {
  const std::string beginning = decode_text(bytes.substr(0, telling_bytes));
  return trimmed(beginning).starts_with('{') &&
         beginning.find("queens-lab-hand-in") != std::string::npos;
}

std::optional<Fault> why_no_program(const AssignmentRow& row, std::string_view file_name,
                                    std::string_view bytes, std::string_view text) {
  const std::string wanted = row.is_prolog ? "a Prolog file (.pl)" : "a Python file (.py)";
  const auto seems = [&](std::string_view kind) {
    return Fault{"the wrong kind of file", "This seems to be " + std::string(kind) +
                                               ". The assignment takes " + wanted + "."};
  };
  const std::string extension = extension_of(file_name);
  const std::string_view kind = kind_of_document(bytes);
  if (extension == ".ipynb" || kind == jupyter_notebook) {
    return Fault{"a notebook",
                 "This is a Jupyter notebook. Export it as a script, and hand in " + wanted + "."};
  }
  if (!kind.empty()) return seems(kind);
  if (trimmed(text).empty()) return Fault{"an empty file", "The file is empty."};
  if (defines_function(row, text)) return std::nullopt;
  if (row.is_prolog && looks_like_python(text)) return seems("a Python program");
  if (!row.is_prolog && looks_like_prolog(text) && !looks_like_python(text))
    return seems("a Prolog program");
  if (extension.empty() || has_right_extension(row, file_name)) return std::nullopt;
  if (extension == ".txt" && has_code(text)) return std::nullopt;
  return seems("a file of the type " + cut_short(extension, 20));
}

Fault too_large_a_file() {
  return {"too large a file",
          "The file is too large. A program may have 1 MiB, and a trace 16 MiB."};
}

Result<std::string> text_for_editor(std::string_view file_name, std::string_view bytes) {
  const std::string_view kind = kind_of_document(bytes);
  if (kind.empty()) return decode_text(bytes);
  return Error{"no-program", "",
               in_quotes(file_name) + " seems to be " + std::string(kind) + ". " +
                   (kind == jupyter_notebook ? "Export it as a script first."
                                             : "Give a program or a trace, as plain text.")};
}

bool FileChoice::offer(const AssignmentRow& row, std::string_view path,
                       std::optional<std::string_view> bytes) {
  enum Likeness {
    document,
    notebook,
    other_text,
    unreadable,
    right_ending,
    starter,
    program,
    named_program
  };
  const std::string_view name = last_part_of(path);
  const auto likeness = [&] {
    if (!bytes) return unreadable;
    if (extension_of(name) == ".ipynb") return notebook;
    if (!kind_of_document(*bytes).empty() || trimmed(*bytes).empty()) return document;
    const std::string text = decode_text(bytes->substr(0, largest_program));
    if (!defines_function(row, text))
      return has_right_extension(row, name) ? right_ending : other_text;
    if (trimmed(text) == trimmed(row.starter)) return starter;
    std::string plain = lower_case(name);
    std::replace(plain.begin(), plain.end(), '_', '-');
    return plain.find(row.name) == std::string::npos ? program : named_program;
  }();
  programs_ += likeness >= program ? 1 : 0;
  const std::pair rank(2 * likeness + (has_right_extension(row, name) ? 1 : 0), name.size());
  if (rank <= rank_) return false;
  rank_ = rank;
  path_ = path;
  return true;
}

std::string FileChoice::note() const {
  if (programs_ < 2) return "";
  return "Of " + counted(programs_, "program") + ", only " + std::string(last_part_of(path_)) +
         " is graded.";
}

}  // namespace queens::detail::grading
