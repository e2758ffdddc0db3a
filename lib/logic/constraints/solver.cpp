#include "logic/constraints/solver.hpp"

namespace queens::logic {
namespace {

constexpr std::uint64_t runs_at_a_time = 256;
constexpr std::uint64_t effort_at_a_time = 1U << 16U;

Outcome run(Propagator propagator) {
  switch (propagator.rule()) {
    case Rule::equal:
    case Rule::different:
    case Rule::at_most: return propagate_linear(propagator);
    case Rule::distance_differs: return propagate_distance_differs(propagator);
    case Rule::function: return propagate_function(propagator);
    case Rule::member: return propagate_member(propagator);
    case Rule::element: return propagate_element(propagator);
    case Rule::exclusion: return propagate_exclusion(propagator);
    case Rule::matching: return propagate_matching(propagator);
    case Rule::dif: break;
  }
  return propagate_dif(propagator);
}

std::uint32_t next_due(Heap& heap, Agenda& agenda) {
  const std::uint32_t address = agenda.pop();
  heap[address + records::Propagator::is_queued] = {};
  return address;
}

}  // namespace

Propagation propagate(Store& store, Agenda& agenda) {
  Heap& heap = store.heap;
  for (std::uint64_t runs = 0;; ++runs) {
    // Bindings come first, as a propagator must find only integers and domains.
    for (; !heap.woken.empty(); heap.woken.pop_back()) {
      if (!store.take_binding(heap.woken.back())) return {Outcome::fails, runs};
    }
    if (agenda.empty()) return {Outcome::done, runs};
    if (runs == runs_at_a_time || heap.effort > effort_at_a_time) return {Outcome::waits, runs};

    const std::uint32_t address = next_due(heap, agenda);
    const std::uint32_t is_done = address + records::Propagator::is_done;
    if (heap[is_done]) continue;
    store.cause = heap[address + records::Propagator::goal];
    const Outcome outcome = run({store, address});
    if (outcome == Outcome::fails) return {outcome, runs + 1};
    if (outcome == Outcome::done) heap.assign(is_done, Cell::small(1));
  }
}

void abandon(Heap& heap, Agenda& agenda) {
  while (!agenda.empty()) next_due(heap, agenda);
  heap.woken.clear();
}

}  // namespace queens::logic
