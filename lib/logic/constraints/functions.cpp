// Z = f(X, Y), for what is not a sum.
#include <algorithm>
#include <utility>

#include "logic/constraints/propagators.hpp"

namespace queens::logic {
namespace {

/// Up to this many pairs of operands, all are tried. Beyond, only bounds are looked at.
constexpr Int most_pairs = 1024;

bool is_defined(Operation operation, Int x, Int y) {
  if (operation == Operation::power) return y >= 0 || x == 1 || x == -1;
  return y != 0 || !divides(operation);
}

std::optional<Int> result_of(Operation operation, Int x, Int y) {
  switch (operation) {
    case Operation::times: return multiply(x, y);
    case Operation::quotient: return quotient(x, y);
    case Operation::floor_quotient: return floor_quotient(x, y);
    case Operation::modulo: return modulo(x, y);
    case Operation::remainder: return remainder(x, y);
    case Operation::power: return power(x, y < 0 ? -y : y);
    case Operation::abs: return std::max(x, -x);
    case Operation::min: return std::min(x, y);
    case Operation::max: break;
  }
  return std::max(x, y);
}

/// The largest R with R ^ `exponent` at most `limit`, which is not negative.
Int root_of(Int limit, Int exponent) {
  if (limit == sup) return sup;
  Interval roots{0, limit};
  while (roots.low < roots.high) {
    const Int middle = roots.high - (roots.high - roots.low) / 2;
    const bool fits = power(middle, exponent).value_or(sup) <= limit;
    roots = fits ? Interval{middle, roots.high} : Interval{roots.low, middle - 1};
  }
  return roots.low;
}

/// Over the divisors other than 0.
Interval quotients(Interval x, Interval y) {
  Interval all{1, 0};
  if (y.low < 0) all = x / Interval{y.low, std::min<Int>(y.high, -1)};
  return y.high > 0 ? hull(all, x / Interval{std::max<Int>(y.low, 1), y.high}) : all;
}

class Equation {
 public:
  explicit Equation(Propagator self)
      : store_(self.store),
        operation_(static_cast<Operation>(self[0].word())),
        x_(store_.heap.deref(self[1])),
        y_(store_.heap.deref(self[2])),
        z_(self[3]) {}

  Outcome propagate() {
    const Int pairs = multiply(store_.size(x_), x_ == y_ ? 1 : store_.size(y_)).value_or(sup);
    if (pairs == 1) return done_if(try_all_pairs());
    return waits_if(pairs <= most_pairs ? try_all_pairs() : narrow_bounds());
  }

 private:
  Interval x() const { return store_.bounds(x_); }
  Interval y() const { return store_.bounds(y_); }
  Interval z() const { return store_.bounds(z_); }

  bool try_all_pairs() {
    std::vector<Interval> xs;
    std::vector<Interval> ys;
    std::vector<Interval> zs;
    const Domain wanted = store_.domain(z_);
    const std::vector<Int> seconds = store_.domain(y_).values();
    for (const Int x : store_.domain(x_).values()) {
      for (const Int y : x_ == y_ ? std::span(&x, 1) : std::span(seconds)) {
        store_.heap.effort += 8;
        const std::optional<Interval> z = place_of_result(x, y);
        if (!z || !(wanted.contains(z->low) || wanted.contains(z->high))) continue;
        xs.push_back({x, x});
        ys.push_back({y, y});
        zs.push_back(*z);
      }
    }
    if (store_.value(x_) && store_.value(y_) && !zs.empty() && zs[0].low != zs[0].high) {
      return overflow_error(store_.heap);
    }
    return store_.narrow(z_, Domain(std::move(zs))) && store_.narrow(x_, Domain(std::move(xs))) &&
           store_.narrow(y_, Domain(std::move(ys)));
  }

  /// Just the result, unless it is too large to work out.
  std::optional<Interval> place_of_result(Int x, Int y) const {
    if (!is_defined(operation_, x, y)) return std::nullopt;
    const std::optional<Int> z = result_of(operation_, x, y);
    return z > inf && z < sup ? Interval{*z, *z} : Interval{};
  }

