#pragma once

#include <cstddef>

/// Measures the most that `new` has handed out at once during its life. One at a time.
class HeapMeter {
 public:
  HeapMeter();
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;
  ~HeapMeter();

  static std::ptrdiff_t peak_bytes();
};
