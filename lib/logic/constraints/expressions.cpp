// Takes formulas apart into propagators. Each part that is not a sum gets a variable of its own,
// and waits its turn, so nothing here recurses over a term.
#include "logic/constraints/expressions.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "logic/constraints/propagators.hpp"
#include "logic/terms/errors.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {
namespace {

/// It holds if `constant` + `left` * A + `right` * B stands to 0 as the rule says.
struct Relation {
  std::string_view name;
  std::uint32_t arity;
  Rule rule;
  Int constant;
  Int left;
  Int right;
};

constexpr std::array<Relation, 6> comparisons{{
    {"#\\=", 2, Rule::different, 0, 1, -1},
    {"#=", 2, Rule::equal, 0, 1, -1},
    {"#=<", 2, Rule::at_most, 0, 1, -1},
    {"#<", 2, Rule::at_most, 1, 1, -1},
    {"#>=", 2, Rule::at_most, 0, -1, 1},
    {"#>", 2, Rule::at_most, 1, -1, 1},
}};

/// Here A and B are truth values, 0 or 1.
constexpr std::array<Relation, 8> connectives{{
    {"#/\\", 2, Rule::at_most, 2, -1, -1},
    {"#\\/", 2, Rule::at_most, 1, -1, -1},
    {"#\\", 2, Rule::equal, -1, 1, 1},
    {"#\\", 1, Rule::equal, 0, 1, 0},
    {"#==>", 2, Rule::at_most, 0, 1, -1},
    {"#<==", 2, Rule::at_most, 0, -1, 1},
    {"#<==>", 2, Rule::equal, 0, 1, -1},
    {"#<=>", 2, Rule::equal, 0, 1, -1},
}};

struct NamedOperation {
  std::string_view name;
  std::uint32_t arity;
  Operation operation;
};

constexpr std::array<NamedOperation, 10> operations{{
    {"*", 2, Operation::times},
    {"//", 2, Operation::quotient},
    {"div", 2, Operation::floor_quotient},
    {"mod", 2, Operation::modulo},
    {"rem", 2, Operation::remainder},
    {"^", 2, Operation::power},
    {"**", 2, Operation::power},
    {"abs", 1, Operation::abs},
    {"min", 2, Operation::min},
    {"max", 2, Operation::max},
}};

class Decomposer {
 public:
  Decomposer(Store& store, Cell formula)
      : store_(store), heap_(store.heap), guard_(heap_, formula), formulas_{{formula, yes}} {}

  bool post() {
    while (!formulas_.empty()) {
      const auto [formula, truth] = formulas_.back();
      formulas_.pop_back();
      if (!guard_.allow(16) || !reify(formula, truth)) return false;
    }
    return true;
  }

 private:
  static constexpr Cell yes = Cell::small(1);

  /// A term, and the variable that stands for its value.
  struct Named {
    Cell term;
    Cell variable;
  };

  struct Part {
    Cell term;
    Int factor;
  };

  struct Sum {
    Int constant = 0;
    std::vector<Part> parts{};
  };

  // Formulas.

  bool reify(Cell formula, Cell truth) {
    if (const Relation* comparison = row_for(heap_, formula, comparisons)) {
      return compare(*comparison, heap_.argument(formula, 0), heap_.argument(formula, 1), truth);
    }
    if (const Relation* connective = row_for(heap_, formula, connectives)) {
      Sum sum{connective->constant, {{truth_of(heap_.argument(formula, 0)), connective->left}}};
      if (connective->arity == 2) {
        sum.parts.push_back({truth_of(heap_.argument(formula, 1)), connective->right});
      }
      return add_sum(connective->rule, truth, std::move(sum));
    }
    if (heap_.is(formula, "in", 2)) {
      const std::array arguments{truth, heap_.argument(formula, 0), heap_.argument(formula, 1)};
      return need_domain(heap_, arguments[2]) &&
             add_propagator(store_, Rule::member, arguments, std::span(arguments).first(2),
                            Wake::when_narrowed);
    }
    if (formula.is_variable() || formula == Cell::small(0) || formula == yes) {
      return heap_.unify(formula, truth);
    }
    return domain_error(heap_, "clpfd_reifiable_expression", formula);
  }

