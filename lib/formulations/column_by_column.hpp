#pragma once

#include <cstdint>

#include "base/bit_set.hpp"
#include "board/row_order.hpp"
#include "formulations/square_costs.hpp"
#include "queens/board/position.hpp"
#include "queens/search/problem.hpp"

namespace queens::detail {

/// What the two formulations that fill the leftmost empty column have in common.
///
/// Rows are numbered here by the turn in which they are tried. Turning the board upside down
/// changes no attack, so the order matters only when a square is shown.
class ColumnByColumn {
 public:
  enum class Action : std::uint8_t {};  ///< A row's turn.

  /// The rows of the next column that are attacked along each direction, a bit for each. The search
  /// needs no more of a board than this: the actions on the path tell where the queens stand.
  struct Threats {
    std::uint32_t level = 0;
    std::uint32_t rising = 0;
    std::uint32_t falling = 0;

    std::uint32_t rows() const { return level | rising | falling; }

    Threats after(Action action) const {
      const std::uint32_t row = bit_of(action);
      return {level | row, (rising | row) << 1U, (falling | row) >> 1U};
    }

    /// On the column after the next.
    Threats further() const { return {level, rising << 1U, falling >> 1U}; }
  };

  static constexpr bool one_path_per_state = true;

  /// Without costs, every action costs 1. They must outlive the problem.
  ColumnByColumn(int n, RowOrder order, const SquareCosts* costs = nullptr)
      : every_row_(~0U >> (largest_board - n)), n_(n), order_(order), costs_(costs) {}

  int n() const { return n_; }

  /// Where the action that leads to this depth puts its queen.
  Square square(Action action, std::uint32_t depth) const {
    return {static_cast<int>(depth) - 1, row_in_turn(static_cast<int>(action), order_, n_)};
  }

 protected:
  static std::uint32_t bit_of(Action action) { return 1U << static_cast<unsigned>(action); }
  std::uint32_t every_row() const { return every_row_; }
  bool has_costs() const { return costs_ != nullptr; }

  search::Cost cost_in(int column, Action action) const {
    return costs_->in_turn(column, static_cast<int>(action));
  }

  /// The heuristic of a board whose first empty column is this one, with these threats on it.
  search::Cost guess_from(int column, Threats threats) const {
    search::Cost sum = 0;
    for (; has_costs() && column < n_; ++column, threats = threats.further())
      sum += costs_->guess(column, every_row_ & ~threats.rows());
    return sum;
  }

 private:
  std::uint32_t every_row_;
  int n_;
  RowOrder order_;
  const SquareCosts* costs_;
};

/// The next queen goes only where no queen attacks it, so a full board is a solution.
class SafeRows : public ColumnByColumn {
 public:
  using State = Threats;
  using ColumnByColumn::ColumnByColumn;

  static State initial_state() { return {}; }
  BitSet<Action> actions(const State& state) const { return {every_row() & ~state.rows()}; }
  static State result(const State& state, Action action) { return state.after(action); }
  bool is_terminal(const State& state) const { return state.level == every_row(); }
  bool is_goal(const State& state) const { return is_terminal(state); }

  search::Cost action_cost(const State& state, Action action) const {
    return has_costs() ? cost_in(queens(state), action) : 1;
  }
  search::Cost heuristic(const State& state) const { return guess_from(queens(state), state); }

 private:
  /// Each has a row of her own.
  static int queens(const State& state) {
    return static_cast<int>(BitSet<Action>{state.level}.size());
  }
};

/// The next queen goes in any row, and attacks matter only to the goal test.
class NextColumn : public ColumnByColumn {
 public:
  struct State {
    Threats threats;
    int queens = 0;
    int attacked_queens = 0;  ///< Those that were put on an attacked square.
  };
  using ColumnByColumn::ColumnByColumn;

  static State initial_state() { return {}; }
  BitSet<Action> actions(const State& state) const {
    return {is_terminal(state) ? 0 : every_row()};
  }

  static State result(const State& state, Action action) {
    const bool attacked = (state.threats.rows() & bit_of(action)) != 0;
    return {state.threats.after(action), state.queens + 1,
            state.attacked_queens + (attacked ? 1 : 0)};
  }

  search::Cost action_cost(const State& state, Action action) const {
    return has_costs() ? cost_in(state.queens, action) : 1;
  }
  search::Cost heuristic(const State& state) const {
    return guess_from(state.queens, state.threats);
  }

  bool is_terminal(const State& state) const { return state.queens == n(); }
  bool is_goal(const State& state) const {
    return is_terminal(state) && state.attacked_queens == 0;
  }
};

static_assert(search::Problem<SafeRows> && search::Problem<NextColumn>);

}  // namespace queens::detail
