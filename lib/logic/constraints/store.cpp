#include "logic/constraints/store.hpp"

#include <algorithm>
#include <utility>

#include "logic/terms/errors.hpp"

namespace queens::logic {
namespace {

using records::Link;
using records::Values;
using records::Variable;

/// `X #> Y, Y #> X` would push a bound up for ever. So a domain without end wakes nobody once it
/// has been narrowed this often. That only puts the pruning off.
constexpr Int oldest_endless_domain = 100;

}  // namespace

void Agenda::push(std::uint32_t propagator, bool is_dear) {
  queues_[is_dear ? 1 : 0].items.push_back(propagator);
  ++waiting_;
}

std::uint32_t Agenda::pop() {
  Queue& queue = queues_[queues_[0].items.empty() ? 1 : 0];
  const std::uint32_t propagator = queue.items[queue.next++];
  if (queue.next == queue.items.size()) {
    queue.items.clear();
    queue.next = 0;
  }
  --waiting_;
  return propagator;
}

void Agenda::reverse_cheap_from(std::size_t first) {
  std::vector<std::uint32_t>& items = queues_[0].items;
  std::reverse(items.begin() + static_cast<std::ptrdiff_t>(first), items.end());
}

// Reading.

Interval Domains::bounds(Cell term) const {
  if (const std::optional<Int> fixed = value(term)) return {*fixed, *fixed};
  const std::uint32_t values = values_of(heap.deref(term));
  return {part(values, 0).low, part(values, count_parts(values) - 1).high};
}

Int Domains::size(Cell term) const {
  term = heap.deref(term);
  if (!term.is_variable()) return 1;
  return values_of(term) == 0 ? sup : heap[values_of(term) + Values::size].word();
}

bool Domains::contains(Cell term, Int value) const {
  if (const std::optional<Int> fixed = this->value(term)) return fixed == value;
  const std::uint32_t values = values_of(heap.deref(term));
  const std::uint32_t parts = count_parts(values);
  heap.effort += parts / 8;
  for (std::uint32_t number = 0; number < parts; ++number) {
    if (value <= part(values, number).high) return value >= part(values, number).low;
  }
  return false;
}

Domain Domains::domain(Cell term) const {
  return value(term) ? Domain(bounds(term)) : domain_at(values_of(heap.deref(term)));
}

Domain Domains::domain_at(std::uint32_t values) const {
  std::vector<Interval> parts(count_parts(values));
  for (std::uint32_t number = 0; number < parts.size(); ++number)
    parts[number] = part(values, number);
  heap.effort += parts.size();
  return Domain(std::move(parts));
}

// Narrowing.

bool Store::narrow(Cell term, Interval allowed) {
  const Interval now = bounds(term);
  if (allowed.low <= now.low && now.high <= allowed.high) return true;
  term = heap.deref(term);
  if (!term.is_variable()) return false;
  const std::uint32_t before = values_of(term);
  const std::uint32_t values = begin_values();
  for (std::uint32_t number = 0; number < count_parts(before); ++number) {
    const auto [low, high] = part(before, number);
    add_part(values, {std::max(low, allowed.low), std::min(high, allowed.high)});
  }
  return replace_values(term, values);
}

bool Store::narrow(Cell term, const Domain& allowed) {
  const Domain before = domain(term);
  const Domain after = before & allowed;
  if (after == before) return true;
  if (value(term)) return false;
  const std::uint32_t values = begin_values();
  for (const Interval kept : after.parts()) add_part(values, kept);
  return replace_values(heap.deref(term), values);
}

bool Store::remove(Cell term, Int value) {
  term = heap.deref(term);
  if (!contains(term, value) || !Interval{inf + 1, sup - 1}.contains(value)) return true;
  if (!term.is_variable()) return false;
  const std::uint32_t before = values_of(term);
  const std::uint32_t values = begin_values();
  for (std::uint32_t number = 0; number < count_parts(before); ++number) {
    const Interval whole = part(before, number);
    const bool splits = whole.contains(value);
    add_part(values, {whole.low, splits ? value - 1 : whole.high});
    if (splits) add_part(values, {value + 1, whole.high});
  }
  return replace_values(term, values);
}

std::uint32_t Store::begin_values() {
  const std::uint32_t values = heap.allocate(Values::cells);
  heap[values + Values::cause] = cause;
  for (const auto cell : {Values::age, Values::size, Values::parts}) heap[values + cell] = {};
  return values;
}

void Store::add_part(std::uint32_t values, Interval part) {
  if (part.empty()) return;
  const std::uint32_t address = heap.allocate(2);
  heap[address] = Cell::word(part.low);
  heap[address + 1] = Cell::word(part.high);
  heap[values + Values::parts] = Cell::small(count_parts(values) + 1);
  const bool has_ends = is_finite(part.low) && is_finite(part.high);
  const std::optional<Int> length = has_ends ? subtract(part.high + 1, part.low) : std::nullopt;
  const Int size = heap[values + Values::size].word();
  heap[values + Values::size] = Cell::word(logic::add(size, length.value_or(sup)).value_or(sup));
  ++heap.effort;
}

bool Store::replace_values(Cell variable, std::uint32_t values) {
  const Int size = heap[values + Values::size].word();
  const std::uint32_t before = values_of(variable);
  const std::uint32_t record = record_of(variable);
  if (record == 0) return false;
  const Int age = before == 0 ? 0 : heap[before + Values::age].word() + 1;
  heap[values + Values::age] = Cell::word(age);
  heap.assign(record + Variable::domain, records::values_at(values));
  if (size == 0) return false;
  if (size == 1) {
    if (!is_finite(part(values, 0).low)) return overflow_error(heap);
    heap.assign(variable.index(), heap.integer(part(values, 0).low));
    schedule_chain(record + Variable::when_fixed);
  }
  if (size != sup || age < oldest_endless_domain) schedule_chain(record + Variable::when_narrowed);
  return true;
}

// Variables and their propagators.

/// Returns 0 after an error.
std::uint32_t Store::record_of(Cell variable) {
  if (variable.is_constrained()) return variable.attribute();
  if (heap.size() > Cell::most_arguments) {
    simple_error(heap, "resource_error", "term_size");
    return 0;
  }
  heap.has_constraints = true;
  const std::uint32_t record = heap.allocate(Variable::cells);
  for (std::uint32_t cell = 0; cell < Variable::cells; ++cell) heap[record + cell] = {};
  heap[record + Variable::variable] = variable;
  heap.bind(variable, variable.with_attribute(record));
  return record;
}

bool Store::admit(Cell term) {
  term = heap.deref(term);
  if (!term.is_variable()) return need_value(heap, term).has_value();
  if (values_of(term) != 0) return true;
  const std::uint32_t values = begin_values();
  add_part(values, {});
  return replace_values(term, values);
}

std::uint32_t Store::add(Rule rule, std::span<const Cell> arguments) {
  using records::Propagator;
  const auto arity = static_cast<std::uint32_t>(arguments.size());
  const std::uint32_t address = heap.allocate(Propagator::cells + arity);
  heap[address + Propagator::kind] = Cell::word(static_cast<Int>(rule));
  heap[address + Propagator::goal] = cause;
  heap[address + Propagator::is_queued] = heap[address + Propagator::is_done] = {};
  heap[address + Propagator::arity] = Cell::small(arity);
  std::copy(arguments.begin(), arguments.end(), &heap[address] + Propagator::cells);
  heap.effort += arity;
  schedule(address);
  return address;
}

bool Store::watch(Cell term, std::uint32_t propagator, Wake wake) {
  term = heap.deref(term);
  if (!term.is_variable()) return true;
  const std::uint32_t record = record_of(term);
  if (record == 0) return false;
  link(record + (wake == Wake::when_fixed ? Variable::when_fixed : Variable::when_narrowed),
       propagator);
  return true;
}

void Store::link(std::uint32_t chain, std::uint32_t propagator) {
  const std::uint32_t link = heap.allocate(Link::cells);
  heap[link + Link::propagator] = Cell::small(propagator);
  heap[link + Link::next] = heap[chain];
  heap.assign(chain, Cell::small(link));
}

bool Store::take_binding(Cell variable) {
  const std::uint32_t record = variable.attribute();
  const std::uint32_t before = values_of(variable);
  const Cell term = heap.deref(variable);
  if (term.is_variable() && !term.is_constrained()) {
    heap.bind(term, term.with_attribute(record));
    return true;
  }
  cause = {};
  for (const auto chain : {Variable::when_fixed, Variable::when_narrowed}) {
    schedule_chain(record + chain);
    if (!term.is_variable()) continue;
    records::for_each_in_chain(heap, record + chain, [&](std::uint32_t propagator) {
      link(term.attribute() + chain, propagator);
    });
  }
  if (before == 0) return true;
  if (!admit(term)) return false;
  if (term.is_variable()) return narrow(term, domain_at(before));
  const Interval only = bounds(term);
  for (std::uint32_t number = 0; number < count_parts(before); ++number) {
    if (part(before, number).contains(only.low)) return true;
  }
  return false;
}

void Store::schedule(std::uint32_t propagator) {
  using records::Propagator;
  Cell& is_queued = heap[propagator + Propagator::is_queued];
  if (is_queued || heap[propagator + Propagator::is_done]) return;
  is_queued = Cell::small(1);
  const auto rule = static_cast<Rule>(heap[propagator + Propagator::kind].word());
  agenda_.push(propagator, rule == Rule::matching);
}

/// A chain has the newest first, and a reader expects them to run as they were posted.
void Store::schedule_chain(std::uint32_t chain) {
  const std::size_t first = agenda_.end_of_cheap();
  records::for_each_in_chain(heap, chain, [&](std::uint32_t propagator) {
    schedule(propagator);
    ++heap.effort;
  });
  agenda_.reverse_cheap_from(first);
}

}  // namespace queens::logic
