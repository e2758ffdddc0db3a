#include "board_drawing.hpp"

#include <algorithm>
#include <cstddef>

namespace queens::cli {

std::string draw_board(const Position& queens, int n, int base) {
  const std::size_t width = std::to_string(n - 1 + base).size() + 1;
  const auto cell = [&](const std::string& text) {
    return std::string(width - text.size(), ' ') + text;
  };
  std::string drawing;
  for (int row = n - 1; row >= 0; --row) {
    drawing += cell(std::to_string(row + base)) + " ";
    for (int column = 0; column < n; ++column) {
      const bool taken =
          std::find(queens.begin(), queens.end(), Square{column, row}) != queens.end();
      drawing += cell(taken ? "Q" : ".");
    }
    drawing += "\n";
  }
  drawing += cell("") + " ";
  for (int column = 0; column < n; ++column) drawing += cell(std::to_string(column + base));
  return drawing + "\n";
}

}  // namespace queens::cli
