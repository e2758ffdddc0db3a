#pragma once

#include <cstddef>
#include <string>

#include "command.hpp"

namespace queens::cli {

/// The bytes of the call's file, or of standard input for "-". Reading stops just past `most`,
/// which is enough for the library to refuse them. Any fault throws a `Failure`.
std::string read_input(const Call& call, std::size_t most);

}  // namespace queens::cli
