#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "board/row_order.hpp"
#include "formulations/square_costs.hpp"
#include "queens/board/position.hpp"
#include "queens/search/problem.hpp"

namespace queens::detail {

/// The naive formulation: the next queen goes on any empty square. The same queens can be placed
/// in any order, so this is the one in which graph search has duplicates to drop.
class AnySquare {
 public:
  /// A square, in two bytes. They sort by column and then by row.
  using Action = std::uint16_t;

  struct State {
    std::array<Action, largest_board> squares{};  ///< Sorted, so that a set has one spelling.
    std::uint16_t queens = 0;

    bool operator==(const State&) const = default;
  };

  /// The empty squares, column by column. It is its own iterator.
  class Actions {
   public:
    Actions(const AnySquare& problem, const State& state)
        : problem_(&problem), state_(&state), column_(problem.is_terminal(state) ? problem.n_ : 0) {
      if (is_occupied()) ++*this;
    }

    Actions begin() const { return *this; }
    static std::nullptr_t end() { return nullptr; }
    bool operator==(std::nullptr_t) const { return column_ == problem_->n_; }

    Action operator*() const {
      const int row = row_in_turn(turn_, problem_->order_, problem_->n_);
      return static_cast<Action>(column_ * largest_board + row);
    }

    void operator++() {
      do {
        if (++turn_ == problem_->n_) {
          turn_ = 0;
          ++column_;
        }
      } while (is_occupied());
    }

   private:
    bool is_occupied() const {
      const auto* const first = state_->squares.data();
      return std::find(first, first + state_->queens, **this) != first + state_->queens;
    }

    const AnySquare* problem_;
    const State* state_;
    int column_;
    int turn_ = 0;
  };

  /// Without costs, every action costs 1. They must outlive the problem.
  AnySquare(int n, RowOrder order, const SquareCosts* costs = nullptr)
      : n_(n), order_(order), costs_(costs) {}

  static State initial_state() { return {}; }
  Actions actions(const State& state) const { return {*this, state}; }

  static State result(const State& state, Action action) {
    State next = state;
    std::size_t slot = next.queens++;
    for (; slot > 0 && next.squares[slot - 1] > action; --slot) {
      next.squares[slot] = next.squares[slot - 1];
    }
    next.squares[slot] = action;
    return next;
  }

  search::Cost action_cost(const State& /*state*/, Action action) const {
    return costs_ == nullptr ? 1 : costs_->of(square(action));
  }

  [[gnu::noinline]] search::Cost heuristic(const State& state) const {
    Position queens;
    for (int index = 0; index < state.queens; ++index) queens.push_back(queen(state, index));
    return costs_ == nullptr ? 0 : costs_->guess(queens);
  }

  bool is_terminal(const State& state) const { return state.queens == n_; }

  bool is_goal(const State& state) const {
    if (!is_terminal(state)) return false;
    for (int one = 1; one < n_; ++one) {
      for (int other = 0; other < one; ++other) {
        if (attacks(queen(state, one), queen(state, other))) return false;
      }
    }
    return true;
  }

  static std::uint64_t hash(const State& state) {
    std::uint64_t hash = state.queens;
    for (std::size_t index = 0; index < state.queens; ++index) {
      hash = hash * 1'000'003 + state.squares[index];
    }
    return hash;
  }

  int n() const { return n_; }

  /// The queens are numbered in the order of their squares.
  static Square queen(const State& state, int index) {
    return square(state.squares[static_cast<std::size_t>(index)]);
  }

  static Square square(Action action, std::uint32_t /*depth*/ = 0) {
    return {action / largest_board, action % largest_board};
  }

 private:
  int n_;
  RowOrder order_;
  const SquareCosts* costs_;
};

static_assert(search::Problem<AnySquare>);

}  // namespace queens::detail
