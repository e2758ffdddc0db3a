#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace queens::search::detail {

/// An array that grows on demand and never shrinks, for values that are overwritten at every step.
template <class T>
class Slots {
 public:
  T& operator[](std::uint32_t index) { return items_[index]; }
  const T& operator[](std::uint32_t index) const { return items_[index]; }
  std::size_t size() const { return size_; }

  T& grown_to(std::uint32_t index) {
    if (index >= size_) [[unlikely]] {
      grow(index + std::size_t{1});
    }
    return items_[index];
  }

 private:
  [[gnu::noinline]] void grow(std::size_t size) {
    items_.resize(size);
    size_ = size;
  }

  std::vector<T> items_;
  std::size_t size_ = 0;  ///< Saves the division that a vector makes for its size.
};

}  // namespace queens::search::detail
