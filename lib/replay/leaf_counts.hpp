#pragma once

#include <cstdint>
#include <vector>

namespace queens::detail {

/// How many leaves lie below each node of a tree that is small enough to walk. Nodes are numbered
/// as a walk meets them: the root is 0, and a first child follows its parent.
class LeafCounts {
 public:
  /// The walker stands at the root, and has `children`, `down` and `up`.
  static LeafCounts of(auto& walker) {
    LeafCounts counts;
    counts.measure(walker);
    return counts;
  }

  bool empty() const { return subtrees_.empty(); }

  std::uint32_t child_of(std::uint32_t node, std::uint32_t child) const {
    for (++node; child > 0; --child) node = subtrees_[node].end;
    return node;
  }

  std::vector<std::uint32_t> of_children(std::uint32_t node) const {
    std::vector<std::uint32_t> leaves;
    for (std::uint32_t child = node + 1; child < subtrees_[node].end; child = subtrees_[child].end)
      leaves.push_back(subtrees_[child].leaves);
    return leaves;
  }

 private:
  struct Subtree {
    std::uint32_t end = 0;  ///< The first node after it.
    std::uint32_t leaves = 0;
  };

  std::uint32_t measure(auto& walker) {
    const auto node = subtrees_.size();
    subtrees_.emplace_back();
    const std::uint32_t children = walker.children();
    std::uint32_t leaves = children == 0 ? 1 : 0;
    for (std::uint32_t child = 0; child < children; ++child) {
      walker.down(child);
      leaves += measure(walker);
      walker.up();
    }
    subtrees_[node] = {static_cast<std::uint32_t>(subtrees_.size()), leaves};
    return leaves;
  }

  std::vector<Subtree> subtrees_;
};

}  // namespace queens::detail
