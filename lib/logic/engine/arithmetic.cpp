#include "logic/engine/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "logic/terms/errors.hpp"
#include "logic/terms/integers.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {
namespace {

using Value = std::optional<Number>;

/// The operands of one operation, and the ways to give its result.
struct Operands {
  Heap& heap;
  Number x;
  Number y;

  bool has_float() const { return x.is_float || y.is_float; }

  Value error(std::string_view what) const {
    simple_error(heap, "evaluation_error", what);
    return std::nullopt;
  }

  Value real(double value) const {
    if (std::isfinite(value)) return Number::of_float(value);
    return error(std::isnan(value) ? "undefined" : "float_overflow");
  }

  Value whole(std::optional<Int> value) const {
    return value ? Number::of(*value) : error("int_overflow");
  }

  /// An integer stays as it is.
  Value rounded(double value) const {
    if (!x.is_float) return x;
    return value >= -0x1p63 && value < 0x1p63 ? whole(static_cast<Int>(value)) : whole({});
  }
};

std::optional<Int> shift_left(Int x, Int by) {
  if (by <= 0) return x >> (by < -63 ? 63 : -by);
  std::optional<Int> result = x;
  for (; by > 0 && result && x != 0; --by) result = multiply(*result, 2);
  return result;
}

Value divide(const Operands& of) {
  if (of.y.as_float() == 0) return of.error(of.x.as_float() == 0 ? "undefined" : "zero_divisor");
  if (!of.has_float() && remainder(of.x.integer, of.y.integer) == 0) {
    return of.whole(quotient(of.x.integer, of.y.integer));
  }
  return of.real(of.x.as_float() / of.y.as_float());
}

Value raise(const Operands& of) {
  if (of.x.as_float() == 0 && of.y.as_float() < 0) return of.error("zero_divisor");
  const bool unit = of.x.integer == 1 || of.x.integer == -1;
  if (of.has_float() || (of.y.integer < 0 && !unit)) {
    return of.real(std::pow(of.x.as_float(), of.y.as_float()));
  }
  return of.whole(power(of.x.integer, unit ? of.y.integer & 1 : of.y.integer));
}

/// Unlike `**`, `^` never turns integers into a float.
Value raise_exactly(const Operands& of) {
  const Value value = raise(of);
  if (!value || of.has_float() || !value->is_float) return value;
  type_error(of.heap, "float", of.heap.number(of.x));
  return std::nullopt;
}

Value negate(const Operands& of) {
  return of.x.is_float ? of.real(-of.x.real) : of.whole(subtract(0, of.x.integer));
}

Value logarithm(const Operands& of) {
  return of.x.as_float() <= 0 ? of.error("undefined") : of.real(std::log(of.x.as_float()));
}

Value gcd(const Operands& of) {
  const auto size = [](Int n) {
    return n < 0 ? 0 - static_cast<std::uint64_t>(n) : static_cast<std::uint64_t>(n);
  };
  const auto divisor = static_cast<Int>(std::gcd(size(of.x.integer), size(of.y.integer)));
  return divisor < 0 ? of.whole({}) : of.whole(divisor);
}

Value highest_bit(const Operands& of) {
  if (of.x.integer > 0)
    return of.whole(63 - std::countl_zero(static_cast<std::uint64_t>(of.x.integer)));
  type_error(of.heap, "not_less_than_one", of.heap.number(of.x));
  return std::nullopt;
}

Value random_below(const Operands& of) {
  if (of.x.integer > 0) return of.whole(random_integer(of.heap, 0, of.x.integer - 1));
  return of.error("undefined");
}

/// Between 0 and 1, and never either.
Value random_fraction(const Operands& of) {
  return of.real(static_cast<double>(of.heap.chance.bits() >> 11U | 1U) * 0x1p-53);
}

struct Function {
  enum Takes { numbers, integers, divisor };

