#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board/position.hpp"

namespace queens::detail {

/// It is answered with one of its options, or if it has none, with a set of squares.
struct Question {
  struct Option {
    std::string value;  ///< What a hand-in file holds.
    std::string label;
    std::string note{};
    std::optional<Position> queens{};
    std::string why_wrong{};  ///< Empty for the right one.
  };

  /// Why a square belongs to the answer, or why not.
  struct Ruling {
    bool belongs = false;
    std::string why;
  };

  std::string situation;
  std::string prompt;
  int n = 0;
  int base = 0;
  Position queens{};
  Position focus{};
  Position removed{};                ///< Squares that are out of their domains already.
  std::vector<std::string> lines{};  ///< The trace so far, for Prolog.
  std::optional<int> program_line{};
  std::vector<Option> options{};
  std::vector<Ruling> rulings{};  ///< For every square, column by column.
  std::string because{};          ///< Why the right answer is right.

  /// The right answer, as it would be given.
  std::string key() const;
  Position key_squares() const;
};

struct Feedback {
  bool right = false;
  std::string key;
  Position key_squares;
  std::string reason;
};

/// Squares are answered as "(2,0) (2,5)", in any order, or as "none".
Feedback mark(const Question& question, std::string_view answer);

}  // namespace queens::detail
