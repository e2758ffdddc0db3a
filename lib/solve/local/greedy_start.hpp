#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "solve/solve_plan.hpp"

namespace queens::detail {

/// A board with few attacks, for min-conflicts to repair. Each column takes the first unused row
/// with free diagonals that it finds in a short look, so the time is in proportion to N.
class GreedyStart {
 public:
  /// How many rows one call shuffles, or how many queens it places.
  static constexpr std::uint32_t portion = 1U << 14U;

  /// Gives the board when this portion was the last.
  std::optional<Rows> advance(std::uint32_t n, Random& random);
  std::size_t cells() const { return rows_.size(); }

 private:
  void shuffle_portion(std::uint32_t n, Random& random);
  void place_portion(std::uint32_t n);

  Rows rows_;  ///< A shuffle of the rows. Its first `placed_` belong to their columns.
  std::uint32_t placed_ = 0;
  std::uint32_t cursor_ = 0;
  std::vector<bool> rising_;
  std::vector<bool> falling_;
};

}  // namespace queens::detail