  Cell truth_of(Cell formula) {
    const Cell truth = heap_.variable();
    store_.narrow(truth, {0, 1});
    formulas_.push_back({formula, truth});
    return truth;
  }

  bool compare(const Relation& relation, Cell left, Cell right, Cell truth) {
    must_hold_ = truth == yes;
    if (must_hold_ && relation.rule == Rule::equal && is_leaf(left) && is_leaf(right)) {
      return store_.admit(left) && store_.admit(right) && heap_.unify(left, right);
    }
    if (must_hold_ && relation.rule == Rule::different) {
      if (const Cell gap = gap_in(left)) return keep_distance(gap, right);
      if (const Cell gap = gap_in(right)) return keep_distance(gap, left);
    }
    std::optional<Sum> sum =
        flatten({relation.constant, {{left, relation.left}, {right, relation.right}}});
    if (!sum || !define_operands()) return false;
    if (conditions_.empty()) return add_sum(relation.rule, truth, *std::move(sum));

    // It is true only if it is also defined.
    const Cell holds = heap_.variable();
    store_.narrow(holds, {0, 1});
    Sum all{static_cast<Int>(conditions_.size()) + 1, {{holds, -1}}};
    for (const Cell condition : std::exchange(conditions_, {}))
      all.parts.push_back({condition, -1});
    return add_sum(relation.rule, holds, *std::move(sum)) &&
           add_sum(Rule::at_most, truth, std::move(all));
  }

  /// The term with A and B as its arguments, for `abs(A - B)` or GNU Prolog's `dist(A, B)`.
  Cell gap_in(Cell term) const {
    if (heap_.is(term, "dist", 2)) return term;
    const bool fits = heap_.is(term, "abs", 1) && heap_.is(heap_.argument(term, 0), "-", 2);
    return fits ? heap_.argument(term, 0) : Cell();
  }

  bool keep_distance(Cell gap, Cell distance) {
    const std::array operands{operand(heap_.argument(gap, 0)), operand(heap_.argument(gap, 1)),
                              operand(distance)};
    return define_operands() &&
           add_propagator(store_, Rule::distance_differs, operands, operands, Wake::when_fixed);
  }

  // Expressions.

  static bool is_leaf(Cell term) { return term.is_variable() || term.is_small(); }

  Cell operand(Cell expression) {
    if (is_leaf(expression)) return expression;
    return operands_.emplace_back(Named{expression, heap_.variable()}).variable;
  }

  bool define_operands() {
    while (!operands_.empty()) {
      const Named next = operands_.back();
      operands_.pop_back();
      std::optional<Sum> sum = flatten({0, {{next.term, 1}, {next.variable, -1}}});
      if (!sum || !add_sum(Rule::equal, yes, *std::move(sum))) return false;
    }
    return true;
  }

  /// The same sum, with only variables as its parts.
  std::optional<Sum> flatten(Sum nested) {
    Sum flat{nested.constant};
    while (!nested.parts.empty() && !heap_.ball && guard_.allow(2)) {
      const Part part = nested.parts.back();
      nested.parts.pop_back();
      const std::optional<Number> number = heap_.number_of(part.term);
      if (part.term.is_variable()) {
        flat.parts.push_back(part);
      } else if (number && !number->is_float) {
        flat.constant =
            checked(add(flat.constant, checked(multiply(part.factor, number->integer))));
      } else if (!split(part, nested.parts)) {
        flat.parts.push_back({result_of(part.term), part.factor});
      }
    }
    return heap_.ball ? std::nullopt : std::optional(std::move(flat));
  }

  Int checked(std::optional<Int> value) {
    if (value > inf && value < sup) return *value;
    overflow_error(heap_);
    return 0;
  }

