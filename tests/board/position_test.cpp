#include "queens/board/position.hpp"

#include <gtest/gtest.h>

namespace queens {
namespace {

TEST(Position, TheAlmostSolutionHasOneAttack) {
  const auto pairs = attacking_pairs(position_of_rows({7, 3, 6, 2, 5, 1, 4, 0}));
  ASSERT_EQ(pairs.size(), 1U);
  EXPECT_EQ(pairs[0].first, (Square{0, 7}));
  EXPECT_EQ(pairs[0].second, (Square{7, 0}));
}

TEST(Position, AQueenInBetweenShieldsNobody) {
  EXPECT_EQ(attacking_pairs(position_of_rows({0, 0, 0})).size(), 3U);
  EXPECT_EQ(attacking_pairs({{2, 0}, {2, 3}, {2, 5}}).size(), 3U);
  EXPECT_EQ(attacking_pairs(position_of_rows({0, 1, 2, 3})).size(), 6U);
}

TEST(Position, AQueenAttacks21SquaresFromACornerAnd27FromTheCentre) {
  EXPECT_EQ(attacked_squares({{0, 0}}, 8).size(), 21U);
  EXPECT_EQ(attacked_squares({{3, 4}}, 8).size(), 27U);
  EXPECT_TRUE(attacked_squares({}, 8).empty());
}

TEST(Position, OccupiedSquaresAreNotListedAsAttacked) {
  EXPECT_EQ(attacked_squares({{0, 0}, {1, 1}}, 2), (Position{{0, 1}, {1, 0}}));
}

}  // namespace
}  // namespace queens
