#include "lab/search/families.hpp"

#include <cstddef>

namespace queens::detail {

void Families::catch_up(std::uint64_t generated) {
  constexpr std::size_t most_replays_remembered = 10'000;
  generated_ = generated;
  if (replayed_.size() > most_replays_remembered) replayed_.clear();
  if (!plan_.stores_its_nodes() || plan_.selects_oldest()) return;
  // Such a search leaps about, so its families have to be listed, each once.
  for (auto id = static_cast<std::uint32_t>(first_children_.size()); id < generated; ++id) {
    first_children_.push_back(0);
    const auto parent = static_cast<std::size_t>(timeline_.parent_of(id));
    if (parent != id && first_children_[parent] == 0) first_children_[parent] = id;
  }
}

std::optional<std::uint64_t> Families::first_child(std::uint64_t parent) {
  if (!plan_.stores_its_nodes()) return by_replay(parent);
  if (plan_.selects_oldest()) return by_bisection(parent);
  return first_children_[static_cast<std::size_t>(parent)];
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
  if (const auto known = replayed_.find(parent); known != replayed_.end()) return known->second;
  const auto step = timeline_.first_step(0, Milestone::selected, parent);
  if (!step) return std::nullopt;
  return replayed_[parent] = timeline_.counts_after(*step - 1).generated;
}

}  // namespace queens::detail
