#include "lab/search/hand_search.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/runs.hpp"

namespace queens::detail {
namespace {

plain::Board board_of(const Position& queens) {
  plain::Board board;
  for (const auto [column, row] : queens) board.emplace_back(column, row);
  return board;
}

std::set<plain::Board> tried_in(HandSearch& game) {
  std::set<plain::Board> boards;
  for (const MapNode& node : game.map({.pixels = 100}).nodes) {
    if (node.id && node.kind != NodeKind::fringe) boards.insert(board_of(node.queens));
  }
  return boards;
}

TEST(HandSearch, WhoeverBacktracksInOrderTriesTheBoardsOfDepthFirstSearch) {
  for (int n = 4; n <= 6; ++n) {
    HandSearch game(n);
    std::vector<plain::Board> tried{{}};
    for (HandTurn turn = game.turn(); !turn.is_solved; turn = game.turn()) {
      const auto open = std::find_if(turn.options.begin(), turn.options.end(),
                                     [](auto& option) { return option.kind == NodeKind::fringe; });
      ASSERT_EQ(turn.is_stuck, open == turn.options.end());
      game.choose(turn.is_stuck ? turn.board.queens.back() : open->square);
      if (!turn.is_stuck) tried.push_back(board_of(game.turn().board.queens));
    }
    EXPECT_EQ(tried,
              plain::search(
                  {.n = n, .strategy = "dfs", .formulation = "safe-rows", .max_generated = 1000})
                  .selected);
  }
}

TEST(HandSearch, AnyClicksKeepTheBoardSafeAndTheTreeToWhatWasTried) {
  for (int seed = 0; seed < 10; ++seed) {
    Dice dice(seed);
    HandSearch game(5);
    plain::Board board;
    std::set<plain::Board> tried{board};
    for (int click = 0; click < 80; ++click) {
      const std::pair square(dice.between(0, 4), dice.between(0, 4));
      game.choose({square.first, square.second});
      if (const auto column = static_cast<std::size_t>(square.first); column <= board.size()) {
        plain::Board next(board.begin(), board.begin() + square.first);
        if (column == board.size() || board[column] != square) next.push_back(square);
        if (plain::is_peaceful(next)) tried.insert(board = next);
      }
      ASSERT_EQ(board_of(game.turn().board.queens), board);
    }
    EXPECT_EQ(tried_in(game), tried);
    EXPECT_EQ(game.turn().tried, tried.size() - 1);
  }
}

TEST(HandSearch, SaysWhyASquareIsRefusedAndNamesBacktracking) {
  HandSearch game(4);
  game.choose({2, 0});
  EXPECT_TRUE(mentions(game.turn().sentence, "from the left"));
  game.choose({0, 3});
  game.choose({1, 2});
  EXPECT_EQ(game.turn().board.attacks, (std::vector{std::pair(Square{0, 3}, Square{1, 2})}));
  game.choose({1, 1});
  EXPECT_TRUE(mentions(game.turn().sentence, "is called backtracking"));
}

}  // namespace
}  // namespace queens::detail
