#include "lab/search/costs_setting.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "board/position_text.hpp"

namespace queens::detail {
namespace {

constexpr std::string_view between_rows = "/;]\r\n";
constexpr std::string_view between_costs = " \t,[";
constexpr std::size_t longest_costs_text = 1U << 14U;

Error bad_costs(const std::string& problem) {
  return {"bad-value", "costs",
          "costs " + problem +
              " It takes N rows of N digits from 1 to 9, such as 314/159/265, or random."};
}

/// Each row as its words: one run of digits, or a word for each.
std::vector<std::vector<std::string_view>> words_by_row(std::string_view text) {
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : split(text, between_rows)) {
    if (auto words = split(line, between_costs); !words.empty()) rows.push_back(std::move(words));
  }
  if (rows.size() != 1 || rows[0][0].size() == 1) return rows;
  // A field of one line turns the line ends of a pasted table into spaces.
  rows.clear();
  for (const std::string_view word : split(text, std::string(between_rows).append(between_costs)))
    rows.push_back({word});
  return rows;
}

}  // namespace

Result<CostRows> read_costs(std::string_view text, std::optional<int> n) {
  if (text.size() > longest_costs_text) return bad_costs("is far too long.");
  const PositionText plain(text);
  CostRows rows;
  for (const std::vector<std::string_view>& words : words_by_row(plain.all())) {
    std::vector<std::uint8_t>& row = rows.emplace_back();
    for (const std::string_view word : words) {
      if (!has_only(word, "123456789") || (word.size() > 1 && words.size() > 1))
        return bad_costs("cannot be read. " + plain.expected(word, "digits from 1 to 9").message);
      for (const char digit : word) row.push_back(static_cast<std::uint8_t>(digit - '0'));
    }
  }
  const std::string has = "has " + counted(rows.size(), "row");
  if (rows.empty() || rows.size() > largest_board) return bad_costs(has + ", and N is 1 to 32.");
  const auto odd = std::find_if(rows.begin(), rows.end(),
                                [&](const auto& row) { return row.size() != rows.size(); });
  if (odd != rows.end()) {
    return bad_costs(has + ", but " + counted(odd->size(), "digit") + " in row " +
                     std::to_string(odd - rows.begin() + 1) + " from the top.");
  }
  if (n && *n != std::ssize(rows)) {
    return Error{
        "bad-value", "costs",
        "costs " + has + ", but n is " + std::to_string(*n) + ". Leave n out, or change it."};
  }
  return rows;
}

CostRows random_costs(int n, std::uint64_t seed) {
  Random random(seed);
  const auto size = static_cast<std::size_t>(n);
  CostRows rows(size, std::vector<std::uint8_t>(size));
  for (std::vector<std::uint8_t>& row : rows) {
    for (std::uint8_t& cost : row) cost = static_cast<std::uint8_t>(1 + random.below(9));
  }
  return rows;
}

}  // namespace queens::detail
