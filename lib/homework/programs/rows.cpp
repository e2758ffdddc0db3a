#include "homework/programs/rows.hpp"

#include "base/words.hpp"
#include "homework/board_rules.hpp"

namespace queens::detail::grading {
namespace {

std::string comma_separated(const Rows& rows, int base) {
  std::string text;
  for (const int row : rows)
    text.append(text.empty() ? "" : ", ").append(std::to_string(row + base));
  return text;
}

}  // namespace

std::string as_list(const Rows& rows, int base) {
  return "[" + comma_separated(rows, base) + "]";
}

std::string as_state(const Rows& rows) {
  return "(" + comma_separated(rows, 0) + (rows.size() == 1 ? ",)" : ")");
}

std::optional<std::string> why_no_board(const Rows& rows, int n, int base) {
  if (std::ssize(rows) != n) {
    return "It has " + counted(rows.size(), "row") + ", and needs " + std::to_string(n) +
           ": one for each column.";
  }
  for (const int row : rows) {
    if (row >= 0 && row < n) continue;
    return "There is no row " + std::to_string(row + base) + ". Rows count from " +
           std::to_string(base) + ".";
  }
  return std::nullopt;
}

std::optional<std::string> why_no_solution(const Rows& rows, int n, int base) {
  if (auto why = why_no_board(rows, n, base)) return why;
  const auto pairs = attacking_pairs(position_of_rows(rows));
  if (pairs.empty()) return std::nullopt;
  return "The square " + attack_on(pairs.front().second, pairs.front().first, base);
}

}  // namespace queens::detail::grading
