// `all_different/1` only keeps a fixed value from the others. `all_distinct/1` also counts.
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "logic/constraints/propagators.hpp"

namespace queens::logic {
namespace {

/// Past this many pairs of a variable and a value, matching waits until there are fewer.
constexpr Int most_edges = 100'000;

/// Régin's method. Give each variable a value of its own. Another value is then possible for it
/// only if that value's owner can move on, in a chain that ends at a free value or back at itself.
class Matching {
 public:
  /// The values that each variable may take.
  explicit Matching(std::vector<std::vector<Int>> choices)
      : choices_(std::move(choices)), taken_(choices_.size()) {}

  bool match_all(std::uint64_t& effort) {
    for (std::size_t variable = 0; variable < choices_.size(); ++variable) {
      if (!match(variable, effort)) return false;
    }
    return true;
  }

  /// For each variable, the values that others need. Last, those that no outsider may take.
  std::vector<Domain> needed_by_others(std::uint64_t& effort) {
    Graph pushes(choices_.size());
    Graph pushed_by(choices_.size());
    std::vector<std::size_t> with_free_value;
    for (std::size_t variable = 0; variable < choices_.size(); ++variable) {
      for (const Int value : choices_[variable]) {
        const auto owner = owners_.find(value);
        if (owner == owners_.end()) {
          with_free_value.push_back(variable);
        } else {
          pushes[variable].push_back(owner->second);
          pushed_by[owner->second].push_back(variable);
        }
      }
    }
    const std::vector<bool> can_escape = reached(pushed_by, with_free_value, effort);
    const std::vector<std::size_t> ring = rings(pushes, pushed_by, can_escape, effort);
    std::vector<Domain> needed;
    for (std::size_t variable = 0; variable <= choices_.size(); ++variable) {
      std::vector<Interval> values;
      for (const auto& [value, owner] : owners_) {
        const bool shares_ring = variable < choices_.size() && ring[owner] == ring[variable];
        if (!can_escape[owner] && !shares_ring) values.push_back({value, value});
      }
      effort += owners_.size();
      needed.emplace_back(std::move(values));
    }
    return needed;
  }

 private:
  using Graph = std::vector<std::vector<std::size_t>>;

  /// Searches breadth first for a chain of owners that ends at a free value, and moves them along.
  bool match(std::size_t newcomer, std::uint64_t& effort) {
    std::map<std::size_t, std::size_t> pushed_by{{newcomer, newcomer}};
    std::vector<std::size_t> fringe{newcomer};
    for (std::size_t next = 0; next < fringe.size(); ++next) {
      std::size_t variable = fringe[next];
      const std::vector<Int>& values = choices_[variable];
      effort += 8 * values.size();
      const auto is_free = [&](Int value) { return !owners_.contains(value); };
      if (const auto free = std::find_if(values.begin(), values.end(), is_free);
          free != values.end()) {
        for (Int value = *free;; variable = pushed_by[variable]) {
          owners_[value] = variable;
          std::swap(value, taken_[variable]);
          if (variable == newcomer) return true;
        }
      }
      for (const Int value : values) {
        if (pushed_by.emplace(owners_[value], variable).second) fringe.push_back(owners_[value]);
      }
    }
    return false;
  }

  static std::vector<bool> reached(const Graph& graph, std::vector<std::size_t> pending,
                                   std::uint64_t& effort) {
    std::vector<bool> seen(graph.size());
    while (!pending.empty()) {
      const std::size_t node = pending.back();
      pending.pop_back();
      ++effort;
      if (!seen[node]) pending.insert(pending.end(), graph[node].begin(), graph[node].end());
      seen[node] = true;
    }
    return seen;
  }

  /// Variables that can each push the other along have one number.
  static std::vector<std::size_t> rings(const Graph& pushes, const Graph& pushed_by,
                                        const std::vector<bool>& left_out, std::uint64_t& effort) {
    std::vector<std::size_t> ring(pushes.size());
    for (std::size_t first = 0; first < ring.size(); ++first) {
      if (left_out[first] || ring[first] != 0) continue;
      const std::vector<bool> ahead = reached(pushes, {first}, effort);
      const std::vector<bool> behind = reached(pushed_by, {first}, effort);
      for (std::size_t other = first; other < ring.size(); ++other) {
        if (ahead[other] && behind[other]) ring[other] = first + 1;
      }
    }
    return ring;
  }

  std::vector<std::vector<Int>> choices_;
  std::vector<Int> taken_;
  std::map<Int, std::size_t> owners_;
};

}  // namespace

Outcome propagate_exclusion(Propagator self) {
  Store& store = self.store;
  Heap& heap = store.heap;
  const std::optional<Int> value = store.value(self[0]);
  if (!value) return Outcome::waits;
  for (Cell rest = self[2]; rest != nil; rest = heap.argument(rest, 1), heap.effort += 8) {
    if (rest != self[1] && !store.remove(heap.argument(rest, 0), *value)) return Outcome::fails;
  }
  return Outcome::done;
}

/// The fixed variables are left to the exclusions, which have run before this.
Outcome propagate_matching(Propagator self) {
  Store& store = self.store;
  std::vector<Cell> tight;
  std::vector<Cell> roomy;  // With a value for every variable, these never run short.
  Int edges = 0;
  for (std::uint32_t index = 0; index < self.arity(); ++index) {
    const Int size = store.size(self[index]);
    if (size > 1) (size < self.arity() ? tight : roomy).push_back(self[index]);
    if (size < self.arity()) edges += size;
  }
  store.heap.effort += self.arity();
  if (tight.size() + roomy.size() < 2) return Outcome::done;
  const auto count = static_cast<Int>(tight.size());
  if (std::max(edges, count * count) > most_edges) return Outcome::waits;

  std::vector<std::vector<Int>> choices;
  choices.reserve(tight.size());
  for (const Cell variable : tight) choices.push_back(store.domain(variable).values());
  Matching matching(std::move(choices));
  if (!matching.match_all(store.heap.effort)) return Outcome::fails;
  const std::vector<Domain> needed = matching.needed_by_others(store.heap.effort);
  for (std::size_t index = 0; index < tight.size(); ++index) {
    if (!store.narrow(tight[index], ~needed[index])) return Outcome::fails;
  }
  const Domain left = ~needed.back();
  return waits_if(std::all_of(roomy.begin(), roomy.end(),
                              [&](Cell variable) { return store.narrow(variable, left); }));
}

}  // namespace queens::logic
