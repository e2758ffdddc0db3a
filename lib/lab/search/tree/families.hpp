#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "lab/search/search_timeline.hpp"

namespace queens::detail {

/// Finds the children of an expanded node, which no engine stores. Siblings have consecutive ids,
/// so the first tells them all.
class Families {
 public:
  Families(SearchTimeline& timeline, const SearchPlan& plan) : timeline_(timeline), plan_(plan) {}

  /// Call it whenever the present may have moved.
  void catch_up(std::uint64_t generated);
  /// For a node that has been expanded by now. Without a child it may be any number, or none.
  std::optional<std::uint64_t> first_child(std::uint64_t parent);

 private:
  std::uint64_t by_bisection(std::uint64_t parent);
  std::optional<std::uint64_t> by_replay(std::uint64_t parent);

  SearchTimeline& timeline_;
  const SearchPlan& plan_;
  std::uint64_t generated_ = 0;
  // These stay true wherever the present is.
  std::map<std::uint64_t, std::uint64_t> replayed_;
  std::vector<std::uint32_t> sampled_parents_{0};
  std::deque<std::uint32_t> first_children_{0};  ///< By id, and 0 without a child.
};

}  // namespace queens::detail
