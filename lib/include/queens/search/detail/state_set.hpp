#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "queens/search/problem.hpp"

namespace queens::search::detail {

/// States, numbered in the order of their arrival. Nothing is ever removed: a look-up names the
/// numbers that count. That serves a new pass, which ignores the older ones, and a replay, which
/// ignores its own future.
template <Problem P>
class StateSet {
 public:
  struct Match {
    std::uint32_t number;
    std::uint32_t parent;
    Cost path_cost;
  };

  /// The newest entry for `state` whose number is at least `first` and less than `end`.
  std::optional<Match> find(const P& problem, const typename P::State& state, std::uint64_t first,
                            std::uint64_t end) const {
    const std::uint32_t hash = hash_of(problem, state);
    std::optional<Match> newest;
    for (std::size_t slot = wrap(hash); slots_[slot] != vacant; slot = wrap(slot + 1)) {
      const std::uint32_t number = slots_[slot];
      if (number < first || number >= end) continue;
      const Entry& entry = entries_[number];
      // Along a run of slots, the entries for one state lie in the order of their arrival.
      if (entry.hash == hash && entry.state == state)
        newest = {number, entry.parent, entry.path_cost};
    }
    return newest;
  }

  void add(const P& problem, std::uint64_t number, const Node<P>& node, NodeId parent = vacant) {
    if (number < entries_.size()) return;
    entries_.push_back({node.state, hash_of(problem, node.state),
                        static_cast<std::uint32_t>(parent), node.path_cost});
    if (2 * entries_.size() > slots_.size()) {
      slots_.assign(2 * slots_.size(), vacant);
      for (std::uint32_t older = 0; older < number; ++older) index(older);
    }
    index(static_cast<std::uint32_t>(number));
  }

 private:
  struct Entry {
    typename P::State state;
    std::uint32_t hash;
    std::uint32_t parent;
    Cost path_cost;
  };
  static constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();

  /// Multiplying by the golden ratio spreads even a weak hash, such as a small integer.
  static std::uint32_t hash_of(const P& problem, const typename P::State& state) {
    const auto hash = static_cast<std::uint64_t>(problem.hash(state));
    return static_cast<std::uint32_t>((hash * 0x9E37'79B9'7F4A'7C15U) >> 32U);
  }

  std::size_t wrap(std::size_t slot) const { return slot & (slots_.size() - 1); }

  void index(std::uint32_t number) {
    std::size_t slot = wrap(entries_[number].hash);
    while (slots_[slot] != vacant) slot = wrap(slot + 1);
    slots_[slot] = number;
  }

  std::deque<Entry> entries_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, vacant);
};

}  // namespace queens::search::detail
