#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace queens::detail {

/// The rows that each column may still take. Every removal is blamed on a level of the search, and
/// is written on a trail so that it can be taken back.
class Domains {
 public:
  /// Counted from 1. A square that nobody is blamed for is in its domain.
  using LevelNumber = std::uint16_t;

  explicit Domains(std::uint32_t n)
      : n_(n), blame_(std::size_t{n} << shift_for(n)), sizes_(n, n), shift_(shift_for(n)) {
    // One row past the top stands for all those off the board, which spares a test for them.
    for (std::uint32_t column = 0; column < n; ++column) blame_[index(column, n)] = 1;
  }

  LevelNumber blame(std::uint32_t column, std::uint32_t row) const {
    return blame_[index(column, row)];
  }
  bool has(std::uint32_t column, std::uint32_t row) const { return blame(column, row) == 0; }
  std::uint32_t size(std::uint32_t column) const { return sizes_[column]; }

  /// How many rows of `column` a queen in `row`, `distance` columns away, would remove.
  std::uint32_t count_attacked(std::uint32_t column, std::uint32_t row,
                               std::uint32_t distance) const {
    return (has(column, row) ? 1 : 0) + (has(column, std::min(row + distance, n_)) ? 1 : 0) +
           (has(column, std::min(row - distance, n_)) ? 1U : 0U);
  }

  void remove_attacked(std::uint32_t column, std::uint32_t row, std::uint32_t distance,
                       LevelNumber level) {
    make_room();
    const std::uint32_t before = trail_size_;
    std::uint32_t size = before;
    // Whether a square is still there cannot be foreseen, so this is written without a branch.
    for (const std::uint32_t attacked :
         {row, std::min(row + distance, n_), std::min(row - distance, n_)}) {
      const std::uint32_t square = index(column, attacked);
      const std::uint32_t was_there = blame_[square] == 0 ? 1 : 0;
      blame_[square] = static_cast<LevelNumber>(blame_[square] + was_there * level);
      trail_[size] = square;
      size += was_there;
    }
    trail_size_ = size;
    sizes_[column] -= size - before;
  }

  /// The row must be in the domain.
  void remove(std::uint32_t column, std::uint32_t row, LevelNumber level) {
    make_room();
    blame_[trail_[trail_size_++] = index(column, row)] = level;
    --sizes_[column];
  }

  std::uint32_t removals() const { return trail_size_; }

  /// The column and the row of one, counted from 0.
  std::pair<std::uint32_t, std::uint32_t> removal(std::uint32_t number) const {
    return {trail_[number] >> shift_, trail_[number] & ((1U << shift_) - 1)};
  }

  /// Takes back all but the first so many removals.
  void undo_to(std::uint32_t removals) {
    for (std::uint32_t entry = trail_size_; entry > removals; --entry) {
      const std::uint32_t square = trail_[entry - 1];
      blame_[square] = 0;
      ++sizes_[square >> shift_];
    }
    trail_size_ = removals;
  }

  std::size_t cells() const { return blame_.size() / 4 + trail_.size() / 2 + n_; }

 private:
  static std::uint32_t shift_for(std::uint32_t n) {
    std::uint32_t shift = 1;
    while ((1U << shift) <= n) ++shift;
    return shift;
  }

  std::uint32_t index(std::uint32_t column, std::uint32_t row) const {
    return (column << shift_) + row;
  }

  void make_room() {
    if (trail_size_ + std::size_t{3} >= trail_.size()) trail_.resize(2 * trail_.size() + 8);
  }

  std::uint32_t n_;
  std::vector<LevelNumber> blame_;
  std::vector<std::uint32_t> sizes_;
  std::uint32_t shift_;
  std::vector<std::uint32_t> trail_;
  std::uint32_t trail_size_ = 0;
};

}  // namespace queens::detail
