#include "homework/board_rules.hpp"

#include <algorithm>
#include <cstddef>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "search/strategy_words.hpp"

namespace queens::detail {

std::string attack_on(Square square, Square queen, int base) {
  std::string line = square.row == queen.row ? "its row" : "a diagonal";
  if (square.column == queen.column) line = "its column";
  return named(square, base) + " is attacked by the queen on " + named(queen, base) + ", along " +
         line + ".";
}

std::optional<Square> BoardRules::attacker_of(Square square, const Position& queens) const {
  for (const Square queen : queens) {
    if (queen.column > square.column || !attacks(queen, square)) continue;
    if (departure_.overlooks == nullptr || !departure_.overlooks(queen, square)) return queen;
  }
  return std::nullopt;
}

bool BoardRules::is_peaceful(const Position& queens) const {
  const auto is_attacked = [&](Square queen) { return attacker_of(queen, queens).has_value(); };
  return std::none_of(queens.begin(), queens.end(), is_attacked);
}

bool BoardRules::is_terminal(const Position& queens) const {
  return !is_complete() && (is_full(queens) || is_rejected(queens));
}

std::uint64_t BoardRules::f(const Position& queens, std::uint32_t depth) const {
  return plan_.strategy().f(plan_.g(queens, depth), plan_.h(queens));
}

bool BoardRules::allows(const Position& queens, Square move) const {
  if (is_terminal(queens) || contains(queens, move)) return false;
  if (is_complete() || plan_.formulation == Formulation::any_square) return true;
  if (move.column != std::ssize(queens) || move.row == departure_.untried_row) return false;
  return plan_.formulation == Formulation::next_column || departure_.rejects_late ||
         !attacker_of(move, queens);
}

std::vector<Square> BoardRules::moves(const Position& queens) const {
  const bool anywhere = is_complete() || plan_.formulation == Formulation::any_square;
  const int first = anywhere ? 0 : static_cast<int>(queens.size());
  std::vector<Square> squares;
  for (int column = first; column < (anywhere ? plan_.n : first + 1); ++column) {
    for (int turn = 0; turn < plan_.n; ++turn) {
      const Square square{column, row_in_turn(turn, plan_.order, plan_.n)};
      if (allows(queens, square)) squares.push_back(square);
    }
  }
  return squares;
}

Position BoardRules::after(Position queens, Square move) const {
  if (is_complete()) {
    queens[static_cast<std::size_t>(move.column)] = move;
  } else {
    queens.push_back(move);
    if (plan_.formulation == Formulation::any_square) sort_squares(queens);
  }
  return queens;
}

std::optional<Square> BoardRules::move_between(const Position& parent,
                                               const Position& child) const {
  for (const Square queen : child) {
    if (!contains(parent, queen) && after(parent, queen) == child) return queen;
  }
  return std::nullopt;
}

std::optional<std::string> BoardRules::why_not(const Position& queens, Square move) const {
  if (allows(queens, move)) return std::nullopt;
  if (contains(queens, move)) return named(move) + " has a queen already.";
  if (is_rejected(queens)) return named(queens) + " has an attack, so it has no successors.";
  if (is_terminal(queens)) return "The board has all its queens, so it has no successors.";
  const auto attacker = attacker_of(move, queens);
  if (attacker && move.column == std::ssize(queens)) return attack_on(move, *attacker, base_);
  return named(move) + " is not in the leftmost empty column, which is " +
         std::to_string(std::ssize(queens) + base_) + ".";
}

std::string BoardRules::why_allowed(Square move) const {
  if (departure_.rejects_late) return "Elsewhere the trace generates every row.";
  switch (plan_.formulation) {
    case Formulation::safe_rows: return "No queen attacks " + named(move) + ".";
    case Formulation::next_column:
      return "Under next-column, " + named(move) + " counts whether it is attacked or not.";
    case Formulation::any_square:
      return "Under any-square, " + named(move) + " counts like every empty square.";
    case Formulation::complete: break;
  }
  return "The queen of that column can move to " + named(move) + ".";
}

std::string BoardRules::selection_rule() const {
  return search::detail::worded(plan_.strategy().words.rule, plan_.options);
}

std::string BoardRules::named(Square square) const {
  return detail::named(square, base_);
}

std::string BoardRules::named(const Position& queens) const {
  const bool as_squares = plan_.formulation == Formulation::any_square;
  std::string text;
  for (const Square queen : queens) {
    if (!text.empty()) text += ", ";
    text += as_squares ? named(queen) : std::to_string(queen.row + base_);
  }
  return "[" + text + "]";
}

}  // namespace queens::detail
