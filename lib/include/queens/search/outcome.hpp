#pragma once

#include <cstdint>
#include <vector>

namespace queens::search {

enum class Status {
  running,
  solved,
  cutoff,     ///< No goal, but the depth limit hid a part of the tree.
  exhausted,  ///< No goal anywhere.
  limit,      ///< Abandoned; `Limit` says why.
  stopped,    ///< By its user. An engine never gives this status itself.
};

enum class Limit { none, generated, memory };

/// All of these go on across the passes of iterative deepening.
struct Counts {
  std::uint64_t explored = 0;   ///< Nodes selected, a selected goal included.
  std::uint64_t generated = 0;  ///< Roots, and successors that were not dropped.
  std::uint64_t fringe = 0;     ///< Nodes that wait to be selected.
  std::uint64_t max_fringe = 0;
  std::uint64_t duplicates = 0;          ///< Successors that graph search dropped.
  std::uint64_t solutions = 0;           ///< Goal nodes.
  std::uint64_t distinct_solutions = 0;  ///< Goal states.
  std::uint64_t passes = 0;
  std::vector<std::uint64_t> per_depth;  ///< Nodes generated at each depth.

  bool operator==(const Counts&) const = default;
};

/// The events of a search, and an observer that ignores them all. Derive from it and define those
/// that you want. The calls are resolved when compiling, so an ignored event costs nothing.
struct Observer {
  void selected(const auto& /*node*/) {}
  void generated(const auto& /*successor*/) {}
  /// A duplicate is no part of the tree, so its id means nothing.
  void dropped(const auto& /*duplicate*/) {}
  void cut_off(const auto& /*node*/) {}
  void found(const auto& /*goal*/) {}
};

}  // namespace queens::search
