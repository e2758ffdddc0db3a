#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace queens::detail {

/// The bytes that `wrong_kind_of_file` looks at.
inline constexpr std::size_t telling_bytes = 4096;

inline constexpr std::string_view jupyter_notebook = "a Jupyter notebook";

/// Such as "a picture". It is empty for plain text, and so for a program.
std::string_view kind_of_document(std::string_view beginning);

/// For a file that students hand in by mistake, a sentence on what it seems to be: a picture, an
/// archive, a document or a program. Nothing for plain text.
std::optional<std::string> wrong_kind_of_file(std::string_view beginning);

}  // namespace queens::detail
