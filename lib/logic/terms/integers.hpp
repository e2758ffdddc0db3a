#pragma once

#include <cstdint>
#include <limits>
#include <optional>

/// Arithmetic on 64 bits. A result that does not fit is missing, and no divisor may be 0.
namespace queens::logic {

using Int = std::int64_t;

inline constexpr Int least_integer = std::numeric_limits<Int>::min();
inline constexpr Int most_integer = std::numeric_limits<Int>::max();

inline std::optional<Int> add(Int x, Int y) {
  if (y > 0 ? x > most_integer - y : x < least_integer - y) return std::nullopt;
  return x + y;
}

inline std::optional<Int> subtract(Int x, Int y) {
  if (y < 0 ? x > most_integer + y : x < least_integer + y) return std::nullopt;
  return x - y;
}

inline std::optional<Int> multiply(Int x, Int y) {
  if (x == static_cast<std::int32_t>(x) && y == static_cast<std::int32_t>(y)) return x * y;
  if (x == -1) return subtract(0, y);
  const auto product =
      static_cast<Int>(static_cast<std::uint64_t>(x) * static_cast<std::uint64_t>(y));
  if (x != 0 && product / x != y) return std::nullopt;
  return product;
}

/// Rounded towards zero, as by `//`.
inline std::optional<Int> quotient(Int x, Int y) {
  return y == -1 ? subtract(0, x) : x / y;
}
inline Int remainder(Int x, Int y) {
  return y == -1 ? 0 : x % y;
}
inline bool quotient_rounds_up(Int x, Int y) {
  return remainder(x, y) != 0 && (x < 0) != (y < 0);
}

/// Rounded down, as by `div`.
inline std::optional<Int> floor_quotient(Int x, Int y) {
  return quotient_rounds_up(x, y) ? x / y - 1 : quotient(x, y);
}
inline Int modulo(Int x, Int y) {
  return remainder(x, y) + (quotient_rounds_up(x, y) ? y : 0);
}

/// For an exponent that is not negative.
inline std::optional<Int> power(Int base, Int exponent) {
  if (base >= -1 && base <= 1 && exponent > 2) exponent = 2 - exponent % 2;
  std::optional<Int> result = 1;
  for (; exponent > 0 && result; --exponent) result = multiply(*result, base);
  return result;
}

}  // namespace queens::logic
