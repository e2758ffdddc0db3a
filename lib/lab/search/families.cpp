#include "lab/search/families.hpp"

#include <cstddef>

namespace queens::detail {

void Families::catch_up(std::uint64_t generated) {
  constexpr std::size_t most_replays_remembered = 10'000;
  generated_ = generated;
  if (plan_.is_depth_first()) {
    if (known_.size() > most_replays_remembered) known_.clear();
  } else if (!plan_.selects_oldest()) {
    // Such a search leaps about, so its families have to be listed, each once.
    for (std::uint64_t latest = unlimited; indexed_ < generated; ++indexed_) {
      const std::uint64_t parent = timeline_.parent_of(indexed_);
      if (parent != latest) known_.emplace(latest = parent, indexed_);
    }
  }
}

std::optional<std::uint64_t> Families::first_child(std::uint64_t parent) {
  if (plan_.selects_oldest()) return by_bisection(parent);
  if (const auto known = known_.find(parent); known != known_.end()) return known->second;
  return plan_.is_depth_first() ? by_replay(parent) : std::nullopt;
}

/// Older nodes have older children.
std::uint64_t Families::by_bisection(std::uint64_t parent) {
  std::uint64_t low = parent + 1;
  for (std::uint64_t high = generated_; low < high;) {
    const std::uint64_t middle = low + (high - low) / 2;
    if (timeline_.parent_of(middle) < parent) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// A depth-first search forgets its nodes, but its timeline can go back to the expansion.
std::optional<std::uint64_t> Families::by_replay(std::uint64_t parent) {
  const auto step = timeline_.first_step(0, Milestone::selected, parent);
  if (!step) return std::nullopt;
  return known_[parent] = timeline_.counts_after(*step - 1).generated;
}

}  // namespace queens::detail
