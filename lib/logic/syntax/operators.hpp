#pragma once

#include <array>
#include <map>
#include <string_view>

#include "logic/terms/heap.hpp"

namespace queens::logic {

struct Operator {
  int priority = 0;  ///< 0 if the atom is no operator of this kind.
  int left = 0;      ///< The highest priority that the operand on that side may have.
  int right = 0;

  explicit operator bool() const { return priority > 0; }
};

enum class Fixity { prefix, infix, postfix };

class Operators {
 public:
  /// The standard ones, and prefix `not`.
  explicit Operators(Heap& heap);

  /// Returns false if `type` is none of xfx, xfy, yfx, fy, fx, xf and yf. Priority 0 removes.
  bool define(int priority, std::string_view type, Atom name);
  /// The names have spaces between them.
  void define_all(Heap& heap, int priority, std::string_view type, std::string_view names);

  Operator find(Atom name, Fixity fixity) const {
    const auto entry = table_.find(name);
    return entry == table_.end() ? Operator{} : entry->second[static_cast<std::size_t>(fixity)];
  }

  bool is_operator(Atom name) const {
    return find(name, Fixity::prefix) || find(name, Fixity::infix) || find(name, Fixity::postfix);
  }

 private:
  std::map<Atom, std::array<Operator, 3>> table_;
};

}  // namespace queens::logic
