#include "logic/constraints/interval.hpp"

namespace queens::logic {
namespace {

/// Where a result lies. `sign` tells on which side, if it has no end or does not fit.
Interval around(std::optional<Int> result, Int sign) {
  if (result && *result > inf && *result < sup) return {*result, *result};
  return sign > 0 ? Interval{sup - 1, sup} : Interval{inf, inf + 1};
}

Interval sum_of(Int x, Int y) {
  if (!is_finite(x) || !is_finite(y)) return {};
  return around(add(x, y), x);
}

Interval product_of(Int x, Int y) {
  if (x == 0 || y == 0) return {0, 0};
  return around(multiply(x, y), (x < 0) == (y < 0) ? 1 : -1);
}

Interval quotient_of(Int x, Int y) {
  const Int sign = (x < 0) == (y < 0) ? 1 : -1;
  if (!is_finite(x)) return hull(around({}, sign), {x / y, x / y});
  const Int down = floor_quotient(x, y).value_or(0);
  return {down, remainder(x, y) == 0 ? down : down + 1};
}

Interval over_corners(Interval x, Interval y, Interval (*result_of)(Int, Int)) {
  return hull(hull(result_of(x.low, y.low), result_of(x.low, y.high)),
              hull(result_of(x.high, y.low), result_of(x.high, y.high)));
}

}  // namespace

Interval operator-(Interval x) {
  return {-x.high, -x.low};
}
Interval operator+(Interval x, Interval y) {
  return {sum_of(x.low, y.low).low, sum_of(x.high, y.high).high};
}
Interval operator*(Interval x, Interval y) {
  return over_corners(x, y, product_of);
}
Interval operator/(Interval x, Interval y) {
  return over_corners(x, y, quotient_of);
}

Interval hull(Interval x, Interval y) {
  if (x.empty() || y.empty()) return x.empty() ? y : x;
  return {std::min(x.low, y.low), std::max(x.high, y.high)};
}

}  // namespace queens::logic
