#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "queens/search/detail/path.hpp"
#include "queens/search/detail/slots.hpp"
#include "queens/search/problem.hpp"

namespace queens::search::detail {

/// Every node of a search, as its parent and its action. Nothing is ever removed or changed, and a
/// replay writes the same links again, so a mark need not copy any of it.
template <Problem P>
class NodeTree {
 public:
  /// Ids come in order from 0, and again from some earlier id in a replay. A root is its own
  /// parent.
  void add(std::uint32_t id, std::uint32_t parent, typename P::Action action) {
    // Chunks, because a vector that doubles would briefly need three times the memory.
    if (id >= capacity_) grow();
    Chunk& chunk = *chunks_[id / chunk_size];
    chunk.parents[id % chunk_size] = parent;
    chunk.actions[id % chunk_size] = action;
  }

  std::uint32_t parent(std::uint32_t id) const { return link(id).parent; }
  typename P::Action action(std::uint32_t id) const { return link(id).action; }

  std::uint32_t depth(std::uint32_t id) const {
    std::uint32_t depth = 0;
    for (; id != 0 && id != parent(id); id = parent(id)) ++depth;
    return depth;
  }

  /// Siblings have consecutive ids.
  std::uint32_t eldest_sibling(std::uint32_t id) const {
    for (std::uint32_t too_old = parent(id); too_old + 1 < id;) {
      const std::uint32_t middle = too_old + (id - too_old) / 2;
      (parent(middle) == parent(id) ? id : too_old) = middle;
    }
    return id;
  }

  /// The actions from its root to a node.
  std::vector<typename P::Action> actions_to(std::uint32_t id) const {
    std::vector<typename P::Action> actions(depth(id));
    for (auto place = actions.rbegin(); place != actions.rend(); ++place, id = parent(id))
      *place = action(id);
    return actions;
  }

  [[gnu::noinline]] Node<P> node(const P& problem, std::uint32_t id) const {
    Node<P> node{.state = problem.initial_state(), .id = id};
    for (const auto& action : actions_to(id)) node = successor(problem, node, action, id);
    return node;
  }

  /// Makes `path` end at a node: climbs from it until the path is met, and comes down again.
  void walk_to(const P& problem, std::uint32_t id, std::uint32_t depth, Path<P>& path) {
    climbed_.grown_to(depth);
    std::uint32_t level = depth;
    for (; !path.contains(id, level); id = link(id).parent) climbed_[level--] = id;
    while (level++ < depth) {
      path.branch(problem, level, link(climbed_[level]).action, climbed_[level]);
    }
  }

 private:
  friend class Sprint<P>;

  struct Link {
    std::uint32_t parent;
    typename P::Action action;
  };
  static constexpr std::uint32_t chunk_size = 1U << 13U;

  /// Two arrays, as an array of links would be a third padding.
  struct Chunk {
    std::array<std::uint32_t, chunk_size> parents;
    std::array<typename P::Action, chunk_size> actions;
  };

  Link link(std::uint32_t id) const {
    const Chunk& chunk = *chunks_[id / chunk_size];
    return {chunk.parents[id % chunk_size], chunk.actions[id % chunk_size]};
  }

  [[gnu::noinline]] void grow() {
    chunks_.push_back(std::make_unique<Chunk>());
    capacity_ += chunk_size;
  }

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::uint64_t capacity_ = 0;
  Slots<std::uint32_t> climbed_;  ///< By depth.
};

}  // namespace queens::search::detail
