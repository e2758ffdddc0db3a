#pragma once

#include <algorithm>

#include "logic/terms/integers.hpp"

namespace queens::logic {

/// The ends of a domain that has none. Every value lies between them.
inline constexpr Int sup = most_integer;
inline constexpr Int inf = -sup;

constexpr bool is_finite(Int bound) {
  return bound != inf && bound != sup;
}

/// The integers from `low` to `high`. Arithmetic on intervals gives one that holds every possible
/// result: where a bound overflows, it is rounded outwards.
struct Interval {
  Int low = inf;
  Int high = sup;

  bool empty() const { return low > high; }
  bool contains(Int value) const { return low <= value && value <= high; }
  /// The largest absolute value.
  Int magnitude() const { return std::max(-low, high); }
  bool operator==(const Interval&) const = default;
};

Interval operator-(Interval x);
Interval operator+(Interval x, Interval y);
Interval operator*(Interval x, Interval y);
/// Holds the quotients rounded either way. `y` lies on one side of 0.
Interval operator/(Interval x, Interval y);
/// The least that holds both.
Interval hull(Interval x, Interval y);

}  // namespace queens::logic
