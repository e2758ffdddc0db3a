#pragma once

#include <optional>
#include <string>
#include <vector>

namespace queens::detail::grading {

/// The queens' rows from 0, column by column from the left.
using Rows = std::vector<int>;

/// "[1, 3, 0, 2]", counted from `base`.
std::string as_list(const Rows& rows, int base = 0);
/// "(1, 3)", as Python prints a state.
std::string as_state(const Rows& rows);

/// Why these are not the rows of a full board, attacks aside. Nothing, if they are.
std::optional<std::string> why_no_board(const Rows& rows, int n, int base = 0);
std::optional<std::string> why_no_solution(const Rows& rows, int n, int base = 0);

}  // namespace queens::detail::grading
