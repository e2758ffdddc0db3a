#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/constraints/domain.hpp"
#include "logic/constraints/records.hpp"

namespace queens::logic {

/// The kinds of propagator. propagators.hpp says what each keeps true.
enum class Rule : std::uint8_t {
  equal,
  different,
  at_most,
  distance_differs,
  function,
  member,
  element,
  exclusion,
  matching,
  dif,
};

enum class Wake { when_fixed, when_narrowed };

/// The propagators that are due, by their addresses. The dear ones wait for the cheap ones.
class Agenda {
 public:
  bool empty() const { return waiting_ == 0; }
  void push(std::uint32_t propagator, bool is_dear);
  std::uint32_t pop();

  /// To turn round the cheap ones that are pushed between these two calls.
  std::size_t end_of_cheap() const { return queues_[0].items.size(); }
  void reverse_cheap_from(std::size_t first);

 private:
  struct Queue {
    std::vector<std::uint32_t> items;
    std::size_t next = 0;
  };

  std::array<Queue, 2> queues_;
  std::size_t waiting_ = 0;
};

/// Reads the domains on a heap. A term here is an integer or a variable, and need not be
/// dereferenced. A variable without a domain could be any integer.
class Domains {
 public:
  explicit Domains(Heap& terms) : heap(terms) {}

  std::optional<Int> value(Cell term) const {
    term = heap.deref(term);
    if (term.is_small()) return term.value();
    if (term.is_variable()) return std::nullopt;
    return heap.number_of(term).value_or(Number{}).integer;
  }

  bool has_domain(Cell term) const { return values_of(heap.deref(term)) != 0; }
  Interval bounds(Cell term) const;
  /// `sup` if it has no end.
  Int size(Cell term) const;
  bool contains(Cell term, Int value) const;
  Domain domain(Cell term) const;
  /// Of a row of `records::Values`, or of none at 0.
  Domain domain_at(std::uint32_t values) const;

  Heap& heap;

 protected:
  std::uint32_t values_of(Cell term) const {
    return term.is_constrained() ? heap[term.attribute() + records::Variable::domain].index() : 0;
  }

  std::uint32_t count_parts(std::uint32_t values) const {
    return values == 0 ? 1 : records::number_in(heap[values + records::Values::parts]);
  }

  Interval part(std::uint32_t values, std::uint32_t number) const {
    const std::uint32_t address = values + records::Values::cells + 2 * number;
    return values == 0 ? Interval{} : Interval{heap[address].word(), heap[address + 1].word()};
  }
};

/// Narrows domains, and puts the propagators that wait for that on the agenda. A function that
/// returns false has found that nothing is left, or has raised an error.
class Store : public Domains {
 public:
  Store(Heap& terms, Agenda& agenda) : Domains(terms), agenda_(agenda) {}

  bool narrow(Cell term, Interval allowed);
  bool narrow(Cell term, const Domain& allowed);
  bool remove(Cell term, Int value);

  /// Makes sure that a term is an integer, or has a domain.
  bool admit(Cell term);
  /// Returns the address of a new propagator for `cause`, which is due at once.
  std::uint32_t add(Rule rule, std::span<const Cell> arguments);
  /// Nothing happens unless the term is a variable.
  bool watch(Cell term, std::uint32_t propagator, Wake wake);
  /// For a variable that unification has bound, as it was before.
  bool take_binding(Cell variable);

  Cell cause;  ///< The goal whose constraint is at work.

 private:
  std::uint32_t record_of(Cell variable);
  std::uint32_t begin_values();
  void add_part(std::uint32_t values, Interval part);
  bool replace_values(Cell variable, std::uint32_t values);
  void link(std::uint32_t chain, std::uint32_t propagator);
  void schedule(std::uint32_t propagator);
  void schedule_chain(std::uint32_t chain);

  Agenda& agenda_;
};

}  // namespace queens::logic