  std::string_view name;
  std::uint32_t arity;
  Takes takes;
  Value (*apply)(const Operands&);
};

using Of = const Operands&;

// clang-format off
constexpr std::array<Function, 47> functions{{
    {"+", 2, Function::numbers, [](Of of) { return of.has_float() ? of.real(of.x.as_float() + of.y.as_float()) : of.whole(add(of.x.integer, of.y.integer)); }},
    {"-", 2, Function::numbers, [](Of of) { return of.has_float() ? of.real(of.x.as_float() - of.y.as_float()) : of.whole(subtract(of.x.integer, of.y.integer)); }},
    {"*", 2, Function::numbers, [](Of of) { return of.has_float() ? of.real(of.x.as_float() * of.y.as_float()) : of.whole(multiply(of.x.integer, of.y.integer)); }},
    {"/", 2, Function::numbers, divide},
    {"//", 2, Function::divisor, [](Of of) { return of.whole(quotient(of.x.integer, of.y.integer)); }},
    {"mod", 2, Function::divisor, [](Of of) { return of.whole(modulo(of.x.integer, of.y.integer)); }},
    {"rem", 2, Function::divisor, [](Of of) { return of.whole(remainder(of.x.integer, of.y.integer)); }},
    {"div", 2, Function::divisor, [](Of of) { return of.whole(floor_quotient(of.x.integer, of.y.integer)); }},
    {"-", 1, Function::numbers, negate},
    {"+", 1, Function::numbers, [](Of of) { return Value(of.x); }},
    {"abs", 1, Function::numbers, [](Of of) { return std::signbit(of.x.as_float()) ? negate(of) : of.x; }},
    {"sign", 1, Function::numbers, [](Of of) { return of.x.is_float ? of.real(order_of(of.x.real, 0.0)) : of.whole(order_of(of.x.integer, Int{0})); }},
    {"min", 2, Function::numbers, [](Of of) { return Value(compare_numbers(of.x, of.y) <= 0 ? of.x : of.y); }},
    {"max", 2, Function::numbers, [](Of of) { return Value(compare_numbers(of.x, of.y) >= 0 ? of.x : of.y); }},
    {"**", 2, Function::numbers, raise},
    {"^", 2, Function::numbers, raise_exactly},
    {"<<", 2, Function::integers, [](Of of) { return of.whole(shift_left(of.x.integer, of.y.integer)); }},
    {">>", 2, Function::integers, [](Of of) { return of.whole(shift_left(of.x.integer, -std::max(of.y.integer, -most_integer))); }},
    {"/\\", 2, Function::integers, [](Of of) { return of.whole(of.x.integer & of.y.integer); }},
    {"\\/", 2, Function::integers, [](Of of) { return of.whole(of.x.integer | of.y.integer); }},
    {"xor", 2, Function::integers, [](Of of) { return of.whole(of.x.integer ^ of.y.integer); }},
    {"\\", 1, Function::integers, [](Of of) { return of.whole(~of.x.integer); }},
    {"msb", 1, Function::integers, highest_bit},
    {"gcd", 2, Function::integers, gcd},
    {"float", 1, Function::numbers, [](Of of) { return of.real(of.x.as_float()); }},
    {"integer", 1, Function::numbers, [](Of of) { return of.rounded(std::round(of.x.real)); }},
    {"round", 1, Function::numbers, [](Of of) { return of.rounded(std::round(of.x.real)); }},
    {"truncate", 1, Function::numbers, [](Of of) { return of.rounded(std::trunc(of.x.real)); }},
    {"floor", 1, Function::numbers, [](Of of) { return of.rounded(std::floor(of.x.real)); }},
    {"ceiling", 1, Function::numbers, [](Of of) { return of.rounded(std::ceil(of.x.real)); }},
    {"float_integer_part", 1, Function::numbers, [](Of of) { return of.real(std::trunc(of.x.as_float())); }},
    {"float_fractional_part", 1, Function::numbers, [](Of of) { return of.real(of.x.as_float() - std::trunc(of.x.as_float())); }},
    {"sqrt", 1, Function::numbers, [](Of of) { return of.real(std::sqrt(of.x.as_float())); }},
    {"exp", 1, Function::numbers, [](Of of) { return of.real(std::exp(of.x.as_float())); }},
    {"log", 1, Function::numbers, logarithm},
    {"sin", 1, Function::numbers, [](Of of) { return of.real(std::sin(of.x.as_float())); }},
    {"cos", 1, Function::numbers, [](Of of) { return of.real(std::cos(of.x.as_float())); }},
    {"tan", 1, Function::numbers, [](Of of) { return of.real(std::tan(of.x.as_float())); }},
    {"atan", 1, Function::numbers, [](Of of) { return of.real(std::atan(of.x.as_float())); }},
    {"atan2", 2, Function::numbers, [](Of of) { return of.real(std::atan2(of.x.as_float(), of.y.as_float())); }},
    {"pi", 0, Function::numbers, [](Of of) { return of.real(3.141592653589793); }},
    {"e", 0, Function::numbers, [](Of of) { return of.real(2.718281828459045); }},
    {"max_integer", 0, Function::numbers, [](Of of) { return of.whole(most_integer); }},
    {"min_integer", 0, Function::numbers, [](Of of) { return of.whole(least_integer); }},
    {"random", 1, Function::integers, random_below},
    {"random_float", 0, Function::numbers, random_fraction},
    {"epsilon", 0, Function::numbers, [](Of of) { return of.real(0x1p-52); }},
}};
// clang-format on

const Function* find_function(const Heap& heap, Cell functor) {
  const std::string_view name = heap.text(functor.name());
  for (const Function& function : functions) {
    if (function.arity == functor.arity() && function.name == name) return &function;
  }
  return nullptr;
}

/// Replaces the operands on top of `values` by the result.
bool apply(Heap& heap, const Function& function, std::vector<Number>& values) {
  const std::size_t first = values.size() - function.arity;
  const Operands operands{heap, function.arity > 0 ? values[first] : Number{},
                          function.arity > 1 ? values[first + 1] : Number{}};
  if (function.takes != Function::numbers && operands.has_float()) {
    return type_error(heap, "integer", heap.number(operands.x.is_float ? operands.x : operands.y));
  }
  const bool by_zero = function.takes == Function::divisor && operands.y.integer == 0;
  const Value result = by_zero ? operands.error("zero_divisor") : function.apply(operands);
  if (!result) return false;
  values.resize(first);
  values.push_back(*result);
  return true;
}

}  // namespace

