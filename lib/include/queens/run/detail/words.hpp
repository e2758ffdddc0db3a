#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace queens::detail {

/// "1,966".
std::string with_commas(std::uint64_t number);

/// "1 state", "1,966 states".
std::string counted(std::uint64_t number, std::string_view noun);

/// "a, b or c".
std::string one_of(const std::vector<std::string_view>& words);

/// A user's text in quotes, fit for a message: short, valid UTF-8, and without control characters.
std::string in_quotes(std::string_view text);

}  // namespace queens::detail