  bool narrow_bounds() {
    switch (operation_) {
      case Operation::times: return x_ == y_ ? narrow_power_to(2) : narrow_product();
      case Operation::quotient:
      case Operation::floor_quotient: return store_.remove(y_, 0) && narrow_quotient();
      case Operation::modulo: return store_.remove(y_, 0) && narrow_rest(y());
      case Operation::remainder:
        return store_.remove(y_, 0) && narrow_rest(x()) && narrow_to_size(x());
      case Operation::power: return narrow_power();
      case Operation::abs: return narrow_absolute();
      case Operation::min:
      case Operation::max: break;
    }
    return narrow_extreme();
  }

  bool narrow_product() {
    const auto narrow_factor = [&](Cell factor, Cell other) {
      if (store_.contains(z_, 0) && store_.contains(other, 0)) return true;
      return (store_.contains(z_, 0) || store_.remove(other, 0)) &&
             store_.narrow(factor, quotients(z(), store_.bounds(other)));
    };
    return store_.narrow(z_, x() * y()) && narrow_factor(x_, y_) && narrow_factor(y_, x_);
  }

  /// The most that a division by Y can leave.
  Int largest_rest() const { return is_finite(y().magnitude()) ? y().magnitude() - 1 : sup; }

  bool narrow_quotient() {
    return store_.narrow(z_, quotients(x(), y())) &&
           store_.narrow(x_, z() * y() + Interval{-largest_rest(), largest_rest()});
  }

  /// The rest has the sign of `signed_like`.
  bool narrow_rest(Interval signed_like) {
    return store_.narrow(
        z_, {signed_like.low < 0 ? -largest_rest() : 0, signed_like.high > 0 ? largest_rest() : 0});
  }

  bool narrow_to_size(Interval limit) {
    return store_.narrow(z_, {-limit.magnitude(), limit.magnitude()});
  }

  bool narrow_power() {
    if (const std::optional<Int> exponent = store_.value(y_); exponent > 0) {
      return narrow_power_to(*exponent);
    }
    const Int limit = z().magnitude();
    if (store_.value(y_) == 0) return store_.narrow(z_, {1, 1});
    if (x().low >= 0 && !store_.narrow(z_, {0, sup})) return false;
    if (y().low > 0 && !store_.narrow(x_, {-limit, limit})) return false;
    // Powers of any other base than -1, 0 and 1 outgrow 64 bits.
    const bool grows = x().low > 1 || x().high < -1;
    return !grows || store_.narrow(y_, {0, is_finite(limit) ? 63 : sup});
  }

  bool narrow_power_to(Int exponent) {
    const Int largest = power(x().magnitude(), exponent).value_or(sup);
    const bool is_even = exponent % 2 == 0;
    if (!store_.narrow(z_, {is_even || x().low >= 0 ? 0 : -largest, largest})) return false;
    const Int least = std::max<Int>({z().low, -z().high, 0});
    const Domain sizes(Interval{least == 0 ? 0 : root_of(least - 1, exponent) + 1,
                                root_of(z().magnitude(), exponent)});
    return store_.narrow(x_, sizes | -sizes);
  }

  bool narrow_absolute() {
    const Domain values = store_.domain(x_);
    if (!store_.narrow(z_, (values | -values) & Domain(Interval{0, sup}))) return false;
    const Domain sizes = store_.domain(z_);
    return store_.narrow(x_, sizes | -sizes);
  }

  /// Written for the minimum. The maximum is its mirror image.
  bool narrow_extreme() {
    const auto seen = [&](Interval range) { return operation_ == Operation::min ? range : -range; };
    const auto narrow_operand = [&](Cell operand, Cell other) {
      const bool must_be_it = seen(store_.bounds(other)).low > seen(z()).high;
      return store_.narrow(operand, must_be_it ? z() : seen({seen(z()).low, sup}));
    };
    const Interval least{std::min(seen(x()).low, seen(y()).low),
                         std::min(seen(x()).high, seen(y()).high)};
    return store_.narrow(z_, seen(least)) && narrow_operand(x_, y_) && narrow_operand(y_, x_);
  }

  Store& store_;
  Operation operation_;
  Cell x_;
  Cell y_;
  Cell z_;
};

}  // namespace

Outcome propagate_function(Propagator self) {
  return Equation(self).propagate();
}

}  // namespace queens::logic
