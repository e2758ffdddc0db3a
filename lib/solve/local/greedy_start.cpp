#include "solve/local/greedy_start.hpp"

#include <algorithm>
#include <utility>

namespace queens::detail {

std::optional<Rows> GreedyStart::advance(std::uint32_t n, Random& random) {
  rows_.size() < n ? shuffle_portion(n, random) : place_portion(n);
  if (placed_ < n) return std::nullopt;
  return std::exchange(*this, {}).rows_;
}

void GreedyStart::shuffle_portion(std::uint32_t n, Random& random) {
  rows_.reserve(n);
  const auto first = static_cast<std::uint32_t>(rows_.size());
  for (std::uint32_t row = first; row < std::min(n, first + portion); ++row) {
    rows_.push_back(row);
    std::swap(rows_.back(), rows_[random.below(row + 1)]);
  }
}

void GreedyStart::place_portion(std::uint32_t n) {
  constexpr std::uint32_t longest_look = 1000;
  rising_.resize(2 * std::size_t{n});
  falling_.resize(rising_.size());
  for (const std::uint32_t end = std::min(n, placed_ + portion); placed_ < end; ++placed_) {
    const std::uint32_t column = placed_;
    // The look goes round and round, so rows that were passed over do not pile up before it.
    for (std::uint32_t look = std::min(n - column, longest_look); look > 0; --look) {
      cursor_ = cursor_ + 1 >= n || cursor_ < column ? column : cursor_ + 1;
      const std::uint32_t row = rows_[cursor_];
      if (!rising_[n - column + row] && !falling_[column + row]) break;
    }
    std::swap(rows_[column], rows_[cursor_]);
    rising_[n - column + rows_[column]] = true;
    falling_[column + rows_[column]] = true;
  }
}

}  // namespace queens::detail
