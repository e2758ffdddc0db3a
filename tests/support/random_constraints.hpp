#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "support/dice.hpp"

/// A constraint problem in four variables, as Prolog text and as plain C++.
class RandomConstraints {
 public:
  explicit RandomConstraints(Dice& dice) : dice_(dice) {
    for (std::size_t variable = 0; variable < 4; ++variable) parts_.push_back(domain(variable));
    for (int more = dice.between(1, 3); more > 0; --more) {
      Formula part = dice.one_in(4) ? global() : formula(2);
      // Now and then before a domain, when its variables are still unbounded.
      parts_.insert(parts_.end() - (dice.one_in(4) ? dice.between(1, 4) : 0), std::move(part));
    }
  }

  /// Goals that constrain `Vs`.
  std::string goals() const {
    std::string text = "Vs = [A,B,C,D]";
    for (const Formula& part : parts_) text += ", " + part.text;
    return text;
  }

  /// By brute force, as a Prolog list in ascending order.
  std::string solutions() const {
    constexpr int span = 2 * widest + 1;
    std::string text;
    for (int number = 0; number < span * span * span * span; ++number) {
      const Values values{number / span / span / span - widest,
                          number / span / span % span - widest, number / span % span - widest,
                          number % span - widest};
      if (!in_domains(values)) continue;
      if (!std::all_of(parts_.begin(), parts_.end(),
                       [&](const Formula& part) { return part.holds(values); }))
        continue;
      text += text.empty() ? "[" : ",[";
      for (const std::int64_t value : values) text += std::to_string(value) + ",";
      text.back() = ']';
    }
    return "[" + text + "]";
  }

 private:
  static constexpr int widest = 4;
  using Values = std::array<std::int64_t, 4>;
  /// Nothing after a division by zero.
  using Value = std::optional<std::int64_t>;

  struct Expression {
    std::string text;
    std::function<Value(const Values&)> value;
  };

  struct Formula {
    std::string text;
    std::function<bool(const Values&)> holds;
  };

  static std::string name(std::size_t variable) { return std::string("ABCD").substr(variable, 1); }

  static Value apply(const std::string& operation, std::int64_t x, std::int64_t y) {
    if (operation == "+") return x + y;
    if (operation == "-") return x - y;
    if (operation == "*") return x * y;
    if (operation == "min") return std::min(x, y);
    if (operation == "max") return std::max(x, y);
    if (y == 0) return std::nullopt;
    if (operation == "//") return x / y;
    return operation == "rem" ? x % y : (x % y + y) % y;
  }

  static bool compare(const std::string& relation, Value x, Value y) {
    if (!x || !y) return false;
    if (relation == "#\\=") return x != y;
    const auto has = [&](char sign) { return relation.find(sign) != std::string::npos; };
    return x == y ? has('=') : has(x < y ? '<' : '>');
  }

  bool in_domains(const Values& values) const {
    for (std::size_t variable = 0; variable < 4; ++variable) {
      if (values[variable] < lows_[variable] || values[variable] > lows_[variable] + 4)
        return false;
    }
    return true;
  }

  Formula membership(std::size_t variable, int low) {
    const int gap = low + dice_.between(1, 5);
    const int high = std::max(low + dice_.between(2, 4), std::min(gap, low + 4));
    return {
        name(variable) + " in " + std::to_string(low) + ".. " +
            std::to_string(std::min(gap - 1, high)) +
            (gap < high ? " \\/ " + std::to_string(gap + 1) + ".. " + std::to_string(high) : ""),
        [=](const Values& values) {
          return values[variable] >= low && values[variable] <= high && values[variable] != gap;
        }};
  }

  Formula domain(std::size_t variable) {
    lows_[variable] = dice_.between(-widest, 0);
    return membership(variable, lows_[variable]);
  }

  Expression expression(int depth) {
    const int kind = dice_.between(depth > 0 ? 0 : 6, 9);
    if (kind == 9) {
      const int constant = dice_.between(-3, 3);
      return {"(" + std::to_string(constant) + ")", [=](const Values&) { return constant; }};
    }
    if (kind >= 6) {
      const std::size_t variable = dice_.below(4);
      return {name(variable), [=](const Values& values) { return values[variable]; }};
    }
    const Expression x = expression(depth - 1);
    if (kind == 0) {
      return {"abs(" + x.text + ")", [=](const Values& values) {
                const Value value = x.value(values);
                return value ? Value(std::abs(*value)) : value;
              }};
    }
    const Expression y = expression(depth - 1);
    const std::string operation =
        dice_.pick({"+", "+", "-", "-", "*", "//", "mod", "rem", "min", "max"});
    return {"'" + operation + "'(" + x.text + "," + y.text + ")", [=](const Values& values) {
              const Value left = x.value(values);
              const Value right = y.value(values);
              return left && right ? apply(operation, *left, *right) : std::nullopt;
            }};
  }

  std::string relation() { return dice_.pick({"#=", "#\\=", "#\\=", "#<", "#>", "#=<", "#>="}); }

  Formula formula(int depth) {
    const int kind = dice_.between(depth > 0 ? 0 : 3, 11);
    if (kind == 3) {
      const std::size_t variable = dice_.below(4);
      return membership(variable, dice_.between(-widest, 0));
    }
    if (kind > 3) {
      const Expression x = expression(2);
      const Expression y = expression(1);
      const std::string sign = relation();
      return {x.text + " " + sign + " " + y.text, [=](const Values& values) {
                return compare(sign, x.value(values), y.value(values));
              }};
    }
    const Formula p = formula(depth - 1);
    if (kind == 0)
      return {"#\\ (" + p.text + ")", [=](const Values& values) { return !p.holds(values); }};
    const Formula q = formula(depth - 1);
    // Each with its truth table, for 00, 01, 10 and 11.
    using Connective = std::pair<const char*, const char*>;
    const auto connective = dice_.pick<Connective>({{"#/\\", "0001"},
                                                    {"#\\/", "0111"},
                                                    {"#\\", "0110"},
                                                    {"#==>", "1101"},
                                                    {"#<==", "1011"},
                                                    {"#<==>", "1001"}});
    return {
        "((" + p.text + ") " + connective.first + " (" + q.text + "))", [=](const Values& values) {
          return connective.second[(p.holds(values) ? 2 : 0) + (q.holds(values) ? 1 : 0)] == '1';
        }};
  }

  Formula global() {
    const std::string sign = relation();
    const auto distinct = [](const Values& v) { return std::set(v.begin(), v.end()).size() == 4; };
    return dice_.pick<Formula>(
        {{"all_different(Vs)", distinct},
         {"all_distinct(Vs)", distinct},
         {"A = C", [](const Values& v) { return v[0] == v[2]; }},
         {"dif(A-B, C-D)", [](const Values& v) { return v[0] != v[2] || v[1] != v[3]; }},
         {"sum([A,B,B], " + sign + ", D)",
          [=](const Values& v) { return compare(sign, v[0] + 2 * v[1], v[3]); }},
         {"element(A, [B,-1,C], D)", [](const Values& v) {
            return (v[0] == 1 && v[1] == v[3]) || (v[0] == 2 && v[3] == -1) ||
                   (v[0] == 3 && v[2] == v[3]);
          }}});
  }

  Dice& dice_;
  std::array<int, 4> lows_{};
  std::vector<Formula> parts_;
};
