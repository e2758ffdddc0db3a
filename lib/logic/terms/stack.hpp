#pragma once

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace queens::logic {

/// A vector of plain values for what the machine has most of. It does not initialise what it
/// hands out, shrinks by one store, and grows in place where the system can.
template <class T>
class Stack {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Stack() = default;
  Stack(const Stack& other) { *this = other; }
  Stack(Stack&& other) noexcept { *this = std::move(other); }
  ~Stack() { std::free(items_); }

  Stack& operator=(const Stack& other) {
    if (this == &other) return *this;
    if (capacity_ < other.size_) reallocate(other.size_);
    size_ = other.size_;
    if (size_ > 0) std::memcpy(items_, other.items_, size_ * sizeof(T));
    return *this;
  }

  Stack& operator=(Stack&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }

  T& operator[](std::uint32_t index) { return items_[index]; }
  const T& operator[](std::uint32_t index) const { return items_[index]; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  std::uint32_t size() const { return size_; }
  void shrink_to(std::uint32_t size) { size_ = size; }

  /// Returns the index of the first new item. References into the stack do not survive this.
  std::uint32_t extend(std::uint32_t count) {
    reserve(count);
    return extend_reserved(count);
  }

  // The same in two parts, for a caller who holds pointers.

  void reserve(std::uint32_t count) {
    if (size_ + count > capacity_) [[unlikely]] {
      reallocate(size_ + count + size_ / 2 + 1024);
    }
  }
  std::uint32_t extend_reserved(std::uint32_t count) { return std::exchange(size_, size_ + count); }

  void push(T item) {
    const std::uint32_t index = extend(1);
    items_[index] = item;
  }

 private:
  [[gnu::noinline]] void reallocate(std::uint32_t capacity) {
    void* const grown = std::realloc(items_, capacity * sizeof(T));
    if (grown == nullptr) throw std::bad_alloc();
    items_ = static_cast<T*>(grown);
    capacity_ = capacity;
  }

  T* items_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

}  // namespace queens::logic
