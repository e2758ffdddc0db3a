#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

/// Seeded choices that are the same with every standard library.
class Dice {
 public:
  explicit Dice(int seed) : generator_(static_cast<std::uint32_t>(seed)) {}

  std::uint64_t below(std::uint64_t bound) { return generator_() % bound; }
  int between(int least, int most) {
    return least + static_cast<int>(below(static_cast<std::uint64_t>(most - least) + 1));
  }
  bool one_in(std::uint64_t cases) { return below(cases) == 0; }

  template <class T>
  T pick(std::initializer_list<T> items) {
    return *(items.begin() + below(items.size()));
  }

 private:
  std::mt19937 generator_;
};
