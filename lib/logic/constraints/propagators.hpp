#pragma once

#include <cstdint>

#include "logic/constraints/store.hpp"

/// A propagator removes values that cannot be part of a solution of its constraint. It may leave
/// some, but once all its variables are fixed, it must fail unless the constraint holds.
namespace queens::logic {

/// `done` means that the constraint holds whatever happens now, so it need never run again.
enum class Outcome { fails, waits, done };

constexpr Outcome waits_if(bool consistent) {
  return consistent ? Outcome::waits : Outcome::fails;
}
constexpr Outcome done_if(bool consistent) {
  return consistent ? Outcome::done : Outcome::fails;
}

/// One at work.
struct Propagator {
  Store& store;
  std::uint32_t address;

  Rule rule() const {
    return static_cast<Rule>(store.heap[address + records::Propagator::kind].word());
  }
  std::uint32_t arity() const {
    return records::number_in(store.heap[address + records::Propagator::arity]);
  }
  Cell operator[](std::uint32_t number) const {
    return store.heap[address + records::Propagator::cells + number];
  }
};

/// (Truth, C, A1, X1, A2, X2, ...): Truth is 1 if C + A1*X1 + A2*X2 + ... is equal to, different
/// from or at most 0, as the rule says, and 0 if not. C and the As are plain numbers.
Outcome propagate_linear(Propagator self);
/// (X, Y, D): abs(X - Y) is not D. Queens are made of this one.
Outcome propagate_distance_differs(Propagator self);
/// (Function, X, Y, Z): Z is that function of X and Y.
Outcome propagate_function(Propagator self);
/// (Truth, X, Domain): Truth is 1 if X is in the domain, which is a term.
Outcome propagate_member(Propagator self);
/// (I, V, X1, X2, ...): V is the Ith of the Xs.
Outcome propagate_element(Propagator self);
/// (X, Cell, List): X, the head of that cell of the list, differs from every other item.
Outcome propagate_exclusion(Propagator self);
/// (X1, X2, ...): each can be matched with a value of its own.
Outcome propagate_matching(Propagator self);
/// (A, B): two terms are not the same.
Outcome propagate_dif(Propagator self);

enum class Operation { times, quotient, floor_quotient, modulo, remainder, power, abs, min, max };

constexpr bool divides(Operation operation) {
  return operation >= Operation::quotient && operation <= Operation::remainder;
}

}  // namespace queens::logic
