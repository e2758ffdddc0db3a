// Sums: the six comparisons, and with them the Boolean connectives.
#include <algorithm>
#include <array>
#include <vector>

#include "logic/constraints/propagators.hpp"

namespace queens::logic {
namespace {

struct Term {
  Int factor = 0;
  Cell variable;
};

/// A propagator's sum as it stands now, with the fixed variables worked into the constant.
class Sum {
 public:
  explicit Sum(Propagator self) : store_(self.store), constant_(self[1].word()) {
    for (std::uint32_t index = 2; index < self.arity() && constant_; index += 2) {
      const Term term{self[index].word(), store_.heap.deref(self[index + 1])};
      if (term.variable.is_variable()) {
        add_open(term);
      } else {
        const std::optional<Int> product = multiply(term.factor, *store_.value(term.variable));
        constant_ = product ? add(*constant_, *product) : std::nullopt;
      }
    }
    store_.heap.effort += self.arity();
  }

  bool fits() const { return constant_ && *constant_ > inf && *constant_ < sup; }

  /// Whether it is sure to be 0, or sure not to be.
  std::optional<bool> is_zero() const {
    if (open_ == 0) return *constant_ == 0;
    const std::optional<Int> only = open_ == 1 ? root() : std::nullopt;
    const bool may_be =
        open_ == 1 ? only && store_.contains(first_[0].variable, *only) : range().contains(0);
    return may_be ? std::nullopt : std::optional(false);
  }

  std::optional<bool> is_at_most_zero() const {
    const Interval all = range();
    return all.low > 0 || all.high <= 0 ? std::optional(all.high <= 0) : std::nullopt;
  }

  Outcome make_zero() {
    if (open_ == 0) return done_if(*constant_ == 0);
    if (open_ == 1) return done_if(root() && store_.narrow(first_[0].variable, {*root(), *root()}));
    const auto is_unit = [](Term term) { return term.factor == 1 || term.factor == -1; };
    if (open_ > 2 || !is_unit(first_[0]) || !is_unit(first_[1])) return waits_if(confine({0, 0}));
    // X = Y + C passes holes on, and not only bounds.
    return waits_if(copy_domain(first_[0], first_[1]) && copy_domain(first_[1], first_[0]));
  }

  Outcome keep_from_zero() {
    if (open_ > 1) return Outcome::waits;
    if (open_ == 0) return done_if(*constant_ != 0);
    return done_if(!root() || store_.remove(first_[0].variable, *root()));
  }

  Outcome keep_within(Interval allowed) {
    if (!confine(allowed)) return Outcome::fails;
    const Interval all = range();
    return allowed.contains(all.low) && allowed.contains(all.high) ? Outcome::done : Outcome::waits;
  }

 private:
  void add_open(Term term) {
    // Unification may have made one variable of two.
    if (open_ == 1 && first_[0].variable == term.variable) {
      if (const auto factor = add(first_[0].factor, term.factor); factor > inf) {
        first_[0].factor = *factor;
        if (*factor == 0) open_ = 0;
        return;
      }
    }
    if (open_ < first_.size()) {
      first_[open_] = term;
    } else {
      others_.push_back(term);
    }
    ++open_;
  }

  /// The value of the only open variable that makes the sum 0.
  std::optional<Int> root() const {
    if (remainder(*constant_, first_[0].factor) != 0) return std::nullopt;
    return quotient(-*constant_, first_[0].factor);
  }

  bool copy_domain(Term from, Term to) {
    const Domain values = store_.domain(from.variable);
    const Domain rest = (from.factor == 1 ? values : -values) + *constant_;
    return store_.narrow(to.variable, to.factor == 1 ? -rest : rest);
  }

  std::vector<Term> open_terms() const {
    std::vector<Term> terms(first_.data(), first_.data() + std::min(open_, first_.size()));
    terms.insert(terms.end(), others_.begin(), others_.end());
    return terms;
  }

  Interval range_of(Term term) const {
    return store_.bounds(term.variable) * Interval{term.factor, term.factor};
  }

  Interval range() const {
    Interval all{*constant_, *constant_};
    for (const Term term : open_terms()) all = all + range_of(term);
    return all;
  }

  /// Each term must make up for what the others cannot.
  bool confine(Interval allowed) {
    const std::vector<Term> terms = open_terms();
    std::vector<Interval> later(terms.size() + 1, {*constant_, *constant_});
    for (std::size_t index = terms.size(); index-- > 0;) {
      later[index] = later[index + 1] + range_of(terms[index]);
    }
    if (later[0].high < allowed.low || later[0].low > allowed.high) return false;
    Interval earlier{0, 0};
    for (std::size_t index = 0; index < terms.size(); ++index) {
      const Term term = terms[index];
      const Interval share = allowed + -(earlier + later[index + 1]);
      if (!store_.narrow(term.variable, multiples(share, term.factor))) return false;
      earlier = earlier + range_of(term);
    }
    return true;
  }

  /// The X for which `factor` * X lies in `share`.
  static Interval multiples(Interval share, Int factor) {
    if (factor < 0) return multiples(-share, -factor);
    return {is_finite(share.low) ? -*floor_quotient(-share.low, factor) : inf,
            is_finite(share.high) ? *floor_quotient(share.high, factor) : sup};
  }

  Store& store_;
  std::optional<Int> constant_;
  std::size_t open_ = 0;
  std::array<Term, 2> first_{};  ///< Most sums have no more open terms, and so need no memory.
  std::vector<Term> others_;
};

}  // namespace

Outcome propagate_linear(Propagator self) {
  Sum sum(self);
  if (!sum.fits()) return done_if(overflow_error(self.store.heap));
  const Rule rule = self.rule();
  if (const std::optional<Int> truth = self.store.value(self[0])) {
    if (rule == Rule::at_most)
      return sum.keep_within(truth == 1 ? Interval{inf, 0} : Interval{1, sup});
    return (rule == Rule::equal) == (truth == 1) ? sum.make_zero() : sum.keep_from_zero();
  }
  const std::optional<bool> known = rule == Rule::at_most ? sum.is_at_most_zero() : sum.is_zero();
  if (!known) return Outcome::waits;
  const Int truth = *known == (rule != Rule::different) ? 1 : 0;
  return done_if(self.store.narrow(self[0], {truth, truth}));
}

Outcome propagate_distance_differs(Propagator self) {
  Store& store = self.store;
  const std::optional<Int> x = store.value(self[0]);
  const std::optional<Int> y = store.value(self[1]);
  const std::optional<Int> distance = store.value(self[2]);
  if (x && y) {
    const std::optional<Int> gap = subtract(std::max(*x, *y), std::min(*x, *y));
    return done_if(store.remove(self[2], gap.value_or(sup)));
  }
  if (distance && *distance < 0) return Outcome::done;
  if (store.heap.deref(self[0]) == store.heap.deref(self[1]))
    return done_if(store.remove(self[2], 0));
  if (!distance || !(x || y)) return Outcome::waits;
  const Int fixed = x ? *x : *y;
  const Cell other = self[x ? 1 : 0];
  return done_if(store.remove(other, subtract(fixed, *distance).value_or(inf)) &&
                 store.remove(other, add(fixed, *distance).value_or(sup)));
}

}  // namespace queens::logic
