#include "lab/search/tree/families.hpp"

#include <algorithm>
#include <cstddef>

namespace queens::detail {
namespace {

/// A bisection over all the nodes would miss the processor's cache at nearly every step.
constexpr std::uint64_t ids_per_sample = 32;

}  // namespace

void Families::catch_up(std::uint64_t generated) {
  constexpr std::size_t most_replays_remembered = 10'000;
  generated_ = generated;
  if (replayed_.size() > most_replays_remembered) replayed_.clear();
  if (!plan_.stores_its_nodes()) return;
  if (plan_.selects_oldest()) {
    for (auto id = sampled_parents_.size() * ids_per_sample; id < generated; id += ids_per_sample)
      sampled_parents_.push_back(static_cast<std::uint32_t>(timeline_.parent_of(id)));
    return;
  }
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
  const auto samples = static_cast<std::uint64_t>(
      std::lower_bound(sampled_parents_.begin() + 1, sampled_parents_.end(), parent) -
      sampled_parents_.begin());
  std::uint64_t low = std::max(parent, (samples - 1) * ids_per_sample) + 1;
  for (std::uint64_t high = std::min(generated_, samples * ids_per_sample); low < high;) {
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
