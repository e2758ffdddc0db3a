#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "settings_json.hpp"

namespace queens::cli {

/// Gives `take` a file's bytes in blocks, until it returns false. The path "-" is standard input.
/// Any fault throws a `Failure`.
void stream_file(const std::string& path, const std::function<bool(std::string_view)>& take);

/// Reading stops just past `most`, which is enough for the bytes to be refused.
std::string read_file(const std::string& path, std::size_t most);

/// A JSON file that Queens Lab has written, of this `format` and of version 1. `what` is its name
/// in a message, such as "a hand-in file".
Json read_saved(const std::string& path, std::string_view format, const std::string& what,
                std::size_t most);

/// `read_file` for the call's own file.
std::string read_input(const Call& call, std::size_t most);

}  // namespace queens::cli