Int random_integer(Heap& heap, Int low, Int high) {
  const std::uint64_t most = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  const std::uint64_t mask = most == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(most);
  std::uint64_t offset = heap.chance.bits() & mask;
  while (offset > most) offset = heap.chance.bits() & mask;
  return static_cast<Int>(static_cast<std::uint64_t>(low) + offset);
}

std::optional<Number> evaluate(Heap& heap, Cell expression) {
  if (const auto number = heap.number_of(heap.deref(expression))) return number;

  // A term to evaluate, or a function whose operands have been evaluated.
  struct Task {
    Cell term;
    const Function* function;
  };
  std::vector<Task> tasks{{expression, nullptr}};
  std::vector<Number> values;
  WalkGuard guard(heap, expression);
  while (!tasks.empty() && !heap.ball && guard.allow(1)) {
    const Task task = tasks.back();
    tasks.pop_back();
    const Cell term = heap.deref(task.term);
    if (task.function != nullptr) {
      apply(heap, *task.function, values);
    } else if (const auto number = heap.number_of(term)) {
      values.push_back(*number);
    } else if (term.is_variable()) {
      instantiation_error(heap);
    } else if (heap.is_list_cell(term) && heap.argument(term, 1) == nil) {
      tasks.push_back({heap.argument(term, 0), nullptr});  // So "a" stands for its code.
    } else if (const Function* function = find_function(heap, heap.functor_of(term))) {
      tasks.push_back({{}, function});
      for (std::uint32_t number_left = function->arity; number_left > 0; --number_left) {
        tasks.push_back({heap.argument(term, number_left - 1), nullptr});
      }
    } else {
      type_error(heap, "evaluable", heap.indicator(heap.functor_of(term)));
    }
  }
  return heap.ball ? std::nullopt : std::optional(values.back());
}

}  // namespace queens::logic