  /// Returns false for a term that is no sum, and no multiple of one.
  bool split(Part part, std::vector<Part>& parts) {
    if (!heap_.is_compound(part.term)) return false;
    const Cell functor = heap_.functor_of(part.term);
    const Cell first = heap_.argument(part.term, 0);
    const Cell last = heap_.argument(part.term, functor.arity() - 1);
    const bool subtracts = functor.name() == Atom::minus && functor.arity() <= 2;
    if (subtracts || functor == Cell::functor(Atom::plus, 2)) {
      if (functor.arity() == 2) parts.push_back({first, part.factor});
      parts.push_back({last, subtracts ? -part.factor : part.factor});
    } else if (functor == Cell::functor(Atom::times, 2) && (first.is_small() || last.is_small())) {
      const Int by = (first.is_small() ? first : last).value();
      parts.push_back({first.is_small() ? last : first, checked(multiply(part.factor, by))});
    } else if (heap_.is(part.term, "dist", 2)) {
      parts.push_back({heap_.compound("abs", {heap_.compound("-", {first, last})}), part.factor});
    } else {
      return false;
    }
    return true;
  }

  Cell result_of(Cell expression) {
    const Cell result = heap_.variable();
    const NamedOperation* const row = row_for(heap_, expression, operations);
    if (row == nullptr) {
      domain_error(heap_, "clpfd_expression", expression);
      return result;
    }
    const Cell x = operand(heap_.argument(expression, 0));
    Cell y = row->arity == 2 ? operand(heap_.argument(expression, 1)) : x;
    if (!must_hold_) y = made_safe(row->operation, x, y);
    const std::array arguments{Cell::word(static_cast<Int>(row->operation)), x, y, result};
    add_propagator(store_, Rule::function, arguments, std::span(arguments).subspan(1),
                   Wake::when_narrowed);
    return result;
  }

  /// In a comparison that may be false, a division by 0 makes it so. This notes that condition, and
  /// returns a second operand that is harmless where it is not met.
  Cell made_safe(Operation operation, Cell x, Cell y) {
    const Cell zero = Cell::small(0);
    if (operation == Operation::power) {
      const Cell is_unit = heap_.compound("#=", {heap_.compound("abs", {x}), yes});
      const Cell condition = heap_.compound("#\\/", {heap_.compound("#>=", {y, zero}), is_unit});
      return operand(heap_.compound("*", {y, conditions_.emplace_back(truth_of(condition))}));
    }
    if (!divides(operation)) return y;
    const Cell met = conditions_.emplace_back(truth_of(heap_.compound("#\\=", {y, zero})));
    return operand(heap_.compound("+", {y, heap_.compound("-", {yes, met})}));
  }

  bool add_sum(Rule rule, Cell truth, Sum sum) {
    const auto by_age = [](Part one, Part other) { return one.term.index() < other.term.index(); };
    std::stable_sort(sum.parts.begin(), sum.parts.end(), by_age);
    std::vector<Cell> arguments{truth, Cell::word(sum.constant)};
    std::vector<Cell> variables{truth};
    for (auto part = sum.parts.begin(); part != sum.parts.end();) {
      const Part first = *part;
      Int factor = 0;
      for (; part != sum.parts.end() && !by_age(first, *part); ++part) {
        factor = checked(add(factor, part->factor));
      }
      variables.push_back(first.term);
      if (factor != 0) arguments.insert(arguments.end(), {Cell::word(factor), first.term});
    }
    const bool needs_values = rule == Rule::different && truth == yes;
    return !heap_.ball && add_propagator(store_, rule, arguments, variables,
                                         needs_values ? Wake::when_fixed : Wake::when_narrowed);
  }

  Store& store_;
  Heap& heap_;
  WalkGuard guard_;
  std::vector<Named> formulas_;
  // Of the comparison in hand.
  bool must_hold_ = true;
  std::vector<Named> operands_;
  std::vector<Cell> conditions_;
};

}  // namespace

bool post_formula(Store& store, Cell formula) {
  return Decomposer(store, formula).post();
}

bool add_propagator(Store& store, Rule rule, std::span<const Cell> arguments,
                    std::span<const Cell> variables, Wake wake) {
  const std::uint32_t propagator = store.add(rule, arguments);
  return std::all_of(variables.begin(), variables.end(), [&](Cell variable) {
    return store.admit(variable) && store.watch(variable, propagator, wake);
  });
}

}  // namespace queens::logic
