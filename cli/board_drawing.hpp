#pragma once

#include <string>

#include "queens/board/position.hpp"

namespace queens::cli {

/// Plain text, with row 0 at the bottom and both axes numbered from `base`.
std::string draw_board(const Position& queens, int n, int base = 0);

}  // namespace queens::cli
