// Speed only. Arithmetic on modest integers is done straight from the clause. All else, errors
// included, is left to the built-ins.
#pragma once

#include <cstdint>

#include "logic/engine/database.hpp"
#include "logic/terms/integers.hpp"

namespace queens::logic {

struct QuickEvaluator {
  const Heap& heap;
  const TermStore& code;
  std::uint32_t frame;
  bool has_divided = false;

  /// Of operands this small, even a product fits a cell.
  static bool is_modest(Int operand) {
    return static_cast<std::uint64_t>(operand + (1 << 29)) < (1U << 30U);
  }

  template <int depth = 3>
  bool evaluate(Cell expression, Int& value) {
    if (!expression.is_structure()) {
      if (expression.is_slot()) expression = heap.deref(heap[frame + expression.index()]);
      value = expression.value();
      return expression.is_small();
    }
    if constexpr (depth > 0) {
      const Cell functor = code[expression.index()];
      Int right = 0;
      return evaluate<depth - 1>(code.argument(expression, 0), value) &&
             (functor.arity() != 2 || evaluate<depth - 1>(code.argument(expression, 1), right)) &&
             is_modest(value) && is_modest(right) && apply(functor, value, right);
    }
    return false;
  }

  bool apply(Cell functor, Int& left, Int right) {
    switch (functor.bits()) {
      case Cell::functor(Atom::minus, 2).bits(): left -= right; return true;
      case Cell::functor(Atom::plus, 2).bits(): left += right; return true;
      case Cell::functor(Atom::times, 2).bits(): left *= right; return true;
      case Cell::functor(Atom::abs, 1).bits(): left = left < 0 ? -left : left; return true;
      default: break;
    }
    const bool is_modulo = functor == Cell::functor(Atom::mod, 2);
    if (right <= 0 || !(is_modulo || functor == Cell::functor(Atom::integer_division, 2)))
      return false;
    left = is_modulo ? modulo(left, right) : left / right;
    has_divided = true;
    return true;
  }
};

enum class Verdict { holds, fails, unknown };

/// For a comparison or an `is/2`.
inline Verdict test_quickly(Heap& heap, const TermStore& code, const Goal& goal,
                            std::uint32_t frame) {
  const auto verdict = [](bool holds) { return holds ? Verdict::holds : Verdict::fails; };
  const bool compares = goal.kind == Goal::Kind::comparison;
  if (!compares && !code.argument(goal.term, 0).is_slot()) return Verdict::unknown;
  Int value = 0;
  if (!goal.sum.evaluate(heap, frame, value)) {
    QuickEvaluator evaluator{heap, code, frame};
    Int left = 0;
    if (!evaluator.evaluate(code.argument(goal.term, 1), value) ||
        (compares && !evaluator.evaluate(code.argument(goal.term, 0), left))) {
      return Verdict::unknown;
    }
    if (compares) value = left - value;
    // Traces name variables by their addresses, and in released ones such a goal has its cells.
    if (evaluator.has_divided) code.build(heap, goal.term, frame);
  }
  if (compares) return verdict(((goal.accepts >> (order_of(value, Int{0}) + 1)) & 1) != 0);
  if (!Cell::fits_small(value)) return Verdict::unknown;
  return verdict(heap.unify(heap[frame + code.argument(goal.term, 0).index()], Cell::small(value)));
}

}  // namespace queens::logic
