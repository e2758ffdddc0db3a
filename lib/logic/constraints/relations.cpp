// Constraints that are no arithmetic: `in/2` as a truth value, `element/3` and `dif/2`.
#include <utility>

#include "logic/constraints/propagators.hpp"

namespace queens::logic {

Outcome propagate_member(Propagator self) {
  Store& store = self.store;
  const Domain inside = need_domain(store.heap, self[2]).value_or(Domain());
  if (const std::optional<Int> truth = store.value(self[0])) {
    return done_if(store.narrow(self[1], truth == 1 ? inside : ~inside));
  }
  const Domain values = store.domain(self[1]);
  const Domain common = values & inside;
  if (!common.empty() && common != values) return Outcome::waits;
  const Int truth = common.empty() ? 0 : 1;
  return done_if(store.narrow(self[0], {truth, truth}));
}

Outcome propagate_element(Propagator self) {
  Store& store = self.store;
  const Cell index = self[0];
  const Cell value = self[1];
  const auto item_at = [&](Int place) { return self[static_cast<std::uint32_t>(place) + 1]; };
  if (!store.narrow(index, {1, Int{self.arity()} - 2})) return Outcome::fails;
  if (const std::optional<Int> place = store.value(index)) {
    return done_if(store.heap.unify(item_at(*place), value));
  }
  const Domain wanted = store.domain(value);
  std::vector<Interval> places;
  std::vector<Interval> values;
  for (const Int place : store.domain(index).values()) {
    const Domain common = store.domain(item_at(place)) & wanted;
    if (!common.empty()) places.push_back({place, place});
    values.insert(values.end(), common.parts().begin(), common.parts().end());
  }
  return waits_if(store.narrow(index, Domain(std::move(places))) &&
                  store.narrow(value, Domain(std::move(values))));
}

/// Unifies the two on trial. They can become the same only by the bindings that this takes.
Outcome propagate_dif(Propagator self) {
  Store& store = self.store;
  Heap& heap = store.heap;
  const std::uint32_t trail_size = heap.trail_size();
  const bool unifies = heap.unify(self[0], self[1]);
  const std::vector<Heap::Change> bindings = heap.take_back_to(trail_size);
  if (!unifies) return Outcome::done;
  for (const Heap::Change& binding : bindings) {
    if (!store.watch(binding.before, self.address, Wake::when_fixed) ||
        !store.watch(binding.after, self.address, Wake::when_fixed)) {
      return Outcome::fails;
    }
  }
  heap.effort += 16 * bindings.size();
  return waits_if(!bindings.empty());
}

}  // namespace queens::logic
