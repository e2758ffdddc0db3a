#pragma once

#include <string>
#include <string_view>

namespace queens::detail {

/// A spreadsheet would run a cell that begins like a formula, and make a number or a date of a
/// user's text that looks like one. An apostrophe keeps it text.
std::string csv_cell(std::string_view content, bool is_users);

}  // namespace queens::detail
